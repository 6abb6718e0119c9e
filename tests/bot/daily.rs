//! The daily map: one for everybody, six tries each, and the week that they add up to.

use std::time::Duration;

use serde_json::{Value, json};

use crate::recovery::choose_daily_channel;
use crate::standin::{Chat, Message, User};
use crate::transcript::{Transcript, long_names};
use crate::world::{ANN, BOB, CAT, World, assert_says, moves_written, there_and_back};

const DAY: u64 = 24 * 60 * 60;

fn open(chat: Chat<'_>, user: &User) -> Message {
    chat.send(user, "daily", Value::Null).reply()
}

/// Wins with twice `detours` moves over par.
pub fn win(world: &World, chat: Chat<'_>, user: &User, detours: usize) -> Message {
    open(chat, user);
    world.solve(chat, user, detours)
}

fn seeded_world() -> World {
    let world = World::stopped(&[]);
    // A Monday in 2060.
    world.start_at(recess::session::Day(32_875).end() + Duration::from_secs(60));
    world
}

#[test]
fn everybody_gets_one_map_which_takes_up_no_channel() {
    let world = seeded_world();
    let (chat, dm) = (world.channel(), world.channel_in(None));
    let (ann, bob) = (open(chat, &ANN), open(dm, &BOB));
    assert_eq!((ann.panel(), ann.panel().lines().count()), (bob.panel(), 6));
    assert!(!ann.content.contains("seed") && ann.button("New map").is_none());
    assert_says(&chat.ask(&ANN, "hint"), "no hints");
    assert_says(&chat.ask(&ANN, "resign"), "no need to resign");
    assert!(chat.with(|channel| channel.messages.is_empty()));

    let id = ann.buttons()[0]
        .1
        .replace(":wa", &format!(":{}", there_and_back(&world.puzzle_of(&ANN)).unwrap()[0]));
    assert_eq!(chat.click_id(&ANN, &ann, &id).answer(), 7);
    assert_says(&chat.click_id(&BOB, &ann, &id).reply().content, "has closed");
    world.advance(DAY - 3600);
    assert_says(&open(world.channel_in(Some(7)), &ANN).content, "moves 1");

    world.advance(3600);
    assert_eq!(chat.click_id(&ANN, &ann, &id).reply().labels(), ["Today's puzzle"]);
    let tomorrow = open(chat, &ANN);
    assert!(tomorrow.figure("moves") == Some(0) && tomorrow.panel() != ann.panel());
    world.expect_count("dailies", 1);
    world.stop();
    assert_eq!((world.count("sessions"), world.count("dailies")), (1, 1));
}

#[test]
fn quick_taps_on_the_private_board_end_true() {
    let world = seeded_world();
    let chat = world.channel();
    let board = open(chat, &ANN);
    let ids = there_and_back(&world.puzzle_of(&ANN))
        .unwrap()
        .map(|key| board.buttons()[0].1.replace(":wa", &format!(":{key}")));
    world.with(|state| state.faults.jitter = Duration::from_millis(150));
    for burst in 1..=5 {
        // Or the bot would tell her to slow down.
        world.advance_by(Duration::from_secs(1));
        let taps: Vec<_> =
            ids.iter().cycle().take(20).map(|id| chat.click_id(&ANN, &board, id)).collect();
        taps.iter().for_each(|tap| tap.accepted());
        let shown = |channel: &crate::standin::Channel| channel.private[&board.id].figure("moves");
        chat.until("the last tap", |channel| shown(channel).filter(|moves| *moves == burst * 20));
    }

    world.stop();
    let written = world.with(|state| moves_written(&state.requests, "Daily puzzle"));
    assert!(written.is_sorted(), "an older board landed on a newer: {written:?}");
    assert_eq!(written.last(), Some(&100));
}

