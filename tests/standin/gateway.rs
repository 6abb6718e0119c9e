//! The WebSocket side: hello, identify, heartbeats, resume, and events for the right shard.

use std::collections::BTreeMap;
use std::sync::Arc;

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
    /// Closes with this code instead of sending READY.
    pub reject_with: Option<u16>,
    /// The `d` of each IDENTIFY.
    pub identified: Vec<Value>,
    pub resumed: u32,
    sessions: BTreeMap<u64, Session>,
}

impl Default for Gateway {
    fn default() -> Self {
        let (url, down, reject_with, identified, resumed, sessions) = Default::default();
        Self {
            url,
            shards: 1,
            heartbeat_ms: 41_250,
            down,
            reject_with,
            identified,
            resumed,
            sessions,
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

    pub fn dispatch(&mut self, server: Option<u64>, name: &str, data: &Value) {
        let shard = server.map_or(0, |server| (server >> 22) % self.shards);
        self.sessions.entry(shard).or_default().dispatch(name, data);
    }

    /// Closes every connection with `code`, or with `None` just cuts them.
    pub fn disconnect(&mut self, code: Option<u16>) {
        for socket in self.sessions.values_mut().filter_map(|session| session.socket.take()) {
            let _ = socket.send(close(code));
        }
    }

    fn hear(&mut self, socket: &UnboundedSender<Frame>, message: &Value) {
        let data = &message["d"];
        let is_ours =
            data["token"].as_str().is_some_and(|it| it.trim_start_matches("Bot ") == TOKEN);
        let rejection = self.reject_with.or((!is_ours).then_some(4004));
        match (message["op"].as_u64(), rejection) {
            (Some(1), _) => drop(socket.send(Frame::text(r#"{"op":11}"#))),
            (Some(2 | 6), Some(code)) => drop(socket.send(close(Some(code)))),
            (Some(2), None) => {
                let shard = data["shard"][0].as_u64().unwrap_or(0);
                let mut session = Session { socket: Some(socket.clone()), ..Session::default() };
                session.dispatch("READY", &payloads::ready(&self.url, &data["shard"]));
                self.sessions.insert(shard, session);
                self.identified.push(data.clone());
            }
            (Some(6), None) => {
                let shard = data["session_id"].as_str().and_then(|id| id.parse().ok());
                let session = self.sessions.entry(shard.unwrap_or(0)).or_default();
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
    let mut socket = tokio_tungstenite::accept_async(stream).await.ok()?;
    let (sender, mut outgoing) = unbounded_channel();
    let heartbeat = shared.state.lock().gateway.heartbeat_ms;
    let hello = json!({ "op": 10, "d": { "heartbeat_interval": heartbeat } });
    socket.send(Frame::text(hello.to_string())).await.ok()?;
    loop {
        tokio::select! {
            frame = outgoing.recv() => match frame? {
                Frame::Close(None) => return None,
                frame => socket.send(frame).await.ok()?,
            },
            frame = socket.next() => if let Frame::Text(text) = frame?.ok()? {
                let message = serde_json::from_str(&text).ok()?;
                shared.change(|state| state.gateway.hear(&sender, &message));
            },
        }
    }
}
