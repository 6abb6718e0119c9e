//! A gateway that goes silent, hangs, refuses logins, or sends what serenity cannot parse.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::standin::{Chat, SERVER, Sent};
use crate::world::{ANN, BOB, CAT, World, assert_says};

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
fn a_silent_network_is_noticed_and_the_session_is_resumed() {
    let world = World::with_a_clock(&[]);
    let chat = world.rabbit(&ANN);
    world.with(|state| state.gateway.silent.insert(0));
    let took = world.advance_to_log("Discord does not answer");
    assert!(took < Duration::from_secs(20), "a heartbeat would have been as quick");
    world.advance_to_log("the gateway has gone silent");
    let held_up = step(chat, |_| {});
    world.with(|state| state.gateway.silent.clear());
    world.advance_to(|state| state.gateway.resumed == 1);
    held_up.accepted();
    assert_eq!(logins(&world), 1);
    assert!(world.with(|state| state.gateway.closes.is_empty()));
    assert!(!world.log().contains("Sequence off"), "{}", world.log());
}

#[test]
fn probes_are_sent_only_while_a_deadline_runs_and_no_events_come() {
    let world = World::with_a_clock(&[]);
    let probes = || world.with(|state| state.gateway.heartbeats.len());
    (0..10).for_each(|_| world.advance_by(Duration::from_secs(6)));
    world.rabbit(&ANN);
    for _ in 0..10 {
        world.round_trip();
        world.advance_by(Duration::from_secs(2));
    }
    world.round_trip();
    assert_eq!(probes(), 0);
    assert!(world.advance_until(|| probes() > 0) < Duration::from_secs(20));
}

/// serenity times its own heartbeats by the system's clock.
#[test]
fn an_idle_bot_resumes_when_the_ordinary_heartbeats_go_unanswered() {
    let world = World::stopped(&[]);
    world.with(|state| state.gateway.heartbeat_ms = 300);
    world.start_with_a_clock();
    world.with(|state| (state.gateway.silent.insert(0), state.gateway.heartbeat_ms = 41_250));
    world.advance_to_log("logging in again");
    world.with(|state| state.gateway.silent.clear());
    world.advance_to(|state| state.gateway.resumed > 0);
    assert_eq!(logins(&world), 1);
}

#[test]
fn a_stop_closes_with_1000() {
    let world = World::new();
    world.stop();
    world.until("the close frame", |state| state.gateway.closes == [1000]);
    assert!(!world.log().contains("WARN"), "{}", world.log());
}

#[test]
fn a_stop_does_not_wait_for_a_dead_socket() {
    let silent = World::new();
    silent.with(|state| state.gateway.silent.insert(0));
    let resuming = World::new();
    resuming.with(|state| {
        state.gateway.hangs = true;
        state.gateway.disconnect(Some(4000));
    });
    resuming.expect_log("close 4000");
    for world in [silent, resuming] {
        let began = Instant::now();
        world.stop();
        assert!(began.elapsed() < Duration::from_secs(5));
    }
}

/// Moves the clock on, and returns once a game in another server has run out in that time.
fn let_time_run_out_elsewhere(world: &World, seconds: u64) {
    let witness = world.channel_in(Some(SERVER + 1));
    witness.ask(&CAT, "rabbit");
    witness.expect_pinned();
    world.round_trip();
    world.advance(seconds);
    witness.expect("time ran out");
}

#[test]
fn an_outage_of_a_server_stops_its_clocks_until_it_is_back_or_heard_from() {
    let endings: [fn(&World); 2] = [
        |world| world.with(|state| state.gateway.end_outage(SERVER)),
        |world| drop(world.channel().ask(&BOB, "help")),
    ];
    for end_outage in endings {
        let world = World::with_a_clock(&[("IDLE_TIMEOUT_SECS", "200")]);
        let chat = world.contest();
        world.with(|state| state.gateway.begin_outage(SERVER));
        let_time_run_out_elsewhere(&world, 400);
        end_outage(&world);
        let_time_run_out_elsewhere(&world, 200);
        assert!(!chat.suggestions(&ANN, "").is_empty(), "she can no longer move");
        world.advance(100);
        chat.expect("Ann ran out of time");
    }
}

