//! What has to happen next in a tournament, as a pure function of how it stands.
//!
//! An action is only ever something that the stored tournament still lacks, and a result reaches it
//! in the transaction that saves the result. So whoever carries the actions out can be killed anywhere.

#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::time::Duration;

use super::{Cancellation, Match, Stage, Tournament};
use crate::session::{ChannelId, Fixture, GameId, Location, Member, NewSession};

const SIGN_UP_LASTS: Duration = Duration::from_secs(24 * 60 * 60);
/// A tournament is cancelled when Discord has refused it every thread for this long, or when one
/// match has lost this many.
const THREADS_REFUSED_FOR: Duration = Duration::from_secs(60 * 60);
const MOST_THREADS_LOST: u32 = 10;
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const OUTAGE_PAUSE: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub(crate) enum Action {
    /// Until this Unix time, unless something changes sooner.
    Wait(Duration),
    /// Look for threads that were opened for these matches and never saved.
    FindThreads(Vec<Pairing>),
    OpenThread(Pairing),
    BeginGame(Box<NewSession>),
    /// End it with no result, if it is still there.
    StopGame {
        game: GameId,
        thread: Option<ChannelId>,
    },
    Cancel(Cancellation),
    /// Announce the end. Nothing is left to do after that.
    Close,
}

/// A match by its number, and who plays it, the lower seed first.
#[derive(Debug)]
pub(crate) struct Pairing {
    pub(crate) number: u8,
    pub(crate) players: [Member; 2],
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ThreadFailure {
    /// A rate limit that lasts this long.
    NotFor(Duration),
    /// The thread may be there all the same.
    Unanswered,
    Refused,
    /// The server has as many active threads as Discord allows.
    TooMany,
    /// It was opened, and has been deleted or locked.
    Lost,
    ChannelGone,
}

/// What is known beside the stored tournament. A restart forgets it.
#[derive(Default)]
pub(crate) struct RunnerState {
    /// The tournament's games that the host holds.
    pub(crate) live_games: HashSet<GameId>,
    /// Whether every thread that was opened is known to be saved.
    pub(crate) knows_its_threads: bool,
    pub(crate) channel_is_gone: bool,
    /// By match.
    threads_lost: HashMap<u8, u32>,
    /// From the first to the latest of the refusals since a thread was last opened, with what
    /// the tournament would be cancelled for.
    refused: Option<(Range<Duration>, Cancellation)>,
    /// No thread is opened before then. What stops one usually stops them all, and too many
    /// refusals get an address banned.
    paused_until: Duration,
}

impl RunnerState {
    pub(crate) fn note_failure(&mut self, number: u8, failure: ThreadFailure, now: Duration) {
        let pause = match failure {
            ThreadFailure::NotFor(wait) => {
                self.refused = None;
                wait
            }
            ThreadFailure::Unanswered => return self.note_outage(now),
            ThreadFailure::ChannelGone => return self.channel_is_gone = true,
            ThreadFailure::Lost => {
                let lost = self.threads_lost.entry(number).or_default();
                *lost += 1;
                Duration::from_secs(1 << (*lost - 1).min(6)).min(LONGEST_PAUSE)
            }
            ThreadFailure::Refused | ThreadFailure::TooMany => {
                let since = self.refused.take().map_or(now, |(times, _)| times.start);
                let why = match failure {
                    ThreadFailure::TooMany => Cancellation::TooManyThreads,
                    _ => Cancellation::NoThreads,
                };
                self.refused = Some((since..now, why));
                // As long again as it has lasted, so that the pauses double.
                (now - since).clamp(Duration::from_secs(1), LONGEST_PAUSE)
            }
        };
        self.paused_until = now + pause;
    }

    pub(crate) fn note_opened(&mut self) {
        self.refused = None;
    }

    /// There is reason to think that the last refusal no longer holds.
    pub(crate) fn retry_now(&mut self) {
        self.paused_until = Duration::ZERO;
    }

    /// An outage is waited out, however long it lasts.
    pub(crate) fn note_outage(&mut self, now: Duration) {
        self.knows_its_threads = false;
        self.paused_until = now + OUTAGE_PAUSE;
    }
}

/// `now` is a Unix time that never goes back.
pub(crate) fn next_action(tournament: &Tournament, state: &RunnerState, now: Duration) -> Action {
    let is_lost =
        |fixture: &&Match| fixture.game.is_some_and(|game| !state.live_games.contains(&game));
    let mut to_stop = tournament.abandoned().chain(tournament.matches().iter().filter(is_lost));
    if let Some(&Match { game: Some(game), thread, .. }) = to_stop.next() {
        return Action::StopGame { game, thread };
    }
    let sign_up_ends = tournament.opened_at() + SIGN_UP_LASTS;
    match tournament.stage() {
        Stage::Won | Stage::Cancelled(_) => Action::Close,
        _ if state.channel_is_gone => Action::Cancel(Cancellation::ChannelGone),
        Stage::SignUp if now < sign_up_ends => Action::Wait(sign_up_ends),
        Stage::SignUp => Action::Cancel(Cancellation::SignUpRanOut),
        Stage::Running if state.threads_lost.values().any(|lost| *lost >= MOST_THREADS_LOST) => {
            Action::Cancel(Cancellation::NoThreads)
        }
        Stage::Running => next_for_the_matches(tournament, state, now),
    }
}

/// Begins every game that can begin, and only then sees to a thread.
fn next_for_the_matches(tournament: &Tournament, state: &RunnerState, now: Duration) -> Action {
    let mut threadless = Vec::new();
    for (fixture, players) in tournament.due().filter(|(fixture, _)| fixture.game.is_none()) {
        let players = players.map(Member::clone);
        match fixture.thread {
            Some(thread) => {
                return Action::BeginGame(game_of(tournament, fixture, players, thread).into());
            }
            None => threadless.push(Pairing { number: fixture.number, players }),
        }
    }
    match &state.refused {
        _ if threadless.is_empty() => Action::Wait(now + LONGEST_PAUSE),
        Some((times, why)) if times.end - times.start >= THREADS_REFUSED_FOR => {
            Action::Cancel(why.clone())
        }
        _ if now < state.paused_until => Action::Wait(state.paused_until),
        _ if !state.knows_its_threads => Action::FindThreads(threadless),
        _ => Action::OpenThread(threadless.remove(0)),
    }
}

fn game_of(
    tournament: &Tournament,
    fixture: &Match,
    [lower, higher]: [Member; 2],
    thread: ChannelId,
) -> NewSession {
    let location = Location::Channel {
        channel: thread,
        server: Some(tournament.server),
        parent: Some(tournament.channel),
    };
    let players = [(lower, fixture.wins[0].into()), (higher, fixture.wins[1].into())];
    let mut game =
        NewSession::of_a_match(location, tournament.setup, players, fixture.played().into());
    game.terms.language = tournament.language;
    game.terms.best_of = Some(tournament.best_of).filter(|games| *games > 1);
    game.terms.fixture = Some(Fixture { tournament: tournament.id, number: fixture.number });
    game
}
