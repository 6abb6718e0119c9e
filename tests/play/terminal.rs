//! The terminal games, through pipes and through a real pseudo-terminal.

use std::collections::HashSet;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

const RECESS: &str = env!("CARGO_BIN_EXE_recess");
/// Seed 0 has the rabbit two below a carrot, near the bottom, with a hole at the top.
const RABBIT: &str = "play rabbit --size 10 --carrots 3 --holes 2 --seed 0";

/// Whether it succeeded, and all that it printed.
fn piped(args: &str, input: &str) -> (bool, String) {
    let mut command = Command::new(RECESS);
    command.args(args.split(' ')).env_clear();
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    screen: Arc<Mutex<vt100::Parser>>,
    drawn: Arc<Condvar>,
    child: Box<dyn Child + Send + Sync>,
    /// The terminal's modes before the program ran.
    modes: String,
}

impl Terminal {
    fn run(args: &str) -> Self {
        Self::with_no_color(args, "")
    }

    fn with_no_color(args: &str, no_color: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new(RECESS);
        command.args(args.split(' '));
        command.env("NO_COLOR", no_color);
        let child = pty.slave.spawn_command(command).unwrap();
        let screen = Arc::new(Mutex::new(vt100::Parser::default()));
        let (mut output, shared) = (pty.master.try_clone_reader().unwrap(), Arc::clone(&screen));
        let drawn = Arc::new(Condvar::new());
        let announce = Arc::clone(&drawn);
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                shared.lock().process(&buffer[..length]);
                announce.notify_all();
            }
        });
        Self {
            keys: pty.master.take_writer().unwrap(),
            master: pty.master,
            screen,
            drawn,
            child,
            modes,
        }
    }

    #[track_caller]
    fn wait(&self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> String {
        let deadline = Instant::now() + Duration::from_secs(20);
        let mut parser = self.screen.lock();
        while !holds(parser.screen()) {
            assert!(Instant::now() < deadline, "no {what} in:\n{}", parser.screen().contents());
            self.drawn.wait_until(&mut parser, deadline);
        }
        parser.screen().contents()
    }

    #[track_caller]
    fn press(&mut self, keys: &str, expected: &str) -> String {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self.wait(expected, |screen| screen.contents().contains(expected))
    }

    /// Waits for the cursor to stand after `question`, and answers it.
    #[track_caller]
    fn answer(&mut self, question: &str, answer: &str) -> String {
        let shown = self.wait(question, |screen| screen.contents().trim_end().ends_with(question));
        self.keys.write_all(format!("{answer}\r").as_bytes()).unwrap();
        self.wait("a change", |screen| answer.is_empty() || screen.contents() != shown)
    }

    fn resize(&self, rows: u16, cols: u16) {
        self.screen
            .lock()
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    #[track_caller]
    fn ends_restored(mut self) {
        assert!(self.child.wait().unwrap().success());
        self.is_restored();
    }

    #[track_caller]
    fn is_restored(&self) {
        self.wait("the ordinary screen", |screen| {
            !screen.alternate_screen() && !screen.hide_cursor()
        });
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes);
    }
}

#[test]
fn piped_chopsticks_explains_slips_and_ends_with_its_input() {
    let input = "\u{feff}A\r\nL R\nx\nA\nL\nA\nL R\na l l\nA\nR L\nA\nL R\nS\nR 1 1\nS\nL 1 1\nA\n";
    let (succeeded, output) = piped("play chopsticks", input);
    assert!(succeeded);
    insta::assert_snapshot!(output);
}

#[test]
fn chopsticks_names_the_winner_and_offers_a_rematch() {
    let mut terminal = Terminal::run("play chopsticks --rules cutoff");
    for (turn, hands) in ["L L", "L L", "L L", "R L", "L R"].into_iter().enumerate() {
        terminal.answer(&format!("Enter move for Player {} -", turn % 2 + 1), "A");
        terminal.answer("Enter the move combination -", hands);
    }
    terminal.press("", "Player1 wins!");
    terminal.answer("press Enter to stop -", "y");
    terminal.answer("Enter move for Player 2 -", "quit");
    terminal.ends_restored();
}

#[test]
fn the_computer_plays_both_games() {
    let tries = "a l l\na l r\na r l\na r r\n".repeat(40);
    assert!(
        piped("play chopsticks --rules cutoff --computer perfect", &tries)
            .1
            .ends_with("Player 2 wins!\n")
    );
    let tries = format!("odd\n1\nbat\n{}", "6\n".repeat(200));
    assert!(piped("play cricket --overs 1 --computer normal", &tries).1.contains(" wins "));
}

