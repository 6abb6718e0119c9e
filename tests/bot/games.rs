//! Whole games for one and two, by buttons and by `/move`.

use serde_json::json;

use crate::standin::{BOT, User};
use crate::world::{ANN, BOB, CAT, World, against, assert_says, route};

/// From the start, Ann wins with these.
pub const QUICK_WIN: [&str; 5] = ["A L L", "A L L", "A L L", "A R L", "A L R"];

#[test]
fn a_challenge_pings_one_member_and_becomes_the_pinned_board() {
    let world = World::new();
    let chat = world.channel();
    chat.run(&ANN, "chopsticks", json!({ "opponent": BOB.option(), "rules": "cutoff" }));
    let challenge = chat.expect("cutoff");
    assert_eq!(challenge.labels(), ["Accept", "Decline", "More"]);
    assert_says(&chat.click(&CAT, &challenge, "Accept").reply().content, "somebody else");
    assert_says(&chat.click(&ANN, &challenge, "Accept").reply().content, "you challenged");
    assert!(chat.with(|channel| channel.pins.is_empty()));

    chat.press(&BOB, "Accept");
    assert_eq!(chat.expect_pinned().id, challenge.id);
    assert_says(&chat.expect("Ann's move").content, ":T> (5 minutes a move)");
    assert_eq!(chat.with(|channel| channel.pinged.clone()), [BOB.id]);
}

#[test]
fn the_worked_chopsticks_game_is_played_both_ways_in_one_message() {
    let world = World::with_a_clock(&[]);
    let (typed, tapped) = (world.duel("chopsticks"), world.duel("chopsticks"));
    for (user, text, label, ann, bob) in [
        (&ANN, "a l r.", "1 hits 1 → 2", "1 1", "1 2"),
        (&BOB, "Attack left, right", "1 hits 1 → 2", "1 2", "1 2"),
        (&ANN, "Ａ Ｌ Ｌ", "1 hits 1 → 2", "1 2", "2 2"),
        (&BOB, "A R L", "2 hits 1 → 3", "3 2", "2 2"),
        (&ANN, "A L R", "3 hits 2 → 💀", "3 2", "2 0"),
        (&BOB, "S L 1 1", "1+1 split", "3 2", "1 1"),
    ] {
        typed.play(user, text);
        let board = tapped.press(user, label);
        assert_says(board.panel(), &format!("Ann - {ann}\n"));
        assert_says(board.panel(), &format!("Bob - {bob}\n"));
        typed.expect(board.panel());
    }
    world.advance_through(|| {
        typed.until("the answers to clear", |channel| channel.private.is_empty().then_some(()))
    });
    assert_eq!([typed, tapped].map(|chat| chat.with(|channel| channel.messages.len())), [1, 1]);
}

#[test]
fn the_worked_cricket_match_is_played_both_ways() {
    let world = World::new();
    let (typed, tapped) = (world.duel("cricket"), world.duel("cricket"));
    let script = "aEven a5 b3 aBat a6 b5 a4 b1 b6 a4 a5 b5 b3 a2 b6 a5 b1 a1";
    for step in script.split(' ') {
        let (user, label) = (if step.starts_with('a') { &ANN } else { &BOB }, &step[1..]);
        typed.play(user, label);
        tapped.press(user, label);
    }
    for chat in [typed, tapped] {
        let board = chat.expect("Ann wins by 5 runs");
        ["14/1", "9/1", "needed 15"].iter().for_each(|part| assert_says(&board.content, part));
    }
}

#[test]
fn a_pick_shows_nowhere_before_its_ball_is_played() {
    let world = World::set(&[("RUST_LOG", "trace")]);
    let boards = ["2", "6"].map(|pick| {
        let chat = world.innings();
        chat.expect_tidy();
        let logged = world.log().len();
        chat.play(&ANN, pick);
        let board = chat.expect("Ann has picked");
        assert_says(&chat.click(&ANN, &board, "1").reply().content, "already picked");
        assert_eq!(&world.log()[logged..], "");
        let moves: Vec<_> = board.buttons().iter().map(|(_, id)| id[18..].to_owned()).collect();
        // The deadline is a time of day, which differs.
        (board.content.split("<t:").next().unwrap().to_owned(), moves)
    });
    assert_eq!(boards[0], boards[1]);
}

