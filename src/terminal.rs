//! The same games at a prompt, with no token, network or database.

mod args;
mod chopsticks;
mod keyboard;
mod prompt;
mod rabbit;
mod table;

use std::io::ErrorKind;

pub use self::args::Args;
use self::prompt::Aside;
use crate::board::Name;
use crate::game::Refusal;
use crate::games::Kind;
use crate::text::text;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{}", text!("terminal-failed", cause = .0.to_string()).english())]
    Io(#[from] std::io::Error),
    /// The input ended, or the player quit.
    #[error("{}", text!("terminal-stopped").english())]
    Quit,
}

impl Args {
    pub fn play(self) -> Result<(), Error> {
        let played = match self.kind {
            Kind::Chopsticks => chopsticks::play(&self),
            Kind::Rabbit => rabbit::play(&self),
            _ => table::play(&self),
        };
        match played {
            Err(Error::Quit) => Ok(()),
            Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            played => played,
        }
    }
}

fn computer() -> Name {
    Name::new(&text!("terminal-computer").english())
}

/// The name of a player who gave none.
fn player(number: u8) -> Name {
    Name::new(&text!("terminal-player", number).english())
}
