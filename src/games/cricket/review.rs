//! Tells a match in a few lines, and what each player's picks gave away.

use super::play::Last;
use super::{Cricket, Numbers, board, commentary};
use crate::board::{Board, Name};
use crate::game::{Scene, Seat};
use crate::text::{Text, text};

/// A habit is told only if picking at random would show one as marked less often than this.
const BY_CHANCE: f64 = 0.1;
/// Fewer seldom show a habit.
pub(super) const FEWEST_BALLS: usize = 6;
/// As many as fit a phone.
const MOST_HABITS: usize = 5;

pub(super) fn page(states: &[&Cricket], scene: &Scene<'_>) -> Board {
    let Some(end) = states.last() else { return Board::default() };
    let (game, names) = (&end.public, scene.names);
    let people = Seat::all(names.len()).filter(|seat| Some(*seat) != scene.computer);
    // Among many players, somebody's picks would look like a habit by chance.
    let doubt = BY_CHANCE / (names.len() / 2).max(1) as f64;
    let told = people.flat_map(|seat| {
        let picks = picks_of(seat, states);
        let (name, count) = (&names[seat.index()], picks.len());
        let mut habits = habits(name, &picks, game.options.numbers, doubt);
        if habits.is_empty() && !game.lineup.is_teams() {
            habits.push(text!("cricket-review-no-habit", name, picks = count));
        }
        habits
    });
    let mut told: Vec<_> = told.take(MOST_HABITS).collect();
    told.extend(told.is_empty().then_some(text!("cricket-review-no-habits")));
    let result = game.winner().map(|_| board::status(end.view(), scene));
    let lines = commentary::scores(game, names).into_iter().chain(result).chain(told);
    Board {
        title: scene.say(text!("cricket-review-title")),
        news: lines.map(|line| scene.say(line)).collect(),
        ..Board::default()
    }
}

/// What the seat showed for each ball that it batted or bowled, in order.
fn picks_of(seat: Seat, states: &[&Cricket]) -> Vec<u8> {
    let balls = states.windows(2).filter(|pair| {
        (&pair[0].public.innings, &pair[0].public.super_over)
            != (&pair[1].public.innings, &pair[1].public.super_over)
    });
    let pick = |pair: &[&Cricket]| match pair[1].public.last? {
        Last::Ball { batter, ball, .. } if batter == seat => Some(ball.0.0),
        Last::Ball { bowler, ball, .. } if bowler == seat => Some(ball.1.0),
        _ => None,
    };
    balls.filter_map(pick).collect()
}

fn habits(name: &Name, picks: &[u8], numbers: Numbers, doubt: f64) -> Vec<Text> {
    let highest = *numbers.range().end();
    let after: Vec<_> =
        picks.windows(2).filter(|pair| pair[0] == highest).map(|pair| pair[1]).collect();
    let liked = favourite(picks, numbers, doubt);
    let next = favourite(&after, numbers, doubt)
        .filter(|(next, _)| liked.is_none_or(|(liked, _)| liked != *next));
    let liked = liked.map(|(number, times)| {
        text!("cricket-review-favourite", name, number, times, picks = picks.len())
    });
    let next = next.map(|(number, times)| {
        text!("cricket-review-after", name, highest, number, times, picks = after.len())
    });
    liked.into_iter().chain(next).collect()
}

/// The number that was picked most, and how often, if that is unlikely to be chance.
fn favourite(picks: &[u8], numbers: Numbers, doubt: f64) -> Option<(u8, usize)> {
    let count = |number| (number, picks.iter().filter(|pick| **pick == number).count());
    let (number, times) = numbers.range().map(count).max_by_key(|(_, times)| *times)?;
    let (choices, all) = (numbers.range().len() as f64, picks.len());
    // The binomial chance of exactly 0, 1, 2 and so on, each worked out from the one before.
    let none = (1.0 - 1.0 / choices).powi(all as i32);
    let exactly = (0..times).scan(none, |chance, k| {
        Some(std::mem::replace(
            chance,
            *chance * (all - k) as f64 / (k + 1) as f64 / (choices - 1.0),
        ))
    });
    ((1.0 - exactly.sum::<f64>()) * choices < doubt).then_some((number, times))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Dice;

    fn told(picks: &[u8]) -> Vec<String> {
        habits(&Name::new("Ann"), picks, Numbers::OneToSix, BY_CHANCE)
            .iter()
            .map(Text::english)
            .collect()
    }

    #[test]
    fn only_what_the_picks_bear_out_is_told() {
        assert!(told(&[6, 6]).is_empty() && told(&[1, 2, 3, 3, 4, 5, 6, 1]).is_empty());
        assert!(told(&[4, 4, 1, 4, 4, 2, 4])[0].contains("4 for 5 of their 7"));
        assert!(
            told(&[6, 1, 2, 3, 6, 1, 4, 5, 6, 1, 2, 3, 4, 5])[0]
                .contains("After a 6, Ann picked 1")
        );
        let mut dice = Dice::new(1);
        let at_random = (0..1000).map(|_| [(); 20].map(|()| 1 + dice.below(6) as u8));
        assert!(at_random.filter(|picks| !told(picks).is_empty()).count() < 120);
    }
}
