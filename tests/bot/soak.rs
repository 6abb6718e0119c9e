//! Random players, faults and kills, after which everything must still add up.
//!
//! `SOAK_INTERACTIONS`, `SOAK_KILLS` and `SOAK_SEED` make a longer or another run.

mod clock;
mod players;

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use recess::discord;
use recess::host::Clock;
use recess::session::{Event, GameId, MemberId, Moment, Place, Session};
use recess::store::Store;
use serde_json::json;

use self::players::{Move, SentMove, play, setting};
use crate::standin::{Channel, Message, User, eventually};
use crate::world::World;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
enum Fate {
    Accepted,
    Refused,
    /// A kill or a fault took the answer.
    Unknown,
}

fn fate(world: &World, interaction: u64) -> Fate {
    world.with(|state| {
        let it = &state.interactions[&interaction];
        match (it.answer.map(|(kind, _)| kind), it.replies.first()) {
            (_, Some(reply)) if reply.content.starts_with("You played") => Fate::Accepted,
            // The board had been deleted, and the answer posted it again.
            (Some(4), Some(reply)) if !reply.private => Fate::Accepted,
            (Some(4), Some(_)) => Fate::Refused,
            (Some(7), None) => Fate::Accepted,
            // An acknowledgement that came late may only have been buying time.
            (Some(6), None) if it.answer.is_some_and(|(_, took)| took.as_secs() < 1) => {
                Fate::Accepted
            }
            _ => Fate::Unknown,
        }
    })
}

/// What the database holds of one channel.
#[derive(Default)]
struct Saved {
    moves: Vec<Move>,
    /// Each state that a player could have met, after so many of the moves.
    states: BTreeMap<usize, Vec<Session>>,
}

impl Saved {
    fn newest(&self) -> Option<&Session> {
        self.states.values().last()?.last()
    }

    /// A tap on a board that is behind is answered with the board before it is refused. If a kill
    /// comes between the two it looks accepted, so the rules have to say whether it can have been.
    fn might_refuse(&self, played: usize, sent: &SentMove) -> bool {
        let Some(button) = &sent.button else { return false };
        let [_, game, prompt, _] = button.split(':').collect::<Vec<_>>()[..] else { panic!() };
        let (by, text) = sent.what.clone();
        let tap = Event::Move { by: MemberId(by), text, prompt: prompt.parse().ok() };
        self.states.get(&played).into_iter().flatten().any(|state| {
            state.id().to_string() != game || state.apply(&tap, Moment::default()).is_err()
        })
    }

    /// Whether it is all the accepted moves and some of the unknown, in the order of sending.
    fn accounts_for(&self, sent: &[(&SentMove, Fate)]) -> bool {
        let mut matched = BTreeSet::from([0]);
        for (sent, fate) in sent.iter().filter(|(_, fate)| *fate != Fate::Refused) {
            let taken = matched.iter().filter(|at| self.moves.get(**at) == Some(&sent.what));
            let may_skip = |at: &usize| *fate == Fate::Unknown || self.might_refuse(*at, sent);
            let skipped = matched.iter().copied().filter(may_skip);
            matched = taken.map(|at| at + 1).chain(skipped).collect();
        }
        matched.contains(&self.moves.len())
    }
}

/// Replays every stored game, by channel.
fn replay(world: &World) -> BTreeMap<u64, Saved> {
    let sql = world.sql();
    let mut games = sql.prepare("SELECT id FROM games ORDER BY id").unwrap();
    let games: Vec<i64> =
        games.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
    let store = Store::open(&world.database()).unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    let live = runtime.block_on(store.restore()).unwrap().sessions;
    let mut channels = BTreeMap::<_, Saved>::new();
    for game in games.into_iter().map(|id| GameId(id as u64)) {
        let history = runtime.block_on(store.history(game)).unwrap().unwrap();
        let mut states = Vec::new();
        let replayed = history.start.replay(&history.events, |it| states.push(it.clone())).unwrap();
        assert_eq!(states.len(), history.events.len() + 1);
        let closed = runtime.block_on(store.closed(game)).unwrap();
        let saved = closed.as_ref().or(live.iter().find(|it| it.id() == game).map(|it| &**it));
        assert_eq!(Some(&replayed), saved);
        let Place::Channel(channel) = replayed.venue().place() else { continue };
        let channel = channels.entry(channel.0).or_default();
        for (state, (_, event)) in states.into_iter().zip(history.events) {
            if !matches!(event, Event::Computer(_)) {
                channel.states.entry(channel.moves.len()).or_default().push(state);
            }
            if let Event::Move { by, text, .. } = event
                && !text.starts_with('!')
            {
                channel.moves.push((by.0, text));
            }
        }
        channel.states.entry(channel.moves.len()).or_default().push(replayed);
    }
    channels
}

