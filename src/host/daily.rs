//! The daily map: each member's one try, and what comes of it.

use std::sync::Arc;

use super::{Error, Fault, Host};
use crate::game::refused;
use crate::games::DAILY_MAP;
use crate::records::Streak;
use crate::session::{
    ChannelId, Day, Location, Member, MemberId, NewSession, Participants, Purpose, ServerId,
    Session,
};
use crate::text::Language;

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
        let participants = Participants::Seeded(member.clone(), self.store.daily_seed(day).await?);
        let mut new = NewSession::new(location, DAILY_MAP, participants);
        new.terms.language = language;
        turn.start(new).await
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
    ) -> Result<((u32, u32), Streak), Fault> {
        Ok((self.store.daily_rank(day, moves).await?, self.store.streak(member, day).await?))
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

    /// The command that deals yesterday's map again.
    pub(crate) async fn yesterdays_command(&self) -> Result<String, Fault> {
        Ok(DAILY_MAP.command(self.store.daily_seed(self.clock.today().before(1)).await?))
    }
}