#[test]
fn the_rabbit_is_played_in_a_dm_on_a_pad_that_never_shifts() {
    let world = World::new();
    let chat = world.channel_in(None);
    chat.ask(&ANN, "rabbit");
    let first = chat.expect_pinned();
    let dealt = chat.press(&ANN, "New map");
    assert_eq!(dealt.id, first.id);
    assert_ne!(dealt.panel(), first.panel());
    assert_eq!(dealt.figure("seed"), None, "a seed would give the route away");
    assert_says(&chat.click(&ANN, &first, "⬆️").reply().content, "earlier game");

    let pad = ["↖️", "⬆️", "↗️", "⬅️", "🥕", "➡️", "↙️", "⬇️", "↘️", "Jump"];
    let keys = ["wa", "w", "wd", "a", "p", "d", "sa", "s", "sd"];
    let mut board = dealt.clone();
    for key in route(&dealt).split(' ') {
        let labels = board.labels().join(" ").replace("🕳️", "🥕");
        assert!(labels.starts_with(&pad.join(" ")), "{labels}");
        if key.starts_with('j') {
            board = chat.press(&ANN, "Jump");
            if !board.content.contains("which way") {
                continue;
            }
        }
        let key = key.trim_start_matches('j');
        let label = board.labels()[keys.iter().position(|it| *it == key).unwrap()].to_owned();
        board = chat.press(&ANN, &label);
    }
    assert_says(&board.content, "⭐⭐⭐");
    assert_eq!(board.figure("moves"), dealt.figure("par"));
    assert!(board.labels().starts_with(&["New map", "Review", "Try again"]));
    assert!(board.figure("seed").is_some());
    assert_eq!(chat.press(&ANN, "New map").figure("moves"), Some(0));
}

#[test]
fn a_blocked_tap_is_told_on_the_board_and_a_blocked_line_privately() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    assert_says(&chat.try_move(&ANN, "w w w w"), "Move 4 (`w`) doesn't work");
    chat.play(&ANN, "w w w");
    chat.expect("moves 3");
    let board = chat.press(&ANN, "⬆️");
    assert_says(&board.content, "that's the edge");
    assert_eq!((board.figure("moves"), board.button("New map")), (Some(3), None));
}

#[test]
fn every_slip_gets_a_private_reason_and_changes_nothing() {
    let world = World::new();
    let (chat, empty) = (world.duel("chopsticks"), world.channel());
    let old = chat.board();
    let board = chat.press(&ANN, "0+2 split");
    let tap = |user: &User, id: &str| chat.click_id(user, &board, id).reply().content;
    let link = format!("/{}/{}", chat.id, board.id);
    for (answer, reason) in [
        (chat.try_move(&BOB, "A L L"), "left hand is already knocked out"),
        (chat.try_move(&BOB, "S 2 2"), "add up to 2"),
        (chat.try_move(&BOB, "```@everyone"), "can't read `'''@everyone`"),
        (chat.try_move(&BOB, &"a".repeat(6000)), "too long"),
        (chat.try_move(&ANN, "A R R"), "not your turn"),
        (tap(&CAT, board.buttons()[0].1), "not playing"),
        (tap(&BOB, old.buttons()[1].1), "earlier move"),
        (tap(&BOB, "c:0:0:"), "earlier game"),
        (tap(&BOB, "💥"), "don't know that button"),
        (chat.ask(&CAT, "rabbit"), &link),
        (chat.ask(&CAT, "board"), &link),
        (chat.ask(&CAT, "resign"), "not playing"),
        (chat.ask(&CAT, "stop"), "Manage Messages"),
        (chat.ask(&BOB, "hint"), "against a real person"),
        (empty.try_move(&ANN, "w"), "No game"),
        (empty.run(&ANN, "cricket", against(&ANN)), "yourself"),
        (empty.run(&ANN, "cricket", against(&User::bot(BOT + 1))), "Other bots"),
        (empty.run(&ANN, "cricket", json!({ "overs": 0 })), "1 to 20"),
        (empty.run(&ANN, "rabbit", json!({ "carrots": 30, "holes": 30 })), "room for 50"),
        (empty.run(&ANN, "rabbit", json!({ "seed": -1 })), "`seed` can be 0 to"),
    ] {
        assert_says(&answer, reason);
    }
    world.stop();
    assert_eq!(chat.board(), board);
    assert!(empty.with(|channel| channel.messages.is_empty()));
}

