//! The slash commands: how they are registered, and how one that arrives is read.

use std::ops::RangeInclusive;

use serenity::all::{CommandOptionType, CreateCommand, CreateCommandOption};

use super::gateway::interaction::{User, Value};
use crate::board::Name;
use crate::game::{Choice, Level, MAX_MOVE_CHARS, Refusal, quote, refuse, within};
use crate::games::{Kind, Setup, chopsticks, cricket, rabbit};
use crate::session::{Member, MemberId};

pub(super) enum Command {
    Start(Wish),
    Move(String),
    Board,
    Resign,
    Stop,
    Hint,
    Daily,
    Stats(Option<Member>),
    Leaderboard(Option<Ranking>),
    Forget,
    Help(Option<Kind>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ranking {
    Rated(Kind),
    Daily,
}

impl Choice for Ranking {
    const WHAT: &str = "game";
    const ALL: &[(Self, &str)] = &[
        (Self::Rated(Kind::Chopsticks), "chopsticks"),
        (Self::Rated(Kind::Cricket), "cricket"),
        (Self::Daily, "daily"),
    ];
}

/// The game that somebody asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wish {
    pub(super) setup: Setup,
    pub(super) opponent: Option<Opponent>,
    pub(super) level: Level,
    pub(super) seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opponent {
    Member(MemberId),
    Computer,
}

pub(super) fn definitions() -> Vec<serde_json::Value> {
    let opponent = || {
        let about = "Whom to challenge. Pick me to play the computer, or nobody to open a lobby";
        CreateCommandOption::new(CommandOptionType::User, "opponent", about)
    };
    let level = || choice::<Level>("How well the computer plays (default normal)");
    let typed = CreateCommandOption::new(CommandOptionType::String, "move", "Your move")
        .required(true)
        .max_length(MAX_MOVE_CHARS as u16)
        .set_autocomplete(true);
    vec![
        command(
            "chopsticks",
            "Play Chopsticks: knock out their hands before they get yours",
            [
                opponent(),
                choice::<chopsticks::Rules>(
                    "Above five a hand rolls over (default), or is cut off",
                ),
                level(),
            ],
        ),
        command(
            "cricket",
            "Play hand cricket (odd or even), one against one or in teams",
            [
                opponent(),
                number("overs", "Overs in an innings (default no limit)", cricket::Options::OVERS),
                number("wickets", "Wickets for each batter (default 1)", cricket::Options::WICKETS),
                level(),
            ],
        ),
        command(
            "rabbit",
            "Help Mr. Bunny bring a carrot home in the fewest moves",
            [
                number(
                    "size",
                    "Cells along a side (default 10; phones show 28)",
                    rabbit::Options::SIZES,
                ),
                number("carrots", "How many carrots (default 3)", rabbit::Options::COUNTS),
                number("holes", "How many holes (default 2)", rabbit::Options::COUNTS),
                choice::<rabbit::Goal>("Bring home the first carrot (default), or all of them"),
                number("seed", "The same seed and options deal the same map", rabbit::SEEDS),
            ],
        ),
        command("daily", "Today's rabbit map: the same for everybody, and one try", []),
        command("move", "Type a move in this channel's game", [typed]),
        command("board", "Bring the board down to the end of the chat", []),
        command("resign", "Give up, leave the lobby, or withdraw your challenge", []),
        command("stop", "End this channel's game with no result (needs Manage Messages)", []),
        command("hint", "The best move and why, alone or against the computer", []),
        command(
            "stats",
            "A member's record in this server",
            [CreateCommandOption::new(CommandOptionType::User, "member", "Whose (default yours)")],
        ),
        command(
            "leaderboard",
            "This server's ratings, and today's daily",
            [choice::<Ranking>("Which to show (default all)")],
        ),
        command("forget", "Erase everything that I have stored about you", []),
        command("help", "How to play", [choice::<Kind>("The game to learn")]),
    ]
}

fn command(
    name: &str,
    about: &str,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> serde_json::Value {
    let options = options.into_iter().collect();
    serde_json::json!(CreateCommand::new(name).description(about).set_options(options))
}

fn choice<T: Choice>(about: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(CommandOptionType::String, T::WHAT, about);
    T::ALL.iter().fold(option, |option, (_, word)| option.add_string_choice(*word, *word))
}

fn number(name: &str, about: &str, allowed: RangeInclusive<impl Into<u64>>) -> CreateCommandOption {
    let (least, most) = allowed.into_inner();
    CreateCommandOption::new(CommandOptionType::Integer, name, about)
        .min_int_value(least.into())
        .max_int_value(most.into())
}

pub(super) fn read(name: &str, options: &[(String, Value)]) -> Result<Command, Refusal> {
    let options = Options(options);
    let start = |setup| {
        let opponent = match options.user("opponent") {
            Some(user) if user.is_us => Some(Opponent::Computer),
            Some(user) if user.is_bot => {
                return refuse("Other bots can't play. Challenge me to play the computer.");
            }
            user => user.map(|user| Opponent::Member(user.id)),
        };
        let seed = options.number("seed")?.map(|seed| within("`seed`", seed, rabbit::SEEDS));
        let level = options.choice()?.unwrap_or_default();
        Ok(Command::Start(Wish { setup, opponent, level, seed: seed.transpose()? }))
    };
    match name {
        "chopsticks" => start(Setup::Chopsticks(options.choice()?.unwrap_or_default())),
        "cricket" => start(Setup::Cricket(cricket::Options::new(
            options.number("overs")?,
            options.number("wickets")?,
        )?)),
        "rabbit" => start(Setup::Rabbit(rabbit::Options::new(
            options.number("size")?,
            options.number("carrots")?,
            options.number("holes")?,
            options.choice()?.unwrap_or_default(),
        )?)),
        "move" => Ok(Command::Move(options.text("move").unwrap_or_default().to_owned())),
        "board" => Ok(Command::Board),
        "resign" => Ok(Command::Resign),
        "stop" => Ok(Command::Stop),
        "hint" => Ok(Command::Hint),
        "daily" => Ok(Command::Daily),
        "stats" => Ok(Command::Stats(options.user("member").map(named))),
        "leaderboard" => Ok(Command::Leaderboard(options.choice()?)),
        "forget" => Ok(Command::Forget),
        "help" => Ok(Command::Help(options.choice()?)),
        name => refuse(format!("I have no command {}. `/help` lists mine.", quote(name))),
    }
}

/// The name that the server shows, or failing that one that a board can spell.
pub(super) fn named(user: &User) -> Member {
    Member { id: user.id, name: Name::first_of(user.names.iter().map(String::as_str)) }
}

struct Options<'a>(&'a [(String, Value)]);

impl Options<'_> {
    fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(it, _)| it == name).map(|(_, value)| value)
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.get(name).map(|value| if let Value::Text(text) = value { text.as_str() } else { "" })
    }

    fn number(&self, name: &str) -> Result<Option<i64>, Refusal> {
        match self.get(name) {
            None => Ok(None),
            Some(Value::Integer(number)) => Ok(Some(*number)),
            Some(_) => refuse(format!("`{name}` is a whole number.")),
        }
    }

    fn choice<T: Choice>(&self) -> Result<Option<T>, Refusal> {
        self.text(T::WHAT).map(T::from_word).transpose()
    }

    fn user(&self, name: &str) -> Option<&User> {
        if let Value::User(user) = self.get(name)? { Some(user) } else { None }
    }
}