#[test]
fn cricket_for_three_keeps_picks_off_the_screen() {
    let mut terminal = Terminal::run("play cricket --players Ann Bob Cat");
    let pick = |terminal: &mut Terminal, name: &str, number: &str| {
        let screen = terminal.answer(&format!("{name}, pick 1 to 6 (hidden) -"), number);
        assert!(!screen.contains(&format!("(hidden) - {number}")), "{screen}");
    };
    terminal.answer("Ann, odd or even -", "even");
    for (name, number) in [("Ann", "9"), ("Ann", "5"), ("Bob", "3")] {
        pick(&mut terminal, name, number);
    }
    terminal.answer("Ann, bat or bowl -", "bat");
    for step in "Ann6 Bob1 Ann2 Bob2 Cat3 Bob3 Bob1 Ann1 Cat4 Ann1 Cat5 Ann5".split(' ') {
        pick(&mut terminal, &step[..3], &step[3..]);
    }
    terminal.press("", "Team Ann wins by 2 runs");
    terminal.answer("press Enter to stop -", "");
    terminal.ends_restored();
}

#[test]
fn the_rabbit_moves_on_one_grid_by_every_kind_of_key() {
    let mut terminal = Terminal::run(RABBIT);
    terminal.press("", "moves 0");
    terminal.press("p", "too far from a carrot");
    for (keys, told) in [
        ("wd", "hopped up-right"),
        ("p", "Got a carrot"),
        ("\x1b[A", "hopped up."),
        ("q", "hopped up-left"),
        ("W", "hopped up."),
        ("\x1b[D\x1b[A", "hopped up-left"),
        ("ww", "moves 8"),
        ("dp", "You win"),
    ] {
        let screen = terminal.press(keys, told);
        assert!(screen.lines().filter(|line| line.contains("- -")).count() <= 10, "{screen}");
    }
    terminal.press("w", "This map is won");
    assert!(!terminal.press("\r", "moves 0").contains("seed 0\n"));
    terminal.press("\x1b", "");
    terminal.ends_restored();
}

#[test]
fn a_key_that_does_nothing_says_so() {
    let mut terminal = Terminal::run(RABBIT);
    terminal.press("", "moves 0");
    for (keys, told) in [
        ("x", "`x` is not a move"),
        ("\t", "That key is not a move"),
        ("w\r", "only before the first move"),
        ("\x01", "That key is not a move"),
    ] {
        terminal.press(keys, told);
    }
    terminal.press("\x1b", "");
    terminal.ends_restored();

    let mut picking = Terminal::run("play cricket");
    picking.answer("odd or even -", "odd");
    picking.press("", "(hidden)");
    picking.press("12", "(hidden) - **");
    picking.press("\t", "A pick is one number, from 1 to 6.\nPlayer1, pick");
    picking.press("\x1b", "");
    picking.ends_restored();
}

#[test]
fn a_long_refusal_wraps() {
    let mut terminal = Terminal::run(RABBIT);
    terminal.press("", "moves 0");
    terminal.resize(24, 30);
    terminal.press("j", "You can't jump here. Stand\nbeside a hole that has room\nbehind it.");
    terminal.press("\x1b", "");
    terminal.ends_restored();
}

#[test]
fn the_map_is_in_colour_unless_no_color_is_set() {
    for (no_color, expected) in [("", 4), ("1", 1)] {
        let mut terminal = Terminal::with_no_color(RABBIT, no_color);
        terminal.press("", "moves 0");
        let screen = terminal.screen.lock().screen().clone();
        // A stone, a hole, a carrot and the rabbit.
        let colours = [(0, 0), (0, 6), (1, 8), (8, 6)]
            .map(|(row, column)| format!("{:?}", screen.cell(row, column).unwrap().fgcolor()));
        assert_eq!(HashSet::from(colours).len(), expected);
        terminal.press("\x1b", "");
        terminal.ends_restored();
    }
}

#[test]
fn a_signal_restores_the_terminal() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut terminal = Terminal::run(RABBIT);
        terminal.press("", "moves 0");
        let id = terminal.child.process_id().unwrap().try_into().unwrap();
        kill_process(Pid::from_raw(id).unwrap(), signal).unwrap();
        assert!(!terminal.child.wait().unwrap().success());
        terminal.is_restored();
    }
}

