pub mod board;
pub mod config;
pub mod game;
pub mod games;
pub mod host;
pub mod session;
pub mod store;