fn without_small_print(content: &str) -> Vec<&str> {
    content.lines().filter(|line| !line.starts_with("-# ")).collect()
}

/// The sessions that are not closed, by channel. Unlike [`replay`], it works while the bot runs.
fn open_sessions(world: &World) -> BTreeMap<u64, Session> {
    let sql = world.sql();
    let mut states = sql.prepare("SELECT state FROM sessions").unwrap();
    let states = states.query_map([], |row| row.get::<_, String>(0)).unwrap();
    let sessions = states.map(|state| serde_json::from_str::<Session>(&state.unwrap()).unwrap());
    let by_channel = |session: Session| match session.venue().place() {
        Place::Channel(channel) => Some((channel.0, session)),
        Place::Daily(_) => None,
    };
    sessions.filter_map(by_channel).collect()
}

fn should_be_pinned(channel: &Channel, board: &Message, session: &Session) -> bool {
    if session.is_running() {
        session.has_begun()
    } else {
        // While it offers a rematch, a finished board keeps its pin but is not worth a new one.
        channel.ever_pinned.contains(&board.id)
    }
}

/// Says what is wrong, unless the channel shows and pins just what its newest session calls for.
fn check_channel(channel: &Channel, session: Option<&Session>) -> Result<(), String> {
    let is_live =
        |it: &&Message| it.labels().iter().any(|label| !["Review", "More"].contains(label));
    let live: Vec<_> = channel.messages.values().filter(is_live).collect();
    let pins = match (&live[..], session.filter(|it| !it.is_closed())) {
        ([], None) => Vec::new(),
        ([board], Some(session)) => {
            let expected = discord::Message::board(session, &Clock::default());
            if without_small_print(&board.content) != without_small_print(expected.content()) {
                return Err(format!("{board:?} should say {:?}", expected.content()));
            }
            Vec::from_iter(should_be_pinned(channel, board, session).then_some(board.id))
        }
        _ => return Err(format!("the live boards are {live:?} for {session:?}")),
    };
    if channel.pins != pins {
        return Err(format!("the pins are {:?}, not {pins:?}, for {session:?}", channel.pins));
    }
    Ok(())
}

#[test]
fn soak() {
    let (interactions, kills) = (setting("SOAK_INTERACTIONS", 3000), setting("SOAK_KILLS", 5));
    let began = Instant::now();
    // No deadline falls, so that boards stand still once the players stop.
    let world = World::set(&[
        ("DISCORD_GLOBAL_RATE", "5000"),
        ("TURN_TIMEOUT_SECS", "99999"),
        ("IDLE_TIMEOUT_SECS", "99999"),
    ]);
    let tables = play(&world, interactions, kills, Duration::ZERO);

    // A command brings back any board that was deleted, and a refused pin is tried again in a minute.
    world.heal();
    world.stop();
    world.start_at(Clock::default().wall() + Duration::from_secs(1));
    tables.iter().for_each(|table| drop(table.chat.ask(&table.users[0], "help")));
    world.skip(60);
    let check_all = || {
        let sessions = open_sessions(&world);
        tables.iter().try_for_each(|table| {
            table.chat.with(|channel| check_channel(channel, sessions.get(&table.chat.id)))
        })
    };
    assert!(eventually(|| check_all().is_ok()), "{:?}", check_all());

    world.stop();
    let (mut channels, mut fates) = (replay(&world), BTreeMap::<_, u64>::new());
    for table in &tables {
        let saved = channels.remove(&table.chat.id).unwrap_or_default();
        let sent: Vec<_> =
            table.moves.iter().map(|it| (it, fate(&world, it.interaction))).collect();
        sent.iter().for_each(|(_, fate)| *fates.entry(*fate).or_default() += 1);
        assert!(saved.accounts_for(&sent), "saved {:?}\nbut sent {sent:?}", saved.moves);
        table.chat.with(|channel| check_channel(channel, saved.newest())).unwrap();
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
