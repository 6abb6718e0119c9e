//! What each REST route does, and what it refuses.

use std::collections::HashSet;
use std::time::Duration;

use serde_json::{Value, json};

use super::permission::*;
use super::{Channel, Message, Request, State, application, payloads};

const FIRST_ANSWER: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

pub(super) struct Answer {
    pub(super) status: u16,
    pub(super) body: Value,
    pub(super) headers: Vec<(&'static str, String)>,
}

impl Answer {
    pub(super) fn new(status: u16, body: Value) -> Self {
        Self { status, body, headers: Vec::new() }
    }
}

/// `null` is a 204.
type Outcome = Result<Value, Answer>;

fn error(status: u16, code: u32, message: &str) -> Answer {
    Answer::new(status, json!({ "code": code, "message": message }))
}

fn invalid<T>(what: &str) -> Result<T, Answer> {
    Err(error(400, 50035, what))
}

fn unknown_message() -> Answer {
    error(404, 10008, "Unknown Message")
}

pub(super) fn handle(state: &mut State, request: &Request, authorized: bool) -> Answer {
    let path: Vec<_> = request.path.split('/').skip(1).collect();
    let (method, body) = (request.method.as_str(), request.body.as_ref().unwrap_or(&Value::Null));
    let mut headers = Vec::new();
    let outcome = match path[..] {
        ["interactions", _, token, "callback"] => callback(state, token, body),
        ["webhooks", _, token, ref rest @ ..] => webhook(state, token, method, rest, body),
        ["gateway"] => Ok(json!({ "url": state.gateway.url })),
        _ if !authorized => Err(error(401, 0, "401: Unauthorized")),
        _ => state.faults.limit(format!("{method} {:?}", path.get(..2))).and_then(|limits| {
            (headers, state.served_globally) = (limits, state.served_globally + 1);
            as_bot(state, method, &path, body)
        }),
    };
    let mut answer = match outcome {
        Ok(Value::Null) => Answer::new(204, Value::Null),
        Ok(body) => Answer::new(200, body),
        Err(answer) => answer,
    };
    if answer.status == 429 || answer.body["code"] == 50035 {
        state.violations.push(format!("{method} {}: {}", request.path, answer.body));
    }
    answer.headers = headers;
    answer
}

fn as_bot(state: &mut State, method: &str, path: &[&str], body: &Value) -> Outcome {
    match (method, path) {
        ("GET", ["gateway", "bot"]) => Ok(state.gateway.advice()),
        (_, ["applications", _, rest @ ..]) => application::handle(state, method, rest, body),
        (_, ["channels", id, rest @ ..]) => {
            in_channel(state, id.parse().unwrap_or(0), method, rest, body)
        }
        _ => invalid("no such route"),
    }
}

fn in_channel(state: &mut State, id: u64, method: &str, path: &[&str], body: &Value) -> Outcome {
    let new_id = state.new_id();
    let channel =
        state.channels.get_mut(&id).ok_or_else(|| error(404, 10003, "Unknown Channel"))?;
    let permissions = channel.permissions;
    let require = |needed: u64| match permissions & needed {
        0 => Err(error(403, 50013, "Missing Permissions")),
        _ => Ok(()),
    };
    require(VIEW_CHANNEL).map_err(|_| error(403, 50001, "Missing Access"))?;
    match method {
        "GET" => require(READ_HISTORY)?,
        _ if channel.locked => return Err(error(403, 160005, "Thread is locked")),
        "PATCH" | "PUT" | "DELETE" if channel.archived => {
            return Err(error(400, 50083, "Thread is archived"));
        }
        _ => {}
    }
    let existing = |channel: &Channel, id: &str| {
        id.parse().ok().filter(|id| channel.messages.contains_key(id)).ok_or_else(unknown_message)
    };
    match (method, path) {
        ("POST", ["messages"]) => {
            require(if channel.parent.is_some() { SEND_IN_THREADS } else { SEND_MESSAGES })?;
            channel.archived = false;
            let nonce = body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true);
            let first = nonce.and_then(|it| channel.messages.get(channel.nonces.get(it)?));
            let message = first.cloned().map_or_else(|| create(channel, new_id, body), Ok)?;
            channel.nonces.extend(nonce.map(|nonce| (nonce.to_owned(), message.id)));
            Ok(payloads::message(id, &message))
        }
        ("GET", ["messages"]) => Ok(channel
            .messages
            .values()
            .rev()
            .take(100)
            .map(|it| payloads::message(id, it))
            .collect()),
        ("GET", ["messages", it]) => {
            Ok(payloads::message(id, &channel.messages[&existing(channel, it)?]))
        }
        ("PATCH", ["messages", it]) => {
            Ok(payloads::message(id, &edit(channel, existing(channel, it)?, body)?))
        }
        ("DELETE", ["messages", it]) => {
            channel.delete(existing(channel, it)?);
            Ok(Value::Null)
        }
        (_, ["messages", "pins", it]) => {
            require(PIN_MESSAGES)?;
            let message = existing(channel, it)?;
            channel.pins.retain(|pin| *pin != message);
            if method == "PUT" && channel.pins_full {
                return Err(error(400, 30003, "Maximum number of pins reached"));
            }
            channel.pins.extend((method == "PUT").then_some(message));
            if channel.pins.len() > 1 {
                state.violations.push(format!("two pins in channel {id}"));
            }
            Ok(Value::Null)
        }
        ("POST", ["threads"]) if body["type"] == 11 => {
            require(CREATE_THREADS)?;
            if channel.parent.is_some() || channel.server.is_none() {
                return Err(error(400, 50024, "Cannot execute action on this channel type"));
            }
            let (server, name) =
                (channel.server, body["name"].as_str().unwrap_or_default().to_owned());
            let thread =
                Channel { server, parent: Some(id), name, permissions, ..Channel::default() };
            let created = payloads::channel(new_id, &thread);
            state.channels.insert(new_id, thread);
            Ok(created)
        }
        _ => invalid("no such route"),
    }
}

