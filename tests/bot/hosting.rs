//! What a host meets: settings, the start, `check`, `backup` and the log.

use std::fs;
use std::process::Command;

use crate::standin::{APPLICATION, Effect, Fault, Process, TOKEN};
use crate::world::{ANN, World, assert_says};

/// The exit status, and all that was printed.
fn run(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn invite() -> String {
    format!("client_id={APPLICATION}&scope=bot&permissions=2252109051399168")
}

#[test]
fn a_start_prints_the_invite_link_and_the_log_tells_what_happens() {
    let world = World::new();
    world.expect_log(&invite());
    world.rabbit(&ANN).ask(&ANN, "resign");
    world.stop();
    for event in ["starting", "shard ready", "game begun", "game ended", "stopping"] {
        assert_says(&world.log(), event);
    }
}

#[test]
fn a_missing_malformed_or_rejected_token_gets_the_steps() {
    let world = World::stopped(&[]);
    for (token, cause) in
        [("", "is not set"), ("no-dots-here", "three parts"), ("not.the.one", "rejected")]
    {
        for args in [&[][..], &["check"]] {
            let (status, said) = run(world.command().args(args).env("DISCORD_TOKEN", token));
            [cause, "Reset Token", "recess play"].iter().for_each(|part| assert_says(&said, part));
            assert!(
                status == 78 && (token.is_empty() || !said.contains(token)),
                "{status}: {said}"
            );
        }
    }
    assert!(world.with(|state| state.gateway.identified.is_empty()));
}

#[test]
fn a_gateway_that_turns_the_bot_away_ends_it() {
    let world = World::stopped(&[]);
    for (code, status) in [(4004, 78), (4014, 1)] {
        world.with(|state| state.gateway.reject_with = Some(code));
        assert_eq!(
            Process::spawn(&mut world.command(), &world.path("log")).exit().code(),
            Some(status)
        );
    }
}

#[test]
fn a_start_waits_for_discord() {
    let world = World::stopped(&[]);
    world.inject(Fault::once("GET", "/gateway/bot", Effect::error(502, 0)).times(2));
    world.inject(Fault::once("PUT", "/commands", Effect::error(502, 0)));
    world.start();
    assert_eq!(world.with(|state| state.sent("GET", "/gateway/bot").len()), 3);
}

#[test]
fn a_utf16_env_file_works_and_the_environment_wins() {
    let world = World::stopped(&[]);
    let text = format!(
        "\u{feff}export DISCORD_TOKEN = Bot {TOKEN}\r\nDATABASE_PATH=\"my games/a.db\"\r\nTURN_TIMEOUT_SECS=0\r\n"
    );
    fs::write(
        world.path(".env"),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    let (status, said) = run(world.command().env_remove("DISCORD_TOKEN"));
    assert!(status == 78 && said.starts_with("TURN_TIMEOUT_SECS must be"), "{said}");
    world.start_as(world.command().env_remove("DISCORD_TOKEN").env("TURN_TIMEOUT_SECS", "5"));
    assert!(world.path("my games/a.db").exists());
}

#[test]
fn check_verifies_everything_and_changes_nothing() {
    let world = World::stopped(&[]);
    let (status, said) = run(world.command().arg("check"));
    assert!(status == 0 && said.contains(&invite()) && said.contains("first start"), "{said}");
    assert_eq!(fs::read_dir(world.path("")).unwrap().count(), 0);
    assert!(world.with(|state| state.gateway.identified.is_empty()));

    world.start();
    assert_says(&run(world.command().arg("check")).1, "Database: ok (recess.db, format");
    let (status, said) = run(world.command().arg("check").env("DATABASE_PATH", "log"));
    assert!(status == 1 && said.contains("not a Recess database"), "{said}");
}

#[test]
fn a_backup_taken_during_play_resumes_the_game() {
    let world = World::new();
    let chat = world.rabbit(&ANN);
    chat.press(&ANN, "⬇️");
    let backup = || run(world.command().args(["backup", "copy.db"]).env_remove("DISCORD_TOKEN"));
    assert_eq!(backup().0, 0);
    assert_says(&backup().1, "never overwrites");
    chat.press(&ANN, "⬇️");
    chat.press(&ANN, "⬇️");
    world.kill();
    world.start_as(world.command().env("DATABASE_PATH", "copy.db"));
    chat.play(&ANN, "s");
    chat.expect("moves 2");
}
