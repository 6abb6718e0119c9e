//! The text that a button carries. Messages outlive restarts and upgrades, so a form that has been
//! released must be read for ever.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::start_request::StartRequest;
use crate::board::{Action, Menu, Request};
use crate::game::Refusal;
use crate::games::Map;
use crate::session::{CompetitionId, Day, GameId, MemberId, RaceId, Session};
use crate::text::text;

/// The first four have forms of their own. The others are their JSON, so none may be renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum ButtonId {
    /// `SCOPE:GAME:PROMPT:MOVE`, or `!WORD` in place of the move.
    #[serde(skip)]
    Board {
        scope: Scope,
        game: GameId,
        prompt: u32,
        action: Action,
    },
    /// `thread:REQUEST`.
    #[serde(skip)]
    Thread(StartRequest),
    /// `start:REQUEST`.
    #[serde(skip)]
    Start(StartRequest),
    /// `forget:yes` or `forget:no`.
    #[serde(skip)]
    Forget {
        confirmed: bool,
    },
    /// The answers to a question about a game: to resign it, or not.
    Resign(GameId),

    Cancel,
    /// A game's word, `privacy`, or nothing for the first page.
    Help(String),
    /// The day is that of the server's daily post, if it stands on one.
    PlayDaily(Option<Day>),
    Leaderboard(LeaderboardPage),
    PostLeaderboard(LeaderboardPage),
    PostStats(MemberId, String),
    Tournament(CompetitionId, TournamentButton),
    /// The whole bracket, from under the champion's announcement.
    Champion(CompetitionId),
    Settings(Setting),
    Yesterday,
    /// Opens the level that is chosen in this one of the menus, or else the first not yet won.
    Trail(usize),
    PlayRace(RaceId),
    RaceAgain(RaceId),
    /// The text box for a race on a map of one's own, or the button that opens it again.
    Draw(Drawing),
    /// Under this part of a roll call.
    Here(CompetitionId, usize),
    /// Has the daily posted in this channel.
    DailyHere,
    /// A page of `/games`.
    Games(usize),
}

/// The kind of map, the race's minutes, and the Unix time of its start if that is not now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Drawing(pub(super) Map, pub(super) u32, pub(super) Option<u64>);

/// Whose game a button is about, and where it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Scope {
    pub(super) is_private: bool,
    pub(super) surface: Surface,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Surface {
    #[default]
    Board,
    Menu,
    /// A private copy of the board in words, which follows the game.
    Words,
}

/// The table's word or nothing for the top of each, the season if it is a past one, and the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct LeaderboardPage(pub(super) String, pub(super) Option<u32>, pub(super) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum TournamentButton {
    Join,
    Leave,
    Start,
    More,
    Again,
    Wake,
    // The rest are answered privately, wherever they stand.
    Here,
    Pause,
    Resume,
    /// For an organiser who has not joined, and has been asked whether they want to.
    StartAnyway {
        joining: bool,
    },
    Page(usize),
    Withdraw {
        confirmed: bool,
    },
    Remove,
    Cancel {
        confirmed: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Setting {
    Time,
    Language,
    DailyChannel,
    Rankings,
    Pins(bool),
    Pings(bool),
    /// Shows the house rules.
    HouseRules,
    /// The menu of the house rule with this place in their list.
    HouseRule(usize),
    /// Lists what is scheduled, and stops the one that is chosen.
    Events,
    AskNewSeason,
    /// Ends the season of this number.
    EndSeason(u32),
    /// Shows the panel again.
    Back,
}

impl Scope {
    /// By `is_private`, and then by `surface`.
    const LETTERS: [[&str; 3]; 2] = [["c", "m", "w"], ["d", "n", "x"]];

    pub(super) fn of(session: &Session, surface: Surface) -> Self {
        Self { is_private: session.location().is_private(), surface }
    }

    fn letter(self) -> &'static str {
        Self::LETTERS[usize::from(self.is_private)][self.surface as usize]
    }

    fn from_letter(letter: &str) -> Option<Self> {
        let index = Self::LETTERS.as_flattened().iter().position(|known| *known == letter)?;
        let surface = [Surface::Board, Surface::Menu, Surface::Words][index % 3];
        Some(Self { is_private: index >= 3, surface })
    }
}

