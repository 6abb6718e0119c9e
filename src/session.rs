//! One table, from challenge or lobby through play to the offer of a rematch.
//!
//! A session changes only by [`Event`]s, so its first state and its events replay it. It has no
//! clock, I/O or randomness of its own, names no game, and knows nothing of how it is stored.

mod alarm;
mod call;
mod card;
mod challenge;
mod event;
mod finish;
mod history;
mod ids;
mod lobby;
mod opening;
mod report;
mod request;
mod score;
mod table;
mod terms;
#[cfg(test)]
mod tests;
mod time;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::alarm::Sight;
pub(crate) use self::call::{Call, CallId, CallReason};
pub use self::card::Card;
pub(crate) use self::card::Menu;
use self::event::NoResult;
pub use self::event::{Event, Void};
use self::finish::Finish;
pub use self::ids::{ChannelId, GameId, Member, MemberId, Place, ServerId, Venue};
use self::lobby::Lobby;
pub use self::opening::{Cast, Opening};
pub(crate) use self::report::Verdict;
pub use self::report::{Line, Report};
pub(crate) use self::request::Request;
use self::score::Score;
use self::table::{Player, Progress, Table};
pub(crate) use self::terms::{Fixture, Terms, TournamentId};
pub(crate) use self::time::duration_text;
pub use self::time::{Day, Moment, Timeouts};
use crate::board::Control;
use crate::game::{Dice, Level, Refusal, Seating, refused};
use crate::games::{AnyGame, Brain, Setup};
use crate::text::Language;

/// After this long, a new game may replace an unanswered challenge or an idle solo game.
pub const HOGGING: Duration = Duration::from_secs(120);

/// A session ends with no result at this many moves, which bounds its history. A match of 23
/// players with ten wickets each takes about 3000.
pub(crate) const LONGEST_GAME: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    id: GameId,
    /// The first of a run of rematches that may all share one message.
    series: GameId,
    /// How many games came before this one in a run of rematches.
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
    #[serde(default, skip_serializing_if = "is_default")]
    terms: Terms,
    /// Of the earlier games between these players.
    #[serde(default, skip_serializing_if = "is_default")]
    score: Option<Box<Score>>,
    #[serde(default, skip_serializing_if = "is_default")]
    call: Option<Box<Call>>,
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
    Ended(NoResult),
}

/// What an event leads to.
#[derive(Debug)]
pub struct Step {
    pub session: Session,
    /// The game that takes this one's place: a rematch, or a new map.
    pub sequel: Option<Opening>,
}

