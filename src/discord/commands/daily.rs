//! `/daily`, yesterday's map, and sharing a result.

use super::definition::Command;
use super::settings::managed_server;
use crate::board::Style;
use crate::discord::button_id::ButtonId;
use crate::discord::gateway::interaction::Room;
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::message::{Message, Widget, name};
use crate::discord::views::play_todays;
use crate::games::TRIES;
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

/// Tells how it went, and nothing of the map or the route.
pub(super) async fn share(ctx: &Context<'_>, session: &Session) -> Handled {
    let shared =
        session.puzzle().filter(|puzzle| puzzle.score().is_some() || !session.is_running());
    let (Some(Purpose::Daily(day)), Some(puzzle)) = (session.location().purpose(), shared) else {
        return Err(Error::DailyIsOver);
    };
    ctx.require_posting()?;
    let streak = ctx.bot.host.share_daily(ctx.member_id(), day, ctx.caller.channel).await?;
    let (title, name) = (day.title(), name(&ctx.member().name));
    let result = match (puzzle.tries(), puzzle.par_at_try()) {
        (None, _) => format!("{} {}/{}", puzzle.stars_won(), puzzle.moves(), puzzle.par()),
        (_, Some(number)) => format!("{number}/{TRIES}"),
        (_, None) => format!("X/{TRIES}"),
    };
    let rows = puzzle.tries().into_iter().flat_map(|tries| tries.squares());
    let post =
        Message::markdown(ctx.public_language(), &text!("daily-shared", title, name, result))
            .with_lines(rows.map(|text| text!("verbatim", text)))
            .with_notes(
                (streak.days > 1).then(|| text!("daily-shared-streak", days = streak.days)),
            );
    Ok(Reply::Public(post.with_row([play_todays(None)])))
}

/// For somebody who manages a server that has no channel for the daily.
pub(super) fn offer(ctx: &Context<'_>) -> Option<Widget> {
    let server = managed_server(ctx).ok().filter(|_| ctx.require_posting().is_ok());
    let has_none = ctx.bot.host.settings(Some(server?)).daily_channel.is_none();
    let is_fit = matches!(ctx.caller.room, Room::Text | Room::Announcement);
    (has_none && is_fit)
        .then(|| ButtonId::DailyHere.button(text!("button-daily-here"), Style::Main))
}

pub(super) fn offer_if_finished(ctx: &Context<'_>, before: &Session, after: &Session) {
    let is_done = |session: &Session| session.solved().is_some() || !session.is_running();
    if matches!(after.location().purpose(), Some(Purpose::Daily(_)))
        && is_done(after)
        && !is_done(before)
        && let Some(button) = offer(ctx)
    {
        ctx.afterword.get_or_init(|| ctx.plain(&text!("daily-offer")).with_row([button]));
    }
}

pub(super) async fn post_here(ctx: &Context<'_>) -> Handled {
    let server = managed_server(ctx)?;
    ctx.require_posting()?;
    ctx.bot.host.choose_daily_channel(server, Some(ctx.caller.channel), ctx.language).await?;
    ctx.say(text!("daily-offer-taken"))
}
