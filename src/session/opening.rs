//! How a session comes to be.

use super::lobby::Lobby;
use super::table::{Player, Practice, Table};
use super::{
    CallOff, GameId, Member, MemberId, Moment, Score, Session, Stage, Terms, Timeouts, Venue,
};
use crate::game::{Level, Refusal, Seating, refused};
use crate::games::{AnyGame, Setup};

/// A request for a session.
#[derive(Clone, Debug)]
pub struct Opening {
    pub venue: Venue,
    pub setup: Setup,
    pub cast: Cast,
    pub(crate) terms: Terms,
    /// The series of a rematch that keeps its message.
    series: Option<GameId>,
    round: u32,
    score: Option<Box<Score>>,
    /// The challenged member, where they need not accept.
    opponent: Option<Member>,
}

/// Who is to play.
#[derive(Clone, Debug)]
pub enum Cast {
    Challenge {
        from: Member,
        to: MemberId,
    },
    /// `level` is the computer's, should the opener tire of waiting.
    Lobby {
        opener: Member,
        level: Level,
    },
    Computer(Member, Level),
    Solo(Member),
    /// A map from a given seed: one that the player chose, or the day's.
    Seeded(Member, u64),
    /// The players of the game before.
    Again(Table),
    /// A lobby that remembers the game before, and who reopened it.
    Regroup(Table, Member),
}

impl Cast {
    /// The member who asks for the game, where there is just one.
    pub fn opener(&self) -> Option<MemberId> {
        match self {
            Self::Challenge { from: member, .. }
            | Self::Lobby { opener: member, .. }
            | Self::Computer(member, _)
            | Self::Solo(member)
            | Self::Seeded(member, _)
            | Self::Regroup(_, member) => Some(member.id),
            Self::Again(_) => None,
        }
    }
}

impl Opening {
    pub fn new(venue: Venue, setup: Setup, cast: Cast) -> Self {
        let (terms, series, round, score, opponent) = Default::default();
        Self { venue, setup, cast, terms, series, round, score, opponent }
    }

    /// A game of a tournament's match, which begins at once. Each player comes with their wins.
    pub(crate) fn of_a_match(
        venue: Venue,
        setup: Setup,
        [(first, first_wins), (second, second_wins)]: [(Member, u16); 2],
        games_played: u32,
    ) -> Self {
        let score = Score::of([(first.id, first_wins), (second.id, second_wins)]);
        let cast = Cast::Challenge { from: first, to: second.id };
        let (score, opponent) = ((games_played > 0).then(|| score.into()), Some(second));
        Self { round: games_played, score, opponent, ..Self::new(venue, setup, cast) }
    }
}

impl Session {
    /// `secret` must be random. Deals the map of a puzzle, which may take milliseconds.
    pub fn open(
        opening: Opening,
        id: GameId,
        timeouts: Timeouts,
        secret: u64,
        now: Moment,
    ) -> Self {
        let Opening { venue, setup, cast, terms, series, round, score, opponent } = opening;
        let mut session = Self {
            id,
            series: series.unwrap_or(id),
            round,
            venue,
            setup,
            timeouts,
            secret,
            revision: 0,
            since: now,
            stage: Stage::CalledOff(CallOff::Withdrawn),
            terms,
            score,
            call: None,
        };
        let begin = |players| session.begin(setup, players, Vec::new());
        session.stage = match (cast, opponent) {
            (Cast::Challenge { from, .. }, Some(to)) => begin(vec![(&from).into(), (&to).into()]),
            (Cast::Challenge { from, to }, None) => Stage::Challenge { from, to },
            (Cast::Lobby { opener, level }, _) => Stage::Lobby(Lobby::new(opener, level, now)),
            (Cast::Regroup(table, opener), _) => Stage::Lobby(Lobby::after(&table, &opener, now)),
            (Cast::Computer(member, level), _) => {
                begin(vec![(&member).into(), Player::computer(level)])
            }
            (Cast::Solo(member), _) => begin(vec![(&member).into()]),
            (Cast::Again(table), _) => begin(table.afresh()),
            (Cast::Seeded(member, seed), _) => Stage::Playing(session.seeded(&member, seed)),
        };
        session.call = session.first_call();
        session
    }

    fn seeded(&self, member: &Member, seed: u64) -> Table {
        let (game, practice) = match (self.setup.start(Seating::of(1), seed), self.venue) {
            (AnyGame::Rabbit(map), Venue::Daily { .. }) => (map.without_seed().into(), None),
            (game, _) if self.round > 0 => (game, Some(Practice::SecondTry)),
            (game, _) => (game, Some(Practice::ChosenSeed)),
        };
        let mut table = Table::new(vec![member.into()], game, Vec::new());
        table.practice = practice;
        table
    }

    /// The next game here. That of teams gets a message of its own, so that the scorecard stays.
    pub(super) fn sequel(&self, cast: Cast) -> Opening {
        Opening {
            terms: Terms { signposted: false, ..self.terms },
            series: Some(self.series).filter(|_| !self.table().is_some_and(Table::is_teams)),
            round: self.round.wrapping_add(1),
            score: self.score_to_carry().map(Box::new),
            ..Opening::new(self.venue, self.setup, cast)
        }
    }

    /// The same puzzle from its start, as practice.
    pub(super) fn same_map(&self, table: &Table, by: MemberId) -> Result<Opening, Refusal> {
        let player = &table.players[table.seat_of(by)?.index()];
        match (player.as_member(), table.game.puzzle_seed()) {
            (Some(member), Some(seed)) => Ok(self.sequel(Cast::Seeded(member, seed))),
            _ => refused!("no-second-try"),
        }
    }
}
