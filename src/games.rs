//! The list of games. This is the only file that names them all, and no game imports another.

#[macro_use]
mod gather;

pub mod chopsticks;
pub mod cricket;
mod house_rules;
mod puzzles;
pub mod rabbit;

pub(crate) use self::house_rules::HouseRules;
pub(crate) use self::puzzles::{DAILY_YARD, Map, Rabbit, TRIES, TrailLevel};

// A large state is boxed, so that it does not add to the size of every session.
gather! {
    chopsticks::Chopsticks(chopsticks::Options) in chopsticks::Chopsticks,
    cricket::Cricket(cricket::Options) in Box<cricket::Cricket>,
    rabbit::Rabbit(rabbit::Options) in rabbit::Rabbit,
}

// These use the macros that `gather!` has just made.
mod setup;
mod state;
#[cfg(test)]
mod tests;
