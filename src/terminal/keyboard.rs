//! Takes keys as they are pressed, and gives the terminal back as it was however play ends.

use std::io::stdout;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, terminal};

use super::Error;

/// Whether the alternate screen is up. A panic hook can reach nothing but a static.
static FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// While this lives, keys arrive without Enter and are not echoed.
pub(super) struct Keyboard(());

impl Keyboard {
    pub(super) fn take() -> Result<Self, Error> {
        static HOOK: Once = Once::new();
        // A panic's message is printed before unwinding drops anything, and would be lost.
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        #[cfg(unix)]
        restore_on_signals()?;
        terminal::enable_raw_mode()?;
        let keyboard = Self(());
        // crossterm hears of a change of size only once it has been asked for an event.
        event::poll(Duration::ZERO)?;
        Ok(keyboard)
    }

    pub(super) fn with_full_screen(self) -> Result<Self, Error> {
        FULL_SCREEN.store(true, Ordering::Relaxed);
        execute!(
            stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(self)
    }

    /// `None` is something other than a key, such as a change of size. Esc, Ctrl-C and Ctrl-D quit,
    /// and any other key with Ctrl is [`KeyCode::Null`].
    pub(super) fn next(&self) -> Result<Option<KeyCode>, Error> {
        let Event::Key(key) = event::read()? else { return Ok(None) };
        match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            _ if key.kind == KeyEventKind::Release => Ok(None),
            (KeyCode::Esc, _) | (KeyCode::Char('c' | 'd'), true) => Err(Error::Quit),
            // What Enter becomes when it was typed ahead, before the keyboard was taken.
            (KeyCode::Char('j'), true) => Ok(Some(KeyCode::Enter)),
            (_, true) => Ok(Some(KeyCode::Null)),
            (code, false) => Ok(Some(code)),
        }
    }

    pub(super) fn next_within(&self, wait: Duration) -> Result<Option<KeyCode>, Error> {
        if event::poll(wait)? { self.next() } else { Ok(None) }
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        restore();
    }
}

/// A signal from outside ends the program as it always would, but only after [`restore`].
#[cfg(unix)]
fn restore_on_signals() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    static LISTENING: AtomicBool = AtomicBool::new(false);
    if LISTENING.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            // Held to the end, so that the game draws nothing on the restored screen.
            let _output = stdout().lock();
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

fn restore() {
    if FULL_SCREEN.swap(false, Ordering::Relaxed) {
        let _ = execute!(
            stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
    }
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_is_reported_on_the_restored_terminal() {
        if std::env::var_os("RECESS_TEST_PANICS").is_some() {
            let _keyboard = Keyboard::take().unwrap().with_full_screen().unwrap();
            panic!("the game broke");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_is_reported_on_the_restored_terminal"]);
        command.env("RECESS_TEST_PANICS", "1");
        command.env_remove("RUST_BACKTRACE");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let (mut output, mut terminal) = (Vec::new(), vt100::Parser::default());
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        terminal.process(&output);
        let screen = terminal.screen();
        assert!(!child.wait().unwrap().success());
        assert!(screen.contents().contains("the game broke"), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(format!("{:?}", pty.master.get_termios()), modes);
    }
}
