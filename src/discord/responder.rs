//! Gives an interaction its one first answer in time, and whatever follows it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, timeout_at};

use crate::discord::message::{EPHEMERAL, Message};
use crate::discord::rest::{Body, Cause, Failure, InteractionToken, Priority, Rest, Route};
use crate::text::{Language, text};

/// Discord waits three seconds for a first answer.
const DEADLINE: Duration = Duration::from_secs(3);
/// Work that takes longer than this gets an acknowledgement first.
const DEFER_AFTER: Duration = Duration::from_millis(2000);

/// Discord's numbers for the kinds of first answer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Message = 4,
    Thinking = 5,
    Acknowledge = 6,
    Update = 7,
    Choices = 8,
    Modal = 9,
}

#[derive(Serialize)]
struct Callback<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

pub(crate) struct Responder {
    rest: Arc<Rest>,
    token: InteractionToken,
    arrived: Instant,
    is_click: bool,
    /// The first answer, once Discord has it or can take none. Locked while one is on its way.
    answer: Mutex<Option<Kind>>,
    /// Whether an earlier attempt of ours, or of the process before, may have answered it.
    may_be_answered: AtomicBool,
}

impl Responder {
    pub(crate) fn new(
        rest: Arc<Rest>,
        token: InteractionToken,
        arrived: Instant,
        is_click: bool,
    ) -> Self {
        Self {
            rest,
            token,
            arrived,
            is_click,
            answer: Mutex::default(),
            may_be_answered: false.into(),
        }
    }

    /// [`acknowledge`](Self::acknowledge) for an interaction that we may have answered before.
    pub(crate) async fn acknowledge_if_new(&self) -> bool {
        self.may_be_answered.store(true, Ordering::Relaxed);
        self.acknowledge().await
    }

    pub(crate) fn token(&self) -> &InteractionToken {
        &self.token
    }

    pub(crate) fn is_unanswered(&self) -> bool {
        self.answer.try_lock().is_ok_and(|answer| answer.is_none())
    }

    /// Whether the token's `@original` is the message that was clicked.
    pub(crate) fn edits_the_clicked_message(&self) -> bool {
        self.answer
            .try_lock()
            .is_ok_and(|answer| matches!(*answer, Some(Kind::Acknowledge | Kind::Update)))
    }

