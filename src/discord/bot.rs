//! Takes each event from the gateway to its handler, and the handler's reply back to Discord.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::daily_board::{self, DailyBoards};
use super::doorman::Doorman;
use super::gateway::{Incoming, Shards};
use super::handlers::{self, Reply};
use super::interaction::{Input, Interaction};
use super::message::Message;
use super::publisher::Publisher;
use super::reply::Responder;
use super::rest::Rest;
use super::{commands, registration};
use crate::host::{self, Host};
use crate::session::{ChannelId, Event, Place, ServerId, Void};
use crate::store::Fault;

/// How long an answer that clears itself is left to be read.
const FLEETING: Duration = Duration::from_secs(2);

const APOLOGY: &str = "Sorry, something went wrong on my side. Please try again.";

pub(super) struct Bot {
    pub(super) host: Arc<Host>,
    pub(super) rest: Arc<Rest>,
    pub(super) shards: Shards,
    pub(super) publisher: Arc<Publisher>,
    pub(super) doorman: Mutex<Doorman>,
    daily_boards: DailyBoards,
    /// Everything that a shutdown should wait for.
    tasks: TaskTracker,
    stopping: CancellationToken,
    registered: AtomicBool,
}

impl Bot {
    pub(super) async fn restore(
        host: Arc<Host>,
        rest: Arc<Rest>,
        shards: Shards,
    ) -> Result<Arc<Self>, Fault> {
        let tasks = TaskTracker::new();
        let publisher =
            Publisher::restore(Arc::clone(&host), Arc::clone(&rest), tasks.clone()).await?;
        let (doorman, daily_boards, stopping, registered) = Default::default();
        Ok(Arc::new(Self {
            host,
            rest,
            shards,
            publisher,
            doorman,
            daily_boards,
            tasks,
            stopping,
            registered,
        }))
    }

    /// Never waits, so that events reach their channel's line in the order they came.
    pub(super) fn receive(self: &Arc<Self>, event: Incoming) {
        let bot = Arc::clone(self);
        match event {
            Incoming::Ready { application } => {
                if !self.registered.swap(true, Ordering::Relaxed) {
                    tokio::spawn(bot.register(application));
                }
            }
            Incoming::Interaction(interaction) => {
                if self.doorman.lock().is_new(interaction.hook.interaction) {
                    self.tasks.spawn(bot.answer((*interaction).into()));
                }
            }
            Incoming::Garbled(hook) => {
                let mut responder =
                    Responder::new(Arc::clone(&bot.rest), hook, Instant::now(), false);
                self.tasks
                    .spawn(async move { responder.privately([Message::plain(APOLOGY)]).await });
            }
            Incoming::ChannelDeleted(server, channel) => self.close_channels(server, Some(channel)),
            Incoming::ThreadLocked(thread) => drop(self.tasks.spawn(async move {
                let mut turn = bot.host.enter(Place::Channel(thread)).await;
                let _ = turn.apply(Event::End(Void::Unreachable)).await;
            })),
            Incoming::AddedTo(_) => {}
            Incoming::RemovedFrom(server) => self.close_channels(server, None),
        }
    }

    /// Waits for every answer and edit that is under way.
    pub(super) async fn wind_down(&self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    async fn register(self: Arc<Self>, application: u64) {
        registration::register(&self.rest, application, commands::definitions()).await;
    }

    /// Ends the games of one channel and its threads, or of the whole server.
    fn close_channels(&self, server: ServerId, only: Option<ChannelId>) {
        for channel in self.host.channels_of(server) {
            let publisher = Arc::clone(&self.publisher);
            self.tasks.spawn(async move { publisher.close(channel, only).await });
        }
    }

    async fn answer(self: Arc<Self>, interaction: Interaction) {
        let Interaction { hook, arrived, from, input } = interaction;
        let clicked = if let Input::Click(clicked, _) = input { Some(clicked) } else { None };
        let (is_command, is_typing) =
            (matches!(input, Input::Command(_)), matches!(input, Input::Typing(_)));
        let mut responder =
            Responder::new(Arc::clone(&self.rest), hook, arrived, clicked.is_some());

        let admitted = self.doorman.lock().admit(from.member.id, arrived);
        let may_check = is_command && admitted.is_ok();
        let work = AssertUnwindSafe(async {
            admitted?;
            handlers::handle(&self, &from, input).await
        });
        let work = work.catch_unwind();
        let handled = if is_typing { work.await } else { responder.in_time(work).await };
        if let (Ok(Err(_)), Some(clicked)) = (&handled, clicked) {
            Box::pin(self.publisher.mend(from.channel, clicked, &mut responder)).await;
        }
        let reply = match handled {
            Ok(Ok(reply)) => reply,
            _ if is_typing => Reply::Choices(Vec::new()),
            Ok(Err(error)) => Reply::private(explain(&error)),
            Err(_panic) => Reply::private(Message::plain(APOLOGY)),
        };
        let saw_the_board = matches!(reply, Reply::Fleeting(..) | Reply::Busy(_));
        match (reply, clicked) {
            (Reply::Board(session), Some(_)) if session.venue().day().is_some() => {
                let (host, rest) = (&self.host, &self.rest);
                Box::pin(self.daily_boards.show_clicked(host, rest, from.member.id, responder))
                    .await;
            }
            (Reply::Board(session), Some(clicked)) => {
                self.publisher.show_clicked(session, clicked, responder).await;
            }
            (reply, _) => Box::pin(self.deliver(reply, responder)).await,
        }
        if may_check && !saw_the_board {
            Box::pin(self.publisher.check(from.channel)).await;
        }
    }

    async fn deliver(&self, reply: Reply, mut responder: Responder) {
        match reply {
            Reply::Private(messages) => responder.privately(messages).await,
            Reply::Busy(message) => responder.privately([message]).await,
            Reply::Board(session) => {
                responder.privately([daily_board::draw(&self.host, &session).await]).await;
            }
            Reply::Public(message) => drop(responder.say(&message).await),
            Reply::Replace(message) => responder.replace(message).await,
            Reply::Nothing => drop(responder.acknowledge().await),
            Reply::Choices(choices) => responder.choices(&choices).await,
            Reply::Fleeting(message, watch) => {
                responder.privately([message]).await;
                let read_by = Instant::now() + FLEETING;
                match handlers::trouble_with(self, watch).await {
                    Some(explanation) => responder.privately(explanation).await,
                    None => self.clear_at(read_by, responder),
                }
            }
        }
    }

    /// In a task of its own, which holds a fraction of the memory of the one that answered.
    fn clear_at(&self, at: Instant, responder: Responder) {
        let stopping = self.stopping.clone();
        self.tasks.spawn(async move {
            stopping.run_until_cancelled(sleep_until(at)).await;
            Box::pin(responder.clear()).await;
        });
    }
}

/// A player's slip is theirs to read. A fault of ours is logged here, once, and apologised for.
fn explain(error: &host::Error) -> Message {
    match error {
        host::Error::Refused(refusal) => Message::plain(&refusal.to_string()),
        host::Error::Occupied(_) => Message::plain("A game is already running here."),
        host::Error::Store(fault) => {
            tracing::error!(%fault, "the database failed");
            Message::plain(
                "Sorry, I can't reach my saved games just now, so that move was not made and \
                 nothing has changed. Please try again in a moment.",
            )
        }
    }
}
