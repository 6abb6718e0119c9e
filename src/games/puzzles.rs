//! What only the puzzle has: the maps of the daily, the trail and races, and the map to play next.

use super::rabbit::{Difficulty, Options};
pub(crate) use super::rabbit::{Map, Rabbit, TRIES, TrailLevel};
use super::{AnyGame, Kind, Setup};
use crate::game::{Choice, GameOption, Given, Refusal};

/// The daily map of the days before gardens.
pub(crate) const DAILY_YARD: Setup = Setup::Rabbit(Options::DAILY);

/// The options that a race takes, each with its default.
const RACE_OPTIONS: [(&str, &str); 2] = [(Map::WHAT, "garden"), (Difficulty::WHAT, "normal")];

impl Setup {
    /// A garden or an orchard. `weekday` is 0 on a Monday.
    pub(crate) fn daily(map: Map, weekday: u32) -> Self {
        let difficulty = match weekday {
            0 | 1 => Difficulty::Easy,
            2..5 => Difficulty::Normal,
            _ => Difficulty::Hard,
        };
        Self::Rabbit(Options::planted(map, difficulty))
    }

    pub(crate) fn of_a_level(level: TrailLevel) -> Self {
        Self::Rabbit(Options::of_a_level(level))
    }

    pub(crate) fn trail_level(self) -> Option<TrailLevel> {
        self.puzzle()?.level
    }

    /// The next difficulty or level, if there is one.
    pub(crate) fn harder(self) -> Option<Self> {
        self.puzzle()?.harder().map(Self::Rabbit)
    }

    /// What to offer after a match of cricket that may have been over in a few balls.
    pub(crate) fn longer(self) -> Option<Self> {
        let Self::Cricket(options) = self else { return None };
        options.longer().map(Self::Cricket)
    }

    /// Another kind of map, to offer after a win.
    pub(crate) fn other_map(self) -> Option<Self> {
        self.puzzle()?.other_map().map(Self::Rabbit)
    }

    /// Whether a member drew its map.
    pub(crate) fn is_drawn(self) -> bool {
        self.puzzle().is_some_and(|options| options.is_drawn)
    }

    pub(crate) fn puzzle(self) -> Option<Options> {
        if let Self::Rabbit(options) = self { Some(options) } else { None }
    }

    pub(crate) fn race_options() -> impl Iterator<Item = &'static GameOption> {
        let options = Kind::Rabbit.description().options;
        RACE_OPTIONS.iter().filter_map(|(name, _)| options.iter().find(|it| it.name == *name))
    }

    /// `given` says what was given for one of [`Self::race_options`].
    pub(crate) fn of_a_race<'a>(given: impl Fn(&str) -> Option<&'a str>) -> Result<Self, Refusal> {
        let values =
            RACE_OPTIONS.map(|(name, usual)| (name, given(name).unwrap_or(usual).to_owned()));
        Kind::Rabbit.setup(&Given(&values))
    }
}

impl AnyGame {
    pub fn puzzle(&self) -> Option<&Rabbit> {
        if let Self::Rabbit(puzzle) = self { Some(puzzle) } else { None }
    }

    /// The same game, with a seed that no board will show.
    pub(crate) fn without_seed(self) -> Self {
        match self {
            Self::Rabbit(puzzle) => puzzle.without_seed().into(),
            other => other,
        }
    }

    pub(crate) fn puzzle_moves(&self) -> Option<u32> {
        self.puzzle().map(Rabbit::moves)
    }
}
