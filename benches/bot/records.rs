//! `/stats`, `/leaderboard` and `/forget` with a million results, all in one server.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::rig::{Rig, median};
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
    SELECT DISTINCT member, unixepoch() / 86400 + d.column1, name, 30 + member % 25
    FROM records, (VALUES (0), (1)) d WHERE member % 4 = 0 AND server = 200 AND member < 99999;
    INSERT INTO daily_servers SELECT 200, day, member FROM dailies";

pub fn run() {
    let mut rig = Rig::new();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.db");
    std::fs::copy(fixture, rig.path("recess.db")).unwrap();
    let sql = |rig: &Rig, sql| {
        rusqlite::Connection::open(rig.path("recess.db")).unwrap().execute_batch(sql).unwrap();
    };
    sql(&rig, RESULTS);
    println!("migrated from format 1 and ready in {:.1?}", rig.start());
    sql(&rig, DAILIES);
    println!("ready again in {:.2?}", rig.start());

    let chat = rig.discord.channel();
    let busiest = json!({ "member": User::numbered(0).option() });
    for (name, options, expected) in
        [("stats", busiest, "HEAD TO HEAD"), ("leaderboard", json!({}), "1. P")]
    {
        let ask = |number: u64| {
            let sent = chat.send(&User::numbered(number * 199), name, options.clone());
            assert!(sent.reply().content.contains(expected));
            sent.finish().1
        };
        let times: Vec<Duration> = (0..100).map(ask).collect();
        println!(
            "/{name}: median {:.1?}, slowest of 100 {:.1?}",
            median(times.clone()),
            times.iter().max().unwrap()
        );
    }
    forget_the_busiest(&rig);
}

/// How long others' moves take while 50,000 results are being erased.
fn forget_the_busiest(rig: &Rig) {
    let (chat, busiest, bystanders) = (rig.discord.channel(), User::numbered(0), rig.rabbits(100));
    let db = rusqlite::Connection::open(rig.path("recess.db")).unwrap();
    let mut records = db.prepare("SELECT 1 FROM records WHERE member = ?").unwrap();
    let question = chat.send(&busiest, "forget", Value::Null).reply();
    let (began, mut slowest) = (Instant::now(), Duration::ZERO);
    let _confirmed = chat.click(&busiest, &question, "Yes, forget me");
    for (tap, seat) in bystanders.iter().cycle().enumerate() {
        std::thread::sleep(Duration::from_millis(5));
        let (tapped, step) = (Instant::now(), ["⬇️", "⬆️"][tap / bystanders.len() % 2]);
        rig.chat(seat).press(&seat.user, step);
        slowest = slowest.max(tapped.elapsed());
        if !records.exists([busiest.id.cast_signed()]).unwrap() {
            break;
        }
    }
    println!("/forget: {:.1?}, and a bystander's slowest move {slowest:.1?}", began.elapsed());
}
