//! A refusal is true for a moment. What it holds up is tried again after a wait that doubles, and
//! at once when an interaction shows that it would now work.

use super::state::{Access, ChannelState, Goal, Lane, Millis, Pin, Pinning, Tracked};
use crate::discord::rest::Cause;

/// By lane. Many servers never grant pins, and too many refusals get an address banned.
const FIRST_WAITS: [Millis; 2] = [5_000, 40_000];
const LONGEST_WAIT: Millis = 60 * 60 * 1000;
/// A refusal that comes later than this after a retry is not that retry's.
const RETRY_ANSWERED_IN: Millis = 60_000;
/// Permissions can mislead, as in a private thread, so the same ones earn a retry only this often.
const BELIEVED_EVERY: Millis = 30_000;

#[derive(Clone, Default)]
pub(super) struct Retries {
    /// By lane: when the next is due, and the wait that led up to it.
    due: [(Millis, Millis); 2],
    believed_again: Millis,
    /// What the latest interaction said.
    heard: Option<Presence>,
}

/// What an interaction says of the bot's standing in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// serenity drops the permission to pin, so that is learned only by trying.
    Member {
        may_post: bool,
    },
    Guest,
    Denied,
}

impl ChannelState {
    /// When to try again what a refusal is holding up on this lane, if it holds up anything.
    pub(super) fn retry_at(&self, tracked: &Tracked, lane: Lane, now: Millis) -> Option<Millis> {
        let (at, wait) = self.retries.as_ref()?.due[lane as usize];
        let is_live = matches!(tracked.goal, Goal::Show { .. });
        let is_held_up = match lane {
            Lane::Write if tracked.refused.is_some() => tracked.refusal_may_pass(),
            Lane::Write => {
                let is_drawn = is_live || tracked.goal == Goal::Final && tracked.message.is_some();
                let is_owed = is_drawn && !tracked.is_true() || tracked.draft.is_some();
                is_owed && self.is_shut() && self.next_write(tracked, None, now).is_none()
            }
            Lane::Tidy => {
                let is_owed = tracked.goal == Goal::Gone
                    || tracked.lacks_its_pin()
                    || tracked.has_a_pin_too_many();
                tracked.message.is_some()
                    && (tracked.pin_was_refused() || is_owed && self.is_shut())
            }
        };
        let is_hopeless = matches!(self.access, Access::Removed | Access::Guest { until: 0 })
            || tracked.private
            || !is_live && wait == LONGEST_WAIT;
        (is_held_up && !is_hopeless).then_some(at)
    }

    pub(super) fn put_off_retry(&mut self, lane: Lane, now: Millis) {
        let (at, wait) = &mut self.retries.get_or_insert_default().due[lane as usize];
        if *at <= now {
            let failed_again = now < *at + RETRY_ANSWERED_IN;
            let first = FIRST_WAITS[lane as usize];
            *wait = if failed_again { (*wait * 2).clamp(first, LONGEST_WAIT) } else { first };
            *at = now + *wait;
        }
    }

    /// Forgets what was refused on this lane, so that it is asked for again.
    pub(super) fn retry(&mut self, lane: Lane) {
        if self.is_shut() {
            self.access = Access::Open;
        }
        for tracked in &mut self.messages {
            match lane {
                Lane::Write if tracked.refusal_may_pass() => tracked.forget_refusal(),
                Lane::Write => {}
                Lane::Tidy => tracked.forget_pin_refusal(),
            }
        }
    }

    pub(crate) fn forget_access(&mut self) {
        self.access = Access::Open;
    }

    /// Whether [`note_presence`](Self::note_presence) might change anything.
    pub(crate) fn could_learn_from(&self, presence: Presence) -> bool {
        match presence {
            Presence::Member { may_post } => {
                self.access != Access::Open
                    || may_post && self.was_forbidden_to_post()
                    || self.retries.as_ref().is_some_and(|it| it.heard != Some(presence))
            }
            Presence::Guest => self.access != Access::Guest { until: 0 },
            // It puts off the next retry, which would be refused.
            Presence::Denied => true,
        }
    }

    pub(crate) fn note_presence(&mut self, presence: Presence, now: Millis) {
        let Presence::Member { may_post } = presence else {
            let is_denied = presence == Presence::Denied;
            self.access = if is_denied { Access::Denied } else { Access::Guest { until: 0 } };
            self.retries =
                is_denied.then(|| Retries { heard: Some(presence), ..Retries::default() }.into());
            return self.expect_refusals(now);
        };
        if let Some(retries) = &mut self.retries
            && retries.heard.replace(presence) != Some(presence)
        {
            retries.believed_again = 0;
        }
        let is_in_doubt = matches!(self.access, Access::Guest { until: 1.. });
        if !is_in_doubt {
            self.access = Access::Open;
        }
        let is_mended = may_post && self.was_forbidden_to_post();
        if !is_in_doubt && !is_mended {
            return;
        }
        let believed_again = &mut self.retries.get_or_insert_default().believed_again;
        if *believed_again <= now {
            *believed_again = now + BELIEVED_EVERY;
            self.access = Access::Open;
            if may_post {
                self.retry(Lane::Write);
            }
        }
    }

    /// For what is known to be refused without a request: by an interaction, or from before a restart.
    pub(super) fn expect_refusals(&mut self, now: Millis) {
        if self.is_shut() || self.messages.iter().any(Tracked::pin_was_refused) {
            [Lane::Write, Lane::Tidy].into_iter().for_each(|lane| self.put_off_retry(lane, now));
        }
    }

    fn was_forbidden_to_post(&self) -> bool {
        self.messages.iter().any(|tracked| tracked.refused == Some(Cause::Forbidden))
    }

    /// The channel's routes have been refused, perhaps on a retry.
    pub(super) fn note_no_access(&mut self, is_gone: bool, now: Millis) {
        let was_denied = self.retries.as_ref().is_some_and(|it| it.heard == Some(Presence::Denied));
        self.access = match self.access {
            Access::Denied | Access::Removed => self.access,
            _ if is_gone => Access::Guest { until: 0 },
            _ if was_denied => Access::Denied,
            _ => Access::Guest { until: now },
        };
    }

    /// The interaction that has just brought a message was wrong about the bot's access.
    pub(super) fn distrust_permissions(&mut self, now: Millis) {
        let retries = self.retries.get_or_insert_default();
        retries.heard = Some(Presence::Member { may_post: true });
        retries.believed_again = now + BELIEVED_EVERY;
    }

    /// Whether the channel's routes are closed for a reason that may pass.
    fn is_shut(&self) -> bool {
        matches!(self.access, Access::Denied | Access::Guest { until: 1.. })
    }
}

impl Tracked {
    pub(super) fn forget_refusal(&mut self) {
        self.refused = None;
        if self.message.is_none() && matches!(self.goal, Goal::Show { .. }) {
            self.draft.get_or_insert_default();
        }
    }

    pub(super) fn forget_pin_refusal(&mut self) {
        match self.pin {
            Pin::Refused(why) => (self.pin, self.was_unpinned) = (Pin::No, Some(why)),
            Pin::Stuck => self.pin = Pin::Unknown,
            Pin::No | Pin::Unknown | Pin::Yes => {}
        }
    }

    /// It can't where the channel is gone, or where the message may have been posted after all.
    fn refusal_may_pass(&self) -> bool {
        !matches!(self.refused, None | Some(Cause::Answered | Cause::Unknown | Cause::ChannelGone))
    }

    fn pin_was_refused(&self) -> bool {
        self.pin == Pin::Stuck
            || matches!((self.pin, self.pinning()), (Pin::Refused(_), Pinning::Yes))
    }
}
