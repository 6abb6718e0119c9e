//! The options that a command arrived with.

use crate::discord::gateway::interaction::{User, Value};
use crate::game::{Choice, Refusal};
use crate::games::{HouseRules, Kind, Setup};
use crate::text::text;

#[derive(Clone, Copy)]
pub(super) struct Options<'a> {
    pub(super) command: &'a str,
    pub(super) given: &'a [(String, Value)],
}

impl Options<'_> {
    pub(super) fn get(&self, name: &str) -> Option<&Value> {
        self.given.iter().find(|(given, _)| given == name).map(|(_, value)| value)
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.get(name)? { Some(text) } else { None }
    }

    pub(super) fn user(&self, name: &str) -> Option<&User> {
        if let Value::User(user) = self.get(name)? { Some(user) } else { None }
    }

    pub(super) fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some(&Value::Switch(true))
    }

    pub(super) fn number(&self, name: &str) -> Result<Option<i64>, Refusal> {
        match self.get(name) {
            None => Ok(None),
            Some(Value::Integer(number)) => Ok(Some(*number)),
            Some(_) => Err(text!("option-not-a-number", option = name).into()),
        }
    }

    pub(super) fn choice<T: Choice>(&self) -> Result<Option<T>, Refusal> {
        self.text(T::WHAT).map(T::from_word).transpose()
    }

    /// The game with those of the options that are its own.
    pub(super) fn setup(&self, kind: Kind, house_rules: HouseRules) -> Result<Setup, Refusal> {
        let given = self.given.iter().filter_map(|(name, value)| match value {
            Value::Text(text) => Some((name.as_str(), text.clone())),
            Value::Integer(number) => Some((name.as_str(), number.to_string())),
            _ => None,
        });
        house_rules.setup(kind, &given.collect::<Vec<_>>())
    }

    /// The seconds for a move, if they were given.
    pub(super) fn move_secs(&self) -> Result<Option<u32>, Refusal> {
        Ok(self.choice()?.map(|MoveTime(seconds)| seconds))
    }

    /// The length of a series. One game is no series.
    pub(super) fn best_of(&self) -> Result<Option<u8>, Refusal> {
        match self.number(BEST_OF)? {
            None | Some(1) => Ok(None),
            Some(games) => {
                let known = SERIES.into_iter().find(|length| i64::from(*length) == games);
                known.map(Some).ok_or_else(|| text!("series-length").into())
            }
        }
    }
}

pub(super) const BEST_OF: &str = "best-of";
pub(super) const SERIES: [u8; 3] = [3, 5, 7];

/// In seconds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct MoveTime(pub(super) u32);

impl Choice for MoveTime {
    const WHAT: &str = "time";
    const ALL: &[(Self, &str)] = &[
        (Self(30), "30s"),
        (Self(120), "2m"),
        (Self(300), "5m"),
        (Self(3600), "1h"),
        (Self(86_400), "24h"),
    ];
}
