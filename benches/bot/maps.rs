//! The slowest deals and the largest table that a player can ask for.

use std::hint::black_box;
use std::time::Instant;

use recess::game::{Dice, Game, Given, Level, Seat, Seating};
use recess::games::cricket::{self, Cricket};
use recess::games::rabbit::{Difficulty, Goal, Options, Rabbit};

const SEEDS: u64 = 200;

pub fn run() {
    for (carrots, holes, goal) in [
        (8, 2, Goal::All),
        (8, 200, Goal::All),
        (8, 792, Goal::All),
        (798, 2, Goal::First),
        (400, 400, Goal::First),
        (2, 798, Goal::First),
    ] {
        let options = Options::new(Some(40), Some(carrots), Some(holes), goal).unwrap();
        time_deals(options);
    }
    for (size, carrots, holes, goal, difficulty) in [
        (10, 5, 10, Goal::First, Difficulty::Normal),
        (12, 5, 10, Goal::All, Difficulty::Normal),
        (12, 5, 2, Goal::All, Difficulty::Hard),
        (12, 5, 10, Goal::All, Difficulty::Hard),
    ] {
        let easy = Options::new(Some(size), Some(carrots), Some(holes), goal).unwrap();
        time_deals(easy.with_difficulty(difficulty).unwrap());
    }

    for map in ["garden", "orchard"] {
        for difficulty in ["easy", "normal", "hard"] {
            time_deals(
                Rabbit::options(&Given(&[("map", map.into()), ("difficulty", difficulty.into())]))
                    .unwrap(),
            );
        }
    }

    let options = cricket::Options::new(Some(20), Some(10)).unwrap();
    let toss = [(Seat::FIRST, "odd"), (Seat::FIRST, "1"), (Seat::SECOND, "1")];
    let play = |game: Cricket, (seat, text): (Seat, &str)| {
        game.play(seat, &text.parse().unwrap()).unwrap()
    };
    let game = toss.into_iter().fold(Cricket::start(options, Seating::of(2), 0), play);
    let began = Instant::now();
    game.computer_move(Seat::SECOND, Level::Perfect, &Default::default(), &mut Dice::new(0))
        .unwrap();
    println!("cricket, 20 overs and 10 wickets: solved in {:.1?}", began.elapsed());
}

fn time_deals(options: Options) {
    let deal = |seed| {
        let began = Instant::now();
        black_box(Rabbit::start(options, Seating::of(1), seed));
        began.elapsed()
    };
    let slowest = (0..SEEDS).map(deal).max().unwrap();
    println!("{options:?}: slowest of {SEEDS} seeds {slowest:.1?}");
}
