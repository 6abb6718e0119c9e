//! A board as plain data: text and rows of buttons. Knows neither Discord nor the terminal.

mod button;
mod name;

pub use self::button::Request;
pub(crate) use self::button::{Action, Button, Menu, Style};
pub use self::name::Name;
pub(crate) use self::name::is_invisible;

/// The columns of a code block that a phone shows without wrapping.
pub(crate) const COLUMNS: usize = 28;

/// All text outside `panel` is plain, except that backticks set off something to type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub(crate) title: String,
    /// A drawing in letters or emoji, to be shown in a fixed-width font.
    pub(crate) panel: String,
    /// What just happened, a line each.
    pub(crate) news: Vec<String>,
    /// Whose move it is, or the result.
    pub(crate) status: String,
    /// Whether the status stands right under the title.
    pub(crate) status_comes_first: bool,
    /// Whether the status calls somebody to move, and so has to catch the eye.
    pub(crate) status_calls: bool,
    pub(crate) rows: Vec<Vec<Button>>,
}

/// One line of a panel with `left` and `right` at its two ends. `left` is cut to make room.
pub(crate) fn spread(left: &str, right: &str) -> String {
    let room = COLUMNS.saturating_sub(right.len() + 1);
    format!("{left:<room$.room$} {right}").trim_end().to_owned()
}
