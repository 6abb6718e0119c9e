//! Who meets whom in an arena, and what it brings them. It knows seeds, never members.
//!
//! Its tables are the matches of a [`Bracket`], so that threads and games are kept track of as in a
//! knockout. Whoever has left is among the bracket's withdrawn, and keeps their points.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::knockout::{Bracket, Match, Seed};
use crate::session::{ChannelId, GameId, Moment, Stake, Verdict};

pub(crate) const ARENA_MINUTES: RangeInclusive<u32> = 5..=180;
/// Once time is up, games in play can still score for this long.
pub(crate) const GRACE: Duration = Duration::from_secs(120);
/// How long two who have just played wait for somebody else to come free.
const PATIENCE: Duration = Duration::from_secs(90);
pub(crate) const WIN_POINTS: u16 = 2;
pub(crate) const DRAW_POINTS: u16 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Arena {
    pub(crate) minutes: u32,

    /// Whether it is too late for another game.
    pub(crate) is_time_up: bool,
    /// How many games have ended.
    games: u32,
    /// By seed.
    standings: Vec<Standing>,
    /// Those that outlasted it. They are played on and rated, and score nothing.
    #[serde(default)]
    pub(crate) late_games: Vec<GameId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub(crate) points: u16,
    pub(crate) wins: u16,
    /// Those that had a result.
    pub(crate) games: u16,
    pub(crate) is_paused: bool,
    /// The count of the arena's games when they last scored.
    scored_at: u32,
    /// Above zero if they have had more first moves than not. Each game counts twice the one before.
    #[serde(rename = "first_moves")]
    first_lately: i16,
    /// One for each game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    opponents: Vec<Seed>,
    /// When they last became free. Cleared when their next game ends, and by a pause.
    waiting_since: Option<Moment>,
    last_opponent: Option<Seed>,
    last_thread: Option<ChannelId>,
    /// Those with whom a game has been cut short.
    cut_short_with: Vec<Seed>,
}

/// How a game ended, beside who won it.
#[derive(Clone, Copy, Default)]
pub(super) struct Ending {
    pub(super) scores: bool,
    pub(super) was_cut_short: bool,
}

impl Arena {
    pub(super) fn lasting(minutes: u32) -> Self {
        Self { minutes, ..Self::default() }
    }

    pub(crate) fn standing(&self, seed: Seed) -> &Standing {
        &self.standings[seed.index()]
    }

    /// When the first of a table's players came free.
    pub(super) fn waiting_since(&self, table: &Match) -> Option<Moment> {
        table.players.iter().flatten().filter_map(|seed| self.standing(*seed).waiting_since).min()
    }

    /// By points, then by wins, and then by who got there first.
    pub(super) fn ranking(&self, tables: &Bracket) -> Vec<Seed> {
        let mut seeds: Vec<_> = (0..self.standings.len()).map(Seed::from_index).collect();
        seeds.retain(|seed| !tables.withdrawn.contains(seed));
        seeds.sort_by_key(|seed| {
            let standing = self.standing(*seed);
            (Reverse((standing.points, standing.wins)), standing.scored_at)
        });
        seeds
    }

    /// When something next falls due, if no game ends and nobody joins before then.
    pub(super) fn next_moment(&self, now: Moment, ends: Moment) -> Moment {
        let waits = self.standings.iter().filter_map(|it| Some(it.waiting_since? + PATIENCE));
        let moments = waits.chain([ends]).filter(|moment| *moment > now);
        moments.min().unwrap_or(ends + GRACE)
    }

    /// Gives a standing to each of so many entrants who has none yet.
    pub(super) fn make_room_for(&mut self, entrants: usize) {
        self.standings.resize_with(entrants, Standing::default);
    }

    pub(super) fn set_paused(&mut self, seed: Seed, is_paused: bool) {
        let standing = &mut self.standings[seed.index()];
        (standing.is_paused, standing.waiting_since) = (is_paused, None);
    }

    pub(super) fn stake_at(&self, table: &Match, players @ [first, second]: [Seed; 2]) -> Stake {
        let came_from =
            |seed| self.standing(seed).last_thread.filter(|it| Some(*it) != table.thread);
        Stake::Points {
            came_from: players.map(came_from),
            only_if_played_out: self.standing(first).cut_short_with.contains(&second),
        }
    }

