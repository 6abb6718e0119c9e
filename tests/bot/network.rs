//! The board ends true through jitter, races, rate limits, errors and outages.

use std::time::Duration;

use recess::game::{Game, Seat};
use serde_json::json;

use crate::standin::{Chat, Effect, Fault, Gate, User};
use crate::world::{ANN, BOB, CAT, World, against, assert_says, moves_written};

fn edits(chat: Chat<'_>) -> String {
    format!("/channels/{}/messages/", chat.id)
}

#[test]
fn a_click_on_an_idle_board_takes_one_request_outside_the_global_limit() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    chat.expect_tidy();
    let served = || world.with(|state| (state.served, state.served_globally));
    let before = served();
    assert_eq!(chat.click(&ANN, &chat.board(), "⬇️").answer(), 7);
    world.stop();
    assert_eq!(served(), (before.0 + 1, before.1));
}

/// The growth figures in the manual rest on these counts.
#[test]
fn the_global_limit_is_spent_on_pins_alone() {
    let world = World::new();
    // A request that comes late is counted against the next step, and the last step is a stop.
    let spent_on = |step: &dyn Fn()| {
        let spent = || world.with(|state| state.served_globally);
        let before = spent();
        step();
        spent() - before
    };
    let chat = world.channel();
    let rabbit = || {
        chat.run(&ANN, "rabbit", json!({ "seed": 42 }));
        chat.expect_tidy();
    };
    let type_a_move = || {
        chat.play(&ANN, "s");
        chat.expect("moves 1");
    };
    let resign = || {
        chat.ask(&ANN, "resign");
        chat.expect("No carrots this time");
    };
    assert_eq!(spent_on(&rabbit), 3, "a pin, and finding and deleting its notice");
    assert_eq!(spent_on(&type_a_move), 0);
    assert_eq!(spent_on(&resign), 0);
    assert_eq!(spent_on(&rabbit), 4, "and the last board loses its pin");
    assert_eq!(spent_on(&|| drop(world.duel("chopsticks").expect_tidy())), 3);
    assert_eq!(spent_on(&|| world.stop()), 0);
}

#[test]
fn two_hundred_bursts_of_twenty_taps_under_jitter_all_end_true() {
    let world = World::with_a_clock(&[("DISCORD_GLOBAL_RATE", "1000")]);
    world.with(|state| state.faults.global_rate = 1000);
    // From the top edge, a tap up that overtook its tap down would be blocked and not count.
    let players: Vec<_> =
        (0..10).map(User::numbered).map(|user| (world.rabbit(&user), user)).collect();
    players.iter().for_each(|(chat, user)| chat.play(user, "w w w"));
    let starts: Vec<_> = players.iter().map(|(chat, _)| chat.expect("moves 3")).collect();
    world.with(|state| state.faults.jitter = Duration::from_millis(150));
    for burst in 1..=20 {
        // Or the bot would tell them to slow down.
        world.advance_by(Duration::from_secs(1));
        let taps = players.iter().zip(&starts).flat_map(|((chat, user), start)| {
            ["⬇️", "⬆️"].repeat(10).into_iter().map(|it| chat.click(user, start, it))
        });
        taps.collect::<Vec<_>>().iter().for_each(|tap| tap.accepted());
        for ((chat, _), start) in players.iter().zip(&starts) {
            assert_eq!(chat.expect(&format!("moves {} ", 3 + burst * 20)).panel(), start.panel());
        }
    }
    world.stop();
    // Taken, because they are too many to check against Discord's description.
    let requests = world.with(|state| std::mem::take(&mut state.requests));
    for (_, user) in &players {
        let written = moves_written(&requests, &user.name);
        assert!(written.is_sorted(), "an older board landed on a newer: {written:?}");
        assert_eq!(written.last(), Some(&403));
    }
}

#[test]
fn an_interaction_delivered_twice_moves_once() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    let sent =
        [chat.click(&ANN, &chat.board(), "⬇️"), chat.send(&ANN, "move", json!({ "move": "s" }))];
    sent.iter().for_each(|sent| sent.deliver_again());
    chat.expect("moves 2");
    world.round_trip();
    world.stop();
    assert_says(&chat.board().content, "moves 2");
}