#[test]
fn ties_share_a_rank_and_a_shared_result_gives_nothing_away() {
    let world = seeded_world();
    let (chat, elsewhere) = (world.channel(), world.channel_in(Some(7)));
    assert_says(&win(&world, chat, &CAT, 1).content, "number 1 of 1");
    win(&world, elsewhere, &BOB, 0);
    let won = win(&world, chat, &ANN, 0);
    assert!(
        won.content.contains("number 1 of 3")
            && won.labels() == ["Share", "Review", "Yesterday's puzzle"],
        "{won:?}"
    );
    assert_says(&chat.click(&ANN, &won, "Review").reply().content, "quickest way");

    let ranks = || {
        let board = chat.send(&ANN, "leaderboard", json!({ "game": "daily" })).reply();
        let rows = board.content.lines().filter_map(|line| line.split_once(" · "));
        Vec::from_iter(rows.map(|(rank_and_name, _)| rank_and_name.replace('\\', "")))
    };
    assert_eq!(ranks(), ["1. Ann", "2. Cat"]);
    assert_says(&open(chat, &BOB).content, "Par on try 1");
    assert_eq!(ranks(), ["1. Ann", "1. Bob", "3. Cat"]);

    let shared = chat.click(&ANN, &won, "Share").replies(1).remove(0);
    assert!(
        !shared.private
            && shared.content.ends_with("Ann · **1/6**\n🟩🟩🟩🟩")
            && shared.panel().is_empty()
    );
    assert_says(&chat.click(&ANN, &won, "Share").reply().content, "already shared");
    assert_says(
        &chat.click(&User::numbered(1), &shared, "Today's puzzle").reply().content,
        "Try 1 of 6 · moves 0",
    );

    world.advance(DAY);
    let table = chat.send(&ANN, "leaderboard", json!({ "game": "daily" })).reply();
    let practice = chat.click(&ANN, &table, "Yesterday's puzzle").reply();
    assert!(practice.content.contains("practice") && practice.figure("par") == won.figure("par"));
    let review = chat.click(&ANN, &world.solve(chat, &ANN, 0), "Review").reply();
    assert_says(&review.content, "quickest way");
    assert_eq!((world.count("results"), world.count("dailies")), (3, 3));
}

#[test]
fn the_map_grows_harder_through_the_week_and_a_streak_forgives_one_day_in_seven() {
    let world = seeded_world();
    let chat = world.channel();
    for (days_later, garden, streak) in [
        (0, "Easy", "streak is 1 day"),
        (1, "Easy", "streak is 2 days"),
        (2, "Normal", "one day a week.\n-# You're number 1 of 1 today, and your streak is 3 days"),
        (2, "Hard", "streak is 1 day"),
        (1, "Hard", "streak is 2 days"),
    ] {
        world.advance(days_later * DAY);
        let won = win(&world, chat, &ANN, 0).content;
        assert_says(&won, &format!("{garden} orchard"));
        assert_says(&won, streak);
    }
    assert_says(&chat.ask(&ANN, "stats"), "(best 3)");
}

#[test]
fn days_on_which_the_bot_was_mostly_down_break_no_streak() {
    let world = seeded_world();
    let chat = world.channel();
    win(&world, chat, &ANN, 0);
    world.kill();
    world.advance(4 * DAY);
    world.start();
    world.expect_count("downtime WHERE seconds > 43200", 4);
    let won = win(&world, chat, &ANN, 0).content;
    assert!(won.contains("streak is 2 days") && !won.contains("missed"), "{won}");
}

#[test]
fn the_days_post_fills_in_pauses_after_a_quiet_week_and_returns_with_a_player() {
    let (world, users) = (seeded_world(), long_names(20));
    let (chat, mut seen) = (world.channel(), Transcript::new(&world, &[]));
    let expect = |text: &str| {
        chat.until(text, |it| {
            it.messages.values().last().filter(|it| it.content.contains(text)).cloned()
        })
    };
    choose_daily_channel(chat, &User::moderator(), chat);
    seen.add("A new post", &expect("Be the first"));
    win(&world, chat, &BOB, 0);
    expect("Bob");
    world.advance(DAY);
    expect("Yesterday 1 of you solved it");
    let edits = || world.with(|state| state.sent("PATCH", "/channels").len());
    let (before, began) = (edits(), std::time::Instant::now());
    let wins = users.iter().enumerate().map(|(n, user)| win(&world, chat, user, n / 3));
    seen.add("A winner's board", &wins.last().unwrap());
    assert!(edits() - before <= 1 + began.elapsed().as_secs() as usize / 10);
    let off = format!(
        "INSERT INTO unranked VALUES (x'00', {}, {}, '')",
        crate::standin::SERVER,
        users[0].id
    );
    world.sql().execute(&off, []).unwrap();
    open(chat, &users[0]);
    world.round_trip();
    world.advance(10);
    seen.add("Filled in", &expect("12 more"));
    assert!(chat.with(|it| it.pinged.is_empty()));

    for posts in 3..=9 {
        world.advance(DAY);
        chat.until("a post", |it| (it.messages.len() == posts).then_some(()));
    }
    world.advance(DAY);
    assert_says(&chat.ask(&User::moderator(), "settings"), "paused");
    assert_eq!(chat.with(|it| it.messages.len()), 9);
    open(chat, &ANN);
    chat.until("a post", |it| (it.messages.len() == 10).then_some(()));
    insta::assert_snapshot!(seen.text);
}

