//! One table, from challenge or lobby through play to the offer of a rematch.
//!
//! A session changes only by [`Event`]s, so its first state and its events replay it. It has no
//! clock, I/O or randomness of its own, and knows nothing of how it is stored or shown.

mod alarm;
mod card;
mod event;
mod finish;
mod ids;
mod lobby;
mod opening;
mod report;
mod table;
#[cfg(test)]
mod tests;
mod time;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::alarm::Sight;
pub use self::card::Card;
pub use self::event::{Event, Void};
use self::finish::Finish;
pub use self::ids::{ChannelId, GameId, Member, MemberId, Place, ServerId, Venue};
use self::lobby::Lobby;
pub use self::opening::{Cast, Opening};
pub use self::report::{Line, Report};
use self::table::Table;
pub use self::time::{Day, Moment, Timeouts};
use crate::board::{Board, Control};
use crate::game::{Dice, Refusal, Seating, refuse};
use crate::games::{AnyGame, Brain, Setup};

/// After this long, a new game may replace an unanswered challenge or an idle solo game.
pub const HOGGING: Duration = Duration::from_secs(120);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    id: GameId,
    /// The first game of a run of rematches, all of which may share one message.
    series: GameId,
    round: u32,
    venue: Venue,
    setup: Setup,
    timeouts: Timeouts,
    /// Seeds shuffles and the picks made for absent players. Never shown.
    secret: u64,
    /// How many events have been applied.
    revision: u32,
    /// When the present wait began.
    since: Moment,
    stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Stage {
    Challenge { from: Member, to: MemberId },
    Lobby(Lobby),
    Playing(Table),
    Over(Finish),
    CalledOff(CallOff),
}

/// Why play never began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum CallOff {
    Declined,
    Withdrawn,
    Redealt,
    Ended(Void),
}

/// What an event leads to.
#[derive(Debug)]
pub struct Step {
    pub session: Session,
    /// The game that takes this one's place: a rematch, or a new map.
    pub sequel: Option<Opening>,
}

impl Session {
    pub fn apply(&self, event: &Event, now: Moment) -> Result<Step, Refusal> {
        let (stage, sequel) = match (&self.stage, event) {
            (_, Event::Alarm | Event::Reprieve) if self.alarm().is_none_or(|alarm| now < alarm) => {
                return refuse("Nothing is due yet.");
            }
            (Stage::Challenge { from, to }, _) => (self.answer(from, *to, event)?, None),
            (Stage::Lobby(lobby), _) => (lobby.apply(self, event, now)?, None),
            (Stage::Playing(table), Event::Press { by, control: Control::NewMap }) => {
                table.may_redeal(by.id, self.venue)?;
                (Stage::CalledOff(CallOff::Redealt), Some(self.sequel(Cast::Solo(by.clone()))))
            }
            (Stage::Playing(table), _) => (table.apply(self, event, now)?, None),
            (Stage::Over(finish), _) => finish.apply(self, event)?,
            (Stage::CalledOff(_), _) => return Err(Refusal::game_over()),
        };
        let since = if self.restarts_clock(&stage, event) { now } else { self.since };
        let session = Self { stage, since, revision: self.revision.wrapping_add(1), ..*self };
        Ok(Step { session, sequel })
    }

    fn answer(&self, from: &Member, to: MemberId, event: &Event) -> Result<Stage, Refusal> {
        let call_off = |why| Ok(Stage::CalledOff(why));
        match event {
            Event::Press { by, control: Control::Accept } if by.id == to => {
                Ok(self.begin(vec![from.into(), by.into()], Vec::new()))
            }
            Event::Press { by: Member { id, .. }, control: Control::Decline }
            | Event::Resign(id)
                if *id == to =>
            {
                call_off(CallOff::Declined)
            }
            Event::Resign(by) if *by == from.id => call_off(CallOff::Withdrawn),
            Event::Forget(_) => call_off(CallOff::Withdrawn),
            Event::Alarm => call_off(CallOff::Ended(Void::Idle)),
            Event::End(why) => call_off(CallOff::Ended(*why)),
            Event::Press { by, .. } if by.id == from.id => {
                refuse("Only the member you challenged can answer. `/resign` withdraws it.")
            }
            Event::Move { .. } | Event::Hint(_) => {
                refuse("This game has not begun: the challenge is still waiting for an answer.")
            }
            _ => refuse("This challenge is for somebody else."),
        }
    }

    fn begin(&self, players: Vec<table::Player>, commons: Vec<MemberId>) -> Stage {
        let seating = Seating { players: players.len(), round: self.round };
        let game = self.setup.start(seating, self.dice().raw());
        Stage::Playing(Table::new(players, game, commons))
    }

    /// Chance for the next event, which a replay will draw again.
    fn dice(&self) -> Dice {
        Dice::on_stream(self.secret, self.revision.into())
    }

