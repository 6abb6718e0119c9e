//! The most that one member can cost in disk, memory and others' time, under a cap on memory.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::gauges::Times;
use crate::rig::{Rig, Seat, played, step};
use crate::standin::User;

const CAP_MIB: u32 = 256;
/// Just short of the moves at which a game is ended.
const LONGEST_GAME: u32 = 9990;
/// About as many events as fit in a member's history.
const LONGEST_HISTORY: u32 = 200_000;

pub fn run() {
    let mut rig = Rig::new();
    rig.memory_cap = Some(CAP_MIB);
    rig.start();
    let reviewed = longest_game(&mut rig);
    reviews(&rig, &reviewed);
    padded_moves(&rig);
    new_maps(&rig);
    hints(&rig);
    // Another game in its channel closes the long one, which then stands for a whole history.
    rig.chat(&reviewed).send(&reviewed.user, "rabbit", Value::Null).answer();
    repeat_first_moves(&rig, LONGEST_HISTORY);
    rig.forget(&reviewed.user, &format!("{LONGEST_HISTORY} moves"));
    println!("at most {:.1} MiB through all that, of {CAP_MIB}", rig.memory().peak);
}

/// The map that takes longest to solve, with a player who keeps to the limit on interactions.
fn largest_map(rig: &Rig) -> Seat {
    // With this seed there is open ground below the rabbit.
    let options = json!({ "size": 40, "carrots": 8, "holes": 200, "goal": "all", "seed": 2 });
    let Seat { channel, user } = rig.open(1, "rabbit", &options).remove(0);
    Seat { channel, user: User { patient: true, ..user } }
}

/// In the pages that the database uses.
fn bytes_stored(rig: &Rig) -> i64 {
    let sql = "SELECT (page_count - freelist_count) * page_size
               FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    rig.database().query_one(sql, [], |row| row.get(0)).unwrap()
}

/// Writes the first game's two steps over and over, which by clicks would take many minutes.
fn repeat_first_moves(rig: &Rig, events: u32) {
    let sql = "WITH RECURSIVE step(n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM step WHERE n < ?)
               INSERT OR IGNORE INTO events SELECT game, n, at, event, interaction + n
               FROM step, events WHERE game = (SELECT min(id) FROM games) AND revision = 2 - n % 2";
    assert!(rig.database().execute(sql, [events]).unwrap() > 0);
}

fn longest_game(rig: &mut Rig) -> Seat {
    let seat = largest_map(rig);
    (0..2).for_each(|_| _ = played(rig.click(&seat, step)));
    let before = bytes_stored(rig);
    repeat_first_moves(rig, LONGEST_GAME);
    let sql = "UPDATE sessions SET state = json_set(state, '$.revision', ?)";
    rig.database().execute(sql, [LONGEST_GAME]).unwrap();
    println!("the longest game: {} KiB stored", (bytes_stored(rig) - before) >> 10);
    rig.start();
    rig.chat(&seat).ask(&seat.user, "resign");
    seat
}

fn reviews(rig: &Rig, seat: &Seat) {
    let chat = rig.chat(seat);
    let board =
        chat.until("Review", |it| it.board().filter(|it| it.button("Review").is_some()).cloned());
    let others: Vec<_> = rig.seats(50).into_iter().map(|seat| seat.user).collect();
    for (who, users) in [("its player", vec![seat.user.clone(); 50]), ("50 members", others)] {
        let began = Instant::now();
        let tap = |user| chat.click(&User { patient: false, ..user }, &board, "Review");
        let taps: Vec<_> = users.into_iter().map(tap).collect();
        let shown = taps.iter().filter(|tap| tap.reply().content.contains("```")).count();
        let (took, peak) = (began.elapsed(), rig.memory().peak);
        println!(
            "50 taps on its Review by {who}: {shown} shown in {took:.1?}, at most {peak:.1} MiB"
        );
    }
}

fn padded_moves(rig: &Rig) {
    let (seat, moves) = (largest_map(rig), 100);
    let before = bytes_stored(rig);
    for way in ["s", "w"].iter().cycle().take(moves) {
        rig.chat(&seat).play(&seat.user, &format!("{way}{}", "、".repeat(1499)));
    }
    println!("a padded move: {} bytes stored", (bytes_stored(rig) - before) / moves as i64);
}

fn new_maps(rig: &Rig) {
    let (seat, taps) = (largest_map(rig), 100);
    let (before, began) = (bytes_stored(rig), Instant::now());
    let is_dealt = |_: &_| rig.click(&seat, |it| it.button("New map").unwrap()).finish().0 == 7;
    let dealt = (0..taps).filter(is_dealt).count();
    let (took, bytes) = (began.elapsed(), bytes_stored(rig) - before);
    println!("{taps} taps on New map in {took:.1?}: {dealt} dealt, {bytes} bytes stored in all");
}

fn hints(rig: &Rig) {
    let (askers, bystanders) = ([(); 3].map(|()| largest_map(rig)), rig.cricket(20));
    let watch = |when: &str| {
        let (began, cpu) = (Instant::now(), rig.cpu());
        let visit = |seat: &Seat| {
            std::thread::sleep(Duration::from_millis(30));
            let stats = rig.chat(seat).send(&seat.user, "stats", Value::Null).finish().1;
            (stats, played(rig.click(seat, |board| board.buttons()[0].1)))
        };
        let (stats, moves): (Vec<_>, Vec<_>) =
            bystanders.iter().cycle().take(100).map(visit).unzip();
        let load = rig.cpu().since(&cpu).div_duration_f64(began.elapsed());
        println!("{when}: {:.0}% of a core", load * 100.0);
        println!("  /stats: {}", Times::from_iter(stats));
        println!("  a move against the computer: {}", Times::from_iter(moves));
    };
    watch("with no hints");
    let is_over = AtomicBool::new(false);
    std::thread::scope(|scope| {
        for seat in &askers {
            scope.spawn(|| {
                // They do not wait for an answer before they ask again.
                while !is_over.load(Ordering::Relaxed) {
                    rig.chat(seat).send(&seat.user, "hint", Value::Null);
                }
            });
        }
        watch("while three members repeat /hint");
        is_over.store(true, Ordering::Relaxed);
    });
}
