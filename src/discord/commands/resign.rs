//! Ending a game early: `/resign`, and `/stop`, with which a moderator ends it with no result.

use serenity::all::Permissions;

use super::definition::Command;
use super::target::Target;
use crate::board::Style;
use crate::discord::button_id::{ButtonId, Scope};
use crate::discord::interaction::{Context, Handled};
use crate::game::refused;
use crate::session::{Event, GameId, NoResult};
use crate::text::text;

pub(super) fn command() -> Command {
    Command::new("resign", text!("command-resign"), |ctx, _| {
        Box::pin(async { resign(ctx, Target::of_a_command(ctx).await?).await })
    })
}

pub(super) fn ask(ctx: &Context<'_>, game: GameId) -> Handled {
    let yes = ButtonId::Resign(game).button(text!("button-resign"), Style::Danger);
    let no = ButtonId::Cancel.quiet(text!("button-cancel"));
    ctx.show(ctx.plain(&text!("resign-are-you-sure")).with_row([yes, no]))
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
    let Some(mut target) = Target::running_at(ctx, ctx.place()).await? else {
        return refused!("no-game-here");
    };
    // Nobody rules on their own game, not even a moderator.
    if target.session.players().contains(&ctx.member_id()) {
        return resign(ctx, target).await;
    }
    if !ctx.may(Permissions::MANAGE_MESSAGES) {
        return refused!("stop-needs-permission");
    }
    let event = Event::End(NoResult::StoppedBy(ctx.member().into()));
    target.handle_privately(ctx, event, &text!("stopped")).await
}
