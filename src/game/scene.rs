//! All that a board depends on, beside the game itself.

use serde::{Deserialize, Serialize};

use super::{Choice, Seat};
use crate::board::Name;
use crate::text::{Language, Text};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// One for each seat.
    pub(crate) names: &'a [Name],
    pub(crate) language: Language,
    pub(crate) look: Look,
    /// Whether the result will count, so that nothing may be shown that gives the solution away.
    pub(crate) counts: bool,
    /// Whether what a phone has no room for is left to a menu.
    pub(crate) is_brief: bool,
    pub(crate) computer: Option<Seat>,
}

impl<'a> Scene<'a> {
    /// In English and in letters, as the terminal shows it.
    pub(crate) fn plain(names: &'a [Name]) -> Self {
        Self {
            names,
            language: Language::default(),
            look: Look::default(),
            counts: false,
            is_brief: false,
            computer: None,
        }
    }

    pub(crate) fn say(&self, text: Text) -> String {
        text.words(self.language)
    }

    /// The variant of a message about `seat`. Somebody who plays the computer is spoken to.
    pub(crate) fn who(&self, seat: Seat) -> &'static str {
        match self.computer {
            Some(computer) if computer == seat => "computer",
            Some(_) => "you",
            None => "other",
        }
    }
}

/// How a member likes their own boards drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Look {
    #[default]
    Letters,
    Emoji,
    /// No drawing at all, for screen readers.
    Words,
}

impl Choice for Look {
    const WHAT: &str = "style";
    const ALL: &[(Self, &str)] =
        &[(Self::Letters, "letters"), (Self::Emoji, "emoji"), (Self::Words, "words")];
}
