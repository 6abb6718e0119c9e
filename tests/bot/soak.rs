//! Random players, faults and kills, after which everything must still add up.
//!
//! `SOAK_INTERACTIONS`, `SOAK_KILLS` and `SOAK_SEED` make a longer or another run.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use recess::discord;
use recess::game::Dice;
use recess::host::Clock;
use recess::session::{Event, GameId, Place, Session};
use recess::store::Store;
use serde_json::json;

use crate::standin::{BOT, Chat, Effect, Fault, Message, Sent, User};
use crate::world::{World, against};

const CHANNELS: u64 = 40;
/// Interactions sent together, before their answers are awaited.
const WAVE: u64 = 50;

/// A move that was sent: who, and its text.
type Move = (u64, String);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
enum Fate {
    Accepted,
    Refused,
    /// A kill or a fault took the answer.
    Unknown,
}

struct Table<'a> {
    chat: Chat<'a>,
    users: Vec<User>,
    /// A copy of the board from some time ago.
    stale: Option<Message>,
    moves: Vec<(Move, u64)>,
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

impl<'a> Table<'a> {
    fn act(&mut self, dice: &mut Dice) -> Sent<'a> {
        let (chat, user) = (self.chat, dice.choose(&self.users).unwrap().clone());
        let fresh = chat.with(|channel| channel.board().cloned());
        if dice.below(10) == 0 {
            self.stale.clone_from(&fresh);
        }
        let board = if dice.below(10) == 0 { self.stale.clone() } else { fresh };
        let button = board.as_ref().and_then(|it| Some(dice.choose(&it.buttons())?.1.to_owned()));
        let text =
            button.as_ref().and_then(|id| id.rsplit(':').next()).filter(|it| !it.starts_with('!'));
        let (sent, played) = match (dice.below(100), &board, &button) {
            (0..65, Some(board), Some(id)) => (chat.click_id(&user, board, id), text),
            (65..85, ..) => {
                let text = text.filter(|_| dice.below(4) > 0).unwrap_or("w 7 ☃");
                (chat.send(&user, "move", json!({ "move": text })), Some(text))
            }
            (85..89, ..) => {
                let name = dice.choose(&["board", "resign", "hint", "help"]).unwrap();
                (chat.send(&user, name, json!({})), None)
            }
            _ => {
                let opponents = [json!({}), against(&User::bot(BOT)), against(&self.users[1])];
                let name = *dice.choose(&["chopsticks", "cricket", "rabbit"]).unwrap();
                let options = dice.choose(&opponents).filter(|_| name != "rabbit").cloned();
                (chat.send(&user, name, options.unwrap_or_default()), None)
            }
        };
        self.moves.extend(played.map(|text| ((user.id, text.to_owned()), sent.id)));
        if dice.below(50) == 0 {
            sent.deliver_again();
        }
        sent
    }

    fn misfortune(&self, world: &World, dice: &mut Dice) {
        let effects = [
            Effect::error(500, 0),
            Effect::LoseAnswer,
            Effect::limited(0.2, false, 0),
            Effect::limited(0.2, false, 30046),
            Effect::limited(0.1, true, 0),
        ];
        let effect = dice.choose(&effects).unwrap().clone();
        match dice.below(40) {
            0 => world.with(|state| state.gateway.disconnect(Some(4000))),
            1..5 => {
                self.chat.with(|it| drop(it.board().map(|board| board.id).map(|id| it.delete(id))))
            }
            5..12 => world.inject(Fault::once("", "/webhooks", effect)),
            12..18 => world.inject(Fault::once("POST", "/callback", Effect::LoseAnswer)),
            _ => world
                .inject(Fault::once("", format!("/channels/{}", self.chat.id), effect).times(2)),
        }
    }
}

fn fate(world: &World, interaction: u64) -> Fate {
    world.with(|state| {
        let it = &state.interactions[&interaction];
        match (it.answer.map(|(kind, _)| kind), it.replies.first()) {
            (_, Some(reply)) if reply.content.starts_with("Played") => Fate::Accepted,
            (Some(4), Some(_)) => Fate::Refused,
            (Some(7), None) => Fate::Accepted,
            // An acknowledgement that came late may only have been buying time.
            (Some(6), None) if it.answer.is_some_and(|(_, took)| took.as_secs() < 2) => {
                Fate::Accepted
            }
            _ => Fate::Unknown,
        }
    })
}

/// Whether `saved` is all the accepted moves and some of the unknown, in the order of sending.
fn accounts_for(saved: &[Move], sent: &[(&Move, Fate)]) -> bool {
    let mut matched = BTreeSet::from([0]);
    for (sent, fate) in sent.iter().filter(|(_, fate)| *fate != Fate::Refused) {
        let taken = matched.iter().filter(|at| saved.get(**at) == Some(*sent)).map(|at| at + 1);
        let skipped = matched.iter().copied().filter(|_| *fate == Fate::Unknown);
        matched = taken.chain(skipped).collect();
    }
    matched.contains(&saved.len())
}

