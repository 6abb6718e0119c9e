//! Help that a player may take, at the price of the game's counting for no record.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::game::{Ability, Refusal, refused};
use crate::session::{Location, MemberId};
use crate::text::text;

/// Why a game counts for no record.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::session) enum Practice {
    Hinted,
    ChosenSeed,
    /// A move was taken back, or the puzzle begun again.
    SecondTry,
}

impl Table {
    /// Why the member may have no hint, if they may not.
    pub(in crate::session) fn may_hint(
        &self,
        member: MemberId,
        location: Location,
    ) -> Result<(), Refusal> {
        self.seat_of(member)?;
        location.refuse_in_a_contest(text!("hint-not-on-the-daily"))?;
        match () {
            () if !self.is_solo() => refused!("hint-not-against-people"),
            () if !self.game.kind().has(Ability::Hints) => refused!("hint-not-in-this-game"),
            () => Ok(()),
        }
    }

    pub(super) fn take_hint(
        &mut self,
        member: MemberId,
        location: Location,
    ) -> Result<(), Refusal> {
        self.may_hint(member, location)?;
        match self.game.puzzle().filter(|_| location.is_on_the_trail()) {
            Some(puzzle) => self.game = puzzle.with_a_hint().into(),
            None => drop(self.practice.get_or_insert(Practice::Hinted)),
        }
        Ok(())
    }

    pub(super) fn undo(&mut self, member: MemberId, location: Location) -> Result<(), Refusal> {
        self.seat_of(member)?;
        location.refuse_in_a_contest(text!("daily-no-undo"))?;
        let earlier = self.game.puzzle().and_then(|puzzle| puzzle.undo());
        self.game = earlier.ok_or(text!("nothing-to-undo"))?.into();
        if !location.is_on_the_trail() {
            self.practice.get_or_insert(Practice::SecondTry);
        }
        Ok(())
    }
}
