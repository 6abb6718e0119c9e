//! Each game's own command, and `Challenge` in a member's Apps menu.

use std::time::Duration;

use serenity::all::Permissions;

use super::definition::{Command, Parameter};
use super::options::{BEST_OF, MoveTime, Options, SERIES};
use super::thread;
use crate::board::{Button, Request, Style};
use crate::discord::button_id::ButtonId;
use crate::discord::gateway::interaction::{Room, User};
use crate::discord::interaction::{Context, Handled, Reply, member};
use crate::discord::message::{Message, Widget, relative};
use crate::discord::publish::{Presence, Subject};
use crate::discord::start_request::{Opponent, StartRequest};
use crate::discord::threads::ThreadKind;
use crate::game::{Ability, Choice, Level, Refusal, SEEDS, refused, within};
use crate::games::Kind;
use crate::host::Error;
use crate::session::{Member, NewSession, Participants, SLOW_SECS, Session, seconds_text};
use crate::text::text;

/// How long the answer in a busy channel waits to learn whether the board is still there.
const BOARD_PATIENCE: Duration = Duration::from_millis(1500);

const OPPONENTS_REMEMBERED: usize = 256;

pub(super) fn command(kind: Kind) -> Command {
    let levels = Level::ALL.iter().map(|(_, word)| (*word, text!("choice-level", level = *word)));
    let opponent = if kind.has(Ability::Computer) {
        text!("option-opponent-or-computer")
    } else {
        text!("option-opponent")
    };
    let before = kind.is_for_two().then(|| Parameter::member("opponent", opponent));
    let after = [
        kind.has(Ability::Computer)
            .then(|| Parameter::choice(Level::WHAT, text!("option-level"), levels)),
        kind.is_for_two().then(best_of),
        kind.is_for_two().then(move_time),
        kind.has(Ability::Puzzle)
            .then(|| Parameter::number("seed", text!("option-seed"), 0, SEEDS.end().cast_signed())),
    ];
    let description = kind.description();
    Command::new(description.word, description.pitch.clone(), |ctx, options| {
        Box::pin(async move { here(ctx, read(ctx, options)?).await })
    })
    .with(before)
    .with(description.options.iter().map(Parameter::of_a_game))
    .with(after.into_iter().flatten())
}

pub(super) fn best_of() -> Parameter {
    let lengths = SERIES.map(|games| (games, text!("verbatim", text = games)));
    Parameter::choice(BEST_OF, text!("option-best-of"), lengths)
}

pub(super) fn move_time() -> Parameter {
    let times = MoveTime::ALL.iter().map(|(time, word)| (*word, seconds_text(time.0)));
    Parameter::choice(MoveTime::WHAT, text!("option-time"), times)
}

/// The server's time for a move, if it makes games between people slow.
pub(super) fn slow_by_default(ctx: &Context<'_>) -> Option<u32> {
    ctx.bot.host.settings(ctx.caller.server).turn_secs.filter(|seconds| *seconds >= SLOW_SECS)
}

fn read(ctx: &Context<'_>, options: Options<'_>) -> Result<StartRequest, Refusal> {
    let seed = options.number("seed")?.map(|seed| within("`seed`", seed, SEEDS));
    let level = options.choice()?;
    // Only the computer has a level.
    let opponent = options
        .user("opponent")
        .map(|user| opponent(ctx, user))
        .transpose()?
        .or(level.map(|_| Opponent::Computer));
    Ok(StartRequest {
        setup: options.setup(Kind::from_word(options.command)?, ctx.house_rules())?,
        opponent,
        level: level.unwrap_or_default(),
        seed: seed.transpose()?,
        best_of: options.best_of()?,
        move_secs: options.move_secs()?,
    })
}

/// Refuses a challenge that could never be accepted.
pub(super) fn opponent(ctx: &Context<'_>, user: &User) -> Result<Opponent, Refusal> {
    let mut opponents = ctx.bot.allowances.opponents.lock();
    opponents.truncate(OPPONENTS_REMEMBERED - 1);
    opponents.insert(0, member(user));
    let name = &member(user).name;
    let in_our_server = ctx.caller.server.is_some() && ctx.caller.installed_here;
    let sight = Permissions::VIEW_CHANNEL | Permissions::ADMINISTRATOR;
    match () {
        () if user.is_us => Ok(Opponent::Computer),
        () if user.is_bot => refused!("challenge-a-bot"),
        () if user.id == ctx.member_id() => refused!("challenge-yourself"),
        () if ctx.caller.room == Room::BotDm => refused!("challenge-in-my-dm"),
        () if in_our_server && !user.is_member => refused!("challenge-a-stranger", name),
        () if in_our_server && user.permissions.is_some_and(|held| held & sight.bits() == 0) => {
            refused!("challenge-out-of-sight", name)
        }
        () => Ok(Opponent::Member(user.id)),
    }
}

