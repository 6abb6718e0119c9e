//! Starts a game, in the caller's channel or in a new thread of it.

use serde::Deserialize;
use serenity::all::Permissions;

use super::{Handled, Reply};
use crate::board::Style;
use crate::discord::bot::Bot;
use crate::discord::button_id::ButtonId;
use crate::discord::commands::{Opponent, Wish};
use crate::discord::interaction::{Caller, Clicked, Room};
use crate::discord::message::Message;
use crate::discord::publisher::Shown;
use crate::discord::rest::{Body, Cause, Priority, Route};
use crate::game::{Refusal, refuse};
use crate::host::Error;
use crate::session::{Cast, ChannelId, Opening, Session, Venue};

const PUBLIC_THREAD: u8 = 11;

pub(super) async fn here(bot: &Bot, from: &Caller, wish: Wish) -> Handled {
    let opening = opening(from, from.venue(), wish)?;
    from.require_posting()?;
    match open(bot, opening).await {
        Ok(Shown::Late) => Ok(Reply::private(Message::plain(
            "Your game is saved, but Discord is slow. Its board will appear as soon as it can.",
        ))),
        Ok(_) => Ok(Reply::Fleeting(Message::plain("Have fun!"), None)),
        Err(Error::Occupied(running)) => Ok(Reply::Busy(busy(bot, from, &running, wish).await)),
        Err(error) => Err(error),
    }
}

pub(super) async fn in_a_thread(bot: &Bot, from: &Caller, clicked: Clicked, wish: Wish) -> Handled {
    // A double click opens one thread.
    if !bot.doorman.lock().is_new(clicked.message.0) {
        return Ok(Reply::Nothing);
    }
    let start = async {
        bot.host.admits(&opening(from, from.venue(), wish)?)?;
        let thread = open_thread(bot, from, wish).await?;
        let venue =
            Venue::Channel { channel: thread, server: from.server, parent: Some(from.channel) };
        open(bot, opening(from, venue, wish)?).await?;
        Ok(Reply::Replace(Message::markdown(format!("Your game is in <#{thread}>."))))
    };
    start.await.inspect_err(|_| bot.doorman.lock().forget(clicked.message.0))
}

fn opening(from: &Caller, venue: Venue, wish: Wish) -> Result<Opening, Refusal> {
    let (member, level) = (from.member.clone(), wish.level);
    let cast = match (wish.opponent, wish.seed) {
        (_, Some(seed)) if wish.setup.kind().is_solo() => Cast::Seeded(member, seed),
        _ if wish.setup.kind().is_solo() => Cast::Solo(member),
        (Some(Opponent::Member(to)), _) if to == member.id => {
            return refuse("You can't challenge yourself. Challenge me to play the computer.");
        }
        (Some(Opponent::Member(_)), _) if from.room == Room::Dm => {
            return refuse(
                "Nobody else can see this DM. Leave `opponent` out to play the computer.",
            );
        }
        (Some(Opponent::Member(to)), _) => Cast::Challenge { from: member, to },
        (None, _) if from.room != Room::Dm => Cast::Lobby { opener: member, level },
        (Some(Opponent::Computer) | None, _) => Cast::Computer(member, level),
    };
    Ok(Opening::new(venue, wish.setup, cast))
}

/// Saves the session and waits for its board. If that is refused, the channel is free again.
async fn open(bot: &Bot, opening: Opening) -> Result<Shown, Error> {
    let mut turn = bot.host.enter(opening.venue.place()).await;
    let watch = bot.publisher.watch(turn.open(opening).await?);
    drop(turn);
    match watch.shown().await {
        Shown::Failed(why) => Ok(refuse(format!("I can't post the board: {why}."))?),
        shown => Ok(shown),
    }
}

async fn busy(bot: &Bot, from: &Caller, running: &Session, wish: Wish) -> Message {
    bot.publisher.check(from.channel).await;
    let link = bot.publisher.link(running.venue()).unwrap_or_default();
    let mut text = format!("A game is already running here. {link}");
    if running.members().contains(&from.member.id) {
        text += "\n`/board` brings it down to you, and `/resign` leaves it.";
    }
    if let Some(at) = running.replaceable_at() {
        let at = bot.host.clock().wall_at(at).as_secs();
        text += &format!("\nIf it stays idle, a new game can take its place <t:{at}:R>.");
    }
    match can_hold_threads(from) {
        Err(why) => Message::markdown(format!("{text}\n{why}")),
        Ok(()) => Message::markdown(text).with_buttons(&[(
            "Play in a thread",
            Style::Main,
            ButtonId::Thread(wish),
        )]),
    }
}

fn can_hold_threads(from: &Caller) -> Result<(), Refusal> {
    match from.room {
        Room::Dm => refuse("A DM has no threads, so it holds one game at a time."),
        Room::Thread { .. } => refuse("A thread can't hold another thread. Try its channel."),
        Room::Channel | Room::Unknown => Ok(()),
    }
}

async fn open_thread(bot: &Bot, from: &Caller, wish: Wish) -> Result<ChannelId, Refusal> {
    #[derive(Deserialize)]
    struct Thread {
        id: serenity::all::ChannelId,
    }

    can_hold_threads(from)?;
    let needed = Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS;
    from.require(needed, "play in a thread")?;
    let name = format!("{} with {}", wish.setup.kind().title(), from.member.name);
    let body =
        serde_json::json!({ "name": name, "type": PUBLIC_THREAD, "auto_archive_duration": 60 });
    // Tried once: a thread has no nonce, so a repeat could open a second.
    let route = Route::open_thread(from.channel);
    let pass =
        tokio::time::timeout(Shown::PATIENCE, bot.rest.ready(&route, Priority::Player)).await;
    let opened = match pass {
        Ok(pass) => bot.rest.send(pass, &route, Some(Body::of(&body))).await,
        Err(_) => return refuse("Discord limits how fast I open threads. Try again in a while."),
    };
    let thread = opened.and_then(|body| body.json::<Thread>()).map_err(|failure| {
        let why = match failure.cause() {
            Cause::Forbidden => "I lack the permission Create Public Threads",
            Cause::TooManyThreads => "this server has as many active threads as Discord allows",
            Cause::WrongKindOfChannel => "this kind of channel has no threads",
            Cause::AutoMod => "AutoMod blocked its name",
            _ => "Discord would not just now. Try again in a moment",
        };
        Refusal::new(format!("I can't open a thread: {why}."))
    })?;
    Ok(ChannelId(thread.id.get()))
}
