//! `/resign`, and the same from a board's menu.

use super::definition::Command;
use super::target::Target;
use crate::board::Style;
use crate::discord::button_id::{ButtonId, Scope};
use crate::discord::interaction::{Context, Handled};
use crate::discord::message::Widget;
use crate::session::{Event, GameId};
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
