//! The rabbit on one grid that is redrawn in place, or a line of moves at a time from a pipe.

mod screen;

use std::time::Duration;

use crossterm::event::KeyCode;

use super::keyboard::Keyboard;
use super::{Args, Aside, Error, player, prompt};
use crate::board::Board;
use crate::game::{
    Choice, Game, Given, Refusal, SEEDS, Scene, Seat, Seating, quote, within, words,
};
use crate::games::rabbit::{Difficulty, Direction, Key, Map, Options, Rabbit};
use crate::text::{Text, text};

/// Two direction keys this close together are one diagonal.
const CHORD: Duration = Duration::from_millis(40);

pub(super) fn play(args: &Args) -> Result<(), Error> {
    let seed = args.seed.map(|seed| within("`seed`", seed, SEEDS)).transpose()?;
    let options = ask_options(args)?;
    let mut game = deal(options, seed);
    if !*prompt::INTERACTIVE {
        return by_lines(game, options);
    }
    if let Some(problem) = screen::too_small(&board(&game)) {
        return Err(Refusal::from(problem).into());
    }
    let keyboard = Keyboard::take()?.with_full_screen()?;
    let played = by_keys(&mut game, options, &keyboard);
    drop(keyboard);
    prompt::show(&board(&game))?;
    played
}

fn deal(options: Options, seed: Option<u64>) -> Rabbit {
    Rabbit::start(options, Seating::of(1), seed.unwrap_or_else(rand::random))
}

fn board(game: &Rabbit) -> Board {
    game.draw(&Scene::plain(&[player(1)]))
}

/// Asks for each number that no flag gave, unless a level, a garden or a difficulty brings its own.
fn ask_options(args: &Args) -> Result<Options, Error> {
    if let Some(level) = args.level {
        return Ok(Options::of_a_level(level.try_into()?));
    }
    let given = Given(&args.given);
    if given.has(Difficulty::WHAT) || given.choice::<Map>()? != Map::Yard {
        return Ok(Rabbit::options(&Given(&args.given))?);
    }
    // What is yet to be asked gets the value that leaves most room for the rest.
    let check = |given: &[(&str, String)]| {
        let (largest, fewest) = (Options::SIZES.end(), Options::COUNTS.start());
        let easiest = [("size", largest), ("carrots", fewest), ("holes", fewest)];
        let easiest = easiest.map(|(name, value)| (name, value.to_string()));
        Rabbit::options(&Given(&[given, &easiest].concat()))
    };
    let mut given = args.given.clone();
    check(&given)?;
    let default = Options::DEFAULT;
    for (name, default) in
        [("size", default.size), ("carrots", default.carrots), ("holes", default.holes)]
    {
        while given.iter().all(|(known, _)| *known != name) {
            let text = prompt::ask(text!("terminal-rabbit-ask", option = name, default))?;
            if Aside::of(&text).is_some() {
                prompt::tell(text!("terminal-rabbit-help"))?;
                continue;
            }
            let number = match words(&text).unwrap_or_default().join(" ").as_str() {
                "" if text.is_empty() => Ok(i64::from(default)),
                digits => digits.parse().map_err(|_| {
                    text!("terminal-rabbit-not-a-number", option = name, typed = quote(&text))
                        .into()
                }),
            };
            let with = number.map(|number| [&given[..], &[(name, number.to_string())]].concat());
            match with.and_then(|with| check(&with).map(|_| with)) {
                Ok(with) => given = with,
                Err(refusal) => prompt::say(refusal)?,
            }
        }
    }
    Ok(check(&given)?)
}

fn by_lines(mut game: Rabbit, options: Options) -> Result<(), Error> {
    prompt::show(&board(&game))?;
    while game.outcome(Seat::FIRST).is_none() {
        let text = prompt::ask(text!("terminal-rabbit-ask-moves"))?;
        let next = match Aside::of(&text) {
            Some(aside) => answer(&game, aside).map_err(Refusal::from),
            None if text.is_empty() && game.moves() == 0 => Ok(deal(options, None)),
            None if text.is_empty() && game.is_stuck() => game.try_again(),
            None => text.parse().and_then(|line| game.play(Seat::FIRST, &line)),
        };
        match next {
            Ok(next) => {
                game = next;
                prompt::show(&board(&game))?;
            }
            Err(refusal) => prompt::say(refusal)?,
        }
    }
    Ok(())
}

/// The game that an aside leads to, or else what to say to it.
fn answer(game: &Rabbit, aside: Aside) -> Result<Rabbit, Text> {
    match aside {
        Aside::Help => Err(text!("terminal-rabbit-help")),
        Aside::Hint => Err(game.hint().unwrap_or(text!("terminal-rabbit-over"))),
        Aside::Undo => game.undo().ok_or(text!("nothing-to-undo")),
    }
}

