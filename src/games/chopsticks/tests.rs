use std::collections::BTreeMap;

use super::solver::{Node, Solution, Verdict, judge};
use super::*;
use crate::game::{Dice, Level};

const BOTH: [Rules; 2] = [Rules::Rollover, Rules::Cutoff];

fn new(rules: Rules, players: usize) -> Chopsticks {
    Chopsticks::start(rules, Seating::of(players), 0)
}

fn at(rules: Rules, hands: &[Hands], mover: Seat) -> Chopsticks {
    let seen = vec![position(hands.iter().copied(), mover)];
    Chopsticks { hands: hands.to_vec(), mover, seen, ..new(rules, hands.len()) }
}

fn hands(left: i64, right: i64) -> Hands {
    Hands(left.try_into().unwrap(), right.try_into().unwrap())
}

fn play(game: &Chopsticks, text: &str) -> Result<Chopsticks, Refusal> {
    game.play(game.mover, &text.parse()?)
}

fn play_all(game: Chopsticks, moves: &[&str]) -> Chopsticks {
    moves.iter().fold(game, |game, text| play(&game, text).unwrap())
}

fn solve(rules: Rules) -> (Solution, Vec<Node>) {
    Solution::new(rules, Node::of(&new(rules, 2)).unwrap(), &[])
}

#[test]
fn the_worked_game() {
    for rules in BOTH {
        let mut game = new(rules, 2);
        for (text, first, second) in [
            ("A L R", "1 1", "1 2"),
            ("A L R", "1 2", "1 2"),
            ("A L L", "1 2", "2 2"),
            ("A R L", "3 2", "2 2"),
            ("A L R", "3 2", "2 0"),
            ("S L 1 1", "3 2", "1 1"),
        ] {
            game = play(&game, text).unwrap();
            assert_eq!([game.hands[0].to_string(), game.hands[1].to_string()], [first, second]);
        }
    }
}

#[test]
fn above_five_rolls_over_or_dies() {
    for (rules, expected) in [(Rules::Rollover, hands(2, 1)), (Rules::Cutoff, hands(0, 1))] {
        let game = at(rules, &[hands(4, 1), hands(3, 1)], Seat::FIRST);
        assert_eq!(play(&game, "attack left left").unwrap().hands[1], expected);
    }
}

#[test]
fn a_named_hand_must_be_the_one_that_gives() {
    for from in [hands(0, 4), hands(2, 2)] {
        let game = at(Rules::Rollover, &[from, Hands::START], Seat::FIRST);
        assert_eq!(play(&game, "S R 3 1").unwrap().hands[0], hands(3, 1));
        assert!(play(&game, "S L 3 1").unwrap_err().to_string().contains("right hand that gives"));
    }
}

#[test]
fn the_third_standing_is_a_draw_whichever_way_round_the_hands_are() {
    let twice = play_all(new(Rules::Rollover, 2), &["S 0 2", "S 2 0", "S 1 1", "S 1 1"]);
    let nearly = play_all(twice, &["S 2 0", "S 0 2", "S 1 1"]);
    assert_eq!(nearly.outcome(Seat::FIRST), None);
    assert_eq!(play(&nearly, "S 1 1").unwrap().outcome(Seat::FIRST), Some(Outcome::Drawn));
}

#[test]
fn a_player_already_out_loses_a_drawn_game() {
    let game = new(Rules::Rollover, 3).forfeit(Seat::SECOND);
    let game = play_all(game, &["S 0 2", "S 0 2", "S 1 1", "S 1 1"].repeat(2));
    let outcomes: Vec<_> = Seat::all(3).filter_map(|seat| game.outcome(seat)).collect();
    assert_eq!(outcomes, [Outcome::Drawn, Outcome::Lost, Outcome::Drawn]);
}

#[test]
fn a_target_is_needed_only_while_there_is_a_choice() {
    let game = new(Rules::Rollover, 3);
    assert!(play(&game, "A L R").unwrap_err().to_string().contains("2 or 3"));
    assert_eq!(play(&game, "A L R 3").unwrap().hands[2], hands(1, 2));
    assert_eq!(play(&game.forfeit(Seat::SECOND), "A L R").unwrap().hands[2], hands(1, 2));
}

