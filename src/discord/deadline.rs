//! Tells the host since when a session's players have been able to play. The host's rule for the
//! clock needs nothing else from Discord.

use std::time::Duration;

use super::context::Context;
use super::publish::{Asking, Shown, Subject};
use super::rest::Cause;
use crate::host::Playable;
use crate::session::{Moment, Session};

/// After an outage a player has their whole wait again, or of a longer wait at least this much.
/// Discord has shards reconnect every few hours, so a wait of a day could never run unbroken.
const AFTER_AN_OUTAGE: Duration = Duration::from_secs(300);

/// They can play while their shard hears Discord and the board that asks for their move is there.
pub(super) async fn check_playable(bot: &Context, session: &Session) -> Playable {
    let (publisher, shards, server) = (&bot.publisher, &bot.shards, session.venue().server());
    let (place, board) = (session.venue().place(), Subject::Game(session.id()));
    let allowed = session.time_allowed().unwrap_or_default();
    let judge = |shown| match (shown, publisher.asking(session)) {
        // Where a board's tokens have run out, it is taken to be as it was last seen.
        (Shown::Yes | Shown::Failed(Cause::NoAccess | Cause::Forbidden), Some(asking)) => {
            Ok(asking)
        }
        (Shown::Failed(_), _) => Err(Playable::Never),
        _ => Err(Playable::NotNow),
    };
    let Asking { shown_since, counted_from } = match judge(publisher.shown(place, board)) {
        Ok(asking) if bot.host.clock().now() < asking.counted_from + allowed => {
            return Playable::Since(asking.counted_from);
        }
        Ok(asking) => asking,
        Err(none) => return none,
    };
    let Some(heard_since) = shards.connected_past(server, counted_from + allowed).await else {
        return Playable::NotNow;
    };
    let fair =
        fair_start(shown_since + shards.unheard_since(server, shown_since), heard_since, allowed);
    if fair > counted_from {
        publisher.count_wait_from(session, fair);
        return Playable::Since(fair);
    }
    if !session.has_stakes() {
        return Playable::Since(counted_from);
    }
    // Nothing tells us that a board has been deleted, so look before anybody loses.
    publisher.redraw(place, board);
    let asking = judge(publisher.until_shown(place, board).await);
    asking.map_or_else(|none| none, |asking| Playable::Since(asking.counted_from))
}

/// `made_good` is the start of the wait, put off by the length of its outages.
fn fair_start(made_good: Moment, heard_since: Moment, allowed: Duration) -> Moment {
    let used_up = allowed.saturating_sub(AFTER_AN_OUTAGE);
    made_good.max(Moment::default() + heard_since.since(Moment::default() + used_up))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outage_restarts_a_short_wait_and_only_puts_off_a_long_one() {
        let at = |seconds| Moment::default() + Duration::from_secs(seconds);
        let start = |heard_since, allowed| {
            fair_start(at(10), at(heard_since), Duration::from_secs(allowed))
        };
        assert_eq!([start(5, 300), start(200, 300)], [at(10), at(200)]);
        assert_eq!([start(50_000, 86_400), start(86_300, 86_400)], [at(10), at(200)]);
    }
}
