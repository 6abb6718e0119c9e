//! Measures the release binary through the stand-in, beside a bare serenity bot.
//!
//! `cargo bench` runs every part, and `cargo bench -- moves maps` only those named. Memory and CPU
//! are read from `/proc`, so it needs Linux.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "it fails by panicking")]

mod baseline;
mod churn;
mod maps;
mod moves;
mod records;
mod rig;
#[path = "../../tests/standin/mod.rs"]
mod standin;

const PARTS: [(&str, fn()); 5] = [
    ("moves", moves::compare),
    ("scale", moves::scale),
    ("churn", churn::run),
    ("records", records::run),
    ("maps", maps::run),
];

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let [role, threads] = &words[..]
        && role == baseline::ROLE
    {
        return baseline::serve(threads.parse().unwrap());
    }
    for (name, part) in PARTS {
        if words.is_empty() || words.iter().any(|word| word == name) {
            println!("\n== {name}");
            part();
        }
    }
}
