//! What the host announces. An update holds all that it takes to draw the messages about it.

use std::sync::Arc;

use super::{DailyPost, Fault, Host};
use crate::competition::Competition;
use crate::records::{Leaderboard, Standing, Summary, WinningDays};
use crate::session::{Day, GameId, Place, Purpose, Session};
use crate::store::StreakOf;

/// Sent after a change is saved, in the order of the changes.
#[derive(Clone)]
pub(crate) enum Update {
    /// The newest session of its place. Any earlier one there has closed.
    Session(SessionNews),
    /// The last state of the session that the newest has just replaced.
    Replaced(SessionNews),
    /// The session broke and was set aside.
    Broken(Place, GameId),
    Competition(Arc<Competition>),
    /// Nothing more will be said of it.
    Closed(Arc<Competition>),
    Daily(Arc<DailyPost>),
    /// The daily posts of earlier days will change no more.
    NewDay(Day),
}

#[derive(Clone)]
pub(crate) struct SessionNews {
    pub(crate) session: Arc<Session>,
    /// The one that it is a part of.
    pub(crate) competition: Option<Arc<Competition>>,
    pub(crate) aftermath: Option<Arc<Aftermath>>,
}

/// What a finished game did to the records.
pub(crate) enum Aftermath {
    Ratings(Summary),
    Daily {
        /// Among the day's winners everywhere, and how many those are.
        rank: (u32, u32),
        /// In the week's table of the server, and how many that lists.
        week: Option<(Standing, usize)>,
        days: WinningDays,
    },
}

impl Host {
    /// Tells `listener` of all that is live, and from then on of each change before the turn that
    /// made it goes on. It must not wait.
    pub(crate) async fn listen(
        &self,
        listener: impl Fn(Update) + Send + Sync + 'static,
    ) -> Result<(), Fault> {
        let _ = self.listener.set(Box::new(listener));
        for session in self.sessions() {
            self.announce_session(session).await;
        }
        self.open_competitions()
            .into_iter()
            .for_each(|open| self.announce(Update::Competition(open)));
        self.announce_dailies().await
    }

    pub(crate) fn announce(&self, update: Update) {
        if let Some(listener) = self.listener.get() {
            listener(update);
        }
    }

    /// Call it while holding the place's turn.
    pub(super) async fn announce_session(&self, session: Arc<Session>) {
        self.announce(Update::Session(self.news_of(session).await));
    }

    /// If the database can't be read just now, the board does without what it would have added.
    pub(crate) async fn news_of(&self, session: Arc<Session>) -> SessionNews {
        let competition = match session.competition() {
            Some(id) => self.competition(id).await.ok().flatten(),
            None => None,
        };
        let aftermath = self.aftermath(&session).await.ok().flatten().map(Arc::new);
        SessionNews { session, competition, aftermath }
    }

    async fn aftermath(&self, session: &Session) -> Result<Option<Aftermath>, Fault> {
        let Place::Private(member, Purpose::Daily(day)) = session.location().place() else {
            if session.result().is_none() || session.lone_player().is_some() {
                return Ok(None);
            }
            return Ok(Some(Aftermath::Ratings(self.store.summary(session.id()).await?)));
        };
        // The daily has one between two tries, and after the last.
        let Some(puzzle) =
            session.puzzle().filter(|puzzle| puzzle.is_won() || !session.is_running())
        else {
            return Ok(None);
        };
        let mut week = None;
        if let Some(server) = session.location().server() {
            let board = Leaderboard::Week(day.week());
            let table = self.store.standings(server, board, None, 0, member, day).await?;
            week = table.own.map(|own| (own, table.count));
        }
        let rank = self.store.daily_rank(day, puzzle.score().unwrap_or(0)).await?;
        let days = self.store.winning_days(StreakOf::Member(member), day).await?;
        Ok(days.map(|days| Aftermath::Daily { rank, week, days }))
    }
}
