//! An interaction as the bot needs it, read from its JSON. Knows no command or button.
//!
//! Only a field that is needed can spoil it. The numbers are Discord's own for each kind of thing.

use serde_json::Value as Json;
use tokio::time::Instant;

use crate::discord::message::EPHEMERAL;
use crate::discord::rest::{InteractionToken, MessageId};
use crate::session::{ChannelId, MemberId, ServerId};

pub(crate) struct Interaction {
    pub(crate) token: InteractionToken,
    pub(crate) arrived: Instant,
    pub(crate) caller: Caller,
    pub(crate) input: Input,
}

/// Who interacts, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Caller {
    pub(crate) user: User,
    pub(crate) channel: ChannelId,
    pub(crate) server: Option<ServerId>,
    pub(crate) room: Room,
    /// Empty if Discord did not say.
    pub(crate) locale: String,
    /// The member's permissions, or 0 outside servers.
    pub(crate) permissions: u64,
    /// serenity drops the bits that it does not know, so these never tell of Pin Messages.
    pub(crate) bot_permissions: Option<u64>,
    /// False where the app is here only because a user has added it to their own account.
    pub(crate) installed_here: bool,
    /// False for somebody who only taps the buttons of an app that a friend has added.
    pub(crate) has_commands: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct User {
    pub(crate) id: MemberId,
    /// Those of the nickname, the global name and the username that there are, in that order.
    pub(crate) names: Vec<String>,
    pub(crate) is_bot: bool,
    pub(crate) is_us: bool,
    /// A member's permissions in this channel.
    pub(crate) permissions: Option<u64>,
    /// True of the caller, and of anybody whom Discord gives as a member of this server.
    pub(crate) is_member: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Room {
    BotDm,
    /// A DM of two people.
    FriendDm,
    /// A group DM, or a DM of which Discord does not say.
    OtherDm,
    Text,
    Announcement,
    /// The chat of a voice or stage channel.
    Voice,
    Thread {
        parent: Option<ChannelId>,
    },
    Unknown,
}

/// What was typed may be a secret pick, so outside tests there is no `Debug`.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub(crate) enum Input {
    /// A user command's target is the option `target`.
    Command {
        name: String,
        options: Vec<(String, Value)>,
    },
    Autocomplete {
        option: String,
        typed: String,
    },
    /// A button, a select menu, or a modal. A modal's text inputs must be
    /// in action rows: serenity loses what is in a label.
    Component {
        /// `None` for a modal that a command opened.
        message: Option<Clicked>,
        id: String,
        values: Vec<Value>,
    },
}

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub(crate) enum Value {
    Text(String),
    Integer(i64),
    Switch(bool),
    User(User),
    Channel(ChannelId),
    Other,
}

/// The message whose component was used, as that user saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clicked {
    pub(crate) id: MessageId,
    pub(crate) private: bool,
    pub(crate) content: String,
    /// Of its buttons and select menus, in order.
    pub(crate) button_ids: Vec<String>,
}

/// The path of a field that is needed and cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Missing(pub(super) &'static str);

const COMMAND: u64 = 2;
const CLICK: u64 = 3;
pub(super) const AUTOCOMPLETE: u64 = 4;
const MODAL: u64 = 5;

impl Interaction {
    /// `None` for a kind that the bot never asks for. `bot` is our own user id, once known.
    pub(super) fn read(json: &Json, bot: Option<u64>) -> Result<Option<Self>, Missing> {
        let token = token(json)?;
        let (us, data) = ([Some(token.application), bot], &json["data"]);
        let input = match number(&json["type"]).ok_or(Missing("type"))? {
            COMMAND => {
                let named = |option: &Json| {
                    Some((option["name"].as_str()?.to_owned(), option_value(option, data, us)))
                };
                let target =
                    id(&data["target_id"]).map(|id| ("target".to_owned(), resolve(id, data, us)));
                let options = items(&data["options"]).filter_map(named).chain(target).collect();
                Input::Command { name: needed_text(json, "data.name")?, options }
            }
            AUTOCOMPLETE => {
                let focused = items(&data["options"])
                    .find(|option| option["focused"] == true)
                    .unwrap_or(&Json::Null);
                Input::Autocomplete {
                    option: text(&focused["name"]),
                    typed: text(&focused["value"]),
                }
            }
            kind @ (CLICK | MODAL) => Input::Component {
                message: (kind == CLICK || json["message"].is_object())
                    .then(|| clicked(json))
                    .transpose()?,
                id: needed_text(json, "data.custom_id")?,
                values: chosen(data, us),
            },
            _ => return Ok(None),
        };
        Ok(Some(Self { token, arrived: Instant::now(), caller: caller(json, us)?, input }))
    }
}

/// The ids by which a user can name the bot.
type Us = [Option<u64>; 2];

pub(super) fn token(json: &Json) -> Result<InteractionToken, Missing> {
    Ok(InteractionToken {
        application: needed_id(json, "application_id")?,
        interaction: needed_id(json, "id")?,
        token: needed_text(json, "token")?,
    })
}

