//! An interaction as the bot needs it, read from Discord's JSON. Knows no command or button.
//!
//! A field that is absent or malformed fails the reading only if nothing can be done without it.

use serde_json::Value as Json;
use tokio::time::Instant;

use crate::discord::message::EPHEMERAL;
use crate::discord::rest::{InteractionToken, MessageId};
use crate::session::{ChannelId, MemberId, ServerId};

pub(in crate::discord) struct Interaction {
    pub(in crate::discord) token: InteractionToken,
    pub(in crate::discord) arrived: Instant,
    pub(in crate::discord) caller: Caller,
    pub(in crate::discord) input: Input,
}

/// Who interacts, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::discord) struct Caller {
    pub(in crate::discord) user: User,
    pub(in crate::discord) channel: ChannelId,
    pub(in crate::discord) server: Option<ServerId>,
    pub(in crate::discord) room: Room,
    /// Empty if Discord did not say.
    pub(in crate::discord) locale: String,
    /// The member's permissions, or 0 outside servers.
    pub(in crate::discord) permissions: u64,
    /// serenity drops the bits that it does not know, so these never tell of Pin Messages.
    pub(in crate::discord) bot_permissions: Option<u64>,
    /// False where the app is here only because a user has added it to their own account.
    pub(in crate::discord) installed_here: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::discord) struct User {
    pub(in crate::discord) id: MemberId,
    /// Those of the nickname, the global name and the username that there are, in that order.
    pub(in crate::discord) names: Vec<String>,
    pub(in crate::discord) is_bot: bool,
    pub(in crate::discord) is_us: bool,
    /// A member's permissions in this channel.
    pub(in crate::discord) permissions: Option<u64>,
    /// True of the caller, and of anybody whom Discord gives as a member of this server.
    pub(in crate::discord) is_member: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::discord) enum Room {
    BotDm,
    /// A DM with a friend, or a group DM.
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
pub(in crate::discord) enum Input {
    /// A user command's target is the option `target`. A subcommand is an option with
    /// [`Value::Other`], and its own options follow it.
    Command {
        name: String,
        options: Vec<(String, Value)>,
    },
    Autocomplete {
        typed: String,
    },
    /// A button, a select menu, or a modal that a component opened. A modal's text inputs must be
    /// in action rows: serenity loses what is in a label.
    Component {
        message: Clicked,
        id: String,
        values: Vec<Value>,
    },
}

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub(in crate::discord) enum Value {
    Text(String),
    Integer(i64),
    User(User),
    Channel(ChannelId),
    Other,
}

/// The message whose component was used, as that user saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::discord) struct Clicked {
    pub(in crate::discord) id: MessageId,
    pub(in crate::discord) private: bool,
    pub(in crate::discord) content: String,
    /// Of its buttons and select menus, in order.
    pub(in crate::discord) button_ids: Vec<String>,
}

/// The path of a field that is needed and cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Missing(pub(super) &'static str);

/// Discord's numbers for the kinds of interaction.
mod kind {
    pub(super) const COMMAND: u64 = 2;
    pub(super) const COMPONENT: u64 = 3;
    pub(super) const AUTOCOMPLETE: u64 = 4;
    pub(super) const MODAL: u64 = 5;
}

impl Interaction {
    /// `None` for a kind that the bot never asks for. `bot` is our own user id, once known.
    pub(super) fn read(json: &Json, bot: Option<u64>) -> Result<Option<Self>, Missing> {
        let token = token(json)?;
        let payload = Payload { json, us: [token.application, bot.unwrap_or(token.application)] };
        let Some(input) = payload.input()? else { return Ok(None) };
        Ok(Some(Self { token, arrived: Instant::now(), caller: payload.caller()?, input }))
    }
}

/// The means to apologise for an interaction that cannot be read, if it takes a message.
pub(super) fn apology_token(json: &Json) -> Option<InteractionToken> {
    token(json).ok().filter(|_| number(&json["type"]) != Some(kind::AUTOCOMPLETE))
}

fn token(json: &Json) -> Result<InteractionToken, Missing> {
    Ok(InteractionToken {
        application: needed_id(json, "application_id")?,
        interaction: needed_id(json, "id")?,
        token: needed_text(json, "token")?,
    })
}

struct Payload<'a> {
    json: &'a Json,
    /// The ids of the application and of its bot.
    us: [u64; 2],
}

