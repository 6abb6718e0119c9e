//! What can be asked of a table beyond the released [`Event`]s and buttons, which can gain no
//! variant. A request travels as a move whose text begins with `!`, as no game's move does, so a
//! history of events still replays whole.

use std::fmt::{self, Display};

use super::{Event, MemberId, Session};
use crate::board::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Undo,
    /// The same puzzle from its start.
    TryAgain,
    /// A puzzle of the next difficulty.
    Harder,
    /// Offers a draw, or accepts the opponent's offer.
    Draw,
    /// Turns a team lobby's switch on or off.
    EverybodyPlays,
    /// Takes somebody out of a lobby.
    Remove(MemberId),
    /// A moderator of this name ends the session with no result.
    Stop(Name),
    /// The bot has turned out not to be a member of the place.
    Unrate,
}

impl Request {
    /// Those that a board's buttons may carry. The others need checks that only a front end can make.
    pub(crate) fn on_a_button(text: &str) -> Option<Self> {
        Some(match text {
            "!undo" => Self::Undo,
            "!again" => Self::TryAgain,
            "!harder" => Self::Harder,
            "!draw" => Self::Draw,
            "!everybody" => Self::EverybodyPlays,
            _ => return None,
        })
    }

    pub(crate) fn by(&self, member: MemberId) -> Event {
        Event::Move { by: member, text: self.to_string(), prompt: None }
    }

    /// The request that `event` carries, and who makes it.
    pub(super) fn of(event: &Event) -> Option<(MemberId, Self)> {
        let Event::Move { by, text, .. } = event else { return None };
        let request = match text.strip_prefix('!')?.split_once(' ') {
            Some(("remove", member)) => Self::Remove(MemberId(member.parse().ok()?)),
            Some(("stop", name)) => Self::Stop(name.to_owned().into()),
            None if text == "!unrate" => Self::Unrate,
            _ => Self::on_a_button(text)?,
        };
        Some((*by, request))
    }
}

impl Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Undo => f.write_str("!undo"),
            Self::TryAgain => f.write_str("!again"),
            Self::Harder => f.write_str("!harder"),
            Self::Draw => f.write_str("!draw"),
            Self::EverybodyPlays => f.write_str("!everybody"),
            Self::Remove(member) => write!(f, "!remove {member}"),
            Self::Stop(name) => write!(f, "!stop {}", name.shown()),
            Self::Unrate => f.write_str("!unrate"),
        }
    }
}

impl Session {
    /// A player's text as it is to be played and stored: in the game's own spelling, and never a
    /// request. Text that the game can't read is kept, for the refusal to quote.
    pub(crate) fn plain_move(&self, text: &str) -> String {
        let plain = self.game().and_then(|game| game.plain_form(text).ok());
        plain.unwrap_or_else(|| format!(" {text}"))
    }
}