#[test]
fn the_first_move_passes_on_in_a_rematch() {
    let first = |round| Chopsticks::start(Rules::Cutoff, Seating { players: 3, round }, 0).mover;
    assert_eq!([0, 1, 2, 3].map(|round| first(round).number()), [1, 2, 3, 1]);
}

#[test]
fn the_solution_has_the_known_totals() {
    for (rules, totals, start) in [
        (Rules::Rollover, [207, 72, 35, 100], Verdict::Draw),
        (Rules::Cutoff, [191, 120, 61, 10], Verdict::Loss(26)),
    ] {
        let (solution, nodes) = solve(rules);
        let by_mover: BTreeMap<_, _> = nodes
            .iter()
            .map(|node| {
                let own = node.mover.index();
                ((node.hands[own].shape(), node.hands[1 - own].shape()), solution.verdict(*node))
            })
            .collect();
        let count = |is: fn(&&Verdict) -> bool| by_mover.values().filter(is).count();
        let won = count(|verdict| matches!(verdict, Verdict::Win(_)));
        let lost = count(|verdict| matches!(verdict, Verdict::Loss(_)));
        assert_eq!([by_mover.len(), won, lost, by_mover.len() - won - lost], totals);
        assert_eq!(solution.verdict(nodes[0]), start);
    }
}

#[test]
fn perfect_keeps_the_value_and_the_pace_of_every_position() {
    let mut dice = Dice::new(1);
    for rules in BOTH {
        let (solution, nodes) = solve(rules);
        for node in nodes {
            let game = at(rules, &node.hands, node.mover);
            let Some(chosen) = game.computer_move(Level::Perfect, &mut dice) else {
                assert_eq!(game.mover(), None);
                continue;
            };
            let next = Node::of(&game.play(node.mover, &chosen).unwrap()).unwrap();
            let expected = match solution.verdict(node) {
                Verdict::Win(moves) => Verdict::Loss(moves - 1),
                Verdict::Draw => Verdict::Draw,
                Verdict::Loss(moves) => Verdict::Win(moves - 1),
            };
            assert_eq!(solution.verdict(next), expected, "{chosen} in {game:?}");
        }
    }
}

#[test]
fn perfect_varies_among_equal_moves() {
    let game = new(Rules::Rollover, 2);
    let opening = |seed| game.computer_move(Level::Perfect, &mut Dice::new(seed));
    assert!((1..20).any(|seed| opening(seed) != opening(0)));
}

#[test]
fn a_lost_position_is_saved_by_a_repetition_that_is_there_to_take() {
    let game = new(Rules::Cutoff, 2);
    let saving = play(&game, "S 0 2").unwrap().seen[1];
    let game = Chopsticks { seen: vec![saving, saving, game.seen[0]], ..game };
    assert_eq!(judge(&game)[0].verdict, Verdict::Draw);
}

/// Takes a win in one and avoids a loss in one, and otherwise moves at random.
fn attentive_move(game: &Chopsticks, dice: &mut Dice) -> Move {
    let mut judged = judge(game);
    if judged[0].verdict == Verdict::Win(1) {
        return judged[0].chosen;
    }
    if judged[0].verdict != Verdict::Loss(2) {
        judged.retain(|judged| judged.verdict != Verdict::Loss(2));
    }
    dice.choose(&judged).unwrap().chosen
}

#[test]
fn an_attentive_beginner_beats_easy_and_has_a_fight_with_normal() {
    let wins_and_losses = |level| {
        let mut counts = [0; 2];
        for seed in 0..60 {
            let (mut game, mut dice) = (new(Rules::Rollover, 2), Dice::new(seed));
            while let Some(mover) = game.mover() {
                let chosen = match mover {
                    Seat::FIRST => attentive_move(&game, &mut dice),
                    _ => game.computer_move(level, &mut dice).unwrap(),
                };
                game = game.play(mover, &chosen).unwrap();
            }
            counts[0] += u32::from(game.outcome(Seat::FIRST) == Some(Outcome::Won));
            counts[1] += u32::from(game.outcome(Seat::FIRST) == Some(Outcome::Lost));
        }
        counts
    };
    let (easy, normal) = (wins_and_losses(Level::Easy), wins_and_losses(Level::Normal));
    assert!(easy[0] >= 48, "{easy:?} against easy");
    assert!(normal.iter().all(|count| (15..=40).contains(count)), "{normal:?} against normal");
}
