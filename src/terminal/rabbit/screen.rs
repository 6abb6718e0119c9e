//! Draws the rabbit's board over the whole window, with its map in colour.

use std::io::{Write, stdout};

use crossterm::style::{Print, StyledContent, Stylize};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue, terminal};

use crate::board::Board;
use crate::text::{Text, text};

/// Below the map: the figures, the status and the keys.
const TEXT_ROWS: usize = 3;

/// Columns and rows. A window of no known size is trusted to be large.
fn window() -> (u16, u16) {
    terminal::size().ok().filter(|(_, rows)| *rows > 0).unwrap_or((u16::MAX, u16::MAX))
}

/// Says so if the window cannot show the whole map.
pub(super) fn too_small(board: &Board) -> Option<Text> {
    let (columns, rows) = window();
    let width = board.panel.lines().map(str::len).max().unwrap_or(0);
    let height = board.panel.lines().count() + TEXT_ROWS;
    (usize::from(columns) < width || usize::from(rows) < height)
        .then(|| text!("terminal-too-small", width, height, columns, rows))
}

/// Where a wrapped status needs the room, the list of keys gives way.
pub(super) fn draw(board: &Board) -> std::io::Result<()> {
    let (map, words) = match too_small(board) {
        Some(problem) => ("", problem.english()),
        None => {
            let keys = text!("terminal-rabbit-keys").english();
            (&*board.panel, format!("{}\n{}\n{keys}", board.news.join("\n"), board.status))
        }
    };
    let (columns, rows) = window();
    let map =
        map.lines().map(|row| row.chars().map(|symbol| coloured(symbol).to_string()).collect());
    let words = textwrap::wrap(&words, usize::from(columns)).into_iter().map(String::from);
    let mut frame = Vec::new();
    // Each row is cleared only as it is written, so that nothing flickers.
    let mut lines = map.chain(words);
    for number in 0..rows {
        queue!(frame, cursor::MoveTo(0, number))?;
        let Some(line) = lines.next() else {
            queue!(frame, Clear(ClearType::FromCursorDown))?;
            break;
        };
        queue!(frame, Clear(ClearType::UntilNewLine), Print(line))?;
    }
    stdout().write_all(&frame)?;
    stdout().flush()
}

/// crossterm leaves the colours out when `NO_COLOR` is set.
fn coloured(symbol: char) -> StyledContent<char> {
    match symbol {
        'r' | 'R' => symbol.magenta().bold(),
        'c' => symbol.dark_yellow().bold(),
        'O' => symbol.dark_cyan().bold(),
        '-' => symbol.dark_green(),
        '#' => symbol.green().bold(),
        '.' => symbol.blue().bold(),
        _ => symbol.stylize(),
    }
}
