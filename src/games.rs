//! The list of games. This is the only file that names them all, and no game imports another.

#[macro_use]
mod gather;

pub mod chopsticks;
pub mod cricket;
pub mod rabbit;

// A large state is boxed, so that it does not add to the size of every session.
gather! {
    chopsticks::Chopsticks(chopsticks::Rules) in chopsticks::Chopsticks,
    cricket::Cricket(cricket::Options) in Box<cricket::Cricket>,
    rabbit::Rabbit(rabbit::Options) in rabbit::Rabbit,
}

// These use the macros that `gather!` has just made.
mod any_game;
mod setup;
#[cfg(test)]
mod tests;
