//! The buttons that a board can have, with their labels.

use serde::{Deserialize, Serialize};

use crate::text::{Language, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Button {
    pub(crate) label: String,
    pub(crate) action: Action,
    pub(crate) style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Main,
    Quiet,
    Go,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// A move in its text form.
    Move(String),
    Request(Request),
    Menu(Menu),
}

/// A button that changes the session, and is not a move. Histories store these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Accept,
    Decline,
    Join,
    Leave,
    Start,
    Shuffle,
    ChangeSides,
    /// Turns a team lobby's switch on or off.
    EverybodyPlays,
    PlayComputer,
    /// A player of a team is no longer away.
    Back,
    /// Offers a draw, or accepts the opponent's offer.
    Draw,
    Undo,
    Rematch,
    NewMap,
    /// The same puzzle from its start.
    TryAgain,
    /// The next difficulty or level of a puzzle, or the computer's next level.
    Harder,
    Easier,
    /// A latecomer takes the place of a player who is away.
    StandIn,
    /// A puzzle with another kind of map.
    OtherMap,
    /// A rematch with more wickets.
    Longer,
}

/// A button that changes nothing by itself, but has the front end show or ask something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Menu {
    More,
    /// A box for a whole line of moves.
    Route,
    /// A list of the lobby's members, for its opener.
    Remove,
    Hint,
    /// Asks whether they mean it.
    Resign,
    /// The board in words.
    Describe,
    Review,
    Share,
    /// The trail's.
    Levels,
    /// The daily map of the day before.
    Yesterday,
    /// A list of members to play this game against.
    Challenge,
}

impl Button {
    pub(crate) fn play(label: impl Into<String>, chosen: impl ToString, style: Style) -> Self {
        Self { label: label.into(), action: Action::Move(chosen.to_string()), style }
    }
}

impl Request {
    pub(crate) fn button(self, language: Language) -> Button {
        let (label, style) = match self {
            Self::Accept => (text!("control-accept"), Style::Go),
            Self::Decline => (text!("control-decline"), Style::Quiet),
            Self::Join => (text!("control-join"), Style::Main),
            Self::Leave => (text!("control-leave"), Style::Quiet),
            Self::Start => (text!("control-start"), Style::Go),
            Self::Shuffle => (text!("control-shuffle"), Style::Quiet),
            Self::ChangeSides => (text!("control-change-sides"), Style::Quiet),
            Self::EverybodyPlays => (text!("button-everybody-plays"), Style::Quiet),
            Self::PlayComputer => (text!("control-play-computer"), Style::Quiet),
            Self::Back => (text!("control-back"), Style::Go),
            Self::Draw => (text!("button-offer-draw"), Style::Quiet),
            Self::Undo => (text!("button-undo"), Style::Quiet),
            Self::Rematch => (text!("control-rematch"), Style::Go),
            Self::NewMap => (text!("control-new-map"), Style::Quiet),
            Self::TryAgain => (text!("button-try-again"), Style::Quiet),
            Self::Longer => (text!("button-longer-match"), Style::Main),
            Self::Harder => (text!("button-harder"), Style::Go),
            Self::Easier => (text!("button-easier"), Style::Quiet),
            Self::StandIn => (text!("button-stand-in"), Style::Quiet),
            Self::OtherMap => (text!("button-garden"), Style::Quiet),
        };
        Button { label: label.words(language), action: Action::Request(self), style }
    }

    /// Whether it asks for another game in place of this one.
    pub(crate) fn begins_a_game(self) -> bool {
        matches!(
            self,
            Self::Rematch
                | Self::NewMap
                | Self::TryAgain
                | Self::Longer
                | Self::Harder
                | Self::Easier
                | Self::OtherMap
        )
    }
}

impl Menu {
    pub(crate) fn button(self, language: Language) -> Button {
        let (label, style) = match self {
            Self::More => (text!("button-more"), Style::Quiet),
            Self::Route => (text!("button-route"), Style::Quiet),
            Self::Remove => (text!("button-remove"), Style::Quiet),
            Self::Hint => (text!("button-hint"), Style::Quiet),
            Self::Resign => (text!("button-resign"), Style::Quiet),
            Self::Describe => (text!("button-describe"), Style::Quiet),
            Self::Review => (text!("control-review"), Style::Quiet),
            Self::Share => (text!("control-share"), Style::Go),
            Self::Challenge => (text!("button-challenge-a-friend"), Style::Quiet),
            Self::Levels => (text!("button-levels"), Style::Quiet),
            Self::Yesterday => (text!("button-yesterday"), Style::Quiet),
        };
        Button { label: label.words(language), action: Action::Menu(self), style }
    }
}
