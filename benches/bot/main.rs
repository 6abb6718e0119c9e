//! Measures the release binary through the stand-in, beside a bare serenity bot.
//!
//! `cargo bench` runs every part, and `cargo bench -- paced maps` only those named. Memory and CPU
//! are read from `/proc`, so it needs Linux.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "it fails by panicking")]

mod arena;
mod baseline;
mod boards;
mod churn;
mod crowd;
mod everything;
mod gauges;
mod maps;
mod member;
mod moves;
mod race;
mod records;
mod rig;
mod scale;
#[path = "../../tests/standin/mod.rs"]
mod standin;

const PARTS: &[(&str, fn())] = &[
    ("paced", moves::paced),
    ("flat-out", moves::flat_out),
    ("slow-disk", moves::slow_disk),
    ("everything", everything::run),
    ("crowd", crowd::run),
    ("race", race::run),
    ("arena", arena::run),
    ("member", member::run),
    ("scale", scale::run),
    ("churn", churn::run),
    ("records", records::run),
    ("boards", boards::run),
    ("maps", maps::run),
];

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let [role, board] = &words[..]
        && role == baseline::ROLE
    {
        return baseline::serve(board);
    }
    for &(name, part) in PARTS {
        if words.is_empty() || words.iter().any(|word| word == name) {
            println!("\n== {name}");
            let began = std::time::Instant::now();
            part();
            println!("({:.0?})", began.elapsed());
        }
    }
}
