//! Pages, seasons, who is listed, and what servers and members choose.

use super::*;
use crate::game::Look;
use crate::records::{Leaderboard, Standing};

#[tokio::test]
async fn pages_share_ranks_and_always_have_the_askers_row() {
    let world = World::new().await;
    for pair in 0..6 {
        world.beat(10 + pair, 1 + pair).await;
    }
    let page = |page| world.store.standings(SERVER, RATINGS, None, page, id(6), TODAY);
    let (first, last) = (page(0).await.unwrap(), page(usize::MAX).await.unwrap());
    let ranks: Vec<_> = first.rows.iter().map(|row| row.rank).collect();
    assert_eq!(ranks, [1, 1, 1, 1, 1, 1, 7, 7, 7, 7]);
    let own = Standing { rank: 7, member: person(6), figure: 895, played: 1, is_provisional: true };
    assert_eq!((&first.own, first.page, first.pages), (&Some(own.clone()), 0, 2));
    assert_eq!((last.rows.len(), last.rows.last(), last.page), (2, Some(&own), 1));
}

#[tokio::test]
async fn a_large_table_leaves_out_the_idle_and_the_unranked() {
    let world = World::new().await;
    let crowd = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000)
                 INSERT INTO standings SELECT ?1, 1, 'chopsticks', ?3 + i, 'P' || i, ?2 - i % 40, 1, 1,
                     10 + i * 7919 % 3001 / 100.0, 2, '{}' FROM n";
    world.sql().execute(crowd, (SERVER.0 as i64, TODAY.0, id(0).0 as i64)).unwrap();
    let best = world.standings(RATINGS, None).await.rows.remove(0).member;
    for member in [best.clone(), person(2), person(39)] {
        world.store.take_off_rankings(SERVER, member).await.unwrap();
    }
    for asker in [best.id, id(1), id(2), id(3001), id(79), id(19_961), id(20_001)] {
        let page = world.store.standings(SERVER, RATINGS, None, 0, asker, TODAY).await.unwrap();
        assert_eq!(page.own.is_some(), [1, 3001, 19_961].map(id).contains(&asker));
        assert!(page.rows.iter().all(|row| row.member != best));
    }
}

#[tokio::test]
async fn every_table_that_a_game_describes_can_be_read() {
    let world = World::new().await;
    for (winner, loser) in [(ANN, BOB), (CAT, 4)] {
        world.beat(winner, loser).await;
    }
    for (kind, word) in Kind::ALL {
        for table in kind.description().tables {
            let figures = format!(
                "UPDATE standings SET kind = ?, figures = json_object('{}', member & 3)",
                table.word
            );
            world.sql().execute(&figures, [word]).unwrap();
            assert_eq!(world.listed(Leaderboard::Sum(*kind, table.word), None).await, [3, 2, 1]);
        }
    }
}

#[tokio::test]
async fn only_those_who_played_in_the_last_thirty_days_are_listed() {
    let world = World::new().await;
    world.beat(ANN, BOB).await;
    world.begin_day(Day(TODAY.0 + 30)).await;
    world.beat(ANN, CAT).await;
    assert_eq!(world.listed(RATINGS, None).await, [ANN, CAT, BOB]);
    world.begin_day(Day(TODAY.0 + 31)).await;
    assert_eq!(world.listed(RATINGS, None).await, [ANN, CAT]);
}

#[tokio::test]
async fn a_new_season_starts_afresh_once_and_the_old_one_stays_readable() {
    let world = World::new().await;
    world.beat(ANN, BOB).await;
    let last = world.standings(RATINGS, None).await;
    for is_first in [true, false] {
        assert_eq!(world.store.new_season(SERVER, 1, TODAY).await, Ok(is_first));
    }
    assert_eq!(world.store.season(SERVER).await, Ok(2));
    let record = world.stats(ANN).await.records.remove(0);
    assert_eq!((record.played, record.rating), (1, None));

    world.begin_day(Day(TODAY.0 + 400)).await;
    world.beat(BOB, ANN).await;
    assert_eq!(world.standings(RATINGS, None).await.own.unwrap().figure, 895);
    assert_eq!(world.standings(RATINGS, Some(1)).await, last);
}

