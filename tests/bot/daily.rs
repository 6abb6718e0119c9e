//! The daily map: one for everybody, one try each.

use std::time::Duration;

use recess::game::{Game, Seating};
use recess::games::rabbit::{Options, Rabbit};
use serde_json::{Value, json};

use crate::standin::{Chat, Message, User};
use crate::world::{ANN, BOB, CAT, World, assert_says, moves_written, spell};

const DAY: u64 = 24 * 60 * 60;

fn open(chat: Chat<'_>, user: &User) -> Message {
    chat.send(user, "daily", Value::Null).reply()
}

/// Works out today's map as only the holder of the database can.
fn todays_map(world: &World) -> Rabbit {
    let sql = world.sql();
    let secret =
        sql.query_row("SELECT value FROM meta WHERE key = 'daily_secret'", [], |row| row.get(0));
    let day: u32 = sql.query_row("SELECT max(day) FROM dailies", [], |row| row.get(0)).unwrap();
    let seed = recess::game::Dice::keyed(secret.unwrap(), day.into()).raw();
    Rabbit::start(Options::DAILY, Seating::of(1), seed)
}

/// A step that is open from the start, and the step back.
fn there_and_back(map: &Rabbit) -> [&'static str; 2] {
    let legal: Vec<_> =
        map.legal_moves(recess::game::Seat::FIRST).iter().map(ToString::to_string).collect();
    let pairs = [["w", "s"], ["a", "d"], ["wa", "sd"], ["wd", "sa"]];
    pairs
        .into_iter()
        .flat_map(|[a, b]| [[a, b], [b, a]])
        .find(|it| legal.contains(&it[0].to_owned()))
        .unwrap()
}

/// Wins with twice `detours` moves over par.
pub fn win(world: &World, chat: Chat<'_>, user: &User, detours: usize) -> Message {
    open(chat, user);
    let map = todays_map(world);
    let line = format!("{} {}", there_and_back(&map).repeat(detours).join(" "), spell(&map));
    chat.send(user, "move", json!({ "move": line })).reply()
}

#[test]
fn everybody_gets_one_map_and_one_try_which_takes_up_no_channel() {
    let world = World::with_a_clock(&[]);
    let (chat, dm) = (world.channel(), world.channel_in(None));
    let (ann, bob) = (open(chat, &ANN), open(dm, &BOB));
    assert_eq!((ann.panel(), ann.panel().lines().count()), (bob.panel(), 12));
    assert!(!ann.content.contains("seed") && ann.button("New map").is_none());
    assert_says(&chat.ask(&ANN, "hint"), "no hints");
    assert_says(&chat.ask(&ANN, "resign"), "can't be given up");
    assert!(chat.with(|channel| channel.messages.is_empty()));

    let id =
        ann.buttons()[0].1.replace(":wa", &format!(":{}", there_and_back(&todays_map(&world))[0]));
    assert_eq!(chat.click_id(&ANN, &ann, &id).answer(), 7);
    assert_says(&chat.click_id(&BOB, &ann, &id).reply().content, "day is over");
    world.skip(DAY - 3600);
    assert_says(&open(world.channel_in(Some(7)), &ANN).content, "moves 1");

    world.skip(3600);
    assert_says(&chat.click_id(&ANN, &ann, &id).reply().content, "</daily:");
    let tomorrow = open(chat, &ANN);
    assert!(tomorrow.figure("moves") == Some(0) && tomorrow.panel() != ann.panel());
    world.expect_count("dailies", 1);
    world.stop();
    assert_eq!((world.count("sessions"), world.count("dailies")), (1, 1));
}

#[test]
fn quick_taps_on_the_private_board_end_true() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    let board = open(chat, &ANN);
    let ids = there_and_back(&todays_map(&world))
        .map(|key| board.buttons()[0].1.replace(":wa", &format!(":{key}")));
    world.with(|state| state.faults.jitter = Duration::from_millis(150));
    for burst in 1..=5 {
        let taps: Vec<_> =
            ids.iter().cycle().take(20).map(|id| chat.click_id(&ANN, &board, id)).collect();
        taps.iter().for_each(|tap| tap.accepted());
        let shown = |channel: &crate::standin::Channel| channel.private[&board.id].figure("moves");
        chat.until("the last tap", |channel| shown(channel).filter(|moves| *moves == burst * 20));
    }

    world.stop();
    let written = world.with(|state| moves_written(&state.requests, "Daily rabbit"));
    assert!(written.is_sorted(), "an older board landed on a newer: {written:?}");
    assert_eq!(written.last(), Some(&100));
}

