//! Lobbies, teams, tables of four, and threads for busy channels.

use serde_json::json;

use crate::standin::{Chat, Effect, Fault, Message, User, permission};
use crate::world::{ANN, BOB, CAT, World, against, assert_says};

fn gather<'a>(world: &'a World, game: &str, users: &[User]) -> Chat<'a> {
    let chat = world.channel();
    chat.ask(&users[0], game);
    users[1..].iter().for_each(|user| drop(chat.press(user, "Join")));
    chat
}

/// Starts the match, and has the first side bat.
fn toss(chat: Chat<'_>, users: &[User]) {
    for (user, label) in [(0, "Start"), (0, "Even"), (0, "1"), (1, "1"), (0, "Bat")] {
        chat.press(&users[user], label);
    }
}

fn ball(chat: Chat<'_>, (batter, runs): (&User, u8), (bowler, guess): (&User, u8)) {
    chat.expect(&format!("{} bats and {} bowls. Both", batter.name, bowler.name));
    chat.press(batter, &runs.to_string());
    chat.press(bowler, &guess.to_string());
}

/// Waits for the over to have so many balls.
#[track_caller]
pub fn expect_balls(chat: Chat<'_>, count: usize) -> Message {
    let has_them =
        |it: &&Message| it.panel().contains('🏏') && it.panel().matches('⬜').count() == 6 - count;
    chat.until("a ball", |it| it.board().filter(has_them).cloned())
}

#[test]
fn three_players_bat_in_the_worked_order_and_a_rematch_reopens_the_lobby() {
    let world = World::new();
    let users = [ANN.clone(), BOB.clone(), CAT.clone()];
    let chat = gather(&world, "cricket", &users);
    assert_says(
        &chat.click(&BOB, &chat.expect("Cat bats for both"), "Start").reply().content,
        "minute",
    );
    toss(chat, &users);
    for (batter, bowler, runs) in
        [(&ANN, &BOB, 6), (&CAT, &BOB, 2), (&BOB, &ANN, 1), (&CAT, &ANN, 4)]
    {
        ball(chat, (batter, runs), (bowler, 5));
        ball(chat, (batter, 3), (bowler, 3));
    }
    let over = chat.expect("Team Ann wins by 3 runs");
    chat.click(&ANN, &over, "Rematch").answer();
    assert_ne!(chat.expect("Bob bats for both").id, over.id);
}

#[test]
fn twenty_three_with_the_longest_names_play_a_tie_and_its_super_over() {
    let world = World::new();
    let users: Vec<_> = (10..33).map(|n| User::new(n, format!("WWWWWWWWWW{n}"))).collect();
    let chat = gather(&world, "cricket", &users);
    assert_says(&chat.click(&ANN, &chat.expect("23 of 23"), "Join").reply().content, "full");
    toss(chat, &users);
    for side in [0, 1] {
        let batters = users[side..22].iter().step_by(2).chain([&users[22]]);
        let mut bowlers = users[1 - side..22].iter().step_by(2).flat_map(|it| [it; 6]);
        for batter in batters {
            ball(chat, (batter, 6), (bowlers.next().unwrap(), 1));
            ball(chat, (batter, 2), (bowlers.next().unwrap(), 2));
        }
    }
    assert_eq!(chat.expect("super over 1").panel().matches("72/12").count(), 2);
    (0..6).for_each(|n| ball(chat, (&users[1 + n / 2 * 2], 1), (&users[0], 1)));
    ball(chat, (&users[0], 4), (&users[1], 1));
    chat.expect("wins with 24 wickets to spare");
    assert_eq!(world.count("results"), 23);
}

#[test]
fn the_opener_shuffles_and_players_change_sides_and_leave() {
    let world = World::new();
    let chat = gather(&world, "cricket", &(1..=4).map(User::numbered).collect::<Vec<_>>());
    let sides = |board: crate::standin::Message| {
        let teams =
            board.content.lines().filter_map(|line| line.strip_prefix("Team ")?.split_once(": "));
        Vec::from_iter(teams.map(|(_, players)| players)).join(", ")
    };
    assert_eq!(sides(chat.board()), "P1 and P3, P2 and P4");
    assert_eq!(sides(chat.press(&User::numbered(3), "Change sides")), "P1 and P4, P2 and P3");
    assert_ne!(sides(chat.press(&User::numbered(1), "Shuffle teams")), "P1 and P4, P2 and P3");
    assert_says(&chat.press(&User::numbered(1), "Leave").content, "P2 can tap Start");
    (2..=4).for_each(|number| drop(chat.ask(&User::numbered(number), "resign")));
    assert!(chat.expect("called off").components.is_empty());
}