#[test]
fn a_double_click_never_plays_into_the_next_turn() {
    let world = World::new();
    let chat = world.channel();
    chat.run(&ANN, "chopsticks", against(&User::bot(crate::standin::BOT)));
    let board = chat.board();
    let [first, second] = [(); 2].map(|()| chat.click(&ANN, &board, "1 hits 1 → 2"));
    first.accepted();
    assert_says(&second.reply().content, "earlier move");
    assert_eq!(world.count("events"), 2);
}

#[test]
fn two_picks_a_double_click_and_a_deadline_score_exactly_one_ball() {
    let world = World::with_a_clock(&[("IDLE_TIMEOUT_SECS", "45")]);
    for deadline_after in 0..=3 {
        let chat = world.channel();
        chat.run(&ANN, "cricket", json!({ "wickets": 10 }));
        let script = [
            (&BOB, "Join"),
            (&CAT, "Join"),
            (&ANN, "Start"),
            (&ANN, "Odd"),
            (&ANN, "1"),
            (&BOB, "2"),
        ];
        script.iter().for_each(|(user, label)| drop(chat.press(user, label)));
        let board = chat.press(&ANN, "Bat");
        // Its time runs out just after the ball's, which shows that the ball's deadline has rung.
        let witness = world.channel();
        witness.ask(&User::numbered(deadline_after), "rabbit");
        // The deadline falls among the clicks, a little later each time round.
        world.advance_by(Duration::from_millis(44_700 + 95 * deadline_after));
        let clicks =
            [(&ANN, "4"), (&BOB, "2"), (&BOB, "2")].map(|(user, it)| chat.click(user, &board, it));
        world.advance(1);
        assert_eq!(clicks.map(|click| click.answer())[2], 4);
        crate::tables::expect_balls(chat, 1);
        witness.expect("time ran out");
        assert_says(&crate::tables::expect_balls(chat, 1).content, "Both pick");
        chat.ask(&User::moderator(), "stop");
        chat.expect("stopped it");
        crate::tables::expect_balls(chat, 1);
    }
}

#[test]
fn rate_limit_headers_are_obeyed_and_waiting_edits_merge() {
    let world = World::with_a_clock(&[]);
    let chat = world.rabbit(&ANN);
    world.without_tokens();
    world.with(|state| state.faults.route_limit = Some((2, Duration::from_secs(2))));
    ["s", "w"].repeat(10).iter().for_each(|text| chat.play(&ANN, text));
    world.advance_until(|| chat.shows("moves 20"));
    assert!(world.with(|state| state.sent("PATCH", &edits(chat)).len()) <= 6);
}

#[test]
fn a_429_is_waited_out_and_only_a_global_one_holds_up_other_channels() {
    let world = World::with_a_clock(&[]);
    let (limited, other) = (world.rabbit(&ANN), world.rabbit(&BOB));
    world.without_tokens();
    for (round, (global, code)) in (1..).zip([(false, 0), (false, 30046), (true, 0)]) {
        world.with(|state| state.requests.clear());
        world.inject(Fault::once("PATCH", edits(limited), Effect::limited(8.0, global, code)));
        limited.play(&ANN, "s");
        world.until("the 429", |state| !state.sent("PATCH", &edits(limited)).is_empty());
        limited.play(&ANN, "w");
        other.play(&BOB, "s");
        let others_move = format!("moves {round} ");
        if !global {
            other.expect(&others_move);
        }
        world.advance_until(|| {
            limited.shows(&format!("moves {} ", round * 2)) && other.shows(&others_move)
        });
        let times = |chat| {
            world.with(|it| {
                it.sent("PATCH", &edits(chat)).iter().map(|it| it.at).collect::<Vec<_>>()
            })
        };
        let [refused, retried] = times(limited)[..] else { panic!("{:?}", times(limited)) };
        assert!(retried - refused >= Duration::from_secs(8));
        assert_eq!(times(other)[0] - refused >= Duration::from_secs(8), global);
    }
}

