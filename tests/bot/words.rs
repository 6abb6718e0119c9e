//! Playing by words: a screen reader's copy of a shared board, typed moves, and what a guest is offered.

use serde_json::json;

use crate::cup::{Cup, numbered};
use crate::standin::{Chat, Message, Standing, User};
use crate::transcript::Transcript;
use crate::world::{ANN, BOB, CAT, World, against, assert_says};

fn in_words(chat: Chat<'_>, user: &User) -> Message {
    chat.open(user, &chat.click(user, &chat.board(), "More").reply(), "Board in words")
}

#[track_caller]
fn expect(chat: Chat<'_>, copy: &Message, text: &str) -> Message {
    chat.until(text, |it| Some(it.private[&copy.id].clone()).filter(|it| it.content.contains(text)))
}

#[test]
fn a_copy_in_words_plays_and_follows_through_a_restart_and_into_a_rematch() {
    let (world, users) = (World::with_a_clock(&[]), [ANN.clone(), BOB.clone()]);
    let (chat, mut seen) = (world.duel("chopsticks"), Transcript::new(&world, &users));
    let copy = in_words(chat, &ANN);
    seen.add("Opened", &copy);
    chat.click(&ANN, &copy, copy.labels()[0]).accepted();
    let waiting = expect(chat, &copy, "Bob's move");
    chat.expect("Bob's move");
    assert_says(&chat.click(&ANN, &waiting, waiting.labels()[0]).reply().content, "not your turn");
    assert_eq!(chat.click(&ANN, &waiting, "More").reply().labels()[0], "Rules");

    world.without_tokens();
    chat.press(&BOB, "2 hits 1 → 3");
    seen.add("Bob has moved", &expect(chat, &copy, "Ann's move"));
    chat.ask(&BOB, "resign");
    let over = expect(chat, &copy, "Ann wins");
    seen.add("The end", &over);
    chat.click(&ANN, &over, "Rematch").accepted();
    chat.press(&BOB, "Rematch");
    expect(chat, &copy, "Ann won the last game");
    insta::assert_snapshot!(seen.text);
}

#[test]
fn a_copy_stops_with_its_token_and_a_tap_renews_it() {
    let world = World::with_a_clock(&[("TURN_TIMEOUT_SECS", "3000")]);
    let chat = world.innings();
    let copy = in_words(chat, &User { locale: "en-US", ..BOB.clone() });
    world.advance(15 * 60);
    chat.press(&ANN, "4");
    world.round_trip();
    assert_eq!(chat.with(|it| it.private[&copy.id].clone()), copy);
    chat.click(&BOB, &copy, "2").accepted();
    let told = expect(chat, &copy, "FOUR").content;
    let order = ["FOUR", "Ann: 4 runs", "Both pick"].map(|part| told.find(part).unwrap());
    assert!(order.is_sorted(), "{told}");
    chat.click(&ANN, &chat.expect("FOUR"), "1").accepted();
    expect(chat, &copy, "Ann has picked");
}

#[test]
fn a_copy_follows_a_knockouts_match_from_game_to_game_and_lets_its_thread_be_archived() {
    let (world, users) = (World::with_a_clock(&[]), numbered(3));
    let options = json!({ "game": "chopsticks", "best-of": 3 });
    let first = Cup::sign_up(&world, world.channel(), &users, options).start().fixture(1);
    let copy = in_words(first.thread, first.lower);
    first.lose(first.lower, first.higher);
    expect(first.thread, &copy, "P2's move");
    first.lose(first.higher, first.higher);
    first.thread.until("the archive", |it| it.archived.then_some(()));
    expect(first.thread, &copy, "P3 wins the series");
}

