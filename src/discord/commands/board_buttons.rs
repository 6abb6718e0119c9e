//! The buttons of a board that change its game.

use super::target::Target;
use crate::board::Request;
use crate::discord::button_id::{Scope, Surface};
use crate::discord::interaction::{Context, Handled, Reply};
use crate::session::{Event, GameId};
use crate::text::text;

/// `prompt` is the number that a button was drawn for.
pub(super) async fn play(
    ctx: &Context<'_>,
    scope: Scope,
    game: GameId,
    text: &str,
    prompt: Option<u32>,
) -> Handled {
    let target = Target::of_a_button(ctx, scope, game).await?;
    let event = target.move_of(ctx, text, prompt);
    answer(ctx, scope, target, event).await
}

pub(super) async fn request(
    ctx: &Context<'_>,
    scope: Scope,
    game: GameId,
    request: Request,
) -> Handled {
    let target = Target::of_a_button(ctx, scope, game).await?;
    if request.begins_a_game() {
        ctx.bot.allowances.starts.require(ctx.member_id())?;
        if !scope.is_private && !ctx.bot.publisher.is_reusable(&target.session) {
            ctx.require_posting()?;
        }
    }
    answer(ctx, scope, target, Event::Press { by: ctx.member(), request }).await
}

async fn answer(ctx: &Context<'_>, scope: Scope, mut target: Target, event: Event) -> Handled {
    match scope.surface {
        Surface::Board => target.handle_on_the_board(ctx, event).await,
        Surface::Menu => target.handle_privately(ctx, event, &text!("done")).await,
        // Every tap on a copy in words is answered with that copy.
        Surface::Words => target.turn.handle(event).await.map(|_| Reply::Nothing),
    }
}