#[test]
fn autocomplete_offers_the_legal_moves() {
    let world = World::new();
    let chat = world.duel("chopsticks");
    assert_eq!(chat.suggestions(&ANN, ""), ["A L L", "A L R", "A R L", "A R R", "S 0 2", "S 2 0"]);
    assert_eq!(chat.suggestions(&ANN, "s 2"), ["S 2 0"]);
    assert!(
        chat.suggestions(&BOB, "").is_empty() && world.channel().suggestions(&ANN, "").is_empty()
    );
    let rabbit = world.rabbit(&ANN);
    assert_eq!(rabbit.suggestions(&ANN, "s s a"), ["s s a"]);
    assert!(rabbit.suggestions(&ANN, &"s w ".repeat(50)).is_empty());
}

#[test]
fn a_rematch_needs_both_and_passes_the_first_move_on() {
    let world = World::new();
    let chat = world.duel("chopsticks");
    QUICK_WIN
        .iter()
        .zip([&ANN, &BOB].iter().cycle())
        .for_each(|(text, user)| chat.play(user, text));
    let over = chat.expect("Ann wins");
    assert_says(&chat.press(&BOB, "Rematch").content, "Bob wants a rematch");
    assert_says(&chat.click(&BOB, &over, "Rematch").reply().content, "when your opponent agrees");
    assert_says(&chat.click(&CAT, &over, "Rematch").reply().content, "not playing");
    let again = chat.press(&ANN, "Rematch");
    assert!(again.content.contains("Bob's move") && again.panel().starts_with("🔵 Ann - 1 1"));
    assert_eq!(chat.expect_pinned().id, over.id);
}

#[test]
fn a_finished_game_frees_the_channel_and_hands_over_its_pin() {
    let world = World::new();
    let chat = world.innings();
    chat.ask(&BOB, "resign");
    let over = chat.expect("Ann wins, because the other side has left");
    chat.ask(&CAT, "rabbit");
    assert_says(&chat.expect_pinned().content, "Rabbit");
    chat.until("the offer to go", |it| it.messages[&over.id].labels().is_empty().then_some(()));
    assert_says(&chat.click(&ANN, &over, "Rematch").reply().content, "earlier game");
}

#[test]
fn stop_voids_a_game_for_a_moderator_and_resigns_it_for_a_player() {
    let world = World::new();
    let [stopped, resigned] = [(); 2].map(|()| world.contest());
    stopped.ask(&User::moderator(), "stop");
    stopped.expect("doesn't count, because Mod stopped it");
    resigned.ask(&ANN, "stop");
    resigned.expect("Bob wins");

    assert_eq!(world.count("results"), 2);
}

#[test]
fn board_brings_the_board_down_and_deletes_the_old_copy() {
    let world = World::new();
    let chat = world.duel("chopsticks");
    let old = chat.board();
    chat.ask(&BOB, "board");
    chat.until("the old copy to go", |channel| {
        (!channel.messages.contains_key(&old.id)).then_some(())
    });
    assert_eq!(chat.expect_pinned().panel(), old.panel());
    assert_says(&chat.press(&ANN, "0+2 split").content, "Bob's move");
    assert_eq!(chat.with(|channel| (channel.messages.len(), channel.pinged.len())), (1, 1));
}

