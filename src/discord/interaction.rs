//! Takes one interaction to its handler, and the handler's reply back to Discord.

mod allowances;
mod arrivals;
mod context;
mod reply;
mod responder;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use tokio::time::Instant;

pub(super) use self::allowances::Allowances;
pub(super) use self::arrivals::{Arrival, Arrivals};
pub(super) use self::context::{Context, Services, member};
pub(super) use self::reply::{Handled, Reply};
pub(super) use self::responder::Responder;
use super::button_id::{ButtonId, Surface};
use super::gateway::interaction::{Input, Interaction};
use super::publish::{Hold, Subject, subject_of};
use super::{commands, views};
use crate::board::{Action, Menu};
use crate::host::Error;
use crate::session::{GameId, Place};
use crate::text::{Language, Text, text};

/// Answers an interaction. Returns its responder and a time, if the answer is to be cleared then.
pub(super) async fn answer(
    bot: &Services,
    interaction: Interaction,
    arrival: Arrival,
) -> Option<(Responder, Instant)> {
    let Interaction { token, arrived, caller, input } = interaction;
    let clicked = if let Input::Component { message, .. } = &input { Some(message) } else { None };
    let button = if let Input::Component { id, .. } = &input { id.parse().ok() } else { None };
    let language = Language::of(&caller.locale);
    let ctx = &Context { bot, id: token.interaction, caller, clicked, language };
    let responder = Responder::new(Arc::clone(&bot.rest), token, arrived, clicked.is_some());

    let is_doubtful = arrival == Arrival::Doubtful || bot.rest.is_blocked();
    if is_doubtful
        && !must_be_answered_first(&input, button.as_ref())
        && !Box::pin(is_still_due(ctx, &responder)).await
    {
        return None;
    }
    ctx.report_permissions();
    let admitted = bot.allowances.interactions.require(ctx.member_id());
    let is_admitted = admitted.is_ok();
    let in_words = button.as_ref().filter(|_| is_admitted).and_then(|it| hold_for_words(ctx, it));
    let work = AssertUnwindSafe(async {
        admitted?;
        commands::handle(ctx, &input, button.as_ref()).await
    });
    let reply = match input {
        Input::Autocomplete { .. } => work
            .catch_unwind()
            .await
            .ok()
            .and_then(Result::ok)
            .unwrap_or(Reply::Choices(Vec::new())),
        _ => match responder.in_time(work.catch_unwind()).await {
            Ok(Ok(reply)) => reply,
            Ok(Err(error)) => {
                let why = explain(&error);
                let today = (why == text!("daily-is-over")).then(|| views::play_todays(None));
                Reply::Private(vec![ctx.plain(&why).with_row(today)])
            }
            Err(_panic) => Reply::Private(vec![ctx.plain(&text!("apology"))]),
        },
    };

    // A refusal renews the copy too, but does not turn it to another game.
    if let (Some((hold, game)), Some(clicked)) = (in_words, clicked) {
        let is_still_on = bot.publisher.session(hold.place()).is_some_and(|it| it.id() == game);
        if matches!(reply, Reply::Nothing)
            || matches!(reply, Reply::Private(_)) && is_still_on && ctx.is_on_a_board()
        {
            Box::pin(hold.answer_in_words(clicked, language, &responder)).await;
        }
    }
    match (&reply, &input) {
        _ if !is_admitted => {}
        (Reply::Board(..) | Reply::Done(..), _) => {}
        (Reply::Private(_), Input::Component { message, .. }) => {
            if let Some((place, subject)) = button.and_then(|button| clicked_board(ctx, &button)) {
                Box::pin(bot.publisher.redraw_if_stale(
                    place,
                    subject,
                    ctx.presence(),
                    message,
                    &responder,
                ))
                .await;
            }
        }
        // With no intent for messages, a write is the only way to learn that a board was deleted.
        (_, Input::Command { .. }) => bot.publisher.redraw_game(ctx.place()),
        _ => {}
    }
    let reply = if ctx.caller.has_commands { reply } else { reply.without_commands() };
    let clear_at = reply.deliver(ctx, &responder).await?;
    Some((responder, clear_at))
}

/// Suggestions and a text box change nothing, and can't follow an acknowledgement.
fn must_be_answered_first(input: &Input, button: Option<&ButtonId>) -> bool {
    match (input, button) {
        (Input::Autocomplete { .. }, _) => true,
        (Input::Component { values, .. }, Some(ButtonId::Board { action, .. })) => {
            *action == Action::Menu(Menu::Route) && values.is_empty()
        }
        _ => false,
    }
}

/// For a tap that opens a copy of a board in words, or is made on one.
fn hold_for_words(ctx: &Context<'_>, button: &ButtonId) -> Option<(Hold, GameId)> {
    let ButtonId::Board { scope, game, ref action, .. } = *button else { return None };
    let is_for_words = scope.surface == Surface::Words || *action == Action::Menu(Menu::Describe);
    (is_for_words && ctx.clicked?.private).then(|| (ctx.hold(ctx.place_of(scope, game)), game))
}

/// For an interaction that may be late or a repeat. It counts only if Discord takes an answer to
/// it, so that its player sees it count, and only if an earlier process has not played it.
async fn is_still_due(ctx: &Context<'_>, responder: &Responder) -> bool {
    if !responder.acknowledge_if_new().await {
        return false;
    }
    if ctx.bot.host.has_played(ctx.place(), ctx.member_id(), ctx.id).await {
        responder.privately([ctx.plain(&text!("already-played"))]).await;
        return false;
    }

    true
}

/// The board that a click was made on, unless it is one that is known to be at rest.
fn clicked_board(ctx: &Context<'_>, button: &ButtonId) -> Option<(Place, Subject)> {
    let is_only_button = ctx.clicked?.button_ids.len() == 1;
    let place = match *button {
        ButtonId::Board { action: Action::Menu(Menu::Review | Menu::Share), .. }
            if is_only_button =>
        {
            return None;
        }
        ButtonId::Board { scope, game, .. } => ctx.place_of(scope, game),
        ButtonId::Tournament(..) | ButtonId::PlayRace(_) => ctx.place(),
        _ => return None,
    };
    Some((place, subject_of(button)?))
}

/// A player's slip is theirs to read. A fault of ours is logged here, once, and apologised for.
fn explain(error: &Error) -> Text {
    match error {
        Error::Refused(refusal) => refusal.text().clone(),
        Error::Occupied(_) => text!("busy"),
        Error::Store(fault) => {
            tracing::error!(%fault, "the database failed");
            text!("store-failed")
        }
    }
}
