//! A session's released methods.

mod event;
mod opening;
mod report;
mod venue;

use std::any::Any;

pub use self::event::{Event, Void};
pub use self::opening::{Cast, Opening};
pub use self::report::{Line, Report};
pub use self::venue::{Place, Venue};
use super::board::Board;
use super::games::{AnyGame, Setup};
use crate::game::{Dice, Look, Refusal};
use crate::games::Brain;
use crate::games::chopsticks::Rules;
use crate::session::{GameId, MemberId, Moment, Session, SessionView, Timeouts, Transition, Wait};
use crate::text::Language;

/// What an event leads to.
#[derive(Debug)]
pub struct Step {
    pub session: Session,
    /// The game that takes this one's place: a rematch, or a new map.
    pub sequel: Option<Opening>,
}

/// A board, and the parts of it that only a front end can put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub board: Board,
    /// The number that its move buttons must carry.
    pub prompt: u32,
    /// Whom the status line speaks to.
    pub addressee: Option<MemberId>,
    /// What happens when, as in "Time is up" and a moment.
    pub countdown: Option<(&'static str, Moment)>,
}

/// Whether the players can see the board as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Clear,
    /// Not yet: the attempts to show it are failing, and go on.
    Delayed,
    /// Showing it was refused.
    Blocked,
}

impl Session {
    /// Whether the released types can describe it.
    pub(super) fn is_released(&self) -> bool {
        let is_daily = |purpose| matches!(purpose, crate::session::Purpose::Daily(_));
        Setup::of(self.game_setup()).is_some() && self.location().purpose().is_none_or(is_daily)
    }

    /// `secret` must be random. Deals the map of a puzzle, which may take milliseconds.
    pub fn open(
        opening: Opening,
        id: GameId,
        timeouts: Timeouts,
        secret: u64,
        now: Moment,
    ) -> Self {
        Self::start(opening.inner(), id, timeouts, secret, now)
    }

    pub fn apply(&self, event: &Event, now: Moment) -> Result<Step, Refusal> {
        let Transition { session, sequel } = self.handle(&event.input()?, now)?;
        Ok(Step { session, sequel: sequel.and_then(Opening::of_a_sequel) })
    }

    pub fn venue(&self) -> Venue {
        Venue::of(self.location())
    }

    pub fn setup(&self) -> Setup {
        // No released function hands out a session that has none.
        Setup::of(self.game_setup()).unwrap_or(Setup::Chopsticks(Rules::default()))
    }

    /// The game as it stands, or as it ended.
    pub fn game(&self) -> Option<&AnyGame> {
        let convert = || Box::new(self.state().cloned().and_then(AnyGame::of)) as _;
        let cached: &dyn Any = &**self.cache.0.get_or_init(convert);
        cached.downcast_ref::<Option<AnyGame>>()?.as_ref()
    }

    /// Why a game ended with no result, if it did.
    pub fn void(&self) -> Option<Void> {
        self.no_result().filter(|_| self.has_begun()).map(Void::of)
    }

    /// `None` unless the game is over with a result that counts.
    pub fn report(&self) -> Option<Report> {
        Report::of(self.result()?)
    }

    pub fn card(&self) -> Card {
        let language = Language::default();
        let SessionView { board, prompt, addressee } = self.view(language, Look::default());
        let what = match self.wait() {
            Wait::Challenge => "Runs out",
            Wait::Lobby => "Closes",
            Wait::Idle => "Ends if left idle",
            Wait::TeamPick => "I pick for the slow",
            Wait::Move => "Time is up",
            Wait::Offer => "The offer ends",
        };
        let countdown = self.deadline().map(|deadline| (what, deadline));
        Card { board: Board::of(board), prompt, addressee, countdown }
    }

    /// `dice` must be nothing that a player could learn. May take milliseconds of solving.
    pub fn computer_event(&self, brain: &Brain, dice: &mut Dice) -> Option<Event> {
        Event::in_a_history(self.computer_input(brain, dice)?)
    }

    /// The moves to offer somebody who has typed this much: what each does, and its text.
    pub fn suggest(&self, member: MemberId, typed: &str) -> Vec<(String, String)> {
        self.suggestions(Language::default(), member, typed)
    }

    /// The event for an alarm, for a caller that keeps its own time. Nobody loses on time to a move
    /// that they could not see.
    pub fn ring(&self, sight: Sight, now: Moment) -> Event {
        match sight {
            _ if !(self.has_begun() && self.is_running()) => Event::Alarm,
            Sight::Delayed => Event::Reprieve,
            Sight::Blocked if self.is_late(now) => Event::End(Void::Unreachable),
            Sight::Clear | Sight::Blocked => Event::Alarm,
        }
    }

    /// Applies a history's `events` one after another, showing `visit` each state, and returns the last.
    pub fn replay(
        self,
        events: &[(Moment, Event)],
        visit: impl FnMut(&Self),
    ) -> Result<Self, Refusal> {
        self.handle_all(&Event::inputs(events)?, visit)
    }

    /// The pages that review the game which began like this and had these events.
    pub fn review(self, events: &[(Moment, Event)]) -> Result<Vec<Board>, Refusal> {
        let pages =
            self.review_pages(Language::default(), Look::default(), &Event::inputs(events)?)?;
        Ok(pages.into_iter().map(Board::of).collect())
    }
}
