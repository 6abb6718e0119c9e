//! Reads a channel's stored state, in today's form or in that of formats 1 and 2.

use serde::{Deserialize, Deserializer};

use super::state::{Access, ChannelState, Draft, Picture, Pin, Subject, Token, Tracked};
use crate::discord::rest::MessageId;
use crate::session::{CallId, GameId, Moment};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    messages: Vec<Tracked>,
    access: Access,
    token: Option<Token>,
    // The rest are of formats 1 and 2.
    board: Option<Board>,
    ping: Option<Ping>,
    owed: Vec<Owed>,
    stuck_pin: Option<MessageId>,
}

#[derive(Deserialize)]
struct Board {
    game: GameId,
    message: Option<MessageId>,
    /// In Unix seconds, like `tried`.
    posted: u64,
    draft: Option<OldDraft>,
    drawn: Option<Picture>,
    pin: Pin,
}

#[derive(Deserialize)]
struct OldDraft {
    nonce: u64,
    tried: Option<u64>,
}

#[derive(Deserialize)]
struct Ping {
    since: Moment,
    sent: Sent,
}

#[derive(Deserialize)]
enum Sent {
    NotYet(OldDraft),
    As(MessageId),
    Refused,
}

#[derive(Deserialize)]
enum Owed {
    Delete(MessageId),
    Unpin(MessageId),
    Sweep(Mark),
    Farewell(MessageId, GameId),
}

#[derive(Deserialize)]
enum Mark {
    Board(GameId),
    Ping(serde::de::IgnoredAny),
}

impl From<OldDraft> for Box<Draft> {
    fn from(OldDraft { nonce, tried }: OldDraft) -> Self {
        Draft { nonce, repeat_until: tried.map(|seconds| seconds * 1000), missed: false }.into()
    }
}

impl<'de> Deserialize<'de> for ChannelState {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer).map(Self::from)
    }
}

impl From<Stored> for ChannelState {
    fn from(Stored { mut messages, access, token, board, ping, owed, stuck_pin }: Stored) -> Self {
        let game = board.as_ref().map_or(GameId(0), |board| board.game);
        let call = |since| Subject::Call(game, CallId::Reminder(since));
        let drafted = |subject, draft: OldDraft| Tracked {
            draft: Some(draft.into()),
            ..Tracked::new(subject, None)
        };
        let lost = |subject| drafted(subject, OldDraft { nonce: 0, tried: Some(0) });
        let pinned =
            |pin, message| Tracked { pin, ..Tracked::new(Subject::Leftover, Some(message)) };

        messages.extend(board.map(|Board { game, message, posted, draft, drawn, pin }| {
            let (posted, draft) = (posted * 1000, draft.map(Into::into));
            Tracked { posted, draft, drawn, pin, ..Tracked::new(Subject::Game(game), message) }
        }));
        messages.extend(ping.and_then(|Ping { since, sent }| match sent {
            Sent::NotYet(draft) => Some(drafted(call(since), draft)),
            Sent::As(message) => Some(Tracked::new(call(since), Some(message))),
            Sent::Refused => None,
        }));
        messages.extend(stuck_pin.map(|message| pinned(Pin::Stuck, message)));
        messages.extend(owed.into_iter().map(|owed| match owed {
            Owed::Delete(message) => {
                Tracked { pin: Pin::Unknown, ..Tracked::new(Subject::OldCopy, Some(message)) }
            }
            Owed::Unpin(message) => pinned(Pin::Unknown, message),
            Owed::Sweep(Mark::Board(game)) => lost(Subject::Game(game)),
            Owed::Sweep(Mark::Ping(_)) => lost(call(Moment::default())),
            Owed::Farewell(message, game) => Tracked::new(Subject::Game(game), Some(message)),
        }));

        let mut state = Self { messages: Vec::new(), access, token, retries: None };
        for tracked in messages {
            state.add(Tracked { goal: tracked.subject.farewell(), ..tracked });
        }
        state
    }
}

#[cfg(test)]
mod tests {
    use serde::Serialize;
    use serde::de::DeserializeOwned;
    use serde_json::{Value, json};

    use super::ChannelState;
    use crate::competition::{Race, Tournament};
    use crate::session::{Event, Session};
    use crate::store::ServerSettings;

    /// A renamed field that has a default would be dropped in silence. The end-to-end tests check
    /// the public types in this way, and can't name these.
    #[test]
    fn the_private_types_of_each_format_are_read_with_nothing_lost() {
        fn check<T: DeserializeOwned + Serialize>(format: u8, query: &str) {
            let path = format!("file:tests/fixtures/format-{format}.db?immutable=1");
            let file = rusqlite::Connection::open(path).unwrap();
            let mut query = file.prepare(query).unwrap();
            let rows = query.query_map([], |row| row.get::<_, String>(0)).unwrap();
            let rows: Vec<_> = rows.map(Result::unwrap).collect();
            assert!(!rows.is_empty());
            for stored in rows {
                let read: T = serde_json::from_str(&stored).unwrap();
                assert_eq!(json!(read), serde_json::from_str::<Value>(&stored).unwrap());
            }
        }
        for format in [3, 4] {
            check::<ChannelState>(format, "SELECT record FROM screens");
            check::<Tournament>(format, "SELECT state FROM tournaments");
            check::<ServerSettings>(format, "SELECT settings FROM settings");
        }
        check::<Session>(4, "SELECT state FROM sessions UNION SELECT start FROM games");
        check::<Event>(4, "SELECT event FROM events");
        check::<Race>(4, "SELECT state FROM races");
    }
}
