//! What one member, or one channel, may do how often. Each allowance is well above what players do.

use std::time::Duration;

use parking_lot::Mutex;

use crate::discord::rate_limit::RateLimit;
use crate::discord::rest::MessageId;
use crate::session::{ChannelId, Member, MemberId};

pub(crate) struct Allowances {
    pub(crate) interactions: RateLimit<MemberId>,
    /// New games and new maps, each of which is dealt, saved, posted and pinned.
    pub(crate) starts: RateLimit<MemberId>,
    /// Threads, tournaments, and records posted for everybody.
    pub(crate) posts: RateLimit<MemberId>,
    /// `/board`.
    pub(crate) board_moves: RateLimit<ChannelId>,
    /// The offers of a thread that are being taken up, so that a double click opens one.
    pub(crate) threads_opening: Mutex<Vec<MessageId>>,
    /// The latest to be chosen as opponents. A button that starts their game has no room for a name.
    pub(crate) opponents: Mutex<Vec<Member>>,
}

impl Default for Allowances {
    fn default() -> Self {
        Self {
            interactions: RateLimit::new(50, Duration::from_secs(1) / 30),
            starts: RateLimit::new(30, Duration::from_secs(2)),
            posts: RateLimit::new(5, Duration::from_secs(30)),
            board_moves: RateLimit::new(4, Duration::from_secs(15)),
            threads_opening: Mutex::default(),
            opponents: Mutex::default(),
        }
    }
}