impl TournamentButton {
    pub(super) fn is_on_the_bracket(self) -> bool {
        matches!(
            self,
            Self::Join | Self::Leave | Self::Start | Self::More | Self::Again | Self::Wake
        )
    }
}

impl ButtonId {
    /// For a button about `session` in a private menu.
    pub(super) fn in_a_menu(session: &Session, action: Action) -> Self {
        let scope = Scope::of(session, Surface::Menu);
        Self::Board { scope, game: session.id(), prompt: 0, action }
    }
}

/// The words by which ids name the buttons that are not moves.
const WORDS: &[(Action, &str)] = &[
    (Action::Request(Request::Accept), "accept"),
    (Action::Request(Request::Decline), "decline"),
    (Action::Request(Request::Join), "join"),
    (Action::Request(Request::Leave), "leave"),
    (Action::Request(Request::Start), "start"),
    (Action::Request(Request::Shuffle), "shuffle"),
    (Action::Request(Request::ChangeSides), "sides"),
    (Action::Request(Request::EverybodyPlays), "everybody"),
    (Action::Request(Request::PlayComputer), "computer"),
    (Action::Request(Request::Back), "back"),
    (Action::Request(Request::Draw), "draw"),
    (Action::Request(Request::Undo), "undo"),
    (Action::Request(Request::Rematch), "rematch"),
    (Action::Request(Request::NewMap), "map"),
    (Action::Request(Request::TryAgain), "again"),
    (Action::Request(Request::Harder), "harder"),
    (Action::Request(Request::Longer), "longer"),
    (Action::Request(Request::OtherMap), "garden"),
    (Action::Request(Request::Easier), "easier"),
    (Action::Request(Request::StandIn), "stand-in"),
    (Action::Menu(Menu::Challenge), "challenge"),
    (Action::Menu(Menu::Levels), "levels"),
    (Action::Menu(Menu::Yesterday), "yesterday"),
    (Action::Menu(Menu::More), "more"),
    (Action::Menu(Menu::Route), "route"),
    (Action::Menu(Menu::Remove), "remove"),
    (Action::Menu(Menu::Hint), "hint"),
    (Action::Menu(Menu::Resign), "resign"),
    (Action::Menu(Menu::Describe), "describe"),
    (Action::Menu(Menu::Review), "review"),
    (Action::Menu(Menu::Share), "share"),
];

impl Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board { scope, game, prompt, action } => {
                write!(f, "{}:{game}:{prompt}:", scope.letter())?;
                if let Action::Move(text) = action {
                    return f.write_str(text);
                }
                let word = WORDS.iter().find(|(known, _)| known == action);
                write!(f, "!{}", word.map_or("", |(_, word)| word))
            }
            Self::Thread(request) => write!(f, "thread:{request}"),
            Self::Start(request) => write!(f, "start:{request}"),
            Self::Forget { confirmed: true } => f.write_str("forget:yes"),
            Self::Forget { confirmed: false } => f.write_str("forget:no"),
            other => f.write_str(&serde_json::to_string(other).unwrap_or_default()),
        }
    }
}

impl FromStr for ButtonId {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let id = parse(&text.split(':').collect::<Vec<_>>());
        id.or_else(|| serde_json::from_str(text).ok()).ok_or_else(|| text!("unknown-button").into())
    }
}

fn parse(fields: &[&str]) -> Option<ButtonId> {
    Some(match *fields {
        ["forget", answer @ ("yes" | "no")] => ButtonId::Forget { confirmed: answer == "yes" },
        ["thread", ref request @ ..] => ButtonId::Thread(StartRequest::parse(request)?),
        ["start", ref request @ ..] => ButtonId::Start(StartRequest::parse(request)?),
        [scope, game, prompt, action] => ButtonId::Board {
            scope: Scope::from_letter(scope)?,
            game: GameId(game.parse().ok()?),
            prompt: prompt.parse().ok()?,
            action: match action.strip_prefix('!') {
                Some(word) => WORDS.iter().find(|(_, known)| *known == word)?.0.clone(),
                None => Action::Move(action.to_owned()),
            },
        },
        _ => return None,
    })
}

#[cfg(test)]
mod tests;
