//! A crowd that starts its games all at once and types every move, at Discord's own rate limit.
//!
//! A time runs until the stand-in has the board, so it includes only the way there.

use std::time::{Duration, Instant};

use recess::game::Dice;
use serde_json::json;

use crate::gauges::Times;
use crate::rig::{Rig, Seat};
use crate::standin::{Sent, State};

const LASTS: Duration = Duration::from_secs(25);
/// The global rate is taken between these times, while even the smaller crowd has pins waiting.
const SUSTAINED: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(13)];
/// How often the boards are looked at.
const TICK: Duration = Duration::from_millis(5);

struct Player {
    seat: Seat,
    /// How many moves the board should show.
    moves: u64,
    /// When they typed what the board does not show yet.
    waiting_since: Option<Instant>,
    next_move: Instant,
}

impl Player {
    fn sees_the_move(&self, state: &State) -> bool {
        let board = state.channels[&self.seat.channel].board();
        board.and_then(|board| board.figure("moves")) == Some(self.moves)
    }
}

pub fn run() {
    [300, 1000].into_iter().for_each(crowd);
}

fn crowd(channels: usize) {
    let mut rig = Rig::new();
    rig.discord.with(|state| (state.forgetful, state.faults.global_rate) = (false, 50));
    rig.start();
    let trip = [100, 200].map(Duration::from_millis);
    rig.discord.with(|state| [state.faults.latency, state.faults.jitter] = trip);

    let (mut dice, began) = (Dice::new(1), Instant::now());
    let mut pause = || Duration::from_secs_f64(2.0 + 2.0 * dice.fraction());
    let start = |seat: &Seat| rig.chat(seat).send(&seat.user, "rabbit", json!({ "seed": 42 }));
    let seats = rig.seats(channels);
    let commands: Vec<_> = seats.iter().map(start).collect();
    let shown = |command: Sent<'_>| {
        assert!(!command.replies(1)[0].private, "a command got no board");
        rig.discord.with(|state| state.interactions[&command.id].answer.unwrap().1)
    };
    let starts: Times = commands.into_iter().map(shown).collect();
    let player = |seat| Player { seat, moves: 0, waiting_since: None, next_move: began + pause() };
    let (mut players, mut moves) = (Vec::from_iter(seats.into_iter().map(player)), Vec::new());
    let cpu = rig.cpu();
    // A move that is still on its way at the end is waited for, so that the slowest count too.
    while began.elapsed() < LASTS || players.iter().any(|it| it.waiting_since.is_some()) {
        assert!(began.elapsed() < LASTS * 2, "a board never showed its move");
        std::thread::sleep(TICK);
        for player in &mut players {
            let Seat { user, .. } = &player.seat;
            match player.waiting_since {
                Some(since) if rig.discord.with(|state| player.sees_the_move(state)) => {
                    moves.push(since.elapsed());
                    player.waiting_since = None;
                }
                None if player.next_move < Instant::now().min(began + LASTS) => {
                    let way = ["s", "w"][player.moves as usize % 2];
                    rig.chat(&player.seat).send(user, "move", json!({ "move": way }));
                    player.moves += 1;
                    player.waiting_since = Some(Instant::now());
                    player.next_move = Instant::now() + pause();
                }
                _ => {}
            }
        }
    }
    let cpu = rig.cpu().since(&cpu) / moves.len() as u32;
    println!("{channels} channels");
    println!("  command to first board: {starts}");
    println!("  typed move to board:    {}", Times::from_iter(moves));
    rig.discord.with(|state| report_requests(state, began));
    println!("  {} µs of CPU for each move, at most {:.1} MiB", cpu.as_micros(), rig.memory().peak);
}

fn report_requests(state: &State, began: Instant) {
    let pinned = state.channels.values().filter(|it| !it.pins.is_empty()).count();
    let notices: usize = state.channels.values().map(|it| it.notices.len()).sum();
    println!("  after {:.0?}: {pinned} boards pinned, {notices} notices left", began.elapsed());
    let [from, until] = SUSTAINED.map(|after| began + after);
    let global = state.requests.iter().filter(|it| it.path.starts_with("/channels/"));
    let sustained = global.filter(|it| (from..until).contains(&it.at)).count();
    let rate = sustained as f64 / (until - from).as_secs_f64();
    let limited = state.requests.iter().filter(|it| it.status == 429).count();
    println!("  {rate:.1} global requests a second, {limited} answers of 429");
}
