//! Notes that a request is going out, and what came of it.

use super::state::{
    ChannelState, Draft, Goal, Key, Lane, Millis, Picture, Pin, Recheck, Subject, Token, Tracked,
    Unpinned,
};
use super::{Request, Step, Via};
use crate::discord::rest::{Cause, MessageId};

/// Discord remembers a nonce for "a few minutes". After this long we do not count on it.
const NONCE_TRUSTED: Millis = 60_000;
/// Between the two looks for a notice.
const NOTICE_LAG: Millis = 2000;
const JUST_POSTED: Millis = 10_000;

/// A request in flight, with all that it takes to make it.
pub(crate) struct Attempt {
    pub(crate) key: Key,
    pub(crate) lane: Lane,
    pub(crate) step: Step,
    pub(crate) subject: Subject,
    pub(crate) nonce: u64,
    pub(crate) private: bool,
    /// Whether its subject has never had a message.
    pub(crate) is_first: bool,
    /// Whether an earlier attempt at this post may be what Discord answers with.
    is_repeat: bool,
    /// Whether the message had this revision already.
    is_redraw: bool,
    /// Whether an earlier request may have pinned the message.
    may_be_pinned: bool,
    picture: Picture,
}

impl Attempt {
    pub(crate) fn unpinned(&self) -> Option<Unpinned> {
        self.picture.unpinned
    }

    /// Whether a restart must know of it, so that the state is saved before the request is made.
    pub(crate) fn must_be_saved(&self) -> bool {
        match self.step.request {
            Request::Post | Request::Pin(_) | Request::Unpin(_) | Request::Delete(_) => true,
            // A restart sees for itself that a message may be behind its subject.
            Request::Edit(_) => self.is_redraw,
            Request::Find | Request::Recheck | Request::Retry => false,
        }
    }
}

pub(crate) enum Outcome {
    Done,
    /// A post or a look gave this message.
    Message {
        id: MessageId,
        private: bool,
        token: Option<Token>,
    },
    /// It had no effect, and may be made again.
    NotMade {
        retry_in: Millis,
    },
    Troubled {
        trouble: Trouble,
        retry_in: Millis,
    },
    Refused(Cause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// It had no effect, and no other route would have.
    Capped,
    /// It may have taken effect.
    Unknown,
    /// It may have taken effect, or may yet.
    TimedOut,
}

impl ChannelState {
    pub(crate) fn token_for(&self, key: Key, request: Request, now: Millis) -> Option<&Token> {
        match request {
            Request::Post => self.posting_token(now),
            _ => self.get(key)?.token.as_ref(),
        }
    }

    /// `nonce` must be random. It is used if this is the first attempt at a post.
    pub(crate) fn begin(
        &mut self,
        key: Key,
        lane: Lane,
        step: Step,
        nonce: u64,
        now: Millis,
    ) -> Option<Attempt> {
        let tracked = self.get_mut(key)?;
        let (subject, private, is_first) = (tracked.subject, tracked.private, tracked.posted == 0);
        let picture = tracked.picture();
        let mut attempt = Attempt {
            key,
            lane,
            step,
            subject,
            nonce,
            private,
            is_first,
            is_repeat: false,
            may_be_pinned: tracked.pin == Pin::Unknown,
            is_redraw: tracked.drawn.is_some_and(|drawn| drawn.revision == picture.revision),
            picture,
        };
        tracked.lane_mut(lane).busy = true;
        match (step.request, &mut tracked.draft) {
            (Request::Post, Some(draft)) => {
                attempt.is_repeat = !draft.is_new();
                attempt.picture.unpinned = None;
                if draft.is_new() {
                    // Only the channel's route takes a nonce.
                    let until = if step.via == Via::Channel { now + NONCE_TRUSTED } else { 0 };
                    **draft = Draft { nonce, repeat_until: Some(until), missed: false };
                }
                (attempt.nonce, tracked.is_stale) = (draft.nonce, false);
            }
            (Request::Edit(_), _) => (tracked.drawn, tracked.is_stale) = (None, false),
            (Request::Pin(_) | Request::Unpin(_), _) => tracked.pin = Pin::Unknown,
            (Request::Delete(_), _) => tracked.drawn = None,
            _ => {}
        }
        Some(attempt)
    }

