//! Databases that are old, wrong, damaged, locked or full.

use std::fs;

use serde_json::json;

use crate::standin::{Channel, Message, SERVER, permission};
use crate::world::{ANN, BOB, CAT, World, assert_says};

/// Starts the bot, which must refuse, and returns what it said.
fn refusal(world: &World) -> String {
    let before = fs::read(world.database()).unwrap();
    let output = world.command().output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(fs::read(world.database()).unwrap() == before, "the file was touched");
    String::from_utf8(output.stderr).unwrap()
}

/// The bot wrote the fixture at format 1. Never write it anew: every release must open these bytes.
#[test]
fn a_database_of_format_1_opens_whole_and_its_buttons_work() {
    let world = World::stopped(&[]);
    fs::write(world.database(), include_bytes!("../fixtures/format-1.db")).unwrap();
    let games = [
        (1585894011564982272, &ANN, "c:1798176996841752:2:A L R", "Bob - 0 4"),
        (1585894011627896832, &BOB, "c:1798176996857694:4:1", "10/0 (0.2)"),
        (1585894011715977216, &CAT, "c:1798176996878098:0:wd", "moves 3 · par 7"),
        (1585894011762114560, &ANN, "c:1798176996888873:0:!start", "2 overs"),
        (1585894011787280384, &BOB, "c:1798176996895716:0:!accept", "Cat to move"),
        (1585894011799863296, &CAT, "c:1798176996898084:2:S 0 2", "perfect computer"),
        (1585894011833417728, &CAT, "c:1798176996906240:4:!back", "Cat is back"),
    ];
    let board = |id| Message { id, content: "**As it was**".to_owned(), ..Message::default() };
    for (channel, (message, ..)) in (1..).zip(games) {
        let (server, messages) = (Some(SERVER), [(message, board(message))].into());
        let created =
            Channel { server, messages, permissions: permission::INVITED, ..Channel::default() };
        world.with(|state| state.channels.insert(channel, created));
    }
    world.start();
    assert_eq!((world.count("results"), world.count("set_aside")), (5, 0));
    for (channel, (message, user, button, shown)) in (1..).zip(games) {
        assert_eq!(world.chat(channel).click_id(user, &board(message), button).answer(), 7);
        world.chat(channel).expect(shown);
    }
    let stats = world.chat(1).ask(&ANN, "stats").split_whitespace().collect::<Vec<_>>().join(" ");
    for figure in ["rating 1105", "strike rate 300.0", "at par 1", "Bob 2-0-0"] {
        assert_says(&stats, figure);
    }
    assert_says(&world.chat(1).ask(&ANN, "daily"), "Daily rabbit");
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
    assert_says(&chat.press(&ANN, "↓").content, "moves 1");
}

#[test]
fn an_unreadable_or_panicking_game_is_set_aside_and_the_rest_go_on() {
    let world = World::new();
    let (unreadable, sound) = (world.rabbit(&CAT), world.rabbit(&ANN));
    let (in_play, in_drawing) = (world.duel("chopsticks"), world.duel("chopsticks"));
    in_drawing.press(&ANN, "Split 0 2");
    world.stop();
    // The last two still parse: one has a player too few, and one tells of a seat that is not there.
    let damage = "
        UPDATE sessions SET state = json_remove(state, '$.stage.Playing.game.Chopsticks.hands[1]')
            WHERE state ->> '$.stage.Playing.game.Chopsticks.turns' = 0;
        UPDATE sessions SET state = replace(state, '\"by\":0', '\"by\":9');
        UPDATE sessions SET state = 'half a' WHERE state LIKE '%Cat%';";
    world.sql().execute_batch(damage).unwrap();
    world.start();

    in_play.ask(&ANN, "board");
    in_drawing.click(&BOB, &in_drawing.board(), "Split 0 2").answer();
    for chat in [unreadable, in_play, in_drawing] {
        chat.until("the board to be retired", |it| {
            (it.board().is_none() && it.pins.is_empty()).then_some(())
        });
        chat.ask(&BOB, "rabbit");
        chat.expect("Rabbit · Bob");
    }
    assert_says(&sound.press(&ANN, "↓").content, "moves 1");
    assert_says(&world.log(), "an unreadable game is set aside");
    assert_eq!(world.count("set_aside"), 3);
}

/// Every answer comes within three seconds, since the stand-in takes none later.
fn assert_no_move_is_made_while<T>(world: &World, begin: impl FnOnce() -> T, end: impl FnOnce(T)) {
    let chat = world.rabbit(&ANN);
    let board = chat.press(&ANN, "↓");
    world.settle();
    let trouble = begin();
    let mut sent: Vec<_> = (0..5).map(|_| chat.click(&ANN, &board, "↓")).collect();
    sent.push(world.channel().send(&BOB, "rabbit", json!({})));
    for sent in sent {
        assert_eq!(sent.answer(), 4);
        assert_says(&sent.reply().content, "not made");
    }
    chat.ask(&ANN, "board");
    world.settle();
    assert_eq!(chat.board(), board, "a copy was posted that a restart would not know of");
    end(trouble);
    chat.until("the copy", |channel| (!channel.messages.contains_key(&board.id)).then_some(()));
    assert_says(&chat.press(&ANN, "↓").content, "moves 2");
    world.restart();
    assert_says(&chat.press(&ANN, "↓").content, "moves 3");
    assert_eq!(world.count("sessions"), 1);
}

#[test]
fn with_the_database_locked_no_move_is_made() {
    let world = World::new();
    let lock = || {
        let other = world.sql();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        other
    };
    assert_no_move_is_made_while(&world, lock, drop);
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
    assert_no_move_is_made_while(&world, || limit(Some(16)).unwrap(), |_| _ = limit(None).unwrap());
}
