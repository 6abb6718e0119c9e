//! The WebSocket side: hello, identify, heartbeats, resume, events for the right shard, and the
//! ways in which a connection fails.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::{Shared, TOKEN, payloads};

pub struct Gateway {
    pub url: String,
    /// How many shards the bot is asked for.
    pub shards: u64,
    pub heartbeat_ms: u64,
    /// Turns every new connection away.
    pub down: bool,
    /// Takes every new connection, and never answers its handshake.
    pub hangs: bool,
    /// Shards whose network carries nothing, with no close. What is sent meanwhile is lost.
    pub silent: BTreeSet<u64>,
    /// Closes with this code instead of sending READY.
    pub reject_with: Option<u16>,
    /// Answers each IDENTIFY with op 9.
    pub invalidates: bool,
    /// What is left of the day's allowance of logins.
    pub logins: u64,
    /// The servers that READY lists.
    pub servers: BTreeSet<u64>,
    /// May change each READY before it goes.
    pub alter_ready: fn(&mut Value),
    /// The `d` of each IDENTIFY that was accepted.
    pub identified: Vec<Value>,
    pub resumed: u32,
    /// The `d` of each heartbeat that was answered.
    pub heartbeats: Vec<Value>,
    sessions: BTreeMap<u64, Session>,
}

impl Default for Gateway {
    fn default() -> Self {
        Self {
            url: String::new(),
            shards: 1,
            heartbeat_ms: 41_250,
            down: false,
            hangs: false,
            silent: BTreeSet::new(),
            reject_with: None,
            invalidates: false,
            logins: 1000,
            servers: BTreeSet::new(),
            alter_ready: |_| {},
            identified: Vec::new(),
            resumed: 0,
            heartbeats: Vec::new(),
            sessions: BTreeMap::new(),
        }
    }
}

#[derive(Default)]
struct Session {
    socket: Option<UnboundedSender<Frame>>,
    sequence: u64,
    /// Events that wait for a resume.
    missed: Vec<Frame>,
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let frame =
            Frame::text(format!(r#"{{"t":"{name}","s":{},"op":0,"d":{data}}}"#, self.sequence));
        match &self.socket {
            Some(socket) => drop(socket.send(frame)),
            None => self.missed.push(frame),
        }
    }
}

impl Gateway {
    pub fn is_connected(&self) -> bool {
        let is_up = |it: &&Session| it.socket.as_ref().is_some_and(|socket| !socket.is_closed());
        self.sessions.values().filter(is_up).count() as u64 == self.shards
    }

    /// The answer to `GET /gateway/bot`.
    pub(super) fn advice(&self) -> Value {
        let limit = json!({
            "total": 1000, "remaining": self.logins, "reset_after": 1000, "max_concurrency": 1,
        });
        json!({ "url": self.url, "shards": self.shards, "session_start_limit": limit })
    }

    pub fn dispatch(&mut self, server: Option<u64>, name: &str, data: &Value) {
        let shard = server.map_or(0, |server| self.shard_of(server));
        if !self.silent.contains(&shard) {
            self.sessions.entry(shard).or_default().dispatch(name, data);
        }
    }

    /// Adds the bot to a server, and tells it.
    pub fn join(&mut self, server: u64) {
        self.servers.insert(server);
        self.dispatch(Some(server), "GUILD_CREATE", &json!({ "id": server.to_string() }));
    }

    /// Removes the bot from a server, and tells it.
    pub fn leave(&mut self, server: u64) {
        self.servers.remove(&server);
        self.dispatch(Some(server), "GUILD_DELETE", &json!({ "id": server.to_string() }));
    }

