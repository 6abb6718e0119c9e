//! A board as the command's own answer: its tokens, its pin, and what mends it.

use serde_json::json;

use crate::standin::{Effect, Fault, SERVER, State, User};
use crate::world::{ANN, BOB, CAT, World, assert_says};

#[test]
fn a_board_is_edited_by_its_token_then_by_its_channel_and_else_posted_anew() {
    let world = World::with_a_clock(&[("IDLE_TIMEOUT_SECS", "9999")]);
    let (open, guarded) = (world.channel(), world.channel());
    guarded.with(|channel| channel.guards_answers = true);
    let answers = [open, guarded].map(|chat| {
        let answer = chat.send(&ANN, "rabbit", json!({ "seed": 42 })).replies(1).remove(0);
        chat.play(&ANN, "s");
        assert_eq!((chat.expect("moves 1").id, chat.expect_pinned().id), (answer.id, answer.id));
        world.advance_until(|| chat.with(|channel| channel.private.is_empty()));
        answer.id
    });
    assert!(world.with(|state| state.sent("PATCH", "/channels").is_empty()));

    world.advance(15 * 60);
    _ = [open, guarded].map(|chat| chat.play(&ANN, "s"));
    assert_eq!(open.expect("moves 2").id, answers[0]);
    assert_ne!(guarded.expect("moves 2").id, answers[1]);
    guarded.expect_pinned();
    assert_eq!(guarded.with(|channel| channel.messages.len()), 1);
}

#[test]
fn pin_notices_are_deleted_and_where_that_is_refused_it_is_tried_once() {
    let world = World::new();
    let (tidy, guarded) = (world.channel(), world.channel());
    guarded.with(|channel| channel.guards_notices = true);
    let refusals = |state: &State| state.requests.iter().filter(|it| it.status == 403).count();
    for chat in [tidy, guarded] {
        for command in ["rabbit", "board"].repeat(3) {
            let old = chat.with(|channel| channel.board().map(|board| board.id));
            chat.ask(&ANN, command);
            chat.until("a new board", |it| it.board().filter(|new| Some(new.id) != old).map(drop));
            chat.expect_pinned();
            if chat.id == guarded.id {
                world.until("the refusal", |state| refusals(state) > 0);
            } else {
                chat.expect_tidy();
            }
            world.round_trip();
            chat.ask(&ANN, if command == "board" { "resign" } else { "help" });
        }
    }
    world.stop();
    assert_eq!([tidy, guarded].map(|chat| chat.with(|channel| channel.notices.len())), [0, 6]);
    assert_eq!(world.with(|state| refusals(state)), 1);
}

#[test]
fn after_a_kick_and_a_new_invitation_the_old_board_is_put_to_rest() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    let old = chat.board().id;
    world.with(|state| state.gateway.leave(SERVER));
    world.expect_count("sessions", 0);
    world.expect_count("screens WHERE record ->> '$.access' = 'Removed'", 1);
    world.restart();
    world.with(|state| state.gateway.join(SERVER));
    chat.ask(&BOB, "rabbit");
    assert_says(&chat.expect_pinned().content, "Bob");
    chat.until("the old board", |it| it.messages[&old].labels().is_empty().then_some(()));
}

#[test]
fn a_click_mends_a_board_that_is_ahead_of_a_restored_backup() {
    let world = World::new();
    let (chat, later) = (world.duel("chopsticks"), world.channel());
    world.expect_saved_boards(1);
    assert!(world.command().args(["backup", "copy.db"]).output().unwrap().status.success());
    let ahead = chat.press(&ANN, "0+2 split");
    later.ask(&CAT, "rabbit");
    let unknown = later.expect_pinned();
    world.kill();
    world.start_as(world.command().env("DATABASE_PATH", "copy.db"));

    assert_says(&chat.click(&BOB, &ahead, "0+2 split").reply().content, "an earlier move");
    chat.expect("Ann's move");
    chat.press(&ANN, "0+2 split");
    later.click(&CAT, &unknown, "⬇️").reply();
    later.until("no buttons and no pin", |it| {
        (it.messages[&unknown.id].components.is_empty() && it.pins.is_empty()).then_some(())
    });
}

