//! `/daily`, and sharing its result.

use super::{Handled, Reply};
use crate::discord::bot::Bot;
use crate::discord::interaction::Caller;
use crate::discord::message::Message;
use crate::game::{plural, refuse};
use crate::games::AnyGame;
use crate::games::rabbit::Rabbit;
use crate::session::GameId;

pub(super) async fn open(bot: &Bot, from: &Caller) -> Handled {
    Ok(Reply::Board(bot.host.daily(&from.member, from.server).await?))
}

/// Tells the count of moves, and nothing of the map or the route.
pub(super) async fn share(bot: &Bot, from: &Caller, game: GameId) -> Handled {
    let session = bot.host.enter_daily(from.member.id).await?.session().cloned();
    let won = session.as_deref().filter(|it| it.id() == game && !it.is_running());
    let Some((Some(AnyGame::Rabbit(map)), Some(day))) = won.map(|it| (it.game(), it.venue().day()))
    else {
        return Ok(refuse("That day is over. `/daily` has today's map.")?);
    };
    let streak = bot.host.store().streak(from.member.id, day).await?;
    Ok(Reply::Public(Message::plain(&format!(
        "🐇 Daily rabbit · {day}\n{} {} got home in {} (par {}), for a streak of {}. Try `/daily`!",
        Rabbit::stars(map.moves(), map.par()),
        from.member.name,
        plural(map.moves(), "move"),
        map.par(),
        plural(streak.days, "day"),
    ))))
}
