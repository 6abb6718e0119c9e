//! The released subcommands of `recess play`.

use clap::error::ErrorKind;
use clap::{ArgMatches, Command, FromArgMatches, Subcommand};

use super::games::Kind;
use crate::game::Choice;
use crate::terminal::{Args, Error};

pub enum Play {
    Chopsticks(Args),
    Cricket(Args),
    Rabbit(Args),
}

impl Play {
    pub fn play(self) -> Result<(), Error> {
        let (Self::Chopsticks(args) | Self::Cricket(args) | Self::Rabbit(args)) = self;
        args.play()
    }
}

impl Subcommand for Play {
    fn augment_subcommands(command: Command) -> Command {
        Args::augment_subcommands(command)
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Args::augment_subcommands_for_update(command)
    }

    fn has_subcommand(name: &str) -> bool {
        Kind::from_word(name).is_ok()
    }
}

impl FromArgMatches for Play {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let args = Args::from_arg_matches(matches)?;
        match Kind::of(args.kind) {
            Some(Kind::Chopsticks) => Ok(Self::Chopsticks(args)),
            Some(Kind::Cricket) => Ok(Self::Cricket(args)),
            Some(Kind::Rabbit) => Ok(Self::Rabbit(args)),
            None => Err(clap::Error::new(ErrorKind::InvalidSubcommand)),
        }
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
