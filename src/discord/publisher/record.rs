//! What a channel shows, and from that the next request it is owed. Pure: it sends nothing.
//!
//! Records are stored, so a later release must still read these types.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::discord::rest::MessageId;
use crate::session::{GameId, MemberId, Moment, Session};

/// Discord caps edits to a message over an hour old, so a rematch reuses only a younger one.
const REUSED_UNDER: Duration = Duration::from_secs(45 * 60);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Record {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) board: Option<Showing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) ping: Option<Box<Ping>>,
    /// What is owed to older messages.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) owed: Vec<Owed>,
    /// An old board that Discord would not let us unpin. It is tried again before the next pin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) stuck_pin: Option<MessageId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Showing {
    game: GameId,
    series: GameId,
    /// `None` before the first post, and after the message was found deleted.
    message: Option<MessageId>,
    /// The Unix time of the latest post, or 0 before the first.
    posted: u64,
    /// The new copy that is wanted, if one is.
    draft: Option<Box<Draft>>,
    /// `None` when the message may show anything.
    drawn: Option<Picture>,
    pin: Pin,
    /// Counts reasons to doubt the message, so that a write under way cannot clear a later one.
    #[serde(skip)]
    doubts: u8,
}

/// All that a board's text depends on, the game aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Picture {
    revision: u32,
    pub(super) unpinned: Option<Unpinned>,
}

/// A message about to be posted, or perhaps posted already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Draft {
    pub(super) nonce: u64,
    /// The Unix time of the first attempt, which is saved before that attempt is made.
    pub(super) tried: Option<u64>,
}

