//! `/hint`.

use super::definition::Command;
use super::target::Target;
use crate::discord::interaction::{Context, Handled};
use crate::host::Error;
use crate::text::text;

pub(super) fn command() -> Command {
    Command::new("hint", text!("command-hint"), |ctx, _| {
        Box::pin(hint(ctx, Target::of_a_command(ctx)))
    })
}

/// The game is locked only once it is this hint's turn to be solved.
pub(super) async fn hint(
    ctx: &Context<'_>,
    target: impl Future<Output = Result<Target, Error>>,
) -> Handled {
    let (hint, cost) = ctx.bot.host.hint(ctx.member_id(), async { Ok(target.await?.turn) }).await?;
    ctx.show(ctx.plain(&hint).with_note(&cost))
}
