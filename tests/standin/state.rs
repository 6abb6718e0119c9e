//! What the stand-in remembers: channels, messages, interactions and requests.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::application::Application;
use super::faults::Faults;
use super::gateway::Gateway;

pub mod permission {
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const MANAGE_MESSAGES: u64 = 1 << 13;
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const READ_HISTORY: u64 = 1 << 16;
    pub const CREATE_THREADS: u64 = 1 << 35;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    pub const PIN_MESSAGES: u64 = 1 << 51;
    pub const INVITED: u64 = VIEW_CHANNEL
        | SEND_MESSAGES
        | READ_HISTORY
        | CREATE_THREADS
        | SEND_IN_THREADS
        | PIN_MESSAGES;
}

#[derive(Default)]
pub struct State {
    pub channels: HashMap<u64, Channel>,
    pub interactions: HashMap<u64, Interaction>,
    /// The commands as they were last registered.
    pub commands: Vec<Value>,
    pub application: Application,
    pub gateway: Gateway,
    pub faults: Faults,
    pub requests: Vec<Request>,
    /// Keeps no list of requests, for runs of millions.
    pub forgetful: bool,
    /// How many requests have been answered, and how many of those counted toward the global limit.
    pub served: u64,
    pub served_globally: u64,
    pub violations: Vec<String>,
    /// How far a test has moved time on.
    pub advanced: Duration,
    /// The Unix time that Discord's clock was set to, and when that was.
    calendar: Option<(Duration, Instant)>,
    /// Requests that have arrived and are not answered yet, leaving out those that a fault holds up.
    pub under_way: u32,
    /// When each user's allowance of interactions will be whole again.
    pub(super) pace: HashMap<u64, Instant>,
    last_id: u64,
}

#[derive(Default)]
pub struct Channel {
    pub server: Option<u64>,
    /// Set for a thread.
    pub parent: Option<u64>,
    pub name: String,
    /// Discord's type, where it is not that of a text channel, a public thread or the bot's DM.
    pub kind: Option<u8>,
    pub standing: Standing,
    /// Who authorised a user install, where it is not whoever uses it.
    pub installed_by: Option<u64>,
    /// Makes every answer private, as for a member who may not use external apps.
    pub forces_private: bool,
    /// Whether an answer can be edited only through its token, which is unconfirmed either way.
    pub guards_answers: bool,
    /// Whether deleting a pin's notice takes Manage Messages, which is unconfirmed too.
    pub guards_notices: bool,
    /// Discord's "pinned a message" notices, each with the message that it names.
    pub notices: BTreeMap<u64, u64>,
    /// Its "started a thread" lines, each with the thread that it names.
    pub thread_notices: BTreeMap<u64, u64>,
    /// Those who were added to a thread.
    pub members: Vec<u64>,
    /// The bot's.
    pub permissions: u64,
    pub archived: bool,
    pub locked: bool,
    pub pins_full: bool,
    /// The messages that everybody sees, oldest first.
    pub messages: BTreeMap<u64, Message>,
    pub private: BTreeMap<u64, Message>,
    pub pins: Vec<u64>,
    /// The messages that have been pinned at any time.
    pub ever_pinned: Vec<u64>,
    /// Whom each new message notified.
    pub pinged: Vec<u64>,
    /// The posts that brought no notification.
    pub silent: Vec<u64>,
    pub nonces: HashMap<String, u64>,
}

/// How the bot comes to get a channel's interactions.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Standing {
    #[default]
    Member,
    /// It is installed but shut out, as of a private thread, and its permissions do not say so.
    Outside,
    /// Only a user has installed it.
    UserInstall,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub id: u64,
    pub content: String,
    pub components: Vec<Value>,
    pub private: bool,
    /// Whether an interaction made it.
    pub is_answer: bool,
}

