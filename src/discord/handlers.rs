//! What each command and button does. A handler changes the host and says what to answer; it never
//! waits for Discord while it holds a turn.

mod coach;
mod daily;
mod help;
mod play;
mod records;
mod start;

use std::sync::Arc;

pub(super) use self::play::trouble_with;
use super::bot::Bot;
use super::button_id::ButtonId;
use super::commands::Command;
use super::interaction::{Caller, Input};
use super::message::Message;
use super::publisher::Watch;
use crate::board::{Action, Control};
use crate::host::Error;
use crate::session::Session;

pub(super) enum Reply {
    Private(Vec<Message>),
    /// A private answer that links to the board, which was looked for first.
    Busy(Message),
    /// A private answer that clears itself, unless the board that it vouches for fails to show.
    Fleeting(Message, Option<Watch>),
    Public(Message),
    /// To a click, the board that was clicked, redrawn. To a command, a private board.
    Board(Arc<Session>),
    /// In place of the private message that was clicked.
    Replace(Message),
    /// Only an acknowledgement.
    Nothing,
    /// Each choice's name and value.
    Choices(Vec<(String, String)>),
}

impl Reply {
    pub(super) fn private(message: Message) -> Self {
        Self::Private(vec![message])
    }
}

type Handled = Result<Reply, Error>;

/// Rare paths are boxed to keep this future, which every click allocates, small.
pub(super) async fn handle(bot: &Bot, from: &Caller, input: Input) -> Handled {
    match input {
        Input::Command(command) => Box::pin(run(bot, from, command?)).await,
        Input::Typing(text) => Box::pin(play::suggest(bot, from, &text)).await,
        Input::Click(clicked, id) => match id? {
            ButtonId::Board { game, action: Action::Control(Control::Review), .. } => {
                Box::pin(coach::review(bot, game)).await
            }
            ButtonId::Board { game, action: Action::Control(Control::Share), .. } => {
                Box::pin(daily::share(bot, from, game)).await
            }
            ButtonId::Forget { confirmed } => Box::pin(records::forget(bot, from, confirmed)).await,
            ButtonId::Board { daily, game, prompt, action } => {
                play::click(bot, from, daily, game, prompt, action).await
            }
            ButtonId::Thread(wish) => Box::pin(start::in_a_thread(bot, from, clicked, wish)).await,
        },
    }
}

async fn run(bot: &Bot, from: &Caller, command: Command) -> Handled {
    match command {
        Command::Start(wish) => start::here(bot, from, wish).await,
        Command::Move(text) => play::type_move(bot, from, text).await,
        Command::Board => play::lower_board(bot, from).await,
        Command::Resign => play::resign(bot, from).await,
        Command::Stop => play::stop(bot, from).await,
        Command::Hint => coach::hint(bot, from).await,
        Command::Daily => daily::open(bot, from).await,
        Command::Stats(member) => records::stats(bot, from, member).await,
        Command::Leaderboard(ranking) => records::leaderboard(bot, from, ranking).await,
        Command::Forget => Ok(records::ask_to_forget()),
        Command::Help(kind) => Ok(Reply::private(help::page(kind))),
    }
}
