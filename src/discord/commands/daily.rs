//! `/daily`, and sharing its result.

use super::definition::Definition;
use crate::discord::context::{Handled, Invocation, Reply};
use crate::discord::message::{Message, name};
use crate::discord::publish::Subject;
use crate::discord::views::play_todays;
use crate::game::refused;
use crate::games::AnyGame;
use crate::games::rabbit::Rabbit;
use crate::session::{GameId, Place};
use crate::text::text;

pub(super) fn definitions() -> Vec<Definition> {
    vec![Definition::new("daily", text!("command-daily"), [])]
}

pub(super) async fn open(it: &Invocation<'_>) -> Handled {
    let place = Place::Daily(it.member_id());
    let hold = it.hold(place);
    let board = Subject::Game(
        it.bot.host.daily_in(it.language, &it.member(), it.caller.server).await?.id(),
    );
    it.bot.publisher.post_again(place, board);
    Ok(Reply::Board(hold, board))
}

/// Tells the count of moves, and nothing of the map or the route.
pub(super) async fn share(it: &Invocation<'_>, game: GameId) -> Handled {
    let (host, member) = (&it.bot.host, it.member());
    let session = it.enter(Place::Daily(member.id)).await?.session().cloned();
    let won = session.as_deref().filter(|it| it.id() == game && it.report().is_some());
    let Some((Some(AnyGame::Rabbit(map)), Some(day))) = won.map(|it| (it.game(), it.venue().day()))
    else {
        return refused!("daily-is-over");
    };
    it.require_posting()?;
    let streak = host.store().streak(member.id, day).await?;
    if !host.store().share_daily(member.id, day, it.caller.channel).await? {
        return refused!("daily-shared-already");
    }
    let (moves, par) = (map.moves(), map.par());
    let result = text!(
        "daily-shared",
        title = day.title(),
        picture = map.picture(),
        stars = Rabbit::stars(moves, par),
        name = name(&member.name),
        moves = moves,
        par = par,
        days = streak.days,
    );
    let language = host.settings(it.caller.server).language.unwrap_or(it.language);
    Ok(Reply::Public(Message::markdown(language, &result).with_row([play_todays(language, None)])))
}
