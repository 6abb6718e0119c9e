use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::play::Margin;
use super::solver::{Left, Mix, Table};
use super::*;
use crate::board::Name;
use crate::game::{Game, Look, Scene};

fn play(game: &Cricket, seat: Seat, text: &str) -> Cricket {
    game.play(seat, &text.parse().unwrap()).unwrap()
}

fn show(game: &Cricket, [first, second]: [u32; 2]) -> Cricket {
    let [one, other] = game.public.pickers().unwrap();
    play(&play(game, other, &second.to_string()), one, &first.to_string())
}

/// A match in which side A has won the toss and is about to bat.
fn batting_first(players: usize, overs: Option<i64>, wickets: i64) -> Cricket {
    begin(players, Options::new(overs, Some(wickets)).unwrap())
}

fn begin(players: usize, options: Options) -> Cricket {
    let game = play(&Cricket::start(options, Seating::of(players), 0), Seat::FIRST, "even");
    play(&show(&game, [5, 3]), Seat::FIRST, "bat")
}

/// Plays the batter's numbers, with `W` for a wicket.
fn bat(game: &Cricket, balls: &str) -> Cricket {
    balls.split(' ').fold(game.clone(), |game, ball| match ball.parse() {
        Ok(runs) => show(&game, [runs, runs % 6 + 1]),
        Err(_) => show(&game, [1, 1]),
    })
}

fn facing(game: &Cricket) -> [u8; 2] {
    game.public.pickers().unwrap().map(Seat::number)
}

fn names(count: usize) -> Vec<Name> {
    (0..count).map(|number| Name::new(&format!("{number:W>12}"))).collect()
}

#[test]
fn the_worked_match() {
    let balls = [[6, 5], [4, 1], [4, 6], [5, 5], [3, 2], [6, 5], [1, 1]];
    let end = balls.into_iter().fold(batting_first(2, None, 1), |game, ball| show(&game, ball));
    assert_eq!(end.public.stage, Stage::Won(Side::A, Margin::Runs(5)));
    let figures = Figures::of([("runs", 14), ("balls", 4), ("outs", 1), ("wickets", 1)]);
    assert_eq!((end.figures(Seat::FIRST), end.figures(Seat::SECOND).get("runs")), (figures, 9));
}

#[test]
fn the_worked_super_over() {
    let level = bat(&batting_first(2, None, 1), "3 W 3 W");
    assert_eq!(facing(&level), [2, 1], "the side that batted last bats first");
    let nearly = bat(&level, "1 W 4 6 6 2 5 6 5 3 W");
    let scores = nearly.public.super_over.iter().map(|i| (i.total().runs, i.total().wickets));
    assert_eq!(scores.collect::<Vec<_>>(), [(19, 1), (19, 1)]);
    let again = bat(&nearly, "W");
    assert_eq!((again.public.super_overs, facing(&again)), (2, [1, 2]));
}

#[test]
fn the_chase_ends_as_it_passes_the_first_total() {
    let level = bat(&batting_first(2, Some(1), 3), "1 1 1 1 1 1 W 6");
    assert_eq!(level.outcome(Seat::FIRST), None);
    assert_eq!(bat(&level, "1").public.stage, Stage::Won(Side::B, Margin::Wickets(2)));
}

#[test]
fn the_common_bats_last_for_both_sides_and_neither_wins_nor_loses() {
    let mut game = batting_first(3, None, 1);
    for (expected, balls) in [([1, 2], "2 W"), ([3, 2], "4 W"), ([2, 1], "W"), ([3, 1], "5 W")] {
        assert_eq!(facing(&game), expected);
        game = bat(&game, balls);
    }
    let outcomes: Vec<_> = Seat::all(3).filter_map(|seat| game.outcome(seat)).collect();
    assert_eq!(outcomes, [Outcome::Won, Outcome::Lost, Outcome::Neither]);
    assert_eq!(game.figures(Seat::round(2, 3)).get("runs"), 9);
}

