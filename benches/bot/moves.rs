//! What a move costs: beside the baseline, flat out, and with very many games live.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::rig::{Rig, Seat, median};
use crate::standin::{Message, Sent, User};

/// The bots take short turns, so that the machine's slow and quick spells fall on all alike.
const ROUNDS: usize = 30;
const CLICKS: usize = 1000;
/// Between one click and the next, which keeps 100 players under the limit on interactions.
const GAP: Duration = Duration::from_micros(500);
const FLAT_OUT_CLICKS: usize = 60_000;
const IN_FLIGHT: usize = 64;

#[derive(Clone, Copy)]
struct Cost {
    cpu_us: f64,
    latency_us: f64,
    requests: f64,
    global_requests: f64,
}

/// Down or back up, so that every click is a move.
fn arrow(board: &Message, pass: usize) -> &str {
    board.buttons()[if pass.is_multiple_of(2) { 7 } else { 1 }].1
}

fn click<'a>(rig: &'a Rig, seat: &Seat, pass: usize) -> Sent<'a> {
    let (chat, user): (_, &User) = (rig.chat(seat), &seat.user);
    let board = chat.board();
    chat.click_id(user, &board, arrow(&board, pass))
}

/// One click at a time. Up to half as many games as clicks take part, from all over the database.
fn one_at_a_time(rig: &Rig, seats: &[Seat], round: usize) -> Cost {
    let count = seats.len().min(CLICKS / 2);
    let served = || rig.discord.with(|state| [state.served as f64, state.served_globally as f64]);
    let (cpu, before, mut latencies) = (rig.cpu(), served(), Vec::new());
    for number in 0..CLICKS {
        let next = Instant::now() + GAP;
        // A prime stride, so that neighbours in time are not neighbours on disk.
        let seat = &seats[(round * count + number % count) * 7919 % seats.len()];
        let (kind, took) = click(rig, seat, number / count).finish();
        assert!(matches!(kind, 6 | 7), "a click was refused");
        latencies.push(took.as_secs_f64() * 1e6);
        std::thread::sleep(next.saturating_duration_since(Instant::now()));
    }
    rig.discord.settle();
    let each = |total: f64| total / CLICKS as f64;
    Cost {
        cpu_us: each((rig.cpu() - cpu).as_secs_f64() * 1e6),
        latency_us: median(latencies),
        requests: each(served()[0] - before[0]),
        global_requests: each(served()[1] - before[1]),
    }
}

/// Prints the means of the rounds, and returns those of CPU and latency.
fn report(name: &str, rounds: &[Cost]) -> [f64; 2] {
    let of =
        |figure: fn(&Cost) -> f64| rounds.iter().map(figure).sum::<f64>() / rounds.len() as f64;
    let (cpu, latency) = (of(|it| it.cpu_us), of(|it| it.latency_us));
    let (requests, global) = (of(|it| it.requests), of(|it| it.global_requests));
    println!(
        "{name:24} {cpu:4.0} us CPU, {latency:4.0} us to the board, {requests:.2} requests ({global:.2} global)"
    );
    [cpu, latency]
}

/// Moves a second, and the slowest answer.
fn flat_out(rig: &Rig, seats: &[Seat]) -> (f64, Duration) {
    let (began, mut pending, mut slowest) = (Instant::now(), VecDeque::new(), Duration::ZERO);
    for number in 0..FLAT_OUT_CLICKS + IN_FLIGHT {
        if number < FLAT_OUT_CLICKS {
            pending.push_back(click(rig, &seats[number % seats.len()], number / seats.len()));
        }
        if let Some(sent) = (number >= IN_FLIGHT).then(|| pending.pop_front()).flatten() {
            slowest = slowest.max(sent.finish().1);
        }
    }
    (FLAT_OUT_CLICKS as f64 / began.elapsed().as_secs_f64(), slowest)
}

pub fn compare() {
    let mut ours = Rig::new();
    ours.start();
    println!("memory idle              {:.1} MiB", ours.memory());
    let our_seats = ours.rabbits(100);
    let baselines = [("baseline", 2), ("on one thread", 1)].map(|(name, threads)| {
        let mut rig = Rig::new();
        rig.start();
        let seats = rig.rabbits(1000);
        rig.start_baseline(threads);
        (name, rig, seats)
    });
    ours.rest();
    let mut rounds = [const { Vec::new() }; 3];
    for round in 0..ROUNDS {
        rounds[0].push(one_at_a_time(&ours, &our_seats, round));
        for ((_, rig, seats), rounds) in baselines.iter().zip(&mut rounds[1..]) {
            rounds.push(one_at_a_time(rig, &seats[..100], round));
        }
    }
    let [cpu, latency] = report("Recess", &rounds[0]);
    for ((name, ..), rounds) in baselines.iter().zip(&rounds[1..]) {
        let base = report(name, rounds);
        println!(
            "{:24} Recess takes {:.2} and {:.2} times that",
            "",
            cpu / base[0],
            latency / base[1]
        );
    }

    let seats = ours.rabbits(1000);
    ours.rest();
    let (rate, slowest) = flat_out(&ours, &seats);
    ours.discord.settle();
    let shown: u64 =
        seats.iter().map(|seat| ours.chat(seat).board().figure("moves").unwrap()).sum();
    let lost = FLAT_OUT_CLICKS as u64 - shown;
    println!(
        "flat out, Recess         {rate:.0} moves/s, slowest answer {slowest:.0?}, {lost} lost"
    );
    for (name, rig, seats) in &baselines {
        let (base, slowest) = flat_out(rig, seats);
        println!(
            "flat out, {name:14} {base:.0} moves/s, slowest answer {slowest:.0?}; Recess holds {:.2}",
            rate / base
        );
    }
}

pub fn scale() {
    let (mut few, mut many) = (Rig::new(), Rig::new());
    few.start();
    many.start();
    let (few_seats, mut seats, mut live) = (few.rabbits(100), Vec::new(), 0);
    for games in [10_000, 100_000] {
        seats.extend(many.fill(games - live));
        live = games;
        many.rest();
        let burst = many.memory();
        let ready = many.start();
        (0..2).for_each(|pass| many.press(&seats, |board| arrow(board, pass)));
        let (memory, size) =
            (many.memory(), many.path("recess.db").metadata().unwrap().len() >> 20);
        println!(
            "{games:6} games: ready in {ready:.2?}, {memory:.1} MiB in play, {size} MiB on disk"
        );
        println!("{:14}{burst:.1} MiB in the process that had started them flat out", "");
    }
    let (cpu, idle) = (many.cpu(), Duration::from_secs(10));
    std::thread::sleep(idle);
    println!("CPU in {idle:?} with all of them idle: {:?}", many.cpu() - cpu);

    let round =
        |round| (one_at_a_time(&few, &few_seats, round), one_at_a_time(&many, &seats, round));
    let (with_few, with_many): (Vec<_>, Vec<_>) = (0..ROUNDS).map(round).unzip();
    report("100 games live", &with_few);
    report("100,000 games live", &with_many);
}