#[test]
fn a_difficulty_brings_its_own_options() {
    let (succeeded, output) = piped("play rabbit --difficulty Hard --seed 42", "");
    assert!(succeeded && output.contains("Bring all 4 carrots"), "{output}");
}

#[test]
fn the_rabbit_asks_for_what_is_not_given_and_enter_deals_again() {
    let mut terminal = Terminal::run("play rabbit --holes 40 --seed 7");
    assert!(terminal.answer("Size (Enter for 10) -", "ten").contains("ten"));
    terminal.answer("Size (Enter for 10) -", "");
    terminal.answer("Carrots (Enter for 3) -", "11");
    terminal.press("", "room for 50");
    terminal.answer("Carrots (Enter for 3) -", "10");
    assert_eq!(
        terminal.press("", "seed 7\n").lines().take(10).collect::<String>().matches('c').count(),
        10
    );
    terminal.press("\r", "");
    terminal.wait("a new map", |screen| !screen.contents().contains("seed 7\n"));
    terminal.press("\x1b", "");
    terminal.ends_restored();
}

#[test]
fn a_window_too_small_is_reported_and_ctrl_c_restores_the_terminal() {
    let mut large = Terminal::run("play rabbit --size 40 --carrots 2 --holes 2");
    large.press("", "needs 40 columns and 43 rows");
    assert!(!large.child.wait().unwrap().success());

    let mut terminal = Terminal::run(RABBIT);
    terminal.press("", "moves 0");
    terminal.resize(12, 80);
    terminal.press("", "too small");
    terminal.resize(13, 80);
    terminal.press("", "moves 0");
    terminal.press("\x03", "");
    terminal.ends_restored();

    let mut picking = Terminal::run("play cricket");
    picking.answer("odd or even -", "odd");
    picking.press("", "(hidden)");
    picking.press("\x03", "");
    picking.ends_restored();
}

#[test]
fn the_rabbit_takes_lines_from_a_pipe() {
    let (succeeded, output) = piped(RABBIT, "w w\nwd p w wa w wa w w d p\n");
    assert!(
        succeeded && output.contains("Move 2 (`w`) doesn't work") && output.contains("You win"),
        "{output}"
    );
}

#[test]
fn bad_flags_are_named() {
    for (args, reason) in [
        ("play rabbit --size 9", "`size` can be 10 to 40"),
        ("play rabbit --carrots 9 --goal all", "8 carrots at most"),
        ("play rabbit --difficulty normal --size 20", "`size` is at most 12"),
        ("play cricket --wickets -1", "`wickets` can be 1 to 10"),
        ("play cricket --players Ann", "2 to 23 names"),
        ("play chopsticks --rules fast", "rollover, cutoff"),
    ] {
        let (succeeded, output) = piped(args, "");
        assert!(!succeeded && output.contains(reason), "{output}");
    }
    assert_eq!(piped("--version", ""), (true, format!("recess {}\n", env!("CARGO_PKG_VERSION"))));
}

#[test]
fn every_game_answers_help_hint_and_quit() {
    for (game, help, hint) in [
        ("play chopsticks", "Knock out both", "keeps you safe"),
        ("play cricket", "a guessing game", "would play"),
        (RABBIT, "Pick a carrot", "you can win in"),
    ] {
        let (succeeded, said) = piped(game, "help\nHint.\nquit\nnonsense\n");
        assert!(
            succeeded && said.contains(help) && said.contains(hint) && !said.contains("nonsense"),
            "{said}"
        );
    }
    assert!(piped(RABBIT, "w\nundo\n").1.contains("took a move back"));
    assert!(piped("play rabbit --level 1", "d p d p\n").1.contains("Nobody could do better"));
}

#[test]
fn chopsticks_has_hands_a_named_computer_and_undo() {
    let mut terminal =
        Terminal::run("play chopsticks --computer perfect --rules cutoff --splits none");
    let question = "Enter move for Player 1 -";
    let shown = terminal.wait("a board", |screen| screen.contents().contains(question));
    assert!(shown.contains("Computer - 1 1") && shown.contains(r"\___L___/"), "{shown}");
    terminal.answer(question, "a l l");
    terminal.answer(question, "undo");
    terminal.answer(question, "undo");
    terminal.wait("a refusal", |screen| screen.contents().contains("no move left to take back"));
    terminal.answer(question, "quit");
    terminal.ends_restored();
}
