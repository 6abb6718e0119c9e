//! The same games at a prompt, with no token, network or database.

mod chopsticks;
mod cricket;
mod flags;
mod keyboard;
mod prompt;
mod rabbit;

use std::io::ErrorKind;

use clap::Subcommand;

use self::prompt::Prompt;
use crate::board::Name;
use crate::game::Refusal;
use crate::text::text;

#[derive(Subcommand)]
pub enum Play {
    #[command(about = text!("terminal-about-chopsticks").english())]
    Chopsticks(chopsticks::Args),
    #[command(about = text!("terminal-about-cricket").english())]
    Cricket(cricket::Args),
    #[command(about = text!("terminal-about-rabbit").english())]
    Rabbit(rabbit::Args),
}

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

impl Play {
    pub fn play(self) -> Result<(), Error> {
        let mut prompt = Prompt::new();
        let played = match self {
            Self::Chopsticks(args) => chopsticks::play(&args, &mut prompt),
            Self::Cricket(args) => cricket::play(&args, &mut prompt),
            Self::Rabbit(args) => rabbit::play(&args, &mut prompt),
        };
        match played {
            Err(Error::Quit) => Ok(()),
            Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            played => played,
        }
    }
}

/// The name of a player who gave none.
fn player(number: u8) -> Name {
    Name::new(&text!("terminal-player", number = number).english())
}
