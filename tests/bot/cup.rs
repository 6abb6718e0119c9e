//! A tournament as its members use it.

use serde_json::{Value, json};

use crate::standin::{Channel, Chat, Message, User};
use crate::world::World;

/// Lifts Discord's limit of 50 requests a second, which only makes a large tournament slow.
pub const FAST: (&str, &str) = ("DISCORD_GLOBAL_RATE", "2000");

pub fn fast(world: World) -> World {
    world.with(|state| state.faults.global_rate = usize::MAX);
    world
}

pub fn numbered(count: u64) -> Vec<User> {
    (1..=count).map(User::numbered).collect()
}

/// A tournament's channel. The first of its entrants is the organiser, and with no ratings they
/// are seeded in their order.
#[derive(Clone, Copy)]
pub struct Cup<'a> {
    pub world: &'a World,
    pub chat: Chat<'a>,
    pub entrants: &'a [User],
}

/// The thread of a match.
#[derive(Clone, Copy)]
pub struct Match<'a> {
    pub thread: Chat<'a>,
    pub higher: &'a User,
    pub lower: &'a User,
}

impl<'a> Cup<'a> {
    pub fn sign_up(world: &'a World, chat: Chat<'a>, entrants: &'a [User], options: Value) -> Self {
        chat.run(&entrants[0], "tournament", options);
        let cup = Self { world, chat, entrants };
        let sign_up = cup.expect("");
        entrants.iter().for_each(|user| chat.click(user, &sign_up, "Join").accepted());
        cup.expect(&format!("({} of ", entrants.len()));
        cup
    }

    pub fn start(self) -> Self {
        self.chat.click(&self.entrants[0], &self.expect(""), "Start").accepted();
        self
    }

    pub fn of_chopsticks(world: &'a World, entrants: &'a [User]) -> Self {
        Self::sign_up(world, world.channel(), entrants, json!({ "game": "chopsticks" })).start()
    }

    /// Waits for the bracket to hold `text`.
    #[track_caller]
    pub fn expect(&self, text: &str) -> Message {
        self.after_its_rest(text, |post| post.content.contains(text))
    }

    /// An arena's post rests between edits.
    #[track_caller]
    fn after_its_rest(&self, what: &str, holds: impl Fn(&Message) -> bool) -> Message {
        let find = |channel: &Channel| channel.bracket().filter(|post| holds(post)).cloned();
        match self
            .chat
            .with(|channel| channel.bracket().is_some_and(|post| post.content.contains("Arena")))
        {
            true => self.world.advance_through(|| self.chat.until(what, find)),
            false => self.chat.until(what, find),
        }
    }

    /// Waits for the bracket to link to so many matches.
    #[track_caller]
    pub fn expect_links(&self, count: usize) -> Message {
        self.after_its_rest("the links", |post| {
            post.content.matches("discord.com/channels").count() == count
        })
    }

    /// Each thread's id and name, oldest first.
    pub fn threads(&self) -> Vec<(u64, String)> {
        let mut threads: Vec<_> = self.world.with(|state| {
            let own = state.channels.iter().filter(|(_, it)| it.parent == Some(self.chat.id));
            own.map(|(id, it)| (*id, it.name.clone())).collect()
        });
        threads.sort();
        threads
    }

    pub fn match_in(&self, (thread, name): &(u64, String)) -> Match<'a> {
        let (higher, lower) = name.split_once(": ").unwrap().1.split_once(" v ").unwrap();
        let [higher, lower] =
            [higher, lower].map(|name| self.entrants.iter().find(|it| it.name == name).unwrap());
        Match { thread: self.world.chat(*thread), higher, lower }
    }

    /// Waits for the match to have a thread with a board.
    #[track_caller]
    pub fn fixture(&self, number: usize) -> Match<'a> {
        let name = format!("Match {number}:");
        self.world.until(&name, |state| {
            let mut threads = state.channels.values().filter(|it| it.parent == Some(self.chat.id));
            threads.any(|it| it.name.starts_with(&name) && it.board().is_some())
        });
        self.match_in(self.threads().iter().rfind(|it| it.1.starts_with(&name)).unwrap())
    }

    pub fn menu(&self, user: &User) -> Message {
        self.chat.click(user, &self.expect(""), "More").reply()
    }

    #[track_caller]
    pub fn announcement(&self) -> Message {
        self.chat.until("the champion", |it| it.messages.values().find(is_announcement).cloned())
    }
}

pub fn is_announcement(message: &&Message) -> bool {
    message.content.starts_with('🏆')
}

impl Match<'_> {
    /// Waits for a game of Chopsticks to begin, and has both make a move.
    #[track_caller]
    pub fn contest(&self, first: &User) {
        let second = if first.id == self.lower.id { self.higher } else { self.lower };
        let to_move = format!("{}'s move", first.name);
        let is_new =
            |it: &&Message| it.content.contains(&to_move) && !it.content.contains("split their");
        self.thread.until("a new game", |it| it.board().filter(is_new).map(drop));
        [first, second].iter().for_each(|user| drop(self.thread.press(user, "0+2 split")));
    }

    #[track_caller]
    pub fn lose(&self, first: &User, loser: &User) {
        self.contest(first);
        self.thread.ask(loser, "resign");
    }

    #[track_caller]
    pub fn draw(&self, first: &User) {
        self.contest(first);
        let menu = self.thread.click(self.lower, &self.thread.board(), "More").reply();
        self.thread.click(self.lower, &menu, "Offer a draw").accepted();
        self.thread.press(self.higher, "Accept the draw");
    }
}
