//! What each REST route does, and what it refuses.

use serde_json::{Value, json};

use super::interactions::{callback, webhook};
use super::messages::{create, edit};
use super::permission::*;
use super::{Channel, Request, Standing, State, application, payloads};

/// Types of channel.
const VOICE: u8 = 2;
const ANNOUNCEMENT: u8 = 5;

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
pub(super) type Outcome = Result<Value, Answer>;

pub(super) fn error(status: u16, code: u32, message: &str) -> Answer {
    Answer::new(status, json!({ "code": code, "message": message }))
}

pub(super) fn invalid<T>(what: &str) -> Result<T, Answer> {
    Err(error(400, 50035, what))
}

pub(super) fn unknown_message() -> Answer {
    error(404, 10008, "Unknown Message")
}

pub(super) fn handle(state: &mut State, request: &Request, authorized: bool) -> Answer {
    let path: Vec<_> = request.path.split('/').skip(1).collect();
    let (method, body) = (request.method.as_str(), request.body.as_ref().unwrap_or(&Value::Null));
    let mut headers = Vec::new();
    let outcome = match path[..] {
        ["interactions", _, token, "callback"] => callback(state, token, &request.query, body),
        ["webhooks", _, token, ref rest @ ..] => webhook(state, token, method, rest, body),
        ["gateway"] => Ok(json!({ "url": state.gateway.url })),
        _ if !authorized => Err(error(401, 0, "401: Unauthorized")),
        _ => state.faults.limit(format!("{method} {:?}", path.get(..2)), state.now()).and_then(
            |limits| {
                (headers, state.served_globally) = (limits, state.served_globally + 1);
                as_bot(state, method, &path, body)
            },
        ),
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
        ("GET", ["guilds", server, "threads", "active"]) => {
            let active = state.channels.iter().filter(|(_, it)| {
                it.server == server.parse().ok() && it.parent.is_some() && !it.archived
            });
            let threads: Value = active.map(|(id, it)| payloads::channel(*id, it)).collect();
            Ok(json!({ "threads": threads, "members": [] }))
        }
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
    if channel.standing != Standing::Member || require(VIEW_CHANNEL).is_err() {
        return Err(error(403, 50001, "Missing Access"));
    }
    match method {
        "GET" => require(READ_HISTORY)?,
        _ if channel.locked => return Err(error(403, 160005, "Thread is locked")),
        // Any change to an archived thread is refused, unless it unarchives it.
        "PATCH" if path.is_empty() && body["archived"] == false => {}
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
            let message =
                first.cloned().map_or_else(|| create(channel, new_id, body, false), Ok)?;
            channel.nonces.extend(nonce.map(|nonce| (nonce.to_owned(), message.id)));
            Ok(payloads::message(id, &message))
        }
        ("PATCH", []) if channel.parent.is_some() => {
            channel.archived = body["archived"].as_bool().unwrap_or(channel.archived);
            Ok(payloads::channel(id, channel))
        }
        ("GET", ["messages"]) => {
            let own = channel.messages.values().map(|it| (it.id, payloads::message(id, it)));
            let notices = channel
                .notices
                .iter()
                .map(|(it, pinned)| (*it, payloads::pin_notice(id, *it, *pinned)));
            let threads = channel.thread_notices.iter();
            let threads =
                threads.map(|(it, thread)| (*it, payloads::thread_notice(id, *it, *thread)));
            let all: std::collections::BTreeMap<_, _> = own.chain(notices).chain(threads).collect();
            Ok(all.into_values().rev().take(100).collect())
        }
        ("PATCH", ["messages", it]) => {
            let message = existing(channel, it)?;
            if channel.guards_answers && channel.messages[&message].is_answer {
                return Err(error(403, 50005, "Cannot edit a message authored by another user"));
            }
            Ok(payloads::message(id, &edit(channel, message, body)?))
        }
        ("DELETE", ["messages", it])
            if it.parse().is_ok_and(|it| {
                channel.notices.contains_key(&it) || channel.thread_notices.contains_key(&it)
            }) =>
        {
            if channel.guards_notices {
                require(MANAGE_MESSAGES)?;
            }
            channel.notices.retain(|notice, _| notice.to_string() != *it);
            channel.thread_notices.retain(|notice, _| notice.to_string() != *it);
            Ok(Value::Null)
        }
        ("PUT", ["thread-members", member]) if channel.parent.is_some() => {
            channel.members.extend(member.parse::<u64>());
            Ok(Value::Null)
        }
        ("DELETE", ["messages", it]) => {
            channel.delete(existing(channel, it)?);
            Ok(Value::Null)
        }
        (_, ["messages", "pins", it]) => {
            require(PIN_MESSAGES)?;
            let message = existing(channel, it)?;
            if channel.kind == Some(VOICE) {
                return Err(error(400, 50024, "Cannot execute action on this channel type"));
            }
            let was_pinned = channel.pins.contains(&message);
            channel.pins.retain(|pin| *pin != message);
            if method == "PUT" && channel.pins_full {
                return Err(error(400, 30003, "Maximum number of pins reached"));
            }
            channel.pins.extend((method == "PUT").then_some(message));
            channel.ever_pinned.extend((method == "PUT").then_some(message));
            channel.notices.extend((method == "PUT" && !was_pinned).then_some((new_id, message)));
            if channel.pins.iter().filter(|it| !channel.messages[it].is_a_bracket()).count() > 1 {
                state.violations.push(format!("two pins in channel {id}"));
            }
            Ok(Value::Null)
        }
        ("POST", ["threads"]) => {
            require(CREATE_THREADS)?;
            let kind = if channel.kind == Some(ANNOUNCEMENT) { 10 } else { 11 };
            let has_none =
                channel.parent.is_some() || channel.server.is_none() || channel.kind == Some(VOICE);
            if has_none || body["type"] != kind {
                return Err(error(400, 50024, "Cannot execute action on this channel type"));
            }
            let (server, name) =
                (channel.server, body["name"].as_str().unwrap_or_default().to_owned());
            let thread =
                Channel { server, parent: Some(id), name, permissions, ..Channel::default() };
            channel.thread_notices.insert(new_id, new_id);
            let created = payloads::channel(new_id, &thread);
            state.channels.insert(new_id, thread);
            Ok(created)
        }
        _ => invalid("no such route"),
    }
}