    /// Sends op 7, which asks every shard to reconnect and resume.
    pub fn ask_to_reconnect(&mut self) {
        for socket in self.sessions.values_mut().filter_map(|session| session.socket.take()) {
            let _ = socket.send(Frame::text(r#"{"op":7,"d":null}"#));
        }
    }

    fn shard_of(&self, server: u64) -> u64 {
        (server >> 22) % self.shards
    }

    pub fn cut(&mut self, shard: u64) {
        let socket = self.sessions.get_mut(&shard).and_then(|session| session.socket.take());
        socket.into_iter().for_each(|socket| drop(socket.send(close(None))));
    }

    /// Closes every connection with `code`, or with `None` just cuts them.
    pub fn disconnect(&mut self, code: Option<u16>) {
        for socket in self.sessions.values_mut().filter_map(|session| session.socket.take()) {
            let _ = socket.send(close(code));
        }
    }

    /// `shard` is the connection's, once it has said.
    fn hear(&mut self, socket: &UnboundedSender<Frame>, shard: &mut Option<u64>, message: &Value) {
        let data = &message["d"];
        let resuming = data["session_id"].as_str().and_then(|id| id.parse().ok());
        *shard = shard.or(data["shard"][0].as_u64()).or(resuming);
        let shard = shard.unwrap_or(0);
        if self.silent.contains(&shard) {
            return;
        }
        self.logins = self.logins.saturating_sub((message["op"] == 2).into());
        let is_ours =
            data["token"].as_str().is_some_and(|it| it.trim_start_matches("Bot ") == TOKEN);
        let rejection = self.reject_with.or((!is_ours).then_some(4004));
        match (message["op"].as_u64(), rejection) {
            (Some(1), _) => {
                self.heartbeats.push(data.clone());
                let _ = socket.send(Frame::text(r#"{"op":11}"#));
            }
            (Some(2 | 6), Some(code)) => drop(socket.send(close(Some(code)))),
            (Some(2), None) if self.invalidates => {
                drop(socket.send(Frame::text(r#"{"op":9,"d":false}"#)));
            }
            (Some(2), None) => {
                let mut ready = payloads::ready(&self.url, &data["shard"]);
                let own = self.servers.iter().filter(|server| self.shard_of(**server) == shard);
                ready["guilds"] =
                    own.map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
                (self.alter_ready)(&mut ready);
                let mut session = Session { socket: Some(socket.clone()), ..Session::default() };
                session.dispatch("READY", &ready);
                self.sessions.insert(shard, session);
                self.identified.push(data.clone());
            }
            (Some(6), None) => {
                let session = self.sessions.entry(shard).or_default();
                session.missed.drain(..).for_each(|frame| drop(socket.send(frame)));
                session.socket = Some(socket.clone());
                session.dispatch("RESUMED", &json!({}));
                self.resumed += 1;
            }
            _ => {}
        }
    }
}

fn close(code: Option<u16>) -> Frame {
    Frame::Close(code.map(|code| CloseFrame { code: code.into(), reason: "".into() }))
}

pub(super) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    while let Ok((stream, _)) = listener.accept().await {
        if !shared.state.lock().gateway.down {
            let shared = Arc::clone(&shared);
            tokio::spawn(async move {
                converse(stream, &shared).await;
                shared.change(|_| ());
            });
        }
    }
}

async fn converse(stream: TcpStream, shared: &Shared) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    if shared.state.lock().gateway.hangs {
        std::future::pending::<()>().await;
    }
    let mut socket = tokio_tungstenite::accept_async(stream).await.ok()?;
    let (sender, mut outgoing) = unbounded_channel();
    let heartbeat = shared.state.lock().gateway.heartbeat_ms;
    let hello = json!({ "op": 10, "d": { "heartbeat_interval": heartbeat } });
    socket.send(Frame::text(hello.to_string())).await.ok()?;
    let (mut shard, mut heard) = (None, Vec::new());
    loop {
        tokio::select! {
            frame = outgoing.recv() => match frame? {
                Frame::Close(None) => return None,
                frame => socket.send(frame).await.ok()?,
            },
            frame = socket.next() => if let Frame::Text(text) = frame?.ok()? {
                let message = serde_json::from_str(&text).ok()?;
                heard.retain(|at: &Instant| at.elapsed() < Duration::from_secs(60));
                heard.push(Instant::now());
                shared.change(|state| {
                    if heard.len() > 120 {
                        state.violations.push("over 120 gateway messages in a minute".to_owned());
                    }
                    state.gateway.hear(&sender, &mut shard, &message);
                });
            },
        }
    }
}