#[test]
fn board_typed_fast_by_several_members_leaves_one_board() {
    let world = World::new();
    let (chat, users) = (world.channel(), [&*ANN, &*BOB, &*CAT]);
    chat.ask(&ANN, "chopsticks");
    _ = [(&BOB, "Join"), (&CAT, "Join"), (&ANN, "Start")]
        .map(|(user, label)| chat.press(user, label));
    world.with(|state| state.faults.jitter = std::time::Duration::from_millis(100));
    for _ in 0..10 {
        _ = users.map(|user| chat.send(user, "board", json!({}))).map(|sent| sent.answer());
        assert!(
            chat.with(|channel| channel.messages.values().filter(|it| it.panel() != "").count())
                <= 2
        );
    }
    chat.expect_pinned();
    assert_says(&chat.ask(&ANN, "board"), "only just moved");
}

#[test]
fn a_board_that_is_held_back_for_long_gets_a_reason_a_copy_and_a_warning() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    world.inject(Fault::once("PATCH", "/webhooks", Effect::limited(1163.0, false, 20028)));
    let typed = chat.send(&ANN, "move", json!({ "move": "s" })).replies(3);
    assert_says(&typed[1].content, "won't let me update the board yet");
    assert!(typed[2].private && typed[2].content.contains("moves 1"));
    assert_says(&chat.click(&ANN, &chat.board(), "⬇️").replies(2)[1].content, "moves 2");
    world.expect_log("Discord holds back");
}

#[test]
fn a_block_of_pins_by_cloudflare_holds_up_only_pins() {
    let world = World::with_a_clock(&[]);
    let chat = world.channel();
    world.inject(Fault::once(
        "PUT",
        "/pins/",
        Effect::Refuse(403, "<html>Access denied</html>".into()),
    ));
    chat.run(&ANN, "rabbit", json!({ "seed": 42 }));
    world.expect_log("blocked by Cloudflare");
    chat.play(&ANN, "s");
    world.advance_until(|| chat.is_pinned());
    assert!(!chat.board().content.contains("pin this board"));
    assert_eq!(chat.board().figure("moves"), Some(1));
    let times =
        world.with(|state| state.sent("PUT", "/pins/").iter().map(|it| it.at).collect::<Vec<_>>());
    assert!((times[1] - times[0]).as_secs() >= 4);
}

#[test]
fn the_host_is_told_of_a_second_process_and_of_the_field_that_discord_refuses() {
    let world = World::new();
    let chat = world.channel();
    world.inject(Fault::once("POST", "/callback", Effect::error(400, 40060)));
    chat.send(&ANN, "rabbit", json!({}));
    world.expect_log("Another process is answering");
    world.expect_count("sessions", 0);
    world.round_trip();
    assert!(chat.with(|channel| channel.messages.is_empty()), "the other process has the board");

    let refusal =
        json!({ "code": 50035, "message": "Invalid Form Body", "errors": { "content": {} } });
    world.inject(Fault::once("POST", "/callback", Effect::Refuse(400, refusal)));
    chat.ask(&ANN, "help");
    world.expect_log(r#"{"content":{}}"#);
}

#[test]
fn nothing_is_offered_that_cannot_work_in_any_kind_of_channel() {
    let world = World::new();
    let chat = world.channel();
    let (gone, blind) = (
        User { is_a_member: false, ..BOB.clone() },
        User { sees_the_channel: false, ..BOB.clone() },
    );
    for (opponent, why) in [(gone, "isn't in this server"), (blind, "can't see this channel")] {
        assert_says(&chat.run(&ANN, "cricket", crate::world::against(&opponent)), why);
    }
    let (announcements, voice) = (world.channel(), world.channel());
    for (chat, kind) in [(announcements, 5), (voice, 2)] {
        chat.with(|channel| channel.kind = Some(kind));
        chat.ask(&CAT, "rabbit");
    }
    let busy = voice.send(&ANN, "rabbit", json!({})).reply();
    assert!(busy.content.contains("voice channel") && busy.components.is_empty());

    let offer = announcements.send(&ANN, "cricket", crate::world::against(&BOB)).reply();
    world.inject(Fault::once("POST", "/threads", Effect::error(400, 200_001)));
    announcements.click(&ANN, &offer, "Play in a thread").accepted();
    world.until("the challenge", |state| {
        let mut threads = state.channels.values().filter(|it| it.name == "Hand cricket");
        threads.any(|it| it.pinged == [BOB.id] && it.members.is_empty())
    });
    announcements.until("no line of Discord's", |it| it.thread_notices.is_empty().then_some(()));
}
