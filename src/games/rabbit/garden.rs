//! Searches a garden or an orchard. A slide can't be taken back, a carrot that is lifted no longer stops
//! one, and a filled hole may close the way, so here every position is looked at.

use std::cell::OnceCell;
use std::collections::VecDeque;

use super::yard::{Cell, Yard};
use super::{Direction, Key, Map};

/// Each carrot doubles the positions, and so does each hole of an orchard.
pub(super) const MOST_CARROTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    at: u16,
    /// A bit for each of [`Garden::things`] that is gone.
    gone: u16,
    holding: bool,
}

pub(super) struct Garden {
    start: Position,
    /// The cells that can change: the carrots, and then an orchard's holes.
    things: Vec<u16>,
    carrots: usize,
    /// The ground as it is once each set of things is gone.
    grounds: Vec<OnceCell<Yard>>,
    first_ground: Yard,
}

/// The positions that can be reached, the nearest first.
struct Search {
    reached: Vec<Reached>,
    /// Each move: the place in `reached` that it leaves, and the last before it to have the same end.
    moves: Vec<(usize, Option<usize>)>,
}

struct Reached {
    position: Position,
    depth: u32,
    /// How many shortest ways lead here, and the last move of the first of them.
    ways: u32,
    first_way: (usize, Key),
    /// The last of all moves that lead here.
    last_move: Option<usize>,
}

/// A shortest route, and how many there are.
pub(super) struct Solution {
    pub(super) route: Vec<Key>,
    /// Where he stands after each of its moves.
    pub(super) stops: Vec<u16>,
    pub(super) routes: u32,
}

/// The fewest moves that win from each position from which any do.
#[derive(Debug)]
pub(super) struct Distances {
    things: Vec<u16>,
    /// In order.
    to_win: Vec<(Position, u16)>,
    pub(super) positions: usize,
}

impl Garden {
    pub(super) fn new(map: Map, ground: &Yard, at: u16, holding: bool) -> Self {
        let mut things: Vec<_> = ground.all(Cell::Carrot).take(MOST_CARROTS).collect();
        let carrots = things.len();
        things.extend(ground.all(Cell::Hole).filter(|_| map == Map::Orchard).take(MOST_CARROTS));
        let grounds = vec![OnceCell::new(); 1 << things.len()];
        let start = Position { at, gone: 0, holding };
        Self { start, things, carrots, grounds, first_ground: ground.clone() }
    }

    /// `None` unless it can be won within so many moves.
    pub(super) fn solve(&self, most_moves: u32) -> Option<Solution> {
        let Search { reached, .. } = self.explore(Some(most_moves));
        let mut index = reached.iter().position(|found| self.is_won(found.position))?;
        let wins = reached[index..].iter().filter(|found| self.is_won(found.position));
        let routes = wins.fold(0, |routes: u32, found| routes.saturating_add(found.ways));
        let mut solution = Solution { route: Vec::new(), stops: Vec::new(), routes };
        while index > 0 {
            let Reached { position, first_way: (earlier, key), .. } = reached[index];
            solution.route.insert(0, key);
            solution.stops.insert(0, position.at);
            index = earlier;
        }
        Some(solution)
    }

    /// Searches back from the won positions.
    pub(super) fn distances(&self) -> Distances {
        let Search { reached, moves } = self.explore(None);
        let mut is_found = vec![false; reached.len()];
        let wins = (0..reached.len()).filter(|index| self.is_won(reached[*index].position));
        let (mut queue, mut to_win) =
            (VecDeque::from_iter(wins.map(|index| (index, 0))), Vec::new());
        while let Some((index, distance)) = queue.pop_front() {
            to_win.push((reached[index].position, distance));
            let mut leading_here = reached[index].last_move;
            while let Some((earlier, before)) = leading_here.map(|number| moves[number]) {
                if !std::mem::replace(&mut is_found[earlier], true) {
                    queue.push_back((earlier, distance + 1));
                }
                leading_here = before;
            }
        }
        to_win.sort_unstable();
        Distances { things: self.things.clone(), to_win, positions: reached.len() }
    }

    /// The fewest moves of the nearsighted player, who always takes a shortest way to the next pick or
    /// drop. `None` if he gets stuck, however he breaks his ties.
    pub(super) fn nearsighted_moves(&self) -> Option<u32> {
        self.nearsighted_from(self.start)
    }

    fn nearsighted_from(&self, from: Position) -> Option<u32> {
        if self.is_won(from) {
            return Some(0);
        }
        let (mut seen, mut nearer, mut hops) = (vec![from], 0, 0);
        while nearer < seen.len() {
            let ring = seen[nearer..].to_vec();
            let done: Vec<_> = ring.iter().filter_map(|position| self.paws(*position)).collect();
            if !done.is_empty() {
                let rest = done.into_iter().filter_map(|next| self.nearsighted_from(next));
                return Some(hops + 1 + rest.min()?);
            }
            (nearer, hops) = (seen.len(), hops + 1);
            for (_, next) in ring.into_iter().flat_map(|position| self.moves(position)) {
                if !seen.contains(&next) {
                    seen.push(next);
                }
            }
        }
        None
    }

    /// Whether the hasty player can win in so many moves, however he breaks his ties. He picks or
    /// drops whenever he can, otherwise heads for the nearest thing, and never repeats a position.
    pub(super) fn haste_wins_within(&self, moves: u32) -> bool {
        self.hurry(&mut vec![self.start], moves as usize)
    }

