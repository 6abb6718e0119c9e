//! `/stats`, `/leaderboard` and `/forget` with a million results, all in one server.

use serde_json::json;

use crate::gauges::Times;
use crate::rig::Rig;
use crate::standin::User;

/// 500,000 games since yesterday among 20,000 members, one of whom is in every tenth game.
const RESULTS: &str = "
    WITH RECURSIVE game(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM game WHERE n < 500000),
        side(s) AS (VALUES (1), (2)),
        line AS (SELECT n, s, 5000 + iif(s = 1, iif(n % 10, n * 7919 % 10000, 0), 10000 + n * 104729 % 9973) m
                 FROM game, side)
    INSERT INTO results
    SELECT (unixepoch() - 86400) * 1000000 + n, m, 'P' || m, 200,
           iif(n % 3, 'chopsticks', 'cricket'), 0, s,
           iif((n * 31 % 7 < 3) = (s = 1), 'won', 'lost'), n % 50, n % 15, 1, 1, 0
    FROM line";

/// A quarter of the members have played the daily map, today and tomorrow.
const DAILIES: &str = "
    INSERT INTO dailies
    SELECT DISTINCT member, unixepoch() / 86400 + d.column1, name, 1 + member % 7
    FROM records, (VALUES (0), (1)) d WHERE member % 4 = 0 AND server = 200 AND member < 99999;
    INSERT INTO daily_servers SELECT 200, day, member FROM dailies";

pub fn run() {
    let mut rig = Rig::new();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.db");
    std::fs::copy(fixture, rig.path("recess.db")).unwrap();
    rig.database().execute_batch(RESULTS).unwrap();
    println!("migrated from format 1 and ready in {:.1?}", rig.start());
    rig.database().execute_batch(DAILIES).unwrap();
    println!("ready again in {:.2?}", rig.start());

    let chat = rig.discord.channel();
    let busiest = json!({ "member": User::numbered(0).option() });
    for (name, options, expected) in
        [("stats", busiest, "Against friends"), ("leaderboard", json!({}), "1\\. P")]
    {
        let ask = |number: u64| {
            let sent = chat.send(&User::numbered(number * 199), name, options.clone());
            assert!(sent.reply().content.contains(expected));
            sent.finish().1
        };
        println!("/{name}, 100 times: {}", Times::from_iter((0..100).map(ask)));
    }
    rig.forget(&User::numbered(0), "50,000 results");
}
