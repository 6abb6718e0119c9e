//! The computer's cricket. It is handed the public match only, never a pending pick.

use super::play::{Match, Stage};
use super::solver::{Left, Mix, Tables, even_mix};
use super::{Move, Number, Numbers, Parity, Role};
use crate::game::{Dice, Level, Seat};

/// How far `normal` goes from chance towards a habit, and `perfect` at most from the mix that nobody can outguess.
const NORMAL_LEAN: f64 = 0.2;
const PERFECT_LEAN: f64 = 0.95;
/// How much likelier `perfect` thinks it at first that a player has no habit.
const DOUBT: f64 = 2.0;
/// The share of a player's picks that follow no habit, even if they have one.
const UNHABITUAL: f64 = 0.4;
/// Bowling first shows the player's habits before the computer's own wicket is at stake, which is worth a little.
const WORTH_BATTING_FIRST: f64 = 0.52;
/// How much less each older number says about the next.
const FADE: f64 = 0.9;
/// What is assumed of every number before it has seen any.
const PRIOR: f64 = 0.15;
/// What a 0 scores on average.
const ZERO_SCORES: f64 = 3.5;

pub(super) fn choose(
    game: &Match,
    seat: Seat,
    level: Level,
    tables: &Tables,
    dice: &mut Dice,
) -> Move {
    let heads = dice.below(2) == 0;
    let mix = match (&game.stage, level) {
        (Stage::Call, _) => {
            return Move::Call(if heads { Parity::Odd } else { Parity::Even });
        }
        (Stage::Choice(_), _) => {
            let bats = match level {
                Level::Easy | Level::Normal => heads,

                Level::Perfect => {
                    let table = tables.get(game.options);
                    table.first_ball(table.whole(), 0).value >= WORTH_BATTING_FIRST
                }
            };
            return Move::Choose(if bats { Role::Bat } else { Role::Bowl });
        }
        (Stage::Play, Level::Normal) => {
            blend(even_mix(game.options.numbers), by_habit(game, seat), NORMAL_LEAN)
        }
        (Stage::Play, Level::Perfect) => {
            let lean =
                PERFECT_LEAN * belief_in_a_habit(game.options.numbers, shown_against(game, seat));
            blend(by_table(game, seat, tables), by_habit(game, seat), lean)
        }
        _ => even_mix(game.options.numbers),
    };
    Move::Show(Number(dice.weighted(&mix) as u8))
}

fn blend(from: Mix, to: Mix, lean: f64) -> Mix {
    std::array::from_fn(|pick| from[pick] + lean * (to[pick] - from[pick]))
}

fn shown_against(game: &Match, seat: Seat) -> &[Number] {
    game.lineup.side_of(seat).map_or(&[], |side| &game.shown[side.other() as usize])
}

/// From 0 to 1, by how much better than chance the numbers could have been foretold from those before.
/// A habit that is dropped soon loses it, so a false one is poor bait.
fn belief_in_a_habit(numbers: Numbers, shown: &[Number]) -> f64 {
    let count = numbers.range().len() as f64;
    let gain = |index: usize| {
        let expected = expect(numbers, &shown[..index]);
        let chance = expected[usize::from(shown[index].0)] / expected.iter().sum::<f64>();
        UNHABITUAL + (1.0 - UNHABITUAL) * chance * count
    };
    let odds = (1..shown.len()).map(gain).product::<f64>() / DOUBT;
    odds / (1.0 + odds)
}

fn is_batting(game: &Match, seat: Seat) -> bool {
    game.pickers().is_some_and(|[batter, _]| batter == seat)
}

fn by_table(game: &Match, seat: Seat, tables: &Tables) -> Mix {
    let Some(innings) = game.current().filter(|_| !game.lineup.is_teams()) else {
        return even_mix(game.options.numbers);
    };
    let table = tables.get(innings.limits);
    let left = Left { balls: innings.balls_left(), wickets: innings.wickets_left(game.lineup) };
    let ball = match innings.needed() {
        Some(needed) => table.chase_ball(left, needed),
        None => table.first_ball(left, innings.total().runs),
    };
    if is_batting(game, seat) { ball.batter } else { ball.bowler }
}

fn by_habit(game: &Match, seat: Seat) -> Mix {
    let (numbers, even) = (game.options.numbers, even_mix(game.options.numbers));
    let expected = expect(numbers, shown_against(game, seat));
    let liking: Mix = std::array::from_fn(|pick| match is_batting(game, seat) {
        _ if even[pick] == 0.0 => 0.0,
        true => (if pick == 0 { ZERO_SCORES } else { pick as f64 }).sqrt() / expected[pick].powi(2),
        false => expected[pick].powi(2),
    });
    let total: f64 = liking.iter().sum();
    liking.map(|liking| liking / total)
}

/// How likely each number is to come next, going by the player's favourite numbers and by the
/// steps that they take from one to the next. The habit that is more marked has more say.
fn expect(numbers: Numbers, shown: &[Number]) -> Mix {
    let (least, count) = (*numbers.range().start(), numbers.range().len() as u8);
    let last = shown.last().map_or(least, |pick| pick.0);
    let same_step =
        |pair: &[Number]| least + (last - least + count + pair[1].0 - pair[0].0) % count;
    let favourites = tendency(numbers, shown.iter().map(|pick| pick.0));
    let steps = tendency(numbers, shown.windows(2).map(same_step));
    let say = |mix: &Mix| mix.iter().map(|chance| chance * chance).sum::<f64>().powi(3);
    std::array::from_fn(|pick| favourites[pick] * say(&favourites) + steps[pick] * say(&steps))
}

fn tendency(numbers: Numbers, oldest_first: impl Iterator<Item = u8>) -> Mix {
    let mut counts = Mix::default();
    for number in oldest_first {
        counts = counts.map(|count| count * FADE);
        counts.get_mut(usize::from(number)).into_iter().for_each(|count| *count += 1.0);
    }
    numbers.range().for_each(|number| counts[usize::from(number)] += PRIOR);
    let total: f64 = counts.iter().sum();
    counts.map(|count| count / total)
}
