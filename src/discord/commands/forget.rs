//! `/forget`.

use super::definition::Command;
use crate::board::Style;
use crate::discord::button_id::ButtonId;
use crate::discord::interaction::{Context, Handled};
use crate::host::Erased;
use crate::text::text;

pub(super) fn command() -> Command {
    Command::new("forget", text!("command-forget"), |ctx, _| Box::pin(ask(ctx)))
}

async fn ask(ctx: &Context<'_>) -> Handled {
    let yes = ButtonId::Forget { confirmed: true }.button(text!("button-forget"), Style::Danger);
    let no = ButtonId::Forget { confirmed: false }.quiet(text!("button-cancel"));
    ctx.show(ctx.plain(&text!("forget-are-you-sure")).with_row([yes, no]))
}

pub(super) async fn answer(ctx: &Context<'_>, confirmed: bool) -> Handled {
    if !confirmed {
        return ctx.say(text!("forget-cancelled"));
    }
    ctx.say(match ctx.bot.host.erase(ctx.member_id()).await {
        Ok(Erased::Now) => text!("forget-done"),
        Ok(Erased::WhenReadersLeave) => text!("forget-nearly-done"),
        // It takes many steps, so some may have been made.
        Err(error) => {
            tracing::error!(%error, "a member could not be forgotten");
            text!("forget-unfinished")
        }
    })
}
