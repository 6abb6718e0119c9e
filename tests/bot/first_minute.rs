//! What a new player meets: help that leads to a board, `More`, their own name and look.

use recess::game::Choice;
use serde_json::json;

use crate::standin::{BOT, User};
use crate::world::{ANN, BOB, CAT, World, against, assert_says, route};

#[test]
fn every_game_is_two_taps_from_help_which_mentions_every_command() {
    let world = World::new();
    let chat = world.channel();
    let help = chat.send(&ANN, "help", json!({})).reply();
    let named = help.content.clone() + &chat.open(&ANN, &help, "Commands").content;
    for command in world.with(|state| state.commands.clone()).iter().filter(|it| it["type"] == 1) {
        assert_says(&named, &format!("</{}:", command["name"].as_str().unwrap()));
    }
    assert_says(&chat.open(&ANN, &help, "Privacy").content, "</forget:");

    for kind in recess::games::Kind::ALL.iter().map(|(kind, _)| kind) {
        for way in 0..if kind.is_solo() { 1 } else { 2 } {
            let chat = world.channel();
            let page = chat.open(&ANN, &chat.send(&ANN, "help", json!({})).reply(), &kind.title());
            let label = if kind.is_solo() { "Play" } else { page.labels()[way] };
            chat.click(&ANN, &page, label).answer();
            assert!(chat.expect(&kind.title()).labels().len() > 2);
        }
    }
}

#[test]
fn more_offers_each_member_what_applies_to_them() {
    let world = World::new();
    let more =
        |chat: crate::standin::Chat<'_>, user| chat.click(user, &chat.board(), "More").reply();
    let (duel, computer, cricket) = (world.contest(), world.channel(), world.innings());
    computer.run(&ANN, "chopsticks", against(&User::bot(BOT)));
    cricket.press(&ANN, "4");
    assert_eq!(more(duel, &ANN).labels(), ["Rules", "Board in words", "Offer a draw", "Resign"]);
    assert_eq!(more(computer, &ANN).labels(), ["Rules", "Board in words", "Hint", "Resign"]);
    assert_eq!(more(duel, &CAT).labels(), ["Rules", "Board in words", "Start your own game"]);
    assert_eq!(
        [&*ANN, &*BOB, &*CAT].map(|it| more(cricket, it).content.contains("`4`")),
        [true, false, false]
    );

    assert_says(&computer.open(&ANN, &more(computer, &ANN), "Hint").content, "practice");
    assert_eq!(duel.open(&CAT, &more(duel, &CAT), "Board in words").panel(), "");
    assert!(
        duel.open(&CAT, &more(duel, &CAT), "Start your own game")
            .button("Play in a thread")
            .is_some()
    );
    duel.click(&ANN, &more(duel, &ANN), "Offer a draw").accepted();
    assert_says(
        &duel.click(&ANN, &duel.expect("Ann offers a draw"), "Accept the draw").reply().content,
        "already offered",
    );
    duel.press(&BOB, "Accept the draw");
    assert_eq!(world.count("results WHERE outcome = 'drawn'"), 2);
}

#[test]
fn undo_and_a_second_try_are_practice_and_a_win_offers_a_harder_map() {
    let world = World::new();
    let chat = world.channel();
    chat.ask(&ANN, "rabbit");
    let (dealt, route) = (chat.board(), route(&chat.board()));
    chat.play(&ANN, route.split(' ').next().unwrap());
    let undone = chat.press(&ANN, "Undo");
    assert!(undone.panel() == dealt.panel() && undone.content.contains("practice"));
    assert_says(&chat.fill_in(&ANN, &undone, "Type a route", "x").reply().content, "can't read");
    chat.fill_in(&ANN, &undone, "Type a route", &route).accepted();
    assert_eq!(chat.press(&ANN, "Try again").panel(), dealt.panel());
    chat.play(&ANN, &route);
    assert_says(&chat.press(&ANN, "Harder map").content, "normal");
    assert_eq!(world.count("results"), 0);
}

#[test]
fn a_look_applies_at_once_to_a_members_own_boards_until_they_are_forgotten() {
    let world = World::with_a_clock(&[]);
    let (own, shared) = (world.rabbit(&ANN), world.duel("chopsticks"));
    let daily = own.send(&ANN, "daily", json!({})).reply();
    own.run(&ANN, "look", json!({ "style": "words" }));
    own.until("words", |it| {
        (it.board()?.panel() == "" && it.private[&daily.id].panel() == "").then_some(())
    });
    assert_ne!(shared.press(&ANN, "0+2 split").panel(), "");
    own.run(&ANN, "look", json!({ "style": "emoji" }));
    own.expect("🐇");
    world.restart();
    assert_says(&world.channel().ask(&ANN, "rabbit"), "🐇");
    own.open(&ANN, &own.send(&ANN, "forget", json!({})).reply(), "Yes, forget me");
    assert_says(&world.channel().ask(&ANN, "rabbit"), "- - -");
}

#[test]
fn people_keep_their_names_outside_the_block_and_are_spelled_inside_it() {
    let world = World::new();
    for (name, outside, inside) in [
        ("Даша", "Даша", "Dasha"),
        ("*Łucja*", r"\*Łucja\*", "*Lucja*"),
        ("مريم", "\u{2068}مريم\u{2069}", "mrym"),
    ] {
        let chat = world.channel();
        chat.run(&User::new(9, name), "chopsticks", against(&BOB));
        let board = chat.press(&BOB, "Accept");
        assert_says(&board.content, &format!("{outside}'s move"));
        assert_says(board.panel(), &format!("{inside} - 1 1"));
    }
}

#[test]
fn a_suggestions_label_is_understood_and_a_typed_command_finds_the_members_own_game() {
    let world = World::with_a_clock(&[]);
    let (chat, cricket) = (world.rabbit(&BOB), world.innings());
    chat.play(&BOB, "s · Step down");
    cricket.play(&ANN, "1 · Show 1");
    cricket.play(&BOB, "४");
    chat.ask(&ANN, "daily");
    assert!(!chat.try_move(&ANN, "a").contains("not playing"));
    assert_says(&chat.send(&ANN, "board", json!({})).reply().content, "Daily puzzle #");
}
