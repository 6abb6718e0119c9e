//! An interaction as the handlers take it, with its command or button id read.

use serenity::all::Permissions;
use tokio::time::Instant;

use super::button_id::ButtonId;
use super::commands::{self, Command};
use super::gateway::interaction as raw;
use super::rest::{Hook, MessageId};
use crate::game::{Refusal, refuse};
use crate::session::{ChannelId, Member, Place, ServerId, Venue};

pub(super) struct Interaction {
    pub(super) hook: Hook,
    pub(super) arrived: Instant,
    pub(super) from: Caller,
    pub(super) input: Input,
}

/// Who interacts, and where.
pub(super) struct Caller {
    pub(super) member: Member,
    pub(super) channel: ChannelId,
    pub(super) server: Option<ServerId>,
    pub(super) room: Room,
    pub(super) manages_messages: bool,
    /// The bot's own, where Discord says what they are.
    permissions: Option<Permissions>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Room {
    Dm,
    Channel,
    Thread {
        parent: Option<ChannelId>,
    },
    /// Discord did not say.
    Unknown,
}

pub(super) enum Input {
    Command(Result<Command, Refusal>),
    Click(Clicked, Result<ButtonId, Refusal>),
    /// Part of a `/move`.
    Typing(String),
}

/// The message whose button was pressed.
#[derive(Clone, Copy)]
pub(super) struct Clicked {
    pub(super) message: MessageId,
    pub(super) private: bool,
}

impl Caller {
    pub(super) fn place(&self) -> Place {
        Place::Channel(self.channel)
    }

    pub(super) fn venue(&self) -> Venue {
        let parent = match self.room {
            Room::Thread { parent } => parent,
            _ => None,
        };
        Venue::Channel { channel: self.channel, server: self.server, parent }
    }

    /// Refuses early what Discord would refuse, since too many 403s get an address banned.
    pub(super) fn require(&self, needed: Permissions, to: &str) -> Result<(), Refusal> {
        let held = self.permissions.filter(|held| self.room != Room::Dm && !held.administrator());
        match held.map(|held| needed - held).filter(|missing| !missing.is_empty()) {
            None => Ok(()),
            Some(missing) => refuse(format!(
                "I can't {to} here: I lack the permission {}. A server admin can grant it.",
                missing.get_permission_names().join(" and ")
            )),
        }
    }

    pub(super) fn require_posting(&self) -> Result<(), Refusal> {
        let sending = match self.room {
            Room::Channel => Permissions::SEND_MESSAGES,
            Room::Thread { .. } => Permissions::SEND_MESSAGES_IN_THREADS,
            Room::Dm | Room::Unknown => return Ok(()),
        };
        self.require(Permissions::VIEW_CHANNEL | sending, "post a board")
    }
}

impl From<raw::Interaction> for Interaction {
    fn from(raw::Interaction { hook, arrived, caller, input }: raw::Interaction) -> Self {
        let held = Permissions::from_bits_truncate(caller.permissions);
        let from = Caller {
            member: commands::named(&caller.user),
            channel: caller.channel,
            server: caller.server,
            room: match caller.room {
                raw::Room::BotDm | raw::Room::OtherDm => Room::Dm,
                raw::Room::Text | raw::Room::Announcement | raw::Room::Voice => Room::Channel,
                raw::Room::Thread { parent } => Room::Thread { parent },
                raw::Room::Unknown => Room::Unknown,
            },
            manages_messages: held.manage_messages() || held.administrator(),
            permissions: caller.bot_permissions.map(Permissions::from_bits_truncate),
        };
        let input = match input {
            raw::Input::Command { name, options } => {
                Input::Command(commands::read(&name, &options))
            }
            raw::Input::Autocomplete { typed } => Input::Typing(typed),
            raw::Input::Component { message, id, .. } => {
                Input::Click(Clicked { message: message.id, private: message.private }, id.parse())
            }
        };
        Self { hook, arrived, from, input }
    }
}
