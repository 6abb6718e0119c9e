//! Everything that can change a session.

use serde::{Deserialize, Serialize};

use super::{Member, MemberId};
use crate::board::Control;

/// A move's text may be a secret pick, so an event is never logged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Press {
        by: Member,
        control: Control,
    },
    /// A button's move carries the prompt number that it was drawn for, and a typed one none.
    /// Text that begins with `!` is no move of the game's, but a request to the table.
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
    /// The time that [`Session::alarm`](super::Session::alarm) named has come.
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

impl Event {
    /// The member who did it, if anybody did.
    pub(super) fn actor(&self) -> Option<MemberId> {
        match self {
            Self::Press { by, .. } => Some(by.id),
            Self::Move { by, .. } | Self::Resign(by) | Self::Hint(by) | Self::Forget(by) => {
                Some(*by)
            }
            Self::Computer(_) | Self::Alarm | Self::Reprieve | Self::End(_) => None,
        }
    }
}

/// [`Void`] with the reasons that it has no room for. The first four are stored alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum NoResult {
    Idle,
    Stopped,
    Replaced,
    Unreachable,
    StoppedBy(Box<Member>),
    /// Somebody left before both sides had moved.
    Unplayed,
    TooLong,
}

impl From<Void> for NoResult {
    fn from(why: Void) -> Self {
        match why {
            Void::Idle => Self::Idle,
            Void::Stopped => Self::Stopped,
            Void::Replaced => Self::Replaced,
            Void::Unreachable => Self::Unreachable,
        }
    }
}

impl From<&NoResult> for Void {
    fn from(why: &NoResult) -> Self {
        match why {
            NoResult::Idle | NoResult::Unplayed => Self::Idle,
            NoResult::Stopped | NoResult::StoppedBy(_) | NoResult::TooLong => Self::Stopped,
            NoResult::Replaced => Self::Replaced,
            NoResult::Unreachable => Self::Unreachable,
        }
    }
}
