//! `/move`, and the moves that it suggests.

use super::definition::{Command, Parameter};
use super::options::Options;
use super::target::Target;
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::limits;
use crate::discord::message::fits;
use crate::discord::publish::Subject;
use crate::game::{MAX_MOVE_CHARS, quote};
use crate::text::text;

/// Stands between a suggested move and its meaning.
const SEPARATOR: char = '·';

pub(super) fn command() -> Command {
    Command::new("move", text!("command-move"), |ctx, options| Box::pin(play(ctx, options))).with([
        Parameter::text("move", text!("option-move"), MAX_MOVE_CHARS).completed().required(),
    ])
}

/// Discord's app sometimes sends a suggestion's whole label in place of its value.
fn without_meaning(typed: &str) -> &str {
    typed.split(SEPARATOR).next().unwrap_or_default()
}

async fn play(ctx: &Context<'_>, options: Options<'_>) -> Handled {
    let text = without_meaning(options.text("move").unwrap_or_default());
    let mut target = Target::of_a_command(ctx).await?;
    let event = target.move_of(ctx, text, None);
    let location = target.session.location();
    if !location.is_private() {
        return target.handle_privately(ctx, event, &text!("played", text = quote(text))).await;
    }
    let reply = target.handle_on_the_board(ctx, event).await?;
    ctx.bot.publisher.post_again(location.place(), Subject::Game(target.session.id()));
    Ok(reply)
}

pub(crate) async fn suggest(ctx: &Context<'_>, typed: &str) -> Handled {
    let session = Target::of_a_command(ctx).await?.session;
    let moves = session.suggestions(ctx.language, ctx.member_id(), without_meaning(typed));
    let choices =
        moves.into_iter().map(|(meaning, text)| (format!("{text} {SEPARATOR} {meaning}"), text));
    let fitting = choices.filter(|(name, _)| fits(name, limits::CHOICE_CHARS));
    Ok(Reply::Choices(fitting.take(limits::CHOICES).collect()))
}