    pub(crate) fn finish(&mut self, attempt: &Attempt, outcome: Outcome, now: Millis) {
        let (&Attempt { key, lane, step, .. }, is_guest) = (attempt, self.is_guest());
        let Some(tracked) = self.get_mut(key) else { return };
        tracked.lane_mut(lane).busy = false;
        if let (Request::Edit(_), Outcome::Done, rest @ 1..) =
            (step.request, &outcome, tracked.rest)
        {
            tracked.write.not_before = now + rest;
        }
        let had_no_effect = matches!(
            outcome,
            Outcome::NotMade { .. }
                | Outcome::Refused(_)
                | Outcome::Troubled { trouble: Trouble::Capped, .. }
        );
        if step.request == Request::Post && had_no_effect && !attempt.is_repeat {
            tracked.draft = Some(Box::default());
        }
        match outcome {
            // The message has been replaced meanwhile, and its old copy is on its way out.
            _ if step.request.message().is_some_and(|message| tracked.message != Some(message)) => {
            }
            Outcome::Done => self.done(attempt, now),
            Outcome::Message { id, private, token } => {
                self.take_message(key, id, private, now);
                let is_as_drawn = step.request == Request::Post && !attempt.is_repeat;
                if let Some(tracked) = self.get_mut(key) {
                    (tracked.drawn, tracked.token) =
                        (is_as_drawn.then_some(attempt.picture), token);
                }
            }
            Outcome::NotMade { retry_in } => tracked.lane_mut(lane).not_before = now + retry_in,
            Outcome::Troubled { trouble: Trouble::Capped, retry_in } if lane == Lane::Write => {
                tracked.held_until = now + retry_in;
            }
            Outcome::Troubled { trouble, retry_in } => {
                tracked.lane_mut(lane).not_before = now + retry_in;
                match step.request {
                    // It may have been posted, and a guest can't list messages to find out. Better to miss a
                    // ping than to send it twice.
                    Request::Post if is_guest && !matches!(tracked.subject, Subject::Game(_)) => {
                        (tracked.draft, tracked.refused) = (None, Some(Cause::Unknown));
                    }
                    Request::Edit(_) | Request::Pin(_) | Request::Unpin(_)
                        if trouble == Trouble::TimedOut =>
                    {
                        tracked.lane_mut(lane).recheck = Some(Recheck::from(now));
                    }
                    _ => {}
                }
            }
            Outcome::Refused(cause) => {
                self.refused(attempt, cause, now);
                self.put_off_retry(lane, now);
            }
        }
    }

    /// The subject's message is now `message`. One that it had before is to be deleted.
    pub(super) fn take_message(
        &mut self,
        key: Key,
        message: MessageId,
        private: bool,
        now: Millis,
    ) {
        let Some(tracked) = self.get_mut(key) else { return };
        let old = Tracked {
            pin: std::mem::take(&mut tracked.pin),
            token: tracked.token.take(),
            posted: std::mem::replace(&mut tracked.posted, now),
            private: std::mem::replace(&mut tracked.private, private),
            ..Tracked::new(Subject::OldCopy, tracked.message.replace(message))
        };
        (tracked.draft, tracked.drawn, tracked.refused) = (None, None, None);
        tracked.was_unpinned = None;
        for stuck in self.messages.iter_mut().filter(|other| other.pin == Pin::Stuck) {
            stuck.pin = Pin::Unknown;
        }
        // A private copy may be open on another of the member's devices.
        if old.message.is_some() && !old.private {
            self.add(old);
        }
    }

    fn done(&mut self, attempt: &Attempt, now: Millis) {
        let Some(tracked) = self.get_mut(attempt.key) else { return };
        match attempt.step.request {
            Request::Edit(_) if tracked.subject == attempt.subject => {
                tracked.drawn = Some(attempt.picture)
            }
            Request::Edit(_) | Request::Post => {}
            Request::Find => tracked.not_found(now),
            Request::Pin(message) => {
                (tracked.pin, tracked.was_unpinned) = (Pin::Yes, None);
                self.sweep(Subject::PinNotice(message));
            }
            Request::Unpin(_) => tracked.pin = Pin::No,
            Request::Delete(_) => tracked.lose_message(),
            Request::Retry => self.retry(attempt.lane),
            Request::Recheck => {
                let lane = tracked.lane_mut(attempt.lane);
                lane.recheck = lane.recheck.and_then(Recheck::next);
                match (attempt.lane, tracked.pin) {
                    (Lane::Write, _) => tracked.drawn = None,
                    (Lane::Tidy, Pin::No | Pin::Yes) if tracked.message.is_some() => {
                        tracked.pin = Pin::Unknown
                    }
                    (Lane::Tidy, _) => {}
                }
            }
        }
    }

