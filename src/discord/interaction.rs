//! Boils serenity's interactions down to what the bot needs of them.

use serenity::all::{ChannelType, MessageFlags, PartialChannel, Permissions, User};
use tokio::time::Instant;

use super::button_id::ButtonId;
use super::commands::{self, Command};
use super::rest::{Hook, MessageId};
use crate::board::Name;
use crate::game::{Refusal, refuse};
use crate::session::{ChannelId, Member, MemberId, Place, ServerId, Venue};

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

impl Interaction {
    /// `None` for the kinds that the bot never asks for. `bot` is our own user id, once known.
    pub(super) fn read(raw: serenity::all::Interaction, bot: Option<u64>) -> Option<Self> {
        use serenity::all::Interaction as Raw;
        macro_rules! with {
            ($raw:ident, $input:expr) => {{
                let member = $raw.member.as_ref();
                let held = member.and_then(|member| member.permissions).unwrap_or_default();
                let server = $raw.guild_id.map(|id| ServerId(id.get()));
                let from = Caller {
                    member: named(&$raw.user, member.and_then(|member| member.nick.as_deref())),
                    channel: ChannelId($raw.channel_id.get()),
                    server,
                    room: server.map_or(Room::Dm, |_| room($raw.channel.as_ref())),
                    manages_messages: held.manage_messages() || held.administrator(),
                    permissions: $raw.app_permissions,
                };
                let (application, interaction) = ($raw.application_id.get(), $raw.id.get());
                let input = $input;
                let hook = Hook { application, interaction, token: $raw.token };
                Some(Self { hook, arrived: Instant::now(), from, input })
            }};
        }
        match raw {
            Raw::Command(raw) => {
                let is_us = |id| Some(id) == bot || id == raw.application_id.get();
                with!(raw, Input::Command(commands::read(&raw.data, is_us)))
            }
            Raw::Autocomplete(raw) => with!(raw, Input::Typing(commands::typed(&raw.data))),
            Raw::Component(raw) => {
                let private =
                    raw.message.flags.is_some_and(|it| it.contains(MessageFlags::EPHEMERAL));
                let clicked = Clicked { message: MessageId(raw.message.id.get()), private };
                with!(raw, Input::Click(clicked, raw.data.custom_id.parse()))
            }
            _ => None,
        }
    }
}

/// The name that the server shows, or failing that one that a board can spell.
pub(super) fn named(user: &User, nick: Option<&str>) -> Member {
    let candidates = [nick, user.global_name.as_deref(), Some(&user.name)];
    Member { id: MemberId(user.id.get()), name: Name::first_of(candidates.into_iter().flatten()) }
}

fn room(channel: Option<&PartialChannel>) -> Room {
    channel.map_or(Room::Unknown, |channel| match channel.kind {
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread => {
            Room::Thread { parent: channel.parent_id.map(|id| ChannelId(id.get())) }
        }
        _ => Room::Channel,
    })
}
