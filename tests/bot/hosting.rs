//! What a host meets: settings, the start, `check`, `backup` and the log.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Command;

use serde_json::json;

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
    for event in ["starting", "shard ready", "stopping"] {
        assert_says(&world.log(), event);
    }
}

#[test]
fn the_log_names_the_database_and_says_whether_it_is_new_and_what_it_held() {
    let world = World::new();
    let path = world.database().canonicalize().unwrap();
    assert_says(&world.log(), &format!("made a new, empty database path={}", path.display()));
    world.rabbit(&ANN);
    world.channel().run(&ANN, "tournament", json!({ "game": "chopsticks" }));
    world.expect_count("competitions", 1);
    world.stop();

    let first_run = world.log().len();
    world.start();
    let log = &world.log()[first_run..];
    assert_says(log, &format!("opened the database path={}", path.display()));
    assert_says(log, "games restored games=1");
    assert_says(log, "open tournaments and races restored count=1");
}

#[test]
fn help_shows_the_hosts_contact_and_a_bad_one_is_refused() {
    for (setting, shown) in [
        ("https://example.com/a_b_c", Some("<https://example.com/a_b_c>")),
        ("mailto:a_b_c@example.com", Some("`a_b_c@example.com`")),
        ("", None),
    ] {
        let world = World::set(&[("CONTACT_URL", setting)]);
        let chat = world.channel();
        let first_page = chat.send(&ANN, "help", json!({})).reply();
        let privacy = chat.open(&ANN, &first_page, "Privacy");
        for page in [first_page, privacy] {
            let contact = page.content.split_once("who runs me: ").map(|(_, contact)| contact);
            assert_eq!(contact, shown);
        }
    }
    let world = World::stopped(&[("CONTACT_URL", "example.com")]);
    for args in [&[][..], &["check"]] {
        let (status, said) = run(world.command().args(args));
        assert!(status == 78 && said.starts_with("CONTACT_URL must be"), "{said}");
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
fn check_tries_the_websocket_and_names_an_endpoint() {
    let world = World::stopped(&[]);
    assert_says(&run(world.command().arg("check")).1, "Gateway:  ok");
    world.with(|state| state.application.endpoint_url = Some("https://example.invalid".into()));
    let (status, said) = run(world.command().arg("check"));
    assert!(status == 1 && said.contains("Interactions Endpoint URL"), "{said}");
    world.with(|state| state.gateway.down = true);
    let (status, said) = run(world.command().arg("check"));
    assert!(status == 1 && said.contains("WebSocket") && said.contains("no proxy"), "{said}");
    assert_eq!(world.with(|state| state.gateway.logins), 1000);
}

#[test]
fn user_install_widens_the_commands_and_adds_a_link() {
    let link = format!("client_id={APPLICATION}&scope=applications.commands&integration_type=1");
    for (is_on, installs, contexts) in
        [(false, json!([0]), json!([0, 1])), (true, json!([0, 1]), json!([0, 1, 2]))]
    {
        let world = World::stopped(&[]);
        world.with(|state| state.application.user_install = is_on);
        world.start();
        world.expect_log(&invite());
        let commands = world.with(|state| state.commands.clone());
        let help = commands.iter().find(|command| command["name"] == "help").unwrap();
        assert_eq!((&help["integration_types"], &help["contexts"]), (&installs, &contexts));
        for said in [world.log(), run(world.command().arg("check")).1] {
            assert!(said.contains(&invite()) && said.contains(&link) == is_on, "{said}");
        }
    }
}

#[test]
fn an_entry_point_command_is_carried_over() {
    let world = World::stopped(&[]);
    world.with(|state| state.application.activities = true);
    world.start();
    world.expect_log("Recess is ready");
    assert_eq!(world.with(|state| state.commands.last().unwrap()["name"].clone()), "launch");
    assert!(!world.log().contains("ERROR"), "{}", world.log());
}

#[test]
fn a_bot_whose_commands_cannot_work_says_why_and_is_not_ready() {
    let assert_not_ready = |world: &World, cause| {
        let mut process = Process::spawn(&mut world.command(), &world.path("log"));
        world.expect_log(cause);
        process.signal(rustix::process::Signal::TERM);
        process.exit();
        assert!(!world.log().contains("Recess is ready"), "{}", world.log());
    };
    let world = World::stopped(&[]);
    world.inject(Fault::always("PUT", "/commands", Effect::error(400, 30034)));
    assert_not_ready(&world, "Discord refused the commands");
    assert_says(&world.log(), "30034");

    let world = World::stopped(&[]);
    world.with(|state| state.application.endpoint_url = Some("https://example.invalid".into()));
    assert_not_ready(&world, "Interactions Endpoint URL");
}

#[test]
fn the_token_may_come_from_a_file() {
    let world = World::stopped(&[("DISCORD_TOKEN", ""), ("DISCORD_TOKEN_FILE", "secret")]);
    let (status, said) = run(&mut world.command());
    assert!(status == 78 && said.starts_with("DISCORD_TOKEN_FILE must be"), "{said}");
    fs::write(world.path("secret"), format!("{TOKEN}\n")).unwrap();
    world.start();
    world.expect_log("Recess is ready");
}

#[test]
fn a_folder_that_cannot_be_written_is_named_with_the_remedy() {
    let world = World::stopped(&[]);
    // Root may write anywhere, so it runs a copy that the image's user can reach, as that user.
    let copy = world.path("recess");
    assert!(
        Command::new("cp").arg(env!("CARGO_BIN_EXE_recess")).arg(&copy).status().unwrap().success()
    );
    let allow = |mode| fs::set_permissions(world.path(""), fs::Permissions::from_mode(mode));
    allow(0o555).unwrap();
    for args in [&[][..], &["check"]] {
        let mut command = world.command_for(copy.to_str().unwrap());
        if rustix::process::geteuid().is_root() {
            command.uid(10001);
        }
        let (status, said) = run(command.args(args));
        assert!(status == 1 && said.contains("/recess.db: Permission denied"), "{said}");
        assert_says(&said, "chown -R 10001");
    }
    allow(0o700).unwrap();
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

#[test]
fn the_image_and_the_package_get_every_folder_that_is_built_into_the_binary() {
    let built_in = Command::new("grep").args(["-rhE", "include_(str|dir)!", "src"]).output();
    let built_in = String::from_utf8(built_in.unwrap().stdout).unwrap();
    let names = fs::read_dir(".").unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let folders: Vec<_> = names
        .filter(|name| ["/", "\""].iter().any(|end| built_in.contains(&format!("/{name}{end}"))))
        .filter(|name| fs::metadata(name).unwrap().is_dir())
        .collect();
    assert!(!folders.is_empty());
    let read = |file| fs::read_to_string(file).unwrap();
    for folder in folders {
        assert_says(&read("Dockerfile"), &format!("COPY {folder} {folder}\n"));
        assert_says(&read(".dockerignore"), &format!("!{folder}\n"));
        assert_says(&read("Cargo.toml"), &format!("\"/{folder}\""));
    }
}
