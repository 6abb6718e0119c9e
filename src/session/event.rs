//! Everything that can change a session.

use serde::{Deserialize, Serialize};

use super::{Member, MemberId, ServerId};
use crate::board::Request;

/// A move's text may be a secret pick, so an event is never logged. Histories store these names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Press {
        by: Member,
        #[serde(rename = "control")]
        request: Request,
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
    /// The opener of a lobby takes somebody out of it, or lets somebody who was taken out join again.
    Remove {
        by: MemberId,
        member: MemberId,
        /// Whether it keeps them out. In a history of format 3 they may have joined again at once.
        #[serde(default)]
        holds: bool,
    },
    /// The member leaves, and their id and name go with them.
    Forget(MemberId),
    /// Its player has opened a private board in another server.
    OpenedIn(ServerId),
    /// The bot has turned out not to be a member of the place.
    Unrate,
    /// The time that [`Session::alarm`](super::Session::alarm) named has come.
    Alarm,
    /// That time has come, and the wait begins again.
    Reprieve,
    End(NoResult),
}

/// Why a session ended with no result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NoResult {
    Idle,
    Stopped,
    StoppedBy(Box<Member>),
    Replaced,
    /// Its channel is gone or locked, or its board could not be shown.
    Unreachable,
    /// Somebody left before both sides had moved.
    Unplayed,
    TooLong,
}

impl Event {
    /// The member who did it, if anybody did.
    pub(super) fn actor(&self) -> Option<MemberId> {
        match self {
            Self::Press { by, .. } => Some(by.id),
            Self::Move { by, .. }
            | Self::Remove { by, .. }
            | Self::Resign(by)
            | Self::Hint(by)
            | Self::Forget(by) => Some(*by),
            Self::Computer(_)
            | Self::OpenedIn(_)
            | Self::Unrate
            | Self::Alarm
            | Self::Reprieve
            | Self::End(_) => None,
        }
    }
}
