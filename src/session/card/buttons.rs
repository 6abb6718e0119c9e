//! The table's own buttons, and what its `More` menu offers each member.

use std::fmt::{self, Display};

use crate::board::{Button, Style};
use crate::session::{MemberId, Request, Session, Stage};
use crate::text::{Language, Text, text};

/// A button that changes nothing by itself, but asks the front end to show or ask something. Its
/// text begins with `!`, like that of a [`Request`].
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
}

impl Menu {
    const ALL: [(Self, &str); 6] = [
        (Self::More, "!more"),
        (Self::Route, "!route"),
        (Self::Remove, "!remove"),
        (Self::Hint, "!hint"),
        (Self::Resign, "!resign"),
        (Self::Describe, "!describe"),
    ];

    pub(crate) fn on_a_button(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|(_, it)| *it == text).map(|(menu, _)| menu)
    }

    pub(super) fn button(self, language: Language) -> Button {
        let label = match self {
            Self::More => text!("button-more"),
            Self::Route => text!("button-route"),
            Self::Remove => text!("button-remove"),
            Self::Hint => text!("button-hint"),
            Self::Resign => text!("button-resign"),
            Self::Describe => text!("button-describe"),
        };
        quiet(label, self, language)
    }
}

impl Display for Menu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::ALL[*self as usize].1)
    }
}

pub(super) fn quiet(label: Text, action: impl Display, language: Language) -> Button {
    Button::play(label.words(language), action, Style::Quiet)
}

impl Session {
    /// The member's own secret move, while it waits for another's.
    pub(crate) fn pending_move(&self, member: MemberId) -> Option<String> {
        let table = self.table()?;
        table.game.pending_move(table.seat_of(member).ok()?)
    }

    /// Those buttons of `More` that apply to the member as the game stands.
    pub(crate) fn more_for(&self, member: MemberId, language: Language) -> Vec<Button> {
        let Stage::Playing(table) = &self.stage else { return Vec::new() };
        let (is_in, is_daily) =
            (table.still_in().any(|it| it == member), self.venue.day().is_some());
        let may_offer = is_in && table.may_agree_a_draw() && table.draw_offer.is_none();
        let may_retry = is_in && !is_daily && table.game.puzzle_moves().is_some_and(|it| it > 0);
        let buttons = [
            (true, Menu::Describe.button(language)),
            (table.may_hint(member, is_daily).is_ok(), Menu::Hint.button(language)),
            (may_offer, quiet(text!("button-offer-draw"), Request::Draw, language)),
            (may_retry, quiet(text!("button-try-again"), Request::TryAgain, language)),
            (is_in && !is_daily, Menu::Resign.button(language)),
        ];
        buttons.into_iter().filter_map(|(applies, button)| applies.then_some(button)).collect()
    }
}
