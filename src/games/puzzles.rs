//! The maps of the daily, the trail and races.

pub(crate) use super::rabbit::TrailLevel;
use super::rabbit::{Difficulty, Map, Options};
use super::{GameKind, GameSetup};
use crate::game::{Choice, GameOption, Given, Refusal};

/// The daily map of the days before gardens.
pub(crate) const DAILY_YARD: GameSetup = GameSetup::Rabbit(Options::DAILY);

/// The options that a race takes, each with its default.
const RACE_OPTIONS: [(&str, &str); 2] = [(Map::WHAT, "garden"), (Difficulty::WHAT, "normal")];

impl GameSetup {
    /// `weekday` is 0 on a Monday.
    pub(crate) fn daily_garden(weekday: u32) -> Self {
        Self::Rabbit(Options::garden(match weekday {
            0 | 1 => Difficulty::Easy,
            2..5 => Difficulty::Normal,
            _ => Difficulty::Hard,
        }))
    }

    pub(crate) fn of_a_level(level: TrailLevel) -> Self {
        Self::Rabbit(Options::of_a_level(level))
    }

    pub(crate) fn trail_level(self) -> Option<TrailLevel> {
        if let Self::Rabbit(options) = self { options.level() } else { None }
    }

    pub(crate) fn race_options() -> impl Iterator<Item = &'static GameOption> {
        let options = GameKind::Rabbit.description().options;
        RACE_OPTIONS.iter().filter_map(|(name, _)| options.iter().find(|it| it.name == *name))
    }

    /// `given` says what was given for one of [`Self::race_options`].
    pub(crate) fn of_a_race<'a>(given: impl Fn(&str) -> Option<&'a str>) -> Result<Self, Refusal> {
        let values =
            RACE_OPTIONS.map(|(name, usual)| (name, given(name).unwrap_or(usual).to_owned()));
        GameKind::Rabbit.setup(&Given(&values))
    }
}
