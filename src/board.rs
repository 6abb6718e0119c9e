//! A board as plain data: text and rows of buttons. Knows neither Discord nor the terminal.

mod characters;
mod name;

use serde::{Deserialize, Serialize};

pub(crate) use self::characters::is_invisible;
pub use self::name::Name;
use crate::text::{self, Language, text};

/// The columns of a code block that a phone shows without wrapping.
pub const COLUMNS: usize = 28;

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

impl Button {
    pub fn play(label: impl Into<String>, chosen: impl ToString, style: Style) -> Self {
        Self { label: label.into(), action: Action::Move(chosen.to_string()), style }
    }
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

impl Control {
    pub(crate) fn button(self, language: Language) -> Button {
        let (label, style) = match self {
            Self::Accept => (text!("control-accept"), Style::Go),
            Self::Decline => (text!("control-decline"), Style::Quiet),
            Self::Join => (text!("control-join"), Style::Main),
            Self::Leave => (text!("control-leave"), Style::Quiet),
            Self::Start => (text!("control-start"), Style::Go),
            Self::Shuffle => (text!("control-shuffle"), Style::Quiet),
            Self::ChangeSides => (text!("control-change-sides"), Style::Quiet),
            Self::PlayComputer => (text!("control-play-computer"), Style::Quiet),
            Self::Back => (text!("control-back"), Style::Go),
            Self::Rematch => (text!("control-rematch"), Style::Go),
            Self::NewMap => (text!("control-new-map"), Style::Quiet),
            Self::Review => (text!("control-review"), Style::Quiet),
            Self::Share => (text!("control-share"), Style::Go),
        };
        Button { label: label.words(language), action: Action::Control(self), style }
    }
}

impl From<Control> for Button {
    fn from(control: Control) -> Self {
        control.button(Language::default())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Main,
    Quiet,
    Go,
    Danger,
}

/// One line of a panel with `left` and `right` at its two ends. `left` is cut to make room.
pub fn spread(left: &str, right: &str) -> String {
    let room = COLUMNS.saturating_sub(right.len() + 1);
    format!("{left:<room$.room$} {right}").trim_end().to_owned()
}

/// `Ann`, `Ann and Bob`, `Ann, Bob and Cat`. English only, so not for players.
pub fn list<'a>(names: impl IntoIterator<Item = &'a Name>) -> String {
    text!("verbatim", text = text::and(names.into_iter().map(Name::as_str))).english()
}
