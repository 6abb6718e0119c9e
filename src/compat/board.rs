//! The released board, which has only the buttons that a released `Event` can press.

use serde::{Deserialize, Serialize};

use crate::board::{BoardButton, BoardView, ButtonAction, Menu, Name, Request, Style};
use crate::game::Choice;
use crate::text::{self, Language, text};

/// All text outside `panel` is plain, except that backticks set off something to type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub title: String,
    /// ASCII art, to be shown in a fixed-width font.
    pub panel: String,
    /// What just happened, a line each.
    pub news: Vec<String>,
    /// Whose move it is, or the result.
    pub status: String,
    pub rows: Vec<Vec<Button>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub action: Action,
    pub style: Style,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A move in its text form.
    Move(String),
    Control(Control),
}

/// A button that is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Control {
    Accept,
    Decline,
    Join,
    Leave,
    Start,
    Shuffle,
    ChangeSides,
    PlayComputer,
    Back,
    Rematch,
    NewMap,
    Review,
    Share,
}

impl Button {
    pub fn play(label: impl Into<String>, chosen: impl ToString, style: Style) -> Self {
        Self { label: label.into(), action: Action::Move(chosen.to_string()), style }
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

impl Control {
    pub(super) fn of(action: &ButtonAction) -> Option<Self> {
        Self::ALL
            .iter()
            .map(|(control, _)| *control)
            .find(|control| control.button().action == *action)
    }

    pub(super) fn button(self) -> BoardButton {
        let language = Language::default();
        let request = match self {
            Self::Accept => Request::Accept,
            Self::Decline => Request::Decline,
            Self::Join => Request::Join,
            Self::Leave => Request::Leave,
            Self::Start => Request::Start,
            Self::Shuffle => Request::Shuffle,
            Self::ChangeSides => Request::ChangeSides,
            Self::PlayComputer => Request::PlayComputer,
            Self::Back => Request::Back,
            Self::Rematch => Request::Rematch,
            Self::NewMap => Request::NewMap,
            Self::Review => return Menu::Review.button(language),
            Self::Share => return Menu::Share.button(language),
        };
        request.button(language)
    }
}

impl From<Control> for Button {
    fn from(control: Control) -> Self {
        let BoardButton { label, style, .. } = control.button();
        Self { label, action: Action::Control(control), style }
    }
}

impl Board {
    pub(super) fn of(BoardView { title, panel, news, status, rows, .. }: BoardView) -> Self {
        let button = |BoardButton { label, action, style }| {
            let action = match action {
                ButtonAction::Move(text) => Action::Move(text),
                other => Action::Control(Control::of(&other)?),
            };
            Some(Button { label, action, style })
        };
        let rows = rows.into_iter().map(|row| Vec::from_iter(row.into_iter().filter_map(button)));
        Self { title, panel, news, status, rows: rows.filter(|row| !row.is_empty()).collect() }
    }
}

/// `Ann`, `Ann and Bob`, `Ann, Bob and Cat`. English only, so not for players.
pub fn list<'a>(names: impl IntoIterator<Item = &'a Name>) -> String {
    text!("verbatim", text = text::and(names.into_iter().map(Name::as_str))).english()
}
