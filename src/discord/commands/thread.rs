//! A thread for one game: for a slow one, and for one that was asked for in a busy channel.

use super::start::{new_session, thread_kind};
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::rest::Cause;
use crate::discord::start_request::StartRequest;
use crate::discord::threads;
use crate::discord::threads::ThreadKind;
use crate::game::{Refusal, refused};
use crate::host::Error;
use crate::session::{ChannelId, Location, NewSession};
use crate::text::text;

/// So many of the latest offers that were taken up are remembered.
const OFFERS_REMEMBERED: usize = 256;

pub(super) async fn start(ctx: &Context<'_>, request: StartRequest) -> Handled {
    let Some(offer) = ctx.clicked.map(|clicked| clicked.id) else {
        return Ok(Reply::Nothing);
    };
    let taken_up = &ctx.bot.allowances.threads_opening;
    {
        let mut taken_up = taken_up.lock();
        if taken_up.contains(&offer) {
            return Ok(Reply::Nothing);
        }
        taken_up.truncate(OFFERS_REMEMBERED - 1);
        taken_up.insert(0, offer);
    }
    let started = async {
        let (kind, new) = (thread_kind(ctx)?, new_session(ctx, request)?);
        play_in(ctx, open(ctx, kind, &new).await??, new).await
    };
    started.await.inspect_err(|_| taken_up.lock().retain(|other| *other != offer))
}

/// The outer refusal is of the game, and the inner one of the thread alone.
pub(super) async fn open(
    ctx: &Context<'_>,
    kind: ThreadKind,
    new: &NewSession,
) -> Result<Result<ChannelId, Refusal>, Error> {
    let bot = ctx.bot;
    bot.host.may_start(new).await?;
    bot.allowances.posts.require(ctx.member_id())?;

    let game = &new.setup.kind().description().title;
    let names = [text!("thread-with", game, name = &ctx.member().name), game.clone()];
    let names = names.map(|name| name.words(ctx.public_language()));
    let idle = if new.terms.is_slow() { threads::THREE_DAYS } else { threads::AN_HOUR };
    let (server, channel) = (ctx.caller.server, ctx.caller.channel);
    let opened = threads::open(&bot.rest, server, channel, kind, idle, names).await;
    Ok(opened.or_else(|failure| match failure.cause() {
        Cause::NoAccess => refused!("no-threads-as-a-guest"),
        _ => Err(threads::explain(&failure).unwrap_or(text!("thread-not-now")).into()),
    }))
}

pub(super) async fn play_in(ctx: &Context<'_>, thread: ChannelId, mut new: NewSession) -> Handled {
    let (server, parent) = (ctx.caller.server, ctx.caller.channel);
    ctx.bot.publisher.sweep_thread_notice(parent, thread);
    new.location = Location::Channel { channel: thread, server, parent: Some(parent) };
    new.terms.signposted = true;
    let started = ctx.lock(new.location.place()).await?.start(new).await;
    if started.is_err() {
        // We may not delete a thread, so this is the nearest to leaving nothing behind.
        let _ = threads::archive(&ctx.bot.rest, thread).await;
    }
    started?;
    ctx.show(ctx.markdown(&text!("thread-opened", thread = format!("<#{thread}>"))))
}
