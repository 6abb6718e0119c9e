//! Decides the next request from what a channel should show and what it is known to show.
//!
//! Pure: it sends nothing and reads no clock. Each message has two lanes with at most one request
//! in flight on each: one *writes* it, and one *tidies* (pins, unpins, deletes), so that no pin can
//! delay a move.

mod goals;
mod outcome;
mod refusals;
mod state;

#[cfg(test)]
mod tests;

pub(super) use self::outcome::{Attempt, Outcome, Trouble};
pub(crate) use self::refusals::Presence;
pub(crate) use self::state::Subject;
use self::state::{Access, Draft, Pin, Tracked};
pub(super) use self::state::{ChannelState, Goal, Key, Lane, Millis, Pinning, Token, Unpinned};
use crate::discord::rest::{Cause, MessageId, Priority};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(super) request: Request,
    pub(super) via: Via,
    pub(super) priority: Priority,
    pub(super) not_before: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Post,
    /// Looks among the channel's messages for one that an unanswered post may have left.
    Find,
    Edit(MessageId),
    Pin(MessageId),
    Unpin(MessageId),
    Delete(MessageId),
    /// No request, but the moment to stop trusting what a timed-out one may have undone.
    Recheck,
    /// No request, but the moment to stop believing a refusal.
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Via {
    /// The first answer to an interaction.
    Answer,
    /// An interaction's token. Like an answer it needs no permission, and is outside the global limit.
    Token,
    Channel,
}

/// An interaction that has not been answered yet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unanswered {
    Command,
    ClickOn(MessageId),
}

/// Whether a message shows what it should.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shown {
    Yes,
    Pending,
    /// Discord takes no write of it for this many seconds.
    HeldFor(u64),
    /// There is no way to write it just now.
    Failed(Cause),
}

impl ChannelState {
    /// The next request on one lane of one message.
    pub(super) fn next(&self, key: Key, lane: Lane, now: Millis) -> Option<Step> {
        let tracked = self.get(key).filter(|tracked| !tracked.lane(lane).busy)?;
        let step = match lane {
            Lane::Write => self.next_write(tracked, None, now),
            Lane::Tidy => self.next_tidy(tracked, now),
        };
        step.or_else(|| {
            let recheck = tracked.lane(lane).recheck.map(|it| (Request::Recheck, it.due()));
            let retry = self.retry_at(tracked, lane, now).map(|at| (Request::Retry, at));
            let (request, not_before) = recheck.into_iter().chain(retry).min_by_key(|it| it.1)?;
            Some(Step { request, via: Via::Token, priority: Priority::Housekeeping, not_before })
        })
    }

    /// The write that can go at once as the answer to an interaction, if there is one.
    pub(super) fn next_as_answer(&self, key: Key, to: Unanswered, now: Millis) -> Option<Step> {
        let tracked =
            self.get(key).filter(|tracked| !tracked.write.busy && tracked.held_until <= now)?;
        self.next_write(tracked, Some(to), now).filter(|step| step.via == Via::Answer)
    }

    pub(super) fn shown(&self, subject: Subject, now: Millis) -> Shown {
        let Some(tracked) = self.find(subject) else { return Shown::Yes };
        match tracked.refused {
            Some(cause) => Shown::Failed(cause),
            None if tracked.is_true() => Shown::Yes,
            None if tracked.held_until > now => {
                Shown::HeldFor((tracked.held_until - now).div_ceil(1000))
            }
            None if tracked.write.busy || self.next_write(tracked, None, now).is_some() => {
                Shown::Pending
            }
            None if self.access == Access::Denied => Shown::Failed(Cause::Forbidden),
            None if self.access == Access::Removed => Shown::Failed(Cause::ChannelGone),
            None => Shown::Failed(Cause::NoAccess),
        }
    }

    /// The token that can post here, which is of use only where the bot itself cannot.
    pub(super) fn posting_token(&self, now: Millis) -> Option<&Token> {
        let own = self.messages.iter().filter_map(|tracked| tracked.token.as_ref());
        let newest =
            own.chain(&self.token).filter(|token| token.may_post).max_by_key(|token| token.expires);
        newest.filter(|token| token.expires > now && self.is_guest())
    }

    fn by_channel(&self) -> Option<Via> {
        (self.access == Access::Open).then_some(Via::Channel)
    }

    /// The way to edit or delete a message: its newest live token, or failing that its channel.
    fn way_to(&self, tracked: &Tracked, now: Millis) -> Option<Via> {
        let token = tracked.token.as_ref().filter(|token| token.expires > now);
        token.map(|_| Via::Token).or(self.by_channel().filter(|_| !tracked.private))
    }

