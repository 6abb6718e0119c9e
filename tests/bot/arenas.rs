//! Arenas, from the sign-up to the podium.

use std::time::Duration;

use serde_json::{Value, json};

use crate::cup::{Cup, FAST, Match, fast, numbered};
use crate::standin::{Chat, Message, User};
use crate::transcript::{Transcript, long_names};
use crate::world::{ANN, World, assert_says};

pub fn arena<'a>(world: &'a World, users: &'a [User]) -> Cup<'a> {
    let options = json!({ "game": "chopsticks", "format": "arena", "minutes": 10 });
    Cup::sign_up(world, world.channel(), users, options)
}

/// Waits for `first` to have the first move of a game against `second`, at whichever table.
#[track_caller]
pub fn table<'a>(cup: Cup<'a>, first: &'a User, second: &'a User) -> Match<'a> {
    let calls = [format!("<@{}> <@{}>", first.id, second.id)];
    let found = cup.world.within(crate::standin::PATIENCE, |state| {
        let mut threads = state.channels.iter().filter(|(_, it)| {
            it.board().is_some_and(|board| board.content.contains("Arena game"))
                && it.messages.values().any(|it| it.content.starts_with(&calls[0]))
        });
        threads.next().map(|(id, _)| *id)
    });
    let thread = found.unwrap_or_else(|| panic!("{} does not meet {}", first.name, second.name));
    Match { thread: cup.world.chat(thread), lower: first, higher: second }
}

#[track_caller]
pub fn said(thread: Chat<'_>, text: &str) -> Message {
    thread.until(text, |it| it.messages.values().rfind(|it| it.content.contains(text)).cloned())
}

#[test]
fn four_play_round_after_round_and_a_latecomer_joins() {
    let (world, users) = (fast(World::with_a_clock(&[FAST])), numbered(5));
    let [p1, p2, p3, p4, late] = &users[..] else { panic!() };
    let options = json!({ "game": "chopsticks", "format": "arena", "minutes": 5, "time": "5m" });
    let cup = Cup::sign_up(&world, world.channel(), &users[..4], options);
    let mut seen = Transcript::new(&world, &users);
    seen.add("The sign-up", &cup.expect(""));
    let (one, two) = (table(cup.start(), p1, p2), table(cup, p3, p4));
    seen.add("Started", &cup.expect_links(4));
    seen.add("A game", &one.thread.board());
    cup.chat.until("the pin", |it| (it.pins == [it.bracket()?.id]).then_some(()));

    one.lose(p1, p2);
    seen.add("It is won", &said(one.thread, "P1 gets 2 points"));
    two.lose(p3, p4);
    let (winners, losers) = (table(cup, p1, p3), table(cup, p2, p4));
    assert_eq!((winners.thread.id, losers.thread.id), (one.thread.id, two.thread.id));
    let signpost = said(two.thread, "Next game for P1 and P3");
    assert_says(&signpost.content, &format!("<#{}>", one.thread.id));
    seen.add("The way to the next game", &signpost);
    let way = two.thread.click(p3, &said(two.thread, "P3 gets 2 points"), "Next game").reply();
    assert_says(
        &way.content,
        &format!("[Go to your game](https://discord.com/channels/200/{})", one.thread.id),
    );
    assert_eq!(one.thread.with(|it| it.pinged.clone()), [p1.id, p2.id, p1.id, p3.id]);

    cup.chat.click(late, &cup.expect(""), "Join").accepted();
    seen.add("A latecomer's menu", &cup.menu(late));
    world.restart();
    winners.draw(p1);
    two.thread
        .until("the signpost to go", |it| (!it.messages.contains_key(&signpost.id)).then_some(()));
    let third = table(cup, p3, late);
    seen.add("Pausing", &cup.chat.click(p1, &cup.expect(""), "Pause").reply());
    world.advance(200);
    losers.contest(p2);
    third.contest(p3);
    assert_eq!(cup.threads().len(), 2);

    // An arena's time stands still while the bot is down.
    world.stop();
    world.advance(3600);
    world.start();
    cup.expect("Join at any time");
    world.advance(100);
    seen.add("Time is up", &cup.expect("Time is up"));
    losers.thread.ask(p2, "resign");
    third.thread.ask(late, "resign");
    seen.add("The podium", &cup.expect("🏆"));
    seen.add("The announcement", &cup.announcement());
    assert_eq!(cup.chat.with(|it| it.pinged.clone()), [p3.id, p1.id, p4.id]);
    assert_says(&cup.chat.ask(p3, "stats"), "Titles: Chopsticks 1");
    world.until("archived threads", |it| {
        it.channels.values().all(|it| it.archived == it.parent.is_some())
    });
    insta::assert_snapshot!(seen.text);
}