#[test]
fn a_click_on_a_capped_message_is_acknowledged_and_its_board_follows() {
    let world = World::with_a_clock(&[]);
    let chat = world.rabbit(&ANN);
    world.inject(Fault::once("POST", "/callback", Effect::limited(3.5, false, 30046)));
    assert_eq!(chat.click(&ANN, &chat.board(), "⬇️").answer(), 6);
    world.advance_until(|| chat.shows("moves 1"));
}

#[test]
fn in_a_crowd_boards_come_at_once_and_a_game_that_ends_before_its_pins_turn_costs_none() {
    let world = World::with_a_clock(&[]);
    world.with(|state| state.faults.jitter = Duration::from_millis(100));
    world.inject(Fault::once("PUT", "/pins/", Effect::limited(4.0, true, 0)));
    let games: Vec<_> = (0..60).map(|number| (world.channel(), User::numbered(number))).collect();
    let starts = games.iter().map(|(chat, user)| chat.send(user, "rabbit", json!({ "seed": 42 })));
    starts.collect::<Vec<_>>().iter().for_each(|start| assert!(!start.replies(1)[0].private));
    world.until("the 429", |state| state.requests.iter().any(|request| request.status == 429));
    let brief = world.channel();
    _ = ["rabbit", "resign"].map(|command| brief.ask(&ANN, command));
    games.iter().for_each(|(chat, user)| drop(chat.send(user, "move", json!({ "move": "s" }))));

    games.iter().for_each(|(chat, _)| drop(chat.expect("moves 1")));
    world.advance_by(Duration::from_secs(4));
    games.iter().for_each(|(chat, _)| drop(chat.expect_pinned()));
    assert!(world.with(|state| state.sent("PUT", &brief.id.to_string()).is_empty()));
    assert!(world.with(|state| state.sent("POST", "/channels").is_empty()));
}

#[test]
fn a_slow_channel_delays_no_other_and_a_slow_pin_no_move() {
    let world = World::new();
    let (slow, quick) = (world.channel(), world.rabbit(&BOB));
    world.inject(Fault::always("PUT", slow.id, Effect::Hang));
    slow.run(&ANN, "rabbit", json!({ "seed": 42 }));
    assert_says(&slow.press(&ANN, "⬇️").content, "moves 1");
    let slow_edit = world.hold("PATCH", "/webhooks");
    slow.play(&ANN, "s");
    world.expect_held(&slow_edit);
    quick.play(&BOB, "s");
    quick.expect("moves 1");
    assert_says(&slow.board().content, "moves 1");
}

#[test]
fn a_post_with_no_answer_never_leaves_a_second_board() {
    let world = World::with_a_clock(&[]);
    let chats = [Effect::LoseAnswer, Effect::Hang, Effect::error(503, 0)].map(|effect| {
        let chat = world.channel();
        let by_answer = world.channel();
        world.inject(Fault::once("POST", "/callback", effect.clone()));
        by_answer.send(&ANN, "rabbit", json!({ "seed": 42 }));
        // The next fault must not strike a repeat of this answer. One that hangs has no repeat.
        match effect {
            Effect::Hang => by_answer.board(),
            _ => by_answer.expect_pinned(),
        };
        by_answer.play(&ANN, "s");

        world.inject(Fault::once("POST", "/callback", Effect::error(400, 0)));
        world.inject(Fault::once("POST", chat.id, effect));
        chat.run(&ANN, "rabbit", json!({ "seed": 42 }));
        chat.play(&ANN, "s");
        [by_answer, chat]
    });
    for chat in chats.into_iter().flatten() {
        world.advance_until(|| chat.is_pinned() && chat.shows("moves 1"));
        assert_eq!(chat.with(|channel| channel.messages.len()), 1);
    }
}

