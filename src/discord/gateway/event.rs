//! Reads the few gateway events that matter.
//!
//! serenity gives up on a whole event over any field that it cannot parse, and then hands over its
//! JSON. So every event is read as JSON, whether serenity has parsed it or not.

use std::borrow::Cow;
use std::sync::OnceLock;

use serde_json::{Value as Json, json};
use serenity::all::{ComponentInteraction, Event, InteractionType};

use super::interaction::{self, AUTOCOMPLETE, Interaction, Missing, id, needed_id};
use super::shards::{Shard, Shards};
use crate::discord::rest::InteractionToken;
use crate::session::{ChannelId, ServerId};
use crate::text::Language;

pub(crate) enum Incoming {
    Ready {
        application: u64,
    },
    Interaction(Box<Interaction>),
    /// An interaction that lacks a field that is needed, but can still be answered.
    Garbled(InteractionToken),
    ChannelDeleted(ServerId, ChannelId),
    ThreadLocked(ChannelId),
    RemovedFrom(ServerId),
    ServerSpeaks(ServerId, Language),
}

pub(super) struct Reader {
    shards: Shards,
    receive: Box<dyn Fn(Incoming) + Send + Sync>,
    /// The bot's own user id, which for old applications is not the application's.
    bot: OnceLock<u64>,
}

impl Reader {
    pub(super) fn new(shards: Shards, receive: impl Fn(Incoming) + Send + Sync + 'static) -> Self {
        Self { shards, receive: Box::new(receive), bot: OnceLock::new() }
    }

    /// Returns whether it is an event after which the shard has caught up with Discord.
    pub(super) fn pass_on(&self, event: &Event, shard: &Shard) -> bool {
        let Some((name, data)) = as_json(event) else { return false };
        let incoming = self.read(name, &data, shard).unwrap_or_else(|Missing(field)| {
            tracing::warn!("Discord sent a {name} with no readable `{field}`");
            interaction::token(&data)
                .ok()
                .filter(|_| data["type"] != AUTOCOMPLETE)
                .map(Incoming::Garbled)
        });
        incoming.into_iter().for_each(&self.receive);
        matches!(name, "READY" | "RESUMED")
    }

    fn read(&self, name: &str, data: &Json, shard: &Shard) -> Result<Option<Incoming>, Missing> {
        let own_id = || needed_id(data, "id");
        // An outage, through which the server and its games are kept.
        let is_unavailable = data["unavailable"] == true;
        Ok(match name {
            "INTERACTION_CREATE" => {
                if let Some(server) = id(&data["guild_id"]) {
                    self.shards.set_available(ServerId(server), true);
                }
                Interaction::read(data, self.bot.get().copied())?
                    .map(Box::new)
                    .map(Incoming::Interaction)
            }
            "READY" => {
                let listed = data["guilds"].as_array().map(Vec::as_slice);
                let server_id = |server: &Json| id(&server["id"]).map(ServerId);
                *shard.servers.lock() =
                    listed.map(|all| all.iter().filter_map(server_id).collect());
                let unavailable =
                    listed.into_iter().flatten().filter(|server| server["unavailable"] == true);
                self.shards.note_ready(shard, unavailable.filter_map(server_id));
                if let Some(bot) = id(&data["user"]["id"]) {
                    self.bot.get_or_init(|| bot);
                }
                let servers = listed.map_or(0, <[Json]>::len);
                tracing::info!(shard = shard.id, servers, "shard ready");
                Some(Incoming::Ready { application: needed_id(data, "application.id")? })
            }
            "GUILD_CREATE" => {
                let server = ServerId(own_id()?);
                shard.servers.lock().as_mut().map(|servers| servers.insert(server));
                self.shards.set_available(server, !is_unavailable);
                let locale = data["preferred_locale"].as_str();
                locale.map(|locale| Incoming::ServerSpeaks(server, Language::of(locale)))
            }
            "GUILD_DELETE" if is_unavailable => {
                self.shards.set_available(ServerId(own_id()?), false);
                None
            }
            "GUILD_DELETE" => {
                let server = ServerId(own_id()?);
                self.shards.note_removed(shard, server);
                Some(Incoming::RemovedFrom(server))
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let server = ServerId(needed_id(data, "guild_id")?);
                Some(Incoming::ChannelDeleted(server, ChannelId(own_id()?)))
            }
            "THREAD_UPDATE" if data["thread_metadata"]["locked"] == true => {
                Some(Incoming::ThreadLocked(ChannelId(own_id()?)))
            }
            _ => None,
        })
    }
}

/// The event's name, and at least those fields of its data that are read.
fn as_json(event: &Event) -> Option<(&str, Cow<'_, Json>)> {
    let (name, data) = match event {
        Event::Unknown(event) => return Some((&event.kind, Cow::Borrowed(&event.value))),
        Event::InteractionCreate(event)
            if let Some(click) = event.interaction.as_message_component() =>
        {
            ("INTERACTION_CREATE", click_in_brief(click))
        }
        Event::InteractionCreate(event) => {
            let mut data = json!(event.interaction);
            data["type"] = json!(event.interaction.kind());
            ("INTERACTION_CREATE", data)
        }
        Event::Ready(event) => ("READY", json!(event.ready)),
        Event::Resumed(_) => ("RESUMED", Json::Null),
        Event::GuildCreate(event) => (
            "GUILD_CREATE",
            json!({ "id": event.guild.id, "unavailable": event.guild.unavailable, "preferred_locale": event.guild.preferred_locale }),
        ),
        Event::GuildDelete(event) => ("GUILD_DELETE", json!(event.guild)),
        Event::ChannelDelete(event) => ("CHANNEL_DELETE", json!(event.channel)),
        Event::ThreadDelete(event) => ("THREAD_DELETE", json!(event.thread)),
        Event::ThreadUpdate(event) => ("THREAD_UPDATE", json!(event.thread)),
        _ => return None,
    };
    Some((name, Cow::Owned(data)))
}

/// Nearly every event is a click, and most of a click is never read.
fn click_in_brief(click: &ComponentInteraction) -> Json {
    let (user, message) = (&click.user, &click.message);
    let member = click
        .member
        .as_ref()
        .map(|member| json!({ "nick": member.nick, "permissions": member.permissions }));
    let channel = click
        .channel
        .as_ref()
        .map(|channel| json!({ "type": channel.kind, "parent_id": channel.parent_id }));
    json!({
            "id": click.id.get(), "application_id": click.application_id.get(), "token": click.token,
            "type": InteractionType::Component, "data": click.data, "locale": click.locale,
            "guild_id": click.guild_id, "channel_id": click.channel_id.get(), "channel": channel,
            "context": click.context, "app_permissions": click.app_permissions, "member": member,
            "authorizing_integration_owners": click.authorizing_integration_owners,
            "user": { "id": user.id.get(), "username": user.name, "global_name": user.global_name },
            "message": {
                "id": message.id.get(), "flags": message.flags, "content": message.content,
                "components": message.components,
            },
    })
}

#[cfg(test)]
mod tests;
