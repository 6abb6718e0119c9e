//! What the member and the bot may do where an interaction comes from.

use serenity::all::Permissions;

use super::{Context, Services};
use crate::discord::gateway::interaction::Room;
use crate::discord::publish::Presence;
use crate::game::{Refusal, refused};
use crate::session::Place;
use crate::text::{and, text};

impl Context<'_> {
    /// Whether the member has this permission in the channel.
    pub(crate) fn may(&self, permission: Permissions) -> bool {
        Permissions::from_bits_truncate(self.caller.permissions)
            .intersects(permission | Permissions::ADMINISTRATOR)
    }

    /// Whether this is a server that the bot has not joined.
    pub(crate) fn is_outside(&self) -> bool {
        self.caller.server.is_some_and(|server| self.bot.shards.has_joined(server) == Some(false))
    }

    pub(crate) fn presence(&self) -> Presence {
        let lacked = self.lacks(self.to_post());
        match () {
            () if !self.caller.installed_here || !lacked.is_empty() && self.is_outside() => {
                Presence::Guest
            }
            () if lacked.view_channel() => Presence::Denied,
            () => self.as_a_member(self.to_post()),
        }
    }

    /// Has whatever was refused tried again at once, if these permissions show that it would now
    /// work. A thread has those of its channel, so they speak for a whole tournament.
    pub(crate) fn report_permissions(&self) {
        let Services { host, publisher, .. } = &**self.bot;
        let presence = self.presence();
        publisher.note_presence(self.place(), presence);
        if !matches!(presence, Presence::Member { .. }) {
            return;
        }
        if self.lacks(Permissions::MANAGE_MESSAGES).is_empty() {
            publisher.note_may_delete_notices(self.caller.channel);
        }
        let mut channel = self.caller.channel;
        if let Room::Thread { parent: Some(parent) } = self.caller.room {
            channel = parent;
            let presence = self.as_a_member(Permissions::SEND_MESSAGES);
            publisher.note_presence(Place::Channel(parent), presence);
        }
        for thread in host.match_threads(channel) {
            let presence = self.as_a_member(Permissions::SEND_MESSAGES_IN_THREADS);
            publisher.note_presence(Place::Channel(thread), presence);
        }
        if self.lacks(Permissions::CREATE_PUBLIC_THREADS).is_empty() {
            host.report_may_open_threads(channel);
        }
    }

    fn as_a_member(&self, to_post: Permissions) -> Presence {
        Presence::Member { may_post: self.lacks(to_post).is_empty() }
    }

    /// Refuses early what Discord would refuse, since too many 403s get an address banned.
    pub(crate) fn require(&self, needed: Permissions) -> Result<(), Refusal> {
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
        let lacked =
            names.into_iter().filter(|(known, _)| lacked.contains(*known)).map(|(_, name)| name);
        refused!("lack-permission", permissions = and(lacked))
    }

    /// An answer needs no permission, but an admin who has shut the bot out is to be obeyed.
    pub(crate) fn require_posting(&self) -> Result<(), Refusal> {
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
            Room::BotDm | Room::FriendDm | Room::OtherDm | Room::Unknown => Permissions::empty(),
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