impl Payload<'_> {
    fn caller(&self) -> Result<Caller, Missing> {
        let (json, member) = (self.json, &self.json["member"]);
        let user = if member["user"].is_object() { &member["user"] } else { &json["user"] };
        let user = self.user(id(&user["id"]).ok_or(Missing("user.id"))?, user, member);
        let channel = id(&json["channel"]["id"]).or_else(|| id(&json["channel_id"]));
        let server = [&json["guild_id"], &json["guild"]["id"], &json["channel"]["guild_id"]];
        let server = server.into_iter().find_map(id).map(ServerId);
        if server.is_none() && member.is_object() {
            return Err(Missing("guild_id"));
        }
        // Key "0" stands for a server's install, and context 2 for a DM that the bot is not in.
        let owners = json["authorizing_integration_owners"].as_object().filter(|it| !it.is_empty());
        let context = number(&json["context"]);
        let installed_here = owners.is_none_or(|it| it.contains_key("0")) && context != Some(2);
        let room = match (number(&json["channel"]["type"]), server) {
            (Some(3), _) => Room::OtherDm,
            (_, None) if installed_here || context == Some(1) => Room::BotDm,
            (_, None) => Room::OtherDm,
            (Some(0), _) => Room::Text,
            (Some(5), _) => Room::Announcement,
            (Some(2 | 13), _) => Room::Voice,
            (Some(10..=12), _) => {
                Room::Thread { parent: id(&json["channel"]["parent_id"]).map(ChannelId) }
            }
            _ => Room::Unknown,
        };
        Ok(Caller {
            permissions: user.permissions.unwrap_or(0),
            user: User { is_member: true, ..user },
            channel: ChannelId(channel.ok_or(Missing("channel.id"))?),
            server,
            room,
            locale: text(&json["locale"]).unwrap_or_default(),
            bot_permissions: number(&json["app_permissions"]),
            installed_here,
        })
    }

    fn input(&self) -> Result<Option<Input>, Missing> {
        let data = &self.json["data"];
        Ok(Some(match number(&self.json["type"]).ok_or(Missing("type"))? {
            kind::COMMAND => {
                let name = needed_text(self.json, "data.name")?;
                let options = nested(&data["options"])
                    .into_iter()
                    .filter_map(|option| Some((text(&option["name"])?, self.option(option))));
                let target = Some(&data["target_id"]).filter(|it| !it.is_null());
                let target = target.map(|it| ("target".to_owned(), self.resolve_user(it)));
                Input::Command { name, options: options.chain(target).collect() }
            }
            kind::AUTOCOMPLETE => {
                let focused = nested(&data["options"]).into_iter().find(|it| it["focused"] == true);
                Input::Autocomplete {
                    typed: focused.and_then(|it| text(&it["value"])).unwrap_or_default(),
                }
            }
            kind::COMPONENT | kind::MODAL => {
                let chosen = data["values"].as_array().into_iter().flatten();
                let chosen = chosen.map(|value| self.choice(value));
                let typed = nested(&data["components"]).into_iter();
                let typed = typed.filter_map(|input| text(&input["value"]).map(Value::Text));
                let (id, message) = (needed_text(self.json, "data.custom_id")?, self.clicked()?);
                Input::Component { message, id, values: chosen.chain(typed).collect() }
            }
            _ => return Ok(None),
        }))
    }

    fn clicked(&self) -> Result<Clicked, Missing> {
        let message = &self.json["message"];
        let components = nested(&message["components"]).into_iter();
        Ok(Clicked {
            id: MessageId(needed_id(self.json, "message.id")?),
            private: number(&message["flags"])
                .is_some_and(|flags| flags & u64::from(EPHEMERAL) != 0),
            content: text(&message["content"]).unwrap_or_default(),
            button_ids: components.filter_map(|it| text(&it["custom_id"])).collect(),
        })
    }

    /// The value of a command's option. Types 6 and 7 are a user and a channel.
    fn option(&self, option: &Json) -> Value {
        match (number(&option["type"]), &option["value"]) {
            (Some(6), user) => self.resolve_user(user),
            (Some(7), channel) => channel_value(channel),
            (_, Json::String(text)) => Value::Text(text.clone()),
            (_, number) => number.as_i64().map_or(Value::Other, Value::Integer),
        }
    }

    /// What was chosen in a select menu. Types 3, 5 and 8 offer texts, users and channels.
    fn choice(&self, value: &Json) -> Value {
        match number(&self.json["data"]["component_type"]) {
            Some(3) => text(value).map_or(Value::Other, Value::Text),
            Some(5) => self.resolve_user(value),
            Some(8) => channel_value(value),
            _ => Value::Other,
        }
    }

    fn resolve_user(&self, user: &Json) -> Value {
        let Some(user) = id(user) else { return Value::Other };
        let (resolved, key) = (&self.json["data"]["resolved"], user.to_string());
        Value::User(self.user(user, &resolved["users"][&key], &resolved["members"][&key]))
    }

    fn user(&self, id: u64, user: &Json, member: &Json) -> User {
        let names = [&member["nick"], &user["global_name"], &user["username"]];
        User {
            id: MemberId(id),
            names: names.into_iter().filter_map(text).filter(|name| !name.is_empty()).collect(),
            is_bot: user["bot"] == true,
            is_us: self.us.contains(&id),
            permissions: number(&member["permissions"]),
            is_member: member.is_object(),
        }
    }
}

fn channel_value(channel: &Json) -> Value {
    id(channel).map(ChannelId).map_or(Value::Other, Value::Channel)
}

/// Every option or component in `list`, each followed by those inside it.
fn nested(list: &Json) -> Vec<&Json> {
    fn visit<'a>(json: &'a Json, found: &mut Vec<&'a Json>) {
        match json {
            Json::Array(items) => items.iter().for_each(|item| visit(item, found)),
            Json::Object(_) => {
                found.push(json);
                for inner in ["options", "components", "component"] {
                    visit(&json[inner], found);
                }
            }
            _ => {}
        }
    }
    let mut found = Vec::new();
    visit(list, &mut found);
    found
}

fn text(json: &Json) -> Option<String> {
    json.as_str().map(str::to_owned)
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
    text(at(json, path)).ok_or(Missing(path))
}
