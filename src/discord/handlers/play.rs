//! Moves, and the other ways to act on a game that is under way.

use std::sync::Arc;

use super::{Handled, Reply};
use crate::board::{Action, Control};
use crate::discord::bot::Bot;
use crate::discord::interaction::Caller;
use crate::discord::limits;
use crate::discord::message::Message;
use crate::discord::publisher::{Shown, Watch};
use crate::game::{Refusal, quote, refuse};
use crate::host::{Error, Turn};
use crate::session::{Event, GameId, Session, Void};

/// The session of the turn, if it is still running.
fn running(turn: &Turn) -> Result<Arc<Session>, Refusal> {
    turn.session().filter(|session| session.is_running()).cloned().ok_or_else(no_game)
}

/// The game that a typed command is for: the channel's, or failing that the caller's daily map.
pub(super) async fn meant(bot: &Bot, from: &Caller) -> Result<(Turn, Arc<Session>), Error> {
    let mut turn = bot.host.enter(from.place()).await;
    if running(&turn).is_err() {
        turn = bot.host.enter_daily(from.member.id).await?;
    }
    let session = running(&turn)?;
    Ok((turn, session))
}

fn no_game() -> Refusal {
    Refusal::new("No game is running here. Start one with `/chopsticks`, `/cricket` or `/rabbit`.")
}

pub(super) async fn click(
    bot: &Bot,
    from: &Caller,
    daily: bool,
    game: GameId,
    prompt: u32,
    action: Action,
) -> Handled {
    let mut turn = match daily {
        true => Box::pin(bot.host.enter_daily(from.member.id)).await?,
        false => bot.host.enter(from.place()).await,
    };
    if turn.session().is_none_or(|session| session.id() != game) {
        return Ok(refuse("That button is from an earlier game. `/help` shows how to start one.")?);
    }
    let begins_anew = matches!(action, Action::Control(Control::Rematch | Control::NewMap));
    if begins_anew && !daily && !bot.publisher.is_reusable(from.channel) {
        from.require_posting()?;
    }
    let event = match action {
        Action::Move(text) => Event::Move { by: from.member.id, text, prompt: Some(prompt) },
        Action::Control(control) => Event::Press { by: from.member.clone(), control },
    };
    Ok(Reply::Board(turn.apply(event).await?))
}

pub(super) async fn type_move(bot: &Bot, from: &Caller, text: String) -> Handled {
    let (mut turn, session) = meant(bot, from).await?;
    let done = format!("Played {}.", quote(&text));
    let event = Event::Move { by: from.member.id, text, prompt: None };
    if session.venue().day().is_some() {
        return Ok(Reply::Board(turn.apply(event).await?));
    }
    apply(bot, &mut turn, event, &done).await
}

pub(super) async fn suggest(bot: &Bot, from: &Caller, typed: &str) -> Handled {
    let (_turn, session) = meant(bot, from).await?;
    let moves = session.suggest(from.member.id, typed).into_iter();
    let choices = moves.map(|(meaning, text)| (format!("{text} · {meaning}"), text));
    let fitting = choices.filter(|(name, _)| name.chars().count() <= limits::CHOICE_CHARS);
    Ok(Reply::Choices(fitting.take(limits::CHOICES).collect()))
}

pub(super) async fn resign(bot: &Bot, from: &Caller) -> Handled {
    let (mut turn, _) = meant(bot, from).await?;
    apply(bot, &mut turn, Event::Resign(from.member.id), "You have left the game.").await
}

pub(super) async fn stop(bot: &Bot, from: &Caller) -> Handled {
    let mut turn = bot.host.enter(from.place()).await;
    if running(&turn)?.members().contains(&from.member.id) {
        apply(bot, &mut turn, Event::Resign(from.member.id), "You have left the game.").await
    } else if from.manages_messages {
        apply(bot, &mut turn, Event::End(Void::Stopped), "Stopped, with no result.").await
    } else {
        Ok(refuse("Stopping other people's game takes the Manage Messages permission.")?)
    }
}

pub(super) async fn lower_board(bot: &Bot, from: &Caller) -> Handled {
    let turn = bot.host.enter(from.place()).await;
    let session = turn.session().ok_or_else(no_game)?;
    if !session.members().contains(&from.member.id) {
        let link = bot.publisher.link(session.venue()).unwrap_or_default();
        let text = format!("Only its players can move the board. {link}");
        return Ok(Reply::private(Message::markdown(text)));
    }
    from.require_posting()?;
    let watch = bot.publisher.post_again(Arc::clone(session));
    Ok(Reply::Fleeting(Message::plain("Here it comes."), Some(watch)))
}

async fn apply(bot: &Bot, turn: &mut Turn, event: Event, done: &str) -> Handled {
    let watch = bot.publisher.watch(turn.apply(event).await?);
    Ok(Reply::Fleeting(Message::plain(done), Some(watch)))
}

/// If the board could not be written: why, and a private copy of it, so that play can go on.
pub(in crate::discord) async fn trouble_with(
    bot: &Bot,
    watch: Option<Watch>,
) -> Option<[Message; 2]> {
    let watch = watch?;
    let session = Arc::clone(&watch.session);
    let Shown::Failed(why) = watch.shown().await else { return None };
    let board = Message::board(&session, bot.host.clock()).without_buttons();
    Some([Message::plain(&format!("That counts, but I can't update the board: {why}.")), board])
}
