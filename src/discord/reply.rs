//! Gives an interaction its one answer in time, by whichever route is still open.

use std::time::Duration;

use serde::Serialize;
use tokio::time::{Instant, sleep, timeout_at};

use super::message::Message;
use super::rest::{Body, Cause, Failure, Hook, Priority, Rest, Route};

/// Discord waits three seconds for a first answer.
const DEADLINE: Duration = Duration::from_secs(3);
/// Work that takes longer than this gets an acknowledgement first.
const DEFER_AFTER: Duration = Duration::from_millis(2000);

/// Discord's numbers for the kinds of first answer.
#[derive(Clone, Copy)]
enum Kind {
    Message = 4,
    Thinking = 5,
    Acknowledge = 6,
    Update = 7,
    Choices = 8,
}

#[derive(Serialize)]
struct Callback<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

pub(super) struct Responder {
    rest: std::sync::Arc<Rest>,
    hook: Hook,
    arrived: Instant,
    is_click: bool,
    answered: bool,
}

impl Responder {
    pub(super) fn new(
        rest: std::sync::Arc<Rest>,
        hook: Hook,
        arrived: Instant,
        is_click: bool,
    ) -> Self {
        Self { rest, hook, arrived, is_click, answered: false }
    }

    pub(super) fn hook(&self) -> &Hook {
        &self.hook
    }

    pub(super) fn has_answered(&self) -> bool {
        self.answered
    }

    /// Waits for `work`, acknowledging the interaction if that takes too long.
    pub(super) async fn in_time<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = std::pin::pin!(work);
        match timeout_at(self.arrived + DEFER_AFTER, &mut work).await {
            Ok(result) => result,
            Err(_) => tokio::join!(work, Box::pin(self.acknowledge())).0,
        }
    }

    /// Returns whether the token can now be used.
    pub(super) async fn acknowledge(&mut self) -> bool {
        let private = serde_json::json!({ "flags": 64 });
        match (self.answered, self.is_click) {
            (true, _) => true,
            (false, true) => self.insist(Kind::Acknowledge, None::<()>).await.is_ok(),
            (false, false) => self.insist(Kind::Thinking, Some(private)).await.is_ok(),
        }
    }

    /// Says the first message as the answer and the rest after it, to the caller alone.
    pub(super) async fn privately(&mut self, messages: impl IntoIterator<Item = Message>) {
        for (index, message) in messages.into_iter().enumerate() {
            let said = if index == 0 && self.answered && !self.is_click {
                self.amend(&message).await
            } else {
                self.say(&message.private()).await
            };
            if said.is_err() {
                return;
            }
        }
    }

    /// A new message, which everybody sees unless it is marked private.
    pub(super) async fn say(&mut self, message: &Message) -> Result<(), Failure> {
        if self.answered {
            let route = Route::follow_up(&self.hook);
            return self.rest.call(&route, Some(Body::of(message))).await.map(drop);
        }
        let said = self.insist(Kind::Message, Some(message)).await;
        if let Some(refusal) = said.as_ref().err().filter(|failure| leaves_open(failure)) {
            let excuse = Message::plain(&format!("Discord refused my answer ({refusal})."));
            let _ = self.insist(Kind::Message, Some(excuse.private())).await;
        }
        said
    }

    /// Replaces the private message whose button was pressed, or if that is gone sends another.
    pub(super) async fn replace(&mut self, message: Message) {
        let replaced = match self.answered {
            true => self.amend(&message).await,
            false => self.insist(Kind::Update, Some(&message)).await,
        };
        if replaced.is_err_and(|failure| leaves_open(&failure)) {
            self.privately([message]).await;
        }
    }

    /// Puts `board` in place of the clicked message as the first answer. Tried once: a board's next
    /// write must be of its newest state.
    pub(super) async fn carry(&mut self, board: &Message) -> Result<(), Failure> {
        let body = Body::of(&Callback { r#type: Kind::Update as u8, data: Some(board) });
        let result = self.callback(body).await;
        self.answered = !result.as_ref().is_err_and(|it| it.may_pass() || leaves_open(it));
        result
    }

    pub(super) async fn choices(&mut self, choices: &[(String, String)]) {
        let choice = |(name, value): &(_, _)| serde_json::json!({ "name": name, "value": value });
        let data = serde_json::json!({ "choices": choices.iter().map(choice).collect::<Vec<_>>() });
        let _ = self.insist(Kind::Choices, Some(data)).await;
    }

    pub(super) async fn amend(&self, message: &Message) -> Result<(), Failure> {
        self.rest.call(&Route::edit_original(&self.hook), Some(Body::of(message))).await.map(drop)
    }

    pub(super) async fn clear(&self) {
        let _ = self.rest.call(&Route::delete_original(&self.hook), None).await;
    }

    /// A repeat is harmless: Discord takes only the first answer that reaches it.
    async fn insist(&mut self, kind: Kind, data: Option<impl Serialize>) -> Result<(), Failure> {
        self.answered = true;
        let body = Body::of(&Callback { r#type: kind as u8, data });
        let mut pause = Duration::from_millis(100);
        loop {
            let failure = match self.callback(body.clone()).await {
                Err(failure) if failure.may_pass() => failure,
                result => {
                    self.answered = !result.as_ref().is_err_and(leaves_open);
                    return result;
                }
            };
            let wait = if let Failure::Limited { wait, .. } = failure { wait } else { pause };
            if Instant::now() + wait > self.arrived + DEADLINE {
                return Err(failure);
            }
            sleep(wait).await;
            pause *= 2;
        }
    }

    async fn callback(&self, body: Body) -> Result<(), Failure> {
        let route = Route::callback(&self.hook);
        let pass = self.rest.ready(&route, Priority::Player).await;
        self.rest.send(pass, &route, Some(body)).await.map(drop)
    }
}

/// Whether Discord refused what an answer said, so that the interaction still waits for one.
fn leaves_open(failure: &Failure) -> bool {
    !failure.may_pass() && failure.cause() != Cause::Spent
}
