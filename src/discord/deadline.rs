//! Tells the host since when a session's players have been able to play. The host's rule for the
//! clock needs nothing else from Discord.

use super::context::Context;
use super::publish::{Shown, Subject};
use super::rest::Cause;
use crate::host::Chance;
use crate::session::Session;

/// They can play while their shard hears Discord and the board that asks for their move is there.
pub(super) async fn chance_to_play(bot: &Context, session: &Session) -> Chance {
    let (publisher, shards, clock) = (&bot.publisher, &bot.shards, bot.host.clock());
    let (place, board) = (session.venue().place(), Subject::Game(session.id()));
    let due = |from| from + session.time_allowed().unwrap_or_default();
    let judge = |shown| match (shown, publisher.asking_since(session)) {
        // Where a board's tokens have run out, it is taken to be as it was last seen.
        (Shown::Yes | Shown::Failed(Cause::NoAccess | Cause::Forbidden), Some(since)) => {
            Chance::Since(since)
        }
        (Shown::Failed(_), _) => Chance::Never,
        _ => Chance::NotNow,
    };
    let since = match judge(publisher.shown(place, board)) {
        Chance::Since(since) if due(since) <= clock.now() => since,
        unsettled => return unsettled,
    };
    let Some(heard_since) = shards.connected_past(session.venue().server(), due(since)).await
    else {
        return Chance::NotNow;
    };
    if heard_since > since {
        publisher.restart_wait(session, heard_since);
        return Chance::Since(heard_since);
    }
    if !session.has_stakes() {
        return Chance::Since(since);
    }
    // Nothing tells us that a board has been deleted, so look before anybody loses.
    publisher.redraw(place, board);
    judge(publisher.until_shown(place, board).await)
}
