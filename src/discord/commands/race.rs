//! `/race`, and the buttons of its post.

use super::definition::{Command, Parameter};
use super::options::Options;
use super::tournament::open;
use crate::competition::{Format, Plan, RACE_MINUTES};
use crate::discord::interaction::{Context, Handled};
use crate::game::{refused, within};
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
    let format = Format::Race { minutes: within("`minutes`", minutes, RACE_MINUTES)? };
    open(ctx, Plan { setup, format, move_secs: None, language: ctx.language }, None).await
}

pub(super) async fn again(ctx: &Context<'_>, id: RaceId) -> Handled {
    match ctx.bot.host.competition(id.number).await? {
        Some(last) => open(ctx, Plan { language: ctx.language, ..last.plan() }, None).await,
        None => refused!("race-is-over"),
    }
}

pub(super) async fn play(ctx: &Context<'_>, id: RaceId) -> Handled {
    let session = ctx.bot.host.open_race(id, ctx.language, ctx.member()).await?;
    Ok(ctx.private_board(&session))
}
