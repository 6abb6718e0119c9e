//! Ids, each with a type of its own so that no id can stand in for another.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::board::Name;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    MemberId,
    /// A channel, a thread or a DM.
    ChannelId,
    ServerId,
    /// Later games have higher ids.
    GameId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Name,
}

/// Stands for a member where a rule has to outlast `/forget`. It is keyed, so it can't be looked up.
pub(crate) type MemberHash = [u8; 16];
