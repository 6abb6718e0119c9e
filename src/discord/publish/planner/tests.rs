//! Throws any order of results, refusals, timeouts, late arrivals and kills at the planner.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::*;
use crate::competition::Competition;
use crate::discord::rest::InteractionToken;
use crate::game::Dice;
use crate::session::{Event, GameId, Session};
use crate::store::{ServerSettings, Store};

/// The longest that a request takes to land after it has timed out, or its sender has died.
const LATEST: usize = 9000;
const TOKEN_LIFE: Millis = 900_000;

/// A message as Discord has it: its game, and its revision or `None` for the game's last board.
type Content = (GameId, Option<u32>);

/// A request on its way to Discord.
#[derive(Clone, Copy)]
struct Packet {
    step: Step,
    content: Content,
    nonce: u64,
    subject: Subject,
}

#[derive(Default)]
struct Discord {
    messages: BTreeMap<u64, Content>,
    pins: BTreeSet<u64>,
    /// Each with the message that it names.
    notices: BTreeMap<u64, u64>,
    nonces: BTreeMap<u64, u64>,
    last_id: u64,
    requests: u32,
    /// What every request by the channel's routes gets just now.
    refusing: Option<Cause>,
}

impl Discord {
    fn take(&mut self, packet: Packet, state: &ChannelState, now: Millis) -> Outcome {
        let Packet { step, content, nonce, subject } = packet;
        (self.last_id, self.requests) = (self.last_id + 1, self.requests + 1);
        let message = |id, token| Outcome::Message { id: MessageId(id), private: false, token };
        match step.request {
            Request::Recheck | Request::Retry => {}
            _ if step.via == Via::Channel && self.refuses(step.request) => {
                return self.refusing.map_or(Outcome::Done, Outcome::Refused);
            }
            // A guest can't look for a post that was never answered, and may then make a second.
            Request::Post if step.via == Via::Token => return Outcome::Refused(Cause::Other),
            Request::Post if step.via == Via::Answer => {
                self.messages.insert(self.last_id, content);
                return message(self.last_id, Some(token(now)));
            }
            Request::Post => {
                let id = *self.nonces.entry(nonce).or_insert(self.last_id);
                self.messages.extend((id == self.last_id).then_some((id, content)));
                return message(id, None);
            }
            Request::Find => {
                let boards = self.messages.iter().map(|(id, it)| (*id, Subject::Game(it.0)));
                let notices =
                    self.notices.iter().map(|(id, it)| (*id, Subject::PinNotice(MessageId(*it))));
                let is_it = |(id, about): &_| {
                    *about == subject && state.subject_of(MessageId(*id)).is_none()
                };
                return boards
                    .chain(notices)
                    .find(is_it)
                    .map_or(Outcome::Done, |(id, _)| message(id, None));
            }
            Request::Delete(id) if self.notices.remove(&id.0).is_some() => {}
            Request::Edit(id) | Request::Pin(id) | Request::Unpin(id) | Request::Delete(id)
                if !self.messages.contains_key(&id.0) =>
            {
                return Outcome::Refused(Cause::MessageGone);
            }
            Request::Edit(id) => drop(self.messages.insert(id.0, content)),
            Request::Pin(id) => {
                self.notices.extend(self.pins.insert(id.0).then_some((self.last_id, id.0)))
            }
            Request::Unpin(id) => drop(self.pins.remove(&id.0)),
            Request::Delete(id) => self.delete(id.0),
        }
        Outcome::Done
    }

    /// A bot that can see a channel needs no permission for its own messages.
    fn refuses(&self, request: Request) -> bool {
        let needs_one = matches!(request, Request::Post | Request::Pin(_) | Request::Unpin(_));
        self.refusing.is_some_and(|cause| needs_one || cause == Cause::NoAccess)
    }

    fn delete(&mut self, id: u64) {
        self.messages.remove(&id);
        self.pins.remove(&id);
    }
}

fn token(now: Millis) -> Token {
    let token = InteractionToken { application: 1, interaction: 1, token: String::new() }.into();
    Token { token, expires: now + TOKEN_LIFE, is_original: true, may_post: true }
}

struct World {
    dice: Dice,
    now: Millis,
    game: GameId,
    revision: u32,
    pinning: Pinning,
    state: ChannelState,
    /// What a restart would read.
    stored: String,
    discord: Discord,
    in_flight: Vec<(Attempt, Packet)>,
    /// Requests that nobody waits for any more, each with the time at which it lands.
    late: Vec<(Millis, Packet)>,
}