#[test]
fn nothing_that_a_reader_of_words_asks_for_has_a_code_block() {
    let world = World::new();
    let chat = world.channel();
    chat.run(&ANN, "look", json!({ "style": "words" }));
    chat.ask(&ANN, "cricket");
    for (user, label) in
        [(&BOB, "Join"), (&CAT, "Join"), (&ANN, "Start"), (&ANN, "Odd"), (&ANN, "1"), (&BOB, "2")]
    {
        chat.press(user, label);
    }
    for (user, label) in [(&ANN, "Bat"), (&ANN, "6"), (&BOB, "1")] {
        chat.press(user, label);
    }
    let mut told = chat.click(&ANN, &chat.board(), "More").reply().content;
    assert_says(&told, "Runs scored: Ann 6.");
    let (duel, rabbit) = (world.contest(), world.rabbit(&ANN));
    rabbit.play(&ANN, "s");
    for chat in [duel, rabbit] {
        chat.ask(&ANN, "resign");
        let over = chat
            .until("the end", |it| it.board().filter(|it| it.button("Review").is_some()).cloned());
        told += &chat.click(&ANN, &over, "Review").reply().content;
    }
    told += &(chat.ask(&ANN, "stats") + &chat.ask(&ANN, "leaderboard"));
    for game in ["chopsticks", "cricket", "rabbit"] {
        told += &chat.run(&ANN, "help", json!({ "game": game }));
    }
    assert!(!told.contains("```"), "{told}");
}

#[test]
fn a_move_is_typed_in_the_players_language_or_the_boards() {
    let world = World::new();
    let chat = world.duel("chopsticks");
    chat.play(&ANN, "Hit left right!");
    chat.play(&BOB, "2 hits 1");
    assert_eq!(chat.suggestions(&ANN, "2+2 split")[0], "S 2 2");
    assert_says(&chat.try_move(&ANN, "4 hits 4"), "can't read");

    let [french, russian] =
        [(&ANN, "fr"), (&BOB, "ru")].map(|(user, locale)| User { locale, ..User::clone(user) });
    let odd_in = |user: &User| {
        let chat = world.channel();
        chat.run(user, "cricket", json!({ "level": "easy" }));
        chat.board().labels()[0].to_owned()
    };
    for word in [odd_in(&french), odd_in(&russian), "Odd".to_owned()] {
        let chat = world.channel();
        chat.run(&french, "cricket", against(&BOB));
        let challenge = chat.board();
        chat.click(&BOB, &challenge, challenge.labels()[0]).accepted();
        chat.try_move(&User { locale: "ru", ..ANN.clone() }, &format!("{word}."));
        chat.until(&word, |it| it.board()?.button("6").map(drop));
    }
}

#[test]
fn somebody_who_has_not_added_the_app_is_offered_no_command() {
    let world = World::new();
    let chat = world.channel_in(None);
    chat.with(|it| (it.standing, it.installed_by) = (Standing::UserInstall, Some(ANN.id)));
    let mut told = chat.run(&ANN, "chopsticks", against(&BOB));
    let challenge = chat.board();
    let rules = |user| chat.open(user, &chat.click(user, &challenge, "More").reply(), "Rules");
    assert_says(&rules(&ANN).content, "/move");
    let page = rules(&BOB);
    assert_eq!(page.button("Back"), None);
    told += &page.content;
    let board = chat.press(&BOB, "Accept");
    told += &chat.click(&CAT, &board, "0+2 split").reply().content;
    told += &chat.click_id(&BOB, &board, "c:1:0:S 0 2").reply().content;
    assert_says(&told, "not playing");
    assert!(!told.contains("</") && !told.contains("`/"), "{told}");
}

#[test]
fn one_members_many_copies_leave_the_opponents_following() {
    let world = World::with_a_clock(&[]);
    let chat = world.duel("chopsticks");
    let copy = in_words(chat, &BOB);
    for user in numbered(26).iter().chain([&*ANN; 26]) {
        world.advance_a_step();
        in_words(chat, user);
    }
    chat.press(&ANN, "0+2 split");
    expect(chat, &copy, "Bob's move");
}
