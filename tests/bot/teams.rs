//! Team cricket: mentions, a board that fits a phone, and those who come late.

use serde_json::{Value, json};

use crate::cup::numbered;
use crate::game_night::gather;
use crate::standin::{Chat, User};
use crate::transcript::{Transcript, long_names};
use crate::world::{ANN, BOB, World, assert_says};

/// Has the first side bat.
fn start(chat: Chat<'_>, users: &[User]) {
    for (seat, label) in [(0, "Start"), (0, "Even"), (0, "5"), (1, "3"), (0, "Bat")] {
        chat.press(&users[seat], label);
    }
}

/// Plays balls, of which every other is a wicket, until the match is over.
fn play_out(chat: Chat<'_>, users: &[User]) {
    for ball in 0.. {
        let due: Vec<_> =
            users.iter().filter(|user| !chat.suggestions(user, "").is_empty()).collect();
        if due.is_empty() {
            return;
        }
        for (user, number) in due.into_iter().zip(["4", if ball % 2 == 0 { "1" } else { "4" }]) {
            chat.press(user, number);
        }
    }
}

#[test]
fn eleven_who_answer_at_once_are_mentioned_once_and_a_slow_one_again() {
    let (world, users) = (World::with_a_clock(&[]), numbered(11));
    let chat = gather(&world, &users, json!({ "overs": 2 }));
    chat.press(&users[0], "Start");
    chat.until("the call", |it| (it.pinged.len() == 10).then_some(()));
    world.advance(10);
    chat.until("the reminder", |it| (it.pinged.get(10) == Some(&users[0].id)).then_some(()));
    for (seat, label) in [(0, "Even"), (0, "5"), (1, "3"), (0, "Bat")] {
        chat.press(&users[seat], label);
    }
    play_out(chat, &users);
    chat.expect("Best batter");
    world.stop();
    assert_eq!(chat.with(|it| it.pinged.len()), 11);
}

#[test]
fn the_board_of_twenty_three_leaves_the_scorecard_and_the_ratings_to_more() {
    let (world, users) = (World::with_a_clock(&[]), long_names(23));
    let mut seen = Transcript::new(&world, &users);
    let chat = gather(&world, &users, json!({ "overs": 1, "numbers": "1-10" }));
    start(chat, &users);
    chat.ask(&users[20], "resign");
    chat.expect("is away");
    chat.press(&users[0], "10");
    seen.add("In play", &chat.press(&users[1], "3"));
    play_out(chat, &users);
    seen.add("The end", &chat.expect("Best batter"));
    world.advance(300);
    world.expect_count("sessions", 0);
    let more = chat.click(&ANN, &chat.board(), "More").reply();
    assert!(more.content.contains("Ratings") && !chat.board().content.contains("Ratings"));
    seen.add("More", &more);
    insta::assert_snapshot!(seen.text);
}

#[test]
fn a_latecomer_stands_in_unrated_or_is_in_the_next_match() {
    let (world, users) = (World::with_a_clock(&[]), numbered(4));
    let chat = gather(&world, &users, Value::Null);
    start(chat, &users);
    assert_says(&chat.press(&BOB, "Join the next match").content, "1 player is waiting");
    chat.ask(&users[0], "resign");
    assert_says(
        &chat.click(&users[1], &chat.expect("is away"), "Stand in").reply().content,
        "already",
    );
    assert_says(&chat.press(&ANN, "Stand in").content, "Ann stands in");
    chat.ask(&users[3], "resign");
    chat.expect("P4");
    chat.press(&users[3], "I'm back");
    assert_says(&chat.try_move(&users[0], "4"), "standing in for you");
    assert_says(&chat.press(&users[0], "I'm back").content, "P1 is back");
    chat.ask(&users[0], "resign");
    chat.press(&ANN, "Stand in");
    world.restart();
    let playing = [&users[1..], std::slice::from_ref(&ANN)].concat();
    play_out(chat, &playing);
    // Walking out saves nobody's rating.
    world.expect_count(
        &format!("results WHERE member = {} AND rating_after NOT NULL", users[0].id),
        1,
    );
    assert_eq!(world.count(&format!("results WHERE member = {}", ANN.id)), 0);
    let lobby = chat.press(&ANN, "Rematch").content;
    assert!(lobby.contains("Ann") && lobby.contains("Bob"), "{lobby}");
}
