//! Starts and stops the bot's parts, and takes each event from the gateway to where it belongs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::allowances::Allowances;
use super::arrivals::{self, Arrival, Arrivals};
use super::context::Context;
use super::gateway::interaction::Interaction;
use super::gateway::{Incoming, Shards};
use super::message::Message;
use super::publish::Publisher;
use super::responder::Responder;
use super::rest::Rest;
use super::threads::ThreadKind;
use super::tournaments::{self, Tournaments};
use super::{answer, commands, daily_posts, deadline, registration};
use crate::host::{CheckPlayable, Host};
use crate::session::{ChannelId, Event, Place, ServerId, Venue, Void};
use crate::store::Fault;
use crate::text::{Language, text};

pub(super) struct Bot {
    context: Context,
    arrivals: Mutex<Arrivals>,
    /// Everything that a shutdown should wait for.
    tasks: TaskTracker,
    stopping: CancellationToken,
    registered: AtomicBool,
}

impl Bot {
    pub(super) async fn start(
        host: Arc<Host>,
        rest: Arc<Rest>,
        shards: Shards,
    ) -> Result<Arc<Self>, Fault> {
        let (tasks, stopping) = (TaskTracker::new(), CancellationToken::new());
        let publisher = Publisher::restore(
            Arc::clone(&host),
            Arc::clone(&rest),
            tasks.clone(),
            stopping.clone(),
        )
        .await?;
        let tournaments =
            Tournaments::new(Arc::clone(&host), Arc::clone(&rest), Arc::clone(&publisher));
        let open = host.store().open_tournaments().await?;

        let mut wanted = daily_posts::wanted(&host);
        wanted.extend(open.iter().flat_map(|tournament| tournaments::wanted(&host, tournament)));
        publisher.resume(&wanted);
        open.iter().for_each(|tournament| tournaments.run(tournament.id(), ThreadKind::InText));
        // The host must not keep its listeners alive, since they keep it alive.
        let listeners = (Arc::downgrade(&publisher), Arc::downgrade(&tournaments));
        host.listen(move |news| {
            listeners.0.upgrade().inspect(|publisher| publisher.hear(news));
            listeners.1.upgrade().inspect(|tournaments| tournaments.hear(news));
        });

        let context = Context {
            host,
            rest,
            shards,
            publisher,
            tournaments,
            allowances: Allowances::default(),
        };
        let arrivals = Mutex::new(Arrivals::new(arrivals::now()));
        let bot = Arc::new(Self {
            context,
            arrivals,
            tasks,
            stopping,
            registered: AtomicBool::new(false),
        });
        tokio::spawn(bot.stopping.clone().run_until_cancelled_owned(Arc::clone(&bot).keep_time()));
        Ok(bot)
    }

    /// Sees to all that happens by the clock.
    async fn keep_time(self: Arc<Self>) {
        let Context { host, publisher, .. } = &self.context;
        let bot = Arc::clone(&self);
        let check: CheckPlayable = Arc::new(move |session| {
            let bot = Arc::clone(&bot);
            async move { deadline::check_playable(&bot.context, &session).await }.boxed()
        });
        tokio::join!(host.keep_up(check), daily_posts::post_every_midnight(host, publisher));
    }

    /// Never waits, so that events reach their channel's queue in the order they came.
    pub(super) fn receive(self: &Arc<Self>, event: Incoming) {
        let bot = Arc::clone(self);
        match event {
            Incoming::Ready { application } => {
                if !self.registered.swap(true, Ordering::Relaxed) {
                    tokio::spawn(bot.register(application));
                }
            }
            Incoming::Interaction(interaction) => {
                let arrived = arrivals::now();
                let arrival = self.arrivals.lock().judge(interaction.token.interaction, arrived);
                if arrival != Arrival::Repeat {
                    let is_doubtful =
                        arrival == Arrival::Doubtful || self.context.rest.is_blocked();
                    self.tasks.spawn(bot.answer(interaction, is_doubtful.then_some(arrived)));
                }
            }
            Incoming::Garbled(token) => {
                let responder =
                    Responder::new(Arc::clone(&self.context.rest), token, Instant::now(), false);
                let apology = Message::plain(Language::default(), &text!("apology"));
                self.tasks.spawn(async move { responder.privately([apology]).await });
            }
            Incoming::ChannelDeleted(server, channel) => {
                self.context.publisher.lose_access(channel, true);
                self.context.tournaments.wake(None, Some(channel));
                self.end_games(server, Some(channel));
            }
            Incoming::ThreadLocked(thread) => drop(self.tasks.spawn(async move {
                let mut turn = bot.context.host.enter(Place::Channel(thread)).await;
                let _ = turn.apply(Event::End(Void::Unreachable)).await;
            })),
            Incoming::RemovedFrom(server) => self.end_games(server, None),
        }
    }

    /// Waits for every answer and edit that is under way.
    pub(super) async fn wind_down(&self) {
        self.context.tournaments.stop();
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    pub(super) async fn save_boards(&self) -> Result<(), Fault> {
        self.context.publisher.save_all().await
    }

    async fn register(self: Arc<Self>, application: u64) {
        registration::register(&self.context.rest, application, commands::definitions()).await;
    }

    /// `doubtful` is when it arrived, if it may be late or a repeat, or no answer may get out.
    async fn answer(self: Arc<Self>, interaction: Box<Interaction>, doubtful: Option<i64>) {
        let (invocation, input, responder) = answer::prepare(&self.context, *interaction);
        if let Some(arrived) = doubtful {
            if !Box::pin(answer::is_still_due(&invocation, &input, &responder)).await {
                return;
            }
            if !responder.is_unanswered() {
                self.arrivals.lock().note_answered(invocation.id, arrived);
            }
        }
        if let Some(linger) = answer::answer(&invocation, input, &responder).await {
            // In a task of its own, which holds a fraction of the memory of this one.
            let stopping = self.stopping.clone();
            self.tasks.spawn(async move {
                stopping.run_until_cancelled(tokio::time::sleep_until(linger)).await;
                Box::pin(responder.clear()).await;
            });
        }
    }

    /// Ends the games of one deleted channel and its threads, or of a server that removed the bot.
    fn end_games(self: &Arc<Self>, server: ServerId, deleted: Option<ChannelId>) {
        for channel in self.context.host.channels_of(server) {
            let bot = Arc::clone(self);
            self.tasks.spawn(async move {
                let mut turn = bot.context.host.enter(Place::Channel(channel)).await;
                let Some(Venue::Channel { parent, .. }) = turn.session().map(|it| it.venue())
                else {
                    return;
                };
                if deleted.is_none_or(|gone| gone == channel || Some(gone) == parent) {
                    let _hold = bot.context.publisher.hold(Place::Channel(channel));
                    let _ = turn.apply(Event::End(Void::Unreachable)).await;
                    bot.context.publisher.lose_access(channel, deleted.is_some());
                }
            });
        }
    }
}
