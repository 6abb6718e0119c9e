//! A game that is over, and the offer to play again.

use serde::{Deserialize, Serialize};

use super::table::Table;
use super::{Cast, Event, Member, Opening, Session, Stage, Void};
use crate::board::Control;
use crate::game::{Refusal, Seat, refuse};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Finish {
    pub(super) table: Table,
    /// Why there is no result, if there is none.
    pub(super) void: Option<Void>,
    pub(super) offer: Offer,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Offer {
    Open,
    /// One of two players wants a rematch.
    TakenBy(Seat),
    Gone,
}

impl Finish {
    pub(super) fn played(table: Table) -> Self {
        Self { table, void: None, offer: Offer::Open }
    }

    pub(super) fn void(table: Table, why: Void) -> Self {
        let offer =
            if matches!(why, Void::Idle | Void::Stopped) { Offer::Open } else { Offer::Gone };
        Self { table, void: Some(why), offer }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.offer == Offer::Gone
    }

    pub(super) fn apply(
        &self,
        session: &Session,
        event: &Event,
    ) -> Result<(Stage, Option<Opening>), Refusal> {
        let mut next = Self { offer: Offer::Gone, ..self.clone() };
        let mut cast = None;
        match event {
            _ if self.is_closed() => return Err(Refusal::game_over()),
            Event::Alarm | Event::End(_) => {}
            Event::Forget(member) => next.table.forget(*member),
            _ if session.venue.day().is_some() => {
                return refuse("You have played today's map. A new one comes at midnight UTC.");
            }
            Event::Press { by, control: Control::Rematch | Control::NewMap } => {
                (next.offer, cast) = self.take_offer(by)?;
            }
            _ => return refuse("This game is over. Its board offers another."),
        }
        Ok((Stage::Over(next), cast.map(|cast| session.sequel(cast))))
    }

    fn take_offer(&self, by: &Member) -> Result<(Offer, Option<Cast>), Refusal> {
        let table = &self.table;
        let seat = table.seat_of(by.id)?;
        let cast = match self.offer {
            _ if table.players.len() > 2 => Cast::Regroup(table.clone(), by.clone()),
            _ if table.is_solo() => Cast::Again(table.clone()),
            _ if table.members().count() < 2 => return refuse("Your opponent has left."),
            Offer::TakenBy(first) if first == seat => {
                return refuse(
                    "You have asked for a rematch. It starts when your opponent agrees.",
                );
            }
            Offer::TakenBy(_) => Cast::Again(table.clone()),
            Offer::Open | Offer::Gone => return Ok((Offer::TakenBy(seat), None)),
        };
        Ok((Offer::Gone, Some(cast)))
    }
}
