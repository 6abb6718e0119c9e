//! The routes of an interaction: its callback, and those of its token.

use std::time::Duration;

use serde_json::{Value, json};

use super::messages::{create, edit, fits};
use super::routes::{Outcome, error, invalid, unknown_message};
use super::{Standing, State, payloads};

const FIRST_ANSWER: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
/// For an app that only a user has installed.
const MOST_FOLLOW_UPS: u32 = 5;
const THINKING: &str = "…";

fn interaction_id(token: &str) -> u64 {
    token.split('.').nth(1).and_then(|id| id.parse().ok()).unwrap_or(0)
}

pub(super) fn callback(state: &mut State, token: &str, query: &str, body: &Value) -> Outcome {
    let (new_id, unknown) = (state.new_id(), || error(404, 10062, "Unknown interaction"));
    let it = state.interactions.get_mut(&interaction_id(token)).ok_or_else(unknown)?;
    if it.answer.is_some() {
        return Err(error(400, 40060, "Interaction has already been acknowledged"));
    }
    let took = Some(it.sent.elapsed()).filter(|took| *took <= FIRST_ANSWER).ok_or_else(unknown)?;
    let channel = state.channels.get_mut(&it.channel).ok_or_else(unknown)?;
    let (kind, data) = (body["type"].as_u64().unwrap_or(0), &body["data"]);
    match (it.kind, kind) {
        (2 | 3 | 5, 4) => {
            it.replies.push(create(channel, new_id, data, true)?);
            it.original = Some(new_id);
        }
        (2 | 3 | 5, 5) => {
            let thinking =
                json!({ "content": THINKING, "flags": data["flags"], "allowed_mentions": {} });
            it.original = Some(create(channel, new_id, &thinking, true)?.id);
        }
        (2 | 3, 9) => {
            let input = &data["components"][0]["components"][0];
            if !(fits(&data["title"], 45)
                && fits(&input["label"], 45)
                && fits(&input["placeholder"], 100))
            {
                return invalid("a modal");
            }
            it.modal = data.clone();
        }
        (3 | 5, 6) => {}
        (3 | 5, 7) if channel.archived => return Err(error(400, 50083, "Thread is archived")),
        (3 | 5, 7) => drop(edit(channel, it.original.unwrap_or(0), data)?),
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
    let message = it
        .original
        .and_then(|id| channel.message_mut(id))
        .filter(|_| query == "with_response=true");
    Ok(message.map_or(Value::Null, |message| {
        json!({
            "interaction": { "response_message_ephemeral": message.private },
            "resource": { "type": kind, "message": payloads::message(it.channel, message) },
        })
    }))
}

pub(super) fn webhook(
    state: &mut State,
    token: &str,
    method: &str,
    path: &[&str],
    body: &Value,
) -> Outcome {
    let (new_id, unknown) = (state.new_id(), || error(404, 10015, "Unknown Webhook"));
    let it = state.interactions.get_mut(&interaction_id(token));
    let it = it.filter(|it| it.answer.is_some()).ok_or_else(unknown)?;
    if it.sent.elapsed() + (state.advanced - it.advanced) > TOKEN_LIFE {
        return Err(error(401, 50027, "Invalid Webhook Token"));
    }
    let channel =
        state.channels.get_mut(&it.channel).ok_or_else(|| error(404, 10003, "Unknown Channel"))?;
    let original = it.original.unwrap_or(0);
    let target = match path {
        ["messages", "@original"] => original,
        ["messages", id] => {
            it.replies.iter().find(|it| it.id.to_string() == *id).map_or(0, |it| it.id)
        }
        [] if method == "POST" => 0,
        _ => return invalid("no such route"),
    };
    let is_thinking = channel.message_mut(original).is_some_and(|it| it.content == THINKING);
    let message = match method {
        "GET" => {
            return Ok(payloads::message(
                it.channel,
                channel.message_mut(target).ok_or_else(unknown_message)?,
            ));
        }
        "DELETE" => return channel.delete(target).map(|_| Value::Null).ok_or_else(unknown_message),
        _ if channel.locked && !channel.private.contains_key(&target) && body["flags"] != 64 => {
            return Err(error(403, 160005, "Thread is locked"));
        }
        "PATCH" if channel.archived && channel.messages.contains_key(&target) => {
            return Err(error(400, 50083, "Thread is archived"));
        }
        "PATCH" => edit(channel, target, body)?,
        // The first follow-up takes the place of the loading state.
        _ if is_thinking => edit(channel, original, body)?,
        _ if channel.standing == Standing::UserInstall && it.follow_ups >= MOST_FOLLOW_UPS => {
            return Err(error(
                400,
                40094,
                "The maximum number of follow-up messages has been reached",
            ));
        }
        _ => {
            it.follow_ups += 1;
            create(channel, new_id, body, true)?
        }
    };
    if method == "POST" || is_thinking {
        it.replies.push(message.clone());
    }
    Ok(payloads::message(it.channel, &message))
}
