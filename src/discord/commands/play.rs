//! Moves, and the other ways to act on a game that is under way.

use std::sync::Arc;

use serenity::all::Permissions;

use super::definition::{Definition, Parameter};
use super::options::Options;
use crate::board::{Action, Control, Style};
use crate::discord::button_id::{ButtonId, Scope};
use crate::discord::context::{Handled, Invocation, Reply};
use crate::discord::limits;
use crate::discord::message::fits;
use crate::discord::publish::Subject;
use crate::game::{MAX_MOVE_CHARS, quote, refused};
use crate::host::{Error, Turn};
use crate::session::{Event, GameId, Place, Request, Session};
use crate::text::{Text, text};

/// Stands between a suggested move and its meaning.
const SEPARATOR: char = '·';

pub(super) fn definitions() -> Vec<Definition> {
    let typed = Parameter::completed("move", text!("option-move"), MAX_MOVE_CHARS).required();
    vec![
        Definition::new("move", text!("command-move"), [typed]),
        Definition::new("board", text!("command-board"), []),
        Definition::new("resign", text!("command-resign"), []),
        Definition::new("stop", text!("command-stop"), []),
    ]
}

/// The running game that a typed command is for: the channel's if the caller is in it, else their
/// daily map, else the channel's all the same.
pub(super) async fn meant(it: &Invocation<'_>) -> Result<(Turn, Arc<Session>), Error> {
    let running =
        |turn: Turn| turn.session().filter(|it| it.is_running()).cloned().map(|it| (turn, it));
    let here = running(it.enter(it.place()).await?);
    if here.as_ref().is_some_and(|(_, session)| session.members().contains(&it.member_id())) {
        return here.ok_or_else(no_game);
    }
    running(it.enter(Place::Daily(it.member_id())).await?).or(here).ok_or_else(no_game)
}

fn no_game() -> Error {
    Error::Refused(text!("no-game-here").into())
}

/// The session that a button is for, if it is still its place's.
pub(super) async fn clicked(
    it: &Invocation<'_>,
    is_daily: bool,
    game: GameId,
) -> Result<(Turn, Arc<Session>), Error> {
    let turn = it.enter(if is_daily { Place::Daily(it.member_id()) } else { it.place() }).await?;
    match turn.session().filter(|session| session.id() == game).cloned() {
        Some(session) => Ok((turn, session)),
        None if is_daily => refused!("daily-is-over"),
        None => refused!("button-of-an-earlier-game"),
    }
}

pub(super) async fn click(
    it: &Invocation<'_>,
    scope: Scope,
    game: GameId,
    prompt: u32,
    action: Action,
) -> Handled {
    let (turn, session) = clicked(it, scope.is_daily, game).await?;
    let (event, begins_anew) = match action {
        Action::Control(control) => (
            Event::Press { by: it.member(), control },
            matches!(control, Control::Rematch | Control::NewMap),
        ),
        Action::Move(text) => match Request::on_a_button(&text) {
            Some(request) => {
                (request.by(it.member_id()), matches!(request, Request::TryAgain | Request::Harder))
            }
            None => (a_move(it, &session, &text, Some(prompt)), false),
        },
    };
    if begins_anew {
        it.bot.allowances.starts.require(it.member_id())?;
        if !it.bot.publisher.is_reusable(&session) {
            it.require_posting()?;
        }
    }
    if scope.in_a_menu {
        apply(it, turn, event, &text!("done")).await
    } else {
        apply_on_the_board(it, turn, &session, event).await
    }
}

pub(super) fn a_move(
    it: &Invocation<'_>,
    session: &Session,
    text: &str,
    prompt: Option<u32>,
) -> Event {
    Event::Move { by: it.member_id(), text: session.plain_move(text), prompt }
}

/// Answers with the board itself.
pub(super) async fn apply_on_the_board(
    it: &Invocation<'_>,
    mut turn: Turn,
    session: &Session,
    event: Event,
) -> Handled {
    let hold = it.hold(session.venue().place());
    Ok(Reply::Board(hold, Subject::Game(turn.apply(event).await?.id())))
}

