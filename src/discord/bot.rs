//! Starts and stops the bot's parts, and takes each event from the gateway to where it belongs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::gateway::interaction::Interaction;
use super::gateway::{Incoming, Shards};
use super::interaction::{self, Allowances, Arrival, Arrivals, Responder, Services};
use super::match_threads::MatchThreads;
use super::message::Message;
use super::observer::DiscordObserver;
use super::publish::{Publisher, Subject, Wanted};
use super::rest::Rest;
use super::threads::ThreadKind;
use super::{commands, daily_posts, registration};
use crate::config::Contact;
use crate::host::{Fault, Host};
use crate::session::{ChannelId, ServerId};
use crate::text::{Language, text};

pub(super) struct Bot {
    services: Services,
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
        contact: Option<Contact>,
    ) -> Result<Arc<Self>, Fault> {
        let tasks = TaskTracker::new();
        let stopping = CancellationToken::new();
        let publisher = Publisher::restore(
            Arc::clone(&host),
            Arc::clone(&rest),
            tasks.clone(),
            stopping.clone(),
        )
        .await?;
        let tournaments = host.open_tournaments().await?;
        tracing::info!(tournaments = tournaments.len(), "open tournaments restored");

        let races = host.open_races().await?;
        let mut wanted = daily_posts::wanted(&host).await?;
        wanted
            .extend(races.iter().map(|race| Wanted::once(race.id.channel, Subject::Race(race.id))));
        wanted.extend(
            tournaments.iter().flat_map(|tournament| Wanted::of_a_tournament(&host, tournament)),
        );
        publisher.resume(&wanted);
        // The host must not keep its listener alive, since that keeps the host alive.
        let listener = Arc::downgrade(&publisher);
        host.listen(move |update| {
            listener.upgrade().inspect(|publisher| publisher.hear(update));
        });

        let arrivals = Mutex::new(Arrivals::new(host.clock().date(), host.last_interaction));
        let services =
            Services { host, rest, shards, publisher, allowances: Allowances::default(), contact };
        for tournament in &tournaments {
            services
                .host
                .run_tournament(tournament, MatchThreads::new(&services, ThreadKind::InText));
        }
        races.iter().for_each(|race| services.host.end_in_time(race));
        let bot = Arc::new(Self {
            services,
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
        let Services { host, publisher, .. } = &self.services;
        let observer = DiscordObserver::new(&self.services);
        tokio::join!(
            host.keep_up(Arc::new(observer)),
            daily_posts::post_every_midnight(host, publisher)
        );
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
                let clock = self.services.host.clock();
                let arrival = self.arrivals.lock().judge(interaction.token.interaction, clock);
                if arrival != Arrival::Repeat {
                    self.tasks.spawn(bot.answer(interaction, arrival));
                }
            }
            Incoming::Garbled(token) => {
                let responder =
                    Responder::new(Arc::clone(&self.services.rest), token, Instant::now(), false);
                let apology = Message::plain(Language::default(), &text!("apology"));
                self.tasks.spawn(async move { responder.privately([apology]).await });
            }
            Incoming::ChannelDeleted(server, channel) => {
                self.services.publisher.lose_access(channel, true);
                self.lose_channels(server, Some(channel));
            }
            Incoming::ThreadLocked(thread) => self.report_unreachable(thread),
            Incoming::RemovedFrom(server) => self.lose_channels(server, None),
            Incoming::ServerSpeaks(server, language) => {
                let host = Arc::clone(&self.services.host);
                self.tasks.spawn(async move { host.report_language(server, language).await });
            }
        }
    }

    /// Waits for every answer and edit that is under way.
    pub(super) async fn wind_down(&self) {
        self.services.host.stop_tournaments();
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    pub(super) async fn save_boards(&self) -> Result<(), Fault> {
        self.services.publisher.save_all().await
    }

    async fn register(self: Arc<Self>, application: u64) {
        registration::register(&self.services.rest, application, commands::definitions()).await;
    }

    async fn answer(self: Arc<Self>, interaction: Box<Interaction>, arrival: Arrival) {
        if let Some((responder, clear_at)) =
            interaction::answer(&self.services, *interaction, arrival).await
        {
            // In a task of its own, which holds a fraction of the memory of this one.
            let stopping = self.stopping.clone();
            self.tasks.spawn(async move {
                stopping.run_until_cancelled(tokio::time::sleep_until(clear_at)).await;
                Box::pin(responder.clear()).await;
            });
        }
    }

    /// For one deleted channel and its threads, or for a server that removed the bot.
    fn lose_channels(&self, server: ServerId, deleted: Option<ChannelId>) {
        self.services.host.report_lost(server, deleted);
        for channel in self.services.host.channels_in(server, deleted) {
            self.services.publisher.lose_access(channel, deleted.is_some());
            self.report_unreachable(channel);
        }
    }

    fn report_unreachable(&self, channel: ChannelId) {
        let host = Arc::clone(&self.services.host);
        self.tasks.spawn(async move { host.report_unreachable(channel).await });
    }
}
