//! Races.

use recess::game::{Given, Seating};
use recess::games::Kind;
use serde_json::{Value, json};

use crate::cup::{FAST, fast, numbered};
use crate::standin::{Chat, Message, SERVER, Standing, User};
use crate::transcript::{Transcript, long_names};
use crate::world::{ANN, BOB, CAT, World, assert_says};

#[track_caller]
fn expect_post(chat: Chat<'_>, text: &str) -> Message {
    let is_it = |it: &&Message| it.content.contains("Race ·") && it.content.contains(text);
    chat.until(text, |channel| channel.messages.values().rfind(is_it).cloned())
}

fn play(chat: Chat<'_>, user: &User) -> Message {
    chat.click(user, &expect_post(chat, ""), "Play").reply()
}

/// Changes the one race while the bot is stopped.
pub fn rewrite(world: &World, change: impl FnOnce(&mut Value)) {
    world.stop();
    let state: String =
        world.sql().query_row("SELECT state FROM competitions", [], |row| row.get(0)).unwrap();
    let mut state: Value = serde_json::from_str(&state).unwrap();
    change(&mut state["mode"]["Race"]);
    state["revision"] = (state["revision"].as_u64().unwrap() + 1).into();
    world.sql().execute("UPDATE competitions SET state = ?", [state.to_string()]).unwrap();
    world.start();
}

/// The Unix time that a post gives for the end.
fn end_of(post: &Message) -> u64 {
    post.content.split("<t:").nth(1).unwrap().split(':').next().unwrap().parse().unwrap()
}

#[test]
fn a_racer_keeps_their_time_through_any_outage_and_the_post_gives_the_new_end() {
    let stop: fn(&World) = |world| {
        world.stop();
        world.advance(360);
        world.start();
    };
    let outage: fn(&World) = |world| {
        world.with(|state| state.gateway.begin_outage(SERVER));
        world.advance(360);
        world.with(|state| state.gateway.end_outage(SERVER));
    };
    for interrupt in [stop, outage] {
        let world = World::with_a_clock(&[]);
        let chat = world.channel();
        chat.ask(&ANN, "race");
        let first_end = end_of(&expect_post(chat, ""));
        play(chat, &ANN);
        world.advance(5);
        interrupt(&world);
        world.advance_until(|| end_of(&expect_post(chat, "")).abs_diff(first_end + 360) < 10);
        world.advance(240);
        assert_says(&world.solve(chat, &ANN, 0).content, "That took 4:");
        world.advance(60);
        world.advance_through(|| expect_post(chat, "Ann wins"));
    }
}

#[test]
fn a_kill_gives_a_racer_no_time_back() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    chat.ask(&ANN, "race");
    play(chat, &ANN);
    world.advance(14);
    world.wait_for_the_database();
    world.restart();
    play(chat, &BOB);
    world.solve(chat, &BOB, 0);
    assert_says(&world.solve(chat, &ANN, 0).content, "number 2 of 2");
}

#[test]
fn a_deleted_post_comes_back_with_the_result() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    chat.ask(&ANN, "race");
    play(chat, &ANN);
    world.solve(chat, &ANN, 0);
    let post = world.advance_through(|| expect_post(chat, "🥇 Ann"));
    chat.with(|channel| channel.delete(post.id));
    world.advance(300);
    world.advance_through(|| expect_post(chat, "Ann wins"));
}

#[test]
fn the_fewest_moves_win_and_then_the_least_time_and_the_map_is_secret_until_the_end() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    assert_says(&chat.ask(&ANN, "race"), "Normal garden");
    let (first, slow) = (play(chat, &ANN), User::numbered(1));
    world.advance(60);
    assert_eq!(play(chat, &BOB).panel(), first.panel());
    assert!(first.button("Undo").is_none() && !first.content.contains("seed"));
    assert_says(&chat.ask(&BOB, "hint"), "one try");
    assert_says(&world.solve(chat, &ANN, 0).content, "number 1 of 1");
    world.restart();
    assert_says(&world.solve(chat, &BOB, 0).content, "number 1 of 2");
    play(chat, &CAT);
    assert_says(&world.solve(chat, &CAT, 1).content, "number 3 of 3");
    assert_says(&play(chat, &ANN).content, "number 2 of 3");
    let unfinished = play(chat, &slow);
    world.advance(2);
    expect_post(chat, "🥉 Cat");
    let open = expect_post(chat, "1 still playing");
    assert!(open.content.contains("🥇 Bob") && !open.content.contains('🌳'));
    assert_says(&chat.ask(&slow, "rabbit"), "Rabbit · P1");

    world.advance(240);
    let end = world.advance_through(|| expect_post(chat, "Bob wins"));
    assert_eq!(end.panel().matches('🌳').count(), first.panel().matches('🌳').count());
    assert_says(&chat.click(&slow, &unfinished, "⬇️").reply().content, "That race is over");
    assert_says(&chat.click(&slow, &open, "Play").reply().content, "That race is over");
    chat.click(&CAT, &end, "Race again").replies(1);
    assert_ne!(play(chat, &ANN).panel(), first.panel());
}

