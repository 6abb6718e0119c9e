//! A board as plain data: text and rows of buttons. Knows neither Discord nor the terminal.

mod name;

use serde::{Deserialize, Serialize};

pub use self::name::Name;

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

impl From<Control> for Button {
    fn from(control: Control) -> Self {
        let (label, style) = match control {
            Control::Accept => ("Accept", Style::Go),
            Control::Decline => ("Decline", Style::Quiet),
            Control::Join => ("Join", Style::Main),
            Control::Leave => ("Leave", Style::Quiet),
            Control::Start => ("Start", Style::Go),
            Control::Shuffle => ("Shuffle", Style::Quiet),
            Control::ChangeSides => ("Change sides", Style::Quiet),
            Control::PlayComputer => ("Play the computer", Style::Quiet),
            Control::Back => ("I'm back", Style::Go),
            Control::Rematch => ("Rematch", Style::Go),
            Control::NewMap => ("New map", Style::Quiet),
            Control::Review => ("Review", Style::Quiet),
            Control::Share => ("Share", Style::Go),
        };
        Self { label: label.to_owned(), action: Action::Control(control), style }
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

/// `Ann`, `Ann and Bob`, `Ann, Bob and Cat`.
pub fn list<'a>(names: impl IntoIterator<Item = &'a Name>) -> String {
    let names: Vec<_> = names.into_iter().map(Name::as_str).collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