/// Replays every stored game. Returns each channel's moves and its newest session.
fn replay(world: &World) -> BTreeMap<u64, (Vec<Move>, Session)> {
    let sql = world.sql();
    let mut games = sql.prepare("SELECT id FROM games ORDER BY id").unwrap();
    let games: Vec<i64> =
        games.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
    let store = Store::open(&world.database()).unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    let live = runtime.block_on(store.restore()).unwrap().sessions;
    let mut channels = BTreeMap::<_, (Vec<_>, _)>::new();
    for game in games.into_iter().map(|id| GameId(id as u64)) {
        let history = runtime.block_on(store.history(game)).unwrap().unwrap();
        let replayed = history.start.replay(&history.events, |_| {}).unwrap();
        let closed = runtime.block_on(store.closed(game)).unwrap();
        let saved = closed.as_ref().or(live.iter().find(|it| it.id() == game).map(|it| &**it));
        assert_eq!(Some(&replayed), saved);
        let Place::Channel(channel) = replayed.venue().place() else { continue };
        let mut moves = channels.remove(&channel.0).map(|(moves, _)| moves).unwrap_or_default();
        moves.extend(history.events.into_iter().filter_map(|(_, event)| match event {
            Event::Move { by, text, .. } => Some((by.0, text)),
            _ => None,
        }));
        channels.insert(channel.0, (moves, replayed));
    }
    channels
}

fn without_small_print(content: &str) -> Vec<&str> {
    content.lines().filter(|line| !line.starts_with("-# ")).collect()
}

#[test]
fn soak() {
    let (interactions, kills) = (setting("SOAK_INTERACTIONS", 3000), setting("SOAK_KILLS", 5));
    let (seed, began) = (setting("SOAK_SEED", 1), Instant::now());
    println!("seed {seed}");
    // No deadline falls, so that boards stand still once the players stop.
    let world = World::set(&[
        ("DISCORD_GLOBAL_RATE", "5000"),
        ("TURN_TIMEOUT_SECS", "99999"),
        ("IDLE_TIMEOUT_SECS", "99999"),
    ]);
    world.with(|state| {
        (state.faults.global_rate, state.faults.jitter) = (usize::MAX, Duration::from_millis(20));
        state.forgetful = true;
    });
    let table = |number| {
        let users = (0..3).map(|seat| User::numbered(number * 3 + seat)).collect();
        Table { chat: world.channel(), users, stale: None, moves: Vec::new() }
    };
    let (mut tables, mut dice): (Vec<_>, _) = ((0..CHANNELS).map(table).collect(), Dice::new(seed));

    let waves = interactions / WAVE;
    for wave in 1..=waves {
        tables[dice.below(CHANNELS as usize)].misfortune(&world, &mut dice);
        let act = |_| tables[dice.below(CHANNELS as usize)].act(&mut dice);
        let sent: Vec<_> = (0..WAVE).map(act).collect();
        if wave * kills / waves > (wave - 1) * kills / waves {
            std::thread::sleep(Duration::from_millis(dice.below(30) as u64));
            world.restart();
        } else {
            sent.iter().for_each(|sent| _ = sent.answer());
        }
    }

    // A command brings back any board that was deleted.
    world.heal();
    world.settle();
    tables.iter().for_each(|table| drop(table.chat.ask(&table.users[0], "help")));
    std::thread::sleep(Duration::from_secs(1));
    world.settle();
    world.stop();
    let (channels, mut fates) = (replay(&world), BTreeMap::<_, u64>::new());
    for table in &tables {
        let (saved, session) = &channels[&table.chat.id];
        let sent: Vec<_> = table.moves.iter().map(|(it, id)| (it, fate(&world, *id))).collect();
        sent.iter().for_each(|(_, fate)| *fates.entry(*fate).or_default() += 1);
        assert!(accounts_for(saved, &sent), "saved {saved:?}\nbut sent {sent:?}");
        table.chat.with(|channel| {
            let is_live = |it: &&Message| it.labels().iter().any(|label| *label != "Review");
            let live: Vec<_> = channel.messages.values().filter(is_live).collect();
            let expected = discord::Message::board(session, &Clock::default());
            match live[..] {
                [board] => {
                    assert_eq!(
                        without_small_print(&board.content),
                        without_small_print(expected.content())
                    );
                    assert!(
                        channel.pins == [board.id]
                            || channel.pins.is_empty() && !session.has_begun()
                    );
                }
                [] => assert!(
                    !session.is_running() && channel.pins.is_empty(),
                    "no board for {session:?}"
                ),
                _ => panic!("several live boards: {live:?}"),
            }
        });
    }

    world.start();
    for (number, table) in (1000..).zip(&tables) {
        let user = User::numbered(number);
        table.chat.ask(&User::moderator(), "stop");
        table.chat.run(&user, "rabbit", json!({ "seed": 42 }));
        table.chat.play(&user, "s");
        table.chat.expect("moves 1 ");
    }
    assert!(fates[&Fate::Accepted] > interactions / 20, "hardly anything was played: {fates:?}");
    let (games, took) = (world.count("games"), began.elapsed());
    println!(
        "{interactions} interactions, {kills} kills, {games} sessions, moves {fates:?}, {took:.0?}"
    );
}
