//! The records, as a front end may read and change them.

use super::{Error, Fault, Host};
use crate::game::refused;
use crate::records::{Leaderboard, MemberStats, Standings, Streak, TrailProgress};
use crate::session::{Member, MemberId, ServerId};

const TOP_ROWS: usize = 3;

impl Host {
    /// `asker` comes first among the member's rivals.
    pub(crate) async fn member_stats(
        &self,
        server: Option<ServerId>,
        member: MemberId,
        asker: MemberId,
    ) -> Result<(MemberStats, Streak), Fault> {
        let stats = self.store.member_stats(server, member, asker).await?;
        Ok((stats, self.store.streak(member, self.clock.today()).await?))
    }

    /// `season` is `None` for the present one, and `page` for only the top few.
    pub(crate) async fn standings(
        &self,
        server: ServerId,
        leaderboard: Leaderboard,
        season: Option<u32>,
        page: Option<usize>,
        asker: MemberId,
    ) -> Result<Standings, Fault> {
        let today = self.clock.today();
        let number = page.unwrap_or(0);
        let mut standings =
            self.store.standings(server, leaderboard, season, number, asker, today).await?;
        if page.is_none() {
            standings.rows.truncate(TOP_ROWS);
            standings.pages = 1;
        }
        Ok(standings)
    }

    pub(crate) async fn season(&self, server: ServerId) -> Result<u32, Fault> {
        self.store.season(server).await
    }

    pub(crate) async fn end_season(&self, server: ServerId, season: u32) -> Result<(), Error> {
        let is_ended = self.store.new_season(server, season, self.clock.today()).await?;
        if is_ended { Ok(()) } else { refused!("season-already-ended") }
    }

    pub(crate) async fn off_rankings(&self, server: ServerId) -> Result<Vec<Member>, Fault> {
        self.store.off_rankings(server).await
    }

    /// Takes the member off the server's rankings, or puts them back.
    pub(crate) async fn toggle_ranked(
        &self,
        server: ServerId,
        member: Member,
    ) -> Result<(), Fault> {
        if !self.store.put_back_on_rankings(server, member.id).await? {
            self.store.take_off_rankings(server, member).await?;
        }
        self.refresh_daily(server).await;
        Ok(())
    }

    pub(crate) async fn trail(&self, member: MemberId) -> Result<TrailProgress, Fault> {
        self.store.trail(member).await
    }
}
