//! Random players, faults and kills, after which everything must still add up.
//!
//! `SOAK_INTERACTIONS`, `SOAK_KILLS` and `SOAK_SEED` make a longer or another run.

mod clock;
mod events;
mod players;

use std::collections::BTreeMap;
use std::time::Instant;

use recess::discord;
use recess::session::{Event, GameId, MemberId, Moment, Place, Session};
use serde::de::DeserializeOwned;
use serde_json::json;

use self::players::{Move, SentMove, Table, play, setting};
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
    /// In the order of playing, each with the interaction that made it.
    moves: Vec<(u64, Move)>,
    /// Every state, oldest first, with the interaction that led to it if one did.
    states: Vec<(Option<u64>, Session)>,
}

impl Saved {
    fn newest(&self) -> Option<&Session> {
        self.states.last().map(|(_, state)| state)
    }

    /// The state that an interaction met. There are more if the bot changed it unasked about then.
    fn met_by(&self, interaction: u64) -> impl Iterator<Item = &Session> {
        let is_earlier = |cause: Option<u64>| cause.is_some_and(|cause| cause < interaction);
        let last = self.states.iter().rposition(|(cause, _)| is_earlier(*cause));
        let from_then = &self.states[last.unwrap_or(self.states.len())..];
        let unasked = from_then.iter().skip(1).take_while(|(cause, _)| cause.is_none());
        from_then.first().into_iter().chain(unasked).map(|(_, state)| state)
    }

    /// A tap on a board that is behind is answered with the board before it is refused. If a kill
    /// comes between the two it looks accepted, so the rules have to say whether it was.
    fn was_against_the_rules(&self, sent: &SentMove) -> bool {
        let Some(button) = &sent.button else { return false };
        let [_, game, prompt, _] = button.split(':').collect::<Vec<_>>()[..] else { panic!() };
        let (by, text) = sent.what.clone();
        let tap = Event::Move { by: MemberId(by), text, prompt: prompt.parse().ok() };
        self.met_by(sent.interaction).any(|state| {
            state.id().to_string() != game || state.handle(&tap, Moment::default()).is_err()
        })
    }

    /// It must hold every accepted move once, in the order of sending, and none that was refused.
    fn assert_accounts_for(&self, sent: &[(&SentMove, Fate)]) {
        let mut moves = self.moves.iter().peekable();
        for (sent, fate) in sent {
            let saved = moves.next_if(|saved| **saved == (sent.interaction, sent.what.clone()));
            let is_right = match fate {
                Fate::Accepted => saved.is_some() || self.was_against_the_rules(sent),
                Fate::Refused => saved.is_none(),
                Fate::Unknown => true,
            };
            assert!(is_right, "{sent:?} was {fate:?}, and the saved moves are {:?}", self.moves);
        }
        assert_eq!(moves.next(), None, "a move is saved twice, out of order or unsent");
    }
}

/// The interaction that opened a game, and then that of each of its events.
fn causes(sql: &rusqlite::Connection, game: GameId) -> Vec<Option<u64>> {
    let query = "SELECT interaction, -1 revision FROM games WHERE id = ?1
                 UNION ALL SELECT interaction, revision FROM events WHERE game = ?1 ORDER BY revision";
    let mut query = sql.prepare_cached(query).unwrap();
    let causes = query.query_map([game.0 as i64], |row| row.get::<_, Option<i64>>(0)).unwrap();
    causes.map(|cause| cause.unwrap().map(i64::cast_unsigned)).collect()
}

/// What a query for one column of JSON finds about a game.
fn stored<T: DeserializeOwned>(sql: &rusqlite::Connection, query: &str, game: GameId) -> Vec<T> {
    let mut query = sql.prepare_cached(query).unwrap();
    let rows = query.query_map([game.0 as i64], |row| row.get::<_, String>(0)).unwrap();
    rows.map(|json| serde_json::from_str(&json.unwrap()).unwrap()).collect()
}

