//! The commands and buttons. Each command's definition is beside its handler. A
//! handler asks the host for a change and says what to answer, and never waits for Discord while it
//! holds a turn.

mod board;
mod daily;
mod definition;
mod forget;
mod games;
mod help;
mod hint;
mod leaderboard;
mod look;
mod menu;
mod options;
mod race;
mod resign;
mod schedule;
mod settings;
mod start;
mod stats;
mod target;
mod thread;
mod tournament;
mod trail;
mod typed_move;

use std::sync::LazyLock;

use self::definition::Command;
use self::options::Options;
pub(super) use self::race::DRAW;
pub(super) use self::schedule::{ZONE, suggest_zones};
pub(super) use self::typed_move::suggest;
use super::button_id::{ButtonId, TournamentButton};
use super::gateway::interaction::Value;
use super::interaction::{Context, Handled};
use crate::board::Action;
use crate::game::{quote, refused};
use crate::games::Kind;
use crate::text::text;

static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(|| {
    let others = [
        start::challenge_command,
        trail::command,
        daily::command,
        race::command,
        typed_move::command,
        games::command,
        board::command,
        resign::command,
        resign::stop_command,
        hint::command,
        tournament::command,
        stats::command,
        leaderboard::command,
        look::command,
        settings::command,
        forget::command,
        help::command,
    ];
    Kind::all().map(start::command).chain(others.map(|command| command())).collect()
});

/// As Discord takes them, in every language.
pub(super) fn definitions() -> Vec<serde_json::Value> {
    definition::to_json(&COMMANDS)
}

pub(super) async fn run(ctx: &Context<'_>, name: &str, given: &[(String, Value)]) -> Handled {
    match COMMANDS.iter().find(|command| command.name == name) {
        Some(command) => (command.handler)(ctx, Options { command: name, given }).await,
        None => refused!("unknown-command", name = quote(name)),
    }
}

/// `values` are what was chosen in a menu, or typed in a text box.
pub(super) async fn press(ctx: &Context<'_>, values: &[Value]) -> Handled {
    match ctx.button.clone() {
        Some(ButtonId::Board { scope, game, prompt, action }) => match action {
            Action::Move(text) => target::play(ctx, scope, game, &text, Some(prompt)).await,
            Action::Request(request) => target::request(ctx, scope, game, request).await,
            Action::Menu(item) => menu::open(ctx, scope, game, item, values).await,
        },
        Some(ButtonId::Start(request)) => start::here(ctx, request).await,
        Some(ButtonId::Thread(request)) => thread::start(ctx, request).await,
        Some(ButtonId::Resign(game)) => resign::confirmed(ctx, game).await,
        Some(ButtonId::Cancel) => ctx.say(text!("nothing-changed")),
        Some(ButtonId::Help(page)) => help::page(ctx, &page),
        Some(ButtonId::PlayDaily(_)) => daily::open(ctx).await,
        Some(ButtonId::Draw(drawing)) => race::draw(ctx, drawing, values).await,
        Some(ButtonId::Here(id, _)) => {
            tournament::press(ctx, id, TournamentButton::Here, values).await
        }
        Some(ButtonId::DailyHere) => daily::post_here(ctx).await,
        Some(ButtonId::Yesterday) => daily::yesterday(ctx).await,
        Some(ButtonId::Trail(_)) => trail::choose(ctx, values).await,
        Some(ButtonId::PlayRace(id)) => race::play(ctx, id).await,
        Some(ButtonId::RaceAgain(id)) => race::again(ctx, id).await,
        Some(ButtonId::Leaderboard(page)) => leaderboard::turn_to(ctx, page).await,
        Some(ButtonId::PostLeaderboard(page)) => leaderboard::post(ctx, &page).await,
        Some(ButtonId::PostStats(member, name)) => stats::post(ctx, member, name).await,
        Some(ButtonId::Tournament(id, button)) => tournament::press(ctx, id, button, values).await,
        Some(ButtonId::Champion(id)) => tournament::menu(ctx, id, 0).await,
        Some(ButtonId::Games(page)) => games::list(ctx, page).await,
        Some(ButtonId::Settings(setting)) => settings::change(ctx, setting, values).await,
        Some(ButtonId::Forget { confirmed }) => forget::answer(ctx, confirmed).await,
        None => refused!("unknown-button"),
    }
}