#[test]
fn names_stay_text() {
    let world = World::new();
    for (number, name) in
        (1..).zip(["```\n@everyone", "**_<@1>||", "山田\u{202e}太郎", "\u{200b}\u{3164}"])
    {
        let (chat, user) = (world.channel(), User::new(number, name));
        chat.run(&user, "chopsticks", against(&BOB));
        let board = chat.press(&BOB, "Accept");
        let outside = board.content.replace(board.panel(), "");
        assert_eq!(board.content.matches('`').count(), 6, "{}", board.content);
        let name = board.panel().lines().next().unwrap().trim_start_matches("▶️ ");
        assert!(name.is_ascii() && name.len() <= 25, "{name}");
        assert_eq!(outside.matches('@').count(), outside.matches("\\@").count(), "{outside}");
        assert_eq!(chat.with(|channel| channel.pinged.clone()), [BOB.id]);
    }
}

#[test]
fn the_computer_replies_in_the_same_edit() {
    let world = World::new();
    let chat = world.channel();
    let options =
        json!({ "opponent": User::bot(BOT).option(), "rules": "cutoff", "level": "perfect" });
    chat.run(&ANN, "chopsticks", options);
    let mut board = chat.expect_pinned();
    while board.content.contains("Your move") {
        let label = board.labels()[0].to_owned();
        board = chat.press(&ANN, &label);
        assert!(
            board.content.contains(" Ann - ") && board.content.contains(" Computer - "),
            "{board:?}"
        );
    }
    assert_says(&board.content, "The computer wins");
    assert!(world.with(|state| state.sent("PATCH", "/channels").is_empty()));
    assert_says(&chat.press(&ANN, "Rematch").content, "Your move");
}

#[test]
fn the_computer_plays_cricket_at_every_level_in_a_dm() {
    let world = World::new();
    for (user, level) in [(&ANN, "easy"), (&BOB, "normal"), (&CAT, "perfect")] {
        let chat = world.channel_in(None);
        chat.run(user, "cricket", json!({ "level": level, "overs": 1, "wickets": 2 }));
        let mut board = chat.expect(&format!("the {level} computer").replace("normal ", ""));
        while board.button("Rematch").is_none() {
            let label = board.labels()[1].to_owned();
            board = chat.press(user, &label);
            assert!(!board.content.contains("has picked"), "{}", board.content);
        }
        assert_says(&board.content, " win");
    }
}

#[test]
fn following_hints_wins_at_par_and_counts_for_no_record() {
    let world = World::new();
    let chat = world.channel();
    chat.ask(&ANN, "rabbit");
    for _ in 0..chat.board().figure("par").unwrap() {
        chat.play(&ANN, chat.ask(&ANN, "hint").split('`').nth(1).unwrap());
    }
    assert_says(&chat.expect("Nobody could do better").content, "practice");
    assert_eq!(world.count("results"), 0);

    chat.run(&ANN, "chopsticks", against(&User::bot(BOT)));
    assert_says(&chat.ask(&ANN, "hint"), "it's a draw");
}

#[test]
fn a_review_marks_the_slip_or_draws_the_route_even_after_the_offer_has_gone() {
    let world = World::new();
    let chat = world.duel("chopsticks");
    QUICK_WIN
        .iter()
        .zip([&ANN, &BOB].iter().cycle())
        .for_each(|(text, user)| chat.play(user, text));
    let chopsticks = chat.expect("Ann wins");
    chat.run(&CAT, "rabbit", json!({ "size": 40, "carrots": 8, "goal": "all", "seed": 1 }));
    chat.press(&CAT, "⬇️");
    chat.ask(&CAT, "resign");

    let review = chat.click(&BOB, &chopsticks, "Review").reply().content;
    assert!(review.contains("force a win") && review.contains("A better move"), "{review}");
    let pages = chat.click(&CAT, &chat.expect("No carrots this time"), "Review").replies(2);
    assert!(pages[0].panel().contains('v') && pages[1].content.ends_with("🕳️"), "{pages:?}");
}