#[test]
fn ties_share_a_rank_and_a_shared_result_gives_nothing_away() {
    let world = World::with_a_clock(&[]);
    let (chat, elsewhere) = (world.channel(), world.channel_in(Some(7)));
    assert_says(&win(&world, chat, &CAT, 1).content, "Rank 1 of 1");
    win(&world, elsewhere, &BOB, 0);
    let won = win(&world, chat, &ANN, 0);
    assert!(won.content.contains("Rank 1 of 3") && won.labels() == ["Share"], "{won:?}");
    let review = won.buttons()[0].1.replace("share", "review");
    assert_says(&chat.click_id(&ANN, &won, &review).reply().content, "never the daily");

    let ranks = || {
        let board = chat.send(&ANN, "leaderboard", json!({ "game": "daily" })).reply();
        board.panel().lines().map(|line| line[..7].trim().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(ranks(), ["1. Ann", "2. Cat"]);
    assert_says(&open(chat, &BOB).content, "You win");
    assert_eq!(ranks(), ["1. Ann", "1. Bob", "3. Cat"]);

    let shared = chat.click(&ANN, &won, "Share").replies(1).remove(0);
    assert!(!shared.private && shared.content.contains("⭐⭐⭐ Ann") && shared.panel().is_empty());
    assert_says(&chat.click(&ANN, &won, "Share").reply().content, "here already");
    assert_says(
        &chat.click(&User::numbered(1), &shared, "Play today's").reply().content,
        "moves 0",
    );

    world.skip(DAY);
    let seed = chat
        .ask(&ANN, "leaderboard")
        .split("seed:")
        .nth(1)
        .unwrap()
        .split('`')
        .next()
        .unwrap()
        .parse::<u64>()
        .unwrap();
    let yesterday = spell(&Rabbit::start(Options::DAILY, Seating::of(1), seed));
    assert_eq!(Some(yesterday.split(' ').count() as u64), won.figure("par"));
}

#[test]
fn a_streak_grows_day_by_day_and_ends_with_a_day_missed() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    for (days_later, streak) in [(0, "1 day"), (1, "2 days"), (1, "3 days"), (2, "1 day")] {
        world.skip(days_later * DAY);
        assert_says(&win(&world, chat, &ANN, 0).content, &format!("streak of {streak} "));
    }
    assert_says(&chat.ask(&ANN, "stats"), "best streak 3");
}

#[test]
fn a_try_survives_a_kill_and_being_forgotten_gives_no_second() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    let board = open(chat, &ANN);
    world.restart();
    let resumed = open(chat, &ANN);
    let question = chat.send(&ANN, "forget", Value::Null).reply();
    chat.click(&ANN, &question, "Yes, forget me").accepted();
    assert_eq!(resumed.components, board.components);
    assert_says(&open(chat, &ANN).content, "had today's try");
}

#[test]
fn a_menu_opened_after_a_restart_leaves_the_board_as_it_is() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    let board = open(chat, &ANN);
    world.restart();
    assert!(chat.click(&ANN, &board, "More").reply().button("Rules").is_some());
    world.stop();
    assert_eq!(chat.with(|it| it.private[&board.id].panel().to_owned()), board.panel());
}

#[test]
fn a_button_that_arrives_late_still_brings_a_map_to_play_on() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    let help = chat.send(&ANN, "help", Value::Null).reply();
    // With Discord's clock held back, the tap seems old, and is acknowledged before it is played.
    world.skip(10);
    world.with(|state| state.skipped -= Duration::from_secs(10));
    assert_eq!(chat.click(&ANN, &help, "Play today's").answer(), 6);
    chat.until("the map", |it| it.private.values().find_map(|it| it.button("Jump")).map(drop));
}
