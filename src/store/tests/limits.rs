//! What one member can make the store keep or load.

use super::*;
use crate::games::rabbit;
use crate::session::LONGEST_GAME;

impl World {
    /// Lengthens a history with events that no test replays.
    fn pad(&self, game: GameId, events: u32, bytes: u32) {
        let sql = "WITH RECURSIVE n(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < ?2)
                   INSERT INTO events (game, revision, at, event)
                   SELECT ?1, 1000 + n, 0, format('%*s', ?3, '\"Alarm\"') FROM n";
        self.sql().execute(sql, rusqlite::params![int(game.0), events, bytes]).unwrap();
    }

    /// A closed game of a little over a quarter of what a member may keep.
    async fn large(&self, session: &Session) -> GameId {
        self.pad(session.id(), 4, histories::MOST_BYTES_BY_MEMBER as u32 / 16);
        self.apply(session, Event::End(NoResult::Replaced)).await.id()
    }

    async fn is_kept(&self, game: GameId) -> bool {
        self.store.last_state(game).await.unwrap().is_some()
    }
}

#[tokio::test]
async fn nothing_is_kept_of_a_map_that_was_dealt_away() {
    let world = World::new().await;
    let setup = Setup::Rabbit(rabbit::Options::DAILY);
    let map = world.open(Some(SERVER), setup, Participants::Solo(person(ANN))).await;
    world.apply(&map, press(ANN, Request::NewMap)).await;
    for table in ["sessions", "games", "events", "mentions", "kept_games"] {
        assert_eq!(world.count(table), 0, "{table}");
    }
}

#[tokio::test]
async fn a_members_oldest_games_make_room_and_nobody_elses() {
    let world = World::new().await;
    let (shared, mut challenges) = (world.beat(ANN, BOB).await, Vec::new());
    for _ in 0..5 {
        let participants = Participants::Challenge { from: person(ANN), to: id(BOB) };
        challenges
            .push(world.large(&*world.open(Some(SERVER), chopsticks(), participants).await).await);
    }
    assert!(!world.is_kept(challenges[0]).await && world.is_kept(challenges[1]).await);
    assert!(world.is_kept(shared).await);
    for _ in 0..4 {
        world.large(&*world.under_way(Some(SERVER), &[BOB, CAT]).await).await;
    }
    assert!(!world.is_kept(shared).await);
}

#[tokio::test]
async fn a_members_oldest_results_go_a_few_at_a_time_and_their_sums_stay() {
    let world = World::new().await;
    world.beat(ANN, BOB).await;
    let most = results::MOST_BY_MEMBER;
    let sql = "WITH RECURSIVE n(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < ?2)
               INSERT INTO results
               SELECT n, ?1, '', 0, '', 0, 0, '', '{}', NULL, NULL, NULL, NULL FROM n";
    world.sql().execute(sql, [int(id(ANN).0), i64::from(most) + 12]).unwrap();
    for left in [most + 4, most, most] {
        world.beat(ANN, BOB).await;
        assert_eq!(world.count(&format!("results WHERE member = {}", id(ANN))), left);
    }
    assert_eq!(world.count("results WHERE game <= 16"), 0);
    assert_eq!(world.stats(ANN).await.records[0].played, 4);
}

#[tokio::test]
async fn a_history_too_long_or_too_large_is_not_loaded_for_review() {
    let world = World::new().await;
    for (events, bytes, loaded) in [
        (LONGEST_GAME, 100, Ok(LONGEST_GAME as usize)),
        (LONGEST_GAME + 1, 10, Err(NoHistory::TooLong)),
        (1000, 5000, Err(NoHistory::TooLong)),
    ] {
        let participants = Participants::Computer(person(ANN), Level::Easy);
        let game = world.open(None, chopsticks(), participants).await.id();
        world.pad(game, events, bytes);
        assert_eq!(world.store.history(game).await.unwrap().map(|it| it.events.len()), loaded);
    }
    let missing = world.store.history(GameId(1)).await.unwrap();
    assert_eq!(missing.err(), Some(NoHistory::NotKept));
}

#[tokio::test]
async fn pruning_erases_long_closed_games_and_spares_open_and_newer_ones() {
    let world = World::new().await;
    world.pad(world.beat(ANN, BOB).await, 1700, 10);
    let open = world.under_way(Some(SERVER), &[ANN, BOB]).await.id();
    world.begin_day(Day(TODAY.0 + 1)).await;
    let newer = world.beat(ANN, BOB).await;
    world.store.prune(Day(TODAY.0 + 1)).await.unwrap();
    assert_eq!(world.count("games"), 2);
    assert_eq!(world.count(&format!("events WHERE game NOT IN ({open}, {newer})")), 0);
}

#[tokio::test]
async fn a_daily_result_is_shared_once_in_a_channel_and_in_three_a_day() {
    let world = World::new().await;
    for (channel, is_shared) in [(1, true), (1, false), (2, true), (3, true), (4, false)] {
        let shared = world.store.share_daily(id(ANN), TODAY, ChannelId(channel)).await;
        assert_eq!(shared, Ok(is_shared));
    }
    assert_eq!(world.store.share_daily(id(ANN), Day(TODAY.0 + 1), ChannelId(1)).await, Ok(true));
}

#[tokio::test]
async fn an_interaction_that_was_played_is_known_after_a_restart() {
    let world = World::new().await;
    let session = world.under_way(Some(SERVER), &[ANN, BOB]).await;
    let resigned = vec![change(&session, Event::Resign(id(ANN)))];
    world
        .store
        .save_changes(resigned, None, Some(u64::MAX), TODAY, Instant::now() + PATIENCE)
        .await
        .unwrap();
    let world = world.restart();
    assert_eq!(world.store.has_played(session.id(), u64::MAX).await, Ok(true));
    assert_eq!(world.store.has_played(session.id(), 5).await, Ok(false));
}
