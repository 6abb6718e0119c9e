//! The text that a button carries. Messages outlive restarts and upgrades, so a form that has been
//! released must be read for ever.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::start_request::StartRequest;
use crate::board::{Action, Control};
use crate::game::{Choice, Refusal};
use crate::session::{Day, GameId, MemberId, Menu, Request, Session, TournamentId};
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
    /// The answers to a question about a game: to resign it, to stop it, or neither.
    Resign(GameId),
    Stop(GameId),
    Cancel,
    /// A game's word, `privacy`, or nothing for the first page.
    Help(String),
    /// The day is that of the server's daily post, if it stands on one.
    PlayDaily(Option<Day>),
    Leaderboard(LeaderboardPage),
    PostLeaderboard(LeaderboardPage),
    PostStats(MemberId, String),
    Tournament(TournamentId, TournamentButton),
    /// The whole bracket, from under the champion's announcement.
    Champion(TournamentId),
    Settings(Setting),
}

/// Whose game a button is about, and whether it stands on the board or in a private menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scope {
    pub(super) is_daily: bool,
    pub(super) in_a_menu: bool,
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
    // The rest stand in the private menu.
    Page(usize),
    Withdraw { confirmed: bool },
    Remove,
    Cancel { confirmed: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Setting {
    Time,
    Language,
    DailyChannel,
    Rankings,
    Pins(bool),
    Pings(bool),
    AskNewSeason,
    /// Ends the season of this number.
    EndSeason(u32),
    /// Shows the panel again.
    Back,
}

impl Scope {
    /// By `is_daily`, and then by `in_a_menu`.
    const LETTERS: [[&str; 2]; 2] = [["c", "m"], ["d", "n"]];

    pub(super) fn of(session: &Session) -> Self {
        Self { is_daily: session.venue().day().is_some(), in_a_menu: false }
    }

    fn letter(self) -> &'static str {
        Self::LETTERS[usize::from(self.is_daily)][usize::from(self.in_a_menu)]
    }

    fn from_letter(letter: &str) -> Option<Self> {
        let index = Self::LETTERS.as_flattened().iter().position(|it| *it == letter)?;
        Some(Self { is_daily: index >= 2, in_a_menu: index % 2 == 1 })
    }
}

impl TournamentButton {
    pub(super) fn is_on_the_bracket(self) -> bool {
        matches!(self, Self::Join | Self::Leave | Self::Start | Self::More)
    }
}

impl ButtonId {
    /// For a button about `session` in a private menu.
    pub(super) fn in_a_menu(session: &Session, action: Action) -> Self {
        let scope = Scope { in_a_menu: true, ..Scope::of(session) };
        Self::Board { scope, game: session.id(), prompt: 0, action }
    }
}

impl Choice for Control {
    const WHAT: &str = "button";
    const ALL: &[(Self, &str)] = &[
        (Self::Accept, "accept"),
        (Self::Decline, "decline"),
        (Self::Join, "join"),
        (Self::Leave, "leave"),
        (Self::Start, "start"),
        (Self::Shuffle, "shuffle"),
        (Self::ChangeSides, "sides"),
        (Self::PlayComputer, "computer"),
        (Self::Back, "back"),
        (Self::Rematch, "rematch"),
        (Self::NewMap, "map"),
        (Self::Review, "review"),
        (Self::Share, "share"),
    ];
}

impl Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board { scope, game, prompt, action } => {
                write!(f, "{}:{game}:{prompt}:", scope.letter())?;
                match action {
                    Action::Move(text) => f.write_str(text),
                    Action::Control(control) => write!(f, "!{}", control.word()),
                }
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
                Some(word)
                    if Menu::on_a_button(action).is_none()
                        && Request::on_a_button(action).is_none() =>
                {
                    Action::Control(Control::from_word(word).ok()?)
                }
                _ => Action::Move(action.to_owned()),
            },
        },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn released_forms_are_read_and_written_back() {
        let controls = "accept decline join leave start shuffle sides computer back rematch map \
                        review share";
        let controls = controls.split(' ').map(|word| format!("c:1798171200000001:0:!{word}"));
        let others = [
            "c:1798171200000001:7:A L R 3",
            "d:1798171200000001:0:wd",
            "c:1798171200000001:0:!more",
            "m:1798171200000001:3:!draw",
            "n:1798171200000001:0:!describe",
            "start:cricket:700000002/5:normal:::1",
            r#"{"Help":"privacy"}"#,
            r#"{"PlayDaily":20812}"#,
            r#"{"Tournament":[1798171200000001,"Join"]}"#,
            r#"{"Champion":1798171200000001}"#,
            "forget:yes",
            "forget:no",
            "thread:chopsticks:18446744073709551615:perfect::cutoff",
            "thread:cricket:computer:easy:::10",
            "thread:cricket::normal::20:1",
            "thread:rabbit::normal:9007199254740991:40:8:792:all",
        ];
        for text in controls.chain(others.map(str::to_owned)) {
            assert_eq!(text.parse::<ButtonId>().unwrap().to_string(), text);
            assert!(text.len() <= crate::discord::limits::BUTTON_ID_CHARS);
        }
    }

    #[test]
    fn a_button_cannot_carry_a_moderators_request() {
        for request in ["!stop Ann", "!unrate", "!remove 5"] {
            assert!(format!("c:1:0:{request}").parse::<ButtonId>().is_err());
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::with_cases(2000)
        })]

        #[test]
        fn any_text_is_refused_or_survives_a_round_trip(text in prop_oneof![
            ".*",
            "[cd]:[0-9]{0,21}:-?[0-9]{0,11}:!?(join|map|.{0,5})",
            "thread:(rabbit|cricket):[0-9]{0,3}:easy:[0-9]{0,20}(:[0-9]{0,2}){2,3}(:all)?",
        ]) {
            if let Ok(id) = text.parse::<ButtonId>() {
                prop_assert_eq!(id.to_string().parse(), Ok(id));
            }
        }
    }
}
