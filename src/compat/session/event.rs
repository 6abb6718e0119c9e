//! The released events of a session.

use serde::{Deserialize, Serialize};

use crate::board::{ButtonAction, Request};
use crate::compat::board::Control;
use crate::game::{Refusal, refused};
use crate::session::{Input, Member, MemberId, Moment, NoResult};

/// A move's text may be a secret pick, so an event is never logged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Press {
        by: Member,
        control: Control,
    },
    /// A button's move carries the prompt number that it was drawn for, and a typed one none.
    Move {
        by: MemberId,
        text: String,
        prompt: Option<u32>,
    },
    Computer(String),
    Resign(MemberId),
    Hint(MemberId),
    /// The member leaves, and their id and name go with them.
    Forget(MemberId),
    /// The time that [`Session::alarm`](crate::session::Session::alarm) named has come.
    Alarm,
    /// That time has come, and the wait begins again.
    Reprieve,
    End(Void),
}

/// Why a session ended with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Void {
    Idle,
    Stopped,
    Replaced,
    /// Its channel is gone or locked, or its board could not be shown.
    Unreachable,
}

impl Void {
    pub(super) fn of(why: &NoResult) -> Self {
        match why {
            NoResult::Idle | NoResult::Unplayed => Self::Idle,
            NoResult::Stopped | NoResult::StoppedBy(_) | NoResult::TooLong => Self::Stopped,
            NoResult::Replaced => Self::Replaced,
            NoResult::Unreachable => Self::Unreachable,
        }
    }
}

impl Event {
    /// A move's text is only ever a move.
    pub(in crate::compat) fn input(&self) -> Result<Input, Refusal> {
        Ok(match self.clone() {
            Self::Press { by, control } => match control.button().action {
                ButtonAction::Request(request) => Input::Press { by, request },
                _ => return refused!("unknown-button"),
            },
            Self::Move { by, text, prompt } => Input::Move { by, text, prompt },
            Self::Computer(text) => Input::Computer(text),
            Self::Resign(member) => Input::Resign(member),
            Self::Hint(member) => Input::Hint(member),
            Self::Forget(member) => Input::Forget(member),
            Self::Alarm => Input::Alarm,
            Self::Reprieve => Input::Reprieve,
            Self::End(Void::Idle) => Input::End(NoResult::Idle),
            Self::End(Void::Stopped) => Input::End(NoResult::Stopped),
            Self::End(Void::Replaced) => Input::End(NoResult::Replaced),
            Self::End(Void::Unreachable) => Input::End(NoResult::Unreachable),
        })
    }

    /// A history, which may hold the `!` moves that [`Self::in_a_history`] writes.
    pub(in crate::compat) fn inputs(
        events: &[(Moment, Self)],
    ) -> Result<Vec<(Moment, Input)>, Refusal> {
        events.iter().map(|(at, event)| Ok((*at, event.input()?.upgraded()))).collect()
    }

    /// An input as a released history has it, which for some is a move that begins with `!`. `None`
    /// for one that it never had.
    pub(in crate::compat) fn in_a_history(input: Input) -> Option<Self> {
        let spelled = |by, text: &str| Self::Move { by, text: format!("!{text}"), prompt: None };
        Some(match input {
            Input::Press { by, request: Request::Undo } => spelled(by.id, "undo"),
            Input::Press { by, request: Request::TryAgain } => spelled(by.id, "again"),
            Input::Press { by, request: Request::Harder } => spelled(by.id, "harder"),
            Input::Press { by, request: Request::Draw } => spelled(by.id, "draw"),
            Input::Press { by, request: Request::EverybodyPlays } => spelled(by.id, "everybody"),
            Input::Press { by, request } => {
                Self::Press { by, control: Control::of(&ButtonAction::Request(request))? }
            }
            Input::Move { by, text, prompt } => Self::Move { by, text, prompt },
            Input::Computer(text) => Self::Computer(text),
            Input::Resign(member) => Self::Resign(member),
            Input::Hint(member) => Self::Hint(member),
            Input::Remove { by, member, .. } => spelled(by, &format!("remove {member}")),
            Input::Forget(member) => Self::Forget(member),
            Input::Unrate => spelled(MemberId(0), "unrate"),
            Input::Alarm => Self::Alarm,
            Input::Reprieve => Self::Reprieve,
            Input::End(NoResult::StoppedBy(by)) => {
                spelled(by.id, &format!("stop {}", by.name.shown()))
            }
            Input::End(why) => Self::End(Void::of(&why)),
        })
    }
}