#[test]
fn a_board_is_found_again_when_its_nonce_has_been_forgotten() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    world.inject(Fault::once("POST", "/callback", Effect::error(400, 0)));
    world.inject(Fault::always("POST", chat.id, Effect::LoseAnswer));
    chat.send(&ANN, "rabbit", json!({}));
    let board = chat.board();
    let search = world.hold("GET", chat.id);
    world.advance(600);
    world.expect_held(&search);
    chat.with(|channel| channel.nonces.clear());
    search.open();
    assert_eq!(chat.expect_pinned().id, board.id);
}

#[test]
fn a_write_that_lands_after_its_timeout_is_drawn_over_even_on_a_closed_or_private_board() {
    let world = World::with_a_clock(&[]);
    let (live, closed, daily) = (world.rabbit(&ANN), world.rabbit(&BOB), world.channel());
    let private = daily.send(&CAT, "daily", json!({})).reply();
    let mut late_edits = Vec::new();
    for (chat, user) in [(live, &*ANN), (closed, &*BOB)] {
        let edit = world.hold("PATCH", "/webhooks");
        chat.play(user, "s");
        world.expect_held(&edit);
        late_edits.push(edit);
    }

    // Two taps at once: the second is shown through a token.
    let edit = world.hold("PATCH", "/webhooks");
    let first_answer = world.hold("POST", "/callback");
    let first = daily.click(&CAT, &private, "⬆️");
    world.expect_held(&first_answer);
    daily.click(&CAT, &private, "⬇️").accepted();
    first_answer.open();
    first.accepted();
    world.expect_held(&edit);
    late_edits.push(edit);

    live.play(&ANN, "s");
    closed.ask(&BOB, "resign");
    closed.ask(&ANN, "rabbit");
    // If the other three ways are blocked, only this makes the board differ from the late edit.
    daily.click(&CAT, &private, "➡️").accepted();
    // The twelfth step to the left is always blocked.
    (0..12).for_each(|_| daily.click(&CAT, &private, "⬅️").accepted());

    let old = closed.with(|channel| *channel.messages.keys().next().unwrap());
    let shown = || {
        (
            live.board(),
            closed.with(|it| it.messages[&old].clone()),
            daily.with(|it| it.private[&private.id].clone()),
        )
    };
    let map = world.puzzle_of(&CAT);
    let blocked = map.play(Seat::FIRST, &"a".parse().unwrap()).unwrap_err().to_string();
    world.advance_until(|| {
        let (live, closed, daily) = shown();
        live.figure("moves") == Some(2)
            && closed.labels() == ["Review"]
            && daily.content.contains(&blocked)
            && daily.figure("moves") == Some(map.moves().into())
    });
    let truth = shown();
    late_edits.iter().for_each(Gate::open);
    live.expect("moves 1");
    closed.until("the late pad", |it| it.messages[&old].button("⬇️").map(drop));
    daily.until("the late tap", |it| (it.private[&private.id] != truth.2).then_some(()));
    world.advance_until(|| shown() == truth);
}

#[test]
fn a_failed_callback_is_made_good() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    let effects = [Effect::error(500, 0), Effect::LoseAnswer, Effect::error(404, 10062)];
    for (moves, effect) in (1..).zip(effects) {
        world.inject(Fault::once("POST", "/callback", effect));
        let click = chat.click(&ANN, &chat.board(), "⬇️");
        chat.expect(&format!("moves {moves}"));
        if moves < 3 {
            assert!(matches!(click.answer(), 6 | 7));
            let id = click.id.to_string();
            world.until("the acknowledgement", |state| state.sent("POST", &id).len() == 2);
        }
        // The next click must find the board idle.
        world.until("the edit", |state| state.sent("PATCH", "").len() >= moves);
        world.round_trip();
    }
}

