//! `/daily`, yesterday's map, and sharing a result.

use super::definition::Command;
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::message::{Message, name};
use crate::discord::views::play_todays;
use crate::host::Error;
use crate::session::{Purpose, Session};
use crate::text::text;

pub(super) fn command() -> Command {
    Command::new("daily", text!("command-daily"), |ctx, _| Box::pin(open(ctx)))
}

pub(super) async fn open(ctx: &Context<'_>) -> Handled {
    let session = ctx.bot.host.open_daily(ctx.language, ctx.member(), ctx.caller.server).await?;
    Ok(ctx.private_board(&session))
}

pub(super) async fn yesterday(ctx: &Context<'_>) -> Handled {
    ctx.bot.allowances.starts.require(ctx.member_id())?;
    Ok(ctx.private_board(&*ctx.bot.host.open_yesterday(ctx.language, ctx.member()).await?))
}

/// Tells the count of moves, and nothing of the map or the route.
pub(super) async fn share(ctx: &Context<'_>, session: &Session) -> Handled {
    let won = session.solved().map(|(_, won)| won);
    let (Some(Purpose::Daily(day)), Some(won)) = (session.location().purpose(), won) else {
        return Err(Error::DailyIsOver);
    };
    ctx.require_posting()?;
    let streak = ctx.bot.host.share_daily(ctx.member_id(), day, ctx.caller.channel).await?;
    let result = text!(
        "daily-shared",
        title = day.title(),
        picture = won.picture,
        stars = won.stars.to_string(),
        name = name(&ctx.member().name),
        moves = won.moves,
        par = won.par,
        days = streak.days
    );
    Ok(Reply::Public(
        Message::markdown(ctx.public_language(), &result).with_row([play_todays(None)]),
    ))
}
