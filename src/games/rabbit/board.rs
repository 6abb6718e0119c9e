//! Puts a board together: the yard, the figures, what just happened, and the pad.

use super::map::{Symbols, named};
use super::yard::Cell;
use super::{Key, Last, Rabbit, TrailLevel, narration, pad};
use crate::board::BoardView;
use crate::game::{Choice, Look, Scene};
use crate::text::{self, Argument, Text, text};

pub(super) fn draw(game: &Rabbit, scene: &Scene<'_>) -> BoardView {
    let symbols = Symbols::of(game, scene.look);
    let mut news = vec![figures(game, scene)];
    if symbols.is_none() && !game.is_over() {
        news.extend(narration::yard(game).into_iter().map(|line| scene.say(line)));
    }
    news.extend(lesson(game, symbols).filter(|_| !game.is_over()).map(|line| scene.say(line)));
    let (name, difficulty) = (&scene.names[0], game.options.difficulty().word());
    BoardView {
        title: scene.say(match game.options.level() {
            Some(level) => level.title(),
            None if game.options.is_a_garden() => {
                text!("garden-board-title", name = name, difficulty = difficulty)
            }
            None => text!("rabbit-board-title", name = name, difficulty = difficulty),
        }),
        panel: symbols.map(|symbols| symbols.draw(game, &[])).unwrap_or_default(),
        news,
        status: status(game, symbols, scene),
        rows: if game.is_over() { Vec::new() } else { pad::rows(game, scene) },
        ..BoardView::default()
    }
}

/// What a chapter of the trail teaches, or before the first move what a garden adds to a yard.
fn lesson(game: &Rabbit, symbols: Option<&Symbols>) -> Option<Text> {
    match (game.options.level(), symbols) {
        (Some(level), _) => level.lesson(),
        (None, Some(symbols)) if game.options.is_a_garden() && game.moves == 0 => {
            Some(text!("garden-lesson", ice = named(symbols.ice)))
        }
        _ => None,
    }
}

fn figures(game: &Rabbit, scene: &Scene<'_>) -> String {
    let (home, all) = (game.home, game.options.wanted());
    // With the seed, a copy of the map could be dealt and its review read.
    let seed =
        game.seed.filter(|_| (!scene.counts || game.is_over()) && game.options.level().is_none());
    let figures = [
        Some(text!("rabbit-moves-and-par", moves = game.moves, par = game.par)),
        (all > 1).then(|| text!("rabbit-home", home = home, all = all)),
        seed.map(|seed| text!("rabbit-seed", seed = seed.to_string())),
    ];
    figures.into_iter().flatten().map(|it| scene.say(it)).collect::<Vec<_>>().join(" · ")
}

fn status(game: &Rabbit, symbols: Option<&Symbols>, scene: &Scene<'_>) -> String {
    if game.is_won() {
        let over = game.moves.saturating_sub(game.par);
        let won = scene.say(text!("rabbit-won", moves = game.moves, over = over));
        let more = match game.options.level() {
            Some(_) if game.hinted && over == 0 => Some(text!("trail-hint-cost-a-star")),
            Some(TrailLevel::LAST) => Some(text!("trail-end")),
            _ => None,
        };
        let more = more.map(|line| format!("\n{}", scene.say(line))).unwrap_or_default();
        return format!("{} {won}{more}", game.stars_won());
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
        (Last::Slid(way, cells), _) => {
            let on_ice = game.yard.get(game.at) == Cell::Ice;
            let by = game.yard.enter(game.at, way).err().filter(|_| on_ice);
            let by = by.map_or("stone".into(), Argument::from);
            text!("rabbit-slid", cells = cells, way = text!("rabbit-words-way", way = way), by = by)
        }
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
