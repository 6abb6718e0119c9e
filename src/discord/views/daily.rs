//! The daily map's small print, and a server's daily post.

use crate::board::Style;
use crate::discord::button_id::ButtonId;
use crate::discord::message::{Component, Message, name, relative};
use crate::games::GameState;
use crate::host::{Fault, Host};
use crate::records::Leaderboard;
use crate::session::{Day, Location, MemberId, PlaceId, Purpose, Session};
use crate::text::{Language, and, text};

/// Of those who share yesterday's best, this many are named.
const MOST_NAMED: usize = 5;

/// Adds the time left or, once the map is won, the rank and the streak.
pub(super) async fn with_standing(host: &Host, session: &Session, board: Message) -> Message {
    let Location::Private { member, purpose: Purpose::Daily(day), .. } = session.location() else {
        return board;
    };
    let midnight = relative(day.end());
    if session.is_running() {
        return board.with_note(&text!("daily-one-try", when = midnight));
    }
    let Some(moves) =
        session.state().and_then(GameState::puzzle_moves).filter(|_| session.no_result().is_none())
    else {
        return board;
    };
    match host.daily_standing(member, day, moves).await {
        Ok(((rank, winners), streak)) => board.with_note(&text!(
            "daily-standing",
            rank = rank,
            winners = winners,
            days = streak.days,
            when = midnight
        )),
        _ => board,
    }
}

pub(in crate::discord) fn play_todays(language: Language, posted_on: Option<Day>) -> Component {
    Component::button(
        text!("button-play-todays").words(language),
        Style::Go,
        &ButtonId::PlayDaily(posted_on),
    )
}

/// `None` unless the channel is some server's for the daily map.
pub(in crate::discord) async fn daily_post(
    host: &Host,
    place: PlaceId,
    day: Day,
) -> Result<Option<Message>, Fault> {
    let mut channels = host.daily_channels().into_iter();
    let Some((server, _)) = channels.find(|(_, channel)| PlaceId::Channel(*channel) == place)
    else {
        return Ok(None);
    };
    let yesterday = Leaderboard::Daily(day.before(1));
    let rows = host.standings(server, yesterday, None, Some(0), MemberId(0)).await?.rows;
    let best = rows.iter().filter(|row| row.rank == 1).take(MOST_NAMED);
    let best = match rows.first() {
        Some(first) => text!(
            "daily-post-best",
            names = and(best.map(|row| name(&row.member.name))),
            moves = first.figure
        ),
        None => text!("daily-post-nobody"),
    };
    let askers = host.settings(Some(server)).daily_language.unwrap_or_default();
    let language = host.language_in(Some(server), askers);
    let post =
        Message::markdown(language, &text!("daily-post", title = day.title())).with_line(&best);
    Ok(Some(post.with_row([play_todays(language, Some(day))])))
}