    /// Waits for `work`, acknowledging the interaction if that takes too long.
    pub(crate) async fn in_time<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = std::pin::pin!(work);
        match timeout_at(self.arrived + DEFER_AFTER, &mut work).await {
            Ok(result) => result,
            Err(_) => tokio::join!(work, Box::pin(self.acknowledge())).0,
        }
    }

    /// Returns whether the interaction has its first answer from us, so that its token works.
    pub(crate) async fn acknowledge(&self) -> bool {
        let sent = match self.is_click {
            true => self.respond_with_retry(Kind::Acknowledge, None::<()>).await,
            false => {
                self.respond_with_retry(Kind::Thinking, Some(json!({ "flags": EPHEMERAL }))).await
            }
        };
        matches!(sent, Ok(_) | Err(Failure::Unsent))
    }

    /// Says the first message as the answer and the rest after it, to the caller alone.
    pub(crate) async fn privately(&self, messages: impl IntoIterator<Item = Message>) {
        for message in messages {
            let was_thinking = {
                let mut answer = self.answer.lock().await;
                answer
                    .take_if(|kind| *kind == Kind::Thinking)
                    .map(|_| answer.replace(Kind::Message))
                    .is_some()
            };
            let said = if was_thinking {
                self.amend(message).await
            } else {
                self.say(message.private()).await
            };
            if said.is_err() {
                return;
            }
        }
    }

    /// A new message, which everybody sees unless it is marked private.
    pub(crate) async fn say(&self, message: Message) -> Result<(), Failure> {
        let language = message.language();
        let message = message.with_mentions(&self.rest);
        match self.respond_with_retry(Kind::Message, Some(&message)).await {
            Err(Failure::Unsent) => self
                .rest
                .call(&Route::follow_up(&self.token), Some(Body::of(&message)))
                .await
                .map(drop),
            Err(refusal) if leaves_open(&refusal) => {
                self.excuse(language, &refusal).await;
                Err(refusal)
            }
            said => said.map(drop),
        }
    }

    async fn excuse(&self, language: Language, refusal: &Failure) {
        let excuse = Message::plain(language, &text!("answer-refused", why = refusal.to_string()));
        let _ = self.respond_with_retry(Kind::Message, Some(excuse.private())).await;
    }

    /// Replaces the private message whose button was pressed, or if that is gone sends another.
    pub(crate) async fn replace(&self, message: Message) {
        let message = message.with_mentions(&self.rest);
        let replaced = match self.respond_with_retry(Kind::Update, Some(&message)).await {
            Err(Failure::Unsent) => self.amend(message.clone()).await,
            sent => sent.map(drop),
        };
        if replaced.is_err_and(|failure| leaves_open(&failure)) {
            self.privately([message]).await;
        }
    }

    /// Puts `board` in place of the clicked message as the first answer. Tried once: a board's next
    /// write must be of its newest state.
    pub(crate) async fn update(&self, board: Message) -> Result<(), Failure> {
        let mut answer = self.answer.lock().await;
        if answer.is_some() {
            return Err(Failure::Unsent);
        }
        let body = body(Kind::Update, Some(board.with_mentions(&self.rest)));
        let sent = self.send(&Route::callback(&self.token), body).await;
        *answer = (!sent.as_ref().is_err_and(|failure| failure.may_pass() || leaves_open(failure)))
            .then_some(Kind::Update);
        sent.map(drop)
    }

    /// Makes `board` the first answer, and returns the message that it became.
    pub(crate) async fn post(&self, board: Message) -> Result<Body, Failure> {
        let board = board.with_mentions(&self.rest);
        let route = Route::callback(&self.token).with_response();
        let sent = self.respond_by(&route, Kind::Message, Some(board)).await;
        let response =
            sent.as_ref().ok().and_then(|body| body.json::<Value>().ok()).unwrap_or_default();
        match (sent, &response["resource"]["message"]) {
            (_, Value::Object(message)) => {
                let mut message = message.clone();
                if response["interaction"]["response_message_ephemeral"] == true {
                    message.insert("flags".to_owned(), EPHEMERAL.into());
                }
                Ok(Body::of(&message))
            }
            // It may have got through, and only the token can tell.
            (Ok(_) | Err(Failure::TimedOut | Failure::Unknown(_)), _) => {
                self.rest.call(&Route::read_answer(&self.token), None).await
            }
            (Err(failure), _) => Err(failure),
        }
    }

    pub(crate) async fn choices(&self, choices: &[(String, String)]) {
        let choice = |(name, value): &(_, _)| json!({ "name": name, "value": value });
        let data = json!({ "choices": choices.iter().map(choice).collect::<Vec<_>>() });
        let _ = self.respond_with_retry(Kind::Choices, Some(data)).await;
    }

    /// Only a first answer can open one.
    pub(crate) async fn modal(&self, modal: Value) -> Result<(), Failure> {
        self.respond_with_retry(Kind::Modal, Some(modal)).await.map(drop)
    }

    /// Edits the answer to a command, or the message that was clicked.
    pub(crate) async fn amend(&self, message: Message) -> Result<(), Failure> {
        let route = Route::edit_answer(&self.token, None);
        self.rest.call(&route, Some(message.body(&self.rest))).await.map(drop)
    }

    pub(crate) async fn clear(&self) {
        let _ = self.rest.call(&Route::delete_answer(&self.token, None), None).await;
    }

    async fn respond_with_retry(
        &self,
        kind: Kind,
        data: Option<impl Serialize>,
    ) -> Result<Body, Failure> {
        self.respond_by(&Route::callback(&self.token), kind, data).await
    }

    /// Sends a first answer until Discord has it. A repeat is harmless, since Discord takes only
    /// the first that reaches it. [`Failure::Unsent`] says that there has been one already.
    async fn respond_by(
        &self,
        route: &Route,
        kind: Kind,
        data: Option<impl Serialize>,
    ) -> Result<Body, Failure> {
        let mut answer = self.answer.lock().await;
        if answer.is_some() {
            return Err(Failure::Unsent);
        }
        let body = body(kind, data);
        let mut pause = Duration::from_millis(100);
        let mut may_have_landed = false;
        let sent = loop {
            let failure = match self.send(route, body.clone()).await {
                Err(failure) if failure.may_pass() => failure,
                Err(failure) if failure.cause() == Cause::Answered && may_have_landed => {
                    break Ok(Body::default());
                }
                result => break result,
            };
            may_have_landed |= failure.cause() == Cause::Unknown;
            let wait = if let Failure::Limited { wait, .. } = failure { wait } else { pause };
            if Instant::now() + wait > self.arrived + DEADLINE {
                break Err(failure);
            }
            sleep(wait).await;
            pause *= 2;
        };
        let is_still_open = |failure: &Failure| {
            leaves_open(failure) || matches!(failure, Failure::Limited { cap: true, .. })
        };
        *answer = (!sent.as_ref().is_err_and(is_still_open)).then_some(kind);
        sent
    }

    async fn send(&self, route: &Route, body: Body) -> Result<Body, Failure> {
        let pass =
            timeout_at(self.arrived + DEADLINE, self.rest.ready(route, Priority::Player)).await;
        let too_late = |_| Failure::Limited { wait: DEADLINE, global: false, cap: false };
        let sent = self.rest.send(pass.map_err(too_late)?, route, Some(body)).await;
        let was_expected = self.may_be_answered.swap(true, Ordering::Relaxed);
        if !was_expected && sent.as_ref().is_err_and(|failure| failure.cause() == Cause::Answered) {
            tracing::error!(
                "Another process is answering this bot's interactions. Stop every other copy \
                 that has this DISCORD_TOKEN, or reset the token to shut them out"
            );
        }
        sent
    }
}

fn body(kind: Kind, data: Option<impl Serialize>) -> Body {
    Body::of(&Callback { r#type: kind as u8, data })
}

/// Whether Discord refused what an answer said, so that the interaction still waits for one.
fn leaves_open(failure: &Failure) -> bool {
    !failure.may_pass() && !matches!(failure.cause(), Cause::Answered | Cause::Expired)
}
