//! A stand-in, a bot and its folder, with the checks that every test ends on.

use std::cell::RefCell;
use std::fs::File;
use std::ops::Deref;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{LazyLock, Once};
use std::thread::JoinHandle;
use std::time::Duration;

use recess::config::Settings;
use recess::game::{Game, Seating};
use recess::games::rabbit::{self, Rabbit};
use recess::host::Clock;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::oneshot;

use crate::standin::{self, Chat, Message, Process, StandIn, TOKEN, User};

pub static ANN: LazyLock<User> = LazyLock::new(|| User::new(700_000_001, "Ann"));
pub static BOB: LazyLock<User> = LazyLock::new(|| User::new(700_000_002, "Bob"));
pub static CAT: LazyLock<User> = LazyLock::new(|| User::new(700_000_003, "Cat"));

pub struct World {
    discord: StandIn,
    folder: TempDir,
    settings: Vec<(&'static str, &'static str)>,
    process: RefCell<Option<Process>>,
    inside: Option<(Clock, oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Deref for World {
    type Target = StandIn;

    fn deref(&self) -> &StandIn {
        &self.discord
    }
}

impl World {
    pub fn new() -> Self {
        Self::set(&[])
    }

    pub fn set(settings: &[(&'static str, &'static str)]) -> Self {
        let world = Self::stopped(settings);
        world.start();
        world.expect_log("commands registered");
        world
    }

    /// With no bot running yet.
    pub fn stopped(settings: &[(&'static str, &'static str)]) -> Self {
        let (discord, folder) = (StandIn::start(), TempDir::new().unwrap());
        Self { discord, folder, settings: settings.to_vec(), process: None.into(), inside: None }
    }

    /// Runs the bot inside the test, so that [`skip`](Self::skip) can move its clock.
    pub fn with_a_clock(settings: &[(&'static str, &'static str)]) -> Self {
        let mut world = Self::stopped(settings);
        // No test should meet a midnight that it did not ask for.
        world.start_at(Clock::default().today().end() + Duration::from_secs(60));
        world
    }

    /// Starts the bot inside the test, at a Unix time that has not come yet.
    pub fn start_at(&mut self, time: Duration) {
        let database = self.database();
        let own = [
            ("DISCORD_TOKEN", TOKEN),
            ("DISCORD_API_URL", self.url()),
            ("DATABASE_PATH", database.to_str().unwrap()),
        ];
        let entries =
            own.iter().chain(&self.settings).map(|(name, it)| (name.to_string(), it.to_string()));
        let config = Settings::from_entries(entries).unwrap().check().unwrap();
        let (clock, (stop, stopped)) = (Clock::default(), oneshot::channel());
        let ahead = time - clock.wall();
        clock.skip(ahead);
        self.with(|state| (state.skipped, state.commands) = (ahead, Vec::new()));
        let log = File::options().create(true).append(true).open(self.path("log")).unwrap();
        let log = recess::logging::to(log, &config.log);
        log_panics();
        let bots_clock = clock.clone();
        let thread = std::thread::spawn(move || {
            let _logging = tracing::dispatcher::set_default(&log);
            let log_here = move || std::mem::forget(tracing::dispatcher::set_default(&log));
            let mut runtime = tokio::runtime::Builder::new_current_thread();
            let runtime = runtime.enable_all().on_thread_start(log_here).build().unwrap();
            let stop = async { drop(stopped.await) };
            runtime.block_on(recess::discord::run(&config, bots_clock, stop)).unwrap();
        });
        self.until("the bot to connect", |state| !state.commands.is_empty());
        while !clock.is_running() {
            std::thread::sleep(Duration::from_millis(10));
        }
        self.expect_log("shard ready");
        self.expect_log("commands registered");
        self.inside = Some((clock, stop, thread));
    }

    pub fn skip(&self, seconds: u64) {
        self.with(|state| state.skipped += Duration::from_secs(seconds));
        self.inside.as_ref().unwrap().0.skip(Duration::from_secs(seconds));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn database(&self) -> PathBuf {
        self.path("recess.db")
    }

    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database()).unwrap()
    }

    /// Waits until `table`, which may end in a condition, has so many rows.
    #[track_caller]
    pub fn expect_count(&self, table: &str, count: i64) {
        let reached = (0..50).any(|_| (self.settle(), self.count(table) == count).1);
        assert!(reached, "{table} has {} rows, not {count}", self.count(table));
    }

    pub fn count(&self, table: &str) -> i64 {
        self.sql()
            .query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))
            .unwrap()
    }

    pub fn command_for(&self, program: &str) -> Command {
        let mut command = standin::command(program, self, self.folder.path());
        command.envs(self.settings.iter().copied());
        command
    }

    pub fn command(&self) -> Command {
        self.command_for(env!("CARGO_BIN_EXE_recess"))
    }

    pub fn start(&self) {
        self.start_as(&mut self.command());
    }

    pub fn start_as(&self, command: &mut Command) {
        self.process.replace(Some(Process::connect(command, &self.path("log"), self)));
    }

    /// Hands over the running bot. Dropping it is `kill -9`.
    pub fn take_process(&self) -> Process {
        self.process.take().unwrap()
    }

    pub fn pid(&self) -> rustix::process::Pid {
        self.process.borrow().as_ref().unwrap().pid()
    }

    pub fn kill(&self) {
        drop(self.take_process());
    }

    pub fn stop(&self) {
        let mut process = self.take_process();
        process.signal(rustix::process::Signal::TERM);
        assert!(process.exit().success());
    }

    pub fn restart(&self) {
        self.kill();
        self.start();
    }

    /// Has the bot forget its tokens, as a restart does, so that it needs the channels' routes.
    pub fn without_tokens(&self) {
        self.settle();
        self.stop();
        self.start();
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.path("log")).unwrap_or_default()
    }

    #[track_caller]
    pub fn expect_log(&self, text: &str) {
        let logged = || self.log().contains(text);
        let found =
            (0..2000).any(|_| logged() || (std::thread::sleep(Duration::from_millis(20)), false).1);
        assert!(found, "{text} is not in the log");
    }

    /// A channel in which Ann has challenged Bob and he has accepted.
    pub fn duel(&self, game: &str) -> Chat<'_> {
        let chat = self.channel();
        chat.run(&ANN, game, against(&BOB));
        chat.press(&BOB, "Accept");
        chat.expect_pinned();
        chat
    }

    /// A Chopsticks duel in which both have moved, so that it will have a result. Ann is to move.
    pub fn contest(&self) -> Chat<'_> {
        let chat = self.duel("chopsticks");
        chat.press(&ANN, "Split 0 2");
        chat.press(&BOB, "Split 0 2");
        chat
    }

    /// A cricket duel in which Ann is about to bat.
    pub fn innings(&self) -> Chat<'_> {
        let chat = self.duel("cricket");
        for (user, label) in [(&ANN, "Even"), (&ANN, "5"), (&BOB, "3"), (&ANN, "Bat")] {
            chat.press(user, label);
        }
        chat
    }

    /// A channel in which `user` has the rabbit on seed 42, with open ground below him.
    pub fn rabbit(&self, user: &User) -> Chat<'_> {
        let chat = self.channel();
        chat.run(user, "rabbit", json!({ "seed": 42 }));
        chat.expect_pinned();
        chat
    }
}

