//! The rabbit on one grid that is redrawn in place, or a line of moves at a time from a pipe.

use std::io::{Write, stdout};
use std::time::Duration;

use crossterm::event::KeyCode;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue, terminal};

use super::keyboard::Keyboard;
use super::prompt::lines;
use super::{Error, Prompt, choice};
use crate::board::{Board, Name};
use crate::game::{Game, Refusal, Seat, Seating, quote, within, words};
use crate::games::rabbit::{Direction, Goal, Key, Options, Rabbit, SEEDS};

/// Two direction keys this close together are one diagonal.
const CHORD: Duration = Duration::from_millis(40);
const KEYS: &str = "wasd step, qezc diagonal, j jump, p pick/drop, Esc quit";
/// Below the map: the figures, the status and the keys.
const TEXT_ROWS: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Cells along a side, 10 to 40 [asked if not given]
    #[arg(long, allow_negative_numbers = true)]
    size: Option<i64>,
    /// How many carrots, 2 or more [asked if not given]
    #[arg(long, allow_negative_numbers = true)]
    carrots: Option<i64>,
    /// How many holes, 2 or more [asked if not given]
    #[arg(long, allow_negative_numbers = true)]
    holes: Option<i64>,
    /// Bring home the first carrot, or all of them
    #[arg(long, default_value = "first", ignore_case = true, value_parser = choice::<Goal>())]
    goal: Goal,
    /// The same seed and options deal the same map, here and in Discord
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<i64>,
}

pub(super) fn play(args: &Args, prompt: &mut Prompt) -> Result<(), Error> {
    let seed = args.seed.map(|seed| within("`seed`", seed, SEEDS)).transpose()?;
    let options = ask_options(args, prompt)?;
    let mut game = deal(options, seed);
    if !prompt.interactive {
        return by_lines(game, options, prompt);
    }
    if let Some(problem) = too_small(&board(&game)) {
        return Err(Refusal::new(problem).into());
    }
    let keyboard = Keyboard::take()?.with_full_screen()?;
    let played = by_keys(&mut game, options, &keyboard);
    drop(keyboard);
    prompt.show(&board(&game))?;
    played
}

fn deal(options: Options, seed: Option<u64>) -> Rabbit {
    Rabbit::start(options, Seating::of(1), seed.unwrap_or_else(rand::random))
}

fn board(game: &Rabbit) -> Board {
    game.board(&[Name::new("You")])
}

fn ask_options(args: &Args, prompt: &mut Prompt) -> Result<Options, Error> {
    let mut given = [args.size, args.carrots, args.holes];
    // What is yet to be asked gets the value that leaves most room for the rest.
    let check = |[size, carrots, holes]: [Option<i64>; 3]| {
        let (largest, fewest) = (*Options::SIZES.end(), *Options::COUNTS.start());
        let or = |value: Option<i64>, easiest: u16| value.or(Some(easiest.into()));
        Options::new(or(size, largest), or(carrots, fewest), or(holes, fewest), args.goal)
    };
    check(given)?;
    let default = Options::DEFAULT;
    let questions =
        [("Size", default.size()), ("Carrots", default.carrots()), ("Holes", default.holes())];
    for (index, (what, default)) in questions.into_iter().enumerate() {
        while given[index].is_none() {
            let text = prompt.ask(&format!("{what} (Enter for {default}) - "))?;
            let number = match words(&text).unwrap_or_default().join(" ").as_str() {
                "" if text.is_empty() => Ok(default.into()),
                digits => digits.parse().map_err(|_| {
                    Refusal::new(format!("{what} is a whole number, not {}.", quote(&text)))
                }),
            };
            let mut with = given;
            with[index] = number.clone().ok();
            match number.and_then(|_| check(with)) {
                Ok(_) => given = with,
                Err(refusal) => prompt.say(refusal)?,
            }
        }
    }
    Ok(check(given)?)
}

