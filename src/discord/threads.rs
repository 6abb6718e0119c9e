//! Opens threads, and brings members into them.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use tokio::time::timeout;

use super::rest::{Body, Cause, Failure, Priority, Rest, Route};
use crate::session::{ChannelId, MemberId};

/// How long to wait for Discord's limit on new threads, which can be minutes.
const PATIENCE: Duration = Duration::from_secs(5);
const NAME_CHARS: usize = 100;

/// Discord's numbers for the kinds of public thread.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ThreadKind {
    InAnnouncements = 10,
    InText = 11,
}

/// `names` are tried in turn for as long as AutoMod refuses them. Otherwise there is one attempt: a
/// thread has no nonce, so a repeat could open a second.
pub(super) async fn open(
    rest: &Rest,
    channel: ChannelId,
    kind: ThreadKind,
    names: [String; 2],
) -> Result<ChannelId, Failure> {
    let [name, without_users_text] = names;
    match open_as(rest, channel, kind, &name).await {
        Err(failure) if failure.cause() == Cause::AutoMod => {
            open_as(rest, channel, kind, &without_users_text).await
        }
        opened => opened,
    }
}

async fn open_as(
    rest: &Rest,
    channel: ChannelId,
    kind: ThreadKind,
    name: &str,
) -> Result<ChannelId, Failure> {
    #[derive(Deserialize)]
    struct Thread {
        id: serenity::all::ChannelId,
    }

    let mut units = 0;
    let name: String = name
        .chars()
        .take_while(|c| {
            units += c.len_utf16();
            units <= NAME_CHARS
        })
        .collect();
    let body = Body::of(&json!({ "name": name, "type": kind as u8, "auto_archive_duration": 60 }));
    let route = Route::open_thread(channel);
    let pass = timeout(PATIENCE, rest.ready(&route, Priority::Player))
        .await
        .map_err(|_| Failure::Unsent)?;
    Ok(ChannelId(rest.send(pass, &route, Some(body)).await?.json::<Thread>()?.id.get()))
}

/// In the background. A member who can't be added can still follow the link.
pub(super) fn add_members(rest: &Arc<Rest>, thread: ChannelId, members: Vec<MemberId>) {
    let rest = Arc::clone(rest);
    tokio::spawn(async move {
        for member in members {
            let _ = rest.call(&Route::add_to_thread(thread, member), None).await;
        }
    });
}
