//! Gardens and the trail.

use std::time::Duration;

use serde_json::{Value, json};

use crate::standin::{Chat, Message, User};
use crate::transcript::Transcript;
use crate::world::{ANN, BOB, World, assert_says, route, spell};

fn trail(chat: Chat<'_>, user: &User, options: Value) -> Message {
    chat.send(user, "trail", options).reply()
}

#[test]
fn a_won_yard_leads_to_a_garden_in_the_look_that_its_player_chose() {
    let world = World::new();
    let (chat, mut seen) = (world.channel(), Transcript::new(&world, &[]));
    chat.run(&ANN, "rabbit", json!({ "seed": 42 }));
    chat.play(&ANN, &route(&chat.board()));
    seen.add("A won yard", &chat.expect("You win"));
    assert_says(&chat.press(&ANN, "Play with ice").content, "🌳");
    chat.ask(&ANN, "resign");

    chat.run(&ANN, "rabbit", json!({ "map": "garden", "difficulty": "normal", "seed": 42 }));
    seen.add("A garden", &chat.expect("Normal garden"));
    chat.run(&ANN, "look", json!({ "style": "words" }));
    seen.add("Board in words", &chat.expect("Hedges:"));
    chat.run(&ANN, "look", json!({ "style": "letters" }));
    world.restart();
    chat.fill_in(&ANN, &chat.expect("# #"), "Type a route", &spell(&world.puzzle_of(&ANN)))
        .accepted();
    let won = chat.expect("Nobody could do better");
    assert_says(&won.content, "# #");
    seen.add("Its review", &chat.click(&ANN, &won, "Review").reply());
    assert_says(
        &chat.run(&BOB, "rabbit", json!({ "map": "garden", "size": 12 })),
        "Leave `size` out",
    );
    insta::assert_snapshot!(seen.text);
}

#[test]
fn the_trail_is_followed_anywhere_and_the_best_result_stands() {
    let world = World::new();
    let (chat, dm, mut seen) =
        (world.channel(), world.channel_in(None), Transcript::new(&world, &[]));
    let help = chat.open(&ANN, &chat.send(&ANN, "help", Value::Null).reply(), "Rabbit");
    assert_eq!(help.labels()[0], "Start the trail");
    seen.add("The first level", &chat.click(&ANN, &help, "Start the trail").reply());
    assert_says(&chat.ask(&ANN, "hint"), "two stars at most");
    let won = world.solve(chat, &ANN, 0);
    seen.add("Won with a hint", &won);
    assert_says(&chat.ask(&ANN, "stats"), "1 of 64 levels solved, ⭐ 2");

    let again = chat.open(&ANN, &won, "Try again");
    let step = world.puzzle_of(&ANN).route()[0].to_string();
    let moved = chat.send(&ANN, "move", json!({ "move": step })).reply();
    assert_eq!(chat.open(&ANN, &moved, "Undo").panel(), again.panel());
    let won = world.solve(chat, &ANN, 0);
    assert_says(&won.content, "⭐⭐⭐");
    assert_says(&chat.open(&ANN, &won, "Next").content, "Level 2 of 64");
    assert!(chat.with(|it| it.messages.is_empty()));

    world.restart();
    assert_says(&trail(dm, &ANN, json!({ "level": 3 })).content, "Solve level 2 first");
    assert_says(&trail(dm, &ANN, json!({ "level": 49 })).content, "Level 49 of 64");
    assert_says(&trail(dm, &ANN, json!({ "level": 1 })).content, "Level 1 of 64");
    let levels = dm.click(&ANN, &world.solve(dm, &ANN, 3), "Levels").reply();
    seen.add("Levels", &levels);
    assert_says(&dm.choose(&ANN, &levels, "Choose a level", "1".into()).reply().content, "Level 1");
    assert_says(&trail(dm, &ANN, Value::Null).content, "Level 2 of 64");
    assert_says(&dm.ask(&ANN, "stats"), "1 of 64 levels solved, ⭐ 3");
    assert_eq!(world.count("results"), 0);

    let question = dm.send(&ANN, "forget", Value::Null).reply();
    dm.click(&ANN, &question, "Yes, forget me").accepted();
    world.expect_count("trail", 0);
    insta::assert_snapshot!(seen.text);
}

#[test]
fn the_whole_trail_can_be_walked() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    let mut board = trail(chat, &ANN, Value::Null);
    for level in 1..=64 {
        assert_says(&board.content, &format!("Level {level} of 64"));
        board = world.solve(chat, &ANN, 0);
        if level < 64 {
            // No person would use up the allowance of new games.
            world.advance_by(Duration::from_secs(2));
            board = chat.open(&ANN, &board, "Next");
        }
    }
    assert!(board.content.contains("last level") && board.button("Next").is_none());
    assert_says(&chat.click(&ANN, &board, "Levels").reply().content, "192 of 192");
}

#[test]
fn a_typed_move_goes_to_the_private_board_that_was_opened_last() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    for (command, title) in [("trail", "Level 1"), ("daily", "Daily"), ("trail", "Level 1")] {
        world.advance(1);
        chat.ask(&ANN, command);
        assert_says(&chat.ask(&ANN, "board"), title);
    }
    world.advance(3 * 24 * 60 * 60);
    world.expect_count("sessions", 0);
}