pub struct Interaction {
    pub kind: u8,
    pub channel: u64,
    pub sent: Instant,
    /// [`State::advanced`] at that time.
    pub advanced: Duration,
    /// The kind of the first answer, and how long it took.
    pub answer: Option<(u64, Duration)>,
    /// The message that `@original` means.
    pub original: Option<u64>,
    /// The messages sent in answer.
    pub replies: Vec<Message>,
    pub choices: Vec<Value>,
    pub modal: Value,
    pub follow_ups: u32,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    pub path: String,
    pub query: String,
    pub body: Option<Value>,
    pub status: u16,
    pub at: Instant,
}

impl State {
    pub fn now(&self) -> Instant {
        Instant::now() + self.advanced
    }

    /// The Unix time by Discord's clock, which has nothing to do with the machine's.
    pub fn date(&self) -> Duration {
        self.calendar.map_or(Duration::ZERO, |(date, set)| date + (self.now() - set))
    }

    pub fn set_date(&mut self, date: Duration) {
        self.calendar = Some((date, self.now()));
    }

    /// A snowflake.
    pub fn new_id(&mut self) -> u64 {
        let now = self.date();
        self.last_id = (self.last_id + 1).max((now.as_millis() as u64 - 1_420_070_400_000) << 22);
        self.last_id
    }

    pub fn add_channel(&mut self, server: Option<u64>, parent: Option<u64>) -> u64 {
        let (id, permissions) = (self.new_id(), permission::INVITED);
        self.channels.insert(id, Channel { server, parent, permissions, ..Channel::default() });
        id
    }

    /// The requests with this method whose path holds `part`.
    pub fn sent(&self, method: &str, part: &str) -> Vec<&Request> {
        self.requests.iter().filter(|it| it.method == method && it.path.contains(part)).collect()
    }
}

impl Channel {
    /// The newest public message that is a game's board.
    pub fn board(&self) -> Option<&Message> {
        self.messages
            .values()
            .rfind(|message| message.content.starts_with("**") && !message.is_a_bracket())
    }

    /// Whether the board is the one pin, and no notice of a pin is left.
    pub fn is_tidy(&self) -> bool {
        self.notices.is_empty() && self.board().is_some_and(|board| self.pins == [board.id])
    }

    pub fn bracket(&self) -> Option<&Message> {
        self.messages.values().rfind(|message| message.is_a_bracket())
    }

    pub fn message_mut(&mut self, id: u64) -> Option<&mut Message> {
        self.messages.get_mut(&id).or(self.private.get_mut(&id))
    }

    pub fn delete(&mut self, id: u64) -> Option<Message> {
        self.pins.retain(|pin| *pin != id);
        self.messages.remove(&id).or(self.private.remove(&id))
    }
}

impl Message {
    pub fn is_a_bracket(&self) -> bool {
        ["**Tournament", "**Arena"].iter().any(|title| self.content.starts_with(title))
    }

    /// The id of the select menu whose placeholder begins like this.
    pub fn select(&self, placeholder: &str) -> Option<&str> {
        let mut menus = self.components.iter().map(|row| &row["components"][0]);
        menus.find(|it| it["placeholder"].as_str().is_some_and(|it| it.starts_with(placeholder)))?["custom_id"].as_str()
    }

    /// Each button's label and id.
    pub fn buttons(&self) -> Vec<(&str, &str)> {
        let buttons = self.components.iter().flat_map(|row| row["components"].as_array().unwrap());
        buttons
            .filter(|it| it["type"] == 2)
            .map(|it| (it["label"].as_str().unwrap(), it["custom_id"].as_str().unwrap()))
            .collect()
    }

    pub fn labels(&self) -> Vec<&str> {
        self.buttons().into_iter().map(|(label, _)| label).collect()
    }

    pub fn button(&self, label: &str) -> Option<&str> {
        self.buttons().into_iter().find(|(it, _)| *it == label).map(|(_, id)| id)
    }

    /// What is inside the code block.
    pub fn panel(&self) -> &str {
        self.content.split("```").nth(1).unwrap_or_default().trim_matches('\n')
    }

    /// The number after `word`, as in `moves 3`.
    pub fn figure(&self, word: &str) -> Option<u64> {
        let after = self.content.split_once(&format!("{word} "))?.1;
        after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    }
}
