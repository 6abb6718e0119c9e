//! `/look`: how a member's own boards are drawn.

use super::definition::{Command, Parameter};
use super::options::Options;
use crate::discord::interaction::{Context, Handled};
use crate::discord::publish::Subject;
use crate::game::{Choice, Look};
use crate::text::text;

pub(super) fn command() -> Command {
    let looks = Look::ALL.iter().map(|(_, word)| (*word, text!("choice-look", look = *word)));
    Command::new("look", text!("command-look"), |ctx, options| Box::pin(choose(ctx, options)))
        .with([Parameter::choice(Look::WHAT, text!("option-look"), looks).required()])
}

async fn choose(ctx: &Context<'_>, options: Options<'_>) -> Handled {
    let look = options.choice::<Look>()?.unwrap_or_default();
    for session in ctx.bot.host.set_look(ctx.member_id(), look).await? {
        ctx.bot.publisher.redraw(session.location().place(), Subject::Game(session.id()));
    }
    // No game has changed, so a restart could not tell by itself that these boards are behind. If
    // this fails it is tried again.
    let _ = ctx.bot.publisher.save_all().await;
    ctx.say(text!("look-chosen", look = look.word()))
}
