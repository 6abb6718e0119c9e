//! The store's released methods.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::game::Tally;
use super::games::Kind;
use super::session::{Event, Report};
use crate::board::Name;
use crate::records::{GameRecord, Leaderboard, MemberStats, Score, Standing, Standings};
use crate::session::{Day, GameId, Member, MemberId, Moment, ServerId, Session};
use crate::store::{Fault, GameHistory, Restored, SessionChange, Store};

/// What happened to one session.
pub struct Change {
    /// The state that its history begins with, when it is new or must begin again.
    pub start: Option<Arc<Session>>,
    pub events: Vec<(Moment, Event)>,
    pub session: Arc<Session>,
    /// Those whom it did not mention before.
    pub newcomers: Vec<MemberId>,
    /// The result, if this is the change that decided it.
    pub report: Option<Report>,
}

pub struct History {
    pub start: Session,
    pub events: Vec<(Moment, Event)>,
}

/// One member's record at one game, against people or against the computer.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub kind: Kind,
    pub against_computer: bool,
    pub played: u32,
    pub score: Score,
    /// Wins running.
    pub streak: u32,
    pub best_streak: u32,
    pub runs: u32,
    pub balls: u32,
    pub outs: u32,
    pub wickets: u32,
    pub best_score: u32,
    pub at_par: u32,
    /// In the present season.
    pub rating: Option<i32>,
}

pub struct Stats {
    pub records: Vec<Record>,
    /// The member's score against the one who asks, and then against those they played most.
    pub rivals: Vec<(Name, Score)>,
}

/// A line of a leaderboard. Equal figures share a rank.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    pub rank: u32,
    pub member: MemberId,
    pub name: Name,
    /// A rating, or the moves of a daily map.
    pub figure: i32,
}

impl Record {
    fn of(record: GameRecord) -> Option<Self> {
        let GameRecord {
            kind,
            against_computer,
            played,
            score,
            streak,
            best_streak,
            sums,
            bests,
            rating,
        } = record;
        let Tally { runs, balls, outs, wickets, .. } = Tally::of(&sums);
        Some(Self {
            kind: Kind::of(kind)?,
            against_computer,
            played,
            score,
            streak,
            best_streak,
            runs,
            balls,
            outs,
            wickets,
            best_score: bests.get("runs"),
            at_par: sums.get("at_par"),
            rating,
        })
    }
}

impl Store {
    /// Saves all of `changes` or none, waiting for a lock until `give_up`.
    pub async fn save(&self, changes: Vec<Change>, give_up: Instant) -> Result<(), Fault> {
        let inner = |Change { start, events, session, newcomers, report }| {
            let inputs = Event::inputs(&events).map_err(|why| Fault::Other(why.to_string()))?;
            Ok(SessionChange {
                start,
                inputs,
                session,
                newcomers,
                result: report.map(Report::inner),
            })
        };
        let changes: Vec<_> = changes.into_iter().map(inner).collect::<Result<_, Fault>>()?;
        // A game's id is the time at which it began, in microseconds.
        let began =
            changes.iter().map(|change| Day::of(Duration::from_micros(change.session.id().0)));
        let today = began.chain(self.date().await?).max().unwrap_or(Day(0));
        self.save_changes(changes, None, today, give_up.into()).await
    }

    pub async fn restore(&self) -> Result<Restored, Fault> {
        let mut restored = self.load_sessions().await?;
        restored.sessions.retain(|session| session.is_released());
        Ok(restored)
    }

    /// However long it is.
    pub async fn history(&self, game: GameId) -> Result<Option<History>, Fault> {
        let history = self.whole_history(game).await?.filter(|history| history.start.is_released());
        Ok(history.and_then(|GameHistory { start, inputs }| {
            let events =
                inputs.into_iter().map(|(at, input)| Some((at, Event::in_a_history(input)?)));
            Some(History { start, events: events.collect::<Option<_>>()? })
        }))
    }

    /// The last state of a closed session.
    pub async fn closed(&self, game: GameId) -> Result<Option<Session>, Fault> {
        Ok(self.last_state(game).await?.filter(Session::is_released))
    }

    /// The open sessions whose state or history names the member.
    pub async fn sessions_naming(&self, member: MemberId) -> Result<Vec<Session>, Fault> {
        Ok(self
            .open_sessions_naming(member)
            .await?
            .into_iter()
            .filter(Session::is_released)
            .collect())
    }

    /// Erases what is stored about the member, but for open sessions, which are the host's to change.
    pub async fn forget(&self, member: MemberId) -> Result<(), Fault> {
        self.erase(member).await.map(drop)
    }

    pub async fn stats(
        &self,
        server: Option<ServerId>,
        member: MemberId,
        asker: MemberId,
    ) -> Result<Stats, Fault> {
        let MemberStats { records, rivals, .. } = self.member_stats(server, member, asker).await?;
        Ok(Stats {
            records: records.into_iter().filter_map(Record::of).collect(),
            rivals: rivals.into_iter().map(|(rival, score)| (rival.name, score)).collect(),
        })
    }

    /// The season's best ratings, and after them the asker's if it is not among them.
    pub async fn ratings(
        &self,
        server: ServerId,
        kind: Kind,
        asker: MemberId,
    ) -> Result<Vec<Ranked>, Fault> {
        self.leaders(server, Leaderboard::Rating(kind.inner()), asker).await
    }

    /// The fewest moves, and after them the asker's if they are not among them.
    pub async fn daily_leaders(
        &self,
        server: ServerId,
        day: Day,
        asker: MemberId,
    ) -> Result<Vec<Ranked>, Fault> {
        self.leaders(server, Leaderboard::Daily(day), asker).await
    }

    /// However long ago they played.
    async fn leaders(
        &self,
        server: ServerId,
        leaderboard: Leaderboard,
        asker: MemberId,
    ) -> Result<Vec<Ranked>, Fault> {
        let Standings { mut rows, own, .. } =
            self.standings(server, leaderboard, None, 0, asker, Day(0)).await?;
        rows.extend(own.filter(|own| !rows.contains(own)));
        let ranked = |Standing { rank, member: Member { id, name }, figure, .. }| Ranked {
            rank,
            member: id,
            name,
            figure: figure as i32,
        };
        Ok(rows.into_iter().map(ranked).collect())
    }
}
