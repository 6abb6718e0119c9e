//! Each game's own command, and `Challenge` in a member's Apps menu.

use serenity::all::Permissions;

use super::definition::{Definition, Parameter};
use super::options::{BEST_OF, Options, SERIES};
use crate::board::{Action, Control, Style};
use crate::discord::button_id::ButtonId;
use crate::discord::context::{Handled, Invocation, Reply, member};
use crate::discord::gateway::interaction::{Room, User};
use crate::discord::message::{Component, Message, relative};
use crate::discord::publish::{Presence, Subject};
use crate::discord::start_request::{Opponent, StartRequest};
use crate::discord::threads::ThreadKind;
use crate::game::{Choice, Level, Refusal, SEEDS, refused, within};
use crate::games::Kind;
use crate::host::Error;
use crate::session::{Cast, Opening, Session, Venue};
use crate::text::text;

pub(super) const CHALLENGE: &str = "Challenge";
/// How long the answer in a busy channel waits to learn whether the board is still there.
const BOARD_PATIENCE: std::time::Duration = std::time::Duration::from_millis(1500);

pub(super) fn definitions() -> Vec<Definition> {
    Kind::all().map(definition).chain([Definition::on_a_member(CHALLENGE)]).collect()
}

fn definition(kind: Kind) -> Definition {
    let levels = Level::ALL.iter().map(|(_, word)| (*word, text!("choice-level", level = *word)));
    let opponent = if kind.has_computer() {
        text!("option-opponent-or-computer")
    } else {
        text!("option-opponent")
    };
    let before = kind.is_for_two().then(|| Parameter::member("opponent", opponent));
    let after = [
        kind.has_computer().then(|| Parameter::choice(Level::WHAT, text!("option-level"), levels)),
        kind.is_for_two().then(best_of),
        kind.is_puzzle()
            .then(|| Parameter::number("seed", text!("option-seed"), 0, SEEDS.end().cast_signed())),
    ];
    let description = kind.description();
    let own = description.options.iter().map(Parameter::of_a_game);
    let parameters = before.into_iter().chain(own).chain(after.into_iter().flatten());
    Definition::new(description.word, description.pitch.clone(), parameters)
}

pub(super) fn best_of() -> Parameter {
    let lengths = SERIES.map(|games| (games, text!("verbatim", text = games)));
    Parameter::choice(BEST_OF, text!("option-best-of"), lengths)
}

pub(super) fn read(
    it: &Invocation<'_>,
    kind: Kind,
    options: &Options,
) -> Result<StartRequest, Refusal> {
    let seed = options.number("seed")?.map(|seed| within("`seed`", seed, SEEDS));
    Ok(StartRequest {
        setup: options.setup(kind)?,
        opponent: options.user("opponent").map(|user| opponent(it, user)).transpose()?,
        level: options.choice()?.unwrap_or_default(),
        seed: seed.transpose()?,
        best_of: options.best_of()?,
    })
}

/// Refuses a challenge that could never be accepted.
fn opponent(it: &Invocation<'_>, user: &User) -> Result<Opponent, Refusal> {
    let (name, in_our_server) =
        (&member(user).name, it.caller.server.is_some() && it.caller.installed_here);
    let sight = Permissions::VIEW_CHANNEL | Permissions::ADMINISTRATOR;
    match () {
        () if user.is_us => Ok(Opponent::Computer),
        () if user.is_bot => refused!("challenge-a-bot"),
        () if user.id == it.member_id() => refused!("challenge-yourself"),
        () if it.caller.room == Room::BotDm => refused!("challenge-in-my-dm"),
        () if in_our_server && !user.is_member => refused!("challenge-a-stranger", name = name),
        () if in_our_server && user.permissions.is_some_and(|held| held & sight.bits() == 0) => {
            refused!("challenge-out-of-sight", name = name)
        }
        () => Ok(Opponent::Member(user.id)),
    }
}

pub(super) fn ask_which_game(it: &Invocation<'_>, options: &Options) -> Handled {
    let Some(user) = options.user("target") else { return refused!("apology") };
    let opponent = opponent(it, user)?;
    let games = Kind::all().filter(|kind| {
        kind.is_for_two() && (kind.has_computer() || opponent != Opponent::Computer)
    });
    let buttons = games.filter_map(|kind| {
        let id = ButtonId::Start(StartRequest::plain(kind, Some(opponent))?);
        Some(it.button(&kind.description().title, Style::Main, &id))
    });
    it.show(it.plain(&text!("which-game", name = &member(user).name)).with_pairs(buttons))
}

