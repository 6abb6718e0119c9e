//! Puts a board together: the yard, the figures, what just happened, and the pad.

use super::map::{Symbols, named};
use super::yard::Cell;
use super::{Key, Last, Rabbit, TrailLevel, narration, pad};
use crate::board::Board;
use crate::game::{Choice, Look, Scene};
use crate::text::{self, Argument, Text, text};

pub(super) fn draw(game: &Rabbit, scene: &Scene<'_>) -> Board {
    let symbols = Symbols::of(game, scene.look);
    let (mut news, mut status) = (vec![figures(game, scene)], what_happened(game, symbols, scene));
    if !game.is_over() {
        let next = scene.say(next_task(game, symbols, scene));
        match symbols {
            None => {
                news.splice(
                    ..0,
                    Some(std::mem::replace(&mut status, next)).filter(|it| !it.is_empty()),
                );
                news.extend(narration::yard(game).into_iter().map(|line| scene.say(line)));
            }
            // Each of these says what to do next.
            Some(_)
                if matches!(
                    game.last,
                    Last::Dealt
                        | Last::Blocked(_)
                        | Last::CannotJump(_)
                        | Last::CannotReach
                        | Last::AskedWhichJump
                ) => {}
            Some(_) => status = format!("{status} {next}"),
        }
        news.extend(lesson(game, symbols, scene.is_brief).map(|line| scene.say(line)));
    }
    let (name, difficulty) = (&scene.names[0], game.options.difficulty().word());
    Board {
        title: scene.say(match game.options.level() {
            Some(level) => level.title(),
            None if game.options.is_a_garden() => {
                text!("garden-board-title", name, difficulty)
            }
            None => text!("rabbit-board-title", name, difficulty),
        }),
        panel: symbols.map(|symbols| symbols.draw(game, &[])).unwrap_or_default(),
        news,
        status,
        rows: if game.is_over() { Vec::new() } else { pad::rows(game, scene) },
        ..Board::default()
    }
}

/// What a chapter of the trail teaches, or before the first move what is new about this map.
fn lesson(
    game: &Rabbit,
    symbols: Option<&Symbols>,
    has_buttons: bool,
) -> impl Iterator<Item = Text> {
    let (level, all) = (game.options.level(), game.options.wanted());
    let is_new = game.moves == 0 && level.is_none();
    let goal = match all {
        _ if !is_new => None,
        1 => symbols
            .filter(|_| has_buttons)
            .map(|it| text!("rabbit-bring-one", hole = named(it.hole))),
        all => Some(text!("rabbit-bring-all", all)),
    };
    let ice = symbols.filter(|_| is_new && game.options.is_a_garden());
    let ice = ice.map(|symbols| {
        text!("garden-lesson", ice = named(symbols.ice), hedge = named(symbols.hedge))
    });
    [level.and_then(TrailLevel::lesson), goal, ice].into_iter().flatten()
}

fn figures(game: &Rabbit, scene: &Scene<'_>) -> String {
    let (home, all) = (game.home, game.options.wanted());
    // With the seed, a copy of the map could be dealt and its review read.
    let has_room = game.is_over() || !scene.counts && !scene.is_brief;
    let seed = game.seed.filter(|_| has_room && game.options.level().is_none());
    let moves = match game.moves {
        0 if !game.is_over() && scene.is_brief => text!("rabbit-par-explained", par = game.par),
        moves => text!("rabbit-moves-and-par", moves, par = game.par),
    };
    let home = (all > 1 && home > 0 && !game.is_won()).then(|| text!("rabbit-home", home, all));
    scene.say(text::heading(
        moves,
        [home, seed.map(|seed| text!("rabbit-seed", seed = seed.to_string()))],
    ))
}

/// The result, or else the last move. Empty on a new board in words.
fn what_happened(game: &Rabbit, symbols: Option<&Symbols>, scene: &Scene<'_>) -> String {
    if game.is_won() {
        let over = game.moves.saturating_sub(game.par);
        let won = scene.say(text!("rabbit-won", moves = game.moves, over));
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
        (Last::Dealt, None) => return String::new(),
        (Last::Dealt, Some(symbols)) => {
            text!("rabbit-dealt", rabbit = named(symbols.rabbit), carrot = named(symbols.carrot))
        }
        (Last::Stepped(way), _) => text!("rabbit-stepped", way),
        (Last::Jumped(way), _) => text!("rabbit-jumped", way),
        (Last::Slid(way, cells), _) => {
            let on_ice = game.yard.get(game.at) == Cell::Ice;
            let by = game.yard.enter(game.at, way).err().filter(|_| on_ice);
            let by = by.map_or("stone".into(), Argument::from);
            text!("rabbit-slid", cells, way = text!("rabbit-words-way", way), by)
        }
        (Last::Picked, _) => text!("rabbit-picked"),
        (Last::Dropped, _) => text!("rabbit-dropped"),
        (Last::Undone, _) => text!("rabbit-undone"),
    };
    scene.say(happened)
}

fn next_task(game: &Rabbit, symbols: Option<&Symbols>, scene: &Scene<'_>) -> Text {
    let has_buttons = scene.is_brief && symbols.is_some();
    match (game.holding, game.can_reach(), symbols) {
        (false, true, _) if has_buttons => text!("rabbit-tap-to-pick"),
        (true, true, _) if has_buttons => text!("rabbit-tap-to-drop"),
        (false, true, _) => text!("rabbit-words-pick"),
        (true, true, _) => text!("rabbit-words-drop"),
        (false, _, Some(symbols)) => text!("rabbit-next-fetch", carrot = named(symbols.carrot)),
        (true, _, Some(symbols)) => text!("rabbit-next-drop", hole = named(symbols.hole)),
        (false, _, None) => text!("rabbit-words-fetch"),
        (true, _, None) => text!("rabbit-words-carry"),
    }
}

fn which_jump(game: &Rabbit, look: Look) -> Text {
    let ways = match look {
        Look::Words => text::or(narration::named(game.jumps())),
        Look::Letters | Look::Emoji => text::or(game.jumps().map(|way| way.arrow())),
    };
    text!("rabbit-ask-jump", ways)
}
