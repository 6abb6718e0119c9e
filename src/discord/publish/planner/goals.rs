//! Takes in what should be shown, and what interactions tell of a channel and its messages.

use super::Shown;
use super::state::{
    Access, ChannelState, Draft, Goal, Lane, Millis, Pin, Pinning, Recheck, Subject, Token, Tracked,
};
use crate::discord::rest::MessageId;
use crate::session::{GameId, MemberId};

/// Discord caps edits to a message over an hour old, so a rematch reuses only a younger one.
const REUSED_UNDER: Millis = 45 * 60 * 1000;
/// A pin that cannot be taken off is remembered for this long, in case the bot is let back in.
const PIN_REMEMBERED: Millis = 30 * 24 * 60 * 60 * 1000;
/// Each move is written to every copy in words, so a place keeps up only each member's latest few, and
/// only so many of those who watch.
const COPIES_BY_MEMBER: usize = 2;
const COPIES_OF_ONLOOKERS: usize = 24;

impl ChannelState {
    pub(crate) fn want(&mut self, subject: Subject, revision: u32, pinning: Pinning) {
        let index = self.messages.iter().position(|tracked| tracked.subject == subject);
        let tracked = match index {
            Some(index) => &mut self.messages[index],
            None => self.add(Tracked::new(subject, None)),
        };
        let goal = Goal::Show { revision, pinning };
        if std::mem::replace(&mut tracked.goal, goal) != goal {
            tracked.refused = None;
        }
        if tracked.message.is_none() && tracked.refused.is_none() {
            tracked.draft.get_or_insert_default();
        }
    }

    pub(crate) fn retire(&mut self, is_over: impl Fn(Subject) -> bool) {
        let shown =
            self.messages.iter_mut().filter(|tracked| matches!(tracked.goal, Goal::Show { .. }));
        for tracked in shown.filter(|tracked| is_over(tracked.subject)) {
            // A post has been given its last revision by now, and a board has not.
            let is_a_post = !matches!(tracked.subject, Subject::Game(_) | Subject::Words { .. });
            tracked.goal = match tracked.subject.farewell() {
                Goal::Final if is_a_post && tracked.is_true() => Goal::Leave,
                farewell => farewell,
            };
            tracked.refused = None;
        }
    }

    /// Has each ping that is wanted stay as it is, once it has been posted or can't be.
    pub(crate) fn leave_pings(&mut self, now: Millis) {
        for index in 0..self.messages.len() {
            let Tracked { subject, goal, .. } = self.messages[index];
            if matches!((subject, goal), (Subject::Ping(..), Goal::Show { .. }))
                && matches!(self.shown(subject, now), Shown::Yes | Shown::Failed(_))
            {
                self.messages[index].goal = Goal::Leave;
            }
        }
    }

    /// For a message that a crowd changes: the least time between two edits.
    pub(crate) fn rest_between_edits(&mut self, subject: Subject, rest: Millis) {
        self.find_mut(subject).into_iter().for_each(|tracked| tracked.rest = rest);
    }

    /// Hands the message of an earlier game of the same series on to `game`, if it is fit for that.
    pub(crate) fn reuse(&mut self, series: GameId, game: GameId, now: Millis) {
        if self.find(Subject::Game(game)).is_none()
            && let Some(index) = self.reusable(series, now)
        {
            let tracked = &mut self.messages[index];
            (tracked.subject, tracked.is_stale) = (Subject::Game(game), true);
            (tracked.drawn, tracked.refused) = (None, None);
            // A new game always tries for its pin.
            tracked.forget_pin_refusal();
        }
    }

    pub(crate) fn reusable(&self, series: GameId, now: Millis) -> Option<usize> {
        let latest = self
            .messages
            .iter()
            .rposition(|tracked| matches!(tracked.subject, Subject::Game(_)))?;
        let tracked = &self.messages[latest];
        let is_young = now.saturating_sub(tracked.posted) < REUSED_UNDER;
        let is_earlier = matches!(tracked.subject, Subject::Game(game) if game >= series);
        // A private board can be tapped before we have read the answer to its post.
        let is_settled = tracked.private || tracked.draft.is_none();
        (is_earlier && is_young && is_settled && tracked.message.is_some()).then_some(latest)
    }

    /// Has the message written once more. That is also how a deletion comes to light.
    pub(crate) fn mark_stale(&mut self, subject: Subject) {
        self.mark_each_stale(|other| other == subject);
    }

    pub(crate) fn mark_each_stale(&mut self, is_stale: impl Fn(Subject) -> bool) {
        for tracked in self.messages.iter_mut().filter(|tracked| is_stale(tracked.subject)) {
            tracked.is_stale = true;
            tracked.forget_refusal();
        }
    }

    /// Has the message posted anew, and its old copy deleted. Refuses while the last such move is
    /// unfinished, so that copies cannot pile up.
    pub(crate) fn post_again(&mut self, subject: Subject) -> bool {
        let is_moving = self.messages.iter().any(|tracked| tracked.subject == Subject::OldCopy);
        let tracked = self
            .find_mut(subject)
            .filter(|tracked| tracked.private || !is_moving && tracked.draft.is_none());
        let Some(tracked) = tracked else { return false };
        tracked.draft = Some(Box::default());
        tracked.refused = None;
        true
    }

    /// A click shows that `message` is there and is about `subject`. If that is news, as after a
    /// restored backup or a lost answer, it becomes the subject's message.
    pub(crate) fn adopt(
        &mut self,
        subject: Subject,
        message: MessageId,
        private: bool,
        now: Millis,
    ) {
        if self.subject_of(message).is_some() {
            return;
        }
        match self.find(subject).map(|tracked| (tracked.key, tracked.write.busy)) {
            // A post that is still to be answered may be this very message.
            Some((_, true)) => {}
            Some((key, false)) => self.take_message(key, message, private, now),
            None => {
                let pin = if private || self.is_guest() { Pin::No } else { Pin::Unknown };
                self.add(Tracked { pin, private, ..Tracked::new(subject, Some(message)) });
            }
        }
    }