#[test]
fn the_same_two_cannot_farm_points_and_a_no_show_is_paused() {
    let (world, users) = (World::with_a_clock(&[]), numbered(2));
    let [p1, p2] = &users[..] else { panic!() };
    let (cup, mut seen) = (arena(&world, &users).start(), Transcript::new(&world, &users));
    table(cup, p1, p2).lose(p1, p2);
    let second = table(cup, p2, p1);
    seen.add("Their second game", &second.thread.expect("only scores if you play it to the end"));
    second.lose(p2, p1);
    seen.add("It is resigned too", &said(second.thread, "No points this time"));

    let third = table(cup, p1, p2);
    third.thread.press(p1, "0+2 split");
    world.advance(30);
    let missed = said(third.thread, "P2 is paused");
    seen.add("A no-show", &missed);
    assert_says(&cup.expect("P2 · 0 points · paused").content, "P1 · 2 points");
    // The answer may be drawn before the next pairing or after it.
    assert!(third.thread.click(p2, &missed, "I'm back").reply().labels().contains(&"Pause"));
    let fourth = table(cup, p2, p1);
    seen.add("Back", &cup.menu(p2));
    fourth.contest(p2);

    // A removal holds, and whoever removes their opponent resigns.
    cup.chat.choose(p1, &cup.menu(p1), "Remove", p2.option()).accepted();
    third.thread.expect("P1 resigned");
    assert_says(&cup.chat.click(p2, &cup.expect(""), "Join").reply().content, "removed");
    insta::assert_snapshot!(seen.text);
}

#[test]
fn a_full_arena_fits_a_phone_and_its_last_games_are_stopped() {
    let (world, users) = (fast(World::with_a_clock(&[FAST])), long_names(24));
    let options = json!({ "game": "cricket", "format": "arena", "minutes": 5, "time": "5m" });
    let cup = Cup::sign_up(&world, world.channel(), &users, options).start();
    let mut seen = Transcript::new(&world, &users);
    assert_says(&cup.expect_links(10).content, "2 overs");
    world.expect_count("sessions", 12);
    seen.add("Under way", &cup.expect(""));
    seen.add("The last player's menu", &cup.menu(&users[23]));
    world.advance(420);
    seen.add("Nobody played", &cup.expect("nobody gets the title"));
    world.expect_count("competitions WHERE closed_on IS NULL", 0);
    assert_eq!((world.count("sessions"), world.count("titles")), (0, 0));
    insta::assert_snapshot!(seen.text);
}

#[test]
fn options_that_do_not_go_together_are_refused() {
    let world = World::new();
    let refusal = |mut options: Value| {
        options["game"] = "chopsticks".into();
        world.channel().send(&ANN, "tournament", options).reply().content
    };
    assert_says(&refusal(json!({ "minutes": 10 })), "set `format` to arena");
    assert_says(&refusal(json!({ "format": "arena", "best-of": 3 })), "leave `best-of` out");
    assert_says(&refusal(json!({ "format": "arena", "time": "1h" })), "5 minutes or less");
}

#[test]
fn requests_that_share_a_routes_limit_wait_for_each_others_answers() {
    let (world, users) = (World::with_a_clock(&[]), numbered(16));
    let cup = arena(&world, &users);
    world.with(|state| {
        state.faults.route_limit = Some((1, Duration::from_millis(100)));
        state.faults.latency = Duration::from_millis(20);
    });
    // Every new thread leaves a line in the one channel, and each is looked for and deleted.
    cup.start().expect_links(10);
    world.expect_count("sessions", 8);
    cup.chat.until("no line of Discord's", |it| it.thread_notices.is_empty().then_some(()));
    world.with(|state| assert!(state.requests.iter().all(|it| it.status != 429)));
}

#[test]
fn resigning_a_long_game_denies_the_winner_nothing() {
    let (world, users) = (World::with_a_clock(&[]), numbered(2));
    let [p1, p2] = &users[..] else { panic!() };
    let cup = arena(&world, &users).start();
    table(cup, p1, p2).lose(p1, p2);
    let second = table(cup, p2, p1).thread;
    second.expect("only scores");
    let moves = ["A L L", "S 0 3", "S 0 2", "S 1 2", "S 1 1", "A L L", "S 0 3", "S 0 3"];
    moves.iter().zip([p2, p1].iter().cycle()).for_each(|(text, user)| second.play(user, text));
    second.ask(p2, "resign");
    cup.expect("P1 · 4 points");
}
