//! An evening in a lively server: series, teams, calls, busy channels and results.

use serde_json::{Value, json};

use crate::standin::{BOT, Chat, Message, SERVER, User};
use crate::transcript::{Transcript, long_names};
use crate::world::{ANN, BOB, CAT, World, against, assert_says, route};

/// Has both make a move of Chopsticks, and `loser` resign. Returns the finished board.
pub fn concede(chat: Chat<'_>, [first, second]: [&User; 2], loser: &User) -> Message {
    chat.expect(&format!("{}'s move", first.name));
    [first, second].iter().for_each(|user| drop(chat.press(user, "0+2 split")));
    chat.ask(loser, "resign");
    chat.expect("resigned")
}

pub fn beat(chat: Chat<'_>, winner: &User, loser: &User) -> Message {
    chat.run(winner, "chopsticks", against(loser));
    chat.press(loser, "Accept");
    concede(chat, [winner, loser], loser)
}

pub fn gather<'a>(world: &'a World, users: &[User], options: Value) -> Chat<'a> {
    let chat = world.channel();
    chat.run(&users[0], "cricket", options);
    users[1..].iter().for_each(|user| drop(chat.press(user, "Join")));
    chat
}

/// Has the first side bat.
fn toss(chat: Chat<'_>, users: &[User]) {
    for (user, label) in [(0, "Even"), (0, "1"), (1, "1"), (0, "Bat")] {
        chat.press(&users[user], label);
    }
}

/// The batter and the bowler whom the board asks for a pick.
fn at_the_crease<'a>(board: &Message, users: &'a [User]) -> Option<[&'a User; 2]> {
    let find =
        |verb| users.iter().find(|it| board.content.contains(&format!("{} {verb}", it.name)));
    Some([find("bats and")?, find("bowls.")?])
}

/// Plays on to the end with no wicket: the first side scores twos, and the other ones. Returns
/// who batted and bowled at each ball.
fn play_out<'a>(chat: Chat<'_>, users: &'a [User]) -> Vec<[&'a User; 2]> {
    let mut balls = Vec::new();
    while let Some(pair @ [batter, bowler]) = at_the_crease(&chat.board(), users) {
        let is_first_side = users.iter().step_by(2).any(|it| it.id == batter.id);
        chat.press(batter, if is_first_side { "2" } else { "1" });
        chat.press(bowler, "6");
        balls.push(pair);
    }
    balls
}

fn calls(channel: &crate::standin::Channel) -> Vec<Message> {
    channel.messages.values().filter(|it| it.content.starts_with("<@")).cloned().collect()
}

/// Waits for the channel's one call to hold `text`.
#[track_caller]
fn expect_call(chat: Chat<'_>, text: &str) -> Message {
    chat.until(text, |channel| match &calls(channel)[..] {
        [call] if call.content.contains(text) => Some(call.clone()),
        _ => None,
    })
}

#[track_caller]
fn expect_no_call(chat: Chat<'_>) {
    chat.until("the call to go", |channel| calls(channel).is_empty().then_some(()));
}

/// Gives each of `users` a standing at both games, the first the best, as of `days_ago`.
pub fn rank(world: &World, users: &[User], days_ago: u32) {
    let today = world.with(|state| state.date()).as_secs() / 86_400;
    let sql = "INSERT INTO standings VALUES (?, 1, ?, ?, ?, ?, ?6, ?6, ?, 2.0,
               json_object('runs', ?, 'wickets', ?))";
    for (place, user) in (0..).zip(users) {
        for game in ["chopsticks", "cricket"] {
            let (id, day) = (user.id as i64, today as u32 - days_ago);
            let (played, rating) = (120 - place * 5, 40.0 - f64::from(place) / 2.0);
            let row = (
                SERVER as i64,
                game,
                id,
                &user.name,
                day,
                played,
                rating,
                9000 - place * 300,
                place,
            );
            world.sql().execute(sql, row).unwrap();
        }
    }
}

