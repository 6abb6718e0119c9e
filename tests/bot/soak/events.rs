//! The soak with arenas, knockouts and races, whose players press any button that they can see.

use std::collections::BTreeSet;
use std::time::Duration;

use recess::game::Dice;
use serde_json::{Value, json};

use super::players::{Table, setting};
use crate::cup::{Cup, FAST, fast, numbered};
use crate::standin::{Chat, Message, User};
use crate::world::{World, restore};

const ROUNDS: u64 = 20;

fn open_events<'a>(world: &'a World, users: &'a [User]) -> Vec<Chat<'a>> {
    let tournaments = [
        json!({ "game": "chopsticks", "format": "arena", "minutes": 5 }),
        json!({ "game": "cricket", "format": "arena", "minutes": 5 }),
        json!({ "game": "chopsticks", "time": "30s" }),
    ];
    let open = |options| Cup::sign_up(world, world.channel(), users, options).start().chat;
    let mut chats = Vec::from(tournaments.map(open));
    chats.push(world.channel());
    chats[3].run(&users[0], "race", json!({ "difficulty": "easy" }));
    chats
}

/// The latest messages with buttons in a channel or in one of its threads, private ones too.
fn on_show<'a>(world: &'a World, chat: Chat<'a>, dice: &mut Dice) -> Option<(Chat<'a>, Message)> {
    let (id, message) = world.with(|state| {
        let mut shown = Vec::new();
        for (id, channel) in &state.channels {
            if *id == chat.id || channel.parent == Some(chat.id) && !channel.archived {
                let latest = channel
                    .messages
                    .values()
                    .rev()
                    .take(2)
                    .chain(channel.private.values().rev().take(2));
                shown.extend(
                    latest
                        .filter(|message| !message.buttons().is_empty())
                        .map(|message| (*id, message)),
                );
            }
        }
        shown.sort_by_key(|(_, message)| message.id);
        dice.choose(&shown).map(|(id, message)| (*id, Message::clone(message)))
    })?;
    Some((world.chat(id), message))
}

fn stored(world: &World) -> Vec<Value> {
    let sql = world.sql();
    let mut query = sql.prepare("SELECT state FROM competitions").unwrap();
    let rows = query.query_map([], |row| row.get::<_, String>(0)).unwrap();
    rows.map(|state| serde_json::from_str(&state.unwrap()).unwrap()).collect()
}

#[test]
fn every_event_comes_to_an_end_that_is_shown_and_adds_up() {
    let (seed, taps) = (setting("SOAK_SEED", 1), setting("SOAK_INTERACTIONS", 3000) / 2);
    println!("seed {seed}");
    let (world, users) = (&fast(World::with_a_clock(&[FAST])), numbered(6));
    let (chats, mut dice) = (open_events(world, &users), Dice::new(seed));
    let mut tables: Vec<_> = chats.iter().map(|chat| Table::new(*chat, users.clone())).collect();
    let mut pressed = BTreeSet::new();
    for round in 1..=ROUNDS {
        let table = dice.below(tables.len());
        // The post of a race that is closed stays deleted, which would look like an end never shown.
        let shows_an_end = |post: &Message| post.button("Race again").is_some();
        if !chats[table].with(|channel| channel.board().is_some_and(shows_an_end)) {
            tables[table].misfortune(world, &mut dice);
        }
        for _ in 0..taps / ROUNDS {
            let chat = *dice.choose(&chats).unwrap();
            let Some((chat, message)) = on_show(world, chat, &mut dice) else { continue };
            let buttons = message.buttons();
            let (label, id) = *dice.choose(&buttons).unwrap();
            // Or the first tap that could would end everything.
            if !id.contains("\"confirmed\":true") || round > ROUNDS / 2 {
                let named: Vec<_> =
                    users.iter().filter(|user| message.content.contains(&user.name)).collect();
                let user = dice.choose(&named).copied().or(dice.choose(&users)).unwrap();
                let sent = chat.click_id(user, &message, id);
                world.advance_until(|| {
                    world.with(|state| state.interactions[&sent.id].answer.is_some())
                });
                pressed.insert(label.to_owned());
            }
        }
        if round % 7 == 0 {
            world.restart();
        }
        world.advance_by(Duration::from_secs(10));
    }

    world.heal();
    chats.iter().for_each(|chat| restore(*chat));
    world.restart();
    // Long enough for a sign-up that `Run it again` has opened.
    world.advance(24 * 60 * 60);
    let is_open = || world.count("competitions WHERE closed_on IS NULL") > 0;
    for _ in (0..200).take_while(|_| is_open()) {
        world.advance(60);
        world.wait_for_the_database();
    }
    assert!(!is_open(), "{:?}", stored(world));

    for state in stored(world) {
        let id = state["id"].to_string();
        let is_its_post = |message: &&Message| {
            let ends = ["Run it again", "Race again"].map(|label| message.button(label));
            ends.iter().flatten().any(|button| button.contains(&id))
        };
        let chat = world.chat(state["channel"].as_u64().unwrap());
        chat.with(|channel| {
            let posts: Vec<_> = channel.messages.values().filter(is_its_post).collect();
            assert_eq!(
                posts.len(),
                1,
                "the end of {state} is shown by {posts:?} in {:?}",
                channel.messages
            );
        });
        let standings = state["mode"]["Arena"]["standings"].as_array().into_iter().flatten();
        let [points, games] = ["points", "games"]
            .map(|name| standings.clone().map(|own| own[name].as_u64().unwrap()).sum::<u64>());
        assert_eq!(points, games, "each game that scores is worth two points");
    }
    for label in ["Join", "Pause", "More", "Play", "Rules", "I'm back", "Leave the tournament"] {
        assert!(pressed.contains(label), "{label} is not among {pressed:?}");
    }
}
