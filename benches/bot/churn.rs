//! Whether memory stays flat while games start and end, each in a new channel with a new player.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use recess::game::{Game, Seating};
use recess::games::rabbit::{Options, Rabbit};
use serde_json::json;

use crate::rig::Rig;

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
            let ending = format!(":{key}");
            rig.press(&seats, |board| {
                board.buttons().iter().find(|it| it.1.ends_with(&ending)).unwrap().1
            });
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