/// Plays map after map, until the player quits.
fn by_keys(game: &mut Rabbit, mut options: Options, keyboard: &Keyboard) -> Result<(), Error> {
    let mut refusal: Option<Text> = None;
    let mut read_ahead = None;
    let mut start = game.clone();
    // Set when `j` had several jumps to choose from: the next direction names one.
    let mut jumping = false;
    loop {
        let is_over = game.outcome(Seat::FIRST).is_some();
        let may_deal = is_over || game.moves() == 0;
        let mut board = board(game);
        let advice = match options.level {
            _ if game.is_stuck() => Some(text!("terminal-rabbit-stuck")),
            Some(_) => {
                options.harder().filter(|_| is_over).map(|_| text!("terminal-rabbit-next-level"))
            }
            None => may_deal.then_some(text!("terminal-rabbit-enter")),
        };
        if let Some(refusal) = &refusal {
            board.status = refusal.english();
        } else if let Some(advice) = advice {
            board.status += &format!(" {}", advice.english());
        }
        screen::draw(&board)?;
        let code = match read_ahead.take() {
            Some(code) => Some(code),
            None => keyboard.next()?,
        };
        // No move is made on a map that can't be seen.
        let Some(code) = code.filter(|_| screen::too_small(&board).is_none()) else { continue };
        let was_jumping = std::mem::take(&mut jumping);
        let key = match (code, key_of(code)) {
            (KeyCode::Enter, _) if may_deal => {
                if is_over && options.level.is_some() {
                    options = options.harder().unwrap_or(options);
                }
                start = deal(options, None);
                (*game, refusal) = (start.clone(), None);
                continue;
            }
            (KeyCode::Char('r' | 'R'), _) => {
                (*game, refusal) = (start.clone(), None);
                continue;
            }
            _ if let Some(aside) = aside_of(code) => {
                refusal = answer(game, aside).map(|next| *game = next).err();
                continue;
            }
            _ if is_over => Err(text!("terminal-rabbit-over")),
            (KeyCode::Enter, _) => Err(text!("terminal-rabbit-under-way")),
            (KeyCode::Char(c), None) if !c.is_whitespace() => {
                Err(text!("terminal-rabbit-unknown-letter", typed = quote(&c.to_string())))
            }
            (_, None) => Err(text!("terminal-rabbit-unknown-key")),
            (_, Some(Key::Step(way))) if Direction::STRAIGHT.contains(&way) => {
                Ok(match was_jumping {
                    true => Key::Jump(Some(way)),
                    false => Key::Step(chord(way, keyboard, &mut read_ahead)?),
                })
            }
            (_, Some(Key::Jump(None))) if game.jumps().count() > 1 => {
                jumping = true;
                Err(text!("terminal-rabbit-which-jump"))
            }
            (_, Some(key)) => Ok(key),
        };
        let played = key
            .and_then(|key| game.play(Seat::FIRST, &key.into()).map_err(|why| why.text().clone()));
        refusal = played.map(|next| *game = next).err();
    }
}

/// The diagonal that `way` makes with a key that follows at once, or else `way` itself. A key that
/// makes none is left in `read_ahead`.
fn chord(
    way: Direction,
    keyboard: &Keyboard,
    read_ahead: &mut Option<KeyCode>,
) -> Result<Direction, Error> {
    let next = keyboard.next_within(CHORD)?;
    let diagonal = match next.and_then(key_of) {
        Some(Key::Step(other)) => way.with(other),
        _ => None,
    };
    *read_ahead = next.filter(|_| diagonal.is_none());
    Ok(diagonal.unwrap_or(way))
}

fn aside_of(code: KeyCode) -> Option<Aside> {
    match code.as_char()?.to_ascii_lowercase() {
        '?' => Some(Aside::Help),
        'h' => Some(Aside::Hint),
        'u' => Some(Aside::Undo),
        _ => None,
    }
}

fn key_of(code: KeyCode) -> Option<Key> {
    Some(Key::Step(match code {
        KeyCode::Up => Direction::Up,
        KeyCode::Down => Direction::Down,
        KeyCode::Left => Direction::Left,
        KeyCode::Right => Direction::Right,
        KeyCode::Char(letter) => match letter.to_ascii_lowercase() {
            'q' => Direction::UpLeft,
            'e' => Direction::UpRight,
            'z' => Direction::DownLeft,
            'c' => Direction::DownRight,
            letter => return Key::from_letter(letter),
        },
        _ => return None,
    }))
}