impl Draft {
    pub(super) fn new() -> Self {
        Self { nonce: rand::random(), tried: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Pin {
    No,
    /// Perhaps: the request is saved before it is made.
    Asked,
    Yes,
    Refused(Unpinned),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Unpinned {
    NoPermission,
    Full,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ping {
    pub(super) member: MemberId,
    /// When the wait that it is about began.
    pub(super) since: Moment,
    pub(super) sent: Sent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Sent {
    NotYet(Draft),
    As(MessageId),
    Refused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Owed {
    Delete(MessageId),
    Unpin(MessageId),
    /// A post with no answer may have left a message that is no longer wanted.
    Sweep(Mark),
    /// Drawing a closed game's last state.
    Farewell(MessageId, GameId),
}

/// How to know one of our messages when we see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Mark {
    Board(GameId),
    Ping(MemberId),
}

/// The board's next write.
#[derive(Clone)]
pub(super) struct Write {
    pub(super) session: Arc<Session>,
    pub(super) picture: Picture,
    pub(super) target: Target,
    /// Whether players have had a board for this game before.
    pub(super) seen: bool,
    doubts: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Post(Draft),
    Edit(MessageId),
}

impl Write {
    /// Whether both would show the same, so that a refusal of one goes for the other too.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let kind = |write: &Self| std::mem::discriminant(&write.target);
        let what = |write: &Self| (write.session.id(), write.picture, kind(write), write.doubts);
        what(self) == what(other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chore {
    Ping(MemberId, Draft),
    Pin(MessageId),
    Owed(Owed),
}

impl Showing {
    fn picture(&self, session: &Session) -> Picture {
        let unpinned = match self.pin {
            Pin::Refused(why) if session.is_running() => Some(why),
            _ => None,
        };
        Picture { revision: session.revision(), unpinned }
    }

    fn wants_pin(&self, latest: Option<&Session>) -> bool {
        let playing =
            latest.is_some_and(|it| it.id() == self.game && it.has_begun() && !it.is_closed());
        playing && self.draft.is_none() && matches!(self.pin, Pin::No | Pin::Asked)
    }
}

impl Record {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn message(&self) -> Option<MessageId> {
        self.board.as_ref()?.message
    }

    /// Whether the board is known to show `session`.
    pub(super) fn shows(&self, session: &Session) -> bool {
        self.board.as_ref().is_some_and(|board| {
            let in_place = board.game == session.id() && board.draft.is_none();
            in_place && board.drawn == Some(board.picture(session))
        })
    }

    pub(super) fn is_reusable(&self, now: Duration) -> bool {
        self.board.as_ref().is_some_and(|board| {
            let is_young = now.saturating_sub(Duration::from_secs(board.posted)) < REUSED_UNDER;
            is_young && board.message.is_some() && board.draft.is_none()
        })
    }

    /// Whether no request at all is owed.
    pub(super) fn is_settled(&self, latest: Option<&Session>) -> bool {
        let shown = latest.map_or(self.board.is_none(), |session| self.shows(session));
        shown && !self.has_chores(latest)
    }

    pub(super) fn post_again(&mut self) {
        if let Some(board) = &mut self.board {
            board.draft.get_or_insert_with(|| Draft::new().into());
        }
    }

    /// Has the board written once more.
    pub(super) fn doubt(&mut self) {
        if let Some(board) = &mut self.board {
            (board.drawn, board.doubts) = (None, board.doubts.wrapping_add(1));
        }
    }

    /// A live button on another message than the board shows up a stray copy.
    pub(super) fn note_copy(&mut self, message: MessageId) {
        let settled = self.board.as_ref().filter(|board| board.draft.is_none());
        let is_stray = settled.and_then(|board| board.message).is_some_and(|it| it != message);
        if is_stray && !self.knows(message) {
            self.owed.push(Owed::Delete(message));
        }
    }

    pub(super) fn knows(&self, message: MessageId) -> bool {
        let is_owed = self.owed.iter().any(|owed| {
            matches!(*owed, Owed::Delete(it) | Owed::Unpin(it) | Owed::Farewell(it, _) if it == message)
        });
        let is_ping = self.ping.as_ref().is_some_and(|ping| ping.sent == Sent::As(message));
        is_owed || is_ping || self.message() == Some(message)
    }

    /// Call only between writes: it may hand the board's message over to the chores.
    pub(super) fn next_write(
        &mut self,
        latest: Option<&Arc<Session>>,
        now: Duration,
    ) -> Option<Write> {
        let is_reusable = self.is_reusable(now);
        if let Some(board) =
            self.board.as_mut().filter(|it| latest.is_none_or(|s| s.id() != it.game))
        {
            match latest.filter(|next| next.series() == board.series && is_reusable) {
                Some(next) => (board.game, board.drawn) = (next.id(), None),
                None => self.retire(true),
            }
        }
        let session = latest?;
        if session.is_closed() {
            let board = self.board.as_mut()?;
            let is_drawn = board.drawn == Some(board.picture(session));
            if is_drawn || board.message.is_none() || board.draft.is_some() {
                self.retire(!is_drawn);
                return None;
            }
        }
        let board = self.board.get_or_insert_with(|| Showing {
            game: session.id(),
            series: session.series(),
            message: None,
            posted: 0,
            draft: None,
            drawn: None,
            pin: Pin::No,
            doubts: 0,
        });
        let mut picture = board.picture(session);
        let target = match (board.message, &board.draft) {
            (Some(_), None) if board.drawn == Some(picture) => return None,
            (Some(message), None) => Target::Edit(message),
            _ => {
                picture.unpinned = None;
                Target::Post(**board.draft.get_or_insert_with(|| Draft::new().into()))
            }
        };
        let (seen, doubts) = (board.posted > 0, board.doubts);
        Some(Write { session: Arc::clone(session), picture, target, seen, doubts })
    }

    /// Notes that a post is about to be tried.
    pub(super) fn trying(&mut self, nonce: u64, now: Duration) {
        let ping = self.ping.as_mut().and_then(|ping| match &mut ping.sent {
            Sent::NotYet(draft) => Some(draft),
            _ => None,
        });
        let board = self.board.as_mut().and_then(|board| board.draft.as_deref_mut());
        for draft in ping.into_iter().chain(board).filter(|draft| draft.nonce == nonce) {
            draft.tried.get_or_insert(now.as_secs());
        }
    }

    pub(super) fn edited(&mut self, write: &Write) {
        if let Some(board) = self.board.as_mut().filter(|board| board.doubts == write.doubts) {
            board.drawn = Some(write.picture);
        }
    }

    pub(super) fn posted(&mut self, write: &Write, message: MessageId, now: Duration) {
        let Some(board) = &mut self.board else { return };
        self.owed.extend(board.message.replace(message).map(Owed::Delete));
        // A repeated post may have returned the first attempt's message, with its older text.
        let is_first_attempt = matches!(write.target, Target::Post(Draft { tried: None, .. }));
        board.drawn = is_first_attempt.then_some(write.picture);
        (board.draft, board.pin, board.posted) = (None, Pin::No, now.as_secs());
    }

    /// Notes that Discord will not take `write`, now or later.
    pub(super) fn refused(&mut self, write: &Write) {
        match (&mut self.board, write.target) {
            (Some(board), Target::Post(_)) => board.draft = None,
            _ if write.session.is_closed() => self.retire(false),
            _ => {}
        }
    }

    pub(super) fn message_gone(&mut self) {
        if let Some(board) = &mut self.board {
            (board.message, board.drawn, board.pin) = (None, None, Pin::No);
        }
    }

    /// Leaves the board's message to the chores.
    fn retire(&mut self, farewell: bool) {
        let Some(Showing { game, message, draft, pin, .. }) = self.board.take() else { return };
        let sweep = draft.and_then(|draft| draft.tried).map(|_| Owed::Sweep(Mark::Board(game)));
        self.owed.extend(sweep);
        if let Some(message) = message {
            self.owed.extend(matches!(pin, Pin::Asked | Pin::Yes).then_some(Owed::Unpin(message)));
            // A sweep spares only a message that is still owed something.
            self.owed
                .extend((farewell || sweep.is_some()).then_some(Owed::Farewell(message, game)));
        }
    }

    pub(super) fn has_chores(&self, latest: Option<&Session>) -> bool {
        let ping = self.ping.as_ref().filter(|ping| !matches!(ping.sent, Sent::NotYet(_)));
        let is_pinged = ping.map(|ping| (ping.member, ping.since))
            == latest.and_then(Session::reminder)
            && ping.is_some() == self.ping.is_some();
        let wants_pin =
            self.message().is_some() && self.board.iter().any(|it| it.wants_pin(latest));
        !is_pinged || wants_pin || !self.owed.is_empty()
    }

    /// Old pins come off before the new one goes on, so that a channel never holds two.
    pub(super) fn next_chore(&mut self, latest: Option<&Session>) -> Option<Chore> {
        let wanted = latest.and_then(Session::reminder);
        if let Some(ping) = self.ping.take_if(|ping| Some((ping.member, ping.since)) != wanted) {
            self.owed.extend(match ping.sent {
                Sent::As(message) => Some(Owed::Delete(message)),
                Sent::NotYet(draft) => draft.tried.map(|_| Owed::Sweep(Mark::Ping(ping.member))),
                Sent::Refused => None,
            });
        }
        if let Some((member, since)) = wanted {
            let new = || Box::new(Ping { member, since, sent: Sent::NotYet(Draft::new()) });
            if let Sent::NotYet(draft) = self.ping.get_or_insert_with(new).sent {
                return Some(Chore::Ping(member, draft));
            }
        }
        let urgent = self.owed.iter().find(|owed| matches!(owed, Owed::Delete(_) | Owed::Unpin(_)));
        let pin = self.message().filter(|_| self.board.iter().any(|board| board.wants_pin(latest)));
        let first_owed = |owed: Option<&Owed>| owed.copied().map(Chore::Owed);
        first_owed(urgent).or(pin.map(Chore::Pin)).or(first_owed(self.owed.first()))
    }

    pub(super) fn set_pin(&mut self, message: MessageId, pin: Pin) {
        if let Some(board) = self.board.as_mut().filter(|board| board.message == Some(message)) {
            board.pin = pin;
        }
    }

    pub(super) fn paid(&mut self, owed: Owed) {
        self.owed.retain(|other| *other != owed);
    }
}