#[test]
fn a_series_keeps_its_score_on_the_board() {
    let (world, users) = (World::with_a_clock(&[]), long_names(2));
    let (chat, mut seen, [ann, bob]) =
        (world.channel(), Transcript::new(&world, &users), [&users[0], &users[1]]);
    chat.run(ann, "chopsticks", json!({ "opponent": bob.option(), "best-of": 3 }));
    seen.add("The challenge", &chat.board());
    world.advance(30);
    seen.add("Accepted after a while", &chat.press(bob, "Accept"));
    seen.add("The challenger is called", &expect_call(chat, "has started"));
    seen.add("The first game ends", &concede(chat, [ann, bob], bob));
    seen.add("One is ready", &chat.press(ann, "Next game"));
    seen.add("The second game", &chat.press(bob, "Next game"));
    concede(chat, [bob, ann], ann);
    [ann, bob].iter().for_each(|user| drop(chat.press(user, "Next game")));
    seen.add("The series ends", &concede(chat, [ann, bob], bob));
    chat.press(ann, "Rematch");
    seen.add("Another series", &chat.press(bob, "Rematch"));
    insta::assert_snapshot!(seen.text);
}

#[test]
fn everybody_plays_in_a_team_of_four_and_a_rematch_keeps_the_sides() {
    let (world, users) = (World::with_a_clock(&[]), long_names(9));
    let (chat, mut seen) =
        (gather(&world, &users, json!({ "overs": 2 })), Transcript::new(&world, &users));
    seen.add("The lobby", &chat.press(&users[0], "Everybody plays"));
    let question = chat.click(&users[0], &chat.board(), "Remove a player").reply();
    seen.add("Remove", &question);
    chat.choose(&users[0], &question, "Remove", users[8].id.to_string().into()).accepted();
    chat.expect("8 of 23");
    chat.press(&users[0], "Start");
    seen.add("The lobby is called", &expect_call(chat, "has started"));
    toss(chat, &users);
    let balls = play_out(chat, &users);
    for (role, user) in
        [0, 1].into_iter().flat_map(|role| users[..8].iter().map(move |it| (role, it)))
    {
        assert_eq!(balls.iter().filter(|it| it[role].id == user.id).count(), 3, "{}", user.name);
    }
    let over = chat.board();
    seen.add("The scorecard", &over);

    chat.with(|it| it.pinged.clear());
    chat.click(&users[3], &over, "Rematch").answer();
    let lobby = chat.expect("8 of 23");
    seen.add("The rematch", &lobby);
    seen.add("Its call", &expect_call(chat, "Rematch time"));
    assert_says(&chat.press(&users[7], "Leave").content, "7 of 23");
    world.stop();
    assert_eq!(chat.with(|it| it.messages[&over.id].panel().to_owned()), over.panel());
    assert!(!chat.with(|it| it.pinged.contains(&users[3].id)));
    insta::assert_snapshot!(seen.text);
}

#[test]
fn a_busy_channel_offers_its_lobby_and_points_to_its_threads() {
    let (world, users) = (World::with_a_clock(&[]), long_names(5));
    let (chat, mut seen) =
        (gather(&world, &users[..1], json!({})), Transcript::new(&world, &users));
    let offer = chat.send(&users[1], "cricket", json!({})).reply();
    seen.add("A second /cricket", &offer);
    chat.click(&users[1], &offer, "Join").accepted();
    chat.expect("2 of 23");

    for (options, taps) in
        [(json!({}), &[(3, "Join"), (2, "Start")][..]), (against(&users[4]), &[(4, "Accept")])]
    {
        let offer = chat.send(&users[2], "chopsticks", options).reply();
        assert_eq!(offer.labels(), ["Play in a thread"]);
        chat.click(&users[2], &offer, "Play in a thread").accepted();
        let signpost = chat.until("the signpost", |it| {
            it.messages.values().find(|it| it.content.contains("<#")).cloned()
        });
        seen.add("A signpost", &signpost);
        let thread = signpost.content.split(['#', '>']).skip_while(|it| !it.ends_with('<')).nth(1);
        let thread = world.chat(thread.unwrap().parse().unwrap());
        taps.iter().for_each(|(user, label)| drop(thread.press(&users[*user], label)));
        chat.until("the signpost to go", |it| {
            (!it.messages.contains_key(&signpost.id)).then_some(())
        });
    }
    insta::assert_snapshot!(seen.text);
}

