//! The JSON that Discord sends.

use serde_json::{Value, json};

use super::{APPLICATION, BOT, Channel, Message, Standing, User, permission};

pub(super) fn ready(resume_url: &str, shard: &Value) -> Value {
    json!({
        "v": 10, "user": user(&User::bot(BOT)), "guilds": [], "shard": shard,
        "session_id": shard[0].to_string(), "resume_gateway_url": resume_url,
        "application": { "id": APPLICATION.to_string(), "flags": 0 },
    })
}

pub(super) fn user(user: &User) -> Value {
    json!({
        "id": user.id.to_string(), "username": format!("user{}", user.id), "global_name": user.name,
        "discriminator": "0", "avatar": null, "bot": user.is_bot,
    })
}

pub(super) fn channel(id: u64, channel: &Channel) -> Value {
    let kind = match (channel.server, channel.parent) {
        (None, _) => 1,
        (_, None) => 0,
        (_, Some(_)) => 11,
    };
    json!({
        "id": id.to_string(), "type": channel.kind.unwrap_or(kind), "name": channel.name, "position": 0,
        "guild_id": channel.server.map(|id| id.to_string()),
        "parent_id": channel.parent.map(|id| id.to_string()),
        "thread_metadata": channel.parent.map(|_| json!({
            "archived": channel.archived, "locked": channel.locked, "auto_archive_duration": 60,
        })),
    })
}

pub(super) fn message(channel: u64, message: &Message) -> Value {
    json!({
        "id": message.id.to_string(), "channel_id": channel.to_string(), "type": 0,
        "author": user(&User::bot(BOT)), "content": message.content,
        "components": message.components, "flags": if message.private { 64 } else { 0 },
        "timestamp": "2025-01-01T00:00:00+00:00", "tts": false, "pinned": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    })
}

pub(super) fn pin_notice(channel: u64, id: u64, pinned: u64) -> Value {
    let mut notice = message(channel, &Message { id, ..Message::default() });
    notice["type"] = 6.into();
    notice["message_reference"] =
        json!({ "channel_id": channel.to_string(), "message_id": pinned.to_string() });
    notice
}

pub(super) fn thread_notice(channel: u64, id: u64, thread: u64) -> Value {
    let mut notice = message(channel, &Message { id, ..Message::default() });
    notice["type"] = 18.into();
    notice["message_reference"] = json!({ "channel_id": thread.to_string() });
    notice
}

/// Adds a user whom an option or a select menu names, and their membership if they have one.
pub(super) fn resolve(data: &mut Value, named: &Value) {
    let (id, mut user) = (named["id"].as_str().unwrap(), named.clone());
    let member = user.as_object_mut().unwrap().remove("member").filter(|it| !it.is_null());
    data["resolved"]["users"][id] = user;
    member.into_iter().for_each(|member| data["resolved"]["members"][id] = member);
}

pub(super) fn named(named: &User) -> Value {
    let mut value = user(named);
    let held =
        named.permissions | if named.sees_the_channel { permission::VIEW_CHANNEL } else { 0 };
    value["member"] =
        named.is_a_member.then(|| json!({ "roles": [], "permissions": held.to_string() })).into();
    value
}

/// The token is as long as Discord's, and names the interaction for the routes.
pub(super) fn interaction(
    id: u64,
    kind: u8,
    from: &User,
    at: (u64, &Channel),
    data: Value,
) -> Value {
    let mut interaction = json!({
        "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "version": 1,
        "token": format!("interaction-token.{id}.{}", "x".repeat(170)), "data": data,
        "channel_id": at.0.to_string(), "channel": channel(at.0, at.1),
        "app_permissions": at.1.permissions.to_string(),
        "locale": from.locale, "entitlements": [], "attachment_size_limit": 10_485_760,
    });
    let is_installed = at.1.standing != Standing::UserInstall;
    interaction["context"] = at.1.server.map_or(if is_installed { 1 } else { 2 }, |_| 0).into();
    interaction["authorizing_integration_owners"] = match is_installed {
        true => json!({ "0": at.1.server.unwrap_or(0).to_string() }),
        false => json!({ "1": at.1.installed_by.unwrap_or(from.id).to_string() }),
    };
    match at.1.server {
        None => interaction["user"] = user(from),
        Some(server) => {
            interaction["guild_id"] = server.to_string().into();
            interaction["member"] = json!({
                "user": user(from), "permissions": from.permissions.to_string(),
                "roles": [], "deaf": false, "mute": false, "flags": 0,
            });
        }
    }
    interaction
}

/// Options take their types from the registered command, so an unregistered one fails the test.
pub(super) fn command(registered: &[Value], name: &str, given: &Value, focused: bool) -> Value {
    let find = |list: &[Value], name: &str| {
        let found = list.iter().find(|item| item["name"] == name);
        found.unwrap_or_else(|| panic!("{name} is not registered")).clone()
    };
    let command = find(registered, name);
    let mut data = json!({ "id": "1", "type": 1, "name": name, "options": [] });
    for (name, value) in given.as_object().into_iter().flatten() {
        let kind = find(command["options"].as_array().unwrap(), name)["type"].clone();
        let mut option = json!({ "name": name, "type": kind, "value": value });
        if kind == 6 {
            option["value"] = value["id"].clone();
            resolve(&mut data, value);
        }
        if focused {
            option["focused"] = true.into();
        }
        data["options"].as_array_mut().unwrap().push(option);
    }
    data
}
