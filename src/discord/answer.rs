//! Takes one interaction to its handler, and the handler's reply back to Discord.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::Instant;

use super::button_id::ButtonId;
use super::commands::{self, Input};
use super::context::{Context, Invocation, Reply};
use super::gateway::interaction::{self, Interaction};
use super::message::{Message, relative};
use super::publish::{Hold, Shown, Subject, subject_of};
use super::responder::Responder;
use super::rest::Cause;
use super::views;
use crate::board::{Action, Control};
use crate::host::Error;
use crate::session::{Event, Menu, Place, Void};
use crate::text::{Language, Text, text};

/// How long an answer that clears itself is left to be read.
const FLEETING: Duration = Duration::from_secs(2);

pub(super) fn prepare(
    bot: &Context,
    interaction: Interaction,
) -> (Invocation<'_>, Input, Responder) {
    let Interaction { token, arrived, caller, input } = interaction;
    let (clicked, input) = match input {
        interaction::Input::Command { name, options } => {
            (None, Input::Command(name, options.into()))
        }
        interaction::Input::Autocomplete { typed } => (None, Input::Typing(typed)),
        interaction::Input::Component { message, id, values } => {
            (Some(message), Input::Component(id.parse(), values))
        }
    };
    let (id, language) = (token.interaction, Language::of(&caller.locale));
    let responder = Responder::new(Arc::clone(&bot.rest), token, arrived, clicked.is_some());
    (Invocation { bot, id, caller, clicked, language }, input, responder)
}

/// For an interaction that may be late or a repeat. It counts only if Discord takes an answer to
/// it, so that its player sees it count, and only if an earlier process has not played it.
pub(super) async fn is_still_due(
    it: &Invocation<'_>,
    input: &Input,
    responder: &Responder,
) -> bool {
    // These change nothing, and must be the first answer.
    let opens_a_box = matches!(input, Input::Component(Ok(ButtonId::Board { action: Action::Move(text), .. }), values)
        if Menu::on_a_button(text) == Some(Menu::Route) && values.is_empty());
    if opens_a_box || matches!(input, Input::Typing(_)) {
        return true;
    }
    if !responder.acknowledge_if_new().await {
        return false;
    }
    for place in [it.place(), Place::Daily(it.member_id())] {
        let game = it.bot.host.enter(place).await.session().map(|session| session.id());
        if let Some(game) = game
            && it.bot.host.store().has_played(game, it.id).await == Ok(true)
        {
            responder.privately([it.plain(&text!("already-played"))]).await;
            return false;
        }
    }
    true
}

/// Returns when to clear the answer, if it is one that clears itself.
pub(super) async fn answer(
    it: &Invocation<'_>,
    input: Input,
    responder: &Responder,
) -> Option<Instant> {
    let (publisher, place) = (&it.bot.publisher, it.place());
    publisher.note_presence(place, it.presence());
    let admitted = it.bot.allowances.interactions.require(it.member_id());
    let (is_typing, is_admitted) = (matches!(input, Input::Typing(_)), admitted.is_ok());
    let is_a_command = matches!(input, Input::Command(..));
    let clicked_board = clicked_board(it, &input).filter(|_| is_admitted);

    let work = AssertUnwindSafe(async {
        admitted?;
        commands::handle(it, input).await
    });
    let handled = if is_typing {
        work.catch_unwind().await
    } else {
        responder.in_time(work.catch_unwind()).await
    };
    let reply = match handled {
        Ok(Ok(reply)) => reply,
        _ if is_typing => Reply::Choices(Vec::new()),
        Ok(Err(error)) => Reply::Private(vec![it.plain(&explain(&error))]),
        Err(_panic) => Reply::Private(vec![it.plain(&text!("apology"))]),
    };

    if let Reply::Board(hold, subject) = reply {
        return show_board(it, hold, subject, responder).await;
    }
    if let (Reply::Private(_), Some((place, subject)), Some(clicked)) =
        (&reply, clicked_board, &it.clicked)
    {
        Box::pin(publisher.mend(place, subject, clicked, responder)).await;
    }
    if is_a_command && is_admitted && !matches!(reply, Reply::Done(..)) {
        // With no intent for messages, a write is the only way to learn that a board was deleted.
        publisher.redraw_game(place);
    }
    Box::pin(deliver(it, reply, responder)).await
}

/// The board that a click was made on, unless it is one that is known to be at rest.
fn clicked_board(it: &Invocation<'_>, input: &Input) -> Option<(Place, Subject)> {
    let Input::Component(Ok(id), _) = input else { return None };
    let is_only_button = it.clicked.as_ref()?.button_ids.len() == 1;
    match id {
        ButtonId::Board { action: Action::Control(Control::Review | Control::Share), .. }
            if is_only_button =>
        {
            None
        }
        ButtonId::Board { scope, .. } if scope.is_daily => {
            Some((Place::Daily(it.member_id()), subject_of(id)?))
        }
        ButtonId::Board { .. } | ButtonId::Tournament(..) => Some((it.place(), subject_of(id)?)),
        _ => None,
    }
}