#[tokio::test]
async fn forgetting_is_no_way_back_onto_the_rankings() {
    let world = World::new().await;
    world.beat(ANN, BOB).await;
    world.win_daily(ANN, TODAY, 30).await;
    world.store.take_off_rankings(SERVER, person(ANN)).await.unwrap();
    assert_eq!(world.listed(RATINGS, None).await, [BOB]);
    assert_eq!(world.standings(Leaderboard::Daily(TODAY), None).await.rows, []);

    world.store.erase(id(ANN)).await.unwrap();
    assert_eq!(world.store.off_rankings(SERVER).await.unwrap(), []);
    world.beat(ANN, BOB).await;
    assert_eq!(world.listed(RATINGS, None).await, [BOB]);
    assert_eq!(world.store.off_rankings(SERVER).await.unwrap(), [person(ANN)]);
    assert_eq!(world.store.put_back_on_rankings(SERVER, id(ANN)).await, Ok(true));
    assert_eq!(world.listed(RATINGS, None).await, [ANN, BOB]);
}

#[tokio::test]
async fn the_daily_maps_winners_can_be_read_for_one_day_more() {
    let world = World::new().await;
    for (number, moves) in [(ANN, 40), (BOB, 31), (CAT, 35)] {
        world.win_daily(number, TODAY, moves).await;
    }
    for (later, listed) in [(0, &[BOB, CAT, ANN][..]), (1, &[BOB, CAT, ANN]), (2, &[])] {
        world.begin_day(Day(TODAY.0 + later)).await;
        assert_eq!(world.listed(Leaderboard::Daily(TODAY), None).await, listed);
    }
}

#[tokio::test]
async fn choices_outlast_a_restart_and_default_settings_take_no_room() {
    let world = World::new().await;
    let slow = ServerSettings { turn_secs: Some(86_400), pins: false, ..ServerSettings::default() };
    for (server, settings) in [(1, slow), (2, slow), (2, ServerSettings::default())] {
        world.store.save_settings(ServerId(server), settings).await.unwrap();
    }
    for (number, look) in [(ANN, Look::Emoji), (BOB, Look::Words), (BOB, Look::default())] {
        world.store.save_look(id(number), look).await.unwrap();
    }
    world.sql().execute_batch("INSERT INTO settings VALUES (3, 'half a')").unwrap();
    let world = world.restart();
    assert_eq!(world.store.settings().await.unwrap(), [(ServerId(1), slow)]);
    assert_eq!(
        world.store.looks().await.unwrap(),
        [(id(ANN), Look::Emoji), (id(BOB), Look::Letters)]
    );
}

#[tokio::test]
async fn older_formats_keep_their_ratings_and_when_each_member_last_played() {
    let fixtures: [&[u8]; 2] = [
        include_bytes!("../../../tests/fixtures/format-1.db"),
        include_bytes!("../../../tests/fixtures/format-2.db"),
    ];
    for bytes in fixtures {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("recess.db");
        std::fs::write(&path, bytes).unwrap();
        let world = World { store: Store::open(&path).unwrap(), now: AtomicU64::new(0), folder };
        let last_days =
            "(SELECT server, kind, member, max(game) / 86400000000 last_day FROM results
                          WHERE NOT against_computer AND kind != 'rabbit' GROUP BY 1, 2, 3)";
        let expected = world.count(last_days);
        assert!(expected > 0 && world.count("standings WHERE rating > 25") > 0);
        assert_eq!(world.count("standings"), expected);
        assert_eq!(world.count(&format!("standings NATURAL JOIN {last_days}")), expected);
    }
}
