//! A challenge that is waiting for its answer.

use super::{CallOff, Event, Member, MemberId, NoResult, Session, Stage};
use crate::board::Request;
use crate::game::{Refusal, refused};

impl Session {
    pub(super) fn answer(
        &self,
        from: &Member,
        to: MemberId,
        event: &Event,
    ) -> Result<Stage, Refusal> {
        let is_no =
            matches!(event, Event::Press { request: Request::Decline, .. } | Event::Resign(_));
        match event {
            Event::Press { by, request: Request::Accept } if by.id == to => {
                Ok(self.begin(self.setup, vec![from.into(), by.into()], Vec::new()))
            }
            _ if is_no && event.actor() == Some(to) => Ok(Stage::CalledOff(CallOff::Declined)),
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
