//! Opens threads, finds them again, and archives them.
//!
//! Nobody is added to one: that would notify them and leave a line that can't be deleted. Where
//! Pings are on, the mention that calls a player brings them in.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::rest::{Body, Cause, Failure, MessageId, Priority, Rest, Route};
use crate::session::{ChannelId, ServerId, duration_text};
use crate::text::{Text, text};

/// How long to wait for Discord's limit on new threads, which can be minutes.
const PATIENCE: Duration = Duration::from_secs(5);
/// The minutes that a thread may stand idle before Discord puts it away, which can leave its
/// buttons dead. The second outlasts any wait for a move.
pub(super) const AN_HOUR: u32 = 60;
pub(super) const THREE_DAYS: u32 = 3 * 24 * 60;
const NAME_CHARS: usize = 100;

/// Discord's numbers for the kinds of public thread.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ThreadKind {
    InAnnouncements = 10,
    InText = 11,
}

const PRIVATE_THREAD: u8 = 12;

#[derive(Deserialize)]
struct Thread {
    id: serenity::all::ChannelId,
    /// Read leniently, so that no thread of somebody else's can spoil a list.
    #[serde(flatten)]
    rest: Value,
}

/// `names` are tried in turn for as long as AutoMod refuses them. Otherwise there is one attempt: a
/// thread has no nonce, so a repeat could open a second.
pub(super) async fn open(
    rest: &Rest,
    server: Option<ServerId>,
    channel: ChannelId,
    kind: ThreadKind,
    idle_minutes: u32,
    names: [String; 2],
) -> Result<ChannelId, Failure> {
    let open_as = async |name: &str| {
        let body = json!({ "name": fitted(name), "type": kind as u8, "auto_archive_duration": idle_minutes });
        let opened =
            send_once(rest, &Route::open_thread(server, channel), Some(Body::of(&body))).await?;
        Ok::<_, Failure>(ChannelId(opened.json::<Thread>()?.id.get()))
    };
    let [name, without_users_text] = names;
    match open_as(&name).await {
        Err(failure) if failure.cause() == Cause::AutoMod => open_as(&without_users_text).await,
        opened => opened,
    }
}

pub(super) async fn archive(rest: &Rest, thread: ChannelId) -> Result<(), Failure> {
    let body = Body::of(&json!({ "archived": true }));
    send_once(rest, &Route::edit_thread(thread), Some(body)).await.map(drop)
}

/// The channel's public threads that were opened after the message `since` and can still be
/// used, each with its name.
pub(super) async fn opened_since(
    rest: &Rest,
    server: ServerId,
    channel: ChannelId,
    since: Option<MessageId>,
) -> Result<Vec<(ChannelId, String)>, Failure> {
    #[derive(Deserialize)]
    struct Active {
        threads: Vec<Thread>,
    }

    let Active { threads } = send_once(rest, &Route::active_threads(server), None).await?.json()?;
    let found = threads.into_iter().filter(|Thread { id, rest }| {
        since.is_none_or(|since| id.get() > since.0)
            && rest["parent_id"] == channel.to_string()
            && rest["type"] != PRIVATE_THREAD
            && rest["thread_metadata"]["locked"] != true
    });
    let named = |thread: Thread| {
        Some((ChannelId(thread.id.get()), thread.rest["name"].as_str()?.to_owned()))
    };
    Ok(found.filter_map(named).collect())
}

/// As much of a name as a thread can have.
pub(super) fn fitted(name: &str) -> String {
    let mut units = 0;
    let fits = |c: &char| {
        units += c.len_utf16();
        units <= NAME_CHARS
    };
    name.chars().take_while(fits).collect()
}

async fn send_once(rest: &Rest, route: &Route, body: Option<Body>) -> Result<Body, Failure> {
    let wait = rest.closed_for(route);
    if wait > PATIENCE {
        return Err(Failure::Limited { wait, global: false, cap: false });
    }
    let pass = timeout(PATIENCE, rest.ready(route, Priority::Player)).await;
    rest.send(pass.map_err(|_| Failure::Unsent)?, route, body).await
}

/// Why a thread was not opened, for whoever is waiting for it. `None` if that may pass in a moment.
pub(super) fn explain(failure: &Failure) -> Option<Text> {
    Some(match (failure, failure.cause()) {
        (Failure::Limited { wait, .. }, _) if *wait > PATIENCE => {
            let minutes = Duration::from_secs(wait.as_secs().div_ceil(60) * 60);
            text!("thread-limited", wait = duration_text(minutes))
        }
        (_, Cause::Forbidden) => {
            text!("lack-permission", permissions = text!("permission-create-threads"))
        }
        (_, Cause::NoAccess) => text!("lack-permission", permissions = text!("permission-view")),
        (_, Cause::TooManyThreads) => text!("thread-too-many"),
        (_, Cause::WrongKindOfChannel) => text!("thread-wrong-channel"),
        (_, Cause::AutoMod) => text!("thread-automod"),
        _ => return None,
    })
}
