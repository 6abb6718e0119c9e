//! A database of each format. Never write one anew: every release must open these bytes.

use std::collections::BTreeMap;
use std::fs;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use crate::arenas::said;
use crate::standin::{Channel, Chat, Message, SERVER, User, permission};
use crate::world::{ANN, BOB, CAT, World, assert_says};

/// A minute after the fixtures of formats 2 to 5 were written, by a clock set to the first day of
/// 2060. On that day no history is pruned and no daily map is over.
const WRITTEN: Duration = Duration::from_secs(2_840_184_060);

/// A game of a fixture: its channel, who presses what, and what the board then holds.
type Click = (&'static str, u64, &'static str, &'static str);

const FORMAT_2_CLICKS: &[Click] = &[
    ("challenge", 1, "Accept", "Ben"),
    ("lobby", 0, "Start", "do you call odd or even"),
    ("regrouped", 2, "Join", "Cy"),
    ("timed out", 1, "Rematch", "Ben"),
    ("left idle", 0, "Rematch", "Ada"),
    ("rematch wanted", 1, "Rematch", "Ben"),
    ("second round", 1, "Split 0 2", "Ben"),
    ("forgotten", 0, "Split 0 2", "Ada"),
    ("pinged", 0, "Split 0 2", "Ada"),
    ("ping unanswered", 0, "Split 0 2", "Ada"),
    ("ping refused", 0, "Split 0 2", "Ada"),
    ("ping to sweep", 1, "Split 0 2", "Ben"),
    ("normal computer", 0, "Split 0 2", "Ada"),
    ("easy computer in a DM", 0, "", "Ada"),
    ("perfect computer in a thread", 0, "", "Ada"),
    ("picked for", 1, "1", "Ben"),
    ("back", 3, "I'm back", "Di"),
    ("call", 0, "Odd", "Ada"),
    ("secret pick", 1, "3", "8"),
    ("choice", 0, "Bowl", "Ada"),
    ("batting", 0, "1", "Ada"),
    ("bowling", 0, "1", "Ada"),
    ("super over", 0, "1", "Ada"),
    ("every carrot", 0, "New map", "Ada"),
    ("jumped", 0, "↓", "Ada"),
    ("blocked", 0, "↓", "moves 1"),
    ("holding", 0, "↓", "Ada"),
    ("pin unanswered", 0, "↓", "moves 1"),
    ("pin forbidden", 0, "↓", "moves 1"),
    ("pins full", 0, "↓", "moves 1"),
    ("pin refused", 0, "↓", "moves 1"),
    ("copy to delete", 0, "↓", "moves 1"),
    ("stuck pin", 0, "↓", "moves 1"),
];

const FORMAT_3_CLICKS: &[Click] = &[
    ("settings", 0, "Aufteilen 0 2", "<t:"),
    ("reminded", 0, "Split 0 2", "Ben's move"),
    ("called", 0, "Split 0 2", "Ben's move"),
    ("series", 1, "Split 0 2", "Best of 3: Ada 1, Ben 0"),
    ("resigned", 1, "Rematch", "Ben resigned"),
    ("draw offered", 1, "Accept the draw", "agree to a draw"),
    ("drawn", 0, "Rematch", "agree to a draw"),
    ("stopped", 0, "Rematch", "Mod stopped it"),
    ("lobby", 0, "Start", "everybody plays"),
    ("everybody plays", 1, "1", "everybody plays"),
    ("regrouped", 3, "Leave", "3 of 23"),
    ("back", 0, "Odd", "Ada"),
    ("busy", 2, "Join", "2 of 23"),
    ("in French", 0, "⬇️", "coups 1"),
    ("undo", 0, "Undo", "moves 1"),
    ("normal", 0, "New map", "normal"),
    ("hard", 0, "Jump", "hard"),
    ("guest", 0, "Split 0 2", "Ben's move"),
    ("shut out", 0, "Split 0 2", "Ben's move"),
    ("pin forbidden", 0, "⬇️", "moves 1"),
    ("pins full", 0, "⬇️", "moves 1"),
    ("pin refused", 0, "⬇️", "moves 1"),
    ("stuck pin", 0, "⬇️", "moves 1"),
];

const FORMAT_4_CLICKS: &[Click] = &[
    ("house rules", 0, "0+2 split", "out stays out"),
    ("zero", 1, "5", "steals"),
    ("garden", 0, "Undo", "moves 0"),
    ("won yard", 0, "Play with ice", "garden"),
    ("ladder", 0, "", "easy computer"),
    ("removal", 3, "Join", "3 of 23"),
    ("latecomers", 0, "6", "1 player is waiting"),
    ("words", 0, "0+2 split", "Ben's move"),
];

/// A channel as Discord had it when the fixture was written.
#[derive(Deserialize)]
struct OldChannel {
    id: u64,
    server: Option<u64>,
    parent: Option<u64>,
    pins: Vec<u64>,
    messages: Vec<OldMessage>,
}

#[derive(Deserialize)]
struct OldMessage {
    id: u64,
    content: String,
    /// Each one's label and id.
    buttons: Vec<(String, String)>,
    private: bool,
}

impl OldChannel {
    fn messages(&self) -> impl DoubleEndedIterator<Item = Message> {
        self.messages.iter().map(|old| {
            let button = |(label, id): &_| json!({ "type": 2, "style": 1, "label": label, "custom_id": id });
            let row = |row: &[_]| json!({ "type": 1, "components": Vec::from_iter(row.iter().map(button)) });
            let mut message = Message { id: old.id, private: old.private, ..Message::default() };
            message.content.clone_from(&old.content);
            message.components.extend(old.buttons.chunks(5).map(row));
            message
        })
    }

    fn board(&self) -> Message {
        self.messages().rfind(|message| !message.components.is_empty()).unwrap()
    }

    fn player(&self, seat: u64) -> User {
        User::new(self.id * 100 + seat, ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"][seat as usize])
    }
}

/// A stopped world with a format's fixture, and the channels that go with it by name.
fn fixture(format: u8) -> (World, BTreeMap<String, OldChannel>) {
    let world = World::stopped(&[]);
    let read = |kind| fs::read(format!("tests/fixtures/format-{format}.{kind}")).unwrap();
    fs::write(world.database(), read("db")).unwrap();
    let channels: BTreeMap<String, OldChannel> = serde_json::from_slice(&read("json")).unwrap();
    for old in channels.values() {
        let of = |private| old.messages().filter(move |it| it.private == private);
        let channel = Channel {
            server: old.server,
            parent: old.parent,
            pins: old.pins.clone(),
            messages: of(false).map(|it| (it.id, it)).collect(),
            private: of(true).map(|it| (it.id, it)).collect(),
            permissions: permission::INVITED,
            ..Channel::default()
        };
        world.with(|state| state.channels.insert(old.id, channel));
    }
    (world, channels)
}

/// Nothing of the fixture was set aside, and the bot logged no error such as an unreadable record.
fn assert_opened_whole(world: &World) {
    assert_eq!(world.count("set_aside"), 0);
    assert!(!world.log().contains("ERROR"), "{}", world.log());
}

fn stats(chat: Chat<'_>, user: &User) -> String {
    chat.ask(user, "stats").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_game_of_format_2_goes_on_by_its_old_buttons() {
    play_on(2, FORMAT_2_CLICKS, (&BOB, "↓"));
}

#[test]
fn every_game_of_format_3_goes_on_by_its_old_buttons() {
    play_on(3, FORMAT_3_CLICKS, (&CAT, "⬇️"));
}

#[test]
fn every_game_of_format_4_goes_on_by_its_old_buttons() {
    play_on(4, FORMAT_4_CLICKS, (&CAT, "⬇️"));
}

#[test]
fn the_events_and_records_of_format_4_go_on() {
    let (world, channels) = fixture(4);
    world.start_at(WRITTEN);
    let chat = |name: &str| world.chat(channels[name].id);
    let player = |name: &str, seat| channels[name].player(seat);
    let click =
        |name: &str, user: &User, label| chat(name).click(user, &channels[name].board(), label);
    let expect = |name: &str, text: &str| {
        chat(name)
            .until(text, |it| it.messages.values().find(|it| it.content.contains(text)).map(drop));
    };
    assert_says(&click("removal", &player("removal", 2), "Join").reply().content, "removed");
    click("slow: thread", &player("slow", 0), "0+2 split").accepted();
    expect("slow: thread", "Time runs out");
    assert_says(&world.solve(chat("race"), &player("race", 1), 1).content, "number 2 of 2");

    chat("arena: thread").ask(&player("arena", 0), "resign");
    click("arena", &player("arena", 3), "Join").accepted();
    for text in ["Ada · 2 points", "Cy · 0 points · paused", "Di · 0 points"] {
        expect("arena", text);
    }
    click("again", &player("again", 0), "Join").accepted();
    expect("again", "(1 of 64): Ada");
    chat("knockout: thread").ask(&player("knockout", 2), "resign");
    expect("knockout", "Ada vs Ben");

    assert_says(&stats(chat("hall"), &ANN), "rating 1105");
    assert_says(&stats(chat("hall"), &ANN), "(best 1)");
    assert_says(&stats(chat("hall"), &BOB), "1 of 64 levels solved, ⭐ 3");

    assert_says(&world.channel_in(Some(7)).ask(&ANN, "chopsticks"), "out stays out");
    assert_opened_whole(&world);
}

#[test]
fn the_games_events_and_tries_of_format_5_go_on() {
    let (world, channels) = fixture(5);
    world.start_at(WRITTEN);
    let chat = |name: &str| world.chat(channels[name].id);
    let click = |name: &str, user, label| chat(name).click(user, &channels[name].board(), label);
    for (name, user, label, shown) in [
        ("chopsticks", &ANN, "0+2 split", "Bob's move"),
        ("longer", &BOB, "Longer match", "3 wickets each"),
        ("weekly", &BOB, "Join", "(2 of 200)"),
    ] {
        click(name, user, label).accepted();
        said(chat(name), shown);
    }
    assert_says(&click("drawn", &BOB, "➡️").updated(&channels["drawn"].board()).content, "oves 1");
    assert_says(
        &click("daily", &CAT, "Try again").updated(&channels["daily"].board()).content,
        "Try 2 of 6",
    );
    assert_says(
        &chat("daily").run(&CAT, "leaderboard", json!({ "game": "week" })),
        "Cat · 1 point",
    );
    assert_says(&chat("daily").run(&CAT, "race", json!({ "at": "8pm" })), "<t:2840209200:F>");
    assert_says(&chat("weekly").ask(&ANN, "games"), "every week");
    assert_opened_whole(&world);
}

/// `daily` is whose daily map is open, and a button of it.
fn play_on(format: u8, clicks: &[Click], daily: (&User, &str)) {
    let (world, channels) = fixture(format);
    world.start_at(WRITTEN);
    let moves = || world.count("events") + world.count("games");
    for &(name, seat, label, shown) in clicks {
        eprintln!("in the channel {name:?}");
        let (old, before) = (&channels[name], moves());
        let (chat, board) = (world.chat(old.id), old.board());
        // An empty label stands for the first button, whichever the computer's reply has left.
        let label = if label.is_empty() { board.labels()[0] } else { label };
        chat.click(&old.player(seat), &board, label).accepted();
        chat.until(shown, |channel| {
            let is_new = |now: &&Message| now.content != board.content;
            channel.board().filter(is_new).filter(|now| now.content.contains(shown)).map(drop)
        });
        assert!(label == "New map" || moves() > before, "the click was not played");
    }
    let hall = &channels["hall"];
    world.chat(hall.id).click(daily.0, &hall.board(), daily.1).accepted();
    assert_opened_whole(&world);
}

#[test]
fn what_format_2_still_owed_to_its_channels_is_done() {
    let (world, channels) = fixture(2);
    world.start_at(WRITTEN);
    for name in ["pin unanswered", "post unanswered", "copy to delete", "board to retire"] {
        let chat = world.chat(channels[name].id);
        chat.expect_pinned();
        chat.until("one live board", |channel| {
            let live = channel.messages.values().filter(|it| it.buttons().len() > 5);
            (live.count() == 1).then_some(())
        });
    }
    let behind = &channels["reprieved"];
    world.chat(behind.id).until("the move that was not shown", |channel| {
        channel.board().filter(|now| now.buttons() != behind.board().buttons()).map(drop)
    });
    assert_opened_whole(&world);
}

#[test]
fn the_records_and_reviews_of_format_2_are_read() {
    let (world, channels) = fixture(2);
    world.start_at(WRITTEN);
    let (old, hall) = (&channels["reviewed"], world.chat(channels["hall"].id));
    let review = world.chat(old.id).click(&ANN, &old.board(), "Review").reply().content;
    assert!(review.contains("Ann") && review.contains("Bob"), "{review}");
    for figure in [
        "rating 1105",
        "runs per 100 balls 250.0",
        "with three stars 3",
        "(best 2)",
        "Bob: won 2, lost 1, drew 0",
    ] {
        assert_says(&stats(hall, &ANN), figure);
    }
    assert_says(&hall.run(&BOB, "leaderboard", json!({ "game": "daily" })), "Ann");
    assert_says(&hall.ask(&CAT, "daily"), "your tries today");
    assert_opened_whole(&world);
}

#[test]
fn the_tournaments_of_format_3_go_on() {
    let (world, channels) = fixture(3);
    world.start_at(WRITTEN);
    let expect = |old: &OldChannel, text: &str| {
        let shows = |it: &Channel| it.bracket().is_some_and(|it| it.content.contains(text));
        world.chat(old.id).until(text, |it| shows(it).then_some(()));
    };
    let (sign_up, bracket) = (&channels["sign-up"], &channels["bracket"]);
    world.chat(sign_up.id).click(&sign_up.player(3), &sign_up.board(), "Join").accepted();
    expect(sign_up, "(4 of 64): Ada, Ben, Cy and Di");
    world.chat(channels["bracket: Match 4: Cy v Flo"].id).ask(&bracket.player(5), "resign");
    expect(bracket, "Ben vs Cy");
    expect(bracket, "beat Eve on the tie-break");
    let won = &channels["won"];
    assert_says(&stats(world.chat(won.id), &won.player(0)), "Titles: Chopsticks 1");
    assert_opened_whole(&world);
}

#[test]
fn the_settings_seasons_and_unfinished_requests_of_format_3_hold() {
    let (world, channels) = fixture(3);
    world.start_at(WRITTEN);
    let chat = |name: &str| world.chat(channels[name].id);
    let hall = chat("hall");
    assert_says(&hall.run(&ANN, "leaderboard", json!({ "season": 1 })), "1\\. Bob");
    let present = hall.run(&ANN, "leaderboard", json!({ "game": "chopsticks" }));
    assert!(present.contains("Ann") && !present.contains("Cat"), "{present}");
    assert_says(&stats(hall, &ANN), "(best 2)");
    assert_says(&hall.ask(&BOB, "daily"), "row");
    assert_says(&hall.ask(&CAT, "daily"), "🐇");
    chat("pin unanswered").expect_pinned();
    chat("move unanswered").expect("moves 1");
    chat("copy to delete").until("one board", |it| (it.messages.len() == 1).then_some(()));
    world.stop();
    assert_eq!(chat("daily posts").with(|it| it.messages.len()), 1);
    assert!(chat("settings").with(|it| it.pins.is_empty()));
    assert_opened_whole(&world);
}

#[test]
fn a_database_of_format_1_opens_whole_and_its_buttons_work() {
    let world = World::stopped(&[]);
    fs::write(world.database(), include_bytes!("../fixtures/format-1.db")).unwrap();
    let games = [
        (1585894011564982272, &ANN, "c:1798176996841752:2:A L R", "Bob - 0 4"),
        (1585894011627896832, &BOB, "c:1798176996857694:4:1", "🎉6 🔥4 ⬜"),
        (1585894011715977216, &CAT, "c:1798176996878098:0:wd", "moves 3 · par 7"),
        (1585894011762114560, &ANN, "c:1798176996888873:0:!start", "2 overs"),
        (1585894011787280384, &BOB, "c:1798176996895716:0:!accept", "Cat's move"),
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

    for figure in [
        "rating 1105",
        "runs per 100 balls 300.0",
        "with three stars 1",
        "Bob: won 2, lost 0, drew 0",
    ] {
        assert_says(&stats(world.chat(1), &ANN), figure);
    }
    assert_says(&world.chat(1).ask(&ANN, "daily"), "Daily puzzle");
    assert_opened_whole(&world);
}
