//! `/board`: brings a board down to the end of the channel.

use super::definition::Command;
use super::target::Target;
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::publish::Subject;
use crate::text::text;

pub(super) fn command() -> Command {
    Command::new("board", text!("command-board"), |ctx, _| Box::pin(bring_down(ctx)))
}

async fn bring_down(ctx: &Context<'_>) -> Handled {
    let publisher = &ctx.bot.publisher;
    // A finished game's board can be brought down too, for its offer of a rematch.
    let finished = ctx.bot.host.session(ctx.place());
    let session = Target::of_a_command(ctx)
        .await
        .map(|target| target.session)
        .or_else(|error| finished.ok_or(error))?;
    if session.location().is_private() {
        return Ok(ctx.private_board(&session));
    }

    let link = publisher.board_link(&session);
    if !session.members().contains(&ctx.member_id()) {
        return ctx.show(ctx.markdown(&text!("board-is-not-yours", link)));
    }
    ctx.require_posting()?;
    let board = Subject::Game(session.id());
    let hold = ctx.hold(ctx.place());
    if ctx.bot.allowances.board_moves.take(ctx.caller.channel).is_ok()
        && publisher.post_again(ctx.place(), board)
    {
        return Ok(Reply::Board(hold, board));
    }
    ctx.show(ctx.markdown(&text!("board-just-moved", link)))
}
