//! Puts a Chopsticks board together: the hands, what has just happened, and whose move it is.

use super::{Chopsticks, Options, REPETITIONS, Splits, buttons, drawing, news};
use crate::board::{BoardView, Name};
use crate::game::{Choice, Look, Scene, Seat};
use crate::text::{self, Text, text};

/// With more lines of news than this, a board would not fit a phone.
const NEWS_LINES: usize = 2;

pub(super) fn heading(Options { rules, splits }: Options) -> Text {
    let heading = text!("chopsticks-heading", rules = rules.word());
    match splits {
        Splits::Free => heading,
        _ => text!(
            "heading-with",
            heading = heading,
            rule = text!("chopsticks-splits", splits = splits.word())
        ),
    }
}

pub(super) fn draw(game: &Chopsticks, scene: &Scene<'_>) -> BoardView {
    let names = scene.names;
    let turns = game.recent.iter().flatten().filter_map(|turn| news::turn(*turn, names));
    let mut lines: Vec<_> = turns.chain(reminder(game, scene.look)).collect();
    lines.drain(..lines.len().saturating_sub(NEWS_LINES));
    let panel = if scene.look == Look::Words {
        lines.extend(Seat::all(names.len()).map(|seat| hands_in_words(game, seat, names)));
        String::new()
    } else {
        drawing::panel(game, names)
    };
    BoardView {
        title: scene.say(heading(game.chosen_options())),
        panel,
        news: lines.into_iter().map(|line| scene.say(line)).collect(),
        status: scene.say(status(game, names)),
        rows: buttons::rows(game, scene),
        ..BoardView::default()
    }
}

/// Whose move it is, or the result.
pub(super) fn status(game: &Chopsticks, names: &[Name]) -> Text {
    let survivors = || text::and(game.survivors().map(|seat| &names[seat.index()]));
    match game.mover() {
        Some(mover) => text!("chopsticks-to-move", name = &names[mover.index()]),
        None if game.draw_agreed => text!("chopsticks-draw-agreed", names = survivors()),
        None if game.survivors().count() == 1 => text!("chopsticks-wins", name = survivors()),
        None => text!("chopsticks-drawn", names = survivors()),
    }
}

/// Warns of a draw, and explains the short buttons until everybody has had a turn.
fn reminder(game: &Chopsticks, look: Look) -> Option<Text> {
    game.mover()?;
    if game.repetitions() == REPETITIONS - 1 {
        return Some(text!("chopsticks-stood-twice"));
    }
    let is_first_round = (game.turns as usize) < game.hands.len();
    let has_short_buttons = game.survivors().count() > 2 && look != Look::Words;
    (is_first_round && has_short_buttons).then(|| text!("chopsticks-buttons-explained"))
}

fn hands_in_words(game: &Chopsticks, seat: Seat, names: &[Name]) -> Text {
    let name = &names[seat.index()];
    let name = match names.len() {
        2 => name.into(),
        _ => {
            text::Argument::from(text!("chopsticks-numbered", number = seat.number(), name = name))
        }
    };
    let hands = game.shown_hands(seat);
    let (left, right) = (hands.0.fingers(), hands.1.fingers());
    if game.is_in(seat) {
        text!("chopsticks-holds", name = name, left = left, right = right)
    } else {
        text!("chopsticks-is-out", name = name, left = left, right = right)
    }
}
