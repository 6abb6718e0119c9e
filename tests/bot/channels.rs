//! What moderators and Discord do to a channel while a game is in it.

use serde_json::json;

use crate::standin::{Effect, Fault, SERVER, User, permission};
use crate::world::{ANN, BOB, CAT, World, against, assert_says, restore, revoke};

#[test]
fn a_game_goes_on_unpinned_and_names_the_cause() {
    let world = World::new();
    let (forbidden, full) = (world.channel(), world.channel());
    revoke(forbidden, permission::PIN_MESSAGES);
    full.with(|channel| channel.pins_full = true);
    for (chat, cause) in [(forbidden, "Pin Messages permission"), (full, "pins here are full")] {
        chat.run(&ANN, "rabbit", json!({ "seed": 42 }));
        chat.expect(cause);
        assert_says(&chat.press(&ANN, "⬇️").content, cause);
    }
    world.stop();
    assert_eq!(world.with(|state| state.sent("PUT", "/pins/").len()), 2);
}

#[test]
fn a_pin_that_would_not_come_off_is_taken_off_before_the_next() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    revoke(chat, permission::PIN_MESSAGES);
    chat.ask(&User::moderator(), "stop");
    chat.ask(&BOB, "rabbit");
    chat.expect("Pin Messages permission");

    restore(chat);
    chat.ask(&User::moderator(), "stop");
    chat.ask(&ANN, "rabbit");
    assert_says(&chat.expect_pinned().content, "Ann");
}

#[test]
fn without_the_permission_to_post_the_reply_names_it_and_the_channel_stays_free() {
    let world = World::new();
    let (chat, thread) = (world.channel(), world.channel().thread());
    revoke(chat, permission::SEND_MESSAGES);
    revoke(thread, permission::SEND_IN_THREADS);
    assert_says(&chat.ask(&ANN, "rabbit"), "Send Messages");
    assert_says(&thread.ask(&ANN, "rabbit"), "Send Messages in Threads");
    assert!(world.with(|state| state.sent("POST", "/messages").is_empty()));

    restore(chat);
    world.inject(Fault::once("POST", "/callback", Effect::error(400, 200_000)));
    world.inject(Fault::once("POST", "/messages", Effect::error(403, 50013)));
    assert_says(&chat.send(&ANN, "cricket", against(&BOB)).replies(2)[1].content, "Send Messages");
    chat.ask(&CAT, "rabbit");
    assert_says(&chat.expect_pinned().content, "Cat");
}

#[test]
fn whichever_step_of_a_start_fails_the_channel_is_free_or_the_game_playable() {
    let world = World::new();
    let steps = [("POST", "/callback"), ("POST", "/messages"), ("PUT", "/pins/")];
    let effects = [
        Effect::error(500, 0),
        Effect::LoseAnswer,
        Effect::error(400, 200000),
        Effect::error(404, 0),
    ];
    for (number, ((method, part), effect)) in
        (0..).zip(steps.iter().flat_map(|it| effects.iter().map(move |e| (it, e))))
    {
        let (chat, user) = (world.channel(), User::numbered(number));
        world.inject(Fault::once(method, part, effect.clone()));
        chat.send(&user, "rabbit", json!({ "seed": 42 }));
        chat.until("the start to end", |channel| {
            (channel.is_tidy() || channel.board()?.content.contains("pin this board")).then_some(())
        });
        chat.run(&user, "rabbit", json!({ "seed": 42 }));
        assert_says(&chat.press(&user, "⬇️").content, "moves 1");
        assert_eq!(chat.with(|channel| channel.messages.len()), 1, "{method} {part}");
    }
}

#[test]
fn a_deleted_board_is_posted_and_pinned_again_by_the_next_command() {
    let world = World::new();
    let chat = world.duel("chopsticks");
    let commands: [&dyn Fn() -> String; 4] = [
        &|| chat.try_move(&ANN, "A L L"),
        &|| chat.try_move(&ANN, "nonsense"),
        &|| chat.ask(&CAT, "rabbit"),
        &|| chat.ask(&BOB, "board"),
    ];
    for (number, command) in commands.iter().enumerate() {
        world.round_trip();
        let old = chat.board().id;
        chat.with(|channel| channel.delete(old));
        let answer = command();
        let board = chat.expect_pinned();
        assert_says(&board.content, "Bob's move");
        assert!(number != 2 || answer.contains(&board.id.to_string()), "a dead link: {answer}");
        revoke(chat, if number == 1 { permission::READ_HISTORY } else { 0 });
    }
    assert_eq!(chat.with(|channel| channel.messages.len()), 1);
}

#[test]
fn an_interaction_whose_first_answer_is_refused_gets_another() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    let deleted = chat.board();
    chat.with(|channel| channel.delete(deleted.id));
    assert_eq!(chat.click(&ANN, &deleted, "⬇️").answer(), 6);
    chat.expect("moves 1");

    let offer = chat.send(&BOB, "rabbit", json!({})).reply();
    chat.with(|channel| channel.delete(offer.id));
    assert_says(&chat.click(&BOB, &offer, "Play in a thread").reply().content, "Your game is in");

    world.inject(Fault::once("POST", "/callback", Effect::error(400, 200_000)));
    assert_says(&chat.ask(&BOB, "help"), "Discord refused my answer");
}