impl World {
    fn new(seed: u64) -> Self {
        let (state, discord, in_flight, late) = Default::default();
        let (dice, stored) = (Dice::new(seed), "{}".to_owned());
        let mut world = Self {
            dice,
            now: 1 << 40,
            game: GameId(1),
            revision: 0,
            pinning: Pinning::Yes,
            state,
            stored,
            discord,
            in_flight,
            late,
        };
        world.follow();
        world
    }

    fn board(&self) -> Subject {
        Subject::Game(self.game)
    }

    fn follow(&mut self) {
        let board = self.board();
        self.state.want(board, self.revision, self.pinning);
        self.state.retire(|subject| subject != board);
    }

    fn save(&mut self) {
        self.stored = serde_json::to_string(&self.state).unwrap();
    }

    fn steps(&self) -> Vec<(Key, Lane, Step)> {
        let lanes = self.state.keys().flat_map(|key| [(key, Lane::Write), (key, Lane::Tidy)]);
        lanes
            .filter_map(|(key, lane)| Some((key, lane, self.state.next(key, lane, self.now)?)))
            .collect()
    }

    fn begin(&mut self, key: Key, lane: Lane, step: Step) {
        let attempt = self.state.begin(key, lane, step, self.dice.raw(), self.now).unwrap();
        if attempt.must_be_saved() {
            self.save();
        }
        let game = if let Subject::Game(game) = attempt.subject { game } else { GameId(0) };
        let content = (game, (game == self.game).then_some(self.revision));
        let packet = Packet { step, content, nonce: attempt.nonce, subject: attempt.subject };
        self.in_flight.push((attempt, packet));
    }

    fn begin_any(&mut self) {
        let due: Vec<_> =
            self.steps().into_iter().filter(|it| it.2.not_before <= self.now).collect();
        if let Some(&(key, lane, step)) = self.dice.choose(&due) {
            self.begin(key, lane, step);
        }
    }

    fn answer(&mut self, to: Unanswered) {
        let key = self.state.key_of(self.board()).unwrap();
        if let Some(step) = self.state.next_as_answer(key, to, self.now) {
            self.begin(key, Lane::Write, step);
        }
    }

    /// Discord takes an answer only in its first three seconds, so one can't land late.
    fn abandon(&mut self, packet: Packet) {
        match self.dice.below(3) {
            0 => {}
            1 if packet.step.via != Via::Answer => {
                self.late.push((self.now + self.dice.below(LATEST) as Millis, packet))
            }
            _ => drop(self.discord.take(packet, &self.state, self.now)),
        }
    }

    fn finish_any(&mut self, may_fail: bool) {
        if self.in_flight.is_empty() {
            return;
        }
        let (attempt, packet) = self.in_flight.swap_remove(self.dice.below(self.in_flight.len()));
        let troubled = |trouble| Outcome::Troubled { trouble, retry_in: 200 };
        let outcome = match self.dice.below(10) {
            _ if !may_fail || matches!(packet.step.request, Request::Recheck | Request::Retry) => {
                self.discord.take(packet, &self.state, self.now)
            }
            0 => Outcome::NotMade { retry_in: 100 },
            1 => troubled(Trouble::Capped),
            2 => {
                self.discord.take(packet, &self.state, self.now);
                troubled(Trouble::Unknown)
            }
            3 => {
                self.abandon(packet);
                troubled(Trouble::TimedOut)
            }
            4 if packet.step.via != Via::Channel => Outcome::Refused(Cause::Expired),
            _ => self.discord.take(packet, &self.state, self.now),
        };
        self.state.finish(&attempt, outcome, self.now);
    }

    fn wait(&mut self, millis: Millis) {
        self.now += millis;
        let now = self.now;
        for (_, packet) in self.late.extract_if(.., |(at, _)| *at <= now).collect::<Vec<_>>() {
            self.discord.take(packet, &self.state, now);
        }
    }

    fn restart(&mut self) {
        std::mem::take(&mut self.in_flight)
            .into_iter()
            .for_each(|(_, packet)| self.abandon(packet));
        self.state = serde_json::from_str(&self.stored).unwrap();
        self.follow();
        self.state.resume(self.now);
    }