#[test]
fn an_over_goes_on_across_a_wicket_and_orders_start_afresh() {
    let game = bat(&batting_first(5, Some(3), 1), "1 1 W");
    assert_eq!(facing(&game), [3, 2]);
    let game = bat(&game, "1 1 1");
    assert_eq!(facing(&game), [3, 4]);
    let game = bat(&game, "1 1 1 1 1 W");
    assert_eq!(facing(&game), [5, 2]);
    let game = bat(&game, "W");
    assert_eq!(facing(&game), [2, 1]);
    let game = bat(&game, "W 5 5 W W");
    assert_eq!((game.public.super_overs, facing(&game)), (1, [2, 1]));
    assert_eq!(facing(&bat(&game, "W")), [2, 1], "a batter has two wickets in a super over");
    assert_eq!(facing(&bat(&game, "W W")), [4, 1]);
}

#[test]
fn matches_that_differ_only_in_a_secret_look_and_act_the_same() {
    let game = batting_first(2, None, 1);
    let [one, six] = ["1", "6"].map(|pick| play(&game, Seat::FIRST, pick));
    assert_eq!(one.draw(&Scene::plain(&names(2))), six.draw(&Scene::plain(&names(2))));
    assert_eq!(format!("{one:?}"), format!("{six:?}"));
    assert_eq!(one.prompt(), game.prompt());
    assert!(one.play(Seat::FIRST, &"2".parse().unwrap()).is_err(), "a pick is final");
    let tables = Tables::default();
    for (level, seed) in [Level::Easy, Level::Normal, Level::Perfect].into_iter().zip(0..) {
        let reply =
            |game: &Cricket| game.computer_move(Seat::SECOND, level, &tables, &mut Dice::new(seed));
        assert_eq!(reply(&one), reply(&six));
    }
}

#[test]
fn the_largest_scorecard_stays_small_through_many_super_overs() {
    let innings = format!("{}W ", "6 ".repeat(20)).repeat(12);
    let mut game = bat(&batting_first(23, None, 1), innings.repeat(2).trim());
    for _ in 0..12 {
        game = bat(&game, "W W W W 6 6 W W W W 6 6");
    }
    let board = bat(&game, "W W W W 6 6 W W W W 6").draw(&Scene::plain(&names(23)));
    assert_eq!(board.title, "Hand cricket · super over 13");
    let board = bat(&game, "W W W W 6 6 W W W W 6 5").draw(&Scene::plain(&names(23)));
    assert!(board.panel.contains(" +13 ") && board.panel.len() < 1400, "{}", board.panel);
    assert!(board.panel.lines().all(|line| line.len() <= crate::board::COLUMNS));
}

#[test]
fn the_ball_that_ends_an_innings_stays_in_sight_until_the_next() {
    let mut game = batting_first(2, None, 1);
    for (balls, over) in [
        ("3 W", "[3][X][ ][ ][ ][ ]"),
        ("1", "[1][ ][ ][ ][ ][ ]"),
        ("2 W", "[1][2][X][ ][ ][ ]"),
        ("1 1 1 1 1 4", "[1][1][1][1][1][4]"),
        ("4 5 W W", "[4][5][X][X][ ][ ]"),
    ] {
        game = bat(&game, balls);
        assert!(game.draw(&Scene::plain(&names(2))).panel.contains(over), "{over} after {balls}");
    }
    assert_eq!(game.public.super_overs, 2);
}

#[test]
fn a_board_in_words_has_all_that_the_scorecard_draws() {
    let (game, names) =
        (bat(&batting_first(2, Some(1), 1), "6 1 W 2"), ["Ann", "Bob"].map(Name::new));
    let board = game.draw(&Scene { look: Look::Words, ..Scene::plain(&names) });
    assert_eq!(
        board.news,
        [
            "Bob dashes for 2 runs.",
            "Ann: 7 runs from 3 balls, with 1 wicket lost.",
            "Bob: 2 runs from 1 ball, with 0 wickets lost.",
            "The last few balls: 2.",
            "Bob picked 2, and Ann picked 3.",
            "Target 8: 6 more runs to win, with 1 wicket and 5 balls left.",
        ]
    );
}

