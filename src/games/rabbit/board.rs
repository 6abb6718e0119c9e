//! Puts a board together: the yard, the figures, what just happened, and the pad.

use super::map::{Symbols, named};
use super::{Goal, Key, Last, Rabbit, narration, pad};
use crate::board::BoardView;
use crate::game::{Choice, Look, Scene};
use crate::text::{self, Text, text};

pub(super) fn draw(game: &Rabbit, scene: &Scene<'_>) -> BoardView {
    let symbols = Symbols::of(game, scene.look);
    let mut news = vec![figures(game, scene)];
    if symbols.is_none() && !game.is_over() {
        news.extend(narration::yard(game).into_iter().map(|line| scene.say(line)));
    }
    let difficulty = game.options.difficulty().word();
    BoardView {
        title: scene.say(text!(
            "rabbit-board-title",
            name = &scene.names[0],
            difficulty = difficulty
        )),
        panel: symbols.map(|symbols| symbols.draw(game, &[])).unwrap_or_default(),
        news,
        status: status(game, symbols, scene),
        rows: if game.is_over() { Vec::new() } else { pad::rows(game, scene) },
    }
}

fn figures(game: &Rabbit, scene: &Scene<'_>) -> String {
    let (home, all) = (game.home, game.options.wanted());
    // With the seed, a copy of the map could be dealt and its review read.
    let seed = game.seed.filter(|_| !scene.counts || game.is_over());
    let figures = [
        Some(text!("rabbit-moves-and-par", moves = game.moves, par = game.par)),
        (game.options.goal() == Goal::All).then(|| text!("rabbit-home", home = home, all = all)),
        seed.map(|seed| text!("rabbit-seed", seed = seed.to_string())),
    ];
    figures.into_iter().flatten().map(|it| scene.say(it)).collect::<Vec<_>>().join(" · ")
}

fn status(game: &Rabbit, symbols: Option<&Symbols>, scene: &Scene<'_>) -> String {
    if game.is_won() {
        let over = game.moves.saturating_sub(game.par);
        let won = scene.say(text!("rabbit-won", moves = game.moves, over = over));
        return format!("{} {won}", Rabbit::stars(game.moves, game.par));
    }
    let refused = |key| {
        let why = game.clone().press(key).err();
        why.map(|why| format!("🚧 {}", scene.say(why))).unwrap_or_default()
    };
    let happened = match (game.last, symbols) {
        (Last::GaveUp, _) => return scene.say(text!("rabbit-gave-up")),
        (Last::Blocked(way), _) => return refused(Key::Step(way)),
        (Last::CannotJump(way), _) => return refused(Key::Jump(way)),
        (Last::CannotReach, _) => return refused(Key::Paws),
        (Last::AskedWhichJump, _) => return scene.say(which_jump(game, scene.look)),
        (Last::Dealt, None) => return scene.say(narration::next_task(game)),
        (Last::Dealt, Some(symbols)) => text!("rabbit-dealt", rabbit = named(symbols.rabbit)),
        (Last::Stepped(way), _) => text!("rabbit-stepped", way = way),
        (Last::Jumped(way), _) => text!("rabbit-jumped", way = way),
        (Last::Picked, _) => text!("rabbit-picked"),
        (Last::Dropped, _) => text!("rabbit-dropped"),
        (Last::Undone, _) => text!("rabbit-undone"),
    };
    let next = match symbols {
        None => narration::next_task(game),
        Some(symbols) if game.holding => text!("rabbit-next-drop", hole = named(symbols.hole)),
        Some(symbols) => text!("rabbit-next-fetch", carrot = named(symbols.carrot)),
    };
    format!("{} {}", scene.say(happened), scene.say(next))
}

fn which_jump(game: &Rabbit, look: Look) -> Text {
    let ways = match look {
        Look::Words => text::or(narration::named(game.jumps())),
        Look::Letters | Look::Emoji => text::or(game.jumps().map(|way| way.arrow())),
    };
    text!("rabbit-ask-jump", ways = ways)
}
