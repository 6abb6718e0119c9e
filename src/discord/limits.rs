//! Discord's limits, by name.

pub const CONTENT_CHARS: usize = 2000;
pub const ROWS: usize = 5;
pub const BUTTONS_IN_A_ROW: usize = 5;
pub const LABEL_CHARS: usize = 80;
pub const BUTTON_ID_CHARS: usize = 100;
pub const CHOICES: usize = 25;
/// For both the name and the value of an autocomplete choice.
pub const CHOICE_CHARS: usize = 100;
