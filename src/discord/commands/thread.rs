//! `Play in a thread`, for a game that was asked for in a busy channel.

use super::start::{new_session, thread_kind};
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::rest::Cause;
use crate::discord::start_request::StartRequest;
use crate::discord::threads;
use crate::game::{Refusal, refused};
use crate::session::Location;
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
    open(ctx, request).await.inspect_err(|_| taken_up.lock().retain(|other| *other != offer))
}

async fn open(ctx: &Context<'_>, request: StartRequest) -> Handled {
    let bot = ctx.bot;
    let kind = thread_kind(ctx)?;
    bot.host.may_start(&new_session(ctx, ctx.location(), request)?)?;
    bot.allowances.posts.require(ctx.member_id())?;

    let game = &request.setup.kind().description().title;
    let member = ctx.member();
    let language = ctx.public_language();
    let names = [text!("thread-with", game = game, name = &member.name), game.clone()];
    let opened =
        threads::open(&bot.rest, ctx.caller.channel, kind, names.map(|name| name.words(language)))
            .await;
    let thread = match opened {
        Ok(thread) => thread,
        Err(failure) if failure.cause() == Cause::NoAccess => {
            return refused!("no-threads-as-a-guest");
        }
        Err(failure) => {
            return Err(Refusal::from(threads::explain(&failure)).into());
        }
    };
    bot.publisher.sweep_thread_notice(ctx.caller.channel, thread);

    let location = Location::Channel {
        channel: thread,
        server: ctx.caller.server,
        parent: Some(ctx.caller.channel),
    };
    let mut new = new_session(ctx, location, request)?;
    new.terms.signposted = true;
    ctx.lock(location.place()).await?.start(new).await?;
    ctx.show(ctx.markdown(&text!("thread-opened", thread = format!("<#{thread}>"))))
}
