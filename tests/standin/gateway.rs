//! The WebSocket side: hello, identify, heartbeats, resume, events for the right shard, and the
//! ways in which a connection fails.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::handshake::server::Request;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::{Shared, TOKEN, payloads};

/// The path of READY's `resume_gateway_url`, which at Discord is another host.
const RESUME_PATH: &str = "/resume";
/// How many of a session's events a resume can replay.
const REPLAYABLE: usize = 1000;

pub struct Gateway {
    pub url: String,
    /// How many shards the bot is asked for.
    pub shards: u64,
    pub heartbeat_ms: u64,
    /// Turns every new connection away.
    pub down: bool,
    /// Takes every new connection, and never answers its handshake.
    pub hangs: bool,
    /// Shards whose network carries nothing, with no close. Their events are held up.
    pub silent: BTreeSet<u64>,
    /// Closes with this code instead of sending READY.
    pub reject_with: Option<u16>,
    /// Answers each IDENTIFY with op 9.
    pub invalidates: bool,
    /// What is left of the day's allowance of logins.
    pub logins: u64,
    /// The servers that READY lists.
    pub servers: BTreeSet<u64>,
    /// The servers that are in an outage.
    pub unavailable: BTreeSet<u64>,
    /// May change each READY before it goes.
    pub alter_ready: fn(&mut Value),
    /// The `d` of each IDENTIFY that was accepted.
    pub identified: Vec<Value>,
    pub resumed: u32,
    /// The `d` of each heartbeat that was answered.
    pub heartbeats: Vec<Value>,
    /// The code of each close frame from the bot.
    pub closes: Vec<u16>,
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
            unavailable: BTreeSet::new(),
            alter_ready: |_| {},
            identified: Vec::new(),
            resumed: 0,
            heartbeats: Vec::new(),
            closes: Vec::new(),
            sessions: BTreeMap::new(),
        }
    }
}

#[derive(Default)]
struct Session {
    socket: Option<UnboundedSender<Frame>>,
    sequence: u64,
    /// The number of the last event that went into a socket.
    sent: u64,
    /// The newest events, of which the last has the number `sequence`.
    events: VecDeque<Frame>,
    is_resumable: bool,
}

impl Session {
    fn record(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let event = format!(r#"{{"t":"{name}","s":{},"op":0,"d":{data}}}"#, self.sequence);
        self.events.push_back(Frame::text(event));
        if self.events.len() > REPLAYABLE {
            self.events.pop_front();
        }
    }

    fn flush(&mut self) {
        let Some(socket) = &self.socket else { return };
        let first = self.events.len().saturating_sub((self.sequence - self.sent) as usize);
        self.events.range(first..).for_each(|event| drop(socket.send(event.clone())));
        self.sent = self.sequence;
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
        let session = self.sessions.entry(shard).or_default();
        session.record(name, data);
        if !self.silent.contains(&shard) {
            session.flush();
        }
    }

    /// Sends every shard that is up an event that the bot has no use for.
    pub fn chatter(&mut self) {
        let awake = self.sessions.iter_mut().filter(|(shard, _)| !self.silent.contains(shard));
        for (_, session) in awake.filter(|(_, session)| session.socket.is_some()) {
            session.record("CHANNEL_PINS_UPDATE", &json!({ "channel_id": "1" }));
            session.flush();
        }
    }

    pub fn begin_outage(&mut self, server: u64) {
        self.unavailable.insert(server);
        let data = json!({ "id": server.to_string(), "unavailable": true });
        self.dispatch(Some(server), "GUILD_DELETE", &data);
    }

    pub fn end_outage(&mut self, server: u64) {
        self.unavailable.remove(&server);
        self.dispatch(Some(server), "GUILD_CREATE", &available(server));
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
        if matches!(code, Some(4003 | 4007 | 4009..=4014)) {
            self.sessions.values_mut().for_each(|session| session.is_resumable = false);
        }
        for socket in self.sessions.values_mut().filter_map(|session| session.socket.take()) {
            let _ = socket.send(close(code));
        }
    }

    /// Closing with 1000 or 1001 ends the connection's session.
    fn hear_close(&mut self, socket: &UnboundedSender<Frame>, code: u16) {
        self.closes.push(code);
        for session in self.sessions.values_mut() {
            if session.socket.take_if(|own| own.same_channel(socket)).is_some() {
                session.is_resumable &= !matches!(code, 1000 | 1001);
            }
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
                let mut ready =
                    payloads::ready(&format!("{}{RESUME_PATH}", self.url), &data["shard"]);
                let own = self.servers.iter().filter(|server| self.shard_of(**server) == shard);
                ready["guilds"] = own
                    .clone()
                    .map(|id| json!({ "id": id.to_string(), "unavailable": true }))
                    .collect();
                (self.alter_ready)(&mut ready);
                let socket = Some(socket.clone());
                let mut session = Session { socket, is_resumable: true, ..Session::default() };
                session.record("READY", &ready);
                for server in own.filter(|server| !self.unavailable.contains(server)) {
                    session.record("GUILD_CREATE", &available(*server));
                }
                session.flush();
                self.sessions.insert(shard, session);
                self.identified.push(data.clone());
            }
            (Some(6), None) => {
                let session = self.sessions.entry(shard).or_default();
                let seen = data["seq"].as_u64().filter(|seen| *seen <= session.sequence);
                let Some(seen) = seen.filter(|_| session.is_resumable) else {
                    return drop(socket.send(Frame::text(r#"{"op":9,"d":false}"#)));
                };
                session.sent = seen;
                session.socket = Some(socket.clone());
                session.record("RESUMED", &json!({}));
                session.flush();
                self.resumed += 1;
            }
            _ => {}
        }
    }
}

fn available(server: u64) -> Value {
    json!({ "id": server.to_string(), "unavailable": false })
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
    let mut is_for_resuming = false;
    #[allow(clippy::result_large_err, reason = "the library sets the callback's type")]
    let note_path = |request: &Request, response| {
        is_for_resuming = request.uri().path() == RESUME_PATH;
        Ok(response)
    };
    let mut socket = tokio_tungstenite::accept_hdr_async(stream, note_path).await.ok()?;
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
            frame = socket.next() => match frame?.ok()? {
                Frame::Text(text) => {
                    let message: Value = serde_json::from_str(&text).ok()?;
                    heard.retain(|at: &Instant| at.elapsed() < Duration::from_secs(60));
                    heard.push(Instant::now());
                    let misplaced = if is_for_resuming { 2 } else { 6 };
                    shared.change(|state| {
                        if heard.len() > 120 {
                            state.violations.push("over 120 gateway messages in a minute".to_owned());
                        }
                        if message["op"] == misplaced {
                            state.violations.push(format!("op {misplaced} at the wrong address"));
                        }
                        state.gateway.hear(&sender, &mut shard, &message);
                    });
                }
                Frame::Close(Some(frame)) => {
                    shared.change(|state| state.gateway.hear_close(&sender, frame.code.into()));
                }
                _ => {}
            },
        }
    }
}
