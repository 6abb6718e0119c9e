//! Posts a message exactly once, across timeouts and restarts.

use std::sync::Arc;

use serde::Deserialize;

use super::Publisher;
use super::chores::ping_text;
use super::record::{Draft, Mark};
use crate::discord::button_id::ButtonId;
use crate::discord::message::Message;
use crate::discord::rest::{Body, Failure, MessageId, Pass, Priority, Route};
use crate::session::ChannelId;

/// Discord remembers a nonce for "a few minutes". After this many seconds we do not count on it.
const NONCE_TRUSTED: u64 = 60;

#[derive(Deserialize)]
struct Posted {
    id: serenity::all::MessageId,
    #[serde(default)]
    content: String,
    #[serde(default)]
    components: Vec<Component>,
}

#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    #[serde(default)]
    components: Vec<Component>,
}

impl Posted {
    fn id(&self) -> MessageId {
        MessageId(self.id.get())
    }

    /// Without the intent for message content, only our own messages come with text and buttons.
    fn bears(&self, mark: Mark) -> bool {
        match mark {
            Mark::Ping(member) => self.content.starts_with(&ping_text(member)),
            Mark::Board(wanted) => {
                let buttons = self.components.iter().flat_map(|row| &row.components);
                let mut ids = buttons.filter_map(|button| button.custom_id.as_ref()?.parse().ok());
                ids.any(|id| matches!(id, ButtonId::Board { game, .. } if game == wanted))
            }
        }
    }
}

impl Publisher {
    /// One attempt. A repeat returns the message of an earlier attempt, if that one got through.
    pub(super) async fn post(
        self: &Arc<Self>,
        channel: ChannelId,
        mut pass: Pass,
        draft: Draft,
        mark: Mark,
        message: Message,
    ) -> Result<MessageId, Failure> {
        let (route, now) = (Route::post(channel), self.host.clock().wall());
        self.with(channel, |screen| screen.record.trying(draft.nonce, now));
        self.save_now(channel).await?;
        if draft.tried.is_some_and(|tried| now.as_secs().saturating_sub(tried) > NONCE_TRUSTED) {
            match self.find(channel, mark, Priority::Player).await {
                Ok(Some(message)) => return Ok(message),
                Err(failure) if failure.may_pass() => return Err(failure),
                _ => pass = self.rest.ready(&route, Priority::Player).await,
            }
        }
        let body = Body::of(&message.once(draft.nonce));
        Ok(self.rest.send(pass, &route, Some(body)).await?.json::<Posted>()?.id())
    }

    /// Looks through the channel's latest messages for one of ours that the record does not have.
    pub(super) async fn find(
        &self,
        channel: ChannelId,
        mark: Mark,
        priority: Priority,
    ) -> Result<Option<MessageId>, Failure> {
        let route = Route::recent(channel);
        let pass = self.rest.ready(&route, priority).await;
        let recent: Vec<Posted> = self.rest.send(pass, &route, None).await?.json()?;
        let mut ours = recent.iter().filter(|message| message.bears(mark)).map(Posted::id);
        Ok(self.with(channel, |screen| ours.find(|message| !screen.record.knows(*message))))
    }
}