    /// Frees the game's table. A player who was not there is paused.
    pub(super) fn record(
        &mut self,
        tables: &mut Bracket,
        game: GameId,
        result: Verdict<Seed>,
        ending: Ending,
    ) {
        let Some(table) = tables.matches.iter_mut().find(|it| it.game == Some(game)) else {
            return;
        };
        table.game = None;
        let [Some(first), Some(second)] = std::mem::take(&mut table.players) else { return };
        self.games += 1;
        for (seed, opponent) in [(first, second), (second, first)] {
            let standing = &mut self.standings[seed.index()];
            (standing.last_opponent, standing.last_thread) = (Some(opponent), table.thread);
            standing.opponents.push(opponent);
            standing.first_lately =
                standing.first_lately / 2 + if seed == first { 256 } else { -256 };
            standing.waiting_since = None;
            let points = match result {
                Verdict::Walkover(present) => {
                    standing.is_paused |= present != seed;
                    continue;
                }
                _ if !ending.scores => continue,
                Verdict::NoResult => continue,
                Verdict::Drawn => DRAW_POINTS,
                Verdict::Won(winner) => WIN_POINTS * u16::from(winner == seed),
            };
            standing.games += 1;
            standing.wins += u16::from(points == WIN_POINTS);
            if points > 0 {
                (standing.points, standing.scored_at) = (standing.points + points, self.games);
            }
            standing.cut_short_with.extend(ending.was_cut_short.then_some(opponent));
        }
    }

    /// Seats whoever can be seated. Returns whether the arena is over.
    pub(super) fn advance(&mut self, tables: &mut Bracket, now: Moment, ends: Moment) -> bool {
        self.is_time_up |= now >= ends;
        let ranking = self.ranking(tables);
        let may_play = |seed: &Seed| {
            !self.is_time_up && ranking.contains(seed) && !self.standing(*seed).is_paused
        };
        for table in tables.matches.iter_mut().filter(|table| table.game.is_none()) {
            if !table.players.iter().flatten().all(may_play) {
                table.players = [None; 2];
            }
        }
        // Discord may take minutes over a new thread, so waiting pairs move to empty tables that have one.
        while let Some(empty) =
            tables.matches.iter().position(|it| it.due().is_none() && it.thread.is_some())
            && let Some(unhoused) = tables
                .matches
                .iter_mut()
                .filter(|it| it.due().is_some() && it.thread.is_none() && it.game.is_none())
                .min_by_key(|it| self.waiting_since(it))
        {
            tables.matches[empty].players = std::mem::take(&mut unhoused.players);
        }
        let active: Vec<_> = ranking.iter().copied().filter(may_play).collect();
        let mut free = active.clone();
        free.retain(|seed| tables.match_of(*seed).is_none());
        for seed in &free {
            self.standings[seed.index()].waiting_since.get_or_insert(now);
        }
        free.sort_by_key(|seed| (self.standing(*seed).waiting_since, self.standing(*seed).games));
        while let Some(pair) = self.next_pair(&free, &active, now) {
            free.retain(|seed| !pair.contains(seed));
            self.seat(tables, pair);
        }
        let is_played_out = tables.matches.iter().all(|table| table.game.is_none());
        let is_over = self.is_time_up && (is_played_out || now >= ends + GRACE);
        if is_over {
            self.late_games.extend(tables.matches.iter_mut().filter_map(|table| table.game.take()));
        }
        is_over
    }

    /// Whoever has waited longest and can be paired, with the free player whom they have met least, and
    /// of those the nearest in `active`, which is in the order of the standings. `free` is in the order of waiting.
    fn next_pair(&self, free: &[Seed], active: &[Seed], now: Moment) -> Option<[Seed; 2]> {
        let has_waited =
            |seed| self.standing(seed).waiting_since.is_some_and(|since| now >= since + PATIENCE);
        let wants_another =
            |seed, other| self.standing(seed).last_opponent == Some(other) && !has_waited(seed);
        let may_meet =
            |a, b| a != b && (active.len() < 3 || !wants_another(a, b) && !wants_another(b, a));
        let place = |seed| active.iter().position(|other| *other == seed).unwrap_or_default();

        free.iter().find_map(|&first| {
            let met =
                |seed| self.standing(first).opponents.iter().filter(|met| **met == seed).count();
            let own_place = place(first);
            let others = free.iter().copied().filter(|seed| may_meet(first, *seed));
            Some([first, others.min_by_key(|seed| (met(*seed), own_place.abs_diff(place(*seed))))?])
        })
    }

    /// At an empty table with a thread if there is one, and best at one where either has just played.
    fn seat(&self, tables: &mut Bracket, mut pair: [Seed; 2]) {
        pair.sort_by_key(|seed| self.standing(*seed).first_lately);

        if tables.matches.iter().all(|table| table.due().is_some()) {
            tables.matches.push(Match::new(tables.matches.len(), 1));
        }
        let has_to_move = |table: &Match| {
            pair.iter().filter(|it| self.standing(**it).last_thread != table.thread).count()
        };
        let empty = tables.matches.iter_mut().filter(|table| table.due().is_none());
        if let Some(table) = empty.min_by_key(|table| (table.thread.is_none(), has_to_move(table)))
        {
            table.players = pair.map(Some);
        }
    }
}

#[cfg(test)]
mod tests;