#[test]
fn a_batter_retires_after_their_share_and_comes_back_last() {
    let options = Options::new(Some(2), None).unwrap().where_everybody_plays();
    let mut game = begin(8, options);
    let mut order = Vec::new();
    for ball in "1 1 1 W 1 1 1 1 W 1 W 1".split(' ') {
        order.push(facing(&game));
        game = bat(&game, ball);
    }
    let (batters, bowlers): (Vec<_>, Vec<_>) = order.into_iter().map(|[a, b]| (a, b)).unzip();
    assert_eq!(batters, [1, 1, 1, 3, 5, 5, 5, 7, 7, 1, 1, 5]);
    assert_eq!(bowlers, [8, 6, 4, 2].repeat(3));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn where_everybody_plays_the_balls_are_shared_out(
        (players, overs) in prop_oneof![Just((8, Some(2))), (PLAYERS, prop::option::of(1..=4i64))],
        wickets in 1..=2i64,
        wicket_chance in 0.1..1.0,
        seed: u64,
    ) {
        let options = Options::new(overs, Some(wickets)).unwrap().where_everybody_plays();
        let (mut game, mut dice) = (begin(players, options), Dice::new(seed));
        let (lineup, batters) = (game.public.lineup, players.div_ceil(2) as u32);
        let mut picked = std::collections::BTreeSet::new();
        while let Some([batter, bowler]) = game.public.pickers().filter(|_| game.public.super_overs < 3) {
            picked.extend([batter, bowler]);
            let innings = game.public.current().unwrap();
            let batted = |seat| innings.batting_of(seat, lineup).unwrap_or_default();
            let is_out = |seat| batted(seat).wickets == innings.limits.wickets();
            let share = innings.limits.balls().map_or(6, |balls| (balls / batters).max(1));
            let has_had_a_turn = |seat| is_out(seat) || batted(seat).balls >= share;
            prop_assert!(!is_out(batter) && lineup.side_of(bowler) == Some(innings.side.other()));
            prop_assert!(!has_had_a_turn(batter) || lineup.batters(innings.side).all(has_had_a_turn));
            let bowled = |seat| innings.bowling_of(seat, lineup).unwrap_or_default().balls;
            let least_used = lineup.own(innings.side.other()).min_by_key(|it| (bowled(*it), !it.index()));
            prop_assert_eq!(Some(bowler), least_used);
            game = bat(&game, if dice.fraction() < wicket_chance { "W" } else { "2" });
        }
        if options.balls().is_none_or(|balls| balls >= batters) {
            prop_assert_eq!(picked.len(), players);
        }
    }
}

const ONE_WICKET: Left = Left { balls: None, wickets: 1 };

fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

#[test]
fn the_solution_has_the_known_figures() {
    let table = Table::solve(Options::DEFAULT);
    let chances = [0.9167, 0.8209, 0.6885, 0.4236, 0.1905, 0.0656];
    for (needed, chance) in [1, 2, 6, 15, 30, 50].into_iter().zip(chances) {
        assert_near(table.chase_ball(ONE_WICKET, needed).value, chance, 0.00005);
    }
    assert_near(table.first_ball(ONE_WICKET, 0).value, 0.5018, 0.00005);
    let ball = table.chase_ball(ONE_WICKET, 15);
    for pick in 0..6 {
        assert_near(
            ball.batter[pick + 1],
            [0.190, 0.180, 0.170, 0.161, 0.153, 0.145][pick],
            0.0005,
        );
        assert_near(
            ball.bowler[pick + 1],
            [0.051, 0.101, 0.148, 0.193, 0.234, 0.273][pick],
            0.0005,
        );
    }
}

/// The most that any strategy can get against a known one, with a tie as half a win.
struct BestResponse<'a> {
    numbers: Numbers,
    limits: Left,
    bats_first: bool,
    /// The known strategy: its mix from what is left, the runs made or needed, and the innings.
    mix: &'a dyn Fn(Left, u32, bool) -> Mix,
    known: HashMap<(Option<u32>, u32, u32, bool), f64>,
}

