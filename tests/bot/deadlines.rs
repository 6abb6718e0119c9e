//! What happens when nobody does anything, and the limits that keep channels open to all.

use crate::standin::{Effect, Fault, User};
use crate::world::{ANN, BOB, CAT, World, against, assert_says};

#[test]
fn the_settings_decide_when_things_run_out() {
    let world = World::with_a_clock(&[("TURN_TIMEOUT_SECS", "100"), ("IDLE_TIMEOUT_SECS", "250")]);
    let (challenge, rabbit) = (world.channel(), world.channel());
    challenge.run(&ANN, "cricket", against(&BOB));
    rabbit.ask(&ANN, "rabbit");
    world.advance(100);
    assert!(challenge.expect("never started, because time ran out").components.is_empty());
    assert_says(&rabbit.board().content, "next to a carrot");
    world.advance(150);
    rabbit.expect("doesn't count, because time ran out");
    world.advance(100);
    rabbit.until("the offer to run out", |channel| {
        (channel.pins.is_empty() && channel.board()?.labels().is_empty()).then_some(())
    });
}

#[test]
fn a_slow_player_is_pinged_once_and_then_loses() {
    let world = World::with_a_clock(&[]);
    let chat = world.duel("chopsticks");
    let pings = |count: usize| {
        move |it: &crate::standin::Channel| (it.messages.len() == 1 + count).then_some(())
    };
    chat.play(&ANN, "A L L");
    world.advance(60);
    chat.until("the ping", pings(1));
    // A second ping would come no later than the first of another game.
    let witness = world.duel("chopsticks");
    witness.play(&ANN, "A L L");
    world.advance(120);
    witness.until("the ping", pings(1));
    chat.play(&BOB, "A R R");
    chat.until("the ping to go", pings(0));

    world.advance(60);
    chat.until("the ping", pings(1));
    world.advance(240);
    assert_says(&chat.expect("Bob wins").content, "Ann ran out of time");
    chat.until("the ping to go", pings(0));
    assert_eq!(chat.with(|channel| channel.pinged.clone()), [BOB.id, BOB.id, ANN.id]);
}

#[test]
fn a_new_game_replaces_only_what_has_idled_alone_for_two_minutes() {
    let world = World::with_a_clock(&[]);
    let (challenge, solo, duel) = (world.channel(), world.rabbit(&ANN), world.duel("cricket"));
    challenge.run(&ANN, "cricket", against(&BOB));
    world.advance(100);
    assert_says(&solo.ask(&CAT, "rabbit"), "take its place <t:");
    world.advance(20);
    for chat in [challenge, solo] {
        let old = chat.board().id;
        chat.ask(&CAT, "rabbit");
        assert_says(&chat.expect_pinned().content, "Rabbit · Cat");
        chat.until("the old board", |it| {
            it.messages[&old].content.contains("its place").then_some(())
        });
    }
    assert_says(&duel.ask(&CAT, "rabbit"), "already running");
}

#[test]
fn somebody_who_declined_is_left_in_peace_for_a_while() {
    let world = World::with_a_clock(&[]);
    let (chat, elsewhere) = (world.channel(), world.channel());
    chat.run(&ANN, "cricket", against(&BOB));
    assert!(chat.press(&BOB, "Decline").components.is_empty());
    assert_says(&elsewhere.run(&ANN, "chopsticks", against(&BOB)), "just said no");
    world.advance(120);
    chat.run(&ANN, "cricket", against(&BOB));
    chat.expect("challenges you");
}

#[test]
fn a_member_has_ten_games_at_most_and_challenges_to_them_do_not_count() {
    let world = World::new();
    let challenge = world.channel();
    challenge.run(&BOB, "cricket", against(&ANN));
    let games: Vec<_> = (0..10).map(|_| world.rabbit(&ANN)).collect();
    assert_says(&world.channel().ask(&ANN, "rabbit"), "10 games going");
    assert_says(
        &challenge.click(&ANN, &challenge.board(), "Accept").reply().content,
        "10 games going",
    );
    games[0].ask(&ANN, "resign");
    assert_says(&challenge.press(&ANN, "Accept").content, "do you call odd or even");
}

#[test]
fn a_flood_from_one_member_is_refused_and_nobody_else_notices() {
    let world = World::new();
    let (chat, hasty) = (world.channel(), User { patient: false, ..ANN.clone() });
    let flood: Vec<_> =
        (0..150).map(|_| chat.send(&hasty, "help", serde_json::Value::Null)).collect();
    assert_says(&chat.ask(&BOB, "help"), "Recess");
    let refused: Vec<_> =
        flood.iter().map(|sent| sent.reply().content.contains("too fast")).collect();
    assert!(!refused[..50].contains(&true) && refused.contains(&true));
}

#[test]
fn a_long_game_outlives_its_tokens_and_its_rematch_gets_a_young_message() {
    let world = World::with_a_clock(&[("TURN_TIMEOUT_SECS", "9999")]);
    let chat = world.duel("chopsticks");
    let first = chat.press(&ANN, "0+2 split");
    world.round_trip();
    world.advance(46 * 60);
    chat.play(&BOB, "S 0 2");
    assert_eq!(chat.expect("Bob - 0 2").id, first.id);
    chat.ask(&ANN, "resign");
    chat.press(&ANN, "Rematch");
    assert_ne!(chat.press(&BOB, "Rematch").id, first.id);
    assert_says(&chat.expect_pinned().content, "Bob's move");
    assert!(world.with(|state| state.requests.iter().all(|request| request.status != 401)));
}

#[test]
fn a_wait_begins_again_while_the_board_cannot_be_shown() {
    let world = World::with_a_clock(&[]);
    let chat = world.duel("chopsticks");
    for (user, text, next) in [(&ANN, "S 0 2", "Bob's move"), (&BOB, "S 0 2", "Ann's move")] {
        chat.play(user, text);
        chat.expect(next);
    }
    world.inject(Fault::always("PATCH", "", Effect::error(503, 0)));
    chat.play(&ANN, "S 1 1");
    world.until("a retry", |state| state.requests.iter().filter(|it| it.status == 503).count() > 1);
    world.advance(300);
    // The first may have set out before the skip.
    world.advance_through(|| world.expect_more(2, 503));
    world.heal();
    world.advance_through(|| chat.expect("Bob's move"));
    world.advance(300);
    chat.expect("Ann wins");
}

#[test]
fn a_game_that_a_member_is_out_of_is_not_among_their_ten() {
    let world = World::new();
    let table = world.channel();
    table.ask(&ANN, "chopsticks");
    for (user, label) in [(&BOB, "Join"), (&CAT, "Join"), (&ANN, "Start")] {
        table.press(user, label);
    }
    (0..9).for_each(|_| _ = world.rabbit(&ANN));
    assert_says(&world.channel().ask(&ANN, "rabbit"), "10 games going");
    table.ask(&ANN, "resign");
    assert_says(&world.channel().ask(&ANN, "rabbit"), "Rabbit · Ann");
}
