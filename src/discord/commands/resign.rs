//! Ending a game early: `/resign`, and `/stop`, with which a moderator ends it with no result.

use serenity::all::Permissions;

use super::definition::Command;
use super::target::Target;
use crate::board::Style;
use crate::discord::button_id::{ButtonId, Scope};
use crate::discord::interaction::{Context, Handled};
use crate::discord::message::Widget;
use crate::game::refused;
use crate::session::{Event, GameId, NoResult};
use crate::text::text;

pub(super) fn command() -> Command {
    Command::new("resign", text!("command-resign"), |ctx, _| {
        Box::pin(async { resign(ctx, Target::of_a_command(ctx).await?).await })
    })
}

pub(super) fn ask(ctx: &Context<'_>, game: GameId) -> Handled {
    ctx.show(ctx.plain(&text!("resign-are-you-sure")).with_row(yes_and_no(game)))
}

pub(super) fn yes_and_no(game: GameId) -> [Widget; 2] {
    let yes = ButtonId::Resign(game).button(text!("button-resign"), Style::Danger);
    [yes, ButtonId::Cancel.quiet(text!("button-cancel"))]
}

pub(super) async fn confirmed(ctx: &Context<'_>, game: GameId) -> Handled {
    resign(ctx, Target::of_a_button(ctx, Scope::default(), game).await?).await
}

pub(super) async fn resign(ctx: &Context<'_>, mut target: Target) -> Handled {
    target.handle_privately(ctx, Event::Resign(ctx.member_id()), &text!("resigned")).await
}

pub(super) fn stop_command() -> Command {
    Command::new("stop", text!("command-stop"), |ctx, _| Box::pin(stop_or_resign(ctx)))
}

async fn stop_or_resign(ctx: &Context<'_>) -> Handled {
    let Some(target) = Target::running_at(ctx, ctx.place()).await? else {
        return refused!("no-game-here");
    };
    let game = target.session.id();
    let is_playing = target.session.members().contains(&ctx.member_id());
    match (is_playing, ctx.may(Permissions::MANAGE_MESSAGES)) {
        (true, false) => resign(ctx, target).await,
        (true, true) if target.session.has_begun() => {
            let stop = ButtonId::Stop(game).button(text!("button-stop"), Style::Danger);
            let answers = [stop].into_iter().chain(yes_and_no(game));
            ctx.show(ctx.plain(&text!("stop-or-resign")).with_pairs(answers))
        }
        _ => stop(ctx, target).await,
    }
}

pub(super) async fn stop_confirmed(ctx: &Context<'_>, game: GameId) -> Handled {
    stop(ctx, Target::of_a_button(ctx, Scope::default(), game).await?).await
}

async fn stop(ctx: &Context<'_>, mut target: Target) -> Handled {
    if !ctx.may(Permissions::MANAGE_MESSAGES) {
        return refused!("stop-needs-permission");
    }
    let event = Event::End(NoResult::StoppedBy(ctx.member().into()));
    target.handle_privately(ctx, event, &text!("stopped")).await
}
