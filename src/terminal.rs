//! The same games at a prompt, with no token, network or database.

mod chopsticks;
mod cricket;
mod keyboard;
mod prompt;
mod rabbit;

use std::io::ErrorKind;

use clap::Subcommand;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use self::prompt::Prompt;
use crate::game::{Choice, Refusal};

#[derive(Subcommand)]
pub enum Play {
    /// Two players at one keyboard, or one against the computer
    Chopsticks(chopsticks::Args),
    /// Hand cricket at one keyboard, with picks typed unseen
    Cricket(cricket::Args),
    /// Bring a carrot home in the fewest moves
    Rabbit(rabbit::Args),
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("The terminal failed: {0}")]
    Io(#[from] std::io::Error),
    /// The input ended, or the player quit.
    #[error("Stopped.")]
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

/// Reads a flag's value, and lists the possible ones in `--help`.
fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|(_, word)| *word))
        .try_map(|word| T::from_word(&word))
}
