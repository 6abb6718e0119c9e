//! Puts a board together: the yard, the figures, what just happened, and the pad.

use super::map::{Symbols, named};
use super::orchard::Mark;
use super::yard::Cell;
use super::{Key, Last, Map, Rabbit, TRIES, TrailLevel, narration, pad};
use crate::board::Board;
use crate::game::{Choice, Game, Look, Scene, Seat};
use crate::text::{self, Argument, Text, text};

pub(super) fn draw(game: &Rabbit, scene: &Scene<'_>) -> Board {
    let symbols = Symbols::of(game, scene.look);
    let (mut news, mut status) = (vec![figures(game, scene)], what_happened(game, symbols, scene));
    if game.has_move(Seat::FIRST) {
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
            Some(_) if knows_orchards(game) => {}
            Some(_) => status = format!("{status} {next}"),
        }
        news.extend(lesson(game, symbols, scene.is_brief).map(|line| scene.say(line)));
    }
    news.splice(..0, rows_of_tries(game, scene));
    let (name, difficulty) = (&scene.names[0], game.options.difficulty.word());
    Board {
        title: scene.say(match game.options.level {
            Some(level) => level.title(),
            None if game.options.is_a_garden() => {
                text!("heading-with", heading = Rabbit::heading(game.options), rule = name)
            }
            None => text!("rabbit-board-title", name, difficulty),
        }),
        panel: symbols.map(|symbols| symbols.draw(game, &[])).unwrap_or_default(),
        news,
        status,
        rows: if game.has_move(Seat::FIRST) { pad::rows(game, scene) } else { Vec::new() },
        ..Board::default()
    }
}

fn knows_orchards(game: &Rabbit) -> bool {
    game.tries().is_some_and(|tries| tries.knows_hedges)
}

/// What a level of the trail teaches, or what is new about this map. On the daily a rule stays until
/// the player has shown that they know it, and otherwise until the first move.
fn lesson(
    game: &Rabbit,
    symbols: Option<&Symbols>,
    has_buttons: bool,
) -> impl Iterator<Item = Text> {
    let (level, all) = (game.options.level, game.options.wanted());
    let is_new = game.moves == 0 && level.is_none();
    let is_an_orchard = game.options.map() == Map::Orchard;
    let goal = match all {
        _ if !is_new || is_an_orchard => None,
        1 => symbols
            .filter(|_| has_buttons)
            .map(|symbols| text!("rabbit-bring-one", hole = named(symbols.hole))),
        all => Some(text!("rabbit-bring-all", all)),
    };
    let (teaches_ice, teaches_hedges) = match game.tries() {
        Some(tries) => (!tries.knows_ice, !tries.knows_hedges && game.home == 0),
        None => (is_new && game.options.is_a_garden(), is_new && is_an_orchard),
    };
    let ice = symbols.filter(|_| teaches_ice).map(|symbols| match is_an_orchard {
        true => text!("orchard-lesson-ice", ice = named(symbols.ice), grass = named(symbols.stone)),
        false => text!("garden-lesson", ice = named(symbols.ice), hedge = named(symbols.hedge)),
    });
    let hedges = teaches_hedges.then(|| text!("orchard-lesson-hedges"));
    [level.and_then(TrailLevel::lesson), goal, ice, hedges].into_iter().flatten()
}

/// The tries that have ended, and what their squares mean when the first has.
fn rows_of_tries(game: &Rabbit, scene: &Scene<'_>) -> Vec<String> {
    let Some(tries) = game.tries() else { return Vec::new() };
    if scene.look == Look::Words {
        let word =
            |mark: &Mark| text!("daily-mark", mark = ["par", "longer", "stuck"][*mark as usize]);
        let line = |(row, number): (&Vec<Mark>, usize)| {
            let marks =
                text::commas(row.iter().map(word)).unwrap_or(text!("daily-mark", mark = "none"));
            scene.say(text!("daily-row-in-words", number, marks))
        };
        return tries.rows.iter().zip(1..).map(line).collect();
    }
    let is_explained =
        game.has_ended_a_try() && !game.is_over() || tries.rows.len() == 1 && game.moves == 0;
    tries.squares().chain(is_explained.then(|| scene.say(text!("daily-legend")))).collect()
}

