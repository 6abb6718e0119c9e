//! `/race`, and the buttons of its post.

use super::definition::{Command, Parameter};
use super::options::Options;
use crate::competition::{RACE_MINUTES, Race};
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::publish::{Presence, Subject};
use crate::game::{SEEDS, refused, within};
use crate::games::Setup;
use crate::session::RaceId;
use crate::text::text;

const USUAL_MINUTES: u32 = 5;

pub(super) fn command() -> Command {
    let (least, most) = RACE_MINUTES.into_inner();
    let about = [text!("option-race-map"), text!("option-race-difficulty")];
    let options = Setup::race_options().zip(about);
    Command::new("race", text!("command-race"), |ctx, options| Box::pin(read(ctx, options)))
        .with(options.map(|(option, about)| Parameter::of_a_game(option).about(about)))
        .with([Parameter::number(
            "minutes",
            text!("option-race-minutes"),
            least.into(),
            most.into(),
        )])
}

async fn read(ctx: &Context<'_>, options: Options<'_>) -> Handled {
    let minutes = options.number("minutes")?.unwrap_or(USUAL_MINUTES.into());
    let setup = Setup::of_a_race(|name| options.text(name))?;
    open(ctx, setup, within("`minutes`", minutes, RACE_MINUTES)?).await
}

pub(super) async fn again(ctx: &Context<'_>, id: RaceId) -> Handled {
    match ctx.bot.host.race(id).await? {
        Some(last) => open(ctx, last.race.setup, last.race.minutes).await,
        None => refused!("race-is-over"),
    }
}

async fn open(ctx: &Context<'_>, setup: Setup, minutes: u32) -> Handled {
    let host = &ctx.bot.host;
    ctx.require_posting()?;
    ctx.bot.allowances.posts.require(ctx.member_id())?;
    let id = RaceId { channel: ctx.caller.channel, number: host.next_game().0 };
    let (server, language, seed) = (ctx.caller.server, ctx.language, rand::random_range(SEEDS));
    let hold = ctx.hold(ctx.place());
    host.open_race(Race { id, server, setup, seed, language, minutes, winning_route: None })
        .await?;
    Ok(Reply::Board(hold, Subject::Race(id)))
}

pub(super) async fn play(ctx: &Context<'_>, id: RaceId) -> Handled {
    let session = ctx.bot.host.join_race(id, ctx.language, ctx.member()).await?;
    if ctx.presence() != Presence::Guest {
        return Ok(ctx.private_board(&session));
    }
    // Here the post can be edited only with the token of a tap that was answered on it.
    ctx.bot.host.note_opened(&session);
    Ok(Reply::PostAndBoard(ctx.hold(ctx.place()), Subject::Race(id), session.location().place()))
}