/// A field that holds its default is not stored.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Session {
    pub fn apply(&self, event: &Event, now: Moment) -> Result<Step, Refusal> {
        let (mut terms, mut score) = (self.terms, self.score.clone());
        let (stage, sequel) = match (&self.stage, event, Request::of(event)) {
            (_, Event::Alarm | Event::Reprieve, _)
                if self.alarm().is_none_or(|alarm| now < alarm) =>
            {
                return refused!("nothing-due");
            }
            (Stage::CalledOff(_), ..) => return Err(Refusal::game_over()),
            (Stage::Over(finish), ..) => finish.apply(self, event)?,
            (stage, _, Some((_, Request::Unrate))) => {
                terms.unrated = true;
                (stage.clone(), None)
            }
            (_, Event::End(why), _) => (self.ended((*why).into()), None),
            (_, _, Some((id, Request::Stop(name)))) => {
                (self.ended(NoResult::StoppedBy(Member { id, name }.into())), None)
            }
            _ if self.length() >= LONGEST_GAME && !matches!(event, Event::Forget(_)) => {
                (self.ended(NoResult::TooLong), None)
            }
            (Stage::Challenge { from, to }, ..) => (self.answer(from, *to, event)?, None),
            (Stage::Lobby(lobby), ..) => (lobby.apply(self, event, now)?, None),
            (Stage::Playing(table), ..) => match self.another_map(table, event)? {
                Some(sequel) => (Stage::CalledOff(CallOff::Redealt), Some(sequel)),
                None => (self.stage_of(table.apply(self, event, now)?), None),
            },
        };
        if let (Event::Forget(member), Some(score)) = (event, &mut score) {
            score.forget(*member);
        }
        let since = if self.restarts_clock(&stage, event) { now } else { self.since };
        let (revision, call) = (self.revision.wrapping_add(1), self.next_call(&stage, event, now));
        Ok(Step { session: Self { stage, since, revision, terms, score, call, ..*self }, sequel })
    }

    /// The map that the player asks for in place of one that is still being played, if they do.
    fn another_map(&self, table: &Table, event: &Event) -> Result<Option<Opening>, Refusal> {
        match (event, Request::of(event)) {
            (Event::Press { by, control: Control::NewMap }, _) => {
                table.seat_of(by.id)?;
                if !self.is_redealable() {
                    return refused!("too-late-to-redeal");
                }
                Ok(Some(self.sequel(Cast::Solo(by.clone()))))
            }
            (_, Some((by, Request::TryAgain))) => self.same_map(table, by).map(Some),
            _ => Ok(None),
        }
    }

    fn begin(&self, setup: Setup, players: Vec<Player>, commons: Vec<MemberId>) -> Stage {
        let seating = Seating { players: players.len(), round: self.round };
        Stage::Playing(Table::new(players, setup.start(seating, self.dice().raw()), commons))
    }

    fn ended(&self, why: NoResult) -> Stage {
        match self.table() {
            Some(table) => self.stage_of(Progress::Over(table.clone(), Some(why))),
            None => Stage::CalledOff(CallOff::Ended(why)),
        }
    }

    /// Every game that has begun ends through here.
    fn stage_of(&self, progress: Progress) -> Stage {
        match progress {
            Progress::Playing(table) => Stage::Playing(table),
            Progress::Over(table, void) => Stage::Over(Finish::new(table, void, self.terms)),
        }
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

    pub(crate) fn terms(&self) -> Terms {
        self.terms
    }

    /// In moves, as [`LONGEST_GAME`] counts them: a typed line of a puzzle's is many.
    pub(crate) fn length(&self) -> u32 {
        self.game().and_then(AnyGame::puzzle_moves).unwrap_or(0).max(self.revision)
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
        mentioned.extend(self.score.iter().flat_map(|score| score.members()));
        if let Some(NoResult::StoppedBy(moderator)) = self.no_result() {
            mentioned.push(moderator.id);
        }
        mentioned
    }

    /// Those for whom this counts as an open game. Being challenged holds nobody up.
    pub fn occupants(&self) -> Vec<MemberId> {
        match (&self.stage, self.venue) {
            (_, Venue::Daily { .. }) | (Stage::Over(_), _) => Vec::new(),
            // A tournament must be able to go on, however many games its players have open.
            _ if self.terms.fixture.is_some() => Vec::new(),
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
        self.no_result().filter(|_| self.has_begun()).map(Void::from)
    }

    fn no_result(&self) -> Option<&NoResult> {
        match &self.stage {
            Stage::Over(finish) => finish.void.as_ref(),
            Stage::CalledOff(CallOff::Ended(why)) => Some(why),
            _ => None,
        }
    }

    pub(crate) fn was_dealt_away(&self) -> bool {
        self.stage == Stage::CalledOff(CallOff::Redealt)
    }

    /// Who is in the lobby, the opener first, while it is open.
    pub(crate) fn lobby(&self) -> Option<Vec<Member>> {
        match &self.stage {
            Stage::Lobby(lobby) => Some(lobby.roll()),
            _ => None,
        }
    }

    /// The one person in a puzzle, or in a game against the computer.
    pub(crate) fn lone_player(&self) -> Option<MemberId> {
        self.table().filter(|table| table.is_solo())?.members().next()
    }

    /// Whether somebody would lose, or have a pick made for them, if the deadline came.
    pub(crate) fn has_stakes(&self) -> bool {
        matches!(&self.stage, Stage::Playing(table) if table.players.len() > 1)
    }

    /// Whether another map may be dealt in this one's place.
    fn is_redealable(&self) -> bool {
        self.game().and_then(AnyGame::puzzle_moves) == Some(0) && self.venue.day().is_none()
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

    /// Whether the computer is to move. It moves last, so that one edit tells of both moves.
    pub fn awaits_computer(&self) -> bool {
        matches!(&self.stage, Stage::Playing(table) if table.computer_due().is_some())
    }

    /// Whether the computer plays at the one level that may take milliseconds to choose.
    pub(crate) fn computer_may_be_slow(&self) -> bool {
        self.table().and_then(Table::computer).is_some_and(|(_, level)| level == Level::Perfect)
    }

    /// `dice` must be nothing that a player could learn. May take milliseconds of solving.
    pub fn computer_event(&self, brain: &Brain, dice: &mut Dice) -> Option<Event> {
        let Stage::Playing(table) = &self.stage else { return None };
        let (seat, level) = table.computer_due()?;
        table.game.computer_move(seat, level, brain, dice).map(Event::Computer)
    }

    /// The moves to offer somebody who has typed this much: what each does, and its text.
    pub fn suggest(&self, member: MemberId, typed: &str) -> Vec<(String, String)> {
        self.suggest_in(Language::default(), member, typed)
    }

    pub(crate) fn suggest_in(
        &self,
        language: Language,
        member: MemberId,
        typed: &str,
    ) -> Vec<(String, String)> {
        match &self.stage {
            Stage::Playing(table) => table.suggest(language, member, typed),
            _ => Vec::new(),
        }
    }
}
