//! `/daily`, and sharing its result.

use super::definition::Command;
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::message::{Message, name};
use crate::discord::publish::Subject;
use crate::discord::views::play_todays;
use crate::game::refused;
use crate::games::GameState;
use crate::session::{Purpose, Session};
use crate::text::text;

pub(super) fn command() -> Command {
    Command::new("daily", text!("command-daily"), |ctx, _| Box::pin(open(ctx)))
}

pub(super) async fn open(ctx: &Context<'_>) -> Handled {
    let session = ctx.bot.host.open_daily(ctx.language, &ctx.member(), ctx.caller.server).await?;
    let place = session.location().place();
    let board = Subject::Game(session.id());
    let hold = ctx.hold(place);
    ctx.bot.publisher.post_again(place, board);
    Ok(Reply::Board(hold, board))
}

/// Tells the count of moves, and nothing of the map or the route.
pub(super) async fn share(ctx: &Context<'_>, session: &Session) -> Handled {
    let won = session.result().and(session.state()).and_then(GameState::puzzle_summary);
    let (Some(Purpose::Daily(day)), Some(won)) = (session.location().purpose(), won) else {
        return refused!("daily-is-over");
    };
    ctx.require_posting()?;
    let streak = ctx.bot.host.share_daily(ctx.member_id(), day, ctx.caller.channel).await?;
    let result = text!(
        "daily-shared",
        title = day.title(),
        picture = won.picture,
        stars = won.stars,
        name = name(&ctx.member().name),
        moves = won.moves,
        par = won.par,
        days = streak.days
    );
    let language = ctx.public_language();
    Ok(Reply::Public(Message::markdown(language, &result).with_row([play_todays(language, None)])))
}
