//! When single servers were unavailable, while their shard went on hearing the others.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use crate::session::{Moment, ServerId};

/// Every login adds one to every server, so far fewer are kept than of a shard's gaps.
const OUTAGES_REMEMBERED: usize = 32;

#[derive(Default)]
pub(super) struct Outages(HashMap<ServerId, History>);

#[derive(Default)]
struct History {
    status: Status,
    /// The newest is first.
    past: VecDeque<Range<Moment>>,
}

#[derive(Clone, Copy, Default)]
enum Status {
    #[default]
    Available,
    /// READY calls every server unavailable. That holds no deadline, since nothing may follow, and
    /// counts as an outage only once the server is back.
    Awaited(Moment),
    Down(Moment),
}

impl Outages {
    pub(super) fn begin(&mut self, server: ServerId, now: Moment) {
        let history = self.0.entry(server).or_default();
        history.end(now);
        history.status = Status::Down(now);
    }

    pub(super) fn end(&mut self, server: ServerId, now: Moment) {
        if let Some(history) = self.0.get_mut(&server) {
            history.end(now);
        }
    }

    pub(super) fn forget(&mut self, server: ServerId) {
        self.0.remove(&server);
    }

    /// A new session will not hear of the end of an outage that the old one was told of, unless its
    /// READY has the server among the `unavailable`.
    pub(super) fn start_session(
        &mut self,
        is_on_shard: impl Fn(ServerId) -> bool,
        unavailable: impl Iterator<Item = ServerId>,
        now: Moment,
    ) {
        for (server, history) in &mut self.0 {
            if matches!(history.status, Status::Down(_)) && is_on_shard(*server) {
                history.end(now);
            }
        }
        for server in unavailable {
            let history = self.0.entry(server).or_default();
            if matches!(history.status, Status::Available) {
                history.status = Status::Awaited(now);
            }
        }
    }

    /// When the last outage ended, or `None` during one. `None` for `server` stands for DMs.
    pub(super) fn available_since(&self, server: Option<ServerId>) -> Option<Moment> {
        if let Some(History { status: Status::Down(_), .. }) = self.history(server) {
            return None;
        }
        Some(self.past(server).next().map(|outage| outage.end).unwrap_or_default())
    }

    pub(super) fn past(&self, server: Option<ServerId>) -> impl Iterator<Item = &Range<Moment>> {
        self.history(server).into_iter().flat_map(|history| &history.past)
    }

    fn history(&self, server: Option<ServerId>) -> Option<&History> {
        self.0.get(&server?)
    }
}

impl History {
    fn end(&mut self, now: Moment) {
        if let Status::Awaited(since) | Status::Down(since) = std::mem::take(&mut self.status) {
            self.past.push_front(since..now);
            self.past.truncate(OUTAGES_REMEMBERED);
        }
    }
}