pub(super) async fn here(it: &Invocation<'_>, request: StartRequest) -> Handled {
    let opening = opening(it, it.venue(), request)?;
    it.require_posting()?;
    it.bot.allowances.starts.require(it.member_id())?;
    let mut turn = it.enter(it.place()).await?;
    let hold = it.hold(it.place());
    match turn.open(opening).await {
        Ok(session) => Ok(Reply::Board(hold, Subject::Game(session.id()))),
        Err(Error::Occupied(running)) => {
            drop((turn, hold));
            it.show(busy(it, &running, request).await)
        }
        Err(error) => Err(error),
    }
}

pub(super) fn opening(
    it: &Invocation<'_>,
    venue: Venue,
    request: StartRequest,
) -> Result<Opening, Refusal> {
    let StartRequest { setup, opponent, level, seed, best_of } = request;
    let (member, kind) = (it.member(), setup.kind());
    let cast = match (opponent, seed) {
        (_, Some(seed)) if kind.is_puzzle() => Cast::Seeded(member, seed),
        _ if kind.is_solo() => Cast::Solo(member),
        (Some(Opponent::Member(to)), _) => Cast::Challenge { from: member, to },
        (None, _) if it.caller.room != Room::BotDm && best_of.is_some() => {
            return refused!("series-needs-an-opponent");
        }
        (None, _) if it.caller.room != Room::BotDm => Cast::Lobby { opener: member, level },
        _ if kind.has_computer() => Cast::Computer(member, level),
        _ => return refused!("no-computer"),
    };
    let mut opening = Opening::new(venue, setup, cast);
    (opening.terms.language, opening.terms.best_of) = (it.language, best_of);
    opening.terms.unrated = it.presence() == Presence::Guest;
    Ok(opening)
}

async fn busy(it: &Invocation<'_>, running: &Session, request: StartRequest) -> Message {
    let (publisher, board) = (&it.bot.publisher, Subject::Game(running.id()));
    // A board that was deleted is brought back first, so that the link is alive.
    publisher.redraw(it.place(), board);
    let _ = tokio::time::timeout(BOARD_PATIENCE, publisher.until_shown(it.place(), board)).await;

    let link = publisher.board_link(running);
    let is_in = running.members().contains(&it.member_id());
    let wants_company =
        request.opponent.is_none() && request.setup.kind() == running.setup().kind();
    let may_join = wants_company && !is_in && running.lobby().is_some();
    let mut message = it.markdown(&if may_join {
        text!("busy-lobby", link = link)
    } else {
        text!("busy-game", link = link)
    });
    if is_in {
        message = message.with_line(&text!("busy-yours"));
    }
    if let Some(at) = running.replaceable_at() {
        message = message.with_line(&text!(
            "busy-replaceable",
            when = relative(it.bot.host.clock().wall_at(at))
        ));
    }
    let join = Control::Join.button(it.language);
    let join = Component::button(
        join.label,
        Style::Go,
        &ButtonId::in_a_menu(running, Action::Control(Control::Join)),
    );
    message = message.with_row(may_join.then_some(join));
    match thread_kind(it) {
        Ok(_) => message.with_row([it.button(
            &text!("button-thread"),
            Style::Main,
            &ButtonId::Thread(request),
        )]),
        Err(why) => message.with_line(why.text()),
    }
}

/// The kind of thread that can be opened here, or why none can.
pub(super) fn thread_kind(it: &Invocation<'_>) -> Result<ThreadKind, Refusal> {
    let kind = match it.caller.room {
        Room::BotDm | Room::OtherDm => return refused!("no-threads-in-a-dm"),
        Room::Thread { .. } => return refused!("no-threads-in-a-thread"),
        Room::Voice => return refused!("no-threads-in-voice"),
        _ if it.is_outside() || it.presence() == Presence::Guest => {
            return refused!("no-threads-as-a-guest");
        }
        Room::Announcement => ThreadKind::InAnnouncements,
        Room::Text | Room::Unknown => ThreadKind::InText,
    };
    it.require(Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS)
        .map(|()| kind)
}