    fn restarts_clock(&self, next: &Stage, event: &Event) -> bool {
        match (&self.stage, next) {
            (Stage::Lobby(_), Stage::Lobby(_)) => {
                matches!(event, Event::Press { control: Control::Join, .. })
            }
            (Stage::Playing(before), Stage::Playing(after)) => after.began_a_wait(before, event),
            _ => true,
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn series(&self) -> GameId {
        self.series
    }

    pub fn venue(&self) -> Venue {
        self.venue
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// When the present wait began.
    pub fn since(&self) -> Moment {
        self.since
    }

    /// Whether the session keeps a new game out of its place.
    pub fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Challenge { .. } | Stage::Lobby(_) | Stage::Playing(_))
    }

    /// Whether nothing more can happen to it.
    pub fn is_closed(&self) -> bool {
        match &self.stage {
            Stage::Over(finish) => finish.is_closed(),
            stage => matches!(stage, Stage::CalledOff(_)),
        }
    }

    /// Whether a game was dealt and kept, as opposed to only proposed.
    pub fn has_begun(&self) -> bool {
        self.table().is_some()
    }

    /// The game as it stands, or as it ended.
    pub fn game(&self) -> Option<&AnyGame> {
        self.table().map(|table| &table.game)
    }

    fn table(&self) -> Option<&Table> {
        match &self.stage {
            Stage::Playing(table) | Stage::Over(Finish { table, .. }) => Some(table),
            _ => None,
        }
    }

    /// Everybody whom the session names, a challenged member included.
    pub fn members(&self) -> Vec<MemberId> {
        match &self.stage {
            Stage::Challenge { from, to } => vec![from.id, *to],
            Stage::Lobby(lobby) => lobby.members().collect(),
            _ => self.table().map_or_else(Vec::new, |table| table.members().collect()),
        }
    }

    /// Everybody whose id is anywhere in the session, players of earlier rounds included.
    pub fn mentioned(&self) -> Vec<MemberId> {
        let mut mentioned = self.members();
        match &self.stage {
            Stage::Lobby(lobby) => mentioned.extend(lobby.remembered()),
            _ => mentioned.extend(self.table().iter().flat_map(|table| &table.commons)),
        }
        mentioned
    }

    /// Those for whom this counts as an open game. Being challenged holds nobody up.
    pub fn occupants(&self) -> Vec<MemberId> {
        match (&self.stage, self.venue) {
            (_, Venue::Daily { .. }) | (Stage::Over(_), _) => Vec::new(),
            (Stage::Challenge { from, .. }, _) => vec![from.id],
            (Stage::Playing(table), _) => table.still_in().collect(),
            _ => self.members(),
        }
    }

    /// The challenger and the challenged, while the challenge stands.
    pub fn challenge(&self) -> Option<(MemberId, MemberId)> {
        match &self.stage {
            Stage::Challenge { from, to } => Some((from.id, *to)),
            _ => None,
        }
    }

    /// Why a game ended with no result, if it did.
    pub fn void(&self) -> Option<Void> {
        match &self.stage {
            Stage::Over(finish) => finish.void,
            _ => None,
        }
    }

    pub fn was_declined(&self) -> bool {
        self.stage == Stage::CalledOff(CallOff::Declined)
    }

    /// When a new game may take this one's place, if ever before it ends.
    pub fn replaceable_at(&self) -> Option<Moment> {
        let alone = match &self.stage {
            Stage::Challenge { .. } => true,
            Stage::Lobby(lobby) => lobby.members().count() == 1,
            Stage::Playing(table) => table.is_solo(),
            Stage::Over(_) | Stage::CalledOff(_) => return Some(Moment::default()),
        };
        alone.then(|| self.since + HOGGING)
    }

    /// Whether the computer is to move. It waits for the player, so that one edit tells both.
    pub fn awaits_computer(&self) -> bool {
        matches!(&self.stage, Stage::Playing(table) if table.computer_due().is_some())
    }

    /// `dice` must be nothing that a player could learn. May take milliseconds of solving.
    pub fn computer_event(&self, brain: &Brain, dice: &mut Dice) -> Option<Event> {
        let Stage::Playing(table) = &self.stage else { return None };
        let (seat, level) = table.computer_due()?;
        table.game.computer_move(seat, level, brain, dice).map(Event::Computer)
    }

    /// The moves to offer somebody who has typed this much: what each does, and its text.
    pub fn suggest(&self, member: MemberId, typed: &str) -> Vec<(String, String)> {
        match &self.stage {
            Stage::Playing(table) => table.suggest(member, typed),
            _ => Vec::new(),
        }
    }

    /// Applies `events` one after another, showing `visit` each state, and returns the last.
    pub fn replay(
        mut self,
        events: &[(Moment, Event)],
        mut visit: impl FnMut(&Self),
    ) -> Result<Self, Refusal> {
        visit(&self);
        for (at, event) in events {
            self = self.apply(event, *at)?.session;
            visit(&self);
        }
        Ok(self)
    }

    /// The pages that review the game which began like this and had these events.
    pub fn review(self, events: &[(Moment, Event)]) -> Result<Vec<Board>, Refusal> {
        if self.revision > 0 {
            return refuse(
                "The moves of that game were erased when a player asked to be forgotten.",
            );
        }
        let mut games = Vec::new();
        let last = self.replay(events, |state| {
            games.extend(state.game().filter(|game| games.last() != Some(*game)).cloned());
        })?;
        let names = match (&last.stage, last.venue) {
            (Stage::Over(finish), Venue::Channel { .. }) => finish.table.names(),
            _ => return refuse("Only a finished game can be reviewed, and never the daily map."),
        };
        match AnyGame::review(&games, &names) {
            pages if pages.is_empty() => refuse("This game has no review."),
            pages => Ok(pages),
        }
    }
}
