//! Draws a race's post, and the small print of a racer's board.

use std::time::Duration;

use crate::board::{Board, Style};
use crate::competition::{Competition, Finisher};
use crate::discord::button_id::ButtonId;
use crate::discord::message::{Message, brief_names, name, relative};
use crate::game::Scene;
use crate::host::Host;
use crate::session::Session;
use crate::text::{Text, more, text};

/// The end has the map too, so it has room for fewer.
const PLACES_SHOWN: usize = 10;
const PODIUM: [&str; 3] = ["🥇", "🥈", "🥉"];

pub(crate) fn race(host: &Host, race: &Competition) -> Message {
    let (id, finishers) = (race.race_id(), race.finishers());
    let language = host.language_in(race.server(), race.plan().language);
    let title = text!("race-title", map = race.setup().heading());
    let maker = race.organiser().filter(|_| race.setup().is_drawn());
    let maker = maker.map(|maker| text!("race-drawn-by", name = name(&maker.name)));
    let Some(ended) = race.race().filter(|_| race.is_over()) else {
        let post = Message::markdown(language, &text!("race-open", title)).with_lines(maker);
        let playing =
            (race.still_racing() > 0).then(|| text!("race-playing", count = race.still_racing()));
        let lines = places(&finishers, PLACES_SHOWN).into_iter().chain(playing);
        let ends = text!("race-ends", when = relative(race.ends_on()));
        let play = ButtonId::PlayRace(id).button(text!("button-play"), Style::Go);
        return post.with_lines(lines).with_note(&ends).with_row([play]);
    };
    let scene = Scene { language, look: race.setup().usual_look(), ..Scene::plain(&[]) };
    let map =
        ended.map.puzzle().map(|map| map.with_a_route(&ended.route, &scene)).unwrap_or_default();
    let outcome = match finishers.first() {
        Some(winner) => text!("race-won", name = &winner.member.name),
        None => text!("race-nobody"),
    };
    let board = Board { title: title.words(language), news: vec![outcome.words(language)], ..map };
    let post = Message::pages(language, &[board])
        .with_lines(maker)
        .with_lines(places(&finishers, PODIUM.len()));
    post.with_row([ButtonId::RaceAgain(id).button(text!("button-race-again"), Style::Go)])
}

/// Adds the time left or, once the racer is home, their place.
pub(super) fn with_place(session: &Session, race: &Competition, board: Message) -> Message {
    if session.is_running() {
        return board.with_note(&text!("race-your-try", when = relative(race.ends_on())));
    }
    let finishers = race.finishers();
    let Some(index) = finishers.iter().position(|finisher| finisher.game == session.id()) else {
        let is_the_makers = session.lone_player().is_some_and(|racer| race.was_drawn_by(racer));
        return board.with_lines(is_the_makers.then(|| text!("race-your-own-map")));
    };
    let (time, count) = (minutes_and_seconds(finishers[index].took), finishers.len());
    board.with_line(&text!("race-your-place", place = index + 1, count, time))
}

fn places(finishers: &[Finisher], most: usize) -> Vec<Text> {
    let shown = &finishers[..finishers.len().min(most)];
    let names = brief_names(shown.iter().map(|finisher| finisher.member));
    let line = |(index, (finisher, name)): (usize, (&Finisher, String))| {
        let place = PODIUM.get(index).map_or(format!("🥕 {}.", index + 1), ToString::to_string);
        let time = minutes_and_seconds(finisher.took);
        text!("race-place", place, name, moves = finisher.moves, time)
    };

    let lines = shown.iter().zip(names).enumerate().map(line);
    lines.chain(more(finishers.len() - shown.len())).collect()
}

fn minutes_and_seconds(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}