fn caller(json: &Json, us: Us) -> Result<Caller, Missing> {
    let (member, channel) = (&json["member"], &json["channel"]);
    let account = if member["user"].is_object() { &member["user"] } else { &json["user"] };
    // Where Discord names nobody, serenity makes up a nameless user 1.
    let own_id = id(&account["id"])
        .filter(|id| *id != 1 || account["username"] != "")
        .ok_or(Missing("user.id"))?;
    let user = User { is_member: true, ..user(own_id, account, member, us) };
    let server = id(&json["guild_id"]).map(ServerId);
    if server.is_none() && member.is_object() {
        return Err(Missing("guild_id"));
    }

    // serenity keeps no owners for a modal, but its message tells how the app was installed.
    let owners = [json, &json["message"]["interaction_metadata"]]
        .map(|holder| &holder["authorizing_integration_owners"]);
    let owners = owners.into_iter().find(|owners| owners.is_object()).unwrap_or(&Json::Null);
    let context = number(&json["context"]);
    let installed_here =
        (owners.get("0").is_some() || owners.get("1").is_none()) && context != Some(2);
    let room = match (number(&channel["type"]), server) {
        (Some(3), _) => Room::OtherDm,
        (_, None) if installed_here || context == Some(1) => Room::BotDm,
        (Some(1), _) => Room::FriendDm,
        (_, None) => Room::OtherDm,
        (Some(0), _) => Room::Text,
        (Some(5), _) => Room::Announcement,
        (Some(2 | 13), _) => Room::Voice,
        (Some(10..=12), _) => Room::Thread { parent: id(&channel["parent_id"]).map(ChannelId) },
        _ => Room::Unknown,
    };

    Ok(Caller {
        channel: ChannelId(
            id(&channel["id"]).or(id(&json["channel_id"])).ok_or(Missing("channel.id"))?,
        ),
        server,
        room,
        locale: text(&json["locale"]),
        permissions: user.permissions.unwrap_or(0),
        bot_permissions: number(&json["app_permissions"]),
        installed_here,
        has_commands: installed_here || id(&owners["1"]) == Some(own_id),
        user,
    })
}

fn option_value(option: &Json, data: &Json, us: Us) -> Value {
    match (number(&option["type"]), &option["value"]) {
        (Some(6), value) if let Some(id) = id(value) => resolve(id, data, us),
        (Some(3 | 4), Json::String(text)) => Value::Text(text.clone()),
        (_, Json::Bool(is_on)) => Value::Switch(*is_on),
        (_, value) => value.as_i64().map_or(Value::Other, Value::Integer),
    }
}

/// What was chosen in a select menu, or typed in a modal.
fn chosen(data: &Json, us: Us) -> Vec<Value> {
    let typed = components(data).map(|input| &input["value"]);
    let value = |value: &Json| match number(&data["component_type"]) {
        Some(5) => Some(resolve(id(value)?, data, us)),
        Some(8) => Some(Value::Channel(ChannelId(id(value)?))),
        _ => Some(Value::Text(value.as_str()?.to_owned())),
    };
    items(&data["values"]).chain(typed).filter_map(value).collect()
}

fn clicked(json: &Json) -> Result<Clicked, Missing> {
    let message = &json["message"];
    Ok(Clicked {
        id: MessageId(needed_id(json, "message.id")?),
        private: number(&message["flags"]).is_some_and(|flags| flags & u64::from(EPHEMERAL) != 0),
        content: text(&message["content"]),
        button_ids: components(message)
            .filter_map(|part| Some(part["custom_id"].as_str()?.to_owned()))
            .collect(),
    })
}

/// A user whom an option or a select menu names.
fn resolve(id: u64, data: &Json, us: Us) -> Value {
    let [account, member] =
        ["users", "members"].map(|list| &data["resolved"][list][id.to_string()]);
    Value::User(user(id, account, member, us))
}

fn user(id: u64, account: &Json, member: &Json, us: Us) -> User {
    let names = [&member["nick"], &account["global_name"], &account["username"]];
    User {
        id: MemberId(id),
        names: names.into_iter().map(text).filter(|name| !name.is_empty()).collect(),
        is_bot: account["bot"] == true,
        is_us: us.contains(&Some(id)),
        permissions: number(&member["permissions"]),
        is_member: member.is_object(),
    }
}

fn components(holder: &Json) -> impl Iterator<Item = &Json> {
    items(&holder["components"]).flat_map(|row| items(&row["components"]))
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

fn text(json: &Json) -> String {
    json.as_str().unwrap_or_default().to_owned()
}

/// Discord writes large numbers as strings, and now and then a small one.
fn number(json: &Json) -> Option<u64> {
    json.as_u64().or_else(|| json.as_str()?.parse().ok())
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

fn needed_text(json: &Json, path: &'static str) -> Result<String, Missing> {
    at(json, path).as_str().map(str::to_owned).ok_or(Missing(path))
}
