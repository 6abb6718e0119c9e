//! The game that somebody asked for, and its form inside a button's id.

use std::fmt::{self, Display};

use crate::game::{Choice, Given, Level};
use crate::games::{HouseRules, Kind, Setup};
use crate::session::MemberId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct StartRequest {
    pub(super) setup: Setup,
    pub(super) opponent: Option<Opponent>,
    pub(super) level: Level,
    pub(super) seed: Option<u64>,
    pub(super) best_of: Option<u8>,
    pub(super) move_secs: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opponent {
    Member(MemberId),
    Computer,
}

impl StartRequest {
    /// With every option at the server's default.
    pub(super) fn plain(
        house_rules: HouseRules,
        kind: Kind,
        opponent: Option<Opponent>,
    ) -> Option<Self> {
        Some(Self::of(house_rules.setup(kind, &[]).ok()?, opponent))
    }

    pub(super) fn of(setup: Setup, opponent: Option<Opponent>) -> Self {
        Self {
            setup,
            opponent,
            level: Level::default(),
            seed: None,
            best_of: None,
            move_secs: None,
        }
    }

    /// Reads what [`Display`] wrote, split at its colons.
    pub(super) fn parse(fields: &[&str]) -> Option<Self> {
        let [kind, opponent, level, seed, values @ ..] = fields else { return None };
        let kind = Kind::from_word(kind).ok()?;
        let (opponent, terms) = opponent.split_once('/').unwrap_or((opponent, ""));
        let (best_of, move_secs) = terms.split_once('/').unwrap_or((terms, ""));
        let names = kind.description().options.iter().map(|option| option.name);
        let given: Vec<_> = names.zip(values.iter().map(ToString::to_string)).collect();
        Some(Self {
            setup: kind.setup(&Given(&given)).ok()?,
            opponent: match opponent {
                "computer" => Some(Opponent::Computer),
                id => optional(id)?.map(|id| Opponent::Member(MemberId(id))),
            },
            level: Choice::from_word(level).ok()?,
            seed: optional(seed)?,
            best_of: optional(best_of)?,
            move_secs: optional(move_secs)?,
        })
    }
}

/// `GAME:OPPONENT[/BEST_OF[/SECONDS]]:LEVEL:SEED:OPTION...`, in which a field left empty was not given.
impl Display for StartRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let opponent = match self.opponent {
            None => String::new(),
            Some(Opponent::Computer) => "computer".to_owned(),
            Some(Opponent::Member(id)) => id.to_string(),
        };
        let terms = format!("/{}/{}", field(self.best_of), field(self.move_secs));
        let (kind, level, seed) = (self.setup.kind().word(), self.level.word(), field(self.seed));
        let (terms, values) = (terms.trim_end_matches('/'), self.setup.values().join(":"));
        write!(f, "{kind}:{opponent}{terms}:{level}:{seed}:{values}")
    }
}

fn field(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// `Some(None)` for an empty field, and `None` for one that is not a number.
fn optional<T: std::str::FromStr>(field: &str) -> Option<Option<T>> {
    if field.is_empty() { Some(None) } else { field.parse().ok().map(Some) }
}
