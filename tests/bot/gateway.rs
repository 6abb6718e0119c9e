//! A gateway that goes silent, hangs, refuses logins, or sends what serenity cannot parse.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::standin::{Chat, Sent};
use crate::world::{ANN, World, assert_says};

fn logins(world: &World) -> usize {
    world.with(|state| state.gateway.identified.len())
}

/// Ann steps down, in a click that `alter` may change first.
fn step<'a>(chat: Chat<'a>, alter: impl FnOnce(&mut Value)) -> Sent<'a> {
    let board = chat.board();
    let id = board.buttons().into_iter().find(|(_, id)| id.ends_with(":s")).unwrap().1;
    chat.interact(&ANN, 3, json!({ "custom_id": id, "component_type": 2 }), Some(&board), alter)
}

#[test]
fn a_silent_network_is_noticed_and_the_shard_logs_in_again() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    world.with(|state| state.gateway.silent.insert(0));
    let began = Instant::now();
    world.expect_log("Discord does not answer");
    assert!(began.elapsed() < Duration::from_secs(20), "a heartbeat would have been as quick");
    world.expect_log("the gateway has gone silent");
    world.with(|state| state.gateway.silent.clear());
    world.until("a new login", |state| state.gateway.identified.len() == 2);
    step(chat, |_| {}).accepted();
}

#[test]
fn a_handshake_that_hangs_is_given_up() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    world.with(|state| (state.gateway.hangs = true, state.gateway.ask_to_reconnect()));
    world.expect_log("the gateway has gone silent");
    world.with(|state| state.gateway.hangs = false);
    world.until("a new login", |state| state.gateway.identified.len() == 2);
    step(chat, |_| {}).accepted();
}

#[test]
fn a_request_to_reconnect_costs_no_login_and_no_warning() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    world.with(|state| state.gateway.ask_to_reconnect());
    world.until("the resume", |state| state.gateway.resumed == 1);
    step(chat, |_| {}).accepted();
    assert!(logins(&world) == 1 && !world.log().contains("WARN"), "{}", world.log());
}

#[test]
fn a_sound_connection_is_never_taken_for_a_silent_one() {
    let (parsed, unparsed) = (World::new(), World::stopped(&[]));
    unparsed.with(|state| state.gateway.alter_ready = |ready| ready["v"] = "new".into());
    unparsed.start();
    parsed.with(|state| state.gateway.ask_to_reconnect());
    // READY is the first event, and RESUMED the second.
    for (world, events) in [(parsed, 2), (unparsed, 1)] {
        world.until("two probes", |state| state.gateway.heartbeats.len() >= 2);
        assert_eq!(world.with(|state| state.gateway.heartbeats[1].clone()), events);
        assert!(logins(&world) == 1 && !world.log().contains("WARN"), "{}", world.log());
    }
}

#[test]
fn refused_logins_slow_down_and_stop_short_of_the_days_allowance() {
    let world = World::new();
    world.with(|state| {
        (state.gateway.invalidates, state.gateway.logins) = (true, 12);
        state.gateway.disconnect(Some(4009));
    });
    world.expect_log("logins are nearly used up");
    assert_says(&world.log(), "logging in again in 4s");
    assert_eq!(world.with(|state| state.gateway.logins), 10);
    world.with(|state| (state.gateway.invalidates, state.gateway.logins) = (false, 1000));
    world.until("a new login", |state| state.gateway.identified.len() == 2);
}

/// Left alone, serenity would loop on the closed socket until its next heartbeat, 41 seconds on.
#[test]
fn a_close_code_that_serenity_cannot_handle_ends_the_session_at_once() {
    for code in [4003, 4010] {
        let world = World::new();
        let chat = world.rabbit(&ANN);
        world.with(|state| state.gateway.disconnect(Some(code)));
        let began = Instant::now();
        world.expect_log("session has ended");
        assert!(began.elapsed() < Duration::from_secs(4), "{code}: {:?}", began.elapsed());
        world.until("a new login", |state| state.gateway.identified.len() == 2);
        step(chat, |_| {}).accepted();
    }
}

#[test]
fn only_a_field_that_is_needed_stops_a_move_and_the_log_names_it() {
    let world = World::stopped(&[]);
    world.with(|state| state.gateway.alter_ready = |ready| ready["user"]["flags"] = "new".into());
    world.with(|state| state.gateway.join(crate::standin::SERVER));
    world.start();
    let chat = world.rabbit(&ANN);
    step(chat, |click| {
        click["member"]["user"]["collectibles"] = json!({ "nameplate": { "sku_id": null } });
        click["member"]["user"]["public_flags"] = "0".into();
        for field in ["locale", "attachment_size_limit", "channel_id"] {
            click.as_object_mut().unwrap().remove(field);
        }
    })
    .accepted();
    chat.expect("moves 1");

    assert_eq!(step(chat, |click| drop(click["message"]["id"].take())).answer(), 4);
    world.expect_log("INTERACTION_CREATE with no readable `message.id`");
}