#[test]
fn the_fullest_record_can_be_posted() {
    let (world, users) = (World::with_a_clock(&[]), long_names(6));
    let (chat, ann, mut seen) = (world.channel(), &users[0], Transcript::new(&world, &users));
    users[1..].iter().for_each(|rival| drop(beat(chat, ann, rival)));
    chat.run(ann, "cricket", json!({ "opponent": users[1].option(), "overs": 1 }));
    chat.press(&users[1], "Accept");
    toss(chat, &users);
    play_out(chat, &users);
    seen.add("Cricket for two ends", &chat.board());
    chat.run(ann, "chopsticks", against(&User::bot(BOT)));
    chat.play(ann, "A L L");
    chat.ask(ann, "resign");
    chat.ask(ann, "rabbit");
    chat.play(ann, &route(&chat.expect("moves 0")));
    let rows = format!(
        "INSERT INTO titles VALUES ({0}, {SERVER}, 'chopsticks', 2), ({0}, {SERVER}, 'cricket', 1);
         INSERT INTO streaks VALUES ({0}, 1, 3, 12, NULL)",
        ann.id
    );
    world.sql().execute_batch(&rows).unwrap();

    let stats = chat.send(&CAT, "stats", json!({ "member": ann.option() })).reply();
    seen.add("/stats", &stats);
    let posted = chat.click(&CAT, &stats, "Post here").replies(1).remove(0);
    assert_eq!((posted.private, posted.components.len()), (false, 0));
    assert_eq!(posted.content, stats.content);
    insta::assert_snapshot!(seen.text);
}

#[test]
fn leaderboards_have_pages_and_the_askers_own_place() {
    let (world, mut users) = (World::with_a_clock(&[]), long_names(23));
    (users[1].name, users[2].name) = ("Kit".to_owned(), "Kit".to_owned());
    let (chat, asker, mut seen) = (world.channel(), &users[21], Transcript::new(&world, &[]));
    seen.add("Nobody has played", &steady(chat.send(asker, "leaderboard", json!({})).reply()));
    rank(&world, &users, 30);
    rank(&world, &[User::new(1, "Long gone")], 31);
    for (moves, user) in (20..).zip(&users) {
        let rows = format!(
            "INSERT INTO dailies SELECT {0}, max(last_day) + 30, '{1}', -{moves} FROM standings;
             INSERT INTO daily_servers SELECT {SERVER}, max(day), {0} FROM dailies",
            user.id, user.name
        );
        world.sql().execute_batch(&rows).unwrap();
    }

    let top = chat.send(asker, "leaderboard", json!({})).reply();
    seen.add("/leaderboard", &steady(top.clone()));
    let mut page = top.clone();
    for label in ["Chopsticks", "Next", "Next"] {
        page = chat.open(asker, &page, label);
        seen.add(label, &page);
    }
    let posted = chat.click(asker, &page, "Post here").replies(1).remove(0);
    assert_eq!((posted.private, &posted.content), (false, &page.content));
    assert_eq!(chat.open(asker, &page, "Back").content, top.content);
    for table in ["runs", "wickets", "daily"] {
        seen.add(table, &steady(chat.send(asker, "leaderboard", json!({ "game": table })).reply()));
    }
    insta::assert_snapshot!(seen.text);
}

/// Without the daily map's number and seed, which differ from day to day.
pub fn steady(mut message: Message) -> Message {
    for (mark, number) in [("puzzle #", "100"), ("seed:", "1234567890123456")] {
        if let Some((before, after)) = message.content.split_once(mark) {
            let after = after.trim_start_matches(|c: char| c.is_ascii_digit());
            message.content = format!("{before}{mark}{number}{after}");
        }
    }
    message
}

#[test]
fn whoever_keeps_a_team_waiting_is_called_once_and_the_call_goes_when_they_have_played() {
    let (world, users) =
        (World::with_a_clock(&[]), (1..=4).map(User::numbered).collect::<Vec<_>>());
    let chat = gather(&world, &users, json!({}));
    let pinged = || chat.with(|it| std::mem::take(&mut it.pinged));
    chat.press(&users[0], "Start");
    expect_call(chat, "Your game has started!");
    assert_eq!(pinged(), [5002, 5003, 5004]);
    for (user, label) in [(0, "Even"), (0, "1"), (1, "1"), (0, "Bat"), (0, "2"), (1, "2"), (1, "1")]
    {
        chat.press(&users[user], label);
    }
    world.round_trip();
    assert_eq!(pinged(), [0; 0], "nobody has kept the game waiting");

    world.advance(10);
    let call = expect_call(chat, "<@5003> It's your move!");
    assert!(call.content.ends_with(&format!("/{}", chat.board().id)));
    assert_eq!((pinged(), chat.with(|it| calls(it))), (vec![5003], vec![call]));
    chat.press(&users[2], "3");
    expect_no_call(chat);

    world.round_trip();
    world.advance(10);
    expect_call(chat, "<@5002> <@5003> It's your move!");
    chat.ask(&User::moderator(), "stop");
    expect_no_call(chat);
}

