//! The soak with deadlines. An onlooker at Discord's end checks the rule for the clock at every loss
//! on time and every pick that is made for somebody.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::players::{play, setting};
use crate::standin::{Message, SERVER, StandIn};
use crate::world::{ANN, World};

const TURN: Duration = Duration::from_secs(1);
/// The onlooker takes glances, and on a busy machine may be late for one.
const SLACK: Duration = Duration::from_millis(300);

/// Each round of play is followed by an outage of the players' server.
const ROUNDS: u64 = 2;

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

/// Returns, for each time that ran out, how long its player had been able to move.
fn watch(discord: &StandIn, done: &AtomicBool) -> Vec<Duration> {
    let (mut games, mut had) = (HashMap::<u64, Asked>::new(), Vec::new());
    while !done.load(Ordering::Relaxed) {
        std::thread::sleep(Duration::from_millis(20));
        let (now, is_heard, boards) = discord.with(|state| {
            let channels = state.channels.values().filter(|channel| channel.server == Some(SERVER));
            let boards = channels.flat_map(|channel| channel.messages.values().rev().take(3));
            let is_late = |it: &Message| {
                it.content.contains("ran out of time") || it.content.contains("Time ran out for")
            };
            let boards: Vec<_> = boards.filter_map(|it| Some((asking(it)?, is_late(it)))).collect();
            let is_heard =
                state.gateway.is_connected() && !state.gateway.unavailable.contains(&SERVER);
            (Instant::now(), is_heard, boards)
        });
        for (game, asked) in &mut games {
            asked.longest =
                asked.longest.max(asked.clear_since.map_or(Duration::ZERO, |it| now - it));
            let is_clear = is_heard && boards.iter().any(|(it, _)| *it == (*game, asked.prompt));
            asked.clear_since = is_clear.then(|| asked.clear_since.unwrap_or(now));
        }
        for ((game, prompt), ran_out) in boards {
            if games.get(&game).is_none_or(|asked| asked.prompt < prompt) {
                let asked =
                    Asked { prompt, clear_since: is_heard.then_some(now), longest: Duration::ZERO };
                let before = games.insert(game, asked);
                had.extend(ran_out.then(|| before.map_or(Duration::ZERO, |it| it.longest)));
            }
        }
    }
    had
}

/// An outage that every running deadline falls into, and then as long again for them to come.
fn sit_out_an_outage(world: &World) {
    let wait_a_turn = || {
        let witness = world.channel_in(Some(SERVER + 1));
        witness.ask(&ANN, "rabbit");
        witness.expect("time ran out");
    };
    world.heal();
    world.with(|state| state.gateway.begin_outage(SERVER));
    wait_a_turn();
    world.with(|state| state.gateway.end_outage(SERVER));
    wait_a_turn();
}

#[test]
fn time_runs_out_only_for_a_player_who_could_see_the_board_and_be_heard() {
    let (interactions, kills) =
        (setting("SOAK_INTERACTIONS", 3000) / 2, setting("SOAK_KILLS", 5) / 2);
    let world = World::set(&[
        ("DISCORD_GLOBAL_RATE", "5000"),
        ("TURN_TIMEOUT_SECS", "1"),
        ("IDLE_TIMEOUT_SECS", "1"),
    ]);
    let (discord, done) = (&*world, AtomicBool::new(false));
    let had = std::thread::scope(|scope| {
        let onlooker = scope.spawn(|| watch(discord, &done));
        let played = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            for _ in 0..ROUNDS {
                play(&world, interactions / ROUNDS, kills / ROUNDS, TURN / 4);
                sit_out_an_outage(&world);
            }
        }));
        done.store(true, Ordering::Relaxed);
        played.and(onlooker.join()).unwrap()
    });
    println!("time ran out {} times, after {:?} at the least", had.len(), had.iter().min());
    assert!(had.len() >= 10 && had.iter().all(|had| *had + SLACK >= TURN), "{had:?}");
}
