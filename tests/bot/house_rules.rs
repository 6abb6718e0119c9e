//! House rules, the computer's ladder, and what a finished game leaves behind.

use serde_json::{Value, json};

use crate::cup::{Cup, numbered};
use crate::game_night::concede;
use crate::standin::{BOT, Chat, Message, User};
use crate::transcript::Transcript;
use crate::world::{ANN, BOB, World, against, assert_says};

#[test]
fn a_servers_house_rules_are_the_default_everywhere_and_a_command_overrides_them() {
    let (world, users) = (World::new(), numbered(3));
    let (chat, manager, mut seen) =
        (world.channel(), User::moderator(), Transcript::new(&world, &[]));
    let panel =
        chat.open(&manager, &chat.send(&manager, "settings", Value::Null).reply(), "House rules");
    chat.choose(&manager, &panel, "A house rule", "even".into()).accepted();
    seen.add(
        "House rules",
        &chat.choose(&manager, &panel, "Which numbers", "1-10".into()).updated(&panel),
    );
    world.restart();

    assert_says(&chat.run(&ANN, "chopsticks", against(&BOB)), "even splits");
    assert!(chat.press(&BOB, "Accept").button("0+2 split").is_none());
    assert_says(&chat.try_move(&ANN, "s 0 2"), "house rule `even`");
    assert!(
        !world.channel().run(&ANN, "chopsticks", json!({ "splits": "free" })).contains("splits")
    );
    assert!(!world.channel_in(Some(7)).ask(&ANN, "chopsticks").contains("splits"));
    let cup = Cup::sign_up(&world, world.channel(), &users, json!({ "game": "cricket" })).start();
    cup.fixture(1).thread.expect("numbers 1 to 10");

    let ten = world.innings();
    assert_says(&ten.try_move(&ANN, "11"), "from 1 to 10");
    ten.press(&ANN, "10");
    seen.add("Ten numbers", &ten.press(&BOB, "7"));
    insta::assert_snapshot!(seen.text);
}

#[test]
fn a_zero_scores_the_bowlers_number_and_the_review_tells_a_favourite() {
    let world = World::new();
    let (chat, mut seen) = (world.channel(), Transcript::new(&world, &[]));
    chat.run(&ANN, "cricket", json!({ "opponent": BOB.option(), "numbers": "0-6" }));
    for (user, label) in [(&BOB, "Accept"), (&ANN, "Even"), (&ANN, "0"), (&BOB, "4")] {
        chat.press(user, label);
    }
    seen.add("The toss", &chat.expect("0 + 4 = 4"));
    chat.press(&ANN, "Bat");
    for (batter, bowler) in [("0", "5"), ("0", "1"), ("0", "2"), ("0", "3"), ("0", "0"), ("4", "4")]
    {
        chat.press(&ANN, batter);
        let board = chat.press(&BOB, bowler);
        (bowler == "5").then(|| seen.add("A zero", &board));
    }
    let review = chat.click(&BOB, &chat.expect("Ann wins by 11 runs"), "Review").reply();
    assert_says(&review.content, "Ann picked 0 for 5 of their 6");
    seen.add("The review", &review);
    insta::assert_snapshot!(seen.text);
}

/// Plays Chopsticks against the computer perfectly, or else at random.
fn play_out(world: &World, chat: Chat<'_>, perfectly: bool) -> Message {
    use recess::game::{Dice, Level};
    let sql = "SELECT state -> '$.stage.Playing.game.Chopsticks' FROM sessions";
    while let Some(state) =
        world.sql().query_row(sql, [], |row| row.get::<_, Option<String>>(0)).unwrap()
    {
        let game: recess::games::chopsticks::Chopsticks = serde_json::from_str(&state).unwrap();
        let level = if perfectly { Level::Perfect } else { Level::Easy };
        chat.play(
            &ANN,
            &game.choose(level, &mut Dice::new(state.len() as u64)).unwrap().to_string(),
        );
    }
    chat.until("the end", |it| it.board().filter(|it| it.button("Rematch").is_some()).cloned())
}

#[test]
fn a_win_leads_up_the_ladder_and_a_loss_down() {
    let world = World::new();
    let (chat, mut seen) = (world.channel(), Transcript::new(&world, &[]));
    // With these rules whoever goes second wins, so the results are certain.
    let options = json!({ "opponent": User::bot(BOT).option(), "level": "perfect", "rules": "cutoff", "splits": "none" });
    chat.run(&ANN, "chopsticks", options);
    let lost = play_out(&world, chat, false);
    assert_says(&lost.content, "whoever goes second wins");
    assert_eq!(lost.labels(), ["Rematch", "Review", "Easier level", "Challenge a friend"]);
    assert!(!chat.click(&ANN, &lost, "Review").reply().content.contains("slip away"));
    assert_says(&chat.press(&ANN, "Easier level").content, "against the computer");
    chat.ask(&ANN, "resign");
    assert!(chat.expect("resigned").button("Review").is_none());
    chat.press(&ANN, "Rematch");
    assert_eq!(
        play_out(&world, chat, true).labels(),
        ["Rematch", "Review", "Harder level", "Challenge a friend"]
    );
    assert_says(&chat.ask(&ANN, "stats"), "has beaten it on normal");
    assert_says(&chat.press(&ANN, "Harder level").content, "perfect computer");

    chat.ask(&ANN, "resign");
    let whom = chat.click(&ANN, &chat.expect("resigned"), "Challenge a friend").reply();
    seen.add("Challenge a friend", &whom);
    chat.choose(&ANN, &whom, "Challenge", BOB.option()).answer();
    assert_says(&chat.press(&BOB, "Accept").content, "cutoff · no splits");
    insta::assert_snapshot!(seen.text);
}

#[test]
fn a_rematch_leaves_a_finished_series_standing() {
    let world = World::new();
    let chat = world.channel();
    chat.run(&ANN, "chopsticks", json!({ "opponent": BOB.option(), "best-of": 3 }));
    chat.press(&BOB, "Accept");
    concede(chat, [&ANN, &BOB], &BOB);
    [&ANN, &BOB].iter().for_each(|user| drop(chat.press(user, "Next game")));
    let finished = concede(chat, [&BOB, &ANN], &BOB);
    [&ANN, &BOB].iter().for_each(|user| drop(chat.press(user, "Rematch")));
    assert_ne!(chat.expect_pinned().id, finished.id);
    assert_says(&chat.with(|it| it.messages[&finished.id].content.clone()), "Ann 2, Bob 0");
}
