//! A challenge that is waiting for its answer.

use super::{CallOff, Input, Member, MemberId, NoResult, Session, Stage};
use crate::board::Request;
use crate::game::{Refusal, refused};

impl Session {
    pub(super) fn answer(
        &self,
        from: &Member,
        to: MemberId,
        input: &Input,
    ) -> Result<Stage, Refusal> {
        let is_no =
            matches!(input, Input::Press { request: Request::Decline, .. } | Input::Resign(_));
        match input {
            Input::Press { by, request: Request::Accept } if by.id == to => {
                Ok(self.begin(self.setup, vec![from.into(), by.into()], Vec::new()))
            }
            _ if is_no && input.actor() == Some(to) => Ok(Stage::CalledOff(CallOff::Declined)),
            _ if is_no && input.actor() == Some(from.id) => {
                Ok(Stage::CalledOff(CallOff::Withdrawn))
            }
            Input::Forget(_) => Ok(Stage::CalledOff(CallOff::Withdrawn)),
            Input::Alarm => Ok(self.ended(NoResult::Idle)),
            Input::Press { by, .. } if by.id == from.id => refused!("challenge-is-yours"),
            Input::Move { .. } | Input::Hint(_) => refused!("challenge-unanswered"),
            _ => refused!("challenge-not-yours"),
        }
    }
}
