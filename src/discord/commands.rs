//! The slash commands: how they are registered, and how one that arrives is read.

use std::ops::RangeInclusive;

use serenity::all::{
    CommandData, CommandDataOptionValue, CommandOptionType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext,
};

use super::interaction::named;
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

pub(super) fn definitions() -> Vec<CreateCommand> {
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
) -> CreateCommand {
    CreateCommand::new(name)
        .description(about)
        .set_options(options.into_iter().collect())
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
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

/// `is_us` tells our own bot from others.
pub(super) fn read(data: &CommandData, is_us: impl Fn(u64) -> bool) -> Result<Command, Refusal> {
    let options = Options(data);
    let start = |setup| {
        let opponent = match options.user("opponent") {
            Some((member, _)) if is_us(member.id.0) => Some(Opponent::Computer),
            Some((_, true)) => {
                return refuse("Other bots can't play. Challenge me to play the computer.");
            }
            user => user.map(|(member, _)| Opponent::Member(member.id)),
        };
        let seed = options.number("seed")?.map(|seed| within("`seed`", seed, rabbit::SEEDS));
        let level = options.choice()?.unwrap_or_default();
        Ok(Command::Start(Wish { setup, opponent, level, seed: seed.transpose()? }))
    };
    match data.name.as_str() {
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
        "move" => Ok(Command::Move(typed(data))),
        "board" => Ok(Command::Board),
        "resign" => Ok(Command::Resign),
        "stop" => Ok(Command::Stop),
        "hint" => Ok(Command::Hint),
        "daily" => Ok(Command::Daily),
        "stats" => Ok(Command::Stats(options.user("member").map(|(member, _)| member))),
        "leaderboard" => Ok(Command::Leaderboard(options.choice()?)),
        "forget" => Ok(Command::Forget),
        "help" => Ok(Command::Help(options.choice()?)),
        name => refuse(format!("I have no command {}. `/help` lists mine.", quote(name))),
    }
}

/// The text of `/move`, whole or as far as it has been typed.
pub(super) fn typed(data: &CommandData) -> String {
    Options(data)
        .get("move")
        .and_then(CommandDataOptionValue::as_str)
        .unwrap_or_default()
        .to_owned()
}

struct Options<'a>(&'a CommandData);

impl Options<'_> {
    fn get(&self, name: &str) -> Option<&CommandDataOptionValue> {
        self.0.options.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    fn number(&self, name: &str) -> Result<Option<i64>, Refusal> {
        let not_a_number = || Refusal::new(format!("`{name}` is a whole number."));
        self.get(name).map(|value| value.as_i64().ok_or_else(not_a_number)).transpose()
    }

    fn choice<T: Choice>(&self) -> Result<Option<T>, Refusal> {
        self.get(T::WHAT).map(|value| T::from_word(value.as_str().unwrap_or_default())).transpose()
    }

    /// The member, and whether they are a bot.
    fn user(&self, name: &str) -> Option<(Member, bool)> {
        let (id, resolved) = (self.get(name)?.as_user_id()?, &self.0.resolved);
        let user = resolved.users.get(&id).cloned().unwrap_or_default();
        let nick = resolved.members.get(&id).and_then(|member| member.nick.as_deref());
        Some((Member { id: MemberId(id.get()), ..named(&user, nick) }, user.bot))
    }
}
