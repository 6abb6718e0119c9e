//! A challenge that is waiting for its answer.

use super::{CallOff, Event, Member, MemberId, NoResult, Session, Stage};
use crate::board::Request;
use crate::game::{Refusal, refused};

impl Session {
    /// With no `to`, it is to anybody else.
    pub(super) fn answer(
        &self,
        from: &Member,
        to: Option<MemberId>,
        event: &Event,
    ) -> Result<Stage, Refusal> {
        let is_challenged = event.actor().is_some_and(|by| to.map_or(by != from.id, |to| by == to));
        let is_no =
            matches!(event, Event::Press { request: Request::Decline, .. } | Event::Resign(_));
        match event {
            Event::Press { by, request: Request::Accept } if is_challenged => {
                Ok(self.begin(self.setup, vec![from.into(), by.into()], Vec::new()))
            }
            _ if is_no && is_challenged => Ok(Stage::CalledOff(CallOff::Declined)),
            _ if is_no && event.actor() == Some(from.id) => {
                Ok(Stage::CalledOff(CallOff::Withdrawn))
            }
            Event::Forget(_) => Ok(Stage::CalledOff(CallOff::Withdrawn)),
            Event::Alarm => Ok(self.ended(NoResult::Idle)),
            Event::Press { by, .. } if by.id == from.id => refused!("challenge-is-yours"),
            Event::Move { .. } | Event::Hint(_) => refused!("challenge-unanswered"),
            _ => refused!("challenge-not-yours"),
        }
    }
}
