//! The rabbit on one grid that is redrawn in place, or a line of moves at a time from a pipe.

use std::io::{Write, stdout};
use std::time::Duration;

use crossterm::event::KeyCode;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue, terminal};

use super::flags::Flags;
use super::keyboard::Keyboard;
use super::prompt::lines;
use super::{Error, Prompt, player};
use crate::board::Board;
use crate::game::{Described, Game, Given, Refusal, Seat, Seating, quote, within, words};
use crate::games::rabbit::{Direction, Key, Options, Rabbit, SEEDS};
use crate::text::text;

/// Two direction keys this close together are one diagonal.
const CHORD: Duration = Duration::from_millis(40);
/// Below the map: the figures, the status and the keys.
const TEXT_ROWS: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: Flags<Rabbit>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(help = text!("terminal-flag-seed").english())]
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
    game.board(&[player(1)])
}

/// Asks for each number that no flag gave.
fn ask_options(args: &Args, prompt: &mut Prompt) -> Result<Options, Error> {
    // What is yet to be asked gets the value that leaves most room for the rest.
    let check = |given: &[(&str, String)]| {
        let (largest, fewest) = (Options::SIZES.end(), Options::COUNTS.start());
        let easiest = [("size", largest), ("carrots", fewest), ("holes", fewest)];
        let easiest = easiest.map(|(name, value)| (name, value.to_string()));
        Rabbit::options(&Given(&[given, &easiest].concat()))
    };
    let mut given = args.flags.given.clone();
    check(&given)?;
    let default = Options::DEFAULT;
    for (name, default) in
        [("size", default.size()), ("carrots", default.carrots()), ("holes", default.holes())]
    {
        while given.iter().all(|(it, _)| *it != name) {
            let text =
                prompt.ask(text!("terminal-rabbit-ask", option = name, default = default))?;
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
                Err(refusal) => prompt.say(refusal)?,
            }
        }
    }
    Ok(check(&given)?)
}

fn by_lines(mut game: Rabbit, options: Options, prompt: &mut Prompt) -> Result<(), Error> {
    prompt.show(&board(&game))?;
    while game.outcome(Seat::FIRST).is_none() {
        let text = prompt.ask(text!("terminal-rabbit-ask-moves"))?;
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
            Err(_) if jumping => Some(text!("terminal-rabbit-which-jump").english()),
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
        text!("terminal-too-small", width = width, height = height, columns = columns, rows = rows)
            .english()
    })
}

fn draw(game: &Rabbit, refusal: Option<&str>) -> Result<(), Error> {
    let mut board = board(game);
    match refusal {
        Some(refusal) => refusal.clone_into(&mut board.status),
        None if game.moves() == 0 => {
            board.status += &format!(" {}", text!("terminal-rabbit-enter").english())
        }
        None => {}
    }
    let problem = too_small(&board);
    let keys = text!("terminal-rabbit-keys").english();
    let mut rows = lines(&board);
    rows.retain(|row| !row.is_empty());
    rows.push(&keys);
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
