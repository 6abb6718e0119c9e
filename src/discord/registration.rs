//! Registers the commands, and tells the host whether players can now use them.

use std::collections::HashMap;
use std::io::Write;

use serde_json::{Value, json};
use tokio::time::sleep;

use super::application::Application;
use super::rest::{Backoff, Body, Failure, Rest, Route};

/// Discord's code for a list of commands that leaves out the application's Entry Point.
const ENTRY_POINT_LEFT_OUT: u32 = 50240;
/// The type of that command, which Discord itself makes when Activities are switched on.
const ENTRY_POINT: u64 = 4;

/// A definition that has `contexts` is for servers that have the bot. The others are offered
/// wherever the application's settings allow.
pub(super) async fn register(rest: &Rest, application: u64, mut definitions: Vec<Value>) {
    let settings = call(rest, &Route::application(), None).await.and_then(|body| body.json());
    let settings = settings.unwrap_or_else(|failure| {
        tracing::warn!(%failure, "the application's settings are unknown; User Install stays unused");
        Application::with_id(application)
    });
    for definition in &mut definitions {
        offer(definition, settings.has_user_install());
    }
    let registered = overwrite(rest, application, definitions).await.inspect_err(|failure| {
        tracing::error!(
            %failure,
            "Discord refused the commands, so players see those of the last start, or none. \
             Mend what it names, and start Recess again"
        );
    });
    if settings.has_endpoint() {
        tracing::error!("{}", Application::ENDPOINT_ADVICE);
    }
    let Ok(registered) = registered else { return };
    rest.set_command_ids(ids_by_name(&registered));
    tracing::info!("commands registered");
    if !settings.has_endpoint() {
        announce(&settings);
    }
}

fn ids_by_name(registered: &Body) -> HashMap<String, u64> {
    let name_and_id = |command: &Value| {
        Some((command["name"].as_str()?.to_owned(), command["id"].as_str()?.parse().ok()?))
    };
    // An Entry Point may share its name with a command of ours.
    let ours = list(registered).into_iter().filter(|command| command["type"] != ENTRY_POINT);
    ours.filter_map(|command| name_and_id(&command)).collect()
}

/// Installs are 0 for a server and 1 for a user. Contexts are 0 for a server, 1 for the bot's DM
/// and 2 for any other DM.
fn offer(definition: &mut Value, user_install: bool) {
    let Some(definition) = definition.as_object_mut() else { return };
    let (installs, contexts) = if user_install && !definition.contains_key("contexts") {
        (json!([0, 1]), json!([0, 1, 2]))
    } else {
        (json!([0]), json!([0, 1]))
    };
    definition.entry("integration_types").or_insert(installs);
    definition.entry("contexts").or_insert(contexts);
}

async fn overwrite(
    rest: &Rest,
    application: u64,
    mut commands: Vec<Value>,
) -> Result<Body, Failure> {
    let route = Route::register(application);
    match call(rest, &route, Some(Body::of(&commands))).await {
        Err(Failure::Refused { code: ENTRY_POINT_LEFT_OUT, .. }) => {
            let present = list(&call(rest, &Route::commands(application), None).await?);
            commands.extend(present.into_iter().filter(|command| command["type"] == ENTRY_POINT));
            call(rest, &route, Some(Body::of(&commands))).await
        }
        result => result,
    }
}

fn list(commands: &Body) -> Vec<Value> {
    commands.json().unwrap_or_default()
}

/// Tries until Discord gives an answer that will not change.
async fn call(rest: &Rest, route: &Route, body: Option<Body>) -> Result<Body, Failure> {
    let mut backoff = Backoff::default();
    loop {
        match rest.call(route, body.clone()).await {
            Err(failure) if failure.may_pass() => sleep(backoff.next()).await,
            result => return result,
        }
    }
}

/// On standard output, so that no log filter hides the links.
fn announce(application: &Application) {
    let mut lines = format!("Recess is ready. Invite it: {}\n", application.invite_link());
    if let Some(link) = application.user_install_link() {
        lines += &format!("Or add it to your account, to play in any chat: {link}\n");
    }
    let _ = std::io::stdout().write_all(lines.as_bytes());
}
