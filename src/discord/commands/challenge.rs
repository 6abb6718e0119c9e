//! `Challenge`, in a member's Apps menu.

use super::definition::Command;
use super::options::Options;
use super::start::opponent;
use crate::board::Style;
use crate::discord::button_id::ButtonId;
use crate::discord::interaction::{Context, Handled, member};
use crate::discord::start_request::{Opponent, StartRequest};
use crate::game::{Ability, refused};
use crate::games::Kind;
use crate::text::text;

pub(super) fn command() -> Command {
    Command::on_a_member("Challenge", |ctx, options| Box::pin(ask_which_game(ctx, options)))
}

async fn ask_which_game(ctx: &Context<'_>, options: Options<'_>) -> Handled {
    let Some(user) = options.user("target") else { return refused!("apology") };
    let opponent = opponent(ctx, user)?;
    let games = Kind::all().filter(|kind| {
        kind.is_for_two() && (kind.has(Ability::Computer) || opponent != Opponent::Computer)
    });
    let buttons = games.filter_map(|kind| {
        let id = ButtonId::Start(StartRequest::plain(ctx.house_rules(), kind, Some(opponent))?);
        Some(id.button(&kind.description().title, Style::Main))
    });
    ctx.show(ctx.plain(&text!("which-game", name = &member(user).name)).with_pairs(buttons))
}
