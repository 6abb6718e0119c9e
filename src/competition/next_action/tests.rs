//! Carries out [`next_action`] in a world where anything may fail and the runner may be killed.

use std::collections::BTreeMap;

use super::*;
use crate::competition::tests::{id, member, signed_up, signed_up_for, started};
use crate::competition::{Format, LocalTime, Schedule, TimeOfDay, Weekly, Zone};
use crate::game::Dice;
use crate::session::{Participants, Verdict};

struct World {
    dice: Dice,
    now: Moment,
    competition: Competition,
    state: RunnerState,
    /// Every thread that Discord has opened, by the number of its match.
    threads: BTreeMap<u8, ChannelId>,
    /// The games in play, with their players.
    games: BTreeMap<GameId, [Member; 2]>,
    last_id: u64,
    /// Discord opens no thread before then.
    refused_until: Moment,
    refusals: u64,
    has_a_next: bool,
}

impl World {
    /// Returns whether the competition is closed.
    fn act(&mut self) -> bool {
        self.state.live_games = self.games.keys().copied().collect();
        self.last_id += 1;
        self.state.date = self.now.since(Moment(0));
        match next_action(&self.competition, &self.state, self.now) {
            Action::Wait(until) => {
                assert!(until > self.now, "it would spin");
                self.now = until.min(self.now + Duration::from_secs(5));
            }
            Action::FindThreads(pairings) => {
                for Pairing { number, .. } in pairings {
                    self.threads
                        .get(&number)
                        .map(|thread| self.competition.set_thread(number, Some(*thread)));
                }
                self.state.knows_its_threads = true;
            }
            Action::OpenThread(Pairing { number, .. }) => self.open_thread(number),
            Action::BeginGame(game) => self.begin(*game),
            Action::StopGame { game, .. } => {
                self.games.remove(&game);
                self.competition.finish(game, Verdict::NoResult).unwrap();
            }
            Action::Approach => self.competition.approach(self.now).unwrap(),
            Action::Start => {
                assert!(self.state.date >= STARTS, "it starts early");
                self.competition.start(|_| 0, self.now).unwrap();
            }
            Action::Repeat(id) => {
                let next = self
                    .competition
                    .following(None, CompetitionId(0), self.now, self.state.date)
                    .unwrap();
                assert_eq!(
                    (next.id, next.upcoming().unwrap().starts),
                    (id, STARTS + Duration::from_secs(7 * 86_400))
                );
                (self.state.has_repeated, self.has_a_next) = (true, true);
            }
            Action::Advance => self.competition.advance(self.now).unwrap(),
            Action::ArchiveThread(number, thread) => {
                assert_eq!(self.threads[&number], thread);
                if self.dice.below(3) > 0 || !self.state.note_not_archived(number, self.now) {
                    self.competition.set_thread(number, None).unwrap();
                }
            }
            Action::EndRace(winner) => self.competition.end_race(winner, Vec::new()).unwrap(),
            Action::Cancel(why) => panic!("cancelled: {why:?}"),
            Action::Close => return true,
        }
        false
    }

    fn open_thread(&mut self, number: u8) {
        let fate = self.dice.below(8);
        if self.now < self.refused_until {
            self.refusals += 1;
            let limit = ThreadFailure::NotFor(Duration::from_secs(219));
            let failure = [ThreadFailure::Refused, ThreadFailure::TooMany, limit][fate % 3];
            return self.state.note_failure(number, failure, self.now);
        }
        self.state.note_opened();
        let thread = ChannelId(self.last_id);
        assert_eq!(self.threads.insert(number, thread), None, "a second thread for match {number}");
        match fate {
            1 => self.state.note_failure(number, ThreadFailure::Unanswered, self.now),
            2 => self.kill(),
            _ => self.competition.set_thread(number, Some(thread)).unwrap(),
        }
    }

    fn begin(&mut self, game: NewSession) {
        let Participants::Match(players) = game.participants else { panic!("not a match") };
        let is_busy = |player| self.games.values().flatten().any(|other| other == player);
        assert!(!players.iter().any(is_busy), "somebody has two games");
        self.competition.began(game.terms.fixture.unwrap().number, GameId(self.last_id)).unwrap();
        self.games.insert(GameId(self.last_id), players);
    }

    fn kill(&mut self) {
        self.state = RunnerState::default();
    }

    fn let_something_happen(&mut self) {
        match self.dice.below(40) {
            0 => self.kill(),
            1 => drop(self.competition.leave(id(1 + self.dice.below(64) as u64))),
            // A game breaks, and nobody tells its competition.
            2 => drop(self.games.pop_first()),
            21 => drop(self.competition.join(member(1 + self.dice.below(64) as u64))),
            22 => drop(self.competition.pause(id(1 + self.dice.below(64) as u64))),
            3..20 => {
                let Some((game, players)) = self.games.pop_last() else { return };
                let player = players[self.dice.below(2)].id;
                let verdicts = [
                    Verdict::Won(player),
                    Verdict::Walkover(player),
                    Verdict::Drawn,
                    Verdict::NoResult,
                ];
                self.competition.finish(game, verdicts[self.dice.below(4)]).unwrap();
            }
            20 if self.now > self.refused_until + LONGEST_PAUSE * 5 => {
                self.refused_until = self.now + Duration::from_secs(self.dice.below(3000) as u64)
            }
            _ => {}
        }
    }
}

