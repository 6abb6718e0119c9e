//! The store on temporary files. This file has what its tests share.

mod forgetting;
mod leaderboards;
mod limits;
mod ratings;

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::board::{Name, Request};
use crate::game::{Level, Seat};
use crate::games::{Setup, chopsticks};
use crate::records::{Leaderboard, MemberStats, Standings};
use crate::session::{
    ChannelId, Day, Event, GameId, Location, Moment, NewSession, NoResult, Participants, Session,
    Timeouts,
};

const SERVER: ServerId = ServerId(200);
const TODAY: Day = Day(20_000);
const ANN: u64 = 1;
const BOB: u64 = 2;
const CAT: u64 = 3;

/// Ids are long, so that none turns up in a file by chance.
fn id(number: u64) -> MemberId {
    MemberId(0x7e57_7e57_7e57_0000 + number)
}

fn person(number: u64) -> Member {
    Member { id: id(number), name: Name::new(&format!("Player{number}x")) }
}

fn chopsticks() -> Setup {
    Setup::Chopsticks(chopsticks::Options {
        rules: chopsticks::Rules::Rollover,
        splits: chopsticks::Splits::Free,
    })
}

fn press(by: u64, request: Request) -> Event {
    Event::Press { by: person(by), request }
}

/// A store, and as much of a host as it takes to play on it.
struct World {
    store: Store,
    /// The time in microseconds, which is also the next game's id.
    now: AtomicU64,
    folder: tempfile::TempDir,
}

impl World {
    async fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("recess.db")).unwrap();
        let world = Self { store, now: AtomicU64::new(0), folder };
        world.begin_day(TODAY).await;
        world
    }

    fn restart(self) -> Self {
        let path = self.path("recess.db");
        drop(self.store);
        Self { store: Store::open(&path).unwrap(), ..self }
    }

    async fn begin_day(&self, day: Day) {
        self.now.store(day.before(1).end().as_micros() as u64, Ordering::Relaxed);
        self.store.clear_dailies(day).await.unwrap();
    }

    fn today(&self) -> Day {
        Day::of(std::time::Duration::from_micros(self.now.load(Ordering::Relaxed)))
    }

    fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    fn sql(&self) -> Connection {
        Connection::open(self.path("recess.db")).unwrap()
    }

    fn count(&self, rows: &str) -> u32 {
        self.sql().query_row(&format!("SELECT count(*) FROM {rows}"), [], |it| it.get(0)).unwrap()
    }

    async fn open(
        &self,
        server: Option<ServerId>,
        setup: Setup,
        participants: Participants,
    ) -> Arc<Session> {
        let location = Location::Channel { channel: ChannelId(1), server, parent: None };
        self.begin(NewSession::new(location, setup, participants)).await
    }

    async fn begin(&self, new: NewSession) -> Arc<Session> {
        let game = GameId(self.now.fetch_add(1, Ordering::Relaxed));
        let session = Session::start(new, game, Timeouts::DEFAULT, 7, Moment(0));
        let (newcomers, session) = (session.mentioned(), Arc::new(session));
        let start = Some(Arc::clone(&session));
        self.save(SessionChange { start, events: Vec::new(), session, newcomers, result: None })
            .await
    }

    async fn apply(&self, before: &Session, event: Event) -> Arc<Session> {
        self.save(change(before, event)).await
    }

    async fn save(&self, change: SessionChange) -> Arc<Session> {
        let session = Arc::clone(&change.session);
        self.store
            .save_changes(vec![change], None, None, self.today(), Instant::now() + PATIENCE)
            .await
            .unwrap();
        session
    }

    /// The first player with a move makes one.
    async fn play(&self, session: &Session) -> Arc<Session> {
        let (game, members) = (session.state().unwrap(), session.members());
        let seat = Seat::all(members.len()).find(|seat| game.has_move(*seat)).unwrap();
        let (by, text) = (members[seat.index()], game.legal_moves(seat).remove(0));
        self.apply(session, Event::Move { by, text, prompt: None }).await
    }

    /// A game of Chopsticks in which everybody has moved once.
    async fn under_way(&self, server: Option<ServerId>, players: &[u64]) -> Arc<Session> {
        let lobby = Participants::Lobby { opener: person(players[0]), level: Level::Normal };
        let mut session = self.open(server, chopsticks(), lobby).await;
        for player in &players[1..] {
            session = self.apply(&session, press(*player, Request::Join)).await;
        }
        if !session.has_begun() {
            session = self.apply(&session, press(players[0], Request::Start)).await;
        }
        for _ in players {
            session = self.play(&session).await;
        }
        session
    }

    /// The first player wins, as the others resign. The game is closed.
    async fn game(&self, server: Option<ServerId>, players: &[u64]) -> GameId {
        let mut session = self.under_way(server, players).await;
        for loser in &players[1..] {
            session = self.apply(&session, Event::Resign(id(*loser))).await;
        }
        self.apply(&session, Event::End(NoResult::Replaced)).await.id()
    }

    async fn beat(&self, winner: u64, loser: u64) -> GameId {
        self.game(Some(SERVER), &[winner, loser]).await
    }

    async fn win_daily(&self, number: u64, day: Day, moves: u32) {
        let win = move |db: &Connection| {
            daily::begin(db, id(number), day, Some(SERVER))?;
            daily::win(db, &person(number), day, -i64::from(moves))
        };
        self.store.write(win).await.unwrap();
    }

    async fn standings(&self, leaderboard: Leaderboard, season: Option<u32>) -> Standings {
        let today = self.today();
        self.store.standings(SERVER, leaderboard, season, 0, id(ANN), today).await.unwrap()
    }

    /// The numbers of the members on the first page.
    async fn listed(&self, leaderboard: Leaderboard, season: Option<u32>) -> Vec<u64> {
        let rows = self.standings(leaderboard, season).await.rows;
        rows.iter().map(|row| row.member.id.0 - id(0).0).collect()
    }

    async fn stats(&self, number: u64) -> MemberStats {
        self.store.member_stats(Some(SERVER), id(number), id(number)).await.unwrap()
    }
}

fn change(before: &Session, event: Event) -> SessionChange {
    let session = Arc::new(before.handle(&event, Moment(0)).unwrap().session);
    let (result, newcomers) =
        (session.result().filter(|_| before.is_running()), session.mentioned());
    let (start, events) = match event {
        Event::Forget(_) => (Some(Arc::clone(&session)), Vec::new()),
        event => (None, vec![(Moment(0), event)]),
    };
    SessionChange { start, events, session, newcomers, result }
}

const RATINGS: Leaderboard = Leaderboard::Rating(Kind::Chopsticks);
