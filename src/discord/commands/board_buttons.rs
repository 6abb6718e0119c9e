//! The buttons of a board that change its game.

use super::target::Target;
use crate::board::Request;
use crate::discord::button_id::Scope;
use crate::discord::interaction::{Context, Handled};
use crate::session::{GameId, Input};
use crate::text::text;

/// `prompt` is the number that a button was drawn for.
pub(super) async fn play(
    ctx: &Context<'_>,
    scope: Scope,
    game: GameId,
    text: &str,
    prompt: Option<u32>,
) -> Handled {
    let mut target = Target::of_a_button(ctx, scope, game).await?;
    target.handle_on_the_board(ctx, target.move_of(ctx, text, prompt)).await
}

pub(super) async fn request(
    ctx: &Context<'_>,
    scope: Scope,
    game: GameId,
    request: Request,
) -> Handled {
    let mut target = Target::of_a_button(ctx, scope, game).await?;
    if request.begins_a_game() {
        ctx.bot.allowances.starts.require(ctx.member_id())?;
        if !scope.is_private && !ctx.bot.publisher.is_reusable(&target.session) {
            ctx.require_posting()?;
        }
    }
    let input = Input::Press { by: ctx.member(), request };
    if scope.in_a_menu {
        target.handle_privately(ctx, input, &text!("done")).await
    } else {
        target.handle_on_the_board(ctx, input).await
    }
}