fn interaction_id(token: &str) -> u64 {
    token.split('.').nth(1).and_then(|id| id.parse().ok()).unwrap_or(0)
}

fn callback(state: &mut State, token: &str, body: &Value) -> Outcome {
    let (new_id, unknown) = (state.new_id(), || error(404, 10062, "Unknown interaction"));
    let it = state.interactions.get_mut(&interaction_id(token)).ok_or_else(unknown)?;
    if it.answer.is_some() {
        return Err(error(400, 40060, "Interaction has already been acknowledged"));
    }
    let took = Some(it.sent.elapsed()).filter(|took| *took <= FIRST_ANSWER).ok_or_else(unknown)?;
    let channel = state.channels.get_mut(&it.channel).ok_or_else(unknown)?;
    let (kind, data) = (body["type"].as_u64().unwrap_or(0), &body["data"]);
    match (it.kind, kind) {
        (2 | 3, 4) => {
            it.replies.push(create(channel, new_id, data)?);
            it.original = Some(new_id);
        }
        (2 | 3, 5) => {
            let thinking =
                json!({ "content": "…", "flags": data["flags"], "allowed_mentions": {} });
            it.original = Some(create(channel, new_id, &thinking)?.id);
        }
        (3, 6) => {}
        (3, 7) if channel.archived => return Err(error(400, 50083, "Thread is archived")),
        (3, 7) => drop(edit(channel, it.original.unwrap_or(0), data)?),
        (4, 8) => {
            it.choices = data["choices"].as_array().cloned().unwrap_or_default();
            let fits = |choice: &Value| ["name", "value"].iter().all(|key| fits(&choice[key], 100));
            if it.choices.len() > 25 || !it.choices.iter().all(fits) {
                return invalid("choices");
            }
        }
        _ => return invalid("the wrong kind of answer"),
    }
    it.answer = Some((kind, took));
    Ok(Value::Null)
}

fn webhook(state: &mut State, token: &str, method: &str, path: &[&str], body: &Value) -> Outcome {
    let (new_id, unknown) = (state.new_id(), || error(404, 10015, "Unknown Webhook"));
    let it = state.interactions.get_mut(&interaction_id(token));
    let it = it.filter(|it| it.answer.is_some()).ok_or_else(unknown)?;
    if it.sent.elapsed() + (state.skipped - it.skipped) > TOKEN_LIFE {
        return Err(error(401, 50027, "Invalid Webhook Token"));
    }
    let channel = state.channels.get_mut(&it.channel).ok_or_else(unknown)?;
    let original = it.original.unwrap_or(0);
    let message = match (method, path) {
        ("POST", []) => create(channel, new_id, body)?,
        ("PATCH", ["messages", "@original"]) => edit(channel, original, body)?,
        ("DELETE", ["messages", "@original"]) => {
            return channel.delete(original).map(|_| Value::Null).ok_or_else(unknown_message);
        }
        _ => return invalid("no such route"),
    };
    if method == "POST" || it.kind == 2 {
        it.replies.push(message.clone());
    }
    Ok(payloads::message(it.channel, &message))
}

fn fits(text: &Value, most: usize) -> bool {
    text.as_str().is_some_and(|text| (1..=most).contains(&text.encode_utf16().count()))
}

/// The content and buttons of a create or an edit, if Discord would take them.
fn read(body: &Value) -> Result<(String, Option<Vec<Value>>), Answer> {
    let rows = body["components"].as_array();
    let mut ids = HashSet::new();
    for row in rows.into_iter().flatten() {
        let buttons = row["components"].as_array().filter(|row| (1..=5).contains(&row.len()));
        for button in buttons.map_or_else(|| invalid("buttons in a row"), Ok)? {
            let id = &button["custom_id"];
            if !fits(&button["label"], 80) || !fits(id, 100) || !ids.insert(id.as_str()) {
                return invalid("a button");
            }
        }
    }
    let mentions = &body["allowed_mentions"];
    match () {
        () if rows.is_some_and(|rows| rows.len() > 5) => invalid("rows"),
        () if !fits(&body["content"], 2000) => invalid("content"),
        // Discord would take these, and ping whoever a name happens to mention.
        () if mentions.is_null() || mentions["parse"].get(0).is_some() => invalid("open mentions"),
        () => Ok((body["content"].as_str().unwrap_or_default().to_owned(), rows.cloned())),
    }
}

fn create(channel: &mut Channel, id: u64, body: &Value) -> Result<Message, Answer> {
    let (content, rows) = read(body)?;
    let allowed = body["allowed_mentions"]["users"].as_array().into_iter().flatten();
    let allowed = allowed.filter_map(|id| id.as_str()?.parse::<u64>().ok());
    channel.pinged.extend(allowed.filter(|id| content.contains(&format!("<@{id}>"))));
    let private = body["flags"] == 64;
    let message = Message { id, content, components: rows.unwrap_or_default(), private };
    if private { &mut channel.private } else { &mut channel.messages }.insert(id, message.clone());
    Ok(message)
}

fn edit(channel: &mut Channel, id: u64, body: &Value) -> Result<Message, Answer> {
    let (content, rows) = read(body)?;
    let message = channel.message_mut(id).ok_or_else(unknown_message)?;
    message.content = content;
    message.components = rows.unwrap_or_else(|| std::mem::take(&mut message.components));
    Ok(message.clone())
}
