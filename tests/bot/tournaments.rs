//! Tournaments, from the sign-up to the champion.

use serde_json::{Value, json};

use crate::standin::{Chat, Message, User};
use crate::transcript::{Transcript, long_names};
use crate::world::{World, assert_says};

/// Lifts Discord's limit of 50 requests a second, which only makes a large tournament slow.
const FAST: (&str, &str) = ("DISCORD_GLOBAL_RATE", "2000");

fn fast(world: World) -> World {
    world.with(|state| state.faults.global_rate = usize::MAX);
    world
}

fn numbered(count: u64) -> Vec<User> {
    (1..=count).map(User::numbered).collect()
}

/// A tournament's channel. The first of its entrants is the organiser, and with no ratings they
/// are seeded in their order.
#[derive(Clone, Copy)]
struct Cup<'a> {
    world: &'a World,
    chat: Chat<'a>,
    entrants: &'a [User],
}

/// The thread of a match.
#[derive(Clone, Copy)]
struct Match<'a> {
    thread: Chat<'a>,
    higher: &'a User,
    lower: &'a User,
}

impl<'a> Cup<'a> {
    fn sign_up(world: &'a World, chat: Chat<'a>, entrants: &'a [User], options: Value) -> Self {
        chat.run(&entrants[0], "tournament", options);
        let cup = Self { world, chat, entrants };
        let sign_up = cup.expect("");
        entrants.iter().for_each(|user| chat.click(user, &sign_up, "Join").accepted());
        cup.expect(&format!("({} of 64)", entrants.len()));
        cup
    }

    fn start(self) -> Self {
        self.chat.click(&self.entrants[0], &self.expect(""), "Start").accepted();
        self
    }

    fn of_chopsticks(world: &'a World, entrants: &'a [User]) -> Self {
        Self::sign_up(world, world.channel(), entrants, json!({ "game": "chopsticks" })).start()
    }

    /// Waits for the bracket to hold `text`.
    #[track_caller]
    fn expect(&self, text: &str) -> Message {
        self.chat.until(text, |it| it.bracket().filter(|it| it.content.contains(text)).cloned())
    }

    /// Waits for the bracket to link to so many matches.
    #[track_caller]
    fn expect_links(&self, count: usize) -> Message {
        let has_them = |it: &&Message| it.content.matches("discord.com/channels").count() == count;
        self.chat.until("the links", |it| it.bracket().filter(has_them).cloned())
    }

    /// Each thread's id and name, oldest first.
    fn threads(&self) -> Vec<(u64, String)> {
        let mut threads: Vec<_> = self.world.with(|state| {
            let own = state.channels.iter().filter(|(_, it)| it.parent == Some(self.chat.id));
            own.map(|(id, it)| (*id, it.name.clone())).collect()
        });
        threads.sort();
        threads
    }

    fn match_in(&self, (thread, name): &(u64, String)) -> Match<'a> {
        let (higher, lower) = name.split_once(": ").unwrap().1.split_once(" v ").unwrap();
        let [higher, lower] =
            [higher, lower].map(|name| self.entrants.iter().find(|it| it.name == name).unwrap());
        Match { thread: self.world.chat(*thread), higher, lower }
    }

    /// Waits for the match to have a thread with a board.
    #[track_caller]
    fn fixture(&self, number: usize) -> Match<'a> {
        let name = format!("Match {number}:");
        self.world.until(&name, |state| {
            let mut threads = state.channels.values().filter(|it| it.parent == Some(self.chat.id));
            threads.any(|it| it.name.starts_with(&name) && it.board().is_some())
        });
        self.match_in(self.threads().iter().rfind(|it| it.1.starts_with(&name)).unwrap())
    }

    fn menu(&self, user: &User) -> Message {
        self.chat.click(user, &self.expect(""), "More").reply()
    }

    #[track_caller]
    fn announcement(&self) -> Message {
        self.chat.until("the champion", |it| it.messages.values().find(is_announcement).cloned())
    }
}

fn is_announcement(message: &&Message) -> bool {
    message.content.starts_with('🏆')
}

impl Match<'_> {
    /// Waits for a game of Chopsticks to begin, and has both make a move.
    #[track_caller]
    fn contest(&self, first: &User) {
        let second = if first.id == self.lower.id { self.higher } else { self.lower };
        let to_move = format!("{} to move", first.name);
        let is_new = |it: &&Message| it.content.contains(&to_move) && !it.content.contains("split");
        self.thread.until("a new game", |it| it.board().filter(is_new).map(drop));
        [first, second].iter().for_each(|user| drop(self.thread.press(user, "Split 0 2")));
    }

    #[track_caller]
    fn lose(&self, first: &User, loser: &User) {
        self.contest(first);
        self.thread.ask(loser, "resign");
    }

    #[track_caller]
    fn draw(&self, first: &User) {
        self.contest(first);
        let menu = self.thread.click(self.lower, &self.thread.board(), "More").reply();
        self.thread.click(self.lower, &menu, "Offer a draw").accepted();
        self.thread.press(self.higher, "Accept the draw");
    }
}

