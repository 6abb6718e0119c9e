//! Stats, ratings, and being forgotten.

use serde_json::{Value, json};

use crate::games::QUICK_WIN;
use crate::standin::{BOT, Chat, User};
use crate::world::{ANN, BOB, CAT, World, against, assert_says, route};

fn beat(chat: Chat<'_>, winner: &User, loser: &User) {
    chat.run(winner, "chopsticks", against(loser));
    chat.press(loser, "Accept");
    QUICK_WIN.iter().zip([winner, loser].iter().cycle()).for_each(|(text, it)| chat.play(it, text));
    chat.expect(&format!("{} wins", winner.name));
}

#[test]
fn stats_and_ratings_add_up_a_servers_games() {
    let world = World::new();
    let chat = world.innings();
    for (user, pick) in
        [(&ANN, "6"), (&BOB, "1"), (&ANN, "2"), (&BOB, "2"), (&BOB, "3"), (&ANN, "3")]
    {
        chat.play(user, pick);
    }
    for (winner, loser) in [(&ANN, &BOB), (&ANN, &CAT), (&BOB, &ANN), (&ANN, &BOB)] {
        beat(chat, winner, loser);
    }
    beat(world.channel_in(Some(7)), &CAT, &ANN);
    chat.run(&ANN, "chopsticks", against(&User::bot(BOT)));
    chat.play(&ANN, "A L L");
    chat.ask(&ANN, "resign");
    for options in [json!({}), json!({ "seed": 42 })] {
        chat.run(&ANN, "rabbit", options);
        chat.play(&ANN, &route(&chat.expect("moves 0")));
    }

    let stats = chat.run(&CAT, "stats", json!({ "member": ANN.option() }));
    let leaderboard = chat.ask(&CAT, "leaderboard");
    let ratings = leaderboard.split("**Daily").next().unwrap();
    insta::assert_snapshot!(format!("{stats}\n\n{ratings}"));
    assert_says(&world.channel_in(None).ask(&ANN, "stats"), "No games yet");
    assert_says(&world.channel_in(None).ask(&ANN, "leaderboard"), "are for servers");
}

#[test]
fn a_team_game_rates_only_those_who_made_a_pick() {
    let world = World::new();
    let (chat, users) = (world.channel(), (1..=5).map(User::numbered).collect::<Vec<_>>());
    chat.ask(&users[0], "cricket");
    users[1..].iter().for_each(|user| drop(chat.press(user, "Join")));
    for (user, label) in [(0, "Start"), (0, "Odd"), (0, "1"), (1, "1")] {
        chat.press(&users[user], label);
    }
    [1, 3].iter().for_each(|seat| drop(chat.ask(&users[*seat], "resign")));
    let board = chat.send(&users[0], "leaderboard", json!({ "game": "cricket" })).reply();
    let ranks: Vec<_> =
        board.content.lines().filter_map(|line| Some(line.split_once(" · ")?.0)).collect();
    assert_eq!(ranks, [r"1\. P1", r"2\. P2"]);
}

#[test]
fn forget_erases_a_member_to_the_byte_once_they_confirm() {
    let world = World::new();
    let (chat, zed) = (world.channel(), User::new(0x7e57_7e57_7e57_7e57, "Zebedee"));
    beat(chat, &zed, &BOB);
    beat(world.channel(), &BOB, &CAT);
    let (playing, challenged, left) = (world.channel(), world.channel(), world.channel());
    playing.run(&zed, "cricket", against(&BOB));
    for (user, label) in [(&*BOB, "Accept"), (&zed, "Odd"), (&*BOB, "1")] {
        playing.press(user, label);
    }
    challenged.run(&CAT, "cricket", against(&zed));
    left.ask(&CAT, "cricket");
    left.press(&zed, "Join");
    left.press(&zed, "Leave");

    let question = chat.send(&zed, "forget", Value::Null).reply();
    chat.click(&zed, &question, "Cancel").accepted();
    assert_says(&chat.ask(&BOB, "leaderboard"), "Zebedee");
    chat.click(&zed, &question, "Yes, forget me").accepted();
    chat.until("the answer", |it| {
        it.private[&question.id].content.starts_with("Done").then_some(())
    });

    for file in ["recess.db", "recess.db-wal"] {
        let bytes = std::fs::read(world.path(file)).unwrap();
        for trace in [b"Zebedee", zed.id.to_string().as_bytes(), &zed.id.to_be_bytes()] {
            assert!(!bytes.windows(trace.len()).any(|it| it == trace), "{trace:?} is in {file}");
        }
    }
    assert_says(&playing.expect("Bob wins").content, "Somebody resigned");
    assert_says(&chat.ask(&zed, "stats"), "No games yet");
    assert_says(&chat.ask(&BOB, "stats"), "won 1, lost 1");
    left.press(&BOB, "Join");
    assert_says(&left.press(&CAT, "Start").content, "do you call odd or even");
}

#[test]
fn histories_are_erased_after_thirty_days_and_records_are_kept() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    beat(chat, &ANN, &BOB);
    let over = chat.board();
    world.advance(300);
    world.advance_through(|| {
        chat.until("the offer to end", |channel| channel.pins.is_empty().then_some(()))
    });
    world.advance(32 * 24 * 60 * 60);
    world.expect_count("events", 0);
    assert_says(&chat.click(&ANN, &over, "Review").reply().content, "any more");
    assert_says(&chat.ask(&ANN, "stats"), "won 1");
}