fn by_lines(mut game: Rabbit, options: Options, prompt: &mut Prompt) -> Result<(), Error> {
    prompt.show(&board(&game))?;
    while game.outcome(Seat::FIRST).is_none() {
        let text = prompt.ask("Moves - ")?;
        let next = match text.is_empty() && game.moves() == 0 {
            true => Ok(deal(options, None)),
            false => text.parse().and_then(|line| game.play(Seat::FIRST, &line)),
        };
        match next {
            Ok(next) => {
                game = next;
                prompt.show(&board(&game))?;
            }
            Err(refusal) => prompt.say(refusal)?,
        }
    }
    Ok(())
}

fn by_keys(game: &mut Rabbit, options: Options, keyboard: &Keyboard) -> Result<(), Error> {
    let mut refusal: Option<String> = None;
    let mut read_ahead = None;
    // Set when `j` had several jumps to choose from: the next direction names one.
    let mut jumping = false;
    while game.outcome(Seat::FIRST).is_none() {
        draw(game, refusal.as_deref())?;
        let code = match read_ahead.take() {
            Some(code) => Some(code),
            None => keyboard.next()?,
        };
        let key = match (code, code.and_then(key_of)) {
            (Some(KeyCode::Esc), _) => return Err(Error::Quit),
            (Some(KeyCode::Enter), _) if game.moves() == 0 => {
                (*game, refusal, jumping) = (deal(options, None), None, false);
                continue;
            }
            (_, None) => continue,
            (_, Some(Key::Step(way))) if jumping && Direction::STRAIGHT.contains(&way) => {
                Key::Jump(Some(way))
            }
            (_, Some(Key::Step(way))) if Direction::STRAIGHT.contains(&way) => {
                read_ahead = keyboard.next_within(CHORD)?;
                let diagonal = match read_ahead.and_then(key_of) {
                    Some(Key::Step(other)) => way.with(other),
                    _ => None,
                };
                read_ahead.take_if(|_| diagonal.is_some());
                Key::Step(diagonal.unwrap_or(way))
            }
            (_, Some(key)) => key,
        };
        jumping = key == Key::Jump(None) && game.jumps().count() > 1;
        refusal = match game.play(Seat::FIRST, &key.into()) {
            Ok(next) => {
                *game = next;
                None
            }
            Err(_) if jumping => Some("Which jump? Press its direction.".to_owned()),
            Err(why) => Some(why.to_string()),
        };
    }
    Ok(())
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

/// Says so if the window cannot show the whole map. A window of no known size is trusted.
fn too_small(board: &Board) -> Option<String> {
    let (columns, rows) = terminal::size().unwrap_or_default();
    let width = board.panel.lines().map(str::len).max().unwrap_or(0);
    let height = board.panel.lines().count() + TEXT_ROWS;
    let fits = rows == 0 || usize::from(columns) >= width && usize::from(rows) >= height;
    (!fits).then(|| {
        format!(
            "The window is too small: this map needs {width} columns and {height} rows, and it \
             has {columns} and {rows}. Enlarge it, or ask for a smaller size."
        )
    })
}

fn draw(game: &Rabbit, refusal: Option<&str>) -> Result<(), Error> {
    let mut board = board(game);
    match refusal {
        Some(refusal) => refusal.clone_into(&mut board.status),
        None if game.moves() == 0 => board.status += " Enter deals a new map.",
        None => {}
    }
    let problem = too_small(&board);
    let mut rows = lines(&board);
    rows.retain(|row| !row.is_empty());
    rows.push(KEYS);
    if let Some(problem) = &problem {
        rows = problem.split_inclusive([':', ',', '.']).map(str::trim).collect();
    }
    let mut frame = Vec::new();
    for (number, row) in (0..).zip(rows) {
        queue!(frame, cursor::MoveTo(0, number), Clear(ClearType::UntilNewLine), Print(row))?;
    }
    queue!(frame, Clear(ClearType::FromCursorDown))?;
    stdout().write_all(&frame)?;
    Ok(stdout().flush()?)
}
