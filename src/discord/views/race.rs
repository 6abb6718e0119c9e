//! Draws a race's post, and the small print of a racer's board.

use std::time::Duration;

use crate::board::{Board, Name, Style};
use crate::competition::{Finisher, RaceStandings};
use crate::discord::button_id::ButtonId;
use crate::discord::message::{Message, name, relative};
use crate::game::{Scene, Seating};
use crate::host::{Fault, Host, think};
use crate::session::{RaceId, Session};
use crate::text::{Text, text};

/// The end has the map too, so it has room for fewer.
const PLACES_SHOWN: usize = 10;
const PODIUM: [&str; 3] = ["🥇", "🥈", "🥉"];

/// `None` once the race is no longer kept.
pub(crate) async fn race(host: &Host, id: RaceId) -> Result<Option<Message>, Fault> {
    let Some(RaceStandings { race, finishers, racers }) = host.race(id).await? else {
        return Ok(None);
    };
    let language = host.language_in(race.server, race.language);

    let title = text!("race-title", map = race.setup.heading());
    let Some(route) = race.winning_route.clone() else {
        let post = Message::markdown(language, &text!("race-open", title));
        let playing = racers as usize - finishers.len();
        let playing = (playing > 0).then(|| text!("race-playing", count = playing));
        let lines = places(&finishers, PLACES_SHOWN).into_iter().chain(playing);
        let ends = text!("race-ends", when = relative(race.ends_at()));
        let play = ButtonId::PlayRace(id).button(text!("button-play"), Style::Go);
        return Ok(Some(post.with_lines(lines).with_note(&ends).with_row([play])));
    };

    let look = race.setup.usual_look();
    let drawn = think(move || {
        let scene = Scene { language, look, ..Scene::plain(&[]) };
        Some(race.setup.start(Seating::of(1), race.seed).puzzle()?.with_a_route(&route, &scene))
    });
    let map = drawn.await.unwrap_or_default();
    let outcome = match finishers.first() {
        Some(winner) => text!("race-won", name = &winner.member.name),
        None => text!("race-nobody"),
    };
    let board = Board { title: title.words(language), news: vec![outcome.words(language)], ..map };
    let post = Message::pages(language, &[board]).with_lines(places(&finishers, PODIUM.len()));
    Ok(Some(post.with_row([ButtonId::RaceAgain(id).button(text!("button-race-again"), Style::Go)])))
}

/// Adds the time left or, once the racer is home, their place.
pub(super) async fn with_place(
    host: &Host,
    session: &Session,
    id: RaceId,
    board: Message,
) -> Message {
    let Ok(Some(RaceStandings { race, finishers, .. })) = host.race(id).await else { return board };
    match finishers.iter().position(|finisher| finisher.game == session.id()) {
        Some(index) => {
            let (time, count) = (minutes_and_seconds(finishers[index].took), finishers.len());
            board.with_line(&text!("race-your-place", place = index + 1, count, time))
        }
        None if session.is_running() => {
            board.with_note(&text!("race-your-try", when = relative(race.ends_at())))
        }
        None => board,
    }
}

fn places(finishers: &[Finisher], most: usize) -> Vec<Text> {
    let shown = &finishers[..finishers.len().min(most)];
    let names = Name::distinct(shown.iter().map(|finisher| &finisher.member.name));
    let line = |(index, (finisher, racer)): (usize, (&Finisher, &Name))| {
        let place = PODIUM.get(index).map_or(format!("🥕 {}.", index + 1), ToString::to_string);
        let time = minutes_and_seconds(finisher.took);
        text!("race-place", place, name = name(&racer.brief()), moves = finisher.moves, time)
    };
    let more = finishers.len() - shown.len();
    let more = (more > 0).then(|| text!("daily-post-more", count = more));
    shown.iter().zip(&names).enumerate().map(line).chain(more).collect()
}

fn minutes_and_seconds(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}
