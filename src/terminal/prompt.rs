//! Questions and answers a line at a time, from a person or from a pipe.

use std::io::{BufRead, IsTerminal, Read, Write, stdin, stdout};
use std::sync::LazyLock;

use crossterm::event::KeyCode;
use crossterm::execute;
use crossterm::style::Print;

use super::Error;
use super::keyboard::Keyboard;
use crate::board::Board;
use crate::game::{MAX_MOVE_CHARS, words};
use crate::text::{Text, text};

/// Enough for the longest move in any script, and one character more.
const LINE_BYTES: u64 = (MAX_MOVE_CHARS as u64 + 1) * 4;

/// Whether a person is typing and watching.
pub(super) static INTERACTIVE: LazyLock<bool> =
    LazyLock::new(|| stdin().is_terminal() && stdout().is_terminal());

pub(super) fn say(text: impl std::fmt::Display) -> Result<(), Error> {
    Ok(writeln!(stdout(), "{text}")?)
}

pub(super) fn tell(text: Text) -> Result<(), Error> {
    say(text.english())
}

/// A board's text, without its title and buttons.
pub(super) fn show(board: &Board) -> Result<(), Error> {
    let news = board.news.iter().map(String::as_str);
    let lines = board.panel.lines().chain([""]).chain(news).chain([board.status.as_str()]);
    say(format_args!("\n{}", lines.collect::<Vec<_>>().join("\n")))
}

/// The end of input is [`Error::Quit`], and so is `quit`.
pub(super) fn ask(question: Text) -> Result<String, Error> {
    put(question)?;
    let (mut input, mut line) = (stdin().lock(), Vec::new());
    input.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line)?;
    if line.len() as u64 == LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    // Nothing echoed the Enter that ends the line.
    if line.is_empty() || !*INTERACTIVE {
        say("")?;
    }
    if line.is_empty() {
        return Err(Error::Quit);
    }
    unless_quit(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
}

/// A program that reads the output is asked nothing.
pub(super) fn wants_a_rematch() -> Result<bool, Error> {
    Ok(*INTERACTIVE && ask(text!("terminal-ask-rematch"))?.starts_with(['y', 'Y', 'r', 'R']))
}

/// Like [`ask`], but what is typed shows as stars. A key that types nothing ends the
/// answer as an empty one, so that the caller says what it wants.
pub(super) fn ask_unseen(question: Text) -> Result<String, Error> {
    if !stdin().is_terminal() {
        return ask(question);
    }
    let keyboard = Keyboard::take()?;
    put(question)?;
    let answer = read_unseen(&keyboard);
    drop(keyboard);
    say("")?;
    unless_quit(answer?)
}

/// A word that can be typed in place of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aside {
    Help,
    Hint,
    Undo,
}

impl Aside {
    pub(super) fn of(text: &str) -> Option<Self> {
        match &*plain(text) {
            "help" => Some(Self::Help),
            "" if text.contains(['?', '？']) => Some(Self::Help),
            "hint" => Some(Self::Hint),
            "undo" => Some(Self::Undo),
            _ => None,
        }
    }
}

fn plain(text: &str) -> String {
    words(text).unwrap_or_default().join(" ")
}

fn unless_quit(text: String) -> Result<String, Error> {
    if plain(&text) == "quit" { Err(Error::Quit) } else { Ok(text) }
}

fn read_unseen(keyboard: &Keyboard) -> Result<String, Error> {
    let mut line = String::new();
    loop {
        let echo = match keyboard.next()? {
            None => continue,
            Some(KeyCode::Enter) => return Ok(line),
            Some(KeyCode::Backspace) if line.pop().is_some() => "\x08 \x08",
            Some(KeyCode::Char(c)) => {
                line.push(c);
                "*"
            }
            Some(_) => return Ok(String::new()),
        };
        execute!(stdout(), Print(echo))?;
    }
}

fn put(question: Text) -> std::io::Result<()> {
    write!(stdout(), "{} - ", question.english())?;
    stdout().flush()
}