#[test]
fn deleted_channels_and_removal_end_games_but_an_outage_does_not() {
    let world = World::new();
    let (parent, kept, other_server) =
        (world.rabbit(&ANN), world.rabbit(&ANN), world.channel_in(Some(7)));
    let (inner, deleted_thread) = (parent.thread(), kept.thread());
    [inner, deleted_thread, other_server].iter().for_each(|chat| drop(chat.ask(&BOB, "rabbit")));
    let leave =
        |data| world.with(|state| state.gateway.dispatch(Some(SERVER), "GUILD_DELETE", &data));
    for chat in [parent, kept, other_server, inner, deleted_thread] {
        chat.expect_tidy();
    }

    parent.delete();
    deleted_thread.delete();
    leave(json!({ "id": SERVER.to_string(), "unavailable": true }));
    world.expect_count("sessions", 2);
    assert_says(&kept.press(&ANN, "⬇️").content, "moves 1");
    leave(json!({ "id": SERVER.to_string() }));
    world.expect_count("sessions", 1);
    assert_eq!(world.count("results"), 0);
    // Beside the other server's board, the pin that could not be taken off is remembered.
    world.stop();
    assert_eq!(world.count("screens"), 2);
    assert!(world.with(|state| state.sent("PATCH", "/channels").is_empty()));
}

#[test]
fn an_archived_thread_is_reopened_and_a_locked_one_ends_its_game() {
    let world = World::new();
    let thread = world.channel().thread();
    thread.run(&ANN, "rabbit", json!({ "seed": 42 }));
    for moves in 1..=2 {
        let board = thread.expect_pinned();
        thread.with(|channel| channel.archived = true);
        match moves {
            1 => thread.play(&ANN, "s"),
            _ => drop(thread.click(&ANN, &board, "⬇️")),
        }
        thread.expect(&format!("moves {moves}"));
    }
    thread.expect_pinned();
    assert_eq!(thread.with(|channel| (channel.archived, channel.messages.len())), (false, 1));

    thread.with(|channel| channel.locked = true);
    let replies = thread.send(&ANN, "move", json!({ "move": "s" })).replies(2);
    assert_says(&replies[1].content, "locked");
    world.expect_count("sessions", 0);
}

#[test]
fn a_game_outlives_a_permission_taken_away() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    world.without_tokens();
    revoke(chat, permission::VIEW_CHANNEL);
    let replies = chat.send(&ANN, "move", json!({ "move": "s" })).replies(3);
    assert_says(&replies[1].content, "View Channel");
    assert_says(&replies[2].content, "moves 1");
    assert_says(&chat.press(&ANN, "⬇️").content, "moves 2");
    world.round_trip();
    assert!(world.with(|state| state.requests.iter().all(|request| request.status != 403)));

    restore(chat);
    chat.play(&ANN, "s");
    chat.expect("moves 3");
}

#[test]
fn locking_a_thread_ends_its_game_at_once_and_leaves_no_second_pin() {
    let world = World::new();
    let thread = world.channel().thread();
    thread.run(&ANN, "chopsticks", against(&BOB));
    thread.press(&BOB, "Accept");
    thread.expect_pinned();
    thread.lock();
    world.expect_count("sessions", 0);
    assert_eq!(world.count("results"), 0);

    world.until("the refused unpin", |state| !state.sent("DELETE", "/pins/").is_empty());
    thread.with(|channel| channel.locked = false);
    thread.ask(&CAT, "rabbit");
    let board = thread.expect("Rabbit · Cat");
    thread.until("one pin", |channel| (channel.pins == [board.id]).then_some(()));
}

#[test]
fn a_click_revives_a_board_that_could_not_be_edited_and_nobody_loses_to_one() {
    let world = World::with_a_clock(&[("TURN_TIMEOUT_SECS", "2000")]);
    let chat = world.duel("chopsticks");
    // Its tokens run out, counted from when the bot hears that they work.
    world.round_trip();
    world.advance(1000);
    revoke(chat, permission::VIEW_CHANNEL);
    chat.send(&ANN, "move", json!({ "move": "S 0 2" })).replies(3);
    assert_says(&chat.click(&BOB, &chat.board(), "0+2 split").reply().content, "an earlier move");
    chat.expect("Bob's move");
    chat.press(&BOB, "0+2 split");
    world.round_trip();

    world.advance(1000);
    chat.send(&ANN, "move", json!({ "move": "S 1 1" })).replies(3);
    world.advance(2000);
    world.expect_count("sessions", 0);
    assert_eq!(world.count("results"), 0);
}

#[test]
fn a_rematch_that_needs_a_new_message_names_the_missing_permission() {
    let world = World::with_a_clock(&[("IDLE_TIMEOUT_SECS", "9999")]);
    let chat = world.rabbit(&ANN);
    world.advance(46 * 60);
    revoke(chat, permission::SEND_MESSAGES);
    assert_says(&chat.click(&ANN, &chat.board(), "New map").reply().content, "Send Messages");
    assert_says(&chat.press(&ANN, "⬇️").content, "moves 1");
}

#[test]
fn a_copy_that_never_landed_does_not_cost_the_board_itself() {
    let world = World::with_a_clock(&[]);
    let chat = world.rabbit(&ANN);
    chat.ask(&ANN, "resign");
    let old = chat.expect("No carrots this time").id;
    world.inject(Fault::once("POST", "/callback", Effect::error(400, 0)));
    world.inject(Fault::always("POST", "/messages", Effect::error(500, 0)));
    chat.ask(&ANN, "board");
    world.advance_to(|state| state.sent("POST", "/messages").len() > 2);
    chat.ask(&BOB, "rabbit");
    world.heal();
    chat.expect("Rabbit · Bob");
    world.advance_until(|| chat.with(|it| it.messages[&old].labels().is_empty()));
}
