//! The commands and buttons. Each command is one file, with its definition beside its handler. A
//! handler asks the host for a change and says what to answer, and never waits for Discord while it
//! holds a turn.

mod board;
mod board_buttons;
mod challenge;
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
mod settings;
mod start;
mod stats;
mod stop;
mod target;
mod thread;
mod tournament;
mod trail;
mod typed_move;

use std::sync::LazyLock;

use self::definition::Command;
use self::options::Options;
use super::button_id::ButtonId;
use super::gateway::interaction::{Input, Value};
use super::interaction::{Context, Handled};
use crate::board::Action;
use crate::game::{quote, refused};
use crate::games::Kind;
use crate::text::text;

static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(|| {
    let others = [
        challenge::command,
        trail::command,
        daily::command,
        race::command,
        typed_move::command,
        games::command,
        board::command,
        resign::command,
        stop::command,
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

/// `button` is a component's id, if it could be read. All but a press that changes a game is boxed,
/// to keep this future, which every click allocates, small.
pub(super) async fn handle(ctx: &Context<'_>, input: &Input, button: Option<&ButtonId>) -> Handled {
    match (input, button) {
        (Input::Command { name, options }, _) => {
            match COMMANDS.iter().find(|command| command.name == name) {
                Some(command) => {
                    (command.handler)(ctx, Options { command: name, given: options }).await
                }
                None => refused!("unknown-command", name = quote(name)),
            }
        }
        (Input::Autocomplete { typed }, _) => Box::pin(typed_move::suggest(ctx, typed)).await,
        (
            Input::Component { values, .. },
            Some(&ButtonId::Board { scope, game, prompt, ref action }),
        ) => match action {
            Action::Move(text) => board_buttons::play(ctx, scope, game, text, Some(prompt)).await,
            Action::Request(request) => board_buttons::request(ctx, scope, game, *request).await,
            Action::Menu(item) => Box::pin(menu::open(ctx, scope, game, *item, values)).await,
        },
        (Input::Component { values, .. }, button) => {
            Box::pin(other_button(ctx, button.cloned(), values)).await
        }
    }
}

async fn other_button(ctx: &Context<'_>, button: Option<ButtonId>, values: &[Value]) -> Handled {
    match button {
        Some(ButtonId::Start(request)) => start::here(ctx, request).await,
        Some(ButtonId::Thread(request)) => thread::start(ctx, request).await,
        Some(ButtonId::Resign(game)) => resign::confirmed(ctx, game).await,
        Some(ButtonId::Stop(game)) => stop::confirmed(ctx, game).await,
        Some(ButtonId::Cancel) => ctx.say(text!("nothing-changed")),
        Some(ButtonId::Help(page)) => help::page(ctx, &page),
        Some(ButtonId::PlayDaily(_)) => daily::open(ctx).await,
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
        Some(ButtonId::Board { .. }) | None => refused!("unknown-button"),
    }
}
