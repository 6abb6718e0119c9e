//! Who meets whom in a knockout, and how each match is decided. It knows seeds, never members.

use serde::{Deserialize, Serialize};

use crate::session::{ChannelId, GameId, Verdict};

/// After this many draws a match goes to whoever leads it, or else to the higher seed.
pub(crate) const MOST_DRAWS: u8 = 3;

/// An entrant's place in the seeding. The highest seed is number 1, and so sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Seed(u8);

impl Seed {
    pub(super) fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// As players count: from 1.
    pub(crate) fn number(self) -> u8 {
        self.0 + 1
    }
}

/// In an arena this is a table, which pair after pair plays one game at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Match {
    /// From 1, through the whole tournament.
    pub(crate) number: u8,
    /// From 1.
    pub(crate) round: u8,
    /// The lower seed comes first, and before either a player who is not known yet.
    pub(crate) players: [Option<Seed>; 2],
    /// The games won by each of `players`.
    pub(crate) wins: [u8; 2],
    pub(crate) draws: u8,
    pub(crate) winner: Option<(Seed, Decision)>,
    /// The number of the match that the winner plays next. `None` for the final.
    pub(crate) next: Option<u8>,
    pub(crate) thread: Option<ChannelId>,
    /// The game in play.
    pub(crate) game: Option<GameId>,
    /// The newest game to have begun, so that an older one is never taken for a new one.
    newest_game: Option<GameId>,
}

/// How a match was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Decision {
    /// By winning most of its games.
    Played,
    /// The other never turned up, resigned at once, left or was removed.
    Walkover,
    /// By the rule of [`MOST_DRAWS`].
    TieBreak,
}

impl Match {
    pub(super) fn new(index: usize, round: u8) -> Self {
        Self { number: index as u8 + 1, round, ..Self::default() }
    }

    /// The games that had a result. The first move passes on with each.
    pub(crate) fn played(&self) -> u8 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// Both players, while the match is theirs to play.
    pub(super) fn due(&self) -> Option<[Seed; 2]> {
        Some([self.players[0]?, self.players[1]?]).filter(|_| self.winner.is_none())
    }

    fn admit(&mut self, seed: Seed) {
        self.players = match self.players[1] {
            Some(other) => [Some(seed.max(other)), Some(seed.min(other))],
            None => [None, Some(seed)],
        };
    }

    /// Returns the winner, if this game decides the match.
    fn count(&mut self, result: Verdict<Seed>, best_of: u8) -> Option<(Seed, Decision)> {
        let players @ [lower, higher] = self.due()?;
        match result {
            Verdict::Won(seed) => {
                let wins = &mut self.wins[players.iter().position(|player| *player == seed)?];
                *wins += 1;
                (*wins > best_of / 2).then_some((seed, Decision::Played))
            }
            Verdict::Walkover(seed) => {
                players.contains(&seed).then_some((seed, Decision::Walkover))
            }
            Verdict::Drawn => {
                self.draws += 1;
                let leader = if self.wins[0] > self.wins[1] { lower } else { higher };
                (self.draws >= MOST_DRAWS).then_some((leader, Decision::TieBreak))
            }
            Verdict::NoResult => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Bracket {
    pub(super) matches: Vec<Match>,
    /// Those who left. In a knockout, one who had no opponent yet loses as soon as there is one.
    pub(super) withdrawn: Vec<Seed>,
}

/// Who fills a line of the bracket.
#[derive(Clone, Copy)]
enum Source {
    Entrant(Seed),
    WinnerOf(usize),
}

impl Bracket {
    pub(super) fn new(entrants: usize) -> Self {
        // Each doubling pairs a seed with its opposite, so the best meet as late as they can. The
        // opposites of the top seeds are the ones that may not exist, which gives them the byes.
        let mut order = vec![0];
        while order.len() < entrants {
            let last = order.len() * 2 - 1;
            order = order.iter().flat_map(|seed| [*seed, last - seed]).collect();
        }
        let entrant = |seed| (seed < entrants).then(|| Source::Entrant(Seed::from_index(seed)));
        let mut lines: Vec<_> = order.into_iter().map(entrant).collect();
        let mut bracket = Self::default();
        for round in 1..=lines.len().ilog2() as u8 {
            let pairs = lines.as_chunks().0.iter().map(|pair| match *pair {
                [Some(a), Some(b)] => Some(bracket.add_match(round, [a, b])),
                [a, b] => a.or(b),
            });
            lines = pairs.collect();
        }
        bracket
    }

    fn add_match(&mut self, round: u8, sources: [Source; 2]) -> Source {
        let index = self.matches.len();
        let mut added = Match::new(index, round);
        for source in sources {
            match source {
                Source::Entrant(seed) => added.admit(seed),
                Source::WinnerOf(earlier) => self.matches[earlier].next = Some(added.number),
            }
        }
        self.matches.push(added);
        Source::WinnerOf(index)
    }

    pub(super) fn champion(&self) -> Option<Seed> {
        self.matches.last()?.winner.map(|(seed, _)| seed)
    }

    pub(super) fn match_of(&self, seed: Seed) -> Option<&Match> {
        let is_theirs =
            |fixture: &&Match| fixture.winner.is_none() && fixture.players.contains(&Some(seed));
        self.matches.iter().find(is_theirs).filter(|_| !self.withdrawn.contains(&seed))
    }

    pub(super) fn set_thread(&mut self, number: u8, thread: Option<ChannelId>) {
        if let Some(found) = self.numbered(number) {
            found.thread = thread;
        }
    }

    pub(super) fn began(&mut self, number: u8, game: GameId) {
        if let Some(found) =
            self.numbered(number).filter(|fixture| fixture.newest_game != Some(game))
        {
            (found.game, found.newest_game) = (Some(game), Some(game));
        }
    }

    pub(super) fn record(&mut self, game: GameId, result: Verdict<Seed>, best_of: u8) {
        let Some(found) = self.matches.iter_mut().find(|fixture| fixture.game == Some(game)) else {
            return;
        };
        found.game = None;
        if let Some(winner) = found.count(result, best_of) {
            let number = found.number;
            self.decide(number, winner);
        }
    }

    pub(super) fn withdraw(&mut self, seed: Seed) {
        if let Some(number) = self.match_of(seed).map(|fixture| fixture.number) {
            self.withdrawn.push(seed);
            self.award_walkover(number);
        }
    }

    fn decide(&mut self, number: u8, winner: (Seed, Decision)) {
        let Some(decided) = self.numbered(number) else { return };
        decided.winner = Some(winner);
        if let Some(next) = decided.next.and_then(|next| self.numbered(next)) {
            next.admit(winner.0);
            let number = next.number;
            self.award_walkover(number);
        }
    }

    /// At most one of the two has left, since nobody who has left goes on to another match.
    fn award_walkover(&mut self, number: u8) {
        let Some([a, b]) = self.numbered(number).and_then(|fixture| fixture.due()) else { return };
        if self.withdrawn.contains(&a) {
            self.decide(number, (b, Decision::Walkover));
        } else if self.withdrawn.contains(&b) {
            self.decide(number, (a, Decision::Walkover));
        }
    }

    fn numbered(&mut self, number: u8) -> Option<&mut Match> {
        self.matches.iter_mut().find(|fixture| fixture.number == number)
    }
}
