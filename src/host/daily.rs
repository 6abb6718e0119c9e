//! Each server's post of the daily map, and sharing a result.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use parking_lot::Mutex;

use super::{Error, Fault, Host, Queue, Update, think};
use crate::game::{Seating, refused};
use crate::games::{AnyGame, DAILY_YARD, Map, Setup};
use crate::records::{Leaderboard, Streak, Tie};
use crate::session::{ChannelId, Day, MemberId, ServerId};
use crate::store::StreakOf;
use crate::text::Language;

/// A server's daily posts pause after so many days with no player.
const QUIET_DAYS: u32 = 7;

/// A server's post of one day.
#[derive(Debug)]
pub(crate) struct DailyPost {
    pub(crate) channel: ChannelId,
    pub(crate) day: Day,
    pub(crate) language: Language,
    pub(crate) setup: Setup,
    /// Those who are home.
    pub(crate) today: Vec<Tie>,
    pub(crate) yesterday: Vec<Tie>,
    /// On a Monday, the winners of the week before.
    pub(crate) champions: Option<Tie>,
    /// The server's.
    pub(crate) streak_days: u32,
}

impl DailyPost {
    /// A hash of all that it says, so that a start can tell whether the message is behind.
    pub(crate) fn revision(&self) -> u32 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(format!("{self:?}")) as u32
    }
}

/// Posts are read one at a time, so that an older reading is never announced after a newer one.
#[derive(Default)]
pub(super) struct DailyQueue {
    queue: Queue,
    waiting: Mutex<HashSet<ServerId>>,
    /// The latest map to be dealt.
    map: tokio::sync::Mutex<Option<(Day, AnyGame)>>,
}

impl Host {
    pub(super) async fn daily_setup(&self, day: Day) -> Result<Setup, Fault> {
        Ok(match self.store.daily_map(day).await? {
            Map::Yard => DAILY_YARD,
            map => Setup::daily(map, day.weekday()),
        })
    }

    /// It is dealt once, however many ask for it at midnight.
    pub(super) async fn daily_map(&self, day: Day) -> Result<AnyGame, Fault> {
        let mut latest = self.daily_queue.map.lock().await;
        if let Some((_, map)) = latest.as_ref().filter(|(dealt_for, _)| *dealt_for == day) {
            return Ok(map.clone());
        }
        let (setup, seed) = (self.daily_setup(day).await?, self.store.daily_seed(day).await?);
        let map = think(move || setup.start(Seating::of(1), seed).without_seed()).await;
        Ok(latest.insert((day, map)).1.clone())
    }

    /// `None` unless the server has a channel for it.
    pub(crate) async fn daily_post(
        &self,
        server: ServerId,
        day: Day,
    ) -> Result<Option<DailyPost>, Fault> {
        let settings = self.settings(Some(server));
        let Some(channel) = settings.daily_channel else { return Ok(None) };
        let days = self.store.winning_days(StreakOf::Server(server), day).await?;
        let ties = |leaderboard| self.store.ties(server, leaderboard, day);
        let champions = match day.weekday() {
            0 => ties(Leaderboard::Week(day.before(7))).await?.into_iter().next(),
            _ => None,
        };
        Ok(Some(DailyPost {
            champions,
            channel,
            day,
            language: settings.language.or(settings.daily_language).unwrap_or_default(),
            setup: self.daily_setup(day).await?,
            today: ties(Leaderboard::Daily(day)).await?,
            yesterday: ties(Leaderboard::Daily(day.before(1))).await?,
            streak_days: days.map_or(0, |days| days.streak.days),
        }))
    }

    pub(crate) async fn daily_post_is_paused(&self, server: ServerId) -> Result<bool, Fault> {
        self.store.is_quiet_since(server, self.clock.today().before(QUIET_DAYS)).await
    }

    /// Announces the server's post as it now stands, if it gets one today.
    async fn announce_daily(&self, server: ServerId) -> Result<(), Fault> {
        let DailyQueue { queue, waiting, .. } = &self.daily_queue;
        // A reading that is still waiting its turn will see this change too.
        if self.settings(Some(server)).daily_channel.is_none() || !waiting.lock().insert(server) {
            return Ok(());
        }
        let _turn = queue.lock().await;
        waiting.lock().remove(&server);
        if !self.daily_post_is_paused(server).await?
            && let Some(post) = self.daily_post(server, self.clock.today()).await?
            && post.day == self.clock.today()
        {
            self.announce(Update::Daily(post.into()));
        }
        Ok(())
    }

    pub(super) async fn announce_dailies(&self) -> Result<(), Fault> {
        for (server, _) in self.daily_channels() {
            self.announce_daily(server).await?;
        }
        Ok(())
    }

    /// For after a change that has been saved, and so must not be said to have failed. If the database
    /// can't be read, the next change or the next start catches up.
    pub(crate) async fn refresh_daily(&self, server: ServerId) {
        let _ = self.announce_daily(server).await;
    }

    /// Has the posts of the servers in which the member plays announced, without waiting for that.
    pub(super) fn announce_dailies_of(self: &Arc<Self>, member: MemberId) {
        let host = Arc::clone(self);
        tokio::spawn(async move {
            for server in host.store.daily_servers(member).await.unwrap_or_default() {
                host.refresh_daily(server).await;
            }
        });
    }

    /// `language` is that of whoever chose.
    pub(crate) async fn choose_daily_channel(
        &self,
        server: ServerId,
        channel: Option<ChannelId>,
        language: Language,
    ) -> Result<(), Fault> {
        self.store.note_daily_interest(server, self.clock.today()).await?;
        self.change_settings(server, |settings| {
            settings.daily_channel = channel;
            settings.daily_language = channel.map(|_| language);
        })
        .await
    }

    /// Uses up one of the member's shares of their day, and returns the streak to tell with it.
    pub(crate) async fn share_daily(
        &self,
        member: MemberId,
        day: Day,
        channel: ChannelId,
    ) -> Result<Streak, Error> {
        let streak = self.store.streak(member, day).await?;
        let is_allowed = self.store.share_daily(member, day, channel).await?;
        if is_allowed { Ok(streak) } else { refused!("daily-shared-already") }
    }
}
