//! Hints during a game, and reviews after it.

use super::play::meant;
use super::{Handled, Reply};
use crate::discord::bot::Bot;
use crate::discord::interaction::Caller;
use crate::discord::message::Message;
use crate::game::Refusal;
use crate::host::think;
use crate::session::{Event, GameId};
use crate::store::History;

pub(super) async fn hint(bot: &Bot, from: &Caller) -> Handled {
    let (mut turn, _) = meant(bot, from).await?;
    let session = turn.apply(Event::Hint(from.member.id)).await?;
    drop(turn);
    let hint = think(move || session.game()?.hint()).await.ok_or_else(Refusal::game_over)?;
    Ok(Reply::private(Message::plain(&hint).with_note("A hinted game counts for no record.")))
}

/// Works from the stored history, so a board can be reviewed long after its session has closed.
pub(super) async fn review(bot: &Bot, game: GameId) -> Handled {
    let erased = || Refusal::new("The moves of that game are no longer kept.");
    let History { start, events } = bot.host.store().history(game).await?.ok_or_else(erased)?;
    let pages = think(move || start.review(&events)).await?;
    Ok(Reply::Private(pages.iter().map(Message::page).collect()))
}
