//! Every request that the bot makes.

use std::fmt::{self, Display};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use reqwest::Method;
use serde::{Deserialize, Serialize};

use crate::session::{ChannelId, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct MessageId(pub u64);

impl Display for MessageId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What it takes to answer an interaction, and to edit the answer for 15 minutes. The token is a
/// secret, so there is no `Debug`.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct InteractionToken {
    pub application: u64,
    pub interaction: u64,
    pub token: String,
}

/// What a request is counted against.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Scope {
    /// A channel or a server, or 0 for the application. These also count toward the global limit.
    Bot(u64),
    /// The hash of an interaction's token.
    Token(u64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Bot,
    /// An interaction's first answer.
    Answer,
    /// What follows that, by the interaction's token.
    Webhook,
}

/// The path may hold a token, so logs give the name.
#[derive(Clone, PartialEq)]
pub(crate) struct Route {
    pub(super) name: &'static str,
    pub(super) method: Method,
    pub(super) path: String,
    pub(super) scope: Scope,
}

impl Route {
    pub fn gateway() -> Self {
        Self::global("asking for the gateway", Method::GET, "/gateway/bot".to_owned())
    }

    pub fn application() -> Self {
        Self::global("asking for the application", Method::GET, "/applications/@me".to_owned())
    }

    pub(crate) fn register(application: u64) -> Self {
        let path = format!("/applications/{application}/commands");
        Self::global("registering commands", Method::PUT, path)
    }

    pub fn commands(application: u64) -> Self {
        let path = format!("/applications/{application}/commands?with_localizations=true");
        Self::global("listing commands", Method::GET, path)
    }

    pub fn post(channel: ChannelId) -> Self {
        Self::channel("posting a message", Method::POST, channel, "messages")
    }

    pub fn recent(channel: ChannelId) -> Self {
        Self::channel("listing messages", Method::GET, channel, "messages?limit=100")
    }

    pub fn edit(channel: ChannelId, message: MessageId) -> Self {
        Self::channel("editing a board", Method::PATCH, channel, format!("messages/{message}"))
    }

    pub fn delete(channel: ChannelId, message: MessageId) -> Self {
        Self::channel("deleting a message", Method::DELETE, channel, format!("messages/{message}"))
    }

    pub fn pin(channel: ChannelId, message: MessageId) -> Self {
        Self::channel("pinning", Method::PUT, channel, format!("messages/pins/{message}"))
    }

    pub fn unpin(channel: ChannelId, message: MessageId) -> Self {
        Self::channel("unpinning", Method::DELETE, channel, format!("messages/pins/{message}"))
    }

    /// The limit on new threads is the whole server's.
    pub(crate) fn open_thread(server: Option<ServerId>, channel: ChannelId) -> Self {
        let scope = Scope::Bot(server.map_or(channel.0, |server| server.0));
        Self { scope, ..Self::channel("opening a thread", Method::POST, channel, "threads") }
    }

    pub(crate) fn edit_thread(thread: ChannelId) -> Self {
        let path = format!("/channels/{thread}");
        Self {
            name: "archiving a thread",
            method: Method::PATCH,
            path,
            scope: Scope::Bot(thread.0),
        }
    }

    pub(crate) fn active_threads(server: ServerId) -> Self {
        Self::global("listing threads", Method::GET, format!("/guilds/{server}/threads/active"))
    }

    pub fn callback(token: &InteractionToken) -> Self {
        let path = format!("/interactions/{}/{}/callback", token.interaction, token.token);
        Self { name: "answering", method: Method::POST, path, scope: token.scope() }
    }

    pub(crate) fn follow_up(token: &InteractionToken) -> Self {
        Self::webhook("following up", Method::POST, token, "")
    }

    /// Has a callback answered with the message that it made.
    pub fn with_response(self) -> Self {
        Self { path: self.path + "?with_response=true", ..self }
    }

    pub(crate) fn read_answer(token: &InteractionToken) -> Self {
        Self::webhook("reading an answer", Method::GET, token, &answer(None))
    }

    /// Edits a follow-up, or else the answer to a command or the message whose button was pressed.
    pub(crate) fn edit_answer(token: &InteractionToken, follow_up: Option<MessageId>) -> Self {
        Self::webhook("editing an answer", Method::PATCH, token, &answer(follow_up))
    }

    pub(crate) fn delete_answer(token: &InteractionToken, follow_up: Option<MessageId>) -> Self {
        Self::webhook("deleting an answer", Method::DELETE, token, &answer(follow_up))
    }

    /// Whether the bot's own token vouches for the request, rather than an interaction's.
    pub(crate) fn is_the_bots(&self) -> bool {
        matches!(self.scope, Scope::Bot(_))
    }

    pub(super) fn family(&self) -> Family {
        match self.scope {
            Scope::Bot(_) => Family::Bot,
            Scope::Token(_) if self.path.starts_with("/interactions/") => Family::Answer,
            Scope::Token(_) => Family::Webhook,
        }
    }

    /// Discord may take minutes over a list of commands.
    pub(super) fn timeout(&self) -> Duration {
        Duration::from_secs(if self.path.ends_with("/commands") { 10 * 60 } else { 5 })
    }

    fn global(name: &'static str, method: Method, path: String) -> Self {
        Self { name, method, path, scope: Scope::Bot(0) }
    }

    fn channel(name: &'static str, method: Method, channel: ChannelId, rest: impl Display) -> Self {
        let path = format!("/channels/{channel}/{rest}");
        Self { name, method, path, scope: Scope::Bot(channel.0) }
    }

    fn webhook(name: &'static str, method: Method, token: &InteractionToken, rest: &str) -> Self {
        let path = format!("/webhooks/{}/{}{rest}", token.application, token.token);
        Self { name, method, path, scope: token.scope() }
    }
}

fn answer(follow_up: Option<MessageId>) -> String {
    follow_up.map_or("/messages/@original".to_owned(), |message| format!("/messages/{message}"))
}

impl InteractionToken {
    fn scope(&self) -> Scope {
        let mut hasher = DefaultHasher::new();
        self.token.hash(&mut hasher);
        Scope::Token(hasher.finish())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn registering_gets_minutes_and_new_threads_share_their_servers_limit() {
        assert_eq!(
            [Route::register(1), Route::post(ChannelId(1))].map(|route| route.timeout().as_secs()),
            [600, 5]
        );
        let [a, b] =
            [1, 2].map(|channel| Route::open_thread(Some(ServerId(9)), ChannelId(channel)));
        assert!(a.scope == b.scope);
    }
}