#[test]
fn a_challenge_that_is_accepted_at_once_calls_nobody() {
    let world = World::with_a_clock(&[]);
    let chat = world.duel("chopsticks");
    world.stop();
    assert_eq!(chat.with(|it| (it.pinged.clone(), it.messages.len())), (vec![BOB.id], 1));
}

#[test]
fn only_the_opener_shares_the_balls_out_or_removes_a_player() {
    let (world, users) = (World::new(), [ANN.clone(), BOB.clone(), CAT.clone()]);
    let chat = gather(&world, &users, json!({}));
    for label in ["Everybody plays", "Remove a player"] {
        assert_says(&chat.click(&BOB, &chat.board(), label).reply().content, "Only Ann");
    }
    chat.press(&ANN, "Everybody plays");
    assert!(!chat.press(&ANN, "Everybody plays ✓").content.contains("all get a turn"));
    let question = chat.click(&ANN, &chat.board(), "Remove a player").reply();
    chat.press(&CAT, "Leave");
    let late = chat.choose(&ANN, &question, "Remove", CAT.id.to_string().into());
    assert_says(&late.reply().content, "no longer in this lobby");
}

#[test]
fn a_removal_from_a_lobby_holds_until_the_opener_takes_it_back() {
    let (world, users) = (World::new(), [ANN.clone(), BOB.clone(), CAT.clone()]);
    let chat = gather(&world, &users, json!({}));
    let choose_cat = || {
        let question = chat.click(&ANN, &chat.board(), "Remove a player").reply();
        chat.choose(&ANN, &question, "Remove", CAT.id.to_string().into()).accepted();
    };
    choose_cat();
    let lobby = chat.expect("2 of 23");
    world.restart();
    assert_says(&chat.click(&CAT, &lobby, "Join").reply().content, "removed");
    choose_cat();
    chat.click(&CAT, &lobby, "Join").accepted();
    chat.expect("3 of 23");
}

#[test]
fn any_rematch_keeps_the_score_across_a_restart_and_the_sixth_of_a_day_is_unrated() {
    let world = World::new();
    let chat = world.channel();
    let over = beat(chat, &ANN, &BOB);
    assert_says(&over.content, "Ratings: Ann 1105 (new) · Bob 895 (new)");
    assert_says(&over.content, "each other: Ann 1, Bob 0");
    world.restart();
    for wins in 1..=5 {
        chat.press(&ANN, "Rematch");
        let next = chat.press(&BOB, "Rematch");
        assert_says(
            &next.content,
            &format!("Games won: Ann {wins}, Bob 0. Ann won the last game."),
        );
        let over = concede(chat, if wins % 2 == 1 { [&BOB, &ANN] } else { [&ANN, &BOB] }, &BOB);
        assert_says(&over.content, &format!("each other: Ann {}, Bob 0", wins + 1));
        assert_eq!(over.content.contains("Ratings:"), wins < 5);
        assert_eq!(over.content.contains("Only your first 5 games"), wins == 5);
    }
}

#[test]
fn a_series_needs_an_opponent_and_may_be_against_the_computer() {
    let world = World::new();
    let chat = world.channel();
    assert_says(&chat.run(&ANN, "cricket", json!({ "best-of": 3 })), "Choose an `opponent`");
    chat.run(&ANN, "chopsticks", json!({ "opponent": User::bot(BOT).option(), "best-of": 3 }));
    chat.play(&ANN, "A L L");
    chat.ask(&ANN, "resign");
    assert_says(&chat.press(&ANN, "Next game").content, "Best of 3: Ann 0, Computer 1.");
}