#[test]
fn a_server_that_ready_calls_unavailable_is_not_held_but_its_late_return_counts() {
    for returns in [false, true] {
        let world = World::with_a_clock(&[("IDLE_TIMEOUT_SECS", "200")]);
        world.with(|state| state.gateway.join(SERVER));
        let chat = world.contest();
        world.stop();
        world.with(|state| state.gateway.begin_outage(SERVER));
        world.start();
        let_time_run_out_elsewhere(&world, 200);
        if returns {
            world.with(|state| state.gateway.end_outage(SERVER));
            let_time_run_out_elsewhere(&world, 200);
            assert!(!chat.suggestions(&ANN, "").is_empty(), "she can no longer move");
        }
        world.advance(100);
        world.advance_through(|| chat.expect("Ann ran out of time"));
    }
}

#[test]
fn a_handshake_that_hangs_is_given_up() {
    let world = World::with_a_clock(&[]);
    let chat = world.rabbit(&ANN);
    world.with(|state| (state.gateway.hangs = true, state.gateway.ask_to_reconnect()));
    world.advance_to_log("the gateway has gone silent");
    world.with(|state| state.gateway.hangs = false);
    world.advance_to(|state| state.gateway.resumed == 1);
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
    let (parsed, unparsed) = (World::with_a_clock(&[]), World::stopped(&[]));
    unparsed.with(|state| state.gateway.alter_ready = |ready| ready["v"] = "new".into());
    unparsed.start_with_a_clock();
    parsed.with(|state| state.gateway.ask_to_reconnect());
    parsed.until("the resume", |state| state.gateway.resumed == 1);
    parsed.rabbit(&ANN);
    unparsed.rabbit(&ANN);
    // The events are READY, RESUMED if any, and the command that has set a deadline.
    for (world, events) in [(parsed, 3), (unparsed, 2)] {
        world.advance_to(|state| state.gateway.heartbeats.len() >= 2);
        assert_eq!(world.with(|state| state.gateway.heartbeats[1].clone()), events);
        assert!(logins(&world) == 1 && !world.log().contains("WARN"), "{}", world.log());
    }
}

#[test]
fn refused_logins_slow_down_and_stop_short_of_the_days_allowance() {
    let world = World::with_a_clock(&[]);
    world.with(|state| {
        (state.gateway.invalidates, state.gateway.logins) = (true, 12);
        state.gateway.disconnect(Some(4009));
    });
    world.advance_to_log("logins are nearly used up");
    assert_says(&world.log(), "logging in again in 4s");
    assert_eq!(world.with(|state| state.gateway.logins), 10);
    world.with(|state| (state.gateway.invalidates, state.gateway.logins) = (false, 1000));
    world.advance_to(|state| state.gateway.identified.len() == 2);
}

/// Left alone, serenity would loop on the closed socket until its next heartbeat, 41 seconds on.
#[test]
fn a_close_code_that_serenity_cannot_handle_ends_the_session_at_once() {
    for code in [4003, 4010] {
        let world = World::with_a_clock(&[]);
        let chat = world.rabbit(&ANN);
        world.with(|state| state.gateway.disconnect(Some(code)));
        let began = Instant::now();
        world.expect_log("connection has ended");
        assert!(began.elapsed() < Duration::from_secs(4), "{code}: {:?}", began.elapsed());
        world.advance_to(|state| state.gateway.identified.len() == 2);
        step(chat, |_| {}).accepted();
    }
}

#[test]
fn only_a_field_that_is_needed_stops_a_move_and_the_log_names_it() {
    let world = World::stopped(&[]);
    world.with(|state| state.gateway.alter_ready = |ready| ready["user"]["flags"] = "new".into());
    world.with(|state| state.gateway.join(SERVER));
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
