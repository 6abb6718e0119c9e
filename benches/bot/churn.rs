//! Whether memory stays flat while games start and end, each in a new channel with a new player.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use recess::game::{Game, Seating};
use recess::games::rabbit::{Key, Options, Rabbit};
use serde_json::json;

use crate::rig::{Rig, Seat};

const MOVES: usize = 200_000;
const GAMES_AT_ONCE: usize = 500;

pub fn run() {
    let mut rig = Rig::new();
    rig.turn_secs = 1;
    rig.start();
    let (mut moves, mut games, mut ended) = (0, 0, VecDeque::new());
    for seed in 0.. {
        let seats = rig.open(
            GAMES_AT_ONCE,
            "rabbit",
            &json!({ "seed": seed, "size": 12, "carrots": 5, "holes": 3, "goal": "all" }),
        );
        let before = moves;
        for key in Rabbit::start(Options::DAILY, Seating::of(1), seed).route() {
            // A jump has a button of its own only once `Jump` has asked which.
            if !press(&rig, &seats, key) {
                assert!(press(&rig, &seats, Key::Jump(None)));
                press(&rig, &seats, key);
            }
            moves += seats.len();
        }
        games += seats.len();
        ended.push_back((Instant::now(), seats));
        while let Some((_, seats)) =
            ended.pop_front_if(|(at, _)| at.elapsed() > Duration::from_secs(5))
        {
            rig.discord
                .with(|state| seats.iter().for_each(|it| drop(state.channels.remove(&it.channel))));
        }
        if moves * 5 / MOVES > before * 5 / MOVES {
            println!("after {moves:7} moves in {games:5} games: {:.1} MiB", rig.memory().now);
        }
        if moves >= MOVES {
            break;
        }
    }
}

/// Returns whether the boards, which are all alike, have a button for `key`.
fn press(rig: &Rig, seats: &[Seat], key: Key) -> bool {
    let (board, ending) = (rig.chat(&seats[0]).board(), format!(":{key}"));
    let place = board.buttons().iter().position(|(_, id)| id.ends_with(&ending));
    place.inspect(|place| rig.press(seats, |board| board.buttons()[*place].1)).is_some()
}
