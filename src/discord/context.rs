//! What every command and button has to work with, and what it can answer.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serenity::all::Permissions;
use tokio::time::Instant;

use super::button_id::ButtonId;
use super::gateway::Shards;
use super::gateway::interaction::{Caller, Clicked, Room, User};
use super::message::{Component, Message};
use super::publish::{Hold, Presence, Publisher, Subject};
use super::rate_limit::RateLimit;
use super::rest::{MessageId, Rest};
use super::tournaments::Tournaments;
use crate::board::{Name, Style};
use crate::game::{Refusal, refused};
use crate::host::{Error, Host, Turn};
use crate::session::{ChannelId, Member, MemberId, Place, Venue};
use crate::text::{Language, Text, and, text};

pub(super) struct Context {
    pub(super) host: Arc<Host>,
    pub(super) rest: Arc<Rest>,
    pub(super) shards: Shards,
    pub(super) publisher: Arc<Publisher>,
    pub(super) tournaments: Arc<Tournaments>,
    pub(super) limits: Limits,
}

/// What one member, or one channel, may do how often. Each is well above what players do.
pub(super) struct Limits {
    pub(super) interactions: RateLimit<MemberId>,
    /// New games and new maps, each of which is dealt, saved, posted and pinned.
    pub(super) starts: RateLimit<MemberId>,
    /// Threads, tournaments, and records posted for everybody.
    pub(super) posts: RateLimit<MemberId>,
    /// `/board`.
    pub(super) board_moves: RateLimit<ChannelId>,
    /// The offers of a thread that are being taken up, so that a double click opens one.
    pub(super) threads_opening: Mutex<Vec<MessageId>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            interactions: RateLimit::new(50, Duration::from_secs(1) / 30),
            starts: RateLimit::new(30, Duration::from_secs(2)),
            posts: RateLimit::new(5, Duration::from_secs(30)),
            board_moves: RateLimit::new(4, Duration::from_secs(15)),
            threads_opening: Mutex::default(),
        }
    }
}

pub(super) fn within_limit<K: std::hash::Hash + Eq>(
    limit: &RateLimit<K>,
    key: K,
) -> Result<(), Refusal> {
    limit
        .take(key, Instant::now())
        .map_err(|wait| text!("too-fast", seconds = wait.as_secs() + 1).into())
}

pub(super) enum Reply {
    Private(Vec<Message>),
    Public(Message),
    /// In place of the private message that was clicked.
    Replace(Message),
    /// The subject's message: to a click the one that was clicked, and to a command a new one.
    Board(Hold, Subject),
    /// A private word that a change was made. It clears itself once the board shows the change.
    Done(Message, Place, Subject),
    Modal(serde_json::Value),
    /// Each choice's name and value.
    Choices(Vec<(String, String)>),
    /// Only an acknowledgement.
    Nothing,
}

pub(super) type Handled = Result<Reply, Error>;

/// One use of a command or a component.
pub(super) struct Invocation<'a> {
    pub(super) bot: &'a Context,
    pub(super) id: u64,
    pub(super) caller: Caller,
    pub(super) clicked: Option<Clicked>,
    /// The caller's own.
    pub(super) language: Language,
}

/// By the name that the server shows.
pub(super) fn member(user: &User) -> Member {
    Member { id: user.id, name: Name::first_of(user.names.iter().map(String::as_str)) }
}

