//! What a move costs beside the baseline: at the pace of real traffic, and flat out.
//!
//! The computer plays at `normal`. Its reply is part of a move, as is saving the result of a game that ends.

use std::collections::VecDeque;
use std::process::Command;
use std::time::{Duration, Instant};

use recess::game::Dice;

use crate::gauges::Times;
use crate::rig::{Rig, Seat, any_move, played, step};
use crate::standin::Message;

/// Between two clicks to one bot. It is long enough for the bot to fall asleep, so nothing is batched.
const PACE: Duration = Duration::from_millis(22);
const PACED_CLICKS: u32 = 1000;
const FLAT_OUT_CLICKS: usize = 30_000;
const IN_FLIGHT: usize = 64;

pub type Open = fn(&Rig, usize) -> Vec<Seat>;
/// The button to press next, or `None` if the game is over.
pub type Choose = for<'a> fn(&'a Message, &mut Dice) -> Option<&'a str>;

/// A bot, and the games in which it is clicked.
pub struct Side {
    pub rig: Rig,
    pub seats: Vec<Seat>,
}

impl Side {
    pub fn recess(open: Open, games: usize) -> Self {
        let mut rig = Rig::new();
        rig.start();
        let seats = open(&rig, games);
        rig.expect_no_notices();
        Self { rig, seats }
    }

    fn baseline(open: Open, games: usize) -> Self {
        let Self { mut rig, seats } = Self::recess(open, games);
        // Every board becomes this one. Recess's own, after a move, is as large as a rule.
        rig.start_baseline(&rig.chat(&seats[0]).board());
        rig.press(&seats, |board| board.buttons()[0].1);
        Self { rig, seats }
    }

    fn served(&self) -> [u64; 2] {
        self.rig.discord.with(|state| [state.served, state.served_globally])
    }
}

pub fn paced() {
    let games: [(&str, Open, Choose, usize); 3] = [
        ("rabbit", Rig::rabbits, |board, _| Some(step(board)), 100),
        // These end within a few moves, so it takes more of them.
        ("Chopsticks against the computer", Rig::chopsticks, any_move, 300),
        ("cricket against the computer", Rig::cricket, any_move, 100),
    ];
    for (game, open, choose, count) in games {
        println!("{game}");
        let (ours, baseline) = (Side::recess(open, count), Side::baseline(open, count));
        compare([("Recess", &ours), ("baseline", &baseline)], choose);
    }
}

/// The two are clicked in turn, so that the machine's slow and quick spells fall on both alike.
pub fn compare(sides: [(&str, &Side); 2], choose: Choose) {
    let before = sides.map(|(_, side)| (side.rig.cpu(), side.served()));
    // A prime stride, so that neighbours in time are not neighbours on disk.
    let mut seats = sides.map(|(_, side)| (0..).map(|n| &side.seats[n * 7919 % side.seats.len()]));
    let (mut dice, mut times) = (Dice::new(1), [Vec::new(), Vec::new()]);
    for turn in (0..PACED_CLICKS).flat_map(|_| [0, 1]) {
        let (next, rig) = (Instant::now() + PACE / 2, &sides[turn].1.rig);
        let click = seats[turn].by_ref().take(1000).find_map(|seat| {
            let board = rig.chat(seat).board();
            Some(rig.chat(seat).click_id(&seat.user, &board, choose(&board, &mut dice)?))
        });
        times[turn].push(played(click.expect("every game is over")));
        std::thread::sleep(next.saturating_duration_since(Instant::now()));
    }
    let [first, second] = [0, 1].map(|turn| {
        let ((name, side), (cpu, served)) = (sides[turn], &before[turn]);
        let cpu = side.rig.cpu().since(cpu) / PACED_CLICKS;
        let times: Times = times[turn].drain(..).collect();
        let [all, global] =
            [0, 1].map(|it| (side.served()[it] - served[it]) as f64 / f64::from(PACED_CLICKS));
        println!(
            "  {name:14} CPU {} µs, {all:.2} requests ({global:.2} global), {times}",
            cpu.as_micros()
        );
        [cpu, times.percentile(50)]
    });
    let [cpu, time] = [0, 1].map(|it| first[it].div_duration_f64(second[it]));
    println!("  {:14} CPU {cpu:.2}, median time {time:.2}", "ratio");
}

pub fn flat_out() {
    let (ours, baseline) = (Side::recess(Rig::rabbits, 1000), Side::baseline(Rig::rabbits, 1000));
    let rates = [("Recess", &ours), ("baseline", &baseline)].map(|(name, Side { rig, seats })| {
        let (began, mut pending, mut times) = (Instant::now(), VecDeque::new(), Vec::new());
        for seat in seats.iter().cycle().take(FLAT_OUT_CLICKS) {
            pending.push_back(rig.click(seat, step));
            if pending.len() == IN_FLIGHT {
                times.extend(pending.pop_front().map(played));
            }
        }
        let times: Times = times.into_iter().chain(pending.into_iter().map(played)).collect();
        let rate = FLAT_OUT_CLICKS as f64 / began.elapsed().as_secs_f64();
        println!("{name:8} {rate:.0} moves a second, {times}");
        rate
    });
    let moves = |seat| ours.rig.chat(seat).board().figure("moves").unwrap();
    let lost = FLAT_OUT_CLICKS as u64 - ours.seats.iter().map(moves).sum::<u64>();
    println!("ratio    {:.2}, and {lost} moves lost", rates[0] / rates[1]);
}

/// A thousand moves a second in a thousand channels, on a disk whose sync takes 10 ms.
pub fn slow_disk() {
    let mut rig = Rig::new();
    let library = rig.path("slow_sync.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/bot/slow_sync.c");
    let built = Command::new("cc").args(["-shared", "-fPIC", source, "-o"]).arg(&library).status();
    assert!(built.unwrap().success());
    rig.preload = Some(library);
    rig.start();
    let seats = rig.rabbits(1000);
    rig.expect_no_notices();
    let began = Instant::now();
    let click = |(number, seat)| {
        std::thread::sleep(
            (began + Duration::from_millis(number)).saturating_duration_since(Instant::now()),
        );
        rig.click(seat, step)
    };
    let clicks: Vec<_> = (0..10_000).zip(seats.iter().cycle()).map(click).collect();
    println!("{}", clicks.into_iter().map(played).collect::<Times>());
}