    fn anything(&mut self) {
        let message = self.state.message_of(self.board());
        match self.dice.below(40) {
            0..4 => {
                self.revision += 1;
                self.follow();
                if let Some(message) = message.filter(|_| self.dice.below(2) == 0) {
                    self.answer(Unanswered::ClickOn(message));
                    self.state.set_token(message, token(self.now));
                }
            }
            4 => {
                (self.game.0, self.revision) = (self.game.0 + 1, 0);
                self.follow();
                self.answer(Unanswered::Command);
            }
            5 if self.state.post_again(self.board()) => self.answer(Unanswered::Command),
            6 => message.into_iter().for_each(|message| self.discord.delete(message.0)),
            7 => self.restart(),
            8 | 9 => self.save(),
            10 => self.wait(4000),
            38 => {
                self.pinning = [Pinning::Yes, Pinning::No][self.dice.below(2)];
                self.follow();
            }
            39 => {
                let causes = [None, None, Some(Cause::Forbidden), Some(Cause::NoAccess)];
                self.discord.refusing = causes[self.dice.below(causes.len())];
            }
            11..14 => self.wait(300),
            14..27 => self.begin_any(),
            _ => self.finish_any(true),
        }
        self.state.forget_finished(self.now);
    }

    /// Lets everything go well until nothing is left to do.
    fn settle(&mut self) {
        self.discord.refusing = None;
        for _ in 0..1000 {
            self.state.forget_finished(self.now);
            if self.in_flight.is_empty() && self.late.is_empty() && self.steps().is_empty() {
                return;
            }
            while self.steps().iter().any(|it| it.2.not_before <= self.now)
                || !self.in_flight.is_empty()
            {
                self.begin_any();
                self.finish_any(false);
                self.state.forget_finished(self.now);
            }
            self.wait(500);
        }
        panic!("the planner never came to rest");
    }
}

impl World {
    #[track_caller]
    fn assert_it_comes_right(&mut self, case: &str) {
        self.pinning = Pinning::Yes;
        self.follow();
        self.settle();
        // Only a write brings a deletion to light.
        let board = self.state.message_of(self.board()).expect(case);
        if !self.discord.messages.contains_key(&board.0) {
            self.state.mark_stale(self.board());
            self.settle();
        }

        let Discord { messages, pins, .. } = &self.discord;
        let board = self.state.message_of(self.board()).unwrap().0;
        let live: Vec<_> = messages.iter().filter(|(_, it)| it.1.is_some()).collect();
        assert_eq!(live, [(&board, &(self.game, Some(self.revision)))], "{case}");
        assert_eq!(Vec::from_iter(pins), [&board], "{case}");
        assert_eq!(self.state.keys().count(), 1, "{case}");
    }
}

#[test]
fn whatever_happens_it_ends_on_the_true_board_with_one_pin() {
    for seed in 0..3000 {
        let mut world = World::new(seed);
        (0..150).for_each(|_| world.anything());
        world.assert_it_comes_right(&format!("seed {seed}"));
    }
}

#[test]
fn a_kill_between_any_request_and_its_record_is_put_right() {
    let mut kinds = HashSet::new();
    for seed in 0..30 {
        for request in 0..40 {
            let mut world = World::new(seed);
            while world.discord.requests < request || world.in_flight.is_empty() {
                world.anything();
            }
            for (_, packet) in std::mem::take(&mut world.in_flight) {
                kinds.insert(std::mem::discriminant(&packet.step.request));
                world.discord.take(packet, &world.state, world.now);
            }
            // What is wanted may be back to what the record says.
            world.pinning = Pinning::Yes;
            world.restart();
            world.assert_it_comes_right(&format!("seed {seed}, request {request}"));
        }
    }
    assert_eq!(kinds.len(), 8, "every kind of request");
}

#[test]
fn a_quiet_game_costs_a_post_a_pin_and_its_notice_and_a_move_one_edit() {
    let mut world = World::new(0);
    world.settle();
    assert_eq!((world.discord.requests, world.discord.notices.len()), (4, 0));
    world.revision += 1;
    world.follow();
    world.settle();
    assert_eq!(world.discord.requests, 5);
}