async fn deliver(it: &Invocation<'_>, reply: Reply, responder: &Responder) -> Option<Instant> {
    match reply {
        Reply::Private(messages) => responder.privately(messages).await,
        Reply::Public(message) => drop(responder.say(message).await),
        Reply::Replace(message) => responder.replace(message).await,
        Reply::Nothing | Reply::Board(..) => drop(responder.acknowledge().await),
        Reply::Choices(choices) => responder.choices(&choices).await,
        Reply::Modal(modal) => {
            if responder.modal(modal).await.is_err() {
                responder.privately([it.plain(&text!("apology"))]).await;
            }
        }
        Reply::Done(message, place, subject) => {
            return match place {
                Place::Daily(_) if it.clicked.is_none() => {
                    send_the_daily_map(it, place, responder).await
                }
                _ => confirm(it, Some(message), place, subject, responder).await,
            };
        }
    }
    it.bot.publisher.lend_for_posts(it.place(), responder);
    None
}

async fn show_board(
    it: &Invocation<'_>,
    hold: Hold,
    subject: Subject,
    responder: &Responder,
) -> Option<Instant> {
    let (publisher, place) = (&it.bot.publisher, hold.place());
    let board = it.clicked.as_ref().filter(|_| it.is_on_a_board());
    if !hold.answer(subject, board, responder).await {
        if board.is_none() && matches!(place, Place::Daily(_)) {
            return Box::pin(send_the_daily_map(it, place, responder)).await;
        }
        let word = board.is_none().then(|| it.plain(&text!("board-is-coming")));
        return Box::pin(confirm(it, word, place, subject, responder)).await;
    }
    publisher.lend_for_posts(place, responder);
    if place == it.place() && publisher.is_private(place, subject) {
        Box::pin(refuse_to_play_unseen(it, responder)).await;
    }
    None
}

/// Only an answer or a follow-up can bring a private board.
async fn send_the_daily_map(
    it: &Invocation<'_>,
    place: Place,
    responder: &Responder,
) -> Option<Instant> {
    let session = it.bot.publisher.session(place)?;
    responder.privately([views::board(&it.bot.host, &session, None).await]).await;
    None
}

/// Discord makes the answers of an app private where the member may not use it in public.
async fn refuse_to_play_unseen(it: &Invocation<'_>, responder: &Responder) {
    let mut turn = it.bot.host.enter(it.place()).await;
    let Some(session) =
        turn.session().filter(|it| it.is_running() && it.lone_player().is_none()).cloned()
    else {
        return;
    };
    if turn.apply(Event::End(Void::Unreachable)).await.is_ok() {
        drop(turn);
        it.bot.publisher.until_shown(it.place(), Subject::Game(session.id())).await;
        let _ = responder.amend(it.plain(&text!("answers-are-private-here"))).await;
    }
}

/// Says `word` privately and waits for the board. If that can't be written, says why, with a
/// private copy, so that play can go on.
async fn confirm(
    it: &Invocation<'_>,
    word: Option<Message>,
    place: Place,
    subject: Subject,
    responder: &Responder,
) -> Option<Instant> {
    let (publisher, session) = (&it.bot.publisher, it.bot.publisher.session(place));
    let shown = publisher.until_shown(place, subject);
    let has_a_word = word.is_some();
    match word {
        Some(word) if it.clicked.is_some() => responder.replace(word).await,
        word => responder.privately(word).await,
    }
    let read_by = Instant::now() + FLEETING;
    publisher.lend_for_posts(place, responder);
    let shown = match shown.await {
        // This interaction's token may be the way that was missing.
        Shown::Failed(Cause::NoAccess) => publisher.until_shown(place, subject).await,
        shown => shown,
    };
    let why = match shown {
        Shown::Yes => return has_a_word.then_some(read_by),
        Shown::Pending if !has_a_word => return None,
        Shown::Pending => text!("board-is-slow"),
        Shown::HeldFor(seconds) => {
            let until = it.bot.host.clock().wall() + Duration::from_secs(seconds);
            text!("board-is-held", when = relative(until))
        }
        Shown::Failed(cause) if session.iter().any(|it| it.revision() == 0) => {
            text!("board-not-posted", why = explain_cause(cause))
        }
        Shown::Failed(cause) => text!("board-not-updated", why = explain_cause(cause)),
    };
    let copy = match (subject, &session) {
        (Subject::Game(_), Some(session)) => Some(views::board(&it.bot.host, session, None).await),
        _ => None,
    };
    responder
        .privately([it.markdown(&why)].into_iter().chain(copy.map(Message::without_buttons)))
        .await;
    None
}

fn explain_cause(cause: Cause) -> Text {
    match cause {
        Cause::Forbidden => text!("cause-forbidden"),
        Cause::NoAccess => text!("cause-no-access"),
        Cause::Locked => text!("cause-locked"),
        Cause::AutoMod => text!("cause-automod"),
        _ => text!("cause-other"),
    }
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
