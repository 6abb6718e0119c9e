//! How long it takes to draw each game's board, with its buttons.

use std::hint::black_box;
use std::time::Instant;

use recess::discord::Message;
use recess::session::Session;

use crate::gauges::Times;
use crate::moves::{Open, Side};
use crate::rig::Rig;

const ROUNDS: usize = 100;
const DRAWINGS: u32 = 200;

pub fn run() {
    let games: [(&str, Open); 3] =
        [("rabbit", Rig::rabbits), ("Chopsticks", Rig::chopsticks), ("cricket", Rig::cricket)];
    for (game, open) in games {
        let rig = Side::recess(open, 1).rig;
        let state = rig.database().query_one("SELECT state FROM sessions", [], |row| row.get(0));
        let state: String = state.unwrap();
        let session: Session = serde_json::from_str(&state).unwrap();
        let round = |_| {
            let began = Instant::now();
            (0..DRAWINGS).for_each(|_| drop(black_box(Message::board(&session))));
            began.elapsed() / DRAWINGS
        };
        println!("{game:10} {:.1?}", (0..ROUNDS).map(round).collect::<Times>().percentile(50));
    }
}