#[test]
fn a_refusal_is_tried_again_ever_more_slowly_and_at_once_on_a_permission() {
    let mut world = World::new(0);
    world.discord.refusing = Some(Cause::Forbidden);
    let mut waits = Vec::new();
    while waits.len() < 12 {
        let (key, lane, step) = world.steps()[0];
        waits
            .extend((step.request == Request::Retry).then(|| (step.not_before - world.now) / 1000));
        world.now = world.now.max(step.not_before);
        world.begin(key, lane, step);
        world.finish_any(false);
    }
    assert_eq!(waits, [5, 10, 20, 40, 80, 160, 320, 640, 1280, 2560, 3600, 3600]);

    world.begin_any();
    world.finish_any(false);
    for (may_post, next) in [(false, Request::Retry), (true, Request::Post)] {
        assert_eq!(world.state.shown(world.board(), world.now), Shown::Failed(Cause::Forbidden));
        world.state.note_presence(Presence::Member { may_post }, world.now);
        assert_eq!(world.steps()[0].2.request, next);
    }
}

#[test]
fn a_private_board_whose_post_is_still_unanswered_is_handed_on_to_the_next_game() {
    let (won, next) = (Subject::Game(GameId(1)), Subject::Game(GameId(2)));
    let posted = |id| Outcome::Message { id: MessageId(id), private: true, token: Some(token(0)) };
    let mut state = ChannelState::default();
    state.want(won, 0, Pinning::No);
    state.keep_private(won);
    let key = state.key_of(won).unwrap();
    let post = |state: &mut ChannelState| {
        let step = state.next_as_answer(key, Unanswered::Command, 1).unwrap();
        state.begin(key, Lane::Write, step, 0, 1).unwrap()
    };
    let first = post(&mut state);
    state.finish(&first, posted(10), 1);
    state.post_again(won);
    let second = post(&mut state);

    state.reuse(GameId(1), GameId(2), 1);
    state.want(next, 0, Pinning::No);
    state.finish(&second, posted(11), 1);

    assert_eq!(state.key_of(next), Some(key));
    assert_eq!(state.next(key, Lane::Write, 1).unwrap().request, Request::Edit(MessageId(11)));
}

/// A renamed field that has a default would be dropped in silence.
#[test]
fn all_that_each_format_stored_is_read_with_nothing_lost() {
    fn check<T: DeserializeOwned + Serialize>(file: &rusqlite::Connection, query: &str) -> usize {
        let mut query = file.prepare(query).unwrap();
        let rows: Vec<String> =
            query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
        for stored in &rows {
            let read: T =
                serde_json::from_str(stored).unwrap_or_else(|why| panic!("{why}: {stored}"));
            let (read, mut stored) = (json!(read), serde_json::from_str::<Value>(stored).unwrap());
            // A table's `recent` told only whom to mention as they came in, and nobody is now.
            for table in ["/stage/Playing", "/stage/Over/table"] {
                stored
                    .pointer_mut(table)
                    .and_then(Value::as_object_mut)
                    .map(|table| table.remove("recent"));
            }
            assert!(holds(&read, &stored), "{stored} is read as {read}");
        }
        rows.len()
    }

    fn holds(read: &Value, stored: &Value) -> bool {
        match stored {
            Value::Object(fields) => fields.iter().all(|(name, field)| holds(&read[name], field)),
            Value::Array(items) => {
                items.iter().enumerate().all(|(at, item)| holds(&read[at], item))
            }
            _ => read == stored,
        }
    }

    for format in 1..=5 {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("recess.db");
        std::fs::write(&path, std::fs::read(format!("tests/fixtures/format-{format}.db")).unwrap())
            .unwrap();
        drop(Store::open(&path).unwrap());
        let file = &rusqlite::Connection::open(path).unwrap();
        let states = "SELECT state FROM sessions UNION SELECT start FROM games
                      UNION SELECT final FROM games WHERE final NOT NULL";
        assert!(check::<Session>(file, states) > 5);
        assert!(check::<Event>(file, "SELECT event FROM events") > 5);
        assert!(check::<ChannelState>(file, "SELECT record FROM screens") > 5);
        let competitions = check::<Competition>(file, "SELECT state FROM competitions");
        let settings = check::<ServerSettings>(file, "SELECT settings FROM settings");
        assert_eq!([competitions > 0, settings > 0], [format > 2; 2]);
        assert_eq!(check::<Event>(file, r#"SELECT event FROM events WHERE instr(event, '"!')"#), 0);
    }
}
