//! The commands and buttons. Each file here has the definitions of its commands beside their
//! handlers. A handler changes the host and says what to answer, and never waits for Discord while
//! it holds a turn.

mod coach;
mod daily;
mod definition;
mod forget;
mod help;
mod leaderboard;
mod look;
mod menu;
mod options;
mod play;
mod settings;
mod start;
mod stats;
mod thread;
mod tournament;

use self::options::Options;
use super::button_id::ButtonId;
use super::context::{Handled, Invocation};
use super::gateway::interaction::Value;
use crate::board::{Action, Control};
use crate::game::{Choice, Refusal, quote, refused};
use crate::games::Kind;
use crate::session::Menu;
use crate::text::text;

pub(super) enum Input {
    Command(String, Options),
    /// A button, a select menu with its choice, or a text box with its text.
    Component(Result<ButtonId, Refusal>, Vec<Value>),
    /// Part of a `/move`.
    Typing(String),
}

/// As Discord takes them, in every language.
pub(super) fn definitions() -> Vec<serde_json::Value> {
    let groups = [
        start::definitions(),
        daily::definitions(),
        play::definitions(),
        coach::definitions(),
        tournament::definitions(),
        stats::definitions(),
        leaderboard::definitions(),
        look::definitions(),
        settings::definitions(),
        forget::definitions(),
        help::definitions(),
    ];
    definition::to_json(&groups.into_iter().flatten().collect::<Vec<_>>())
}

/// All but a move by button is boxed, to keep this future, which every click allocates, small.
pub(super) async fn handle(it: &Invocation<'_>, input: Input) -> Handled {
    match input {
        Input::Command(name, options) => Box::pin(command(it, &name, &options)).await,
        Input::Typing(text) => Box::pin(play::suggest(it, &text)).await,
        Input::Component(Ok(ButtonId::Board { scope, game, prompt, action }), _)
            if changes_the_game(&action) =>
        {
            play::click(it, scope, game, prompt, action).await
        }
        Input::Component(id, values) => Box::pin(component(it, id?, &values)).await,
    }
}

fn changes_the_game(action: &Action) -> bool {
    match action {
        Action::Move(text) => Menu::on_a_button(text).is_none(),
        Action::Control(control) => !matches!(control, Control::Review | Control::Share),
    }
}

async fn command(it: &Invocation<'_>, name: &str, options: &Options) -> Handled {
    match name {
        start::CHALLENGE => start::ask_which_game(it, options),
        "daily" => daily::open(it).await,
        "move" => play::type_move(it, options).await,
        "board" => play::lower_board(it).await,
        "resign" => play::resign(it).await,
        "stop" => play::stop(it).await,
        "hint" => coach::hint(it).await,
        "tournament" => tournament::open(it, options).await,
        "stats" => stats::show(it, options).await,
        "leaderboard" => leaderboard::show(it, options).await,
        "look" => look::choose(it, options).await,
        "settings" => settings::show(it).await,
        "forget" => forget::ask(it),
        "help" => help::page(it, options.text("game").unwrap_or_default()),
        _ => match Kind::from_word(name) {
            Ok(kind) => start::here(it, start::read(it, kind, options)?).await,
            Err(_) => refused!("unknown-command", name = quote(name)),
        },
    }
}

async fn component(it: &Invocation<'_>, id: ButtonId, values: &[Value]) -> Handled {
    match id {
        ButtonId::Board { game, action: Action::Control(Control::Share), .. } => {
            daily::share(it, game).await
        }
        ButtonId::Board { game, action: Action::Control(_), .. } => coach::review(it, game).await,
        ButtonId::Board { scope, game, action: Action::Move(text), .. } => {
            let menu =
                Menu::on_a_button(&text).ok_or_else(|| Refusal::from(text!("unknown-button")))?;
            menu::open(it, scope, game, menu, values).await
        }
        ButtonId::Start(request) => start::here(it, request).await,
        ButtonId::Thread(request) => thread::start(it, request).await,
        ButtonId::Resign(game) => play::resign_game(it, game).await,
        ButtonId::Stop(game) => play::stop_game(it, game).await,
        ButtonId::Cancel => it.show(it.plain(&text!("nothing-changed"))),
        ButtonId::Help(page) => help::page(it, &page),
        ButtonId::PlayDaily(_) => daily::open(it).await,
        ButtonId::Leaderboard(page) => leaderboard::turn_to(it, page).await,
        ButtonId::PostLeaderboard(page) => leaderboard::post(it, &page).await,
        ButtonId::PostStats(member, name) => stats::post(it, member, name).await,
        ButtonId::Tournament(id, button) => tournament::press(it, id, button, values).await,
        ButtonId::Champion(id) => tournament::show_bracket(it, id).await,
        ButtonId::Settings(setting) => settings::change(it, setting, values).await,
        ButtonId::Forget { confirmed } => forget::answer(it, confirmed).await,
    }
}