    fn refused(&mut self, attempt: &Attempt, cause: Cause, now: Millis) {
        let Attempt { key, step: Step { request, via, .. }, .. } = *attempt;
        if (request, via) == (Request::Post, Via::Token) {
            let own = self.messages.iter_mut().filter_map(|tracked| tracked.token.as_mut());
            own.chain(&mut self.token).for_each(|token| token.may_post = false);
            return;
        }
        if via == Via::Channel && matches!(cause, Cause::NoAccess | Cause::ChannelGone) {
            let is_gone = cause == Cause::ChannelGone;
            self.note_no_access(is_gone, now);
            // A game may go on by its players' tokens, in a channel that Discord hides from us.
            let is_of_a_game =
                |it: &&mut Tracked| matches!(it.subject, Subject::Game(_) | Subject::Ping(..));
            if let Some(tracked) = self.get_mut(key).filter(|it| is_gone && !is_of_a_game(it)) {
                tracked.refused = Some(cause);
            }
            let is_just_answered =
                |it: &Tracked| it.token.is_some() && now < it.posted + JUST_POSTED;
            if matches!(request, Request::Pin(_)) && self.get(key).is_some_and(is_just_answered) {
                self.distrust_permissions(now);
            }
            // Whatever the other lane wants would be refused too.
            return self.expect_refusals(now);
        }
        let Some(tracked) = self.get_mut(key) else { return };
        let is_live = matches!(tracked.goal, Goal::Show { .. });
        match (request, cause) {
            (Request::Post, Cause::Answered) => {
                (tracked.draft, tracked.refused) = (None, Some(cause))
            }
            // Another route will tell whether anything is wrong with the message.
            _ if via == Via::Answer => {}
            (Request::Post | Request::Recheck | Request::Retry, _) => {
                // An earlier attempt may have landed, and must still be looked for.
                tracked.draft.take_if(|draft| draft.is_new());
                tracked.refused = Some(cause);
            }
            (Request::Find, _) => tracked.give_up_looking(),
            (_, Cause::MessageGone) => tracked.lose_message(),
            (Request::Edit(_), Cause::AutoMod | Cause::Locked) => tracked.refused = Some(cause),
            _ if via == Via::Token => tracked.token = None,
            // Discord may not let an answer be edited this way, and a new post reopens a thread.
            (Request::Edit(_), _) if is_live => drop(tracked.draft.get_or_insert_default()),
            (Request::Edit(_), _) => tracked.refused = Some(cause),
            (Request::Pin(_), _) => tracked.refuse_pin(cause, attempt.may_be_pinned),
            (Request::Delete(_), _) => {
                (tracked.subject, tracked.goal) = (Subject::Leftover, Goal::Leave)
            }
            (Request::Unpin(_), _) => {
                tracked.pin = Pin::Stuck;
                for waiting in self.messages.iter_mut().filter(|other| other.lacks_its_pin()) {
                    waiting.refuse_pin(cause, waiting.pin == Pin::Unknown);
                }
            }
        }
    }
}

impl Tracked {
    fn refuse_pin(&mut self, cause: Cause, may_be_pinned: bool) {
        let is_in_doubt = may_be_pinned && cause == Cause::Forbidden;
        self.pin = if is_in_doubt { Pin::Stuck } else { Pin::Refused(cause.into()) };
        self.was_unpinned = Some(cause.into());
    }
    fn lose_message(&mut self) {
        (self.message, self.drawn, self.pin, self.token) = (None, None, Pin::No, None);
        if self.draft.is_none() {
            (self.write.recheck, self.tidy.recheck) = (None, None);
        }
        if matches!(self.goal, Goal::Show { .. }) {
            self.draft.get_or_insert_default();
        }
    }

    fn not_found(&mut self, now: Millis) {
        let lag = match (self.subject, self.goal) {
            // A player is waiting, and a post that is later still gives itself away at a click.
            (_, Goal::Show { .. }) => return self.give_up_looking(),
            (subject, _) if subject.is_a_notice() => NOTICE_LAG,
            _ => Recheck::WAITS[0],
        };
        match &mut self.draft {
            Some(draft) if !draft.missed => {
                (draft.missed, self.write.not_before) = (true, now + lag)
            }
            _ => self.give_up_looking(),
        }
    }

    fn give_up_looking(&mut self) {
        self.draft = matches!(self.goal, Goal::Show { .. }).then(Box::default);
    }
}

impl Request {
    fn message(self) -> Option<MessageId> {
        match self {
            Self::Edit(message)
            | Self::Pin(message)
            | Self::Unpin(message)
            | Self::Delete(message) => Some(message),
            Self::Post | Self::Find | Self::Recheck | Self::Retry => None,
        }
    }
}

impl From<Cause> for Unpinned {
    fn from(cause: Cause) -> Self {
        match cause {
            Cause::Forbidden => Self::NoPermission,
            Cause::PinsFull => Self::Full,
            _ => Self::Other,
        }
    }
}
