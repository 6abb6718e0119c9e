//! `/forget`.

use super::definition::Command;
use crate::board::Style;
use crate::discord::button_id::ButtonId;
use crate::discord::interaction::{Context, Handled};
use crate::discord::publish::Subject;
use crate::host::{Erased, Fault};
use crate::session::{ChannelId, Place, Purpose};
use crate::text::text;

pub(super) fn command() -> Command {
    Command::new("forget", text!("command-forget"), |ctx, _| Box::pin(ask(ctx)))
}

async fn ask(ctx: &Context<'_>) -> Handled {
    let yes = ButtonId::Forget { confirmed: true }.button(text!("button-forget"), Style::Danger);
    let no = ButtonId::Forget { confirmed: false }.quiet(text!("button-cancel"));
    ctx.show(ctx.plain(&text!("forget-are-you-sure")).with_row([yes, no]))
}

pub(super) async fn answer(ctx: &Context<'_>, confirmed: bool) -> Handled {
    if !confirmed {
        return ctx.say(text!("forget-cancelled"));
    }
    let posts = live_posts_naming(ctx).await?;
    let erased = ctx.bot.host.erase(ctx.member_id()).await?;
    for (channel, post) in posts {
        ctx.bot.publisher.redraw(Place::Channel(channel), post);
    }
    ctx.say(match erased {
        Erased::Now => text!("forget-done"),
        Erased::WhenReadersLeave => text!("forget-nearly-done"),
    })
}

/// The posts of today's map and of open races on which the member may stand.
async fn live_posts_naming(ctx: &Context<'_>) -> Result<Vec<(ChannelId, Subject)>, Fault> {
    let (host, member) = (&ctx.bot.host, ctx.member_id());
    let today = host.clock().today();
    let daily = host.daily_channels_of(member, today).await?.into_iter();
    let races = host.private_boards(member).into_iter().filter_map(|(place, _)| match place {
        Place::Private(_, Purpose::Race(id)) => Some((id.channel, Subject::Race(id))),
        _ => None,
    });
    Ok(daily.map(|channel| (channel, Subject::DailyPost(today))).chain(races).collect())
}
