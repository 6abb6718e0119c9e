//! The bot from end to end: the real binary, against a stand-in for Discord on loopback.

#![cfg(unix)]
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "tests fail by panicking"
)]

mod cup;
#[path = "../standin/mod.rs"]
mod standin;
mod transcript;
mod words;
mod world;

mod anywhere;
mod arenas;
mod boards;
mod channels;
mod daily;
mod database;
mod deadlines;
mod fairness;
mod first_minute;
mod formats;
mod game_night;
mod games;
mod gateway;
mod hosting;
mod house_rules;
mod languages;
mod network;
mod races;
mod records;
mod recovery;
mod restarts;
mod schedules;
mod settings;
mod side_doors;
mod slow_games;
mod soak;
mod tables;
mod teams;
mod tournaments;
mod trail;