impl BestResponse<'_> {
    fn value(&mut self, left: Left, runs: u32, chase: bool) -> f64 {
        let for_chaser = |chance| if self.bats_first { 1.0 - chance } else { chance };
        match (chase, runs, left.wickets == 0 || left.balls == Some(0)) {
            (true, 0, _) => return for_chaser(1.0),
            (true, 1, true) => return 0.5,
            (true, _, true) | (false, 1000.., _) => return for_chaser(0.0),
            (false, _, true) => return self.value(self.limits, runs + 1, true),
            _ => {}
        }
        let key = (left.balls, left.wickets, runs, chase);
        if let Some(value) = self.known.get(&key) {
            return *value;
        }
        let next = Left { balls: left.balls.map(|balls| balls - 1), ..left };
        let out = self.value(Left { wickets: left.wickets - 1, ..next }, runs, chase);
        let numbers = self.numbers.range().map(usize::from);
        let mut scored = Mix::default();
        for more in 1..=u32::from(*self.numbers.range().end()) {
            let runs = if chase { runs.saturating_sub(more) } else { runs + more };
            scored[more as usize] = self.value(next, runs, chase);
        }
        let (mix, batting) = ((self.mix)(left, runs, chase), self.bats_first != chase);
        let payoff =
            |own: usize, theirs: usize| match if batting { (own, theirs) } else { (theirs, own) } {
                _ if own == theirs => out,
                (0, bowler) => scored[bowler],
                (batter, _) => scored[batter],
            };
        let against =
            |own| numbers.clone().map(|theirs| mix[theirs] * payoff(own, theirs)).sum::<f64>();
        let value = numbers.clone().map(against).fold(0.0, f64::max);
        self.known.insert(key, value);
        value
    }
}

fn best_response(
    numbers: Numbers,
    limits: Left,
    bats_first: bool,
    mix: &dyn Fn(Left, u32, bool) -> Mix,
) -> f64 {
    BestResponse { numbers, limits, bats_first, mix, known: HashMap::new() }.value(limits, 0, false)
}

#[test]
fn no_strategy_gains_on_perfect() {
    let limited = Options::new(Some(2), Some(3)).unwrap();
    let under = |numbers| {
        [Options::DEFAULT, Options::SUPER_OVER, limited].map(|it| it.with_numbers(numbers))
    };
    for limits in
        [Numbers::OneToSix, Numbers::OneToTen, Numbers::ZeroToSix].into_iter().flat_map(under)
    {
        let table = Table::solve(limits);
        let value = table.first_ball(table.whole(), 0).value;
        for bats_first in [true, false] {
            let perfect = |left, runs, chase| {
                let ball =
                    if chase { table.chase_ball(left, runs) } else { table.first_ball(left, runs) };
                if bats_first == chase { ball.batter } else { ball.bowler }
            };
            let fair = if bats_first { value } else { 1.0 - value };
            assert_near(
                best_response(limits.numbers, table.whole(), bats_first, &perfect),
                fair,
                0.00001,
            );
        }
    }
}

#[test]
fn random_picks_can_be_beaten() {
    let even = |_, _, _| solver::even_mix(Numbers::OneToSix);
    let against = |bats_first| best_response(Numbers::OneToSix, ONE_WICKET, bats_first, &even);
    assert_near(f64::midpoint(against(true), against(false)), 0.639, 0.0005);
}

/// The computer's wins in 300 matches against a player whose nth number is `habit(n)`.
fn wins(level: Level, options: Options, habit: fn(usize, &mut Dice) -> usize) -> usize {
    wins_in(300, level, options, habit)
}

