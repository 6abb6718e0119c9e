//! Draws a knockout's matches: as many as fit its post, and all of them page by page.

use super::tournament::Names;
use crate::board::Name;
use crate::competition::{Competition, Decision, MOST_DRAWS, Match, Seed};
use crate::discord::message::{Message, channel_link};
use crate::session::MemberId;
use crate::text::{Argument, Text, text};

/// A match in full may take two lines of a phone, and this many of those fit its screen.
const IN_FULL: usize = 7;
/// At one line each there is room for all the matches of sixteen players.
const IN_BRIEF: usize = 15;

/// Of the matches that have a player, the latest whole rounds that fit, or else those that are on.
pub(super) fn what_fits(post: Message, tournament: &Competition) -> Message {
    let is_small = tournament.matches().len() <= IN_FULL;
    let known = tournament.matches().iter().filter(|it| is_small || it.players != [None; 2]);
    let mut shown: Vec<_> = known.collect();
    let all = shown.len();
    while let Some(round) = shown.chunk_by(|a, b| a.round == b.round).next()
        && shown.len() > IN_BRIEF
        && round.iter().all(|fixture| fixture.winner.is_some())
    {
        shown.drain(..round.len());
    }
    if shown.len() > IN_BRIEF {
        shown.sort_by_key(|it| (it.winner.is_some() || it.players.contains(&None), it.number));
        shown.truncate(IN_BRIEF);
        shown.sort_by_key(|fixture| fixture.number);
    }
    let post = with_matches(post, tournament, &shown, is_small);
    match all - shown.len() {
        0 => post,
        count => post.with_note(&text!("tournament-more-matches", count)),
    }
}

pub(super) fn page(
    message: Message,
    tournament: &Competition,
    member: MemberId,
    page: usize,
) -> (Message, usize) {
    let all: Vec<_> = tournament.matches().iter().collect();
    let shown = all.chunks(IN_FULL).nth(page).unwrap_or_default();
    let own = tournament
        .match_of(member)
        .map(|own| match_line(tournament, &Names::of(tournament), own, true));
    let message = with_matches(message, tournament, shown, true)
        .with_lines(own.map(|line| text!("tournament-your-match", line)))
        .with_note(&text!("tournament-tie-break", draws = MOST_DRAWS));
    (message, all.len().div_ceil(IN_FULL))
}

fn with_matches(
    post: Message,
    tournament: &Competition,
    matches: &[&Match],
    in_full: bool,
) -> Message {
    let names = Names::of(tournament);
    matches.chunk_by(|a, b| a.round == b.round).fold(post, |post, matches| {
        let round = matches[0].round;
        post.with_line(&text!("tournament-round", round, after = tournament.rounds_after(round)))
            .with_lines(matches.iter().map(|it| match_line(tournament, &names, it, in_full)))
    })
}

/// In full it has the score of a series, and says how a match that was not played out was decided.
fn match_line(tournament: &Competition, names: &Names, fixture: &Match, in_full: bool) -> Text {
    let player = |seed: Option<Seed>| -> Argument {
        match seed {
            None => text!("tournament-player-unknown").into(),
            Some(seed) if fixture.winner.is_none() && tournament.has_left(seed) => {
                text!("tournament-player-left").into()
            }
            Some(seed) if in_full => names.get(seed, Name::brief),
            Some(seed) => names.get(seed, Name::briefest),
        }
    };
    let ([lower, higher], [lower_wins, higher_wins]) = (fixture.players, fixture.wins);
    let Some((winner, how)) = fixture.winner else {
        let (first, second) = (player(higher), player(lower));
        let Some(thread) = fixture.thread.filter(|_| !tournament.is_over()) else {
            return text!("tournament-match", first, second);
        };
        // A mention of the thread would spell out both names once more.
        let link = channel_link(tournament.server(), thread);
        let line = text!("tournament-match-live", first, second, link);
        return match lower_wins + higher_wins {
            1.. if in_full => {
                text!("tournament-match-score", line, first = higher_wins, second = lower_wins)
            }
            _ => line,
        };
    };
    let (winner, loser) =
        (player(Some(winner)), player(if Some(winner) == lower { higher } else { lower }));
    match how {
        Decision::Played if in_full && lower_wins + higher_wins > 1 => {
            let score = format!("{}–{}", lower_wins.max(higher_wins), lower_wins.min(higher_wins));
            text!("tournament-match-won", winner, loser, score)
        }
        Decision::Walkover if in_full => {
            text!("tournament-match-walkover", winner, loser)
        }
        Decision::TieBreak if in_full => {
            text!("tournament-match-tie-break", winner, loser)
        }
        _ => text!("tournament-match-decided", winner, loser),
    }
}
