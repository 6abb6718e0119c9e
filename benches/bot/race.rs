//! A full race that is run within a minute, while people play in other channels.

use std::time::{Duration, Instant};

use recess::games::rabbit::Rabbit;
use serde_json::{Value, json};

use crate::gauges::Times;
use crate::rig::{Rig, played, step};
use crate::standin::User;

const RACERS: u64 = 200;
const BETWEEN_RACERS: Duration = Duration::from_millis(250);

pub fn run() {
    let mut rig = Rig::new();
    rig.discord.with(|state| (state.forgetful, state.faults.global_rate) = (false, 50));
    rig.start();
    let bystanders = rig.rabbits(10);
    rig.expect_no_notices();
    rig.discord.with(|state| state.faults.route_limit = Some((5, Duration::from_secs(5))));
    // One of them clicks at every turn, beside whatever else happens in it.
    let watch = |beside: &dyn Fn(u64)| -> Times {
        let turn = |number: u64| {
            let next = Instant::now() + BETWEEN_RACERS;
            beside(number);
            let took = played(rig.click(&bystanders[number as usize % bystanders.len()], step));
            std::thread::sleep(next.saturating_duration_since(Instant::now()));
            took
        };
        (0..RACERS).map(turn).collect()
    };
    println!("others' clicks with no race: {}", watch(&|_| {}));

    let chat = rig.discord.channel();
    let racer = |number| User::numbered(1000 + number);
    let post = chat.send(&User::moderator(), "race", Value::Null).replies(1).remove(0);
    chat.click(&racer(0), &post, "Play").reply();
    let sql = "SELECT state -> '$.stage.Playing.game.Rabbit' FROM sessions ORDER BY game DESC";
    let map: String = rig.database().query_row(sql, [], |row| row.get(0)).unwrap();
    let route = serde_json::from_str::<Rabbit>(&map).unwrap().route();
    let route = route.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");

    let began = Instant::now();
    let during = watch(&|number| {
        // The bystander's click meets the next racer's deal and this one's win.
        if number + 1 < RACERS {
            chat.click(&racer(number + 1), &post, "Play");
        }
        chat.send(&racer(number), "move", json!({ "move": route }));
    });
    chat.until("the last racer", |it| {
        it.messages[&post.id].content.contains("190 more").then_some(())
    });
    println!("others' clicks during it:    {during}");
    rig.discord.with(|state| {
        let edits = state.sent("PATCH", "").len();
        let limited = state.requests.iter().filter(|it| it.status == 429).count();
        println!(
            "{RACERS} home in {:.0?}, {edits} edits, {limited} answers of 429",
            began.elapsed()
        );
    });
}
