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
use crate::session::{ChannelId, Fixture, GameId, Location, Member, NewSession, NoResult, Stake};

const SIGN_UP_LASTS: Duration = Duration::from_secs(24 * 60 * 60);
/// A tournament is cancelled when Discord has refused it every thread for this long, or when one
/// match has lost this many.
const THREADS_REFUSED_FOR: Duration = Duration::from_secs(60 * 60);
const MOST_THREADS_LOST: u32 = 10;
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// A thread that is still busy after so many doubling pauses is left for Discord to archive.
const MOST_TRIES_TO_ARCHIVE: u32 = 10;
const FIRST_PAUSE_TO_ARCHIVE: Duration = Duration::from_millis(250);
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
        why: NoResult,
    },
    /// Call [`Tournament::advance`].
    Advance,
    /// Nothing more will be played in the thread of this match.
    ArchiveThread(u8, ChannelId),
    Cancel(Cancellation),
    /// Announce the end. Nothing is left to do after that.
    Close,
}

/// A match by its number.
#[derive(Debug)]
pub(crate) struct Pairing {
    pub(crate) number: u8,
    /// The lower seed first. `None` at an arena's table, where they come and go.
    pub(crate) players: Option<[Member; 2]>,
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
    /// By match: how often its thread could not be archived yet, and when to try again.
    not_archived: HashMap<u8, (u32, Duration)>,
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

    /// Returns whether it is worth another try.
    pub(crate) fn note_not_archived(&mut self, number: u8, now: Duration) -> bool {
        let (tries, next) = self.not_archived.entry(number).or_default();
        (*next, *tries) =
            (now + FIRST_PAUSE_TO_ARCHIVE * (1 << *tries), MOST_TRIES_TO_ARCHIVE.min(*tries + 1));
        *tries < MOST_TRIES_TO_ARCHIVE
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
        let is_out_of_time = tournament.arena().is_some() && tournament.stage == Stage::Won;
        let why = if is_out_of_time { NoResult::Idle } else { NoResult::Stopped };
        return Action::StopGame { game, thread, why };
    }
    let sign_up_ends = tournament.opened_at() + SIGN_UP_LASTS;
    let action = match tournament.stage() {
        Stage::Won | Stage::Cancelled(_) => Action::Close,
        _ if state.channel_is_gone => Action::Cancel(Cancellation::ChannelGone),
        Stage::SignUp if now < sign_up_ends => Action::Wait(sign_up_ends),
        Stage::SignUp => Action::Cancel(Cancellation::SignUpRanOut),
        Stage::Running if state.threads_lost.values().any(|lost| *lost >= MOST_THREADS_LOST) => {
            Action::Cancel(Cancellation::NoThreads)
        }
        Stage::Running if is_to_advance(tournament, now) => Action::Advance,
        Stage::Running => next_for_the_matches(tournament, state, now),
    };
    // Archiving comes when there is nothing else to do, and before the end.
    let idle_until = match action {
        Action::Wait(until) => tournament
            .arena()
            .filter(|_| tournament.stage == Stage::Running)
            .map_or(until, |arena| until.min(arena.next_moment(now))),
        Action::Close if !state.channel_is_gone => Duration::MAX,
        other => return other,
    };
    let spent =
        tournament.matches().iter().filter(|it| it.winner.is_some() || tournament.is_over());
    let due_at = |number| state.not_archived.get(&number).map_or(Duration::ZERO, |(_, at)| *at);
    match spent.filter_map(|it| Some((due_at(it.number), it.number, it.thread?))).min() {
        Some((at, number, thread)) if at <= now => Action::ArchiveThread(number, thread),
        Some((at, ..)) => Action::Wait(at.min(idle_until)),
        None if tournament.is_over() => Action::Close,
        None => Action::Wait(idle_until),
    }
}

fn is_to_advance(tournament: &Tournament, now: Duration) -> bool {
    tournament.arena().is_some() && {
        let mut next = tournament.clone();
        next.advance(now).is_ok() && next.revision != tournament.revision
    }
}

/// Begins every game that can begin, and only then sees to a thread.
fn next_for_the_matches(tournament: &Tournament, state: &RunnerState, now: Duration) -> Action {
    let mut threadless = Vec::new();
    let mut due: Vec<_> = tournament.due().filter(|(fixture, _)| fixture.game.is_none()).collect();
    due.sort_by_key(|(table, _)| tournament.arena().and_then(|arena| arena.waiting_since(table)));
    for (fixture, players) in due {
        let players = players.map(Member::clone);
        match fixture.thread {
            Some(thread) => {
                return Action::BeginGame(game_of(tournament, fixture, players, thread).into());
            }
            None => {
                let players = tournament.arena().is_none().then_some(players);
                threadless.push(Pairing { number: fixture.number, players });
            }
        }
    }
    // An arena can go on with the threads that it has.
    let can_do_without =
        tournament.arena().is_some() && tournament.matches().iter().any(|it| it.thread.is_some());
    match &state.refused {
        _ if threadless.is_empty() => Action::Wait(now + LONGEST_PAUSE),
        Some((times, why)) if times.end - times.start >= THREADS_REFUSED_FOR && !can_do_without => {
            Action::Cancel(why.clone())
        }
        _ if now < state.paused_until => Action::Wait(state.paused_until),
        // An empty table too may have a thread that was never saved.
        _ if !state.knows_its_threads && tournament.arena().is_some() => {
            let tables = tournament.matches().iter().filter(|table| table.thread.is_none());
            Action::FindThreads(
                tables.map(|it| Pairing { number: it.number, players: None }).collect(),
            )
        }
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
    game.terms.own_secs = tournament.move_secs;
    let stake = match tournament.arena().zip(fixture.due()) {
        Some((arena, players)) => arena.stake_at(fixture, players),
        None => Stake::Round {
            round: fixture.round,
            rounds_after: tournament.rounds_after(fixture.round),
            is_a_replay: fixture.draws > 0,
        },
    };
    game.terms.fixture =
        Some(Fixture { tournament: tournament.id, number: fixture.number, stake: Some(stake) });
    game
}
