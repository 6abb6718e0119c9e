//! Recess: Chopsticks, hand cricket and a rabbit puzzle, for Discord and the terminal.
//!
//! Imports run one way:
//! [`discord`] | [`terminal`] → [`host`] → [`store`] → `tournament` → [`session`] → [`games`] →
//! [`game`], [`board`].
//! From `tournament` inward there is no async, clock, I/O or global randomness.

pub mod board;
pub mod config;
pub mod discord;
pub mod game;
pub mod games;
pub mod host;
#[doc(hidden)]
pub mod logging;
pub mod session;
pub mod store;
pub mod terminal;
mod text;
mod tournament;
