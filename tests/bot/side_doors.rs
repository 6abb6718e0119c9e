//! There is no way out of a game or round a rule, and nobody can use up what others need.

use serde_json::{Value, json};

use crate::arenas::{arena, said, table};
use crate::cup::{Cup, numbered};
use crate::game_night::gather;
use crate::standin::{Chat, Standing, User};
use crate::world::{ANN, BOB, CAT, World, against, assert_says};

fn forget(chat: Chat<'_>, user: &User) {
    let question = chat.send(user, "forget", Value::Null).reply();
    chat.click(user, &question, "Yes, forget me").accepted();
}

#[track_caller]
fn expect_rated_loss(world: &World, loser: &User) {
    let lost = format!("member = {} AND outcome = 'lost' AND rating_after NOT NULL", loser.id);
    world.expect_count(&format!("results WHERE {lost}"), 1);
}

#[test]
fn whoever_would_stop_their_own_game_resigns_it() {
    let remove: fn(Cup<'_>) = |cup| {
        let [organiser, opponent] = [0, 1].map(|seat| &cup.entrants[seat]);
        cup.chat.choose(organiser, &cup.menu(organiser), "Remove", opponent.option()).accepted();
    };
    let cancel: fn(Cup<'_>) = |cup| {
        let organiser = &cup.entrants[0];
        let question = cup.chat.open(organiser, &cup.menu(organiser), "Cancel the tournament");
        cup.chat.click(organiser, &question, "Cancel the tournament").accepted();
    };
    for side_door in [remove, cancel] {
        let (world, users) = (World::with_a_clock(&[]), numbered(2));
        let cup = arena(&world, &users).start();
        table(cup, &users[0], &users[1]).contest(&users[0]);
        side_door(cup);
        expect_rated_loss(&world, &users[0]);
    }
}

#[test]
fn a_moderator_neither_stops_their_own_game_nor_wins_a_match_by_a_removal() {
    let world = World::with_a_clock(&[]);
    let moderator =
        |user: &User| User { permissions: User::moderator().permissions, ..user.clone() };
    let duel = world.contest();
    duel.ask(&moderator(&ANN), "stop");
    duel.expect("Ann resigned");
    expect_rated_loss(&world, &ANN);

    let users = numbered(3);
    let cup = Cup::of_chopsticks(&world, &users);
    let first = cup.fixture(1);
    first.contest(first.lower);
    let remover = moderator(first.lower);
    cup.chat.choose(&remover, &cup.menu(&remover), "Remove", first.higher.option()).accepted();
    expect_rated_loss(&world, first.lower);
    cup.expect("is over");
    assert_eq!(world.count(&format!("titles WHERE member = {}", first.lower.id)), 0);
}

#[test]
fn being_forgotten_does_not_undo_a_removal_from_a_lobby() {
    let (world, users) = (World::with_a_clock(&[]), numbered(3));
    let chat = gather(&world, &users, Value::Null);
    let list = chat.click(&users[0], &chat.board(), "Remove a player").reply();
    chat.choose(&users[0], &list, "Remove", users[2].id.to_string().into()).accepted();
    forget(chat, &users[2]);
    world.restart();
    assert_says(&chat.click(&users[2], &chat.board(), "Join").reply().content, "removed");
    assert_eq!(world.count(&format!("sessions WHERE instr(state, '{}')", users[2].name)), 0);
}

#[test]
fn a_game_that_outlasts_its_arena_is_rated_and_scores_nothing() {
    let (world, users) = (World::with_a_clock(&[]), numbered(2));
    let options = json!({ "game": "chopsticks", "format": "arena", "minutes": 5, "time": "5m" });
    let cup = Cup::sign_up(&world, world.channel(), &users, options).start();
    let game = table(cup, &users[0], &users[1]);
    world.advance(200);
    game.contest(&users[0]);
    world.advance(230);
    cup.expect("nobody gets the title");
    world.advance(75);
    assert_says(&said(game.thread, "P1 ran out of time").content, "scores no points");
    expect_rated_loss(&world, &users[0]);
    assert!(game.thread.with(|thread| thread.silent.contains(&thread.board().unwrap().id)));
}

#[test]
fn in_a_friends_dm_time_runs_out_although_the_board_cannot_be_written() {
    let world = World::with_a_clock(&[]);
    let dm = world.channel_in(None);
    dm.with(|channel| channel.standing = Standing::UserInstall);
    dm.run(&ANN, "chopsticks", json!({ "opponent": BOB.option(), "time": "24h" }));
    for (user, label) in [(&BOB, "Accept"), (&ANN, "0+2 split"), (&BOB, "0+2 split")] {
        dm.press(user, label);
    }
    for hours in [21, 4] {
        world.advance(hours * 3600);
        world.wait_for_the_database();
    }
    world.expect_count(&format!("results WHERE member = {} AND outcome = 'lost'", ANN.id), 1);
}

#[test]
fn a_typed_move_never_falls_through_to_another_private_board() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    chat.ask(&ANN, "daily");
    chat.ask(&ANN, "trail");
    world.solve(chat, &ANN, 0);
    for _ in 0..2 {
        assert_says(&chat.try_move(&ANN, "d"), "last puzzle is over");
        world.restart();
    }
    chat.ask(&ANN, "daily");
    world.restart();
    assert_says(&chat.ask(&ANN, "board"), "Daily");
}

#[test]
fn an_empty_sign_up_gives_way_and_any_other_says_how_to_cancel_it() {
    let world = World::with_a_clock(&[]);
    let (chat, options) = (world.channel(), || json!({ "game": "cricket" }));
    chat.run(&ANN, "tournament", options());
    assert_says(&chat.run(&BOB, "tournament", options()), "tap More on its post");
    assert_says(&chat.run(&User::moderator(), "tournament", options()), "Mod can start it");
    said(chat, "a new one took its place");
    world.advance(120);
    assert_says(&chat.run(&BOB, "tournament", options()), "Bob can start it");
}

#[test]
fn a_command_that_cannot_be_saved_opens_no_thread() {
    let world = World::with_a_clock(&[]);
    let (chat, lock) = (world.channel(), world.sql());
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let sent = chat.send(&ANN, "chopsticks", json!({ "opponent": BOB.option(), "time": "24h" }));
    assert_says(&world.advance_through(|| sent.reply()).content, "nothing has changed");
    assert!(world.with(|state| state.sent("POST", "/threads").is_empty()));
}

#[test]
fn a_challenge_that_is_over_its_limit_notifies_a_little_later() {
    let world = World::with_a_clock(&[]);
    let chats = [(); 3].map(|()| world.channel());
    for chat in chats {
        chat.run(&ANN, "cricket", against(&CAT));
    }
    assert_says(&chats[2].board().content, "Cat, Ann challenges you");
    assert!(chats[2].with(|channel| channel.pinged.is_empty()));
    world.advance(61);
    chats[2].until("the ping", |channel| (channel.pinged == [CAT.id]).then_some(()));
    chats[2].press(&CAT, "Accept");
    chats[2].until("it to go", |channel| {
        channel.messages.values().all(|it| !it.content.contains("been challenged")).then_some(())
    });
}
