//! Questions and answers a line at a time, from a person or from a pipe.

use std::io::{BufRead, IsTerminal, Read, Write, stdin, stdout};

use crossterm::event::KeyCode;

use super::Error;
use super::keyboard::Keyboard;
use crate::board::Board;
use crate::game::MAX_MOVE_CHARS;
use crate::text::Text;

/// Enough for the longest move in any script, and one character more.
const LINE_BYTES: u64 = (MAX_MOVE_CHARS as u64 + 1) * 4;

pub(super) struct Prompt {
    /// Whether a person is typing and watching.
    pub(super) interactive: bool,
}

impl Prompt {
    pub(super) fn new() -> Self {
        Self { interactive: stdin().is_terminal() && stdout().is_terminal() }
    }

    pub(super) fn say(&mut self, text: impl std::fmt::Display) -> Result<(), Error> {
        Ok(writeln!(stdout(), "{text}")?)
    }

    pub(super) fn tell(&mut self, text: Text) -> Result<(), Error> {
        self.say(text.english())
    }

    pub(super) fn show(&mut self, board: &Board) -> Result<(), Error> {
        self.say(format_args!("\n{}", lines(board).join("\n")))
    }

    /// The end of input is [`Error::Quit`].
    pub(super) fn ask(&mut self, question: Text) -> Result<String, Error> {
        put(question)?;
        let (mut input, mut line) = (stdin().lock(), Vec::new());
        input.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line)?;
        if line.len() as u64 == LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        // Nothing echoed the Enter that ends the line.
        if line.is_empty() || !self.interactive {
            self.say("")?;
        }
        if line.is_empty() {
            return Err(Error::Quit);
        }
        Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
    }

    /// Like [`ask`](Self::ask), but what is typed is not shown.
    pub(super) fn ask_unseen(&mut self, question: Text) -> Result<String, Error> {
        if !stdin().is_terminal() {
            return self.ask(question);
        }
        let keyboard = Keyboard::take()?;
        put(question)?;
        let mut line = String::new();
        let answer = loop {
            match keyboard.next() {
                Ok(Some(KeyCode::Enter)) => break Ok(line),
                Ok(Some(KeyCode::Backspace)) => drop(line.pop()),
                Ok(Some(KeyCode::Char(c))) => line.push(c),
                Ok(_) => {}
                Err(error) => break Err(error),
            }
        };
        drop(keyboard);
        self.say("")?;
        answer
    }
}

fn put(question: Text) -> std::io::Result<()> {
    write!(stdout(), "{} - ", question.english())?;
    stdout().flush()
}

/// A board's text, without its title and buttons.
pub(super) fn lines(board: &Board) -> Vec<&str> {
    let news = board.news.iter().map(String::as_str);
    board.panel.lines().chain([""]).chain(news).chain([board.status.as_str()]).collect()
}
