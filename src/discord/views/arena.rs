//! Draws an arena's standings: the leaders on its post, and everybody page by page.

use super::tournament::Names;
use crate::board::Name;
use crate::competition::{Arena, Competition, GRACE, Seed};
use crate::discord::message::{Message, channel_link, relative};
use crate::session::{MemberId, duration_text};
use crate::text::{Text, text};

const PLACES_A_PAGE: usize = 10;
const PODIUM: [&str; 3] = ["🏆", "🥈", "🥉"];

pub(super) fn running(post: Message, tournament: &Competition, arena: &Arena) -> Message {
    let clock = match arena.is_time_up {
        true => text!("arena-last-games", wait = duration_text(GRACE)),
        false => text!("arena-ends", when = relative(tournament.ends_on())),
    };
    leaders(post.with_line(&clock), tournament, arena)
}

pub(super) fn leaders(post: Message, tournament: &Competition, arena: &Arena) -> Message {
    let post = post.with_lines(places(tournament, arena, 0));
    match tournament.ranking().len().saturating_sub(PLACES_A_PAGE) {
        0 => post,
        count => post.with_note(&text!("arena-more-players", count)),
    }
}

pub(super) fn page(
    message: Message,
    tournament: &Competition,
    arena: &Arena,
    member: MemberId,
    page: usize,
) -> (Message, usize) {
    let ranking = tournament.ranking();
    let own = tournament
        .seed_of(member)
        .and_then(|seed| Some((seed, ranking.iter().position(|it| *it == seed)?)));
    let own = own.map(|(seed, index)| {
        let points = arena.standing(seed).points;
        let place = text!("arena-your-place", place = index + 1, count = ranking.len(), points);
        let now = match link_to_the_game_of(tournament, seed) {
            Some(link) => Some(text!("arena-your-game", link)),
            None if tournament.is_over() || arena.is_time_up => None,
            None if tournament.is_paused(seed) => Some(text!("arena-you-are-paused")),
            None => Some(text!("arena-you-are-waiting")),
        };
        [place].into_iter().chain(now)
    });
    let message =
        message.with_lines(own.into_iter().flatten()).with_lines(places(tournament, arena, page));
    (message.with_note(&text!("arena-scoring")), ranking.len().div_ceil(PLACES_A_PAGE))
}

fn link_to_the_game_of(tournament: &Competition, seed: Seed) -> Option<String> {
    let thread = tournament.match_of(tournament.entrant(seed)?.id)?.thread?;
    Some(channel_link(tournament.server(), thread))
}

fn places(tournament: &Competition, arena: &Arena, page: usize) -> Vec<Text> {
    let (names, medals) = (Names::of(tournament), tournament.podium().len());
    let line = |(index, seed): (usize, Seed)| {
        // Escaped, or Discord would number the list by itself.
        let place =
            PODIUM[..medals].get(index).map_or(format!("{}\\.", index + 1), ToString::to_string);
        let (name, points) = (names.get(seed, Name::brief), arena.standing(seed).points);
        let line = text!("arena-place", place, name, points);
        match link_to_the_game_of(tournament, seed) {
            Some(link) => text!("arena-place-playing", line, link),
            None if tournament.is_paused(seed) => text!("arena-place-paused", line),
            None => line,
        }
    };
    let ranking = tournament.ranking().into_iter().enumerate();
    ranking.skip(page.saturating_mul(PLACES_A_PAGE)).take(PLACES_A_PAGE).map(line).collect()
}
