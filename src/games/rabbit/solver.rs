//! Finds shortest routes, by a breadth-first search over where he stands and what he has lifted.

use std::collections::VecDeque;

use super::yard::{Cell, Yard};
use super::{Direction, Goal, Key};

/// A yard as a graph. Carrots are numbered from 0 in reading order.
pub(super) struct Paths {
    cells: Vec<Junction>,
    carrots: usize,
}

#[derive(Default)]
struct Junction {
    /// The steps and jumps from here that no hole or edge forbids.
    ways: Vec<Way>,
    /// The carrots in the eight cells around, in reading order.
    carrots: Vec<u16>,
    by_a_hole: bool,
}

struct Way {
    key: Key,
    to: u16,
    /// The carrot that lies on `to` until it is lifted.
    carrot: Option<u16>,
}

/// What has been lifted: a bit for each carrot with `goal: all`, and with `goal: first`, where
/// there may be hundreds, one more than the number of the only one.
#[derive(Clone, Copy)]
struct State {
    at: u16,
    lifted: u16,
    holding: bool,
}

impl State {
    fn has_lifted(self, carrot: u16, goal: Goal) -> bool {
        match goal {
            Goal::First => self.lifted == carrot + 1,
            Goal::All => self.lifted >> carrot & 1 == 1,
        }
    }

    fn lifting(self, carrot: u16, goal: Goal) -> Self {
        let lifted = match goal {
            Goal::First => carrot + 1,
            Goal::All => self.lifted | 1 << carrot,
        };
        Self { lifted, holding: true, ..self }
    }

    fn layer(self) -> usize {
        usize::from(self.lifted) * 2 + usize::from(self.holding)
    }
}

/// The fewest moves to each state, plus one; 0 where the search has not been. A layer takes up
/// memory only once it is entered.
struct Distances {
    layers: Vec<Vec<u16>>,
    cells: usize,
}

impl Distances {
    fn get(&self, state: State) -> u16 {
        let layer = self.layers.get(state.layer());
        layer.and_then(|layer| layer.get(usize::from(state.at))).copied().unwrap_or(0)
    }

    /// Whether this is the first visit.
    fn visit(&mut self, state: State, distance: u16) -> bool {
        let layer = &mut self.layers[state.layer()];
        if layer.is_empty() {
            layer.resize(self.cells, 0);
        }
        let known = &mut layer[usize::from(state.at)];
        let first = *known == 0;
        if first {
            *known = distance;
        }
        first
    }
}

impl Paths {
    pub(super) fn new(yard: &Yard) -> Self {
        let carrots: Vec<_> = yard.all(Cell::Carrot).collect();
        let carrot = |cell| carrots.binary_search(&cell).ok().map(|number| number as u16);
        let junction = |cell| {
            let mut junction = Junction::default();
            for way in Direction::ALL {
                let Some(next) = yard.beside(cell, way) else { continue };
                if yard.get(next) != Cell::Hole {
                    let carrot = carrot(next);
                    junction.ways.push(Way { key: Key::Step(way), to: next, carrot });
                    junction.carrots.extend(carrot);
                    continue;
                }
                junction.by_a_hole = true;
                let behind = yard.beside(next, way).filter(|cell| yard.get(*cell) != Cell::Hole);
                if let Some(to) = behind.filter(|_| Direction::STRAIGHT.contains(&way)) {
                    junction.ways.push(Way { key: Key::Jump(Some(way)), to, carrot: carrot(to) });
                }
            }
            junction
        };
        Self { cells: yard.cells().map(junction).collect(), carrots: carrots.len() }
    }

    /// Whether he can stand by a hole without lifting a carrot. Every step and jump can be taken
    /// back and lifting only clears the way, so he is then never stuck holding one.
    pub(super) fn reaches_a_hole(&self, from: u16) -> bool {
        self.flood(from, |way| way.carrot.is_none()).any(|(_, junction)| junction.by_a_hole)
    }

    /// A carrot that he can step towards he can lift, but one behind a hole blocks the jump.
    pub(super) fn reaches_every_carrot(&self, from: u16) -> bool {
        let mut lifted = vec![false; self.carrots];
        loop {
            let open = |way: &Way| way.carrot.is_none_or(|carrot| lifted[usize::from(carrot)]);
            let near = self.flood(from, open).flat_map(|(_, junction)| &junction.carrots);
            let Some(&next) = near.into_iter().find(|carrot| !lifted[usize::from(**carrot)]) else {
                return !lifted.contains(&false);
            };
            lifted[usize::from(next)] = true;
        }
    }

    /// The cells that he can walk to, nearest first, each with its distance.
    fn flood(
        &self,
        from: u16,
        open: impl Fn(&Way) -> bool,
    ) -> impl Iterator<Item = (u16, &Junction)> {
        let mut seen = vec![false; self.cells.len()];
        seen[usize::from(from)] = true;
        let mut queue = VecDeque::from([(0, from)]);
        std::iter::from_fn(move || {
            let (distance, at) = queue.pop_front()?;
            let junction = &self.cells[usize::from(at)];
            for way in junction.ways.iter().filter(|way| open(way)) {
                if !std::mem::replace(&mut seen[usize::from(way.to)], true) {
                    queue.push_back((distance + 1, way.to));
                }
            }
            Some((distance, junction))
        })
    }

