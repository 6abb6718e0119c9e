//! A game that is over, and the offer to play again.

use serde::{Deserialize, Serialize};

use super::table::Table;
use super::{Cast, Event, Member, NoResult, Opening, Request, Session, Stage, Terms};
use crate::board::Control;
use crate::game::{Refusal, Seat, refused};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Finish {
    pub(super) table: Table,
    /// Why there is no result, if there is none.
    pub(super) void: Option<NoResult>,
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
    /// In a tournament it is the bracket that decides who plays next.
    pub(super) fn new(table: Table, void: Option<NoResult>, terms: Terms) -> Self {
        let has_no_place = matches!(void, Some(NoResult::Replaced | NoResult::Unreachable));
        let offer = if has_no_place || terms.fixture.is_some() { Offer::Gone } else { Offer::Open };
        Self { table, void, offer }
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
        let mut sequel = None;
        match (event, Request::of(event)) {
            _ if self.is_closed() => return Err(Refusal::game_over()),
            (Event::Alarm | Event::End(_), _) => {}
            (Event::Forget(member), _) => {
                next.table.forget(*member);
                if matches!(&self.void, Some(NoResult::StoppedBy(by)) if by.id == *member) {
                    next.void = Some(NoResult::Stopped);
                }
            }
            _ if session.venue.day().is_some() => return refused!("daily-played"),
            (Event::Press { by, control: Control::Rematch | Control::NewMap }, _) => {
                let (offer, cast) = self.take_offer(by)?;
                (next.offer, sequel) = (offer, cast.map(|cast| session.sequel(cast)));
            }
            (_, Some((by, Request::TryAgain))) => sequel = Some(session.same_map(&self.table, by)?),
            (_, Some((by, Request::Harder))) => {
                self.table.seat_of(by)?;
                let mut harder = session.sequel(Cast::Again(self.table.clone()));
                harder.setup = session.setup.harder().ok_or_else(Refusal::game_over)?;
                sequel = Some(harder);
            }
            _ => return refused!("over-offers-another"),
        }
        Ok((Stage::Over(next), sequel))
    }

    fn take_offer(&self, by: &Member) -> Result<(Offer, Option<Cast>), Refusal> {
        let table = &self.table;
        let seat = table.seat_of(by.id)?;
        let cast = match self.offer {
            _ if table.players.len() > 2 => Cast::Regroup(table.clone(), by.clone()),
            _ if table.is_solo() => Cast::Again(table.clone()),
            _ if table.members().count() < 2 => return refused!("rematch-opponent-left"),
            Offer::TakenBy(first) if first == seat => return refused!("rematch-already-asked"),
            Offer::TakenBy(_) => Cast::Again(table.clone()),
            Offer::Open | Offer::Gone => return Ok((Offer::TakenBy(seat), None)),
        };
        Ok((Offer::Gone, Some(cast)))
    }
}
