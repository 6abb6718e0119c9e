//! What a front end reports of boards and channels, and what the host makes of it.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Fault, Host};
use crate::session::{ChannelId, Event, GameId, MemberId, NoResult, Place, Session};

/// What has gone wrong with a game's board.
#[derive(Clone, Copy, Debug)]
pub(crate) enum BoardTrouble {
    /// Its channel is gone or locked.
    PlaceClosed,
    /// Another process has answered the command, and its game has the channel.
    TakenByAnotherProcess,
    /// The bot cannot use the channel by itself. It may have been let in once, unless `never_had_it`.
    NoAccess { never_had_it: bool, seems_gone: bool },
    /// Its first post was refused.
    NeverPosted,
    /// It went to the member who asked for it, and to nobody else.
    OnlyOneSeesIt,
}

impl BoardTrouble {
    fn consequence(self, session: &Session) -> Option<Event> {
        let end = Event::End(NoResult::Unreachable);
        match self {
            // A private board belongs to no channel, and can be opened again in another.
            _ if session.location().is_private() => None,
            // A match waits in its thread, since another would be refused in the same way.
            Self::NoAccess { seems_gone, .. } if session.fixture().is_some() => {
                seems_gone.then_some(end)
            }
            Self::NeverPosted if session.fixture().is_some() => None,
            // A game that nobody can see should not hold the channel.
            Self::PlaceClosed | Self::TakenByAnotherProcess | Self::NeverPosted => Some(end),
            // Where the bot is no member, no moderator has agreed to its ratings.
            Self::NoAccess { never_had_it, .. } => {
                (never_had_it && session.is_running() && !session.terms().unrated)
                    .then_some(Event::Unrate)
            }
            Self::OnlyOneSeesIt => {
                (session.is_running() && session.lone_player().is_none()).then_some(end)
            }
        }
    }
}

impl Host {
    /// Returns whether the game has changed because of it.
    pub(crate) async fn report_trouble(
        self: &Arc<Self>,
        place: Place,
        game: GameId,
        trouble: BoardTrouble,
    ) -> bool {
        let mut turn = self.lock(place).await;
        let session = turn.current().filter(|session| session.id() == game);
        let Some(event) = session.and_then(|session| trouble.consequence(session)) else {
            return false;
        };
        // If this cannot be saved, the game's own deadline frees the channel.
        turn.handle(event).await.is_ok()
    }

    /// The channel is deleted or locked, or the bot has been removed from its server.
    pub(crate) async fn report_unreachable(self: &Arc<Self>, channel: ChannelId) {
        let mut turn = self.lock(Place::Channel(channel)).await;
        let _ = turn.handle(Event::End(NoResult::Unreachable)).await;
    }

    /// Drawing the game has panicked.
    pub(crate) async fn set_aside(self: &Arc<Self>, place: Place, game: GameId) {
        let mut turn = self.lock(place).await;
        if turn.current().is_some_and(|session| session.id() == game) {
            turn.set_aside();
        }
    }

    /// Whether the interaction has been saved already, in the place's game or in one of the member's own.
    pub(crate) async fn has_played(
        self: &Arc<Self>,
        place: Place,
        member: MemberId,
        interaction: u64,
    ) -> bool {
        let here = self.lock(place).await.current().map(|session| session.id());
        for game in
            here.into_iter().chain(self.private_boards(member).into_iter().map(|(_, game)| game))
        {
            if self.store.has_played(game, interaction).await == Ok(true) {
                return true;
            }
        }
        false
    }

    /// The last state of a closed session.
    pub(crate) async fn last_state(&self, game: GameId) -> Result<Option<Session>, Fault> {
        self.store.last_state(game).await
    }

    /// Keeps a front end's record of what each channel shows. `None` erases one.
    pub(crate) async fn save_screens<T: Serialize + Send + 'static>(
        &self,
        records: Vec<(ChannelId, Option<T>)>,
    ) -> Result<(), Fault> {
        self.store.save_screens(records).await
    }

    /// Folds every such record into `into`.
    pub(crate) async fn fold_channel_states<T: DeserializeOwned + 'static, C: Send + 'static>(
        &self,
        into: C,
        add: fn(&mut C, ChannelId, Result<T, Fault>),
    ) -> Result<C, Fault> {
        self.store.fold_channel_states(into, add).await
    }
}
