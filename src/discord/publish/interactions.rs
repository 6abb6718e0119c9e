//! Lets boards travel on interactions: as their answers, and then through their tokens.

use std::sync::Arc;

use super::find::subject_of;
use super::planner::{Lane, Millis, Presence, Shown, Subject, Token, Unanswered};
use super::send::Means;
use super::{Channel, Publisher};
use crate::discord::gateway::interaction::Clicked;
use crate::discord::responder::Responder;
use crate::discord::rest::Backoff;
use crate::session::{ChannelId, MemberId, Place};
use crate::text::Language;

/// Discord's 15 minutes, less the time that a request may take.
const TOKEN_LIFE: Millis = (15 * 60 - 20) * 1000;

/// Keeps a place's writes from starting, so that a change which is about to be made can go out as
/// the answer to the interaction that made it. Take it before the change.
pub(crate) struct WriteGuard {
    publisher: Arc<Publisher>,
    place: Place,
    is_released: bool,
}

impl Drop for WriteGuard {
    fn drop(&mut self) {
        if !self.is_released {
            self.publisher.change(self.place, |channel| channel.holds -= 1);
        }
    }
}

impl WriteGuard {
    pub(crate) fn place(&self) -> Place {
        self.place
    }

    /// Answers a click with the place's game in words, which that message then follows.
    pub(crate) async fn answer_in_words(
        self,
        clicked: &Clicked,
        reader: MemberId,
        language: Language,
        responder: &Responder,
    ) {
        let (publisher, message) = (&self.publisher, clicked.id);
        let Some(latest) = publisher.latest(self.place) else { return };
        let subject = Subject::Words { message, language };
        let settings = publisher.host.settings(latest.session.location().server());
        publisher.change(self.place, |channel| {
            let (players, now) = (latest.session.players(), publisher.now());
            channel.state.adopt_as_words(subject, message, reader, &players, now);
            channel.follow(latest, settings, now);
        });
        self.answer(subject, Some(clicked), responder).await;
    }

    /// Answers with the subject's message, and returns whether the answer carried it. Two writes
    /// in flight could land in either order, so if the message is busy a click is only
    /// acknowledged. Either way its token serves the writes that follow.
    pub(crate) async fn answer(
        mut self,
        subject: Subject,
        clicked: Option<&Clicked>,
        responder: &Responder,
    ) -> bool {
        self.is_released = true;
        let (publisher, place) = (&self.publisher, self.place);
        let job = publisher.change(place, |channel| {
            let now = publisher.now();
            channel.holds -= 1;
            // A click that begins a new game is made on the board of the one before.
            if let Some(clicked) = clicked.filter(|clicked| is_about(clicked, subject)) {
                channel.state.adopt(subject, clicked.id, clicked.private, now);
            }
            let to = clicked.map_or(Unanswered::Command, |clicked| Unanswered::ClickOn(clicked.id));
            let key = channel.state.key_of(subject).filter(|_| responder.is_unanswered())?;
            let step = channel.state.next_as_answer(key, to, now)?;
            publisher.begin(place, channel, key, Lane::Write, step)
        });
        let carried = match job {
            Some(job) => {
                publisher.carry_out(job, Means::Answer(responder), &mut Backoff::default()).await
            }
            None => false,
        };
        if let Some(clicked) = clicked
            && (carried || responder.acknowledge().await)
            && responder.edits_the_clicked_message()
        {
            publisher.change(place, |channel| {
                channel.state.set_token(clicked.id, publisher.token_of(responder))
            });
        }
        carried
    }
}

fn is_about(clicked: &Clicked, subject: Subject) -> bool {
    clicked.button_ids.first().and_then(|id| subject_of(&id.parse().ok()?)) == Some(subject)
}

impl Publisher {
    pub(crate) fn hold(self: &Arc<Self>, place: Place) -> WriteGuard {
        self.channels.lock().entry(place).or_default().holds += 1;
        WriteGuard { publisher: Arc::clone(self), place, is_released: false }
    }

    /// Takes in what an interaction says of the bot's standing in its channel.
    pub(crate) fn note_presence(self: &Arc<Self>, place: Place, presence: Presence) {
        let is_news = |channel: &Channel| channel.state.could_learn_from(presence);
        if self.read(place, is_news) == Some(true) {
            self.change(place, |channel| channel.state.note_presence(presence, self.now()));
        }
    }

    /// The bot has Manage Messages here.
    pub(crate) fn note_may_delete_notices(&self, channel: ChannelId) {
        self.keeps_notices.lock().remove(&channel);
    }

    /// Where the bot is a guest, it can post only with the token of an answered interaction.
    pub(crate) fn set_posting_token(self: &Arc<Self>, place: Place, responder: &Responder) {
        if self.read(place, |channel| channel.state.is_guest()) == Some(true)
            && !responder.is_unanswered()
        {
            self.change(place, |channel| {
                channel.state.set_posting_token(self.token_of(responder), self.now())
            });
        }
    }

    /// Whether only one member can see the subject's message.
    pub(crate) fn is_private(&self, place: Place, subject: Subject) -> bool {
        self.read(place, |channel| channel.state.is_private(subject)) == Some(true)
    }

    /// Redraws a clicked board if it does not show the truth, if need be with the click's own answer.
    pub(crate) async fn redraw_if_stale(
        self: &Arc<Self>,
        place: Place,
        subject: Subject,
        presence: Presence,
        clicked: &Clicked,
        responder: &Responder,
    ) {
        let known = self.read(place, |channel| channel.state.subject_of(clicked.id)).flatten();
        let subject = known.unwrap_or(subject);
        let redraw_pending = known.is_some_and(|other| {
            other == Subject::OldCopy || self.shown(place, other) == Shown::Pending
        });
        if redraw_pending {
            return;
        }
        let announced = |channel: &Channel| channel.source(subject);
        let source = match self.read(place, announced).flatten() {
            Some(source) => Some(source),
            None if let Ok(recalled) = self.recall(place, subject).await => recalled,
            None => return,
        };
        if self
            .draw_subject(subject, source.as_ref(), None)
            .looks_like(&clicked.content, &clicked.button_ids)
        {
            return;
        }
        let hold = self.hold(place);
        self.change(place, |channel| {
            if matches!(place, Place::Channel(_)) {
                channel.state.note_presence(presence, self.now());
            }
            channel.state.adopt(subject, clicked.id, clicked.private, self.now());
            channel.state.mark_stale(subject);
            if let Some(recalled) = source.filter(|_| announced(channel).is_none()) {
                channel.draw_from(subject, recalled);
            }
        });
        if self.shown(place, subject) != Shown::Pending {
            hold.answer(subject, Some(clicked), responder).await;
        }
    }

    pub(super) fn token_of(&self, responder: &Responder) -> Token {
        let (token, expires) = (responder.token().clone().into(), self.now() + TOKEN_LIFE);
        Token { token, expires, is_original: true, may_post: true }
    }
}
