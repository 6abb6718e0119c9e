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
    /// That time has come while the board was behind, so the wait begins again.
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