#[test]
fn a_level_means_the_computer_and_so_does_a_lobby_that_nobody_joins() {
    let world = World::new();
    for game in ["chopsticks", "cricket"] {
        assert_says(&world.channel().run(&ANN, game, json!({ "level": "easy" })), "easy computer");
    }
    let chat = world.channel();
    chat.ask(&ANN, "chopsticks");
    assert_says(&chat.click(&ANN, &chat.board(), "Start").reply().content, "It takes two");
    assert_says(&chat.press(&ANN, "Play the computer").content, "against the computer");
}

#[test]
fn an_absent_player_does_not_stall_a_team() {
    let world = World::with_a_clock(&[]);
    let (chat, users) = (world.channel(), (1..=4).map(User::numbered).collect::<Vec<_>>());
    chat.run(&users[0], "cricket", json!({ "wickets": 10 }));
    users[1..].iter().for_each(|user| drop(chat.press(user, "Join")));
    toss(chat, &users);
    for balls in 1..=3 {
        chat.press(&users[0], "1");
        world.advance(45);
        assert_says(&expect_balls(chat, balls).content, "Time ran out for P2");
    }
    chat.press(&users[0], "1");
    expect_balls(chat, 4);
    assert!(!chat.press(&users[1], "I'm back").content.contains("is away"));
    chat.ask(&users[1], "resign");
    chat.ask(&users[3], "resign");
    chat.expect("Team P1 wins, because the other side has left");
}

#[test]
fn four_play_chopsticks_until_one_is_left() {
    let world = World::with_a_clock(&[]);
    let users: Vec<_> = (1..=4).map(User::numbered).collect();
    let chat = gather(&world, "chopsticks", &users);
    chat.press(&users[0], "Start");
    assert_says(&chat.try_move(&users[0], "A L R"), "2, 3 or 4");
    assert_says(chat.press(&users[0], "1▸3R").panel(), "P3 - 1 2");
    world.advance(300);
    assert_says(&chat.expect("P2 ran out of time").content, "P3's move");
    chat.ask(&users[0], "resign");
    chat.play(&users[2], "A R L");
    chat.expect("P4 - 3 1");
    chat.ask(&users[3], "resign");
    chat.expect("P3 wins");
}

#[test]
fn a_busy_channel_offers_one_thread_with_the_requested_game() {
    let world = World::new();
    let chat = world.rabbit(&CAT);
    let offer = chat.send(&ANN, "cricket", json!({ "opponent": BOB.option(), "overs": 2 })).reply();
    let clicks = [(); 2].map(|()| chat.click(&ANN, &offer, "Play in a thread"));
    clicks.iter().for_each(|click| click.accepted());
    let threads = |state: &mut crate::standin::State| -> Vec<_> {
        state
            .channels
            .iter()
            .filter(|(_, it)| it.parent == Some(chat.id))
            .map(|(id, _)| *id)
            .collect()
    };
    chat.until("the link", |channel| {
        channel.private[&offer.id].content.contains("<#").then_some(())
    });
    let [thread] = world.with(threads)[..] else { panic!("not one thread") };
    assert_says(&world.chat(thread).press(&BOB, "Accept").content, "2 overs");
    assert_says(&chat.press(&CAT, "⬇️").content, "moves 1");
}

#[test]
fn where_no_thread_can_be_made_it_says_why() {
    let world = World::new();
    for (chat, why) in
        [(world.channel().thread(), "another thread"), (world.channel_in(None), "no threads")]
    {
        chat.ask(&ANN, "rabbit");
        let busy = chat.send(&ANN, "rabbit", json!({})).reply();
        assert!(busy.content.contains(why) && busy.components.is_empty(), "{busy:?}");
    }
    let chat = world.rabbit(&CAT);
    let offer = chat.send(&ANN, "chopsticks", against(&BOB)).reply();
    world.inject(Fault::once("POST", "/threads", Effect::error(400, 160006)));
    assert_says(&chat.click(&ANN, &offer, "Play in a thread").reply().content, "active threads");
    chat.with(|channel| channel.permissions &= !permission::CREATE_THREADS);
    assert_says(
        &chat.click(&ANN, &offer, "Play in a thread").reply().content,
        "Create Public Threads",
    );
}