fn figures(game: &Rabbit, scene: &Scene<'_>) -> String {
    let (home, all) = (game.home, game.options.wanted());
    // With the seed, a copy of the map could be dealt and its review read.
    let has_room = game.is_over() || !scene.counts && !scene.is_brief;
    let seed = game.seed.filter(|_| has_room && game.options.level.is_none());
    if let Some(tries) = game.tries() {
        let number = tries.rows.len() + usize::from(!game.has_ended_a_try() && !game.is_over());
        return scene.say(text!(
            "daily-figures",
            number,
            tries = TRIES,
            moves = game.moves,
            par = game.par
        ));
    }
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
    if let Some(tries) = game.tries().filter(|_| !game.has_move(Seat::FIRST)) {
        let points = game.score().unwrap_or(0);
        return scene.say(match (game.par_at_try(), tries.best) {
            (Some(number), _) => text!("daily-par", number, points),
            (None, Some(moves)) if game.is_over() => text!("daily-no-par", moves),
            (None, None) if game.is_over() => text!("daily-no-win"),
            _ if game.is_stuck() => text!("orchard-stuck"),
            _ => text!("daily-longer-win", over = game.moves.saturating_sub(game.par)),
        });
    }
    if game.is_won() {
        let over = game.moves.saturating_sub(game.par);
        let won = scene.say(text!("rabbit-won", moves = game.moves, over));
        let more = match game.options.level {
            Some(_) if game.hinted && over == 0 => Some(text!("trail-hint-cost-a-star")),
            Some(TrailLevel::LAST) => Some(text!("trail-end")),
            _ => None,
        };
        let more = more.map(|line| format!("\n{}", scene.say(line))).unwrap_or_default();
        return format!("{} {won}{more}", game.stars_won());
    }
    let refused = |key| {
        let why = game.clone().make(key).err();
        why.map(|why| format!("🚧 {}", scene.say(why))).unwrap_or_default()
    };
    let happened = match (game.last, symbols) {
        (Last::GaveUp, _) => return scene.say(text!("rabbit-gave-up")),
        (Last::Blocked(way), _) => return refused(Key::Step(way)),
        (Last::CannotJump(way), _) => return refused(Key::Jump(way)),
        (Last::CannotReach, _) => return refused(Key::Paws),
        (Last::AskedWhichJump, _) => return scene.say(which_jump(game, scene.look)),
        (Last::Stuck, _) => text!("orchard-stuck"),
        (Last::Dealt, None) => return String::new(),
        (Last::Dealt, _) if knows_orchards(game) => text!("daily-match-par"),
        (Last::Dealt, Some(symbols)) if game.orchard.is_some() => {
            let [rabbit, carrot, hole] = [symbols.rabbit, symbols.carrot, symbols.hole].map(named);
            text!("orchard-dealt", rabbit, carrot, hole)
        }
        (Last::Dealt, Some(symbols)) => {
            text!("rabbit-dealt", rabbit = named(symbols.rabbit), carrot = named(symbols.carrot))
        }
        (Last::Stepped(way), _) => text!("rabbit-stepped", way),
        (Last::Jumped(way), _) => text!("rabbit-jumped", way),
        (Last::Slid(way, cells), _) => {
            let on_ice = game.yard.get(game.at) == Cell::Ice;
            let by = game.yard.enter(game.yard.place(game.at), way).err().filter(|_| on_ice);
            let by = by.map_or("stone".into(), Argument::from);
            text!("rabbit-slid", cells, way = text!("rabbit-words-way", way), by)
        }
        (Last::Picked, _) if game.home == 0 && game.yard.has_ice() && !knows_orchards(game) => {
            text!("garden-picked")
        }
        (Last::Picked, _) => text!("rabbit-picked"),
        (Last::Dropped, _) if game.orchard.is_some() => text!("orchard-dropped"),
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
