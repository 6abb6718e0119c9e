//! Searches a garden. A slide can't be taken back, and a carrot that is lifted no longer stops
//! one, so here every position is looked at.

use super::yard::{Cell, Yard};
use super::{Direction, Key};

/// Each carrot doubles the positions.
const MOST_CARROTS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Position {
    at: u16,
    /// A bit for each carrot.
    lifted: usize,
    holding: bool,
}

pub(super) struct Garden {
    start: Position,
    carrots: Vec<u16>,
    /// The ground as it is after each set of carrots has been lifted.
    grounds: Vec<Yard>,
}

/// A position that can be reached, and how.
struct Reached {
    position: Position,
    /// The place in the list of each position that leads here, with the move. The first of them
    /// is on a shortest way.
    from: Vec<(usize, Key)>,
}

impl Garden {
    pub(super) fn new(ground: &Yard, at: u16, holding: bool) -> Self {
        let carrots: Vec<_> = ground.all(Cell::Carrot).take(MOST_CARROTS).collect();
        let mut grounds = vec![ground.clone()];
        for carrot in &carrots {
            let mut without = grounds.clone();
            without.iter_mut().for_each(|ground| ground.set(*carrot, Cell::Stone));
            grounds.extend(without);
        }
        Self { start: Position { at, lifted: 0, holding }, carrots, grounds }
    }

    /// The fewest moves that win.
    pub(super) fn shortest(&self) -> Option<Vec<Key>> {
        let reached = self.explore(true);
        let mut index = reached.iter().position(|it| self.is_won(it.position))?;
        let mut route = Vec::new();
        while index > 0 {
            let (earlier, key) = reached[index].from[0];
            route.insert(0, key);
            index = earlier;
        }
        Some(route)
    }

    /// Whether it can be won from every position that can be reached.
    pub(super) fn has_no_dead_end(&self) -> bool {
        let reached = self.explore(false);
        let mut can_win = vec![false; reached.len()];
        let mut found: Vec<_> =
            (0..reached.len()).filter(|index| self.is_won(reached[*index].position)).collect();
        while let Some(index) = found.pop() {
            if !std::mem::replace(&mut can_win[index], true) {
                found.extend(reached[index].from.iter().map(|(earlier, _)| earlier));
            }
        }
        !can_win.contains(&false)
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
        let ground = &self.grounds[here.lifted];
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

    /// Breadth first, so that the nearest positions come first.
    fn explore(&self, until_a_win: bool) -> Vec<Reached> {
        let cells = self.grounds[0].cells().len();
        let number =
            |it: Position| (it.lifted * 2 + usize::from(it.holding)) * cells + usize::from(it.at);
        let mut places = vec![None; self.grounds.len() * 2 * cells];
        places[number(self.start)] = Some(0);
        let mut reached = vec![Reached { position: self.start, from: Vec::new() }];
        let mut index = 0;
        while let Some(&Reached { position, .. }) = reached.get(index) {
            if until_a_win && self.is_won(position) {
                break;
            }
            for (key, next) in self.moves(position).filter(|_| !self.is_won(position)) {
                let place = *places[number(next)].get_or_insert(reached.len());
                if place == reached.len() {
                    reached.push(Reached { position: next, from: Vec::new() });
                }
                reached[place].from.push((index, key));
            }
            index += 1;
        }
        reached
    }

    fn moves(&self, from: Position) -> impl Iterator<Item = (Key, Position)> {
        let ground = &self.grounds[from.lifted];
        let paws = match from.holding {
            true => ground
                .first_around(from.at, Cell::Hole)
                .map(|_| Position { holding: false, ..from }),
            false => ground.first_around(from.at, Cell::Carrot).and_then(|(_, cell)| {
                let lifted = from.lifted | 1 << self.carrots.binary_search(&cell).ok()?;
                Some(Position { lifted, holding: true, ..from })
            }),
        };
        let step = move |way| Some((Key::Step(way), ground.step(from.at, way).ok()?));
        let jump = move |way| Some((Key::Jump(Some(way)), ground.jump(from.at, way)?.ok()?));
        let steps = Direction::ALL.into_iter().filter_map(step);
        let walks = steps.chain(Direction::STRAIGHT.into_iter().filter_map(jump));
        let paws = paws.map(|next| (Key::Paws, next));
        paws.into_iter().chain(walks.map(move |(key, at)| (key, Position { at, ..from })))
    }

    fn is_won(&self, position: Position) -> bool {
        position.lifted == self.grounds.len() - 1 && !position.holding
    }
}

#[cfg(test)]
mod tests;
