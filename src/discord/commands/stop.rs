//! `/stop`: a moderator ends the channel's game with no result.

use serenity::all::Permissions;

use super::definition::Command;
use super::resign::{resign, yes_and_no};
use super::target::Target;
use crate::board::Style;
use crate::discord::button_id::{ButtonId, Scope};
use crate::discord::interaction::{Context, Handled};
use crate::game::refused;
use crate::session::{Event, GameId, NoResult};
use crate::text::text;

pub(super) fn command() -> Command {
    Command::new("stop", text!("command-stop"), |ctx, _| Box::pin(stop_or_resign(ctx)))
}

async fn stop_or_resign(ctx: &Context<'_>) -> Handled {
    let Some(target) = Target::running_at(ctx, ctx.place()).await? else {
        return refused!("no-game-here");
    };
    let game = target.session.id();
    let is_playing = target.session.members().contains(&ctx.member_id());
    match (is_playing, ctx.may(Permissions::MANAGE_MESSAGES)) {
        (true, false) => resign(ctx, target).await,
        (true, true) if target.session.has_begun() => {
            let stop = ButtonId::Stop(game).button(text!("button-stop"), Style::Danger);
            let answers = [stop].into_iter().chain(yes_and_no(game));
            ctx.show(ctx.plain(&text!("stop-or-resign")).with_pairs(answers))
        }
        _ => stop(ctx, target).await,
    }
}

pub(super) async fn confirmed(ctx: &Context<'_>, game: GameId) -> Handled {
    stop(ctx, Target::of_a_button(ctx, Scope::default(), game).await?).await
}

async fn stop(ctx: &Context<'_>, mut target: Target) -> Handled {
    if !ctx.may(Permissions::MANAGE_MESSAGES) {
        return refused!("stop-needs-permission");
    }
    let event = Event::End(NoResult::StoppedBy(ctx.member().into()));
    target.handle_privately(ctx, event, &text!("stopped")).await
}
