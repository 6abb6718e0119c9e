pub mod board;
pub mod game;
pub mod games;
pub mod session;
