//! The application's settings in the developer portal, and the routes for its commands.

use serde_json::{Value, json};

use super::routes::Answer;
use super::{APPLICATION, State};

#[derive(Default)]
pub struct Application {
    pub user_install: bool,
    pub endpoint_url: Option<String>,
    /// With Activities on, Discord has made an Entry Point command.
    pub activities: bool,
}

/// The id that the command at `index` of the registered list has.
pub fn command_id(index: usize) -> u64 {
    9000 + index as u64
}

fn entry_point() -> Value {
    json!({
        "id": "8999", "application_id": APPLICATION.to_string(), "version": "1", "type": 4,
        "name": "launch", "description": "Launch an activity", "handler": 2,
        "default_member_permissions": null, "integration_types": [0], "contexts": null,
    })
}

/// `path` is what follows the application's id.
pub(super) fn handle(
    state: &mut State,
    method: &str,
    path: &[&str],
    body: &Value,
) -> Result<Value, Answer> {
    let Application { user_install, endpoint_url, activities } = &state.application;
    let refuse = |body| Err(Answer::new(400, body));
    match (method, path) {
        ("GET", []) => {
            let installs =
                if *user_install { json!({ "0": {}, "1": {} }) } else { json!({ "0": {} }) };
            Ok(json!({
                "id": APPLICATION.to_string(), "name": "Recess",
                "interactions_endpoint_url": endpoint_url, "integration_types_config": installs,
            }))
        }
        ("GET", ["commands"]) => {
            let ours = with_ids(&state.commands).filter(|command| command["type"] != 4);
            Ok(ours.chain(activities.then(entry_point)).collect())
        }
        ("PUT", ["commands"]) => {
            let commands = body.as_array().cloned().unwrap_or_default();
            if *activities && !commands.iter().any(|command| command["type"] == 4) {
                let message = "You cannot remove this app's Entry Point command in a bulk update";
                return refuse(json!({ "code": 50240, "message": message }));
            }
            let is_for_users = |command: &Value| {
                command["integration_types"].as_array().is_some_and(|it| it.contains(&json!(1)))
            };
            if let Some(index) = commands.iter().position(is_for_users).filter(|_| !user_install) {
                let fault = json!({ "_errors": [{ "message": "Not a supported install" }] });
                let errors = json!({ index.to_string(): { "integration_types": fault } });
                return refuse(
                    json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors }),
                );
            }
            state.commands = commands;
            Ok(with_ids(&state.commands).collect())
        }
        _ => refuse(json!({ "code": 50035, "message": "no such route" })),
    }
}

fn with_ids(commands: &[Value]) -> impl Iterator<Item = Value> {
    commands.iter().cloned().enumerate().map(|(index, mut command)| {
        command["id"] = command_id(index).to_string().into();
        command
    })
}
