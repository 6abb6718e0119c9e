//! Recess: Chopsticks, hand cricket and a rabbit puzzle, for Discord and the terminal.
//!
//! Imports run one way:
//! [`discord`] | [`terminal`] → [`host`] → [`store`] → `records`, `competition` → [`session`] →
//! [`games`] → [`game`], [`board`]. `compat` holds the released API, as a layer over all of them.
//! From `records` and `competition` inward there is no async, clock, I/O or global randomness.

pub mod board;
mod compat;
mod competition;
pub mod config;
pub mod discord;
pub mod game;
pub mod games;
pub mod host;
#[doc(hidden)]
pub mod logging;
mod records;
pub mod session;
pub mod store;
pub mod terminal;
mod text;