    /// Makes a private message that `reader` has clicked a copy in words, or has it written afresh.
    pub(crate) fn adopt_as_words(
        &mut self,
        subject: Subject,
        message: MessageId,
        reader: MemberId,
        players: &[MemberId],
        now: Millis,
    ) {
        self.adopt(subject, message, true, now);
        let (mut own, mut onlookers) = (1, 0);
        let copies = self
            .messages
            .iter_mut()
            .rev()
            .filter(|copy| matches!(copy.subject, Subject::Words { .. }));
        for copy in copies {
            if copy.message == Some(message) {
                (copy.subject, copy.goal, copy.is_stale) = (subject, Goal::Final, true);
                copy.reader = Some(reader);
                continue;
            }
            let Some(its_reader) = copy.reader.filter(|_| copy.goal != Goal::Leave) else {
                continue;
            };
            let (is_own, watches) = (its_reader == reader, !players.contains(&its_reader));
            own += usize::from(is_own);
            onlookers += usize::from(watches);
            if is_own && own > COPIES_BY_MEMBER || watches && onlookers > COPIES_OF_ONLOOKERS {
                copy.goal = Goal::Leave;
            }
        }
    }

    /// Has the copies in words show `revision`.
    pub(crate) fn want_words(&mut self, revision: u32) {
        for tracked in self.messages.iter_mut().filter(|tracked| tracked.goal != Goal::Leave) {
            if matches!(tracked.subject, Subject::Words { .. }) {
                tracked.goal = Goal::Show { revision, pinning: Pinning::No };
            }
        }
    }

    /// The token of a click on `message`, which edits that message.
    pub(crate) fn set_token(&mut self, message: MessageId, token: Token) {
        if let Some(tracked) =
            self.messages.iter_mut().find(|tracked| tracked.message == Some(message))
        {
            // An interaction that has been answered shows that Discord is back.
            (tracked.token, tracked.write.not_before, tracked.refused) = (Some(token), 0, None);
        }
    }

    /// The token of any interaction, with which a guest can post.
    /// A board that is behind and has no token left is then posted anew.
    pub(crate) fn set_posting_token(&mut self, token: Token, now: Millis) {
        self.token = Some(token);
        let is_stranded = |tracked: &Tracked| {
            matches!(tracked.goal, Goal::Show { .. })
                && !tracked.write.busy
                && tracked.drawn != Some(tracked.picture())
                && !tracked.private
                && self.way_to(tracked, now).is_none()
        };
        if let Some(index) = self.messages.iter().position(is_stranded) {
            self.messages[index].draft.get_or_insert_default();
        }
    }

    /// Has a line that Discord adds by itself looked for, and deleted.
    pub(crate) fn sweep(&mut self, notice: Subject) {
        let draft = Some(Draft { repeat_until: Some(0), ..Draft::default() }.into());
        self.add(Tracked { draft, ..Tracked::new(notice, None) });
    }

    pub(crate) fn keep_private(&mut self, subject: Subject) {
        self.find_mut(subject).into_iter().for_each(|tracked| tracked.private = true);
    }

    /// The bot has been removed, or the channel `is_gone`.
    pub(crate) fn lose_access(&mut self, is_gone: bool) {
        self.access = Access::Removed;
        for tracked in &mut self.messages {
            tracked.token = None;
            if is_gone {
                (tracked.goal, tracked.pin, tracked.draft) = (Goal::Leave, Pin::No, None);
            }
        }
    }

    /// After a restart, once the goals are known: whatever was behind may have had a request in
    /// flight, which can still land.
    pub(crate) fn resume(&mut self, now: Millis) {
        self.expect_refusals(now);
        let mut notices = Vec::new();
        for tracked in &mut self.messages {
            let is_drawn = matches!(tracked.goal, Goal::Show { .. } | Goal::Final);
            let was_posted =
                tracked.message.is_some() || tracked.draft.iter().any(|draft| !draft.is_new());
            if is_drawn && was_posted && !tracked.is_true() {
                tracked.write.recheck = Some(Recheck::from(now));
            }
            if tracked.pin == Pin::Unknown {
                tracked.tidy.recheck = Some(Recheck::from(now));
                notices.extend(tracked.message.map(Subject::PinNotice));
            }
        }
        notices.retain(|notice| self.find(*notice).is_none());
        notices.into_iter().for_each(|notice| self.sweep(notice));
    }

    /// Forgets each message that needs nothing more, or for which nothing more can be done.
    pub(crate) fn forget_finished(&mut self, now: Millis) {
        for tracked in &mut self.messages {
            if !matches!(tracked.goal, Goal::Show { .. }) && !tracked.write.busy {
                tracked.draft.take_if(|draft| draft.is_new());
            }
        }
        while let Some(index) =
            self.messages.iter().position(|tracked| self.is_finished(tracked, now))
        {
            self.messages.remove(index);
            self.messages.shrink_to_fit();
        }
    }

    fn is_finished(&self, tracked: &Tracked, now: Millis) -> bool {
        let is_idle =
            |lane| !tracked.lane(lane).busy && self.next(tracked.key, lane, now).is_none();
        let is_remembered = tracked.holds_an_old_pin() && now < tracked.posted + PIN_REMEMBERED;
        !matches!(tracked.goal, Goal::Show { .. })
            && [Lane::Write, Lane::Tidy].into_iter().all(is_idle)
            && !is_remembered
    }
}
