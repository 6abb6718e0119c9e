//! The daily map: each member's one try, and what comes of it.

use std::sync::Arc;

use super::{Error, Fault, Host};
use crate::game::refused;
use crate::games::{DAILY_YARD, Setup};
use crate::records::{Standing, Streak, WinningDays};
use crate::session::{
    ChannelId, Day, Location, Member, MemberId, NewSession, Participants, Purpose, ServerId,
    Session,
};
use crate::store::StreakOf;
use crate::text::Language;

/// A server's daily posts pause after so many days with no player.
const QUIET_DAYS: u32 = 7;
/// A post names at most so many of a day's winners.
const MOST_NAMED: usize = 15;

/// What a server's daily post tells.
pub(crate) struct DailyNews {
    pub(crate) setup: Setup,
    /// The best of those who are home, and how many those are in all.
    pub(crate) today: (Vec<Standing>, usize),
    pub(crate) yesterday: (Vec<Standing>, usize),
    /// The server's.
    pub(crate) streak_days: u32,
}

impl Host {
    /// Begins the member's one try at today's map, or returns it as it stands.
    pub(crate) async fn open_daily(
        self: &Arc<Self>,
        language: Language,
        member: &Member,
        server: Option<ServerId>,
    ) -> Result<Arc<Session>, Error> {
        let day = self.clock.today();
        let location =
            Location::Private { member: member.id, purpose: Purpose::Daily(day), server };
        let mut turn = self.lock(location.place()).await;
        if let Some(session) = turn.current() {
            if let Some(server) = server {
                self.store.enter_daily(member.id, day, server).await?;
            }
            return Ok(Arc::clone(session));
        }
        if self.store.has_tried(member.id, day).await? {
            return refused!("daily-tried");
        }
        turn.start(self.map_of(day, location, language, member).await?).await
    }

    /// Begins yesterday's map as practice, or returns a try at it that is under way.
    pub(crate) async fn open_yesterday(
        self: &Arc<Self>,
        language: Language,
        member: &Member,
    ) -> Result<Arc<Session>, Error> {
        let day = self.clock.today().before(1);
        let location =
            Location::Private { member: member.id, purpose: Purpose::PastDaily(day), server: None };
        let mut turn = self.lock(location.place()).await;
        match turn.current().filter(|open| open.is_running()) {
            Some(open) => Ok(Arc::clone(open)),
            None => turn.start(self.map_of(day, location, language, member).await?).await,
        }
    }

    async fn map_of(
        &self,
        day: Day,
        location: Location,
        language: Language,
        member: &Member,
    ) -> Result<NewSession, Fault> {
        let participants = Participants::Seeded(member.clone(), self.store.daily_seed(day).await?);
        let mut new = NewSession::new(location, self.daily_setup(day).await?, participants);
        new.terms.language = language;
        Ok(new)
    }

    async fn daily_setup(&self, day: Day) -> Result<Setup, Fault> {
        let is_a_garden = day >= self.store.first_garden_day().await?;
        Ok(if is_a_garden { Setup::daily_garden(day.weekday()) } else { DAILY_YARD })
    }

    pub(crate) async fn daily_news(&self, server: ServerId, day: Day) -> Result<DailyNews, Fault> {
        let days = self.store.winning_days(StreakOf::Server(server), day).await?;
        Ok(DailyNews {
            setup: self.daily_setup(day).await?,
            today: self.store.daily_winners(server, day, MOST_NAMED).await?,
            yesterday: self.store.daily_winners(server, day.before(1), MOST_NAMED).await?,
            streak_days: days.map_or(0, |days| days.streak.days),
        })
    }

    /// The servers' channels that get a post today.
    pub(crate) async fn daily_channels_due(&self) -> Result<Vec<ChannelId>, Fault> {
        let quiet = self.store.servers_quiet_since(self.clock.today().before(QUIET_DAYS)).await?;
        let channels = self.daily_channels().into_iter();
        Ok(channels
            .filter(|(server, _)| !quiet.contains(server))
            .map(|(_, channel)| channel)
            .collect())
    }

    /// The channels whose posts tell of the member's try.
    pub(crate) async fn daily_channels_of(
        &self,
        member: MemberId,
        day: Day,
    ) -> Result<Vec<ChannelId>, Fault> {
        let servers = self.store.daily_servers(member, day).await?.into_iter();
        Ok(servers.filter_map(|server| self.settings(Some(server)).daily_channel).collect())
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

    /// Whether the member's last game is yesterday's map, left unfinished.
    pub(crate) async fn ran_out_of_day(&self, member: MemberId) -> Result<bool, Fault> {
        let yesterday = Purpose::Daily(self.clock.today().before(1));
        let Some(game) = self.store.last_game_of(member).await? else { return Ok(false) };
        Ok(self.store.last_state(game).await?.is_some_and(|last| {
            last.location().purpose() == Some(yesterday) && last.no_result().is_some()
        }))
    }

    /// The rank of so many moves and the count of the day's winners, with the member's streak.
    pub(crate) async fn daily_standing(
        &self,
        member: MemberId,
        day: Day,
        moves: u32,
    ) -> Result<((u32, u32), Option<WinningDays>), Fault> {
        let days = self.store.winning_days(StreakOf::Member(member), day).await?;
        Ok((self.store.daily_rank(day, moves).await?, days))
    }

    /// Uses up one of the member's shares of their win, and returns the streak to tell with it.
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
