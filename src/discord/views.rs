//! Draws the messages that the publisher keeps up to date.

mod arena;
mod daily;
mod fixture;
mod knockout;
mod race;
mod schedule;
mod tournament;

use std::time::Duration;

pub(super) use self::daily::{daily_post, daily_score, play_todays, play_yesterdays};
pub(super) use self::fixture::with_its_tournament;
pub(super) use self::race::race;
pub(super) use self::schedule::{roll_call, start_in_brief};
pub(super) use self::tournament::{
    bracket, champion, congratulated, invited, tournament_language, tournament_page,
    tournament_title,
};
use super::button_id::Surface;
use super::message::{Message, brief_names, mentions, name, time_of_day};
use super::rest::Cause;
use crate::game::Look;
use crate::host::{Aftermath, Host, SessionNews};
use crate::records::{RATED_A_DAY, RatingChange, Score};
use crate::session::{ChannelId, Moment, PingId, PingReason, Purpose, Session, duration_text};
use crate::text::{Argument, Language, Text, and, text};

/// A session's board. Its wait is counted from `counted_from`, or else from now.
pub(super) fn board(host: &Host, news: &SessionNews, counted_from: Option<Moment>) -> Message {
    let session = &*news.session;
    let (language, look) =
        (host.language_of(session), host.look(session.lone_player(), session.setup()));
    let board =
        Message::of_session(language, look, Surface::Board, session, host.clock(), counted_from);
    match (session.location().purpose(), &news.competition) {
        (Some(Purpose::Daily(day)), _) => daily::with_standing(news, day, board),
        (Some(_), Some(race)) => race::with_place(session, race, board),
        // A match of teams has its ratings under `More`.
        _ if session.state().is_some_and(|game| game.teams().is_some()) => board,
        _ => with_summary(news, board),
    }
}

/// A member's private copy of a board, for a screen reader.
pub(super) fn in_words(
    host: &Host,
    news: &SessionNews,
    language: Language,
    counted_from: Option<Moment>,
) -> Message {
    let (session, clock) = (&news.session, host.clock());
    let board =
        Message::of_session(language, Look::Words, Surface::Words, session, clock, counted_from);
    let follows = session.is_running().then_some(text!("words-board-follows"));
    with_summary(news, board.with_notes(follows))
}

/// Adds what a finished game did to the ratings.
pub(super) fn with_summary(news: &SessionNews, mut board: Message) -> Message {
    let Some(Aftermath::Ratings(summary)) = news.aftermath.as_deref() else { return board };
    let ratings = &summary.ratings;
    let names = brief_names(ratings.iter().map(|(member, _)| member));
    let changes = ratings.iter().zip(&names).filter_map(|((_, change), name)| match *change {
        RatingChange::Rated { after, is_provisional: true, .. } => {
            Some(format!("{name} {}", text!("rating-new", rating = after).words(board.language())))
        }
        RatingChange::Rated { before, after, .. } => {
            Some(format!("{name} {after} ({:+})", after - before))
        }
        RatingChange::OverDailyLimit | RatingChange::Unrated => None,
    });
    let changes: Vec<_> = changes.collect();
    if !changes.is_empty() {
        board = board.with_note(&text!("result-ratings", changes = changes.join(" · ")));
    }
    if ratings.iter().any(|(_, change)| matches!(change, RatingChange::OverDailyLimit)) {
        board = board.with_note(&text!("result-over-daily-limit", games = RATED_A_DAY));
    }
    // A tournament's board has its own score to tell.
    let head_to_head = summary.head_to_head.filter(|_| news.competition.is_none());
    let (Some(Score { won, lost, drawn }), [first, second]) = (head_to_head, &names[..]) else {
        return board;
    };
    let (first, second) = (first.as_str(), second.as_str());
    board.with_note(&text!("result-head-to-head", first, won, lost, second, drawn))
}

pub(super) fn rating(rating: impl Into<Argument>, is_provisional: bool) -> Argument {
    if is_provisional { text!("rating-new", rating).into() } else { rating.into() }
}

/// Begins with the mentions in every language, which is how it is known again.
pub(super) fn ping(host: &Host, session: &Session, link: &str) -> Option<Message> {
    let ping = session.ping()?;

    // A ping that is posted together with its board needs no link to it.
    let (why, link) = match ping.reason {
        PingReason::Begun if session.fixture().is_some() => (text!("call-match"), ""),
        PingReason::Begun => (text!("call-begun"), link),
        PingReason::Rematch => (text!("call-rematch"), ""),
        PingReason::Turn => (text!("call-turn"), link),
        PingReason::Hurry => (text!("call-hurry"), link),
        PingReason::NextGame => (text!("call-next-game"), link),
        PingReason::Challenged => (text!("call-challenged"), link),
        PingReason::DrawOffered => (text!("call-draw-offered"), link),
        PingReason::Ended => (text!("call-ended"), link),
    };
    let left = session.deadline().filter(|_| matches!(ping.id, PingId::Reminder(_)));
    let why = left.map_or(why.clone(), |deadline| {
        let seconds = deadline.since(host.clock().now()).as_secs();
        let unit = [3600, 60].into_iter().find(|unit| seconds >= 2 * unit).unwrap_or(5);
        let wait = duration_text(Duration::from_secs((seconds + unit / 2) / unit * unit));
        let when = time_of_day(host.clock().date_of(deadline));
        text!("call-time-left", call = why, wait, when)
    });
    let language = host.language_of(session);
    let line = format!("{} {} {link}", mentions(&ping.members), why.words(language));
    let message = Message::markdown(language, &text!("verbatim", text = line.trim_end()));
    Some(message.pinging(ping.members))
}

pub(super) fn signpost(host: &Host, session: &Session, thread: ChannelId) -> Option<Message> {
    let (game, thread) = (session.setup().heading(), format!("<#{thread}>"));
    let text = match session.challenge() {
        Some(_) => {
            let players = session.seated().into_iter().chain(session.challenged());
            let players = and(players.map(|player| name(&player.name)));
            text!("signpost-challenge", players, game, thread)
        }
        None if session.has_begun() => {
            let players = and(session.seated().iter().map(|player| name(&player.name)));
            text!("signpost-next-game", players, thread)
        }
        None => {
            let name = name(&session.lobby()?.first()?.name);
            text!("signpost-lobby", name, game, thread)
        }
    };
    Some(Message::markdown(host.language_of(session), &text))
}

/// Why a board could not be written.
pub(super) fn cause(cause: Cause) -> Text {
    match cause {
        Cause::Forbidden => text!("cause-forbidden"),
        Cause::NoAccess => text!("cause-no-access"),
        Cause::Locked => text!("cause-locked"),
        Cause::AutoMod => text!("cause-automod"),
        _ => text!("cause-other"),
    }
}