pub(super) async fn here(ctx: &Context<'_>, request: StartRequest) -> Handled {
    let new = new_session(ctx, request)?;
    ctx.require_posting()?;
    ctx.bot.allowances.starts.require(ctx.member_id())?;
    // A slow game leaves the channel free, unless there can be no thread for it.
    if new.terms.is_slow()
        && let Ok(kind) = thread_kind(ctx)
        && let Ok(thread) = thread::open(ctx, kind, &new).await?
    {
        return thread::play_in(ctx, thread, new).await;
    }
    let mut turn = ctx.lock(ctx.place()).await?;
    let hold = ctx.hold(ctx.place());
    match turn.start(new).await {
        Ok(session) => Ok(Reply::Board(hold, Subject::Game(session.id()))),
        Err(Error::Occupied(running)) => {
            drop((turn, hold));
            ctx.show(busy(ctx, &running, request).await)
        }
        Err(error) => Err(error),
    }
}

pub(super) fn new_session(ctx: &Context<'_>, request: StartRequest) -> Result<NewSession, Refusal> {
    let StartRequest { setup, opponent, level, seed, best_of, move_secs } = request;
    let member = ctx.member();
    let kind = setup.kind();
    let participants = match (opponent, seed) {
        (_, Some(seed)) if kind.has(Ability::Puzzle) => Participants::Seeded(member, seed),
        _ if kind.is_solo() => Participants::Solo(member),
        (Some(Opponent::Member(to)), _) => Participants::Challenge { from: member, to },
        (None, _)
            if !matches!(ctx.caller.room, Room::BotDm | Room::FriendDm) && best_of.is_some() =>
        {
            return refused!("series-needs-an-opponent");
        }
        (None, _) if ctx.caller.room != Room::BotDm => {
            Participants::Lobby { opener: member, level }
        }
        _ if kind.has(Ability::Computer) => Participants::Computer(member, level),
        _ => return refused!("no-computer"),
    };
    let is_between_people =
        matches!(participants, Participants::Challenge { .. } | Participants::Lobby { .. });
    let mut new = NewSession::new(ctx.location(), setup, participants);
    new.terms.own_secs = move_secs.or(slow_by_default(ctx).filter(|_| is_between_people));
    let is_challenged = |known: &&Member| opponent == Some(Opponent::Member(known.id));
    let opponents = ctx.bot.allowances.opponents.lock();
    new.challenged = opponents.iter().find(is_challenged).map(|known| known.name.clone());
    drop(opponents);
    new.terms.language = ctx.language;
    new.terms.best_of = best_of;
    new.terms.is_between_two = ctx.caller.room == Room::FriendDm;
    new.terms.unrated = ctx.presence() == Presence::Guest;
    Ok(new)
}

async fn busy(ctx: &Context<'_>, running: &Session, request: StartRequest) -> Message {
    let publisher = &ctx.bot.publisher;
    let board = Subject::Game(running.id());
    // A board that was deleted is brought back first, so that the link is alive.
    publisher.redraw(ctx.place(), board);
    let _ = tokio::time::timeout(BOARD_PATIENCE, publisher.until_shown(ctx.place(), board)).await;

    let link = publisher.board_link(running);
    let is_in = running.members().contains(&ctx.member_id());
    let wants_company =
        request.opponent.is_none() && request.setup.kind() == running.setup().kind();
    let may_join = wants_company && !is_in && running.lobby().is_some();
    let busy = if may_join { text!("busy-lobby", link) } else { text!("busy-game", link) };
    let when = running.replaceable_at().map(|at| relative(ctx.bot.host.clock().date_of(at)));
    let join = Button { style: Style::Go, ..Request::Join.button(ctx.language) };
    let message = ctx
        .markdown(&busy)
        .with_lines(is_in.then_some(text!("busy-yours")))
        .with_lines(when.map(|when| text!("busy-replaceable", when)))
        .with_row(may_join.then(|| Widget::in_a_menu(running, join)));
    match thread_kind(ctx) {
        Ok(_) => message
            .with_row([ButtonId::Thread(request).button(text!("button-thread"), Style::Main)]),
        Err(why) => message.with_line(why.text()),
    }
}

/// The kind of thread that can be opened here, or why none can.
pub(super) fn thread_kind(ctx: &Context<'_>) -> Result<ThreadKind, Refusal> {
    let kind = match ctx.caller.room {
        Room::BotDm | Room::FriendDm | Room::OtherDm => return refused!("no-threads-in-a-dm"),
        Room::Thread { .. } => return refused!("no-threads-in-a-thread"),
        Room::Voice => return refused!("no-threads-in-voice"),
        _ if ctx.is_outside() || ctx.presence() == Presence::Guest => {
            return refused!("no-threads-as-a-guest");
        }
        Room::Announcement => ThreadKind::InAnnouncements,
        Room::Text | Room::Unknown => ThreadKind::InText,
    };
    ctx.require(Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS)
        .map(|()| kind)
}

pub(super) fn challenge_command() -> Command {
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