impl Invocation<'_> {
    pub(super) fn member(&self) -> Member {
        member(&self.caller.user)
    }

    pub(super) fn member_id(&self) -> MemberId {
        self.caller.user.id
    }

    pub(super) fn place(&self) -> Place {
        Place::Channel(self.caller.channel)
    }

    pub(super) fn venue(&self) -> Venue {
        let parent = if let Room::Thread { parent } = self.caller.room { parent } else { None };
        Venue::Channel { channel: self.caller.channel, server: self.caller.server, parent }
    }

    /// Waits for the place's turn. Whatever is saved in it is noted as this interaction's doing.
    pub(super) async fn enter(&self, place: Place) -> Result<Turn, Error> {
        let turn = match place {
            Place::Channel(_) => self.bot.host.enter(place).await,
            Place::Daily(member) => Box::pin(self.bot.host.enter_daily(member)).await?,
        };
        Ok(turn.because_of(self.id))
    }

    /// See [`Hold`].
    pub(super) fn hold(&self, place: Place) -> Hold {
        let hold = self.bot.publisher.hold(place);
        self.bot.publisher.note_presence(self.place(), self.presence());
        hold
    }

    pub(super) fn plain(&self, text: &Text) -> Message {
        Message::plain(self.language, text)
    }

    pub(super) fn markdown(&self, text: &Text) -> Message {
        Message::markdown(self.language, text)
    }

    pub(super) fn button(&self, label: &Text, style: Style, id: &ButtonId) -> Component {
        Component::button(label.words(self.language), style, id)
    }

    /// A private answer, which takes the place of the private message that led to it, if one did.
    pub(super) fn show(&self, message: Message) -> Handled {
        Ok(match self.clicked.is_some() && !self.is_on_a_board() {
            true => Reply::Replace(message),
            false => Reply::Private(vec![message]),
        })
    }

    /// Whether it is a click on a message that must stay what it is, rather than on a private menu.
    pub(super) fn is_on_a_board(&self) -> bool {
        self.clicked
            .as_ref()
            .is_some_and(|it| !it.private || it.button_ids.iter().any(|id| is_on_a_board(id)))
    }

    /// Whether the member has this permission in the channel.
    pub(super) fn may(&self, permission: Permissions) -> bool {
        Permissions::from_bits_truncate(self.caller.permissions)
            .intersects(permission | Permissions::ADMINISTRATOR)
    }

    pub(super) fn presence(&self) -> Presence {
        let is_outside =
            || self.caller.server.is_some_and(|it| self.bot.shards.has_joined(it) == Some(false));
        let lacked = self.lacks(self.to_post());
        match () {
            () if !self.caller.installed_here || !lacked.is_empty() && is_outside() => {
                Presence::Guest
            }
            () if lacked.view_channel() => Presence::Denied,
            () => Presence::Member,
        }
    }

    /// Refuses early what Discord would refuse, since too many 403s get an address banned.
    pub(super) fn require(&self, needed: Permissions) -> Result<(), Refusal> {
        let names = [
            (Permissions::VIEW_CHANNEL, text!("permission-view")),
            (Permissions::SEND_MESSAGES, text!("permission-send")),
            (Permissions::SEND_MESSAGES_IN_THREADS, text!("permission-send-in-threads")),
            (Permissions::CREATE_PUBLIC_THREADS, text!("permission-create-threads")),
        ];
        let lacked = self.lacks(needed);
        if lacked.is_empty() {
            return Ok(());
        }
        let lacked = names.into_iter().filter(|(it, _)| lacked.contains(*it)).map(|(_, name)| name);
        refused!("lack-permission", permissions = and(lacked))
    }

    /// An answer needs no permission, but an admin who has shut the bot out is to be obeyed.
    pub(super) fn require_posting(&self) -> Result<(), Refusal> {
        if self.presence() == Presence::Guest { Ok(()) } else { self.require(self.to_post()) }
    }

    fn to_post(&self) -> Permissions {
        match self.caller.room {
            Room::Thread { .. } => {
                Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES_IN_THREADS
            }
            Room::Text | Room::Announcement | Room::Voice => {
                Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES
            }
            Room::BotDm | Room::OtherDm | Room::Unknown => Permissions::empty(),
        }
    }

    /// Those of `needed` that Discord says the bot does not have here.
    fn lacks(&self, needed: Permissions) -> Permissions {
        let held = self
            .caller
            .server
            .and(self.caller.bot_permissions)
            .map(Permissions::from_bits_truncate);
        held.filter(|held| !held.administrator()).map_or(Permissions::empty(), |held| needed - held)
    }
}

fn is_on_a_board(id: &str) -> bool {
    matches!(id.parse(), Ok(ButtonId::Board { scope, .. }) if !scope.in_a_menu)
}
