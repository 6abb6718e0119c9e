//! The records, as a front end may read and change them.

use super::{Error, Fault, Host};
use crate::game::refused;
use crate::records::{Leaderboard, MemberStats, Standings, Streak, Summary};
use crate::session::{GameId, Member, MemberId, ServerId};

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
        match page {
            Some(page) => {
                self.store.standings(server, leaderboard, season, page, asker, today).await
            }
            None => self.store.top_standings(server, leaderboard, season, asker, today).await,
        }
    }

    pub(crate) async fn summary(&self, game: GameId) -> Result<Summary, Fault> {
        self.store.summary(game).await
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
        if self.store.put_back_on_rankings(server, member.id).await? {
            return Ok(());
        }
        self.store.take_off_rankings(server, member).await
    }
}
