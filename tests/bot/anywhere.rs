//! Places that the bot is not in: a friend's DM, a server without it, a private thread.

use serde_json::json;

use crate::standin::{Chat, SERVER, Standing, User};
use crate::world::{ANN, BOB, CAT, World, against, assert_says, route};

const GROUP_DM: u8 = 3;

fn as_a_guest(world: &World, server: Option<u64>) -> Chat<'_> {
    let chat = world.channel_in(server);
    chat.with(|channel| {
        (channel.standing, channel.permissions) = (Standing::UserInstall, 0);
        channel.kind = server.is_none().then_some(GROUP_DM);
    });
    chat
}

fn used_a_channels_route(world: &World) -> bool {
    world.with(|state| state.requests.iter().any(|request| request.path.starts_with("/channels")))
}

/// Bob needs nothing but buttons.
fn bob_resigns_a_contest(chat: Chat<'_>) {
    chat.run(&ANN, "chopsticks", against(&BOB));
    chat.press(&BOB, "Accept");
    chat.play(&ANN, "S 0 2");
    chat.expect("Bob's move");
    let board = chat.press(&BOB, "0+2 split");
    let question = chat.open(&BOB, &chat.click(&BOB, &board, "More").reply(), "Resign");
    chat.click(&BOB, &question, "Resign").accepted();
    chat.expect("Ann wins");
}

#[test]
fn friends_play_by_answers_alone_and_their_games_count_unrated() {
    let world = World::new();
    for server in [None, Some(SERVER)] {
        let chat = as_a_guest(&world, server);
        bob_resigns_a_contest(chat);
        let stats = chat.ask(&ANN, "stats");
        assert!(stats.contains("won 1, lost 0") && !stats.contains("rating"), "{stats}");
        assert!(!chat.ask(&CAT, "leaderboard").contains("Ann"));

        chat.ask(&ANN, "cricket");
        _ = [(&BOB, "Join"), (&CAT, "Join"), (&ANN, "Start")]
            .map(|(user, it)| chat.press(user, it));
        chat.until("the call", |channel| channel.pinged.contains(&CAT.id).then_some(()));
        assert_says(&chat.ask(&CAT, "daily"), "Daily puzzle");
        assert!(!chat.expect("do you call odd or even").content.contains("pin this board"));
    }
    assert!(!used_a_channels_route(&world));
}

#[test]
fn a_private_thread_plays_like_any_place_that_the_bot_is_not_in() {
    let world = World::new();
    let thread = world.channel().thread();
    thread.with(|channel| channel.standing = Standing::Outside);
    bob_resigns_a_contest(thread);
    assert!(!thread.board().content.contains("Ratings"));
    let refused = world.with(|state| state.requests.iter().filter(|it| it.status == 403).count());
    assert_eq!((refused, world.count("results")), (1, 2));
}

#[test]
fn a_server_that_has_the_commands_without_the_bot_is_played_in_too() {
    let world = World::stopped(&[]);
    world.with(|state| state.gateway.join(SERVER));
    world.start();
    let chat = world.channel_in(Some(7));
    chat.with(|channel| (channel.standing, channel.permissions) = (Standing::Outside, 0));
    bob_resigns_a_contest(chat);
    assert!(!used_a_channels_route(&world));
}

#[test]
fn a_guests_board_outlives_a_restart_and_is_settled_at_the_next_click_once_its_tokens_run_out() {
    let world = World::new();
    let chat = as_a_guest(&world, None);
    let first = chat.send(&ANN, "rabbit", json!({ "seed": 42 })).replies(1).remove(0);
    world.without_tokens();
    chat.play(&ANN, "s");
    assert_eq!(chat.expect("moves 1").id, first.id);

    let world = World::with_a_clock(&[("IDLE_TIMEOUT_SECS", "2000")]);
    let chat = as_a_guest(&world, None);
    let first = chat.send(&ANN, "rabbit", json!({ "seed": 42 })).replies(1).remove(0);
    // A token's life is counted from when the bot hears that it works.
    world.round_trip();
    world.advance(1000);
    chat.play(&ANN, "s");
    let second = chat.expect("moves 1");
    assert_ne!(second.id, first.id, "with no token left, a typed move posts the board anew");
    world.round_trip();
    world.advance(2000);
    world.expect_count("sessions WHERE state LIKE '%Idle%'", 1);
    world.round_trip();
    assert_eq!(chat.board(), second);
    assert_says(&chat.click(&ANN, &second, "⬇️").reply().content, "is over");
    chat.expect("time ran out");
}

#[test]
fn where_answers_are_private_solo_games_play_and_the_others_say_why_they_cannot() {
    let world = World::new();
    let chat = as_a_guest(&world, Some(SERVER));
    chat.with(|channel| channel.forces_private = true);
    let challenge = chat.send(&ANN, "cricket", against(&BOB)).reply();
    chat.until("the reason", |it| {
        it.private[&challenge.id].content.contains("external apps").then_some(())
    });

    let board = chat.send(&ANN, "rabbit", json!({})).reply();
    let won = chat.fill_in(&ANN, &board, "Type a route", &route(&board)).updated(&board);
    assert_says(&won.content, "Nobody could do better");
    assert_says(&chat.open(&ANN, &won, "New map").content, "moves 0");
}

#[test]
fn challenge_in_a_members_apps_menu_asks_which_game() {
    let world = World::new();
    let chat = as_a_guest(&world, None);
    let question = chat.send_about(&ANN, "Challenge", &BOB).reply();
    assert_eq!(question.labels(), ["Chopsticks", "Hand cricket"]);
    chat.click(&ANN, &question, "Hand cricket").answer();
    assert_says(&chat.press(&BOB, "Accept").content, "do you call odd or even");
    assert_eq!(chat.with(|channel| channel.pinged.clone()), [BOB.id]);
    assert_says(&chat.send_about(&ANN, "Challenge", &User::bot(5)).reply().content, "Other bots");
}

#[test]
fn in_a_dm_of_two_a_game_is_a_challenge_and_a_short_match_offers_a_longer_one() {
    let world = World::new();
    let chat = as_a_guest(&world, None);
    chat.with(|channel| channel.kind = Some(1));
    let challenge = chat.send(&ANN, "cricket", json!({})).replies(1).remove(0);
    assert_says(&challenge.content, "Ann challenges you");
    assert!(chat.click(&ANN, &challenge, "Accept").reply().content.contains("challenge"));
    let mut board = chat.press(&BOB, "Accept");
    let picks = [
        (&ANN, "Odd"),
        (&ANN, "1"),
        (&BOB, "2"),
        (&ANN, "Bat"),
        (&ANN, "3"),
        (&BOB, "3"),
        (&BOB, "6"),
        (&ANN, "1"),
    ];
    for (user, label) in picks {
        board = chat.press(user, label);
    }
    assert!(board.content.contains("🎉🎉") && board.button("Review").is_none(), "{board:?}");
    for (user, label) in [(&ANN, "Rematch"), (&BOB, "Longer match"), (&ANN, "Longer match")] {
        board = chat.press(user, label);
    }
    assert_says(&board.content, "3 wickets each");
}