#[test]
fn whatever_happens_it_is_played_out_with_one_thread_a_match_and_no_game_left() {
    for seed in 0..200 {
        println!("seed {seed}");
        let mut competition = started(3 + seed % 30, [1, 3][seed as usize % 2]);
        if seed % 4 == 0 {
            competition = signed_up_for(2 + seed % 30, Format::Arena { minutes: 5 });
            competition.start(|_| 0, Moment(0)).unwrap();
        }
        if seed % 3 == 0 {
            let format =
                [Format::Arena { minutes: 5 }, Format::Knockout { best_of: 1 }][seed as usize % 2];
            competition = signed_up_for(30, format).scheduled(weekly());
        }
        let mut world = World {
            dice: Dice::new(seed),
            now: Moment(0),
            competition,
            state: RunnerState::default(),
            threads: BTreeMap::new(),
            games: BTreeMap::new(),
            last_id: 100,
            refused_until: Moment(0),
            refusals: 0,
            has_a_next: false,
        };
        let is_closed = (0..10_000).any(|_| {
            world.let_something_happen();
            world.act()
        });
        assert_eq!(world.has_a_next, seed % 3 == 0);
        assert!(is_closed && world.competition.stage == Stage::Won && world.games.is_empty());
        assert!(
            world.competition.matches().iter().all(|it| it.thread.is_none()),
            "a thread is left open"
        );
        assert!(world.refusals <= 10 + world.now.0 / 1000 / 10, "{} refusals", world.refusals);
    }
}

/// A Thursday at 01:10 in UTC.
const STARTS: Duration = Duration::from_secs(70 * 60);

fn weekly() -> Schedule {
    let (at, zone) = (TimeOfDay::read("01:10").unwrap(), Zone::named("UTC").unwrap());
    let (starts, time) = LocalTime { day: None, at, zone }.next_after(Duration::ZERO).unwrap();
    Schedule::new(starts, Some(Weekly { time, next: CompetitionId(77), unplayed: 0 }))
}

#[test]
fn after_an_outage_it_starts_late_with_time_to_answer_or_is_missed() {
    let mut competition = signed_up(4, 1).scheduled(weekly());
    let action = |competition: &Competition, now, late| {
        let state =
            RunnerState { date: STARTS + Duration::from_secs(late), ..RunnerState::default() };
        next_action(competition, &state, Moment(now))
    };
    for _ in 0..2 {
        assert!(matches!(action(&competition, 0, 1200), Action::Approach));
        competition.approach(Moment(0)).unwrap();
    }
    (1..=3).for_each(|number| competition.join(member(number)).unwrap());
    assert!(matches!(action(&competition, 0, 1200), Action::Wait(Moment(300_000))));
    assert!(matches!(action(&competition, 300_000, 1500), Action::Start));
    assert!(matches!(action(&competition, 0, 3600), Action::Cancel(Cancellation::Missed)));
    competition.start(|_| 0, Moment(0)).unwrap();
    assert_eq!((competition.entrants().count(), competition.seed_of(id(4))), (3, None));
}

#[test]
fn a_sign_up_waits_for_a_day_and_is_then_cancelled() {
    let competition = signed_up(3, 1);
    let ends = Moment(86_400_000);
    let action = |now| next_action(&competition, &RunnerState::default(), now);
    assert!(matches!(action(Moment(0)), Action::Wait(until) if until == ends));
    assert!(matches!(action(ends), Action::Cancel(Cancellation::SignUpRanOut)));
}

#[test]
fn an_hour_of_refusals_cancels_it_for_their_real_cause() {
    let competition = started(4, 1);
    let mut state = RunnerState { knows_its_threads: true, ..RunnerState::default() };
    let mut now = Moment(0);
    let why = loop {
        match next_action(&competition, &state, now) {
            Action::Wait(until) => now = until,
            Action::OpenThread(it) => state.note_failure(it.number, ThreadFailure::TooMany, now),
            Action::Cancel(why) => break why,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!((why, now.0 / 1000 / 60), (Cancellation::TooManyThreads, 60));
}

#[test]
fn an_arena_that_has_a_thread_outlasts_an_hour_of_refusals() {
    let mut arena = signed_up_for(4, Format::Arena { minutes: 120 });
    arena.start(|_| 0, Moment(0)).unwrap();
    arena.advance(Moment(0)).unwrap();
    arena.set_thread(1, Some(ChannelId(1))).unwrap();
    arena.began(1, GameId(1)).unwrap();
    let mut state = RunnerState { knows_its_threads: true, ..RunnerState::default() };
    state.live_games.insert(GameId(1));
    for now in [Moment(0), Moment(0) + THREADS_REFUSED_FOR] {
        state.note_failure(2, ThreadFailure::TooMany, now);
    }
    assert!(matches!(
        next_action(&arena, &state, Moment(0) + THREADS_REFUSED_FOR),
        Action::Wait(_)
    ));
}
