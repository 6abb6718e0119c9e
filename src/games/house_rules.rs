//! The options for which a server may choose its own default.

use serde::{Deserialize, Serialize};

use super::chopsticks::{Rules, Splits};
use super::cricket::Numbers;
use super::{Kind, Setup};
use crate::game::{Choice, GameOption, Given, Refusal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HouseRules {
    rules: Rules,
    splits: Splits,
    numbers: Numbers,
}

impl HouseRules {
    pub(crate) fn are_usual(&self) -> bool {
        *self == Self::default()
    }

    /// Each option with its game, and the word that is chosen for it.
    pub(crate) fn options(self) -> impl Iterator<Item = (Kind, &'static GameOption, String)> {
        self.given().into_iter().filter_map(|(name, word)| {
            Kind::all().find_map(|kind| {
                let option = kind.description().options.iter().find(|it| it.name == name)?;
                Some((kind, option, word.clone()))
            })
        })
    }

    pub(crate) fn with(self, name: &str, word: &str) -> Result<Self, Refusal> {
        let given = [&[(name, word.to_owned())][..], &self.given()].concat();
        let given = Given(&given);
        Ok(Self { rules: given.choice()?, splits: given.choice()?, numbers: given.choice()? })
    }

    /// The game with what was given, and these rules for the rest.
    pub(crate) fn setup(self, kind: Kind, given: &[(&str, String)]) -> Result<Setup, Refusal> {
        kind.setup(&Given(&[given, &self.given()].concat()))
    }

    fn given(self) -> [(&'static str, String); 3] {
        let Self { rules, splits, numbers } = self;
        [
            (Rules::WHAT, rules.word()),
            (Splits::WHAT, splits.word()),
            (Numbers::WHAT, numbers.word()),
        ]
        .map(|(name, word)| (name, word.to_owned()))
    }
}