#[test]
fn a_try_survives_a_kill_and_being_forgotten_gives_no_second() {
    let world = seeded_world();
    let chat = world.channel();
    let board = open(chat, &ANN);
    world.restart();
    let resumed = open(chat, &ANN);
    let question = chat.send(&ANN, "forget", Value::Null).reply();
    chat.click(&ANN, &question, "Yes, forget me").accepted();
    assert_eq!(resumed.components, board.components);
    assert_says(&open(chat, &ANN).content, "had your tries today");
}

#[test]
fn a_menu_opened_after_a_restart_leaves_the_board_as_it_is() {
    let world = seeded_world();
    let chat = world.channel();
    let board = open(chat, &ANN);
    world.restart();
    assert!(chat.click(&ANN, &board, "More").reply().button("Rules").is_some());
    world.stop();
    assert_eq!(chat.with(|it| it.private[&board.id].panel().to_owned()), board.panel());
}

#[test]
fn a_button_that_arrives_late_still_brings_a_map_to_play_on() {
    let world = seeded_world();
    let chat = world.channel();
    let help = chat.send(&ANN, "help", Value::Null).reply();
    // The bot has heard of a later time, so the tap seems old and is acknowledged before it is played.
    let now = world.with(|state| state.date());
    world.advance(10);
    world.with(|state| state.set_date(now));
    assert_eq!(chat.click(&ANN, &help, "Today's puzzle").answer(), 6);
    chat.until("the map", |it| it.private.values().find_map(|it| it.button("Jump")).map(drop));
}

#[test]
fn tries_leave_rows_survive_a_kill_and_add_up_to_a_week_that_is_crowned() {
    let (world, moderator) = (seeded_world(), User::moderator());
    let (chat, mut seen) = (world.channel(), Transcript::new(&world, &[]));
    seen.add("A first daily", &open(chat, &ANN));
    let step = json!({ "move": there_and_back(&world.puzzle_of(&ANN)).unwrap()[0] });
    let moved = chat.send(&ANN, "move", step).reply();
    assert_says(&chat.open(&ANN, &moved, "Try again").content, "Try 2 of 6");
    seen.add("A longer win", &world.solve(chat, &ANN, 1));
    world.restart();
    let elsewhere = world.channel_in(Some(7));
    seen.add("The third try", &elsewhere.open(&ANN, &open(elsewhere, &ANN), "Try again"));
    let won = world.solve(elsewhere, &ANN, 0);
    seen.add("Par", &won);
    seen.add("Shared", &chat.click(&ANN, &won, "Share").replies(1)[0]);
    seen.add("Its review", &chat.click(&ANN, &won, "Review").reply());

    open(chat, &moderator);
    let route = json!({ "move": crate::world::spell(&world.puzzle_of(&moderator)) });
    let offer = chat.send(&moderator, "move", route).replies(2).remove(1);
    seen.add("An offer", &offer);
    chat.click(&moderator, &offer, "Post the puzzle here daily").accepted();
    for _ in 0..6 {
        world.advance(DAY);
        win(&world, chat, &ANN, 0);
        win(&world, chat, &BOB, 1);
    }
    seen.add("A hard one, for somebody who knows the rules", &open(chat, &moderator));
    let table = |game| chat.send(&BOB, "leaderboard", json!({ "game": game })).reply();
    seen.add("The week", &table("week"));
    world.kill();
    world.advance(DAY);
    world.start();
    seen.add("Monday's post", &crate::arenas::said(chat, "Ann won last week, with 35 points"));
    world.restart();
    assert_says(&table("last-week").content, "Bob · 5 points");
    // Ann has opened it in two servers.
    world.expect_count("titles", 2);
    assert_says(&chat.ask(&ANN, "stats"), "Titles: Puzzle weeks 1");
    insta::assert_snapshot!(seen.text);
}
