//! How a session comes to be.

use super::lobby::Lobby;
use super::table::{Player, Practice, Table};
use super::{
    CallOff, GameId, Location, Member, MemberId, Moment, Removals, Score, Session, Stage, Terms,
    Timeouts,
};
use crate::board::Name;
use crate::game::{Level, Refusal, Seating, refused};
use crate::games::{AnyGame, Setup};

/// A request for a session.
#[derive(Clone, Debug)]
pub struct NewSession {
    pub(crate) location: Location,
    pub(crate) setup: Setup,
    pub(crate) participants: Participants,
    pub(crate) terms: Terms,
    /// The name of whoever is challenged.
    pub(crate) challenged: Option<Name>,
    /// The series of a rematch that keeps its message.
    series: Option<GameId>,
    round: u32,
    score: Option<Box<Score>>,
}

/// Who is to play.
#[derive(Clone, Debug)]
pub enum Participants {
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
    /// Two who play a tournament's game, which neither has to accept.
    Match([Member; 2]),
    Solo(Member),
    /// A map from a given seed: one that the player chose, or a past day's.
    Seeded(Member, u64),
    /// The map of a race or of today, which has been dealt already.
    OnAMap(Member, AnyGame),
    /// The players of the game before.
    Again(Table),
    /// A lobby that remembers the game before, and who reopened it.
    Regroup(Table, Member),
}

impl Participants {
    /// The member who asks for the game, where there is just one.
    pub(crate) fn opener(&self) -> Option<MemberId> {
        match self {
            Self::Challenge { from: member, .. }
            | Self::Lobby { opener: member, .. }
            | Self::Computer(member, _)
            | Self::Solo(member)
            | Self::Seeded(member, _)
            | Self::OnAMap(member, _)
            | Self::Regroup(_, member) => Some(member.id),
            Self::Match(_) | Self::Again(_) => None,
        }
    }
}

impl NewSession {
    pub fn new(location: Location, setup: Setup, participants: Participants) -> Self {
        Self {
            location,
            setup,
            participants,
            terms: Terms::default(),
            challenged: None,
            series: None,
            round: 0,
            score: None,
        }
    }

    /// A game of a tournament's match, which begins at once. Each player comes with their wins.
    pub(crate) fn of_a_match(
        location: Location,
        setup: Setup,
        [(first, first_wins), (second, second_wins)]: [(Member, u16); 2],
        games_played: u32,
    ) -> Self {
        let score = Score::of([(first.id, first_wins), (second.id, second_wins)]);
        Self {
            round: games_played,
            score: (games_played > 0).then(|| score.into()),
            ..Self::new(location, setup, Participants::Match([first, second]))
        }
    }
}

impl Session {
    /// `secret` must be random. Deals the map of a puzzle, which may take milliseconds.
    pub fn start(
        new: NewSession,
        id: GameId,
        timeouts: Timeouts,
        secret: u64,
        now: Moment,
    ) -> Self {
        let NewSession { location, setup, participants, terms, challenged, series, round, score } =
            new;
        let mut session = Self {
            id,
            series: series.unwrap_or(id),
            round,
            location,
            setup,
            timeouts,
            secret,
            revision: 0,
            since: now,
            stage: Stage::CalledOff(CallOff::Withdrawn),
            terms,
            score,
            ping: None,
            removals: Removals::default(),
            barred: Vec::new(),
            challenged,
        };
        let begin = |players| session.begin(setup, players, Vec::new());
        session.stage = match participants {
            Participants::Match(members) => begin(members.iter().map(Player::from).collect()),
            Participants::Challenge { from, to } => Stage::Challenge { from, to },
            Participants::Lobby { opener, level } => Stage::Lobby(Lobby::new(opener, level, now)),
            Participants::Regroup(table, opener) => {
                Stage::Lobby(Lobby::after(&table, &opener, now))
            }
            Participants::Computer(member, level) => {
                begin(vec![(&member).into(), Player::computer(level)])
            }
            Participants::Solo(member) => begin(vec![(&member).into()]),
            Participants::OnAMap(member, map) => {
                Stage::Playing(Table::new(vec![(&member).into()], map, Vec::new()))
            }
            Participants::Again(table) => begin(table.afresh()),
            Participants::Seeded(member, seed) => Stage::Playing(session.seeded(&member, seed)),
        };
        session.ping = session.first_ping();
        session
    }

    fn seeded(&self, member: &Member, seed: u64) -> Table {
        let game = self.setup.start(Seating::of(1), seed);
        let practice = match self.round {
            _ if self.location.is_on_the_trail() => None,
            0 if !self.location.is_private() => Some(Practice::ChosenSeed),
            _ => Some(Practice::SecondTry),
        };
        Table { practice, ..Table::new(vec![member.into()], game, Vec::new()) }
    }

    /// The next game here. After a match of teams or a series it gets a message of its own, so
    /// that the result stays.
    pub(super) fn sequel(&self, participants: Participants) -> NewSession {
        NewSession {
            terms: Terms { signposted: false, ..self.terms },
            series: Some(self.series).filter(|_| {
                !self.table().is_some_and(Table::is_teams) && self.series_winner().is_none()
            }),
            round: self.round.wrapping_add(1),
            score: self.score_to_carry().map(Box::new),
            ..NewSession::new(self.location, self.setup, participants)
        }
    }

    /// The next game here, against another opponent and so with no score.
    pub(super) fn fresh_start(&self, participants: Participants) -> NewSession {
        NewSession { round: 0, score: None, ..self.sequel(participants) }
    }

    /// The same puzzle from its start, as practice.
    pub(super) fn same_map(&self, table: &Table, by: MemberId) -> Result<NewSession, Refusal> {
        let player = &table.players[table.seat_of(by)?.index()];
        match (player.as_member(), table.game.puzzle().and_then(|puzzle| puzzle.seed())) {
            (Some(member), Some(seed)) => Ok(self.sequel(Participants::Seeded(member, seed))),
            _ => refused!("no-second-try"),
        }
    }
}
