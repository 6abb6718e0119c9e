//! Databases that are wrong, damaged, locked or full.

use std::fs;

use serde_json::json;

use crate::standin::Sent;
use crate::world::{ANN, BOB, CAT, World, assert_says};

/// Starts the bot, which must refuse, and returns what it said.
fn refusal(world: &World) -> String {
    let before = fs::read(world.database()).unwrap();
    let output = world.command().output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(fs::read(world.database()).unwrap() == before, "the file was touched");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_newer_foreign_or_corrupt_file_is_refused_and_untouched() {
    let world = World::new();
    world.rabbit(&ANN);
    world.stop();
    let sound = fs::read(world.database()).unwrap();
    let replace = |bytes: &[u8]| {
        ["recess.db-wal", "recess.db-shm"]
            .iter()
            .for_each(|name| drop(fs::remove_file(world.path(name))));
        fs::write(world.database(), bytes).unwrap();
    };

    world.sql().pragma_update(None, "user_version", 99).unwrap();
    assert_says(&refusal(&world), "a newer Recess");
    for text in ["x", "my shopping list", &"a longer text\n".repeat(999)] {
        replace(text.as_bytes());
        assert_says(&refusal(&world), "not a Recess database");
    }
    replace(b"");
    world.sql().execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE pets (name)").unwrap();
    assert_says(&refusal(&world), "not a Recess database");
    let scrambled = [&sound[..sound.len() / 2], &vec![0x5a; sound.len() / 2]].concat();
    for bytes in [&scrambled, &sound[..sound.len() / 2]] {
        replace(bytes);
        assert_says(&refusal(&world), "corrupt");
    }
}

#[test]
fn a_second_bot_on_the_same_file_is_refused_under_any_name() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    std::os::unix::fs::symlink(world.database(), world.path("alias.db")).unwrap();
    for name in ["recess.db", "alias.db"] {
        let output = world.command().env("DATABASE_PATH", name).output().unwrap();
        assert_says(&String::from_utf8_lossy(&output.stderr), "another Recess is running");
    }
    assert_says(&chat.press(&ANN, "⬇️").content, "moves 1");
}

#[test]
fn an_unreadable_or_panicking_game_is_set_aside_and_the_rest_go_on() {
    let world = World::new();
    let (unreadable, sound) = (world.rabbit(&CAT), world.rabbit(&ANN));
    let (in_play, in_drawing) = (world.duel("chopsticks"), world.duel("chopsticks"));
    in_drawing.press(&ANN, "0+2 split");
    world.stop();
    // The last two still parse: one has a player too few, and one tells of a seat that is not there.
    let damage = "
        UPDATE sessions SET state = json_set(json_remove(state, '$.stage.Playing.players[1]'),
                                             '$.stage.Playing.game.Chopsticks.mover', 1)
            WHERE state ->> '$.stage.Playing.game.Chopsticks.turns' = 0;
        UPDATE sessions SET state = replace(state, '\"by\":0', '\"by\":9');
        UPDATE sessions SET state = 'half a' WHERE state LIKE '%Cat%';";
    world.sql().execute_batch(damage).unwrap();
    world.start();

    in_play.ask(&ANN, "board");
    in_drawing.click(&BOB, &in_drawing.board(), "0+2 split").answer();
    for chat in [unreadable, in_play, in_drawing] {
        chat.until("the board to be retired", |it| {
            (it.board().is_none() && it.pins.is_empty()).then_some(())
        });
        chat.ask(&BOB, "rabbit");
        chat.expect("Rabbit · Bob");
    }
    assert_says(&sound.press(&ANN, "⬇️").content, "moves 1");
    assert_says(&world.log(), "an unreadable game is set aside");
    assert_eq!(world.count("set_aside"), 3);
}

/// Every answer comes within three seconds, since the stand-in takes none later.
fn assert_no_move_is_made_while<T>(
    world: &World,
    begin: impl FnOnce() -> T,
    sit_out: impl Fn(),
    end: impl FnOnce(T),
) {
    let assert_refused = |all: &[Sent<'_>]| {
        sit_out();
        for sent in all {
            assert_eq!(sent.answer(), 4);
            assert_says(&sent.reply().content, "nothing has changed");
        }
    };
    let chat = world.rabbit(&ANN);
    world.expect_saved_boards(1);
    let board = chat.press(&ANN, "⬇️");
    let trouble = begin();
    let mut sent: Vec<_> = (0..5).map(|_| chat.click(&ANN, &board, "⬇️")).collect();
    sent.push(world.channel().send(&BOB, "rabbit", json!({})));
    assert_refused(&sent);
    let copy = chat.send(&ANN, "board", json!({}));
    sit_out();
    copy.reply();
    // A later write has failed too, so the bot has had its chance to post the copy.
    assert_refused(&[world.channel().send(&BOB, "rabbit", json!({}))]);
    assert_eq!(chat.board(), board, "a copy was posted that a restart would not know of");
    end(trouble);
    chat.until("the copy", |channel| (!channel.messages.contains_key(&board.id)).then_some(()));
    assert_says(&chat.press(&ANN, "⬇️").content, "moves 2");
    world.restart();
    assert_says(&chat.press(&ANN, "⬇️").content, "moves 3");
    assert_eq!(world.count("sessions"), 1);
}

#[test]
fn with_the_database_locked_no_move_is_made() {
    let world = World::with_a_clock(&[]);
    let lock = || {
        let other = world.sql();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        other
    };
    let sit_out = || {
        world.round_trip();
        world.advance_by(recess::store::PATIENCE);
    };
    assert_no_move_is_made_while(&world, lock, sit_out, drop);
}

#[cfg(target_os = "linux")]
#[test]
fn with_the_disk_full_no_move_is_made() {
    use rustix::process::{Resource, Rlimit, prlimit};

    // A limit on the size of files makes writes fail as a full disk does, once its signal is off.
    let world = World::stopped(&[]);
    let script = ["-c", "trap '' XFSZ; exec \"$0\"", env!("CARGO_BIN_EXE_recess")];
    world.start_as(world.command_for("/bin/sh").args(script));
    let limit =
        |current| prlimit(Some(world.pid()), Resource::Fsize, Rlimit { current, maximum: None });
    let fill = || limit(Some(16)).unwrap();
    assert_no_move_is_made_while(&world, fill, || (), |_| _ = limit(None).unwrap());
}
