//! A full arena under Discord's limits, with 100 to 300 ms on every request.
//!
//! Each route is held to five requests in five seconds for a channel.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use recess::game::Dice;
use serde_json::{Value, json};

use crate::gauges::Times;
use crate::rig::{Rig, any_move};
use crate::standin::{Message, User};

const PLAYERS: u64 = 200;
const WATCHED_FOR: Duration = Duration::from_secs(200);
/// How long a player takes over a move.
const THOUGHT: Duration = Duration::from_secs(2);
/// A game that is still on after a number of moves in this range is resigned.
const MOVES: std::ops::Range<usize> = 10..30;

/// A board in play.
struct Game {
    /// Its first button's id, which changes with each move.
    acted_on: String,
    due: Instant,
    moves_left: usize,
}

pub fn run() {
    let mut rig = Rig::new();
    rig.discord.with(|state| (state.forgetful, state.faults.global_rate) = (false, 50));
    rig.start();
    let users: Vec<_> = (0..PLAYERS).map(|number| User::numbered(1000 + number)).collect();
    let chat = rig.discord.channel();
    let options = json!({ "game": "chopsticks", "format": "arena" });
    let post = chat.send(&users[0], "tournament", options).replies(1).remove(0);
    users.iter().for_each(|user| chat.click(user, &post, "Join").accepted());
    rig.discord.with(|state| {
        state.faults.route_limit = Some((5, Duration::from_secs(5)));
        (state.faults.latency, state.faults.jitter) =
            (Duration::from_millis(100), Duration::from_millis(200));
    });
    chat.click(&users[0], &post, "Start").accepted();

    let (began, mut dice) = (Instant::now(), Dice::new(1));
    let (mut games, mut free_since) = (HashMap::<u64, Game>::new(), HashMap::<u64, Instant>::new());
    let mut next_boards = Vec::new();
    let mut pairs = HashMap::<u64, Vec<&User>>::new();
    while began.elapsed() < WATCHED_FOR {
        std::thread::sleep(Duration::from_millis(50));
        let boards: Vec<(u64, Message)> = rig.discord.with(|state| {
            let is_watched =
                |it: &&Message| games.contains_key(&it.id) || it.content.contains("Arena game");
            let threads = state.channels.iter().filter(|(_, it)| it.parent.is_some());
            threads
                .flat_map(|(id, it)| {
                    it.messages.values().filter(is_watched).map(|it| (*id, it.clone()))
                })
                .collect()
        });
        for (thread, board) in boards {
            let now = Instant::now();
            let pair = pairs.entry(board.id).or_insert_with(|| {
                users.iter().filter(|it| board.panel().contains(&it.name)).collect()
            });
            let Some(chosen) = any_move(&board, &mut dice).filter(|it| it.starts_with("c:")) else {
                games.remove(&board.id);
                // The next board may have come before this one was seen to end.
                let is_playing = |user: &&User| {
                    games.keys().any(|game| pairs[game].iter().any(|it| it.id == user.id))
                };
                for user in &pairs[&board.id] {
                    match is_playing(user) {
                        true => next_boards.push((now, Duration::ZERO)),
                        false => drop(free_since.insert(user.id, now)),
                    }
                }
                continue;
            };
            let game =
                games.entry(board.id).or_insert_with(|| {
                    next_boards.extend(pair.iter().filter_map(|it| {
                        free_since.remove(&it.id).map(|since| (since, now - since))
                    }));

                    Game {
                        acted_on: String::new(),
                        due: now + THOUGHT,
                        moves_left: MOVES.start + dice.below(MOVES.len()),
                    }
                });
            let (first_id, thread) = (board.buttons()[0].1, rig.discord.chat(thread));
            if now >= game.due && game.acted_on != first_id {
                let has_the_move =
                    |it: &&&User| board.content.contains(&format!("👉 {}'s move", it.name));
                let mover = pair.iter().find(has_the_move).unwrap();
                match game.moves_left {
                    0 => thread.send(mover, "resign", Value::Null),
                    _ => thread.click_id(mover, &board, chosen),
                };
                *game = Game {
                    acted_on: first_id.to_owned(),
                    due: now + THOUGHT,
                    moves_left: game.moves_left.saturating_sub(1),
                };
            }
        }
    }
    let all_open = rig.discord.with(|state| state.sent("POST", "/threads").last().unwrap().at);
    for (when, ends) in [
        ("in all", began..Instant::now()),
        ("while threads were being opened", began..all_open),
        ("after that", all_open..Instant::now()),
    ] {
        let waits = next_boards.iter().filter(|(ended, _)| ends.contains(ended));
        println!(
            "from a game's end to the next board, {when}: {}",
            waits.map(|it| it.1).collect::<Times>()
        );
    }
    rig.discord.with(|state| {
        let limited = state.requests.iter().filter(|it| it.status == 429).count();
        let threads = state.sent("POST", "/threads");
        let last = threads.last().unwrap().at - began;
        let own = state
            .requests
            .iter()
            .filter(|it| it.at > began && it.path.starts_with("/channels"))
            .count();
        println!(
            "{} games at {} tables, the last opened after {last:.0?}",
            pairs.len(),
            threads.len()
        );
        println!(
            "{:.0} of the bot's own requests a second, {limited} answers of 429",
            own as f64 / began.elapsed().as_secs_f64()
        );
    });
}
