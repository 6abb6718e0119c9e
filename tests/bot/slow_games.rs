//! A game's own time for a move, games that take days, and `/games`.

use serde_json::{Value, json};

use crate::arenas::said;
use crate::cup::Cup;
use crate::standin::{Chat, Message, User, permission};
use crate::transcript::Transcript;
use crate::world::{ANN, BOB, CAT, World, assert_says, revoke};

const HOUR: u64 = 60 * 60;

fn against_bob(time: &str) -> Value {
    json!({ "opponent": BOB.option(), "time": time })
}

/// Ann challenges Bob, and is sent to a thread.
fn challenge<'a>(world: &'a World, chat: Chat<'a>, game: &str, options: Value) -> Chat<'a> {
    let answer = chat.send(&ANN, game, options).reply().content;
    let thread = world.chat(answer.split(['#', '>']).nth(1).unwrap().parse().unwrap());
    thread.expect("challenges you");
    thread
}

#[track_caller]
fn expect_pings(thread: Chat<'_>, users: &[&User]) {
    let ids: Vec<_> = users.iter().map(|user| user.id).collect();
    thread.until("the pings", |it| (it.pinged == ids).then_some(()));
}

#[test]
fn a_slow_series_waits_in_its_own_thread_and_calls_whoever_is_to_move() {
    let world = World::with_a_clock(&[]);
    let mut options = against_bob("24h");
    options["best-of"] = 3.into();
    let chat = world.channel();
    let thread = challenge(&world, chat, "chopsticks", options);
    assert_says(&chat.run(&CAT, "rabbit", json!({})), "Rabbit");
    world.advance(23 * HOUR);
    thread.press(&BOB, "Accept");
    expect_pings(thread, &[&BOB, &ANN]);
    thread.press(&ANN, "0+2 split");
    expect_pings(thread, &[&BOB, &ANN, &BOB]);

    world.advance(19 * HOUR);
    world.round_trip();
    thread.with(|it| it.archived = true);
    world.advance(HOUR);
    expect_pings(thread, &[&BOB, &ANN, &BOB, &BOB]);
    assert!(thread.with(|it| it.messages.values().any(|it| it.content.contains("nearly up"))));
    thread.press(&BOB, "0+2 split");
    expect_pings(thread, &[&BOB, &ANN, &BOB, &BOB, &ANN]);

    thread.ask(&ANN, "resign");
    thread.press(&ANN, "Next game");
    expect_pings(thread, &[&BOB, &ANN, &BOB, &BOB, &ANN, &BOB]);
    world.advance(23 * HOUR);
    thread.press(&BOB, "Next game");
    thread.expect("Bob's move");
}

#[test]
fn a_slow_game_runs_out_in_an_archived_thread_with_no_token_left() {
    let world = World::with_a_clock(&[]);
    let thread = challenge(&world, world.channel(), "chopsticks", against_bob("1h"));
    let pinged = [&*BOB, &ANN, &BOB, &ANN];
    for (turn, label) in ["Accept", "0+2 split", "0+2 split"].into_iter().enumerate() {
        thread.press(pinged[turn], label);
        expect_pings(thread, &pinged[..turn + 2]);
    }
    world.advance(HOUR - 300);
    expect_pings(thread, &[&BOB, &ANN, &BOB, &ANN, &ANN]);
    world.round_trip();
    thread.with(|it| it.archived = true);
    world.advance(300);
    thread.expect("Ann ran out of time");
}

#[test]
fn in_slow_cricket_each_is_called_once_for_a_ball() {
    let world = World::with_a_clock(&[]);
    let thread = challenge(&world, world.channel(), "cricket", against_bob("1h"));
    thread.press(&BOB, "Accept");
    let mut pinged = vec![&*BOB, &ANN];
    for (user, label, called) in [
        (&ANN, "Even", Some(&*BOB)),
        (&BOB, "3", Some(&ANN)),
        (&ANN, "5", None),
        (&ANN, "Bat", Some(&BOB)),
        (&ANN, "1", None),
        (&BOB, "2", Some(&ANN)),
    ] {
        expect_pings(thread, &pinged);
        thread.press(user, label);
        pinged.extend(called);
    }
    expect_pings(thread, &pinged);
}

