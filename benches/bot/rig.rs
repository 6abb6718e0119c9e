//! A stand-in with a bot on it, and the gauges to read that bot by.

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::baseline;
use crate::standin::{self, BOT, Chat, Message, Process, Sent, StandIn, User};

/// Games that are started at a time.
const WAVE: usize = 100;

pub struct Rig {
    pub discord: StandIn,
    folder: TempDir,
    pub process: Option<Process>,
    /// Of a challenge, a move against a person and a rematch offer.
    pub turn_secs: u32,
    players: std::cell::Cell<u64>,
}

/// A channel with one player in it.
pub struct Seat {
    pub channel: u64,
    pub user: User,
}

impl Rig {
    pub fn new() -> Self {
        let discord = StandIn::start();
        discord.with(|state| (state.forgetful, state.faults.global_rate) = (true, usize::MAX));
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Self { discord, folder, process: None, turn_secs: 99_999, players: 0.into() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Starts Recess in place of whatever ran, and returns how long it took to identify.
    pub fn start(&mut self) -> Duration {
        let mut command = self.command(env!("CARGO_BIN_EXE_recess").into());
        command.env("DISCORD_GLOBAL_RATE", "1000000").env("IDLE_TIMEOUT_SECS", "99999");
        self.replace(command.env("TURN_TIMEOUT_SECS", self.turn_secs.to_string()))
    }

    /// Recess must have run before, to put boards in the channels.
    pub fn start_baseline(&mut self, threads: usize) {
        let mut command = self.command(std::env::current_exe().unwrap());
        self.replace(command.args([baseline::ROLE, &threads.to_string()]));
    }

    fn command(&self, program: PathBuf) -> Command {
        standin::command(program, &self.discord, self.folder.path())
    }

    fn replace(&mut self, command: &mut Command) -> Duration {
        self.process = None;
        let began = Instant::now();
        self.process = Some(Process::connect(command, &self.path("log"), &self.discord));
        let took = began.elapsed();
        self.discord.settle();
        took
    }

    fn proc(&self, file: &str) -> String {
        let pid = self.process.as_ref().unwrap().pid().as_raw_nonzero();
        std::fs::read_to_string(format!("/proc/{pid}/{file}")).unwrap()
    }

    /// User and system time, of all threads.
    pub fn cpu(&self) -> Duration {
        let stat = self.proc("stat");
        let fields = stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2);
        let ticks: u32 = fields.map(|field| field.parse::<u32>().unwrap()).sum();
        Duration::from_secs(1) * ticks / rustix::param::clock_ticks_per_second() as u32
    }

    /// Resident memory, in MiB.
    pub fn memory(&self) -> f64 {
        let pages: f64 = self.proc("statm").split(' ').nth(1).unwrap().parse().unwrap();
        pages * rustix::param::page_size() as f64 / f64::from(1 << 20)
    }

    pub fn chat(&self, seat: &Seat) -> Chat<'_> {
        self.discord.chat(seat.channel)
    }

    /// Runs a command in `count` new channels, each of a new member, and waits for the boards.
    pub fn open(&self, count: usize, command: &str, options: &Value) -> Vec<Seat> {
        let seat = |_| {
            self.players.set(self.players.get() + 1);
            let user = User { patient: false, ..User::numbered(self.players.get()) };
            Seat { channel: self.discord.channel_in(Some(1 + user.id / 10)).id, user }
        };
        let seats: Vec<_> = (0..count).map(seat).collect();
        for wave in seats.chunks(WAVE) {
            let send = |seat| self.chat(seat).send(&seat.user, command, options.clone());
            wave.iter()
                .map(send)
                .collect::<Vec<Sent<'_>>>()
                .into_iter()
                .for_each(|it| _ = it.finish());
            wave.iter().for_each(|seat| drop(self.chat(seat).expect_pinned()));
        }
        seats
    }

    /// Has each seat press the button that `choose` names on its board, and waits for the answers.
    pub fn press(&self, seats: &[Seat], choose: impl Fn(&Message) -> &str) {
        for wave in seats.chunks(WAVE) {
            let click = |seat| {
                let board = self.chat(seat).board();
                self.chat(seat).click_id(&seat.user, &board, choose(&board))
            };
            for sent in wave.iter().map(click).collect::<Vec<_>>() {
                assert!(matches!(sent.finish().0, 6 | 7), "a click was refused");
            }
        }
    }

    /// Default rabbit maps, with open ground below the rabbit.
    pub fn rabbits(&self, count: usize) -> Vec<Seat> {
        self.open(count, "rabbit", &json!({ "seed": 42 }))
    }

    /// Adds a third each of rabbit, Chopsticks and cricket in mid-play. Returns the rabbits.
    pub fn fill(&self, count: usize) -> Vec<Seat> {
        let computer = User::bot(BOT).option();
        let chopsticks = self.open(count / 3, "chopsticks", &json!({ "opponent": computer }));
        self.press(&chopsticks, |board| board.buttons()[0].1);
        let options = json!({ "opponent": computer, "wickets": 10, "level": "easy" });
        let cricket = self.open(count / 3, "cricket", &options);
        (0..5).for_each(|_| self.press(&cricket, |board| board.buttons()[0].1));
        self.rabbits(count - count / 3 * 2)
    }

    /// Waits until the bot has cleared its private answers and gone quiet.
    pub fn rest(&self) {
        std::thread::sleep(Duration::from_secs(3));
        self.discord.settle();
    }
}

pub fn median<T: PartialOrd + Copy>(mut values: Vec<T>) -> T {
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values[values.len() / 2]
}
