//! `/forget` leaves no trace in the files, and says truthfully when.

use super::*;
use crate::competition::{Competition, Format, Plan};
use crate::game::Look;
use crate::session::CompetitionId;

impl World {
    /// Reads the files in another process, since closing one here would drop SQLite's locks on it.
    fn has_trace(&self, number: u64) -> bool {
        let files = ["recess.db", "recess.db-wal"].map(|file| self.path(file));
        let bytes = std::process::Command::new("cat").args(files).output().unwrap().stdout;
        let Member { id, name } = person(number);
        let traces =
            [name.to_string().into(), id.to_string().into(), Vec::from(id.0.to_be_bytes())];
        traces.iter().any(|trace| bytes.windows(trace.len()).any(|it| it == trace))
    }

    async fn wait_until_gone(&self, number: u64) {
        let give_up = Instant::now() + Duration::from_secs(20);
        while self.has_trace(number) {
            assert!(Instant::now() < give_up, "the member is still in the files");
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    fn open_reader(&self) -> Connection {
        let flags = rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY;
        let reader = Connection::open_with_flags(self.path("recess.db"), flags).unwrap();
        reader.execute_batch("BEGIN; SELECT * FROM meta").unwrap();
        reader
    }
}

#[tokio::test]
async fn a_member_who_is_in_every_table_is_erased_to_the_byte() {
    let world = World::new().await;
    let store = &world.store;
    world.win_daily(ANN, TODAY, 30).await;
    world.begin_day(Day(TODAY.0 + 1)).await;
    world.beat(ANN, BOB).await;
    store.new_season(SERVER, 1, TODAY).await.unwrap();
    for rival in 10..230 {
        world.beat(ANN, rival).await;
    }
    let plan = Plan {
        setup: chopsticks(),
        format: Format::Knockout { best_of: 1 },
        move_secs: None,
        language: Default::default(),
    };
    let cup = CompetitionId(1);
    let mut won =
        Competition::new(cup, ChannelId(1), Some(SERVER), person(ANN), plan, None, Moment(0))
            .unwrap();
    [ANN, BOB, CAT].into_iter().try_for_each(|number| won.join(person(number))).unwrap();
    won.start(|_| 0, Moment(0)).unwrap();
    won.leave(id(BOB)).unwrap();
    let mut last = world.under_way(Some(SERVER), &[ANN, CAT]).await;
    won.began(2, last.id()).unwrap();
    last = world.apply(&last, Event::Resign(id(CAT))).await;
    world.apply(&last, Event::End(NoResult::Replaced)).await;
    won.finish(last.id(), last.verdict().unwrap()).unwrap();
    store
        .save_competition(CompetitionChange { competition: won.into(), ends_it: true })
        .await
        .unwrap();
    store.close_competition(cup, TODAY).await.unwrap();
    store.save_look(id(ANN), Look::Words).await.unwrap();
    store.share_daily(id(ANN), Day(TODAY.0 + 1), ChannelId(1)).await.unwrap();
    store.take_off_rankings(SERVER, person(ANN)).await.unwrap();
    assert!(world.has_trace(ANN) && world.count("titles") == 1);

    assert_eq!(store.erase(id(ANN)).await, Ok(Erased::Now));
    assert!(!world.has_trace(ANN));
    let bob = world.stats(BOB).await;
    assert_eq!((bob.records[0].played, bob.rivals.len()), (1, 0), "no rival is left");
}

#[tokio::test]
async fn with_a_reader_open_play_goes_on_and_the_job_is_finished_when_it_leaves() {
    let world = World::new().await;
    world.beat(ANN, BOB).await;
    let reader = world.open_reader();
    assert_eq!(world.store.erase(id(ANN)).await, Ok(Erased::WhenReadersLeave));
    world.beat(BOB, CAT).await;
    assert!(world.has_trace(ANN));
    drop(reader);
    world.wait_until_gone(ANN).await;
}

#[tokio::test]
async fn the_job_is_finished_even_across_a_restart() {
    let world = World::new().await;
    world.beat(ANN, BOB).await;
    let reader = world.open_reader();
    assert_eq!(world.store.erase(id(ANN)).await, Ok(Erased::WhenReadersLeave));
    let world = world.restart();
    assert!(world.has_trace(ANN));
    drop(reader);
    world.wait_until_gone(ANN).await;
}
