//! Reads the few gateway events that matter.
//!
//! serenity gives up on a whole event over any field that it cannot parse, and then hands over its
//! JSON. So events are read as JSON, and one that serenity did parse is first turned back into the
//! few fields that are needed.

use std::borrow::Cow;
use std::sync::OnceLock;

use serde_json::{Value as Json, json};
use serenity::all::{
    ActionRowComponent, ButtonKind, Event, Interaction as Parsed, Message, PartialChannel, User,
};

use super::interaction::{self, Interaction, Missing, id, needed_id};
use super::shards::Shard;
use crate::discord::rest::InteractionToken;
use crate::session::{ChannelId, ServerId};

pub(in crate::discord) enum Incoming {
    Ready {
        application: u64,
    },
    Interaction(Box<Interaction>),
    /// An interaction that lacks a field that is needed, but can still be answered.
    Garbled(InteractionToken),
    ChannelDeleted(ServerId, ChannelId),
    ThreadLocked(ChannelId),
    RemovedFrom(ServerId),
}

/// An event after which a shard has caught up with Discord.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Login {
    Fresh,
    Resumed,
}

pub(super) struct Reader {
    receive: Box<dyn Fn(Incoming) + Send + Sync>,
    /// The bot's own user id, which for old applications is not the application's.
    bot: OnceLock<u64>,
}

impl Reader {
    pub(super) fn new(receive: impl Fn(Incoming) + Send + Sync + 'static) -> Self {
        Self { receive: Box::new(receive), bot: OnceLock::new() }
    }

    pub(super) fn pass_on(&self, event: &Event, shard: &Shard) -> Option<Login> {
        let (name, data) = as_json(event)?;
        let incoming = self.read(name, &data, shard).unwrap_or_else(|Missing(field)| {
            tracing::warn!("Discord sent a {name} with no readable `{field}`");
            interaction::apology_token(&data).map(Incoming::Garbled)
        });
        incoming.into_iter().for_each(&self.receive);
        match name {
            "READY" => Some(Login::Fresh),
            "RESUMED" => Some(Login::Resumed),
            _ => None,
        }
    }

    fn read(&self, name: &str, data: &Json, shard: &Shard) -> Result<Option<Incoming>, Missing> {
        let own_id = || needed_id(data, "id");
        // An outage, through which the server and its games are kept.
        let is_unavailable = data["unavailable"] == true;
        Ok(match name {
            "INTERACTION_CREATE" => Interaction::read(data, self.bot.get().copied())?
                .map(|interaction| Incoming::Interaction(Box::new(interaction))),
            "READY" => {
                let listed = data["guilds"].as_array().map(Vec::as_slice);
                let servers = |all: &[Json]| {
                    all.iter().filter_map(|server| id(&server["id"]).map(ServerId)).collect()
                };
                *shard.servers.lock() = listed.map(servers);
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
                None
            }
            "GUILD_DELETE" if !is_unavailable => {
                let server = ServerId(own_id()?);
                shard.servers.lock().as_mut().map(|servers| servers.remove(&server));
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
        Event::Unknown(it) => return Some((&it.kind, Cow::Borrowed(&it.value))),
        Event::InteractionCreate(it) => ("INTERACTION_CREATE", interaction_json(&it.interaction)?),
        Event::Ready(it) => ("READY", json!(it.ready)),
        Event::Resumed(_) => ("RESUMED", Json::Null),
        Event::GuildCreate(it) => ("GUILD_CREATE", json!({ "id": it.guild.id })),
        Event::GuildDelete(it) => ("GUILD_DELETE", json!(it.guild)),
        Event::ChannelDelete(it) => ("CHANNEL_DELETE", json!(it.channel)),
        Event::ThreadDelete(it) => ("THREAD_DELETE", json!(it.thread)),
        Event::ThreadUpdate(it) => ("THREAD_UPDATE", json!(it.thread)),
        _ => return None,
    };
    Some((name, Cow::Owned(data)))
}

/// Only the fields that are read, since this is on the path of every move.
fn interaction_json(interaction: &Parsed) -> Option<Json> {
    // serenity's four kinds have these fields in common, but no trait for them.
    macro_rules! common {
        ($it:ident) => {{
            let member = $it.member.as_ref();
            let mut json = json!({
                "id": $it.id.get(), "application_id": $it.application_id.get(),
                "type": interaction.kind(), "token": $it.token, "data": $it.data,
                "guild_id": $it.guild_id, "channel_id": $it.channel_id.get(),
                "app_permissions": $it.app_permissions, "locale": $it.locale,
            });
            json["channel"] = $it.channel.as_ref().map(channel_json).into();
            json["user"] = user_json(member.map_or(&$it.user, |it| &it.user));
            json["member"] =
                member.map(|it| json!({ "nick": it.nick, "permissions": it.permissions })).into();
            json
        }};
    }
    let (mut json, context, owners) = match interaction {
        Parsed::Command(it) | Parsed::Autocomplete(it) => {
            (common!(it), it.context, json!(it.authorizing_integration_owners))
        }
        Parsed::Component(it) => {
            let mut json = common!(it);
            json["message"] = message_json(&it.message);
            (json, it.context, json!(it.authorizing_integration_owners))
        }
        // serenity keeps neither for a modal. Its message tells how the app was installed.
        Parsed::Modal(it) => {
            let mut json = common!(it);
            json["message"] = it.message.as_deref().map(message_json).into();
            let origin = json!(it.message.as_ref().map(|it| &it.interaction_metadata));
            (json, None, origin["authorizing_integration_owners"].clone())
        }
        _ => return None,
    };
    json["context"] = json!(context);
    json["authorizing_integration_owners"] = owners;
    Some(json)
}

fn channel_json(channel: &PartialChannel) -> Json {
    json!({ "type": channel.kind, "parent_id": channel.parent_id })
}

fn user_json(user: &User) -> Json {
    // What serenity makes up when Discord names nobody.
    if user.name.is_empty() && user.id == User::default().id {
        return Json::Null;
    }
    let User { id, name, global_name, bot, .. } = user;
    json!({ "id": id.get(), "username": name, "global_name": global_name, "bot": bot })
}

fn message_json(message: &Message) -> Json {
    let components = message.components.iter().flat_map(|row| &row.components);
    let components = components.filter_map(|component| match component {
        ActionRowComponent::Button(button) => match &button.data {
            ButtonKind::NonLink { custom_id, .. } => Some(custom_id),
            _ => None,
        },
        ActionRowComponent::SelectMenu(menu) => menu.custom_id.as_ref(),
        _ => None,
    });
    let mut json =
        json!({ "id": message.id.get(), "flags": message.flags, "content": message.content });
    json["components"] = components.map(|id| json!({ "custom_id": id })).collect();
    json
}

#[cfg(test)]
mod tests;
