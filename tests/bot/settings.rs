//! `/settings`, and what each setting does.

use serde_json::{Value, json};

use crate::game_night::{beat, rank, steady};
use crate::standin::{Chat, Message, SERVER, User};
use crate::transcript::{Transcript, long_names};
use crate::world::{ANN, BOB, World, assert_says};

const DAY: u64 = 24 * 60 * 60;

fn panel(chat: Chat<'_>) -> Message {
    chat.send(&User::moderator(), "settings", Value::Null).reply()
}

/// Presses a button of a new panel, and returns what the panel becomes.
#[track_caller]
fn press(chat: Chat<'_>, label: &str) -> Message {
    chat.open(&User::moderator(), &panel(chat), label)
}

#[track_caller]
fn choose(chat: Chat<'_>, panel: &Message, menu: &str, value: impl Into<Value>) -> Message {
    chat.choose(&User::moderator(), panel, menu, value.into()).updated(panel)
}

/// Waits for the channel to have at least so many daily posts.
#[track_caller]
fn daily_posts(chat: Chat<'_>, count: usize) -> Vec<Message> {
    chat.until("the daily post", |channel| {
        let posts = channel.messages.values().filter(|it| it.content.starts_with('📅'));
        Some(posts.cloned().collect::<Vec<_>>()).filter(|posts| posts.len() >= count)
    })
}

#[test]
fn the_panel_its_questions_and_its_posts() {
    let (world, users, moderator) = (World::with_a_clock(&[]), long_names(20), User::moderator());
    let (chat, mut seen) = (world.channel(), Transcript::new(&world, &[]));
    rank(&world, &users, 0);
    seen.add("/settings", &panel(chat));
    seen.add("Rankings", &press(chat, "Rankings"));
    for user in &users[10..] {
        choose(chat, &press(chat, "Rankings"), "Rankings", user.option());
    }
    choose(chat, &panel(chat), "Time", "86400");
    seen.add("Changed", &press(chat, "Pins: on"));

    choose(chat, &panel(chat), "Channel", chat.id);
    seen.add("The first daily post", &steady(daily_posts(chat, 1).remove(0)));
    for user in &users[..7] {
        let rows = format!(
            "INSERT INTO dailies SELECT {0}, max(last_day), '{1}', 21 FROM standings;
             INSERT INTO daily_servers SELECT {SERVER}, max(day), {0} FROM dailies",
            user.id, user.name
        );
        world.sql().execute_batch(&rows).unwrap();
    }
    world.skip(DAY);
    seen.add("The next day's", &steady(daily_posts(chat, 2).remove(1)));

    let question = press(chat, "New season");
    seen.add("New season", &question);
    seen.add(
        "The final tables",
        &chat.click(&moderator, &question, "End the season").replies(1)[0],
    );
    seen.add("A past season", &chat.send(&users[8], "leaderboard", json!({ "season": 1 })).reply());
    insta::assert_snapshot!(seen.text);
}
