//! Puts a Chopsticks board together: the hands, what has just happened, and whose move it is.

use super::{Chopsticks, Options, REPETITIONS, Rules, Turn, buttons, drawing, news};
use crate::board::Board;
use crate::game::{Choice, Look, Scene, Seat};
use crate::text::{self, Text, text};

/// With more lines of news than this, a board would not fit a phone.
const NEWS_LINES: usize = 2;
/// For so many turns, a board that offers a rollover explains it.
const LEARNING_TURNS: u32 = 6;

/// It names only the rules that are not the usual ones.
pub(super) fn heading(Options { rules, splits }: Options) -> Text {
    let rules = (rules == Rules::Cutoff).then_some(text!("chopsticks-cutoff"));
    let splits = (!splits.is_free()).then(|| text!("chopsticks-splits", splits = splits.word()));
    text::heading(text!("chopsticks-title"), [rules, splits])
}

pub(super) fn draw(game: &Chopsticks, scene: &Scene<'_>) -> Board {
    let names = scene.names;
    let turns = game.recent.iter().flatten().filter_map(|turn| news::turn(*turn, scene));
    let mut lines: Vec<_> = turns.chain(reminder(game, scene.look)).collect();
    lines.drain(..lines.len().saturating_sub(NEWS_LINES));
    let panel = match scene.look {
        Look::Letters => drawing::panel(game, names),
        Look::Emoji => drawing::in_colour(game, names),
        Look::Words => {
            lines.extend(Seat::all(names.len()).map(|seat| hands_in_words(game, seat, scene)));
            String::new()
        }
    };
    Board {
        title: scene.say(heading(game.chosen_options())),
        panel,
        news: lines.into_iter().map(|line| scene.say(line)).collect(),
        status: scene.say(status(game, scene)),
        status_calls: game.mover().is_some() && scene.look != Look::Words,
        rows: buttons::rows(game, scene),
        ..Board::default()
    }
}

/// Whose move it is, or the result.
pub(super) fn status(game: &Chopsticks, scene: &Scene<'_>) -> Text {
    let name = |seat: Seat| &scene.names[seat.index()];
    let survivors: Vec<_> = game.survivors().collect();
    let names = || text::and(survivors.iter().copied().map(name));
    match (game.mover(), &survivors[..]) {
        (Some(mover), _) => text!("chopsticks-to-move", who = scene.who(mover), name = name(mover)),
        _ if game.draw_agreed => text!("chopsticks-draw-agreed", names = names()),
        (_, &[winner]) => text!("chopsticks-wins", who = scene.who(winner), name = name(winner)),
        _ => text!("chopsticks-drawn", names = names()),
    }
}

/// Warns of a draw, and teaches the game until everybody has had a turn.
fn reminder(game: &Chopsticks, look: Look) -> Option<Text> {
    game.mover()?;
    if game.repetitions() == REPETITIONS - 1 {
        return Some(text!("chopsticks-stood-twice"));
    }
    let is_first_round = (game.turns as usize) < game.hands.len();
    let rolls_over = |(_, turn): &(_, Turn)| matches!(*turn, Turn::Attack { before, after, .. } if !after.is_dead() && after < before);
    if !is_first_round
        && game.turns < LEARNING_TURNS
        && buttons::offered(game).iter().any(rolls_over)
    {
        return Some(text!("chopsticks-rollover-lesson"));
    }
    let has_short_buttons = game.survivors().count() > 2 && look != Look::Words;
    is_first_round.then_some(match has_short_buttons {
        true => text!("chopsticks-buttons-explained"),
        false => text!("chopsticks-lesson"),
    })
}

fn hands_in_words(game: &Chopsticks, seat: Seat, scene: &Scene<'_>) -> Text {
    let name = &scene.names[seat.index()];
    let name = match scene.names.len() {
        2 => name.into(),
        _ => text::Argument::from(text!("chopsticks-numbered", number = seat.number(), name)),
    };
    let hands = game.shown_hands(seat);
    let (left, right) = (hands.0.fingers(), hands.1.fingers());
    if game.is_in(seat) {
        text!("chopsticks-holds", who = scene.who(seat), name, left, right)
    } else {
        text!("chopsticks-is-out", name, left, right)
    }
}