#[test]
fn three_play_for_a_title() {
    let (world, users) = (World::with_a_clock(&[]), long_names(3));
    let (chat, mut seen) = (world.channel(), Transcript::new(&world, &users));
    let options = json!({ "game": "chopsticks", "best-of": 3 });
    seen.add(
        "Opened",
        &world.channel().send(&users[0], "tournament", options.clone()).replies(1)[0],
    );
    let cup = Cup::sign_up(&world, chat, &users, options);
    seen.add("Three have joined", &cup.expect(""));
    seen.add("The organiser's menu", &cup.menu(&users[0]));

    let first = cup.start().fixture(1);
    seen.add("Started", &cup.expect_links(1));
    let call = first.thread.until("the call", |it| {
        it.messages.values().find(|it| it.content.starts_with("<@")).cloned()
    });
    seen.add("The call", &call);
    assert_eq!(first.thread.with(|it| it.pinged.clone()), [users[2].id, users[1].id]);
    first.lose(first.lower, first.higher);
    seen.add("The second game", &first.thread.expect("002 to move"));
    seen.add("The bracket meanwhile", &cup.expect("0–1"));
    first.lose(first.higher, first.higher);
    seen.add("The match is won", &first.thread.expect("takes the series"));
    assert_eq!(first.thread.with(|it| it.pinged.len()), 2);

    let last = cup.fixture(2);
    last.thread.ask(last.higher, "resign");
    seen.add("A walkover", &last.thread.expect("resigned"));
    seen.add("Won", &cup.expect("🏆"));
    seen.add("The announcement", &cup.announcement());
    chat.until("the pin to go", |it| it.pins.is_empty().then_some(()));
    assert_says(&chat.ask(&users[2], "stats"), "Titles: Chopsticks 1");
    insta::assert_snapshot!(seen.text);
}

#[test]
fn a_bracket_of_eight_is_shown_whole() {
    let (world, users) = (fast(World::with_a_clock(&[FAST])), long_names(8));
    let (cup, mut seen) = (Cup::of_chopsticks(&world, &users), Transcript::new(&world, &users));
    seen.add("Started", &cup.expect_links(4));
    cup.chat.until("the pin", |it| (it.pins == [it.bracket()?.id]).then_some(()));
    let [first, second, third, _] = [1, 2, 3, 4].map(|number| cup.fixture(number));
    first.lose(first.lower, first.lower);
    second.thread.ask(second.higher, "resign");
    [third.lower, third.higher, third.lower].iter().for_each(|first| third.draw(first));
    seen.add("The third draw", &third.thread.expect("tie-break"));
    cup.fixture(5);
    cup.expect("on the tie-break");
    seen.add("Under way", &cup.expect_links(2));
    let menu = cup.menu(&users[0]);
    seen.add("The organiser's menu", &menu);
    seen.add("An onlooker's menu", &cup.menu(&User::numbered(99)));
    seen.add("Leaving", &cup.chat.open(&users[0], &menu, "Leave"));
    for number in 4..=7 {
        let it = cup.fixture(number);
        it.thread.ask(it.lower, "resign");
    }
    seen.add("Won", &cup.expect("🏆"));
    insta::assert_snapshot!(seen.text);
}

#[test]
fn a_bracket_of_sixty_four_shows_the_matches_of_the_moment() {
    let (world, users) = (fast(World::with_a_clock(&[FAST])), long_names(64));
    let options = json!({ "game": "cricket", "best-of": 7, "overs": 20, "wickets": 10 });
    let cup = Cup::sign_up(&world, world.channel(), &users, options);
    let mut seen = Transcript::new(&world, &users);
    seen.add("Full", &cup.expect(""));
    let late = cup.chat.click(&User::numbered(65), &cup.expect(""), "Join").reply();
    assert_says(&late.content, "full");
    cup.start().fixture(32);
    world.settle();
    seen.add("Started", &cup.expect(""));
    let menu = cup.menu(&users[0]);
    seen.add("The organiser's menu", &menu);
    seen.add("Its next page", &cup.chat.open(&users[0], &menu, "Next"));
    for number in 1..=63 {
        let it = cup.fixture(number);
        if number == 46 {
            cup.fixture(54);
            world.settle();
            seen.add("Two rounds at once", &cup.expect(""));
        }
        it.thread.ask(it.lower, "resign");
    }
    seen.add("Won", &cup.expect("🏆"));
    insta::assert_snapshot!(seen.text);
}
