//! The command line of `recess play`: a subcommand for each game, made from its description.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Command, value_parser};

use crate::game::{Ability, Choice, GameOption, Level, Values};
use crate::games::Kind;
use crate::text::text;

/// A game, and the flags that were given for it.
pub struct Args {
    pub(crate) kind: Kind,
    /// The game's own options.
    pub(super) given: Vec<(&'static str, String)>,
    pub(super) computer: Option<Level>,
    pub(super) players: Vec<String>,
    pub(super) seed: Option<i64>,
    pub(super) level: Option<i64>,
}

impl clap::Subcommand for Args {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(Kind::all().map(subcommand))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        Kind::from_word(name).is_ok()
    }
}

impl clap::FromArgMatches for Args {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let game = matches
            .subcommand()
            .and_then(|(word, flags)| Some((Kind::from_word(word).ok()?, flags)));
        let (kind, flags) = game.ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))?;
        // A game has only the flags that fit it, and asking for another is no error.
        let values =
            |name| flags.try_get_many::<String>(name).into_iter().flatten().flatten().cloned();
        let options = kind.description().options.iter();
        Ok(Self {
            kind,
            given: options
                .filter_map(|option| Some((option.name, values(option.name).next()?)))
                .collect(),
            computer: values("computer").next().and_then(|word| Level::from_word(&word).ok()),
            players: values("players").collect(),
            seed: flags.try_get_one("seed").ok().flatten().copied(),
            level: flags.try_get_one("level").ok().flatten().copied(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn subcommand(kind: Kind) -> Command {
    let description = kind.description();
    let players = flag("players", "NAME", text!("terminal-flag-players").english()).num_args(1..);
    let computer = flag("computer", "LEVEL", text!("terminal-flag-computer").english())
        .value_parser(PossibleValuesParser::new(Level::ALL.iter().map(|(_, word)| *word)));
    let seed =
        flag("seed", "N", text!("terminal-flag-seed").english()).value_parser(value_parser!(i64));
    let level = flag("level", "N", text!("terminal-flag-level").english())
        .value_parser(value_parser!(i64))
        .exclusive(true);
    Command::new(description.word)
        .about(description.pitch.english())
        .args(description.options.iter().map(option_flag))
        .args(kind.has(Ability::Teams).then_some(players))
        .args(kind.has(Ability::Computer).then_some(computer))
        .args(kind.has(Ability::Puzzle).then_some([seed, level]).into_iter().flatten())
}

/// A number's range is left to the game, which can say why it is what it is.
fn option_flag(option: &GameOption) -> Arg {
    let about = option.about.english();
    match &option.values {
        Values::Numbers(range) => {
            flag(option.name, "N", format!("{about} [{}-{}]", range.start(), range.end()))
                .value_parser(value_parser!(i64).map(|number| number.to_string()))
        }
        Values::Words(words) => flag(option.name, "WORD", about)
            .value_parser(PossibleValuesParser::new(words.iter().map(|(word, _)| *word))),
    }
}

fn flag(name: &'static str, value_name: &'static str, help: String) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(value_name)
        .help(help)
        .ignore_case(true)
        .allow_negative_numbers(true)
}
