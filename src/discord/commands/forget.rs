//! `/forget`.

use super::definition::Definition;
use crate::board::Style;
use crate::discord::button_id::ButtonId;
use crate::discord::context::{Handled, Invocation};
use crate::store::Erased;
use crate::text::text;

pub(super) fn definitions() -> Vec<Definition> {
    vec![Definition::new("forget", text!("command-forget"), [])]
}

pub(super) fn ask(it: &Invocation<'_>) -> Handled {
    it.show(it.plain(&text!("forget-are-you-sure")).with_row([
        it.button(&text!("button-forget"), Style::Danger, &ButtonId::Forget { confirmed: true }),
        it.button(&text!("button-cancel"), Style::Quiet, &ButtonId::Forget { confirmed: false }),
    ]))
}

pub(super) async fn answer(it: &Invocation<'_>, confirmed: bool) -> Handled {
    if !confirmed {
        return it.show(it.plain(&text!("forget-cancelled")));
    }
    let erased = it.bot.host.erase(it.member_id()).await;
    it.bot.tournaments.wake(None, None);
    it.show(it.plain(&match erased? {
        Erased::Now => text!("forget-done"),
        Erased::WhenReadersLeave => text!("forget-nearly-done"),
    }))
}