    fn hurry(&self, path: &mut Vec<Position>, most: usize) -> bool {
        let Some(&here) = path.last() else { return false };
        if self.is_won(here) || path.len() > most {
            return self.is_won(here);
        }
        let ground = self.ground(here);
        let targets: Vec<_> =
            ground.all(if here.holding { Cell::Hole } else { Cell::Carrot }).collect();
        let as_the_crow_flies = |(key, next): &(Key, Position)| {
            let (row, column) = ground.place(next.at);
            let squared = |(r, c): (u16, u16)| r.abs_diff(row).pow(2) + c.abs_diff(column).pow(2);
            targets
                .iter()
                .map(|cell| squared(ground.place(*cell)))
                .min()
                .filter(|_| *key != Key::Paws)
        };
        let open: Vec<_> = self.moves(here).filter(|(_, next)| !path.contains(next)).collect();
        let nearest = open.iter().map(as_the_crow_flies).min();
        open.iter().filter(|it| Some(as_the_crow_flies(it)) == nearest).any(|(_, next)| {
            path.push(*next);
            let wins = self.hurry(path, most);
            path.pop();
            wins
        })
    }

    /// Breadth first. With `most_moves`, it goes no further than that, or than the first win.
    fn explore(&self, mut most_moves: Option<u32>) -> Search {
        let cells = self.first_ground.cells().len();
        let number = |position: Position| {
            (usize::from(position.gone) * 2 + usize::from(position.holding)) * cells
                + usize::from(position.at)
        };
        // For each position, one more than its place in `reached`.
        let mut places = vec![0u32; self.grounds.len() * 2 * cells];
        places[number(self.start)] = 1;
        let first = Reached {
            position: self.start,
            depth: 0,
            ways: 1,
            first_way: (0, Key::Paws),
            last_move: None,
        };
        let (mut reached, mut moves) = (vec![first], Vec::new());
        for index in 0.. {
            let Some(&Reached { position, depth, ways, .. }) = reached.get(index) else { break };
            if most_moves.is_some_and(|most| depth >= most) {
                break;
            } else if self.is_won(position) {
                continue;
            }
            self.moves(position).for_each(|(key, next)| {
                let place = &mut places[number(next)];
                if *place == 0 {
                    let first_way = (index, key);
                    reached.push(Reached {
                        position: next,
                        depth: depth + 1,
                        ways: 0,
                        first_way,
                        last_move: None,
                    });
                    *place = reached.len() as u32;
                }
                let end = &mut reached[*place as usize - 1];
                if end.depth > depth {
                    end.ways = end.ways.saturating_add(ways);
                }
                match &mut most_moves {
                    Some(most) if self.is_won(next) => *most = depth + 1,
                    Some(_) => {}
                    None => moves.push((index, end.last_move.replace(moves.len()))),
                }
            });
        }
        Search { reached, moves }
    }

    fn ground(&self, position: Position) -> &Yard {
        self.grounds[usize::from(position.gone)].get_or_init(|| {
            let mut ground = self.first_ground.clone();
            for (bit, cell) in
                self.things.iter().enumerate().filter(|(bit, _)| position.gone >> bit & 1 == 1)
            {
                ground.set(*cell, if bit < self.carrots { Cell::Stone } else { Cell::Hedge });
            }
            ground
        })
    }

    /// After a pick or a drop, if one can be made.
    fn paws(&self, from: Position) -> Option<Position> {
        let wanted = if from.holding { Cell::Hole } else { Cell::Carrot };
        let (_, cell) = self.ground(from).first_around(from.at, wanted)?;
        let bit = self.things.iter().position(|thing| *thing == cell).map_or(0, |bit| 1 << bit);
        Some(Position { gone: from.gone | bit, holding: !from.holding, ..from })
    }

    fn moves(&self, from: Position) -> impl Iterator<Item = (Key, Position)> {
        let ground = self.ground(from);
        let step = move |way| Some((Key::Step(way), ground.step(from.at, way).ok()?));
        let jump = move |way| Some((Key::Jump(Some(way)), ground.jump(from.at, way)?.ok()?));
        let steps = Direction::ALL.into_iter().filter_map(step);
        let walks = steps.chain(Direction::STRAIGHT.into_iter().filter_map(jump));
        let paws = self.paws(from).map(|next| (Key::Paws, next));
        paws.into_iter().chain(walks.map(move |(key, at)| (key, Position { at, ..from })))
    }

    fn is_won(&self, position: Position) -> bool {
        position.gone.trailing_ones() as usize >= self.carrots && !position.holding
    }
}

impl Distances {
    pub(super) fn has_a_dead_end(&self) -> bool {
        self.to_win.len() < self.positions
    }

    /// `ground` is what the searched one has become.
    pub(super) fn moves_to_win(&self, ground: &Yard, at: u16, holding: bool) -> Option<u32> {
        let is_gone = |cell: &u16| !matches!(ground.get(*cell), Cell::Carrot | Cell::Hole);
        let gone =
            self.things.iter().rev().fold(0, |gone, cell| gone << 1 | u16::from(is_gone(cell)));
        let found = self
            .to_win
            .binary_search_by_key(&Position { at, gone, holding }, |(position, _)| *position);
        Some(self.to_win[found.ok()?].1.into())
    }
}

#[cfg(test)]
mod tests;