/// Replays every stored game, by channel.
fn replay(world: &World) -> BTreeMap<u64, Saved> {
    let sql = world.sql();
    let mut games = sql.prepare("SELECT id FROM games ORDER BY id").unwrap();
    let games: Vec<i64> =
        games.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
    let mut channels = BTreeMap::<_, Saved>::new();
    for game in games.into_iter().map(|id| GameId(id as u64)) {
        let start: Session = stored(&sql, "SELECT start FROM games WHERE id = ?", game).remove(0);
        let query =
            "SELECT json_array(at, json(event)) FROM events WHERE game = ? ORDER BY revision";
        let events: Vec<(Moment, Event)> = stored(&sql, query, game);
        let mut states = Vec::new();
        let replayed = start.replay(&events, |state| states.push(state.clone())).unwrap();
        let query =
            "SELECT ifnull(final, state) FROM games LEFT JOIN sessions ON game = id WHERE id = ?";
        assert_eq!(stored::<Session>(&sql, query, game), std::slice::from_ref(&replayed));
        let Place::Channel(channel) = replayed.location().place() else { continue };
        let channel = channels.entry(channel.0).or_default();
        let causes = causes(&sql, game);
        assert_eq!(causes.len(), states.len());
        for (cause, (_, event)) in causes[1..].iter().zip(events) {
            if let Event::Move { by, text, .. } = event {
                channel.moves.push((cause.unwrap(), (by.0, text)));
            }
        }
        channel.states.extend(causes.into_iter().zip(states));
    }
    channels
}

fn without_small_print(content: &str) -> Vec<&str> {
    content.lines().filter(|line| !line.starts_with("-# ")).collect()
}

fn check_board(board: &Message, session: &Session) -> Result<(), String> {
    let expected = discord::Message::board(session);
    // A challenge mentions its member at first, and names them after a redraw.
    let is_a_challenge = session.challenge().is_some() && board.content.contains("challenges you");
    if !is_a_challenge
        && without_small_print(&board.content) != without_small_print(expected.content())
    {
        return Err(format!("{board:?} should say {:?}", expected.content()));
    }
    Ok(())
}

/// The sessions that are not closed, by channel. Unlike [`replay`], it works while the bot runs.
fn open_sessions(world: &World) -> BTreeMap<u64, Session> {
    let sql = world.sql();
    let mut states = sql.prepare("SELECT state FROM sessions").unwrap();
    let states = states.query_map([], |row| row.get::<_, String>(0)).unwrap();
    let sessions = states.map(|state| serde_json::from_str::<Session>(&state.unwrap()).unwrap());
    let by_channel = |session: Session| match session.location().place() {
        Place::Channel(channel) => Some((channel.0, session)),
        Place::Private(..) => None,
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
fn check_table(table: &Table, session: Option<&Session>) -> Result<(), String> {
    table.chat.with(|channel| {
        let is_live =
            |it: &&Message| it.labels().iter().any(|label| !["Review", "More"].contains(label));
        let live: Vec<_> = channel.messages.values().filter(is_live).collect();
        let pins = match (&live[..], session.filter(|it| !it.is_closed())) {
            ([], None) => Vec::new(),
            // A board that was deleted after it showed the result stays deleted.
            ([], Some(session))
                if !session.is_running()
                    && table
                        .deleted
                        .as_ref()
                        .is_some_and(|it| check_board(it, session).is_ok()) =>
            {
                Vec::new()
            }
            ([board], Some(session)) => {
                check_board(board, session)?;
                Vec::from_iter(should_be_pinned(channel, board, session).then_some(board.id))
            }
            _ => return Err(format!("the live boards are {live:?} for {session:?}")),
        };
        if channel.pins != pins {
            return Err(format!("the pins are {:?}, not {pins:?}, for {session:?}", channel.pins));
        }
        Ok(())
    })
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
    let tables = play(&world, interactions, kills, || ());

    // A command brings back a running game's board, and a refused pin is tried again in a minute.
    world.heal();
    world.stop();
    world.start_with_a_clock();
    tables.iter().for_each(|table| drop(table.chat.ask(&table.users[0], "help")));
    world.advance(60);
    let check_all = || {
        let sessions = open_sessions(&world);
        tables.iter().try_for_each(|table| check_table(table, sessions.get(&table.chat.id)))
    };
    assert!(eventually(|| check_all().is_ok()), "{:?}", check_all());

    world.stop();
    let (mut channels, mut fates) = (replay(&world), BTreeMap::<_, u64>::new());
    for table in &tables {
        let saved = channels.remove(&table.chat.id).unwrap_or_default();
        let sent: Vec<_> =
            table.moves.iter().map(|it| (it, fate(&world, it.interaction))).collect();
        sent.iter().for_each(|(_, fate)| *fates.entry(*fate).or_default() += 1);
        saved.assert_accounts_for(&sent);
        check_table(table, saved.newest()).unwrap();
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
