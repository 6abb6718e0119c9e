//! What Discord takes as a message, and what it makes of it.

use std::collections::HashSet;

use serde_json::Value;

use super::routes::{Answer, invalid, unknown_message};
use super::{Channel, Message};

pub(super) fn fits(text: &Value, most: usize) -> bool {
    text.as_str().is_some_and(|text| (1..=most).contains(&text.encode_utf16().count()))
}

fn is_a_sound_menu(menu: &Value) -> bool {
    let is_sound = |option: &Value| fits(&option["label"], 100) && fits(&option["value"], 100);
    let has_sound_options =
        |all: &Vec<Value>| (1..=25).contains(&all.len()) && all.iter().all(is_sound);
    fits(&menu["placeholder"], 150)
        && (menu["type"] != 3 || menu["options"].as_array().is_some_and(has_sound_options))
}

/// The content and buttons of a create or an edit, if Discord would take them.
fn read(body: &Value) -> Result<(String, Option<Vec<Value>>), Answer> {
    let rows = body["components"].as_array();
    let mut ids = HashSet::new();
    for row in rows.into_iter().flatten() {
        let buttons = row["components"].as_array().filter(|row| (1..=5).contains(&row.len()));
        for button in buttons.map_or_else(|| invalid("buttons in a row"), Ok)? {
            let id = &button["custom_id"];
            let is_sound = match button["type"].as_u64() {
                Some(2) => fits(&button["label"], 80),
                _ => is_a_sound_menu(button) && row["components"][1].is_null(),
            };
            if !is_sound || !fits(id, 100) || !ids.insert(id.as_str()) {
                return invalid("a button");
            }
        }
    }
    let mentions = &body["allowed_mentions"];
    let allowed = mentions["users"].as_array().cloned().unwrap_or_default();
    let outside_code = body["content"].as_str().unwrap_or_default().split('`').step_by(2);
    let mut mentioned = outside_code
        .flat_map(|text| text.split("<@").skip(1))
        .filter_map(|rest| rest.split_once('>'));
    match () {
        // Discord would take this too, and may show it as "@unknown-user".
        () if mentioned.any(|(id, _)| !allowed.contains(&id.into())) => {
            invalid("a mention that is not allowed")
        }
        () if rows.is_some_and(|rows| rows.len() > 5) => invalid("rows"),
        () if !fits(&body["content"], 2000) => invalid("content"),
        // Discord would take these, and ping whoever a name happens to mention.
        () if mentions.is_null() || mentions["parse"].get(0).is_some() => invalid("open mentions"),
        () => Ok((body["content"].as_str().unwrap_or_default().to_owned(), rows.cloned())),
    }
}

pub(super) fn create(
    channel: &mut Channel,
    id: u64,
    body: &Value,
    is_answer: bool,
) -> Result<Message, Answer> {
    let (content, rows) = read(body)?;
    let allowed = body["allowed_mentions"]["users"].as_array().into_iter().flatten();
    let allowed = allowed.filter_map(|id| id.as_str()?.parse::<u64>().ok());
    if body["flags"] == 1 << 12 {
        channel.silent.push(id);
    } else {
        channel.pinged.extend(allowed.filter(|id| content.contains(&format!("<@{id}>"))));
    }
    let private = body["flags"] == 64 || is_answer && channel.forces_private;
    let message = Message { id, content, components: rows.unwrap_or_default(), private, is_answer };
    if private { &mut channel.private } else { &mut channel.messages }.insert(id, message.clone());
    Ok(message)
}

pub(super) fn edit(channel: &mut Channel, id: u64, body: &Value) -> Result<Message, Answer> {
    let (content, rows) = read(body)?;
    let message = channel.message_mut(id).ok_or_else(unknown_message)?;
    message.content = content;
    message.components = rows.unwrap_or_else(|| std::mem::take(&mut message.components));
    Ok(message.clone())
}