fn wins_in(
    matches: u64,
    level: Level,
    options: Options,
    habit: fn(usize, &mut Dice) -> usize,
) -> usize {
    let tables = Tables::default();
    let won = |seed: &u64| {
        let (mut game, mut dice) = (Cricket::start(options, Seating::of(2), 0), Dice::new(*seed));
        let mut shown = 0;
        while game.outcome(Seat::SECOND).is_none() {
            let moves = game.legal_moves(Seat::FIRST);
            game = if moves.is_empty() {
                let reply = game.computer_move(Seat::SECOND, level, &tables, &mut dice).unwrap();
                game.play(Seat::SECOND, &reply).unwrap()
            } else if game.is_secret() {
                shown += 1;
                game.play(Seat::FIRST, &moves[habit(shown - 1, &mut dice)]).unwrap()
            } else {
                game.play(Seat::FIRST, dice.choose(&moves).unwrap()).unwrap()
            };
        }
        game.outcome(Seat::SECOND) == Some(Outcome::Won)
    };
    (0..matches).filter(won).count()
}

#[test]
fn perfect_beats_random_picks_when_balls_are_short() {
    let won =
        wins(Level::Perfect, Options::new(Some(2), Some(4)).unwrap(), |_, dice| dice.below(6));
    assert!(won >= 210, "won {won} of 300");
}

#[test]
fn the_largest_tables_are_sound_and_the_cache_stays_bounded() {
    let tables = Tables::default();
    for overs in [None, Some(20)] {
        let table =
            tables.get(Options::new(overs, Some(10)).unwrap().with_numbers(Numbers::OneToTen));
        assert_near(table.first_ball(table.whole(), 0).value, 0.5, 0.05);
        for runs in [0, 100, 400, 700, 100_000] {
            for ball in
                [table.first_ball(table.whole(), runs), table.chase_ball(table.whole(), runs + 1)]
            {
                assert_near(ball.batter.iter().sum(), 1.0, 1e-6);
                assert_near(ball.bowler.iter().sum(), 1.0, 1e-6);
            }
        }
    }
    assert!(tables.bytes() < 8 << 20, "{} bytes", tables.bytes());
}

#[test]
fn other_numbers_have_the_known_figures() {
    for (numbers, chances) in [
        (Numbers::OneToTen, [0.9500, 0.8953, 0.8487, 0.7123, 0.5319, 0.3606]),
        (Numbers::ZeroToSix, [0.9286, 0.8469, 0.7389, 0.4971, 0.2597, 0.1093]),
    ] {
        let table = Table::solve(Options::DEFAULT.with_numbers(numbers));
        for (needed, chance) in [1, 2, 6, 15, 30, 50].into_iter().zip(chances) {
            assert_near(table.chase_ball(ONE_WICKET, needed).value, chance, 0.00005);
        }
    }
}

#[test]
fn each_level_beats_a_habit_more_often_than_the_one_below() {
    type Habit = fn(usize, &mut Dice) -> usize;
    let habits: [(&str, Habit); 5] = [
        ("4, 5 and 6", |_, dice| 3 + dice.below(3)),
        ("half sixes", |_, dice| dice.below(10).min(5)),
        ("only 6", |_, _| 5),
        ("counting up", |shown, _| shown % 6),
        ("5 and 6 in turn", |shown, _| 4 + shown % 2),
    ];
    for (name, habit) in habits {
        let won = [Level::Easy, Level::Normal, Level::Perfect]
            .map(|level| wins_in(2000, level, Options::DEFAULT, habit));
        println!("{name}: {won:?} of 2000");
        assert!(won.is_sorted(), "{name}: {won:?}");
    }
}

#[test]
fn a_false_habit_is_poor_bait() {
    // Each shows one number for a while, and then plays against what the computer has come to expect.
    let baits: [fn(usize, &mut Dice) -> usize; 4] = [
        |shown, dice| if shown < 2 { 0 } else { 3 + dice.below(3) },
        |shown, dice| if shown < 3 { 5 } else { 2 + dice.below(3) },
        |shown, dice| if shown < 4 { 0 } else { 1 + dice.below(5) },
        |shown, dice| if shown % 5 < 2 { 1 } else { 2 + dice.below(4) },
    ];
    for bait in baits {
        let won = wins_in(2000, Level::Perfect, Options::DEFAULT, bait);
        println!("baited: {won} of 2000");
        assert!(won >= 940, "{won} of 2000");
    }
}