    /// The fewest moves that win from here.
    pub(super) fn shortest(&self, at: u16, holding: bool, goal: Goal) -> Option<Vec<Key>> {
        let (end, distances) =
            self.search(State { at, lifted: 0, holding }, goal, |_, _, _| true)?;
        self.retrace(end, &distances, goal)
    }

    /// The fewest moves that win a new map with no jump.
    pub(super) fn fewest_on_foot(&self, at: u16, goal: Goal) -> Option<u32> {
        self.fewest(at, goal, |_, key, _| !matches!(key, Key::Jump(_)))
    }

    /// The fewest moves that win a new map, if the first carrot lifted is one of the nearest.
    pub(super) fn fewest_from_the_nearest(&self, at: u16, goal: Goal) -> Option<u32> {
        let reached = self.flood(at, |way| way.carrot.is_none());
        let mut by_a_carrot = reached.filter(|(_, it)| !it.carrots.is_empty()).peekable();
        let least = by_a_carrot.peek()?.0;
        let closest = by_a_carrot.take_while(|(distance, _)| *distance == least);
        let nearest: Vec<_> = closest.flat_map(|(_, junction)| &junction.carrots).collect();
        self.fewest(at, goal, |state, key, next| {
            let is_first_pick = state.lifted == 0 && key == Key::Paws;
            !is_first_pick || nearest.iter().any(|carrot| next.has_lifted(**carrot, goal))
        })
    }

    fn fewest(
        &self,
        at: u16,
        goal: Goal,
        allowed: impl Fn(State, Key, State) -> bool,
    ) -> Option<u32> {
        let (end, distances) =
            self.search(State { at, lifted: 0, holding: false }, goal, allowed)?;
        // A distance is one more than the moves so far, which counts the winning drop.
        Some(distances.get(end).into())
    }

    /// The nearest state from which a drop wins, by moves that are `allowed` from one state to the next.
    fn search(
        &self,
        start: State,
        goal: Goal,
        allowed: impl Fn(State, Key, State) -> bool,
    ) -> Option<(State, Distances)> {
        let most_lifted = match goal {
            Goal::First => self.carrots,
            Goal::All => (1 << self.carrots) - 1,
        };
        let layers = vec![Vec::new(); (most_lifted + 1) * 2];
        let mut distances = Distances { layers, cells: self.cells.len() };
        distances.visit(start, 1);
        let mut queue = VecDeque::from([(start, 1u16)]);
        while let Some((state, distance)) = queue.pop_front() {
            let is_last = goal == Goal::First || usize::from(state.lifted) == most_lifted;
            if is_last && state.holding && self.cells[usize::from(state.at)].by_a_hole {
                return Some((state, distances));
            }
            let distance = distance.checked_add(1)?;
            self.moves(state, goal, |key, next| {
                if allowed(state, key, next) && distances.visit(next, distance) {
                    queue.push_back((next, distance));
                }
            });
        }
        None
    }

    fn moves(&self, state: State, goal: Goal, mut each: impl FnMut(Key, State)) {
        let junction = &self.cells[usize::from(state.at)];
        if !state.holding {
            let first = junction.carrots.iter().find(|carrot| !state.has_lifted(**carrot, goal));
            if let Some(&carrot) = first {
                each(Key::Paws, state.lifting(carrot, goal));
            }
        } else if junction.by_a_hole {
            each(Key::Paws, State { holding: false, ..state });
        }
        for way in &junction.ways {
            if way.carrot.is_none_or(|carrot| state.has_lifted(carrot, goal)) {
                each(way.key, State { at: way.to, ..state });
            }
        }
    }

    /// Walks back from the state before the winning drop, each time to one that is a move nearer
    /// the start, and spells the way forwards.
    fn retrace(&self, mut state: State, distances: &Distances, goal: Goal) -> Option<Vec<Key>> {
        let mut route = vec![Key::Paws];
        while distances.get(state) > 1 {
            let junction = &self.cells[usize::from(state.at)];
            let moved = junction.ways.iter().map(|way| State { at: way.to, ..state });
            let dropped = State { holding: true, ..state };
            let picked = junction.carrots.iter().map(|carrot| match goal {
                Goal::First => State { lifted: 0, holding: false, ..state },
                Goal::All => {
                    State { lifted: state.lifted & !(1 << carrot), holding: false, ..state }
                }
            });
            let nearer = |earlier: &State| distances.get(*earlier) + 1 == distances.get(state);
            let (key, earlier) =
                moved.chain([dropped]).chain(picked).filter(nearer).find_map(|earlier| {
                    let mut found = None;
                    self.moves(earlier, goal, |key, next| {
                        if (next.at, next.layer()) == (state.at, state.layer()) {
                            found = Some((key, earlier));
                        }
                    });
                    found
                })?;
            route.push(key);
            state = earlier;
        }
        route.reverse();
        Some(route)
    }
}