/// Answers privately, since anybody could read a typed pick in a public answer.
pub(super) async fn apply(
    it: &Invocation<'_>,
    mut turn: Turn,
    event: Event,
    done: &Text,
) -> Handled {
    let session = turn.apply(event).await?;
    Ok(Reply::Done(it.plain(done), session.venue().place(), Subject::Game(session.id())))
}

pub(super) async fn type_move(it: &Invocation<'_>, options: &Options) -> Handled {
    // Discord's app sometimes sends a suggestion's whole label in place of its value.
    let text =
        options.text("move").and_then(|text| text.split(SEPARATOR).next()).unwrap_or_default();
    let (turn, session) = meant(it).await?;
    let event = a_move(it, &session, text, None);
    if session.venue().day().is_none() {
        return apply(it, turn, event, &text!("played", text = quote(text))).await;
    }
    let reply = apply_on_the_board(it, turn, &session, event).await?;
    it.bot.publisher.post_again(session.venue().place(), Subject::Game(session.id()));
    Ok(reply)
}

pub(super) async fn suggest(it: &Invocation<'_>, typed: &str) -> Handled {
    let (_turn, session) = meant(it).await?;
    let typed = typed.split(SEPARATOR).next().unwrap_or_default();
    let moves = session.suggest_in(it.language, it.member_id(), typed).into_iter();
    let choices = moves.map(|(meaning, text)| (format!("{text} {SEPARATOR} {meaning}"), text));
    let fitting = choices.filter(|(name, _)| fits(name, limits::CHOICE_CHARS));
    Ok(Reply::Choices(fitting.take(limits::CHOICES).collect()))
}

pub(super) async fn resign(it: &Invocation<'_>) -> Handled {
    leave(it, meant(it).await?.0).await
}

pub(super) async fn resign_game(it: &Invocation<'_>, game: GameId) -> Handled {
    leave(it, clicked(it, false, game).await?.0).await
}

async fn leave(it: &Invocation<'_>, turn: Turn) -> Handled {
    apply(it, turn, Event::Resign(it.member_id()), &text!("resigned")).await
}

pub(super) async fn stop(it: &Invocation<'_>) -> Handled {
    let turn = it.enter(it.place()).await?;
    let session = turn.session().filter(|session| session.is_running()).ok_or_else(no_game)?;
    match (session.members().contains(&it.member_id()), it.may(Permissions::MANAGE_MESSAGES)) {
        (true, false) => leave(it, turn).await,
        (true, true) if session.has_begun() => {
            it.show(it.plain(&text!("stop-or-resign")).with_pairs([
                it.button(&text!("button-stop"), Style::Danger, &ButtonId::Stop(session.id())),
                it.button(&text!("button-resign"), Style::Danger, &ButtonId::Resign(session.id())),
                it.button(&text!("button-cancel"), Style::Quiet, &ButtonId::Cancel),
            ]))
        }
        _ => end(it, turn).await,
    }
}

pub(super) async fn stop_game(it: &Invocation<'_>, game: GameId) -> Handled {
    end(it, clicked(it, false, game).await?.0).await
}

async fn end(it: &Invocation<'_>, turn: Turn) -> Handled {
    if !it.may(Permissions::MANAGE_MESSAGES) {
        return refused!("stop-needs-permission");
    }
    apply(it, turn, Request::Stop(it.member().name).by(it.member_id()), &text!("stopped")).await
}

pub(super) async fn lower_board(it: &Invocation<'_>) -> Handled {
    // A finished game's board can be brought down too, for its offer of a rematch.
    let here = it.bot.publisher.session(it.place()).filter(|session| !session.is_closed());
    let session = match meant(it).await {
        Ok((_, session)) => session,
        Err(error) => here.ok_or(error)?,
    };
    if session.venue().day().is_some() {
        return super::daily::open(it).await;
    }
    let (publisher, board) = (&it.bot.publisher, Subject::Game(session.id()));
    let link = publisher.board_link(&session);
    if !session.members().contains(&it.member_id()) {
        return it.show(it.markdown(&text!("board-is-not-yours", link = link)));
    }
    it.require_posting()?;
    let hold = it.hold(it.place());
    match it.bot.allowances.board_moves.admit(it.caller.channel)
        && publisher.post_again(it.place(), board)
    {
        true => Ok(Reply::Board(hold, board)),
        false => it.show(it.markdown(&text!("board-just-moved", link = link))),
    }
}
