//! Knows our messages when Discord shows them to us: in the answer to a post, or among a channel's.

use serde::Deserialize;
use serde_json::Value;

use super::planner::{Outcome, Subject, Token};
use super::{Channel, Job, Publisher};
use crate::discord::button_id::{ButtonId, Surface};
use crate::discord::message::EPHEMERAL;
use crate::discord::rest::MessageId;
use crate::session::ChannelId;

/// The type of Discord's "pinned a message".
const PIN_NOTICE: u64 = 6;
/// The type of its "started a thread".
const THREAD_NOTICE: u64 = 18;

#[derive(Deserialize)]
pub(super) struct Posted {
    id: serenity::all::MessageId,
    /// Read leniently, so that no message of somebody else's can spoil a list.
    #[serde(flatten)]
    rest: Value,
}

impl Posted {
    pub(super) fn outcome(&self, token: Option<Token>) -> Outcome {
        let private =
            self.rest["flags"].as_u64().is_some_and(|flags| flags & u64::from(EPHEMERAL) != 0);
        Outcome::Message { id: MessageId(self.id.get()), private, token }
    }

    fn button_ids(&self) -> impl Iterator<Item = ButtonId> {
        fn inside(parent: &Value) -> impl Iterator<Item = &Value> {
            parent["components"].as_array().into_iter().flatten()
        }
        inside(&self.rest)
            .flat_map(inside)
            .filter_map(|component| component["custom_id"].as_str()?.parse().ok())
    }

    /// Without the intent for message content, other bots' messages come with no text or buttons.
    fn is_about(&self, subject: Subject) -> bool {
        let content = self.rest["content"].as_str().unwrap_or_default();
        let is_a_note = self.rest["author"]["bot"] == true && self.button_ids().next().is_none();
        let refers_to = |field: &str| self.rest["message_reference"][field].as_str()?.parse().ok();
        match subject {
            _ if self.rest["type"] == PIN_NOTICE => refers_to("message_id")
                .is_some_and(|id| subject == Subject::PinNotice(MessageId(id))),
            _ if self.rest["type"] == THREAD_NOTICE => refers_to("channel_id")
                .is_some_and(|id| subject == Subject::ThreadNotice(ChannelId(id))),
            Subject::Ping(..) => is_a_note && content.starts_with("<@"),
            Subject::Signpost(thread) => is_a_note && content.contains(&format!("<#{thread}>")),
            _ => self.button_ids().any(|id| subject_of(&id) == Some(subject)),
        }
    }
}

/// What a message with this button is about, if it is one that the publisher keeps.
pub(crate) fn subject_of(id: &ButtonId) -> Option<Subject> {
    match *id {
        ButtonId::Board { game, scope, .. } if scope.surface == Surface::Board => {
            Some(Subject::Game(game))
        }
        ButtonId::Tournament(id, button) if button.is_on_the_bracket() => {
            Some(Subject::Bracket(id))
        }
        ButtonId::PlayRace(id) | ButtonId::RaceAgain(id) => Some(Subject::Race(id)),
        ButtonId::Here(id, part) => Some(Subject::RollCall(id, part)),
        ButtonId::Champion(id) => Some(Subject::Champion(id)),
        ButtonId::PlayDaily(posted_on) => posted_on.map(Subject::DailyPost),
        _ => None,
    }
}

impl Publisher {
    /// The one of `recent` that is about the job's subject and that is not tracked yet.
    pub(super) fn pick_out(&self, job: &Job, recent: &[Posted]) -> Outcome {
        let is_tracked = |posted: &Posted| {
            let subject = |channel: &Channel| channel.state.subject_of(MessageId(posted.id.get()));
            self.read(job.place, subject).flatten().is_some()
        };
        let found = recent
            .iter()
            .find(|posted| posted.is_about(job.attempt.subject) && !is_tracked(posted));
        found.map_or(Outcome::Done, |posted| posted.outcome(None))
    }
}
