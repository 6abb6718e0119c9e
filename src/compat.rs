//! The released API, as a thin layer over the engine.
//!
//! The released enums and all-public structs can gain no variant or field, so the engine has types
//! of its own and this converts. Each public module re-exports its share, and nothing else imports
//! from here. A session that the released types can't describe is withheld from what lists or loads.

pub(crate) mod board;
mod discord;
pub(crate) mod game;
pub(crate) mod games;
pub(crate) mod host;
pub(crate) mod session;
pub(crate) mod store;
pub(crate) mod terminal;
