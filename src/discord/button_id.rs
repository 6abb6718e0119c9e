//! The text that a button carries. Boards outlive restarts and upgrades, so a form that has been
//! released must be read for ever.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::board::{Action, Control};
use crate::game::{Choice, Refusal};
use crate::games::{Kind, Setup, chopsticks, cricket, rabbit};
use crate::session::{GameId, MemberId};

use super::commands::{Opponent, Wish};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ButtonId {
    /// `c:GAME:PROMPT:MOVE` or `c:GAME:PROMPT:!CONTROL`, with `d` for `c` on a daily board.
    Board { daily: bool, game: GameId, prompt: u32, action: Action },
    /// `thread:GAME:OPPONENT:LEVEL:SEED:OPTION...`, in which a field left empty was not given.
    Thread(Wish),
    /// `forget:yes` or `forget:no`.
    Forget { confirmed: bool },
}

impl Choice for Control {
    const WHAT: &str = "button";
    const ALL: &[(Self, &str)] = &[
        (Self::Accept, "accept"),
        (Self::Decline, "decline"),
        (Self::Join, "join"),
        (Self::Leave, "leave"),
        (Self::Start, "start"),
        (Self::Shuffle, "shuffle"),
        (Self::ChangeSides, "sides"),
        (Self::PlayComputer, "computer"),
        (Self::Back, "back"),
        (Self::Rematch, "rematch"),
        (Self::NewMap, "map"),
        (Self::Review, "review"),
        (Self::Share, "share"),
    ];
}

impl Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board { daily, game, prompt, action } => {
                write!(f, "{}:{game}:{prompt}:", if *daily { 'd' } else { 'c' })?;
                match action {
                    Action::Move(text) => f.write_str(text),
                    Action::Control(control) => write!(f, "!{}", control.word()),
                }
            }
            Self::Forget { confirmed } => {
                f.write_str(if *confirmed { "forget:yes" } else { "forget:no" })
            }
            Self::Thread(Wish { setup, opponent, level, seed }) => {
                let opponent = match opponent {
                    None => String::new(),
                    Some(Opponent::Computer) => "computer".to_owned(),
                    Some(Opponent::Member(id)) => id.to_string(),
                };
                let (kind, level, seed) = (setup.kind().word(), level.word(), or_empty(*seed));
                write!(f, "thread:{kind}:{opponent}:{level}:{seed}:")?;
                match setup {
                    Setup::Chopsticks(rules) => f.write_str(rules.word()),
                    Setup::Cricket(it) => write!(f, "{}:{}", or_empty(it.overs()), it.wickets()),
                    Setup::Rabbit(it) => {
                        let goal = it.goal().word();
                        write!(f, "{}:{}:{}:{goal}", it.size(), it.carrots(), it.holes())
                    }
                }
            }
        }
    }
}

fn or_empty(number: Option<impl Display>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

impl FromStr for ButtonId {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        parse(&text.split(':').collect::<Vec<_>>())
            .ok_or_else(|| Refusal::new("I don't know that button. `/help` shows what I can do."))
    }
}

fn parse(fields: &[&str]) -> Option<ButtonId> {
    Some(match *fields {
        [scope @ ("c" | "d"), game, prompt, action] => ButtonId::Board {
            daily: scope == "d",
            game: GameId(game.parse().ok()?),
            prompt: prompt.parse().ok()?,
            action: match action.strip_prefix('!') {
                Some(control) => Action::Control(Control::from_word(control).ok()?),
                None => Action::Move(action.to_owned()),
            },
        },
        ["forget", answer @ ("yes" | "no")] => ButtonId::Forget { confirmed: answer == "yes" },
        ["thread", kind, opponent, level, seed, ref options @ ..] => ButtonId::Thread(Wish {
            setup: setup(Kind::from_word(kind).ok()?, options)?,
            opponent: match opponent {
                "computer" => Some(Opponent::Computer),
                id => optional(id)?.map(|id| Opponent::Member(MemberId(id))),
            },
            level: Choice::from_word(level).ok()?,
            seed: optional(seed)?,
        }),
        _ => return None,
    })
}

fn setup(kind: Kind, options: &[&str]) -> Option<Setup> {
    match (kind, options) {
        (Kind::Chopsticks, [rules]) => chopsticks::Rules::from_word(rules).map(Setup::Chopsticks),
        (Kind::Cricket, [overs, wickets]) => {
            cricket::Options::new(optional(overs)?, optional(wickets)?).map(Setup::Cricket)
        }
        (Kind::Rabbit, [size, carrots, holes, goal]) => {
            let goal = Choice::from_word(goal).ok()?;
            rabbit::Options::new(optional(size)?, optional(carrots)?, optional(holes)?, goal)
                .map(Setup::Rabbit)
        }
        _ => return None,
    }
    .ok()
}

/// `Some(None)` for an empty field, and `None` for one that is not a number.
fn optional<T: FromStr>(field: &str) -> Option<Option<T>> {
    if field.is_empty() { Some(None) } else { field.parse().ok().map(Some) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn released_forms_are_read_and_written_back() {
        let controls = "accept decline join leave start shuffle sides computer back rematch map \
                        review share";
        let controls = controls.split(' ').map(|word| format!("c:1798171200000001:0:!{word}"));
        let others = [
            "c:1798171200000001:7:A L R 3",
            "d:1798171200000001:0:wd",
            "forget:yes",
            "forget:no",
            "thread:chopsticks:18446744073709551615:perfect::cutoff",
            "thread:cricket:computer:easy:::10",
            "thread:cricket::normal::20:1",
            "thread:rabbit::normal:9007199254740991:40:8:792:all",
        ];
        for text in controls.chain(others.map(str::to_owned)) {
            assert_eq!(text.parse::<ButtonId>().unwrap().to_string(), text);
            assert!(text.len() <= crate::discord::limits::BUTTON_ID_CHARS);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::with_cases(2000)
        })]

        #[test]
        fn any_text_is_refused_or_survives_a_round_trip(text in prop_oneof![
            ".*",
            "[cd]:[0-9]{0,21}:-?[0-9]{0,11}:!?(join|map|.{0,5})",
            "thread:(rabbit|cricket):[0-9]{0,3}:easy:[0-9]{0,20}(:[0-9]{0,2}){2,3}(:all)?",
        ]) {
            if let Ok(id) = text.parse::<ButtonId>() {
                prop_assert_eq!(id.to_string().parse(), Ok(id));
            }
        }
    }
}
