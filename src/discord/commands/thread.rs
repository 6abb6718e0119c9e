//! `Play in a thread`, for a game that was asked for in a busy channel.

use super::start::{opening, thread_kind};
use crate::discord::context::{Handled, Invocation, Reply};
use crate::discord::rest::{Cause, Failure};
use crate::discord::start_request::{Opponent, StartRequest};
use crate::discord::threads;
use crate::game::Refusal;
use crate::session::Venue;
use crate::text::text;

/// So many of the latest offers that were taken up are remembered.
const OFFERS_REMEMBERED: usize = 256;

pub(super) async fn start(it: &Invocation<'_>, request: StartRequest) -> Handled {
    let Some(offer) = it.clicked.as_ref().map(|clicked| clicked.id) else {
        return Ok(Reply::Nothing);
    };
    let taken_up = &it.bot.allowances.threads_opening;
    {
        let mut taken_up = taken_up.lock();
        if taken_up.contains(&offer) {
            return Ok(Reply::Nothing);
        }
        taken_up.truncate(OFFERS_REMEMBERED - 1);
        taken_up.insert(0, offer);
    }
    open(it, request).await.inspect_err(|_| taken_up.lock().retain(|it| *it != offer))
}

async fn open(it: &Invocation<'_>, request: StartRequest) -> Handled {
    let (bot, kind) = (it.bot, thread_kind(it)?);
    bot.host.admits(&opening(it, it.venue(), request)?)?;
    bot.allowances.posts.require(it.member_id())?;

    let (game, member) = (&request.setup.kind().description().title, it.member());
    let language = bot.host.settings(it.caller.server).language.unwrap_or(it.language);
    let names = [text!("thread-with", game = game, name = &member.name), game.clone()];
    let opened =
        threads::open(&bot.rest, it.caller.channel, kind, names.map(|name| name.words(language)))
            .await;
    let thread = opened.map_err(|failure| explain(&failure))?;
    let opponent =
        request.opponent.and_then(|it| if let Opponent::Member(id) = it { Some(id) } else { None });
    threads::add_members(&bot.rest, thread, [member.id].into_iter().chain(opponent).collect());

    let venue = Venue::Channel {
        channel: thread,
        server: it.caller.server,
        parent: Some(it.caller.channel),
    };
    let mut opening = opening(it, venue, request)?;
    opening.terms.signposted = true;
    it.enter(venue.place()).await?.open(opening).await?;
    it.show(it.markdown(&text!("thread-opened", thread = format!("<#{thread}>"))))
}

fn explain(failure: &Failure) -> Refusal {
    Refusal::from(match failure.cause() {
        Cause::Forbidden => {
            text!("lack-permission", permissions = text!("permission-create-threads"))
        }
        Cause::NoAccess => text!("no-threads-as-a-guest"),
        Cause::TooManyThreads => text!("thread-too-many"),
        Cause::WrongKindOfChannel => text!("thread-wrong-channel"),
        Cause::AutoMod => text!("thread-automod"),
        _ => text!("thread-not-now"),
    })
}