impl Drop for World {
    fn drop(&mut self) {
        self.process.take();
        if let Some((_, stop, thread)) = self.inside.take().filter(|_| !std::thread::panicking()) {
            drop(stop);
            thread.join().unwrap();
        }
        let log = self.log();
        if std::thread::panicking() {
            let tail: Vec<_> = log.lines().rev().take(30).collect();
            tail.iter().rev().for_each(|line| eprintln!("bot: {line}"));
            return eprintln!("violations: {:?}", self.with(|state| state.violations.clone()));
        }
        assert_eq!(self.violations(), Vec::<String>::new());
        assert!(
            !log.contains(TOKEN) && !log.contains("interaction-token"),
            "a token is in the log"
        );
        assert!(!log.contains("panicked") || log.contains("is set aside"), "{log}");
    }
}

/// Puts a panic of a bot inside a test into that bot's log, where a process's would be.
fn log_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            tracing::error!("{panic}");
            print(panic);
        }));
    });
}

pub fn against(user: &User) -> Value {
    json!({ "opponent": user.option() })
}

/// A shortest way to win the untouched default map that `board` shows. Its seed may be hidden.
pub fn route(board: &Message) -> String {
    let cells: String = board.panel().split_whitespace().collect();
    let mut map = json!(Rabbit::start(rabbit::Options::DEFAULT, Seating::of(1), 0));
    (map["at"], map["yard"]) = (cells.find('r').into(), cells.replace('r', "-").into());
    spell(&serde_json::from_value(map).unwrap())
}

pub fn spell(game: &Rabbit) -> String {
    game.route().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}

pub fn revoke(chat: Chat<'_>, permission: u64) {
    chat.with(|channel| channel.permissions &= !permission);
}

pub fn restore(chat: Chat<'_>) {
    chat.with(|channel| channel.permissions = standin::permission::INVITED);
}