#[test]
fn refusals_are_never_looped_on() {
    let world = World::with_a_clock(&[]);
    let chats = [(401, 0), (403, 50001), (404, 0), (400, 50083)].map(|(status, code)| {
        let chat = world.rabbit(&ANN);
        chat.expect_tidy();
        world.inject(Fault::always("", chat.id, Effect::error(status, code)));
        chat
    });
    let witness = world.rabbit(&BOB);
    world.without_tokens();
    world.with(|state| state.requests.clear());
    chats.iter().for_each(|chat| chat.play(&ANN, "s"));
    // By the time that its edit has backed off three times, any loop would have gone round.
    world.inject(Fault::once("PATCH", witness.id, Effect::error(503, 0)).times(3));
    witness.play(&BOB, "s");
    world.advance_until(|| witness.shows("moves 1"));
    world.stop();
    let tries = |chat: Chat<'_>| {
        world.with(|it| {
            it.requests.iter().filter(|it| it.path.contains(&chat.id.to_string())).count()
        })
    };
    assert_eq!(chats.map(tries), [2, 1, 2, 2], "an edit, and where there is access a new post");
}

#[test]
fn boards_catch_up_by_themselves_when_an_outage_ends() {
    let world = World::with_a_clock(&[]);
    let chat = world.rabbit(&ANN);
    let board = chat.board();
    world.inject(Fault::always("", "", Effect::error(503, 0)));
    (0..3).for_each(|_| drop(chat.click(&ANN, &board, "⬇️")));
    world.advance_to(|state| state.sent("PATCH", "").len() >= 4);
    let took = world.with(|state| state.sent("PATCH", "")[3].at - state.sent("PATCH", "")[0].at);
    assert!(took > Duration::from_secs(1), "there was no back-off");
    world.heal();
    world.advance_until(|| chat.shows("moves 3"));
}

#[test]
fn a_dropped_gateway_is_resumed_and_missed_clicks_count() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    for (moves, code) in (1..).zip([None, Some(4000)]) {
        world.with(|state| state.gateway.disconnect(code));
        chat.click(&ANN, &chat.board(), "⬇️").accepted();
        chat.expect(&format!("moves {moves}"));
    }
    assert_eq!(world.with(|state| (state.gateway.resumed, state.gateway.identified.len())), (2, 1));
}

#[test]
fn deadlines_wait_while_the_gateway_is_down() {
    let world = World::with_a_clock(&[("IDLE_TIMEOUT_SECS", "400")]);
    let chat = world.rabbit(&ANN);
    world.with(|state| (state.gateway.down = true, state.gateway.disconnect(None)));
    world.expect_log("logging in again");
    world.advance(500);
    world.with(|state| state.gateway.down = false);
    world.advance_to(|state| state.gateway.is_connected());
    assert_says(&chat.press(&ANN, "⬇️").content, "moves 1");
    assert_eq!(world.with(|state| state.sent("PUT", "/commands").len()), 1);
}

#[test]
fn the_bot_takes_as_many_shards_as_it_is_asked_for_and_more_when_told_to() {
    let world = World::stopped(&[]);
    world.with(|state| state.gateway.shards = 2);
    world.start_with_a_clock();
    let chats = [0, 1, 2].map(|shard| world.channel_in(Some((shard << 22) + 1)));
    chats.iter().for_each(|chat| drop(chat.run(&ANN, "rabbit", json!({ "seed": 42 }))));

    world.with(|state| (state.gateway.shards = 3, state.gateway.disconnect(Some(4011))));
    world.advance_to(|state| state.gateway.is_connected());
    chats.iter().for_each(|chat| assert_says(&chat.press(&ANN, "⬇️").content, "moves 1"));
    let identified = world.with(|state| state.gateway.identified.clone());
    let shards: Vec<_> = identified.iter().map(|it| it["shard"].clone()).collect();
    assert_eq!(json!(shards), json!([[0, 2], [1, 2], [0, 3], [1, 3], [2, 3]]));
    assert!(identified.iter().all(|it| it["intents"] == 1));
}

#[test]
fn cloudflares_block_of_one_route_leaves_the_others_open() {
    let world = World::with_a_clock(&[]);
    let chat = world.rabbit(&ANN);
    world.inject(Fault::always("PATCH", "/webhooks", Effect::error(429, 0)));
    for moves in 1..=2 {
        chat.play(&ANN, if moves == 1 { "s" } else { "w" });
        chat.expect(&format!("moves {moves}"));
    }
    assert_eq!(world.with(|state| state.sent("PATCH", "/webhooks").len()), 1);
    assert!(!world.log().contains("this machine's address"));
}
