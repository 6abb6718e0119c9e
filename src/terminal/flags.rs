//! A game's options as command-line flags, made from its description.

use std::marker::PhantomData;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command, value_parser};

use crate::game::{Choice, Described, GameOption, Given, Refusal, Values};

/// The options of the game `G` that were given.
pub(super) struct Flags<G> {
    pub(super) given: Vec<(&'static str, String)>,
    game: PhantomData<G>,
}

impl<G: Described> Flags<G> {
    pub(super) fn options(&self) -> Result<G::Options, Refusal> {
        G::options(&Given(&self.given))
    }
}

impl<G: Described> clap::Args for Flags<G> {
    fn augment_args(command: Command) -> Command {
        command.args(G::DESCRIPTION.options.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<G: Described> clap::FromArgMatches for Flags<G> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self { given: Vec::new(), game: PhantomData };
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for GameOption { name, .. } in G::DESCRIPTION.options {
            if let Some(value) = matches.get_one::<String>(name) {
                self.given.retain(|(earlier, _)| earlier != name);
                self.given.push((name, value.clone()));
            }
        }
        Ok(())
    }
}

/// A number's range is left to the game, which can say why it is what it is.
fn flag(option: &GameOption) -> Arg {
    let flag = Arg::new(option.name).long(option.name);
    let about = option.about.english();
    match &option.values {
        Values::Numbers(range) => flag
            .help(format!("{about} [{}-{}]", range.start(), range.end()))
            .value_name("N")
            .allow_negative_numbers(true)
            .value_parser(value_parser!(i64).map(|number| number.to_string())),
        Values::Words(words) => flag
            .help(about)
            .value_name("WORD")
            .ignore_case(true)
            .value_parser(PossibleValuesParser::new(words.iter().map(|(word, _)| *word))),
    }
}

/// Reads a flag that is not one of a game's options, and lists its possible values in `--help`.
pub(super) fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|(_, word)| *word))
        .try_map(|word| T::from_word(&word))
}
