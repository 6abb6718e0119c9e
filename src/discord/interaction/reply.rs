//! What a handler can answer, and how each kind of answer reaches Discord.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::Context;
use crate::discord::message::{Message, relative};
use crate::discord::publish::{Shown, Subject, WriteGuard};
use crate::discord::responder::Responder;
use crate::discord::rest::Cause;
use crate::discord::views;
use crate::host::{BoardTrouble, Error};
use crate::session::Place;
use crate::text::text;

/// How long an answer that clears itself is left to be read.
const FLEETING: Duration = Duration::from_secs(2);

pub(crate) enum Reply {
    Private(Vec<Message>),
    Public(Message),
    /// In place of the private message that was clicked.
    Replace(Message),
    /// The subject's message: to a click the one that was clicked, and to a command a new one.
    Board(WriteGuard, Subject),

    /// A private word that a change was made. It clears itself once the board shows the change.
    Done(Message, Place, Subject),
    Modal(serde_json::Value),
    /// Each choice's name and value.
    Choices(Vec<(String, String)>),
    /// Only an acknowledgement.
    Nothing,
}

pub(crate) type Handled = Result<Reply, Error>;

impl Reply {
    pub(super) async fn deliver(self, ctx: &Context<'_>, responder: &Responder) {
        let for_the_caller = |message: Message| {
            if ctx.caller.has_commands { message } else { message.without_commands() }
        };
        match self {
            Self::Board(hold, subject) => return show_board(ctx, hold, subject, responder).await,
            Self::Private(messages) => {
                responder.privately(messages.into_iter().map(for_the_caller)).await
            }
            Self::Public(message) => drop(responder.say(message).await),
            Self::Replace(message) => responder.replace(for_the_caller(message)).await,
            Self::Nothing => drop(responder.acknowledge().await),
            Self::Choices(choices) => responder.choices(&choices).await,
            Self::Modal(modal) => {
                if responder.modal(modal).await.is_err() {
                    responder.privately([ctx.plain(&text!("apology"))]).await;
                }
            }
            Self::Done(_, place @ Place::Private(..), _) if ctx.clicked.is_none() => {
                return send_private_board(ctx, place, responder).await;
            }
            Self::Done(word, place, subject) => {
                return confirm(ctx, Some(word), place, subject, responder).await;
            }
        }
        ctx.bot.publisher.set_posting_token(ctx.place(), responder);
    }
}

async fn show_board(ctx: &Context<'_>, hold: WriteGuard, subject: Subject, responder: &Responder) {
    let publisher = &ctx.bot.publisher;
    let place = hold.place();
    let board = ctx.clicked.filter(|_| ctx.is_on_a_board());
    if !hold.answer(subject, board, responder).await {
        if board.is_none() && matches!(place, Place::Private(..)) {
            return send_private_board(ctx, place, responder).await;
        }
        let word = board.is_none().then(|| ctx.plain(&text!("board-is-coming")));
        return confirm(ctx, word, place, subject, responder).await;
    }
    // A private board's token can bring a post of its channel up to date, such as a race's.
    publisher.set_posting_token(ctx.place(), responder);
    // Discord makes the answers of an app private where the member may not use it in public.
    if let Subject::Game(game) = subject
        && place == ctx.place()
        && publisher.is_private(place, subject)
        && ctx.bot.host.report_trouble(place, game, BoardTrouble::OnlyOneSeesIt).await
    {
        publisher.until_shown(place, subject).await;
        let _ = responder.amend(ctx.plain(&text!("answers-are-private-here"))).await;
    }
}

/// Only an answer or a follow-up can bring a private board.
async fn send_private_board(ctx: &Context<'_>, place: Place, responder: &Responder) {
    let latest = ctx.bot.publisher.latest(place);
    responder.privately(latest.map(|latest| views::board(&ctx.bot.host, &latest, None))).await;
}

/// Says `word` privately and waits for the board. If that can't be written, says why, with a
/// private copy, so that play can go on.
async fn confirm(
    ctx: &Context<'_>,
    word: Option<Message>,
    place: Place,
    subject: Subject,
    responder: &Responder,
) {
    let publisher = &ctx.bot.publisher;
    let latest = publisher.latest(place);
    let shown = publisher.until_shown(place, subject);
    let has_a_word = word.is_some();
    match word {
        Some(word) if ctx.clicked.is_some() => responder.replace(word).await,
        word => responder.privately(word).await,
    }
    let read_by = Instant::now() + FLEETING;
    publisher.set_posting_token(place, responder);
    let shown = match shown.await {
        // This interaction's token may be the way that was missing.
        Shown::Failed(Cause::NoAccess) => publisher.until_shown(place, subject).await,
        shown => shown,
    };
    let why = match shown {
        Shown::Yes | Shown::Pending if !has_a_word => return,
        Shown::Yes => {
            ctx.bot.stopping.run_until_cancelled(sleep_until(read_by)).await;
            return responder.clear().await;
        }
        Shown::Pending => text!("board-is-slow"),
        Shown::HeldFor(seconds) => {
            let until = ctx.bot.host.clock().date() + Duration::from_secs(seconds);
            text!("board-is-held", when = relative(until))
        }
        Shown::Failed(cause) if latest.iter().any(|latest| latest.session.revision() == 0) => {
            text!("board-not-posted", why = views::cause(cause))
        }
        Shown::Failed(cause) => text!("board-not-updated", why = views::cause(cause)),
    };
    let copy = latest
        .filter(|_| matches!(subject, Subject::Game(_)))
        .map(|latest| views::board(&ctx.bot.host, &latest, None));
    responder
        .privately([ctx.markdown(&why)].into_iter().chain(copy.map(Message::without_buttons)))
        .await;
}
