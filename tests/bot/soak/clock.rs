//! The soak with deadlines. An onlooker at Discord's end checks the rule for the clock at every loss
//! on time and every pick that is made for somebody.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::players::{play, setting};
use crate::standin::{Message, SERVER};
use crate::world::{ANN, World};

const TURN: Duration = Duration::from_secs(10);
/// How far the clock moves between two of the onlooker's glances.
const STEP: Duration = Duration::from_millis(250);

/// Each round of play is followed by an outage of the players' server.
const ROUNDS: u64 = 2;

struct Onlooker<'a> {
    world: &'a World,
    last_glance: Instant,
    games: HashMap<u64, Asked>,
    /// For each time that ran out, how long its player had been able to move.
    had: Vec<Duration>,
}

/// One request for a move, as it has been on show.
struct Asked {
    prompt: u32,
    /// Since when it has been in sight with the gateway and the server up, and the longest such time.
    clear_since: Option<Instant>,
    longest: Duration,
}

/// The game and the prompt number that a board's buttons carry.
fn asking(board: &Message) -> Option<(u64, u32)> {
    let buttons = board.buttons();
    let mut fields = buttons.first()?.1.strip_prefix("c:")?.split(':');
    Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
}

impl Onlooker<'_> {
    fn watch_for(&mut self, time: Duration) {
        for _ in 0..time.div_duration_f64(STEP) as u32 {
            self.watch_a_step();
        }
    }

    fn watch_a_step(&mut self) {
        self.glance();
        self.world.advance_by(STEP);
    }

    /// Whatever has changed since the last glance is dated in the bot's favour.
    fn glance(&mut self) {
        let (now, is_heard, boards) = self.world.with(|state| {
            let channels = state.channels.values().filter(|channel| channel.server == Some(SERVER));
            let boards = channels.flat_map(|channel| channel.messages.values().rev().take(3));
            let is_late = |it: &Message| {
                it.content.contains("ran out of time") || it.content.contains("Time ran out for")
            };
            let boards: Vec<_> = boards.filter_map(|it| Some((asking(it)?, is_late(it)))).collect();
            let is_heard =
                state.gateway.is_connected() && !state.gateway.unavailable.contains(&SERVER);
            (state.now(), is_heard, boards)
        });
        let last_glance = std::mem::replace(&mut self.last_glance, now);
        for (game, asked) in &mut self.games {
            asked.longest =
                asked.longest.max(asked.clear_since.map_or(Duration::ZERO, |it| now - it));
            let is_clear = is_heard && boards.iter().any(|(it, _)| *it == (*game, asked.prompt));
            asked.clear_since = is_clear.then(|| asked.clear_since.unwrap_or(last_glance));
        }
        for ((game, prompt), ran_out) in boards {
            if self.games.get(&game).is_none_or(|asked| asked.prompt < prompt) {
                let clear_since = is_heard.then_some(last_glance);
                let asked = Asked { prompt, clear_since, longest: Duration::ZERO };
                let before = self.games.insert(game, asked);
                self.had.extend(ran_out.then(|| before.map_or(Duration::ZERO, |it| it.longest)));
            }
        }
    }

    /// Until a game that begins now in another server has run out.
    fn watch_a_turn(&mut self) {
        let witness = self.world.channel_in(Some(SERVER + 1));
        witness.ask(&ANN, "rabbit");
        let has_run_out = |_| {
            self.watch_a_step();
            witness.shows("time ran out")
        };
        assert!((0..2000).any(has_run_out), "time stands still");
    }

    /// An outage that every running deadline falls into, and then as long again for them to come.
    fn sit_out_an_outage(&mut self) {
        self.world.heal();
        self.world.with(|state| state.gateway.begin_outage(SERVER));
        self.watch_a_turn();
        self.world.with(|state| state.gateway.end_outage(SERVER));
        self.watch_a_turn();
    }
}

#[test]
fn time_runs_out_only_for_a_player_who_could_see_the_board_and_be_heard() {
    let interactions = setting("SOAK_INTERACTIONS", 3000) / 2;
    let kills = setting("SOAK_KILLS", 5) / 2;
    let world = &World::with_a_clock(&[
        ("DISCORD_GLOBAL_RATE", "5000"),
        ("TURN_TIMEOUT_SECS", "10"),
        ("IDLE_TIMEOUT_SECS", "10"),
    ]);
    let last_glance = world.with(|state| state.now());
    let mut onlooker = Onlooker { world, last_glance, games: HashMap::new(), had: Vec::new() };
    for _ in 0..ROUNDS {
        play(world, interactions / ROUNDS, kills / ROUNDS, || onlooker.watch_for(TURN / 4));
        onlooker.sit_out_an_outage();
    }

    let had = onlooker.had;
    println!("time ran out {} times, after {:?} at the least", had.len(), had.iter().min());
    assert!(had.len() >= 10 && had.iter().all(|had| *had >= TURN), "{had:?}");
}
