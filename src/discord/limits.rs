//! Discord's limits, by name.

pub(crate) const CONTENT_CHARS: usize = 2000;
pub(crate) const BUTTON_ID_CHARS: usize = 100;
pub(crate) const CHOICES: usize = 25;
/// For both the name and the value of an autocomplete choice.
pub(crate) const CHOICE_CHARS: usize = 100;

#[cfg(test)]
pub(crate) const ROWS: usize = 5;
#[cfg(test)]
pub(crate) const BUTTONS_IN_A_ROW: usize = 5;
#[cfg(test)]
pub(crate) const LABEL_CHARS: usize = 80;