#[test]
fn a_slow_game_stays_where_there_can_be_no_thread_and_a_quick_one_anyway() {
    let world = World::with_a_clock(&[]);
    let (forbidden, quick) = (world.channel(), world.channel());
    revoke(forbidden, permission::CREATE_THREADS);
    for (chat, time) in [(forbidden, "24h"), (world.channel().thread(), "1h"), (quick, "30s")] {
        chat.run(&ANN, "chopsticks", against_bob(time));
        chat.press(&BOB, "Accept");
    }
    world.advance(30);
    quick.expect("Ann ran out of time");
    forbidden.expect("Ann's move");
}

#[test]
fn games_lists_everything_with_what_waits_for_the_member_first() {
    let (world, users) = (World::with_a_clock(&[]), [&ANN, &BOB, &CAT].map(|it| User::clone(it)));
    let (chat, mut seen) = (world.channel(), Transcript::new(&world, &users));
    seen.add("With none", &chat.send(&BOB, "games", Value::Null).reply());
    let duel = world.contest();
    challenge(&world, chat, "cricket", against_bob("24h"));
    world.channel().run(&BOB, "cricket", Value::Null);
    Cup::sign_up(&world, world.channel(), &users, json!({ "game": "chopsticks" }));
    let race = chat.send(&CAT, "race", Value::Null).replies(1).remove(0);
    chat.click(&BOB, &race, "Play").reply();

    let list = chat.send(&BOB, "games", Value::Null).reply();
    assert_says(&list.content, &format!("/{}/{})", duel.id, duel.board().id));
    seen.add("Bob's", &list);
    seen.add("Ann's", &chat.send(&ANN, "games", Value::Null).reply());
    insta::assert_snapshot!(seen.text);
}

#[test]
fn where_there_can_be_no_thread_no_other_game_pushes_a_slow_one_out() {
    let world = World::with_a_clock(&[]);
    let (chat, mut options) = (world.channel().thread(), against_bob("24h"));
    options["best-of"] = 3.into();
    chat.run(&ANN, "chopsticks", options);
    world.advance(HOUR);
    assert_says(&chat.ask(&CAT, "rabbit"), "already running");
    for (user, label) in [(&BOB, "Accept"), (&ANN, "0+2 split"), (&BOB, "0+2 split")] {
        chat.press(user, label);
    }
    chat.ask(&ANN, "resign");
    chat.expect("Bob wins");
    assert_says(&chat.ask(&CAT, "rabbit"), "already running");
    assert_says(&chat.ask(&ANN, "rabbit"), "Rabbit · Ann");
}

#[test]
fn whoever_waits_is_told_of_a_draw_offer_of_the_end_and_of_the_last_of_many_quick_moves() {
    let world = World::with_a_clock(&[]);
    let mut options = against_bob("24h");
    options["wickets"] = 10.into();
    let cricket = challenge(&world, world.channel(), "cricket", options);
    for (user, label) in [(&BOB, "Accept"), (&ANN, "Even"), (&ANN, "5"), (&BOB, "3"), (&ANN, "Bat")]
    {
        cricket.press(user, label);
    }
    for _ in 0..25 {
        cricket.press(&ANN, "1");
        cricket.press(&BOB, "2");
    }
    world.advance(11);
    let is_a_ping =
        |message: &Message| message.content.starts_with(&format!("<@{}> It's your move", ANN.id));
    cricket.until("the last ping", |it| it.messages.values().any(is_a_ping).then_some(()));
    assert_eq!(cricket.with(|it| it.pinged.last().copied()), Some(ANN.id));

    world.advance(200);
    let thread = challenge(&world, world.channel(), "chopsticks", against_bob("24h"));
    for (user, label) in [(&BOB, "Accept"), (&ANN, "0+2 split"), (&BOB, "0+2 split")] {
        thread.press(user, label);
    }
    let menu = thread.click(&BOB, &thread.board(), "More").reply();
    thread.click(&BOB, &menu, "Offer a draw").accepted();
    said(thread, &format!("<@{}> Your opponent offers a draw", ANN.id));
    thread.ask(&ANN, "resign");
    said(thread, &format!("<@{}> Your game is over", BOB.id));
    assert!(
        thread.with(|it| it.messages.values().all(|it| !it.content.contains("opponent offers")))
    );
}