#[test]
fn a_race_plays_in_a_friends_dm_long_after_its_tokens_have_run_out() {
    let world = World::with_a_clock(&[]);
    let dm = world.channel_in(None);
    dm.with(|it| it.standing = Standing::UserInstall);
    dm.run(&ANN, "race", json!({ "map": "yard", "minutes": 60 }));
    world.round_trip();
    world.advance(1800);
    let tap = dm.click(&BOB, &expect_post(dm, ""), "Play");
    assert_eq!(tap.answer(), 4, "the board is the tap's own answer");
    assert_says(&tap.reply().content, "Race · Rabbit");
    world.solve(dm, &BOB, 0);
    world.advance(2);
    let open = expect_post(dm, "🥇 Bob");
    world.round_trip();
    world.advance(1800);
    world.expect_count("sessions", 0);
    world.expect_count("competitions WHERE state ->> 'stage' = 'Won'", 1);
    dm.click(&ANN, &open, "Play").answer();
    expect_post(dm, "Bob wins");
    assert!(world.with(|state| state.sent("", "/channels").is_empty()));
}

#[test]
fn a_race_takes_two_hundred_and_being_forgotten_gives_no_second_try() {
    let (world, users) = (fast(World::with_a_clock(&[FAST])), numbered(201));
    let chat = world.channel();
    chat.run(&ANN, "race", json!({ "difficulty": "easy" }));
    users[..200].iter().for_each(|user| drop(play(chat, user)));
    assert_says(&play(chat, &users[200]).content, "full");
    world.solve(chat, &users[0], 0);
    world.advance(2);
    expect_post(chat, "🥇");
    let question = chat.send(&users[0], "forget", Value::Null).reply();
    chat.click(&users[0], &question, "Yes, forget me").accepted();
    world.expect_count(&format!("competitions WHERE instr(state, '\"id\":{},')", users[0].id), 0);
    world.advance_through(|| {
        chat.until("the name to go", |it| {
            it.messages.values().all(|it| !it.content.contains('🥇')).then_some(())
        })
    });
    assert_says(&play(chat, &users[0]).content, "one try");
    world.advance(300);
    world.advance_through(|| expect_post(chat, "nobody solved it"));
    assert_eq!(world.count("competitions WHERE state -> 'forgotten' NOT NULL"), 0);
}

#[test]
fn a_crowded_race_fits_a_phone() {
    let (world, users) = (World::with_a_clock(&[]), long_names(13));
    let (chat, mut seen) = (world.channel(), Transcript::new(&world, &[]));
    chat.ask(&ANN, "race");
    let garden =
        Kind::Rabbit.setup(&Given(&[("map", "garden".into()), ("difficulty", "normal".into())]));
    let map = json!(garden.unwrap().start(Seating::of(1), 42));
    rewrite(&world, |race| {
        race["map"] = map;
        race["map"]["Rabbit"]["seed"] = Value::Null;
    });
    seen.add("A new race", &expect_post(chat, ""));
    seen.add("A racer's board", &play(chat, &users[12]));
    for (detours, user) in users[..12].iter().enumerate() {
        play(chat, user);
        world.solve(chat, user, detours);
    }
    rewrite(&world, |race| {
        for attempt in race["tries"].as_array_mut().unwrap().iter_mut().skip(1) {
            attempt["home"][1] = (attempt["home"][0].as_u64().unwrap() * 4000).into();
        }
    });
    seen.add("Under way", &expect_post(chat, "in 1:"));
    world.advance(300);
    seen.add("The end", &world.advance_through(|| expect_post(chat, "Here's how")));
    insta::assert_snapshot!(seen.text);
}

#[test]
fn a_member_draws_a_map_and_a_stuck_racer_tries_again() {
    let world = World::with_a_clock(&[]);
    let (chat, mut seen) = (world.channel(), Transcript::new(&world, &[]));
    let asked = chat.send(&ANN, "race", json!({ "map": "orchard", "draw": true }));
    let refusal = asked.submit(&ANN, None, "O - O - r\n# # # - -\n# # c c").reply();
    seen.add("Refused", &refusal);
    let asked = chat.click(&ANN, &refusal, "Edit the map");
    assert_eq!(asked.modal()["components"][0]["components"][0]["value"], refusal.panel().trim());
    asked.submit(&ANN, Some(&refusal), "O - O - r\n# # # - -\n# # # c c").answer();
    seen.add("Posted", &expect_post(chat, "Ann drew this map"));

    play(chat, &ANN);
    assert_says(&world.solve(chat, &ANN, 0).content, "not ranked");
    play(chat, &BOB);
    let stuck = chat.send(&BOB, "move", json!({ "move": "s p a p" })).reply();
    seen.add("Stuck", &stuck);
    assert_eq!(chat.open(&BOB, &stuck, "Try again").figure("moves"), Some(0));
    world.advance(301);
    seen.add("The answer", &world.advance_through(|| expect_post(chat, "nobody solved it")));
    insta::assert_snapshot!(seen.text);
}
