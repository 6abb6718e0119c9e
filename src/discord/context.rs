//! What every command and button has to work with, and what it can answer.

mod permissions;

use std::sync::Arc;

use super::allowances::Allowances;
use super::button_id::ButtonId;
use super::gateway::Shards;
use super::gateway::interaction::{Caller, Clicked, Room, User};
use super::message::{Component, Message};
use super::publish::{Hold, Publisher, Subject};
use super::rest::Rest;
use super::tournaments::Tournaments;
use crate::board::{Name, Style};
use crate::host::{Error, Host, Turn};
use crate::session::{Member, MemberId, Place, Venue};
use crate::text::{Language, Text};

pub(super) struct Context {
    pub(super) host: Arc<Host>,
    pub(super) rest: Arc<Rest>,
    pub(super) shards: Shards,
    pub(super) publisher: Arc<Publisher>,
    pub(super) tournaments: Arc<Tournaments>,
    pub(super) allowances: Allowances,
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
}

fn is_on_a_board(id: &str) -> bool {
    matches!(id.parse(), Ok(ButtonId::Board { scope, .. }) if !scope.in_a_menu)
}
