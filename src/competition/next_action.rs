//! What has to happen next in a competition, as a pure function of how it stands.
//!
//! An action is only ever something that the stored competition still lacks, and a result reaches it
//! in the transaction that saves the result. So whoever carries the actions out can be killed anywhere.

#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::time::Duration;

use super::{Cancellation, Competition, Match, Mode, Stage};
use crate::session::{
    ChannelId, CompetitionId, Fixture, GameId, Location, Member, Moment, NewSession, NoResult,
    Place, Stake,
};

/// A competition is cancelled when Discord has refused it every thread for this long, or when one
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
    /// Until then, unless something changes sooner.
    Wait(Moment),
    /// Look for threads that were opened for these matches and never saved.
    FindThreads(Vec<Pairing>),
    OpenThread(Pairing),
    BeginGame(Box<NewSession>),
    /// End it with no result, if it is still there.
    StopGame {
        game: GameId,
        place: Option<Place>,
        why: NoResult,
    },
    /// Call [`Competition::approach`].
    Approach,
    Start,
    /// Open [`Competition::following`], unless it is there already.
    Repeat(CompetitionId),
    /// Call [`Competition::advance`].
    Advance,
    /// Call [`Competition::end_race`] with the route of this game.
    EndRace(Option<GameId>),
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

/// What is known beside the stored competition. A restart forgets it.
#[derive(Default)]
pub(crate) struct RunnerState {
    /// The competition's games that the host holds.
    pub(crate) live_games: HashSet<GameId>,
    /// Whether every thread that was opened is known to be saved.
    pub(crate) knows_its_threads: bool,
    pub(crate) channel_is_gone: bool,
    /// Whether next week's is known to be saved.
    pub(crate) has_repeated: bool,
    /// The Unix time.
    pub(crate) date: Duration,
    /// By match.
    threads_lost: HashMap<u8, u32>,
    /// From the first to the latest of the refusals since a thread was last opened, with what
    /// the competition would be cancelled for.
    refused: Option<(Range<Moment>, Cancellation)>,
    /// No thread is opened before then. What stops one usually stops them all, and too many
    /// refusals get an address banned.
    paused_until: Moment,
    /// By match: how often its thread could not be archived yet, and when to try again.
    not_archived: HashMap<u8, (u32, Moment)>,
}

impl RunnerState {
    pub(crate) fn note_failure(&mut self, number: u8, failure: ThreadFailure, now: Moment) {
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
                now.since(since).clamp(Duration::from_secs(1), LONGEST_PAUSE)
            }
        };
        self.paused_until = now + pause;
    }

    /// Returns whether it is worth another try.
    pub(crate) fn note_not_archived(&mut self, number: u8, now: Moment) -> bool {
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
        self.paused_until = Moment::default();
    }

    /// An outage is waited out, however long it lasts.
    pub(crate) fn note_outage(&mut self, now: Moment) {
        self.knows_its_threads = false;
        self.paused_until = now + OUTAGE_PAUSE;
    }
}

pub(crate) fn next_action(competition: &Competition, state: &RunnerState, now: Moment) -> Action {
    let is_lost =
        |fixture: &&Match| fixture.game.is_some_and(|game| !state.live_games.contains(&game));
    let mut to_stop = competition.abandoned().chain(competition.matches().iter().filter(is_lost));
    if let Some(&Match { game: Some(game), thread, .. }) = to_stop.next() {
        let place = thread.map(Place::Channel);
        return Action::StopGame { game, place, why: NoResult::Stopped };
    }
    let is_open =
        |(game, _): &(GameId, _)| competition.is_over() && state.live_games.contains(game);
    if let Some((game, place)) = competition.games().find(is_open) {
        return Action::StopGame { game, place: Some(place), why: NoResult::Idle };
    }
    let is_to_repeat = competition.is_over() && !state.has_repeated && !state.channel_is_gone;
    if let Some(weekly) = competition.repeats().filter(|_| is_to_repeat) {
        return Action::Repeat(weekly.next);
    }

    let ends = competition.ends;
    let action = match competition.stage() {
        Stage::Won | Stage::Cancelled(_) => Action::Close,
        _ if state.channel_is_gone => Action::Cancel(Cancellation::ChannelGone),
        Stage::SignUp => match &competition.schedule {
            Some(schedule) => competition.next_before_the_start(schedule, now, state.date),
            None if now < ends => Action::Wait(ends),
            None => Action::Cancel(Cancellation::SignUpRanOut),
        },
        Stage::Running if competition.race().is_some() => match now < ends {
            true => Action::Wait(ends),
            false => Action::EndRace(competition.finishers().first().map(|winner| winner.game)),
        },
        Stage::Running if state.threads_lost.values().any(|lost| *lost >= MOST_THREADS_LOST) => {
            Action::Cancel(Cancellation::NoThreads)
        }
        Stage::Running if is_to_advance(competition, now) => Action::Advance,
        Stage::Running => next_for_the_matches(competition, state, now),
    };
    // Archiving comes when there is nothing else to do, and before the end.
    let idle_until = match action {
        Action::Wait(until) => competition
            .arena()
            .filter(|_| competition.stage == Stage::Running)
            .map_or(until, |arena| until.min(arena.next_moment(now, ends))),
        Action::Close if !state.channel_is_gone => Moment(u64::MAX),
        other => return other,
    };
    let spent =
        competition.matches().iter().filter(|it| it.winner.is_some() || competition.is_over());
    let due_at = |number| state.not_archived.get(&number).map_or(now, |(_, at)| *at);
    match spent.filter_map(|it| Some((due_at(it.number), it.number, it.thread?))).min() {
        Some((at, number, thread)) if at <= now => Action::ArchiveThread(number, thread),
        Some((at, ..)) => Action::Wait(at.min(idle_until)),
        None if competition.is_over() => Action::Close,
        None => Action::Wait(idle_until),
    }
}