    fn next_write(
        &self,
        tracked: &Tracked,
        answer: Option<Unanswered>,
        now: Millis,
    ) -> Option<Step> {
        let priority = tracked.priority();
        let not_before = tracked.write.not_before.max(tracked.held_until);
        let step = |request, via| Some(Step { request, via, priority, not_before });
        let may_have_landed = tracked.draft.as_ref().is_some_and(|draft| draft.must_look(now));
        match (tracked.goal, tracked.message, &tracked.draft) {
            _ if tracked.refused.is_some() => None,
            (Goal::Show { .. }, _, Some(_)) if may_have_landed && self.access == Access::Open => {
                step(Request::Find, Via::Channel)
            }
            (Goal::Show { .. }, _, Some(_)) if self.must_wait_for_an_older_ping(tracked, now) => {
                None
            }
            (Goal::Show { .. }, _, Some(draft)) => {
                let by_token = self.posting_token(now).map(|_| Via::Token);
                let by_itself = self.by_channel().or(by_token).filter(|_| !tracked.private);
                // A post with a nonce that may yet land can only be repeated the same way.
                let answer = answer.filter(|_| draft.is_new());
                step(Request::Post, answer.map(|_| Via::Answer).or(by_itself)?)
            }
            (_, _, Some(_)) => step(Request::Find, self.by_channel().filter(|_| !tracked.private)?),
            (Goal::Show { .. } | Goal::Final, Some(message), None) if tracked.needs_an_edit() => {
                let answer = answer.filter(|answer| *answer == Unanswered::ClickOn(message));
                let via = answer.map(|_| Via::Answer).or(self.way_to(tracked, now))?;
                step(Request::Edit(message), via)
            }
            _ => None,
        }
    }

    /// A channel has one ping at a time.
    fn must_wait_for_an_older_ping(&self, tracked: &Tracked, now: Millis) -> bool {
        let is_ping = |other: &Tracked| matches!(other.subject, Subject::Ping(..));
        let is_on_its_way_out = |other: &Tracked| {
            other.goal == Goal::Gone
                && (other.write.busy
                    || other.message.is_some() && self.way_to(other, now).is_some())
        };
        is_ping(tracked)
            && self.messages.iter().any(|other| is_ping(other) && is_on_its_way_out(other))
    }

    fn next_tidy(&self, tracked: &Tracked, now: Millis) -> Option<Step> {
        let message = tracked.message?;
        let (request, via) = match (tracked.goal, tracked.pin) {
            (Goal::Gone, _) => (Request::Delete(message), self.way_to(tracked, now)?),
            _ if tracked.has_a_pin_too_many() => (Request::Unpin(message), self.by_channel()?),
            // Old pins come off before a new one goes on, so that a channel never holds two.
            _ if tracked.lacks_its_pin()
                && !self.messages.iter().any(Tracked::holds_an_old_pin) =>
            {
                (Request::Pin(message), self.by_channel()?)
            }
            _ => return None,
        };
        let is_ping = matches!(tracked.subject, Subject::Ping(..));
        let priority = if is_ping { Priority::Ping } else { Priority::Housekeeping };
        Some(Step { request, via, priority, not_before: tracked.tidy.not_before })
    }
}

impl Tracked {
    fn is_true(&self) -> bool {
        self.message.is_some() && self.draft.is_none() && !self.needs_an_edit()
    }

    fn needs_an_edit(&self) -> bool {
        self.is_stale || self.drawn != Some(self.picture())
    }

    fn pinning(&self) -> Pinning {
        match self.goal {
            Goal::Show { pinning, .. } => pinning,
            Goal::Final | Goal::Gone | Goal::Leave => Pinning::No,
        }
    }

    fn lacks_its_pin(&self) -> bool {
        let is_wanted = match self.pin {
            Pin::No => self.pinning() == Pinning::Yes,
            Pin::Unknown => self.pinning() != Pinning::No,
            Pin::Yes | Pin::Refused(_) | Pin::Stuck => false,
        };
        is_wanted && self.draft.is_none() && !self.private
    }

    fn has_a_pin_too_many(&self) -> bool {
        self.pinning() == Pinning::No && matches!(self.pin, Pin::Unknown | Pin::Yes)
    }

    fn holds_an_old_pin(&self) -> bool {
        self.has_a_pin_too_many() || self.pin == Pin::Stuck
    }

    fn priority(&self) -> Priority {
        match (self.subject, self.goal) {
            (Subject::Ping(..), Goal::Show { .. }) => Priority::Ping,
            // Making sure of a board that should be right already can wait.
            _ if self.draft.is_none() && self.drawn == Some(self.picture()) => {
                Priority::Housekeeping
            }
            (Subject::Game(_), Goal::Show { .. }) => Priority::Player,
            (Subject::Bracket(_), Goal::Show { .. }) => Priority::Ping,
            _ => Priority::Housekeeping,
        }
    }
}

impl Draft {
    fn is_new(&self) -> bool {
        self.repeat_until.is_none()
    }

    /// Whether posting again might leave a second message.
    fn must_look(&self, now: Millis) -> bool {
        self.repeat_until.is_some_and(|until| until <= now)
    }
}
