//! Cuts an interaction that serenity refused down to one that it accepts: the fields that the bot
//! reads, where they are sound, and filler for those that only serenity insists on.

use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};
use serenity::all::{
    AuthorizingIntegrationOwners, CommandDataOption, ComponentInteractionDataKind, ComponentType,
    Interaction, InteractionType,
};

use crate::discord::gateway::interaction::Missing;
use crate::discord::rest::InteractionToken;

/// `None` for a kind that the bot never asks for.
pub(super) fn interaction(json: &Json) -> Result<Option<Interaction>, Missing> {
    let InteractionToken { application, interaction, token } = token(json)?;
    let kind = kind(json).ok_or(Missing("type"))?;
    let account =
        [&json["member"]["user"], &json["user"]].into_iter().find(|user| user.is_object());
    let caller = account.and_then(|account| Some(user(id(&account["id"])?, account)));
    let caller = caller.ok_or(Missing("user.id"))?;
    let channel = &json["channel"];
    let channel_id = id(&channel["id"]).or(id(&json["channel_id"])).ok_or(Missing("channel.id"))?;
    let server_ids = [&json["guild_id"], &json["guild"]["id"], &channel["guild_id"]];
    let owners = &json["authorizing_integration_owners"];
    let owners = if accepts::<AuthorizingIntegrationOwners>(owners) { owners } else { &json!({}) };

    let mut repaired = json!({
        "id": interaction, "application_id": application, "token": token, "type": kind,
        "data": data(&json["data"]), "user": caller, "member": member(&json["member"], &caller),
        "guild_id": server_ids.into_iter().find_map(id), "channel_id": channel_id,
        "channel": small_number(&channel["type"]).map(|kind| {
            json!({ "id": channel_id, "type": kind, "parent_id": id(&channel["parent_id"]) })
        }),
        "locale": text(&json["locale"]), "app_permissions": number(&json["app_permissions"]),
        "guild_locale": json["guild_locale"].as_str(),
        "context": small_number(&json["context"]), "authorizing_integration_owners": owners,
        "version": 1, "entitlements": [], "attachment_size_limit": 0,
    });
    match kind {
        InteractionType::Command => {
            repaired["data"]["name"] = needed_text(json, "data.name")?.into()
        }
        InteractionType::Autocomplete => {}
        InteractionType::Component | InteractionType::Modal => {
            repaired["data"]["custom_id"] = needed_text(json, "data.custom_id")?.into();
            repaired["message"] = message(json, &caller, owners)?;
        }
        _ => return Ok(None),
    }
    // serde's error may quote a secret pick.
    serde_json::from_value(repaired).map(Some).map_err(|_| Missing("data"))
}

/// The means to apologise for an interaction that is past repair, if it takes a message.
pub(super) fn apology_token(json: &Json) -> Option<InteractionToken> {
    token(json).ok().filter(|_| kind(json) != Some(InteractionType::Autocomplete))
}

fn token(json: &Json) -> Result<InteractionToken, Missing> {
    Ok(InteractionToken {
        application: needed_id(json, "application_id")?,
        interaction: needed_id(json, "id")?,
        token: needed_text(json, "token")?.to_owned(),
    })
}

fn kind(json: &Json) -> Option<InteractionType> {
    small_number(&json["type"]).map(InteractionType::from)
}

/// Has the fields of every kind of interaction, since each kind ignores the others'.
fn data(data: &Json) -> Json {
    let mut resolved = json!({ "users": {}, "members": {} });
    for (key, account) in data["resolved"]["users"].as_object().into_iter().flatten() {
        let Some(id) = id(&key.as_str().into()) else { continue };
        resolved["users"][key] = user(id, account);
        if let Some(member) = member(&data["resolved"]["members"][key], &Json::Null) {
            resolved["members"][key] = member;
        }
    }
    let is_sound = accepts::<ComponentInteractionDataKind>(data);
    let component = if is_sound { &data["component_type"] } else { &json!(ComponentType::Button) };
    json!({
        "options": options(&data["options"]), "target_id": id(&data["target_id"]),
        "resolved": resolved, "component_type": component, "values": data["values"],
        "components": rows(&data["components"], ComponentType::InputText),
        "id": 1, "type": 1, "name": "",
    })
}

/// An option whose value does not fit its type becomes text (type 3), or else of no known type.
fn options(given: &Json) -> Vec<Json> {
    let repair = |option: &Json| {
        let mut repaired = json!({
            "name": option["name"], "value": option["value"],
            "focused": option["focused"] == true,
        });
        for kind in [option["type"].clone(), json!(3), json!(0)] {
            repaired["type"] = kind;
            if accepts::<CommandDataOption>(&repaired) {
                return Some(repaired);
            }
        }
        None
    };
    items(given).filter_map(repair).collect()
}

fn message(json: &Json, caller: &Json, owners: &Json) -> Result<Json, Missing> {
    let message = &json["message"];
    Ok(json!({
        "id": needed_id(json, "message.id")?, "flags": number(&message["flags"]),
        "content": text(&message["content"]),
        "components": rows(&message["components"], ComponentType::StringSelect),
        // A modal's owners are read from here.
        "interaction_metadata":
            { "authorizing_integration_owners": owners, "id": 1, "type": 2, "user": caller },
        "channel_id": 1, "author": caller, "type": 0, "timestamp": "2025-01-01T00:00:00Z",
        "tts": false, "pinned": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    }))
}

/// Only the components' ids and values are read, so all become one `kind` in one row.
fn rows(given: &Json, kind: ComponentType) -> Json {
    let components = items(given).flat_map(|row| items(&row["components"])).filter_map(|given| {
        let id = given["custom_id"].as_str()?;
        Some(json!({ "type": kind, "custom_id": id, "value": given["value"].as_str() }))
    });
    json!([{ "type": ComponentType::ActionRow, "components": components.collect::<Json>() }])
}

fn user(id: u64, user: &Json) -> Json {
    json!({
        "id": id, "username": text(&user["username"]), "global_name": text(&user["global_name"]),
        "bot": user["bot"] == true,
    })
}

fn member(member: &Json, user: &Json) -> Option<Json> {
    let repaired = json!({
        "user": user, "nick": text(&member["nick"]), "permissions": number(&member["permissions"]),
        "roles": [], "deaf": false, "mute": false, "flags": 0,
    });
    member.is_object().then_some(repaired)
}

fn accepts<T: DeserializeOwned>(json: &Json) -> bool {
    T::deserialize(json).is_ok()
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

fn text(json: &Json) -> &str {
    json.as_str().unwrap_or_default()
}

/// Discord writes large numbers as strings, and now and then a small one.
fn number(json: &Json) -> Option<u64> {
    json.as_u64().or_else(|| json.as_str()?.parse().ok())
}

fn small_number(json: &Json) -> Option<u8> {
    number(json)?.try_into().ok()
}

pub(super) fn id(json: &Json) -> Option<u64> {
    number(json).filter(|id| *id != 0)
}

fn at<'a>(json: &'a Json, path: &str) -> &'a Json {
    path.split('.').fold(json, |json, key| &json[key])
}

pub(super) fn needed_id(json: &Json, path: &'static str) -> Result<u64, Missing> {
    id(at(json, path)).ok_or(Missing(path))
}

fn needed_text<'a>(json: &'a Json, path: &'static str) -> Result<&'a str, Missing> {
    at(json, path).as_str().ok_or(Missing(path))
}