fn is_to_advance(competition: &Competition, now: Moment) -> bool {
    competition.arena().is_some() && {
        let mut next = competition.clone();
        next.advance(now).is_ok() && next.revision != competition.revision
    }
}

/// Begins every game that can begin, and only then sees to a thread.
fn next_for_the_matches(competition: &Competition, state: &RunnerState, now: Moment) -> Action {
    let mut threadless = Vec::new();
    let mut due: Vec<_> = competition.due().filter(|(fixture, _)| fixture.game.is_none()).collect();
    due.sort_by_key(|(table, _)| competition.arena().and_then(|arena| arena.waiting_since(table)));
    for (fixture, players) in due {
        let players = players.map(Member::clone);
        match fixture.thread {
            Some(thread) => {
                return Action::BeginGame(game_of(competition, fixture, players, thread).into());
            }
            None => {
                let players = competition.arena().is_none().then_some(players);
                threadless.push(Pairing { number: fixture.number, players });
            }
        }
    }
    // An arena can go on with the threads that it has.
    let can_do_without =
        competition.arena().is_some() && competition.matches().iter().any(|it| it.thread.is_some());
    match &state.refused {
        _ if threadless.is_empty() => Action::Wait(now + LONGEST_PAUSE),
        Some((times, why))
            if times.end.since(times.start) >= THREADS_REFUSED_FOR && !can_do_without =>
        {
            Action::Cancel(why.clone())
        }
        _ if now < state.paused_until => Action::Wait(state.paused_until),
        // An empty table too may have a thread that was never saved.
        _ if !state.knows_its_threads && competition.arena().is_some() => {
            let tables = competition.matches().iter().filter(|table| table.thread.is_none());
            Action::FindThreads(
                tables.map(|it| Pairing { number: it.number, players: None }).collect(),
            )
        }
        _ if !state.knows_its_threads => Action::FindThreads(threadless),
        _ => Action::OpenThread(threadless.remove(0)),
    }
}

fn game_of(
    competition: &Competition,
    fixture: &Match,
    [lower, higher]: [Member; 2],
    thread: ChannelId,
) -> NewSession {
    let location = Location::Channel {
        channel: thread,
        server: competition.server,
        parent: Some(competition.channel),
    };
    let players = [(lower, fixture.wins[0].into()), (higher, fixture.wins[1].into())];
    let mut game =
        NewSession::of_a_match(location, competition.setup, players, fixture.played().into());
    game.terms.language = competition.language;
    if let Mode::Knockout { best_of: games @ 2.. } = competition.mode {
        game.terms.best_of = Some(games);
    }
    game.terms.own_secs = competition.move_secs;
    let stake = match competition.arena().zip(fixture.due()) {
        Some((arena, players)) => arena.stake_at(fixture, players),
        None => Stake::Round {
            round: fixture.round,
            rounds_after: competition.rounds_after(fixture.round),
            is_a_replay: fixture.draws > 0,
        },
    };
    game.terms.fixture =
        Some(Fixture { competition: competition.id, number: fixture.number, stake: Some(stake) });
    game
}
