//! Solves two-player Chopsticks by working back from the finished positions.
//!
//! A few hundred positions take well under a millisecond, so each question gets a solution of its
//! own, which can then allow for the repetitions that the game has already seen.

use std::collections::VecDeque;

use super::{Chopsticks, Hands, Move, REPETITIONS, Rules, position};
use crate::game::{Game, Seat};

/// What best play brings a player, with the number of moves, by both sides, that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Win(u16),
    Draw,
    Loss(u16),
}

impl Verdict {
    /// The verdict for whoever moved into a position that has this one.
    fn a_move_earlier(self) -> Self {
        match self {
            Self::Win(moves) => Self::Loss(moves + 1),
            Self::Draw => Self::Draw,
            Self::Loss(moves) => Self::Win(moves + 1),
        }
    }

    /// Higher is better: a short win, a long win, a draw, a long loss, a short loss.
    pub(super) fn merit(self) -> i32 {
        match self {
            Self::Win(moves) => i32::MAX - i32::from(moves),
            Self::Draw => 0,
            Self::Loss(moves) => i32::MIN + i32::from(moves),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) hands: [Hands; 2],
    pub(super) mover: Seat,
}

impl Node {
    const COUNT: usize = Hands::SHAPES * Hands::SHAPES * 2;

    pub(super) fn of(game: &Chopsticks) -> Option<Self> {
        Some(Self { hands: game.hands.as_slice().try_into().ok()?, mover: game.mover })
    }

    fn index(self) -> usize {
        let [first, second] = self.hands.map(|hands| usize::from(hands.shape()));
        (first * Hands::SHAPES + second) * 2 + self.mover.index()
    }

    fn successors(self, rules: Rules) -> Vec<Self> {
        let mover = Seat::round(self.mover.index() + 1, 2);
        let (own, theirs) = (self.hands[self.mover.index()], self.hands[mover.index()]);
        let changed = |seat: Seat, to| {
            let mut hands = self.hands;
            hands[seat.index()] = to;
            Self { hands, mover }
        };
        let mut next: Vec<_> = own.splits().map(|into| changed(self.mover, into)).collect();
        for with in own.live() {
            let struck = |on| theirs.with(on, theirs.get(on).struck(own.get(with), rules));
            next.extend(theirs.live().map(|on| changed(mover, struck(on))));
        }
        next
    }
}

pub(super) struct Solution {
    verdicts: Vec<Verdict>,
}

impl Solution {
    /// Also returns every position that can be reached from `root`.
    pub(super) fn new(rules: Rules, root: Node, seen: &[u32]) -> (Self, Vec<Node>) {
        let draws_on_arrival = |node: Node| {
            let key = position(node.hands, node.mover);
            seen.iter().filter(|seen| **seen == key).count() + 1 >= REPETITIONS
        };
        let mut verdicts = vec![Verdict::Draw; Node::COUNT];
        let mut parents = vec![Vec::new(); Node::COUNT];
        let mut untried = vec![0; Node::COUNT];
        let mut decided = VecDeque::new();

        let mut nodes = vec![root];
        let mut explored = 0;
        while let Some(&node) = nodes.get(explored) {
            explored += 1;
            if node.hands[node.mover.index()].is_out() {
                verdicts[node.index()] = Verdict::Loss(0);
                decided.push_back(node.index());
                continue;
            }
            for next in node.successors(rules) {
                untried[node.index()] += 1;
                if draws_on_arrival(next) {
                    continue;
                }
                if parents[next.index()].is_empty() && next.index() != root.index() {
                    nodes.push(next);
                }
                parents[next.index()].push(node.index());
            }
        }

        // Positions are decided in order of distance, so the first win found is the shortest
        // and the last defence to fall is the longest.
        while let Some(child) = decided.pop_front() {
            let verdict = verdicts[child].a_move_earlier();
            for &parent in &parents[child] {
                untried[parent] -= 1;
                let settles = matches!(verdict, Verdict::Win(_)) || untried[parent] == 0;
                if settles && verdicts[parent] == Verdict::Draw {
                    verdicts[parent] = verdict;
                    decided.push_back(parent);
                }
            }
        }
        (Self { verdicts }, nodes)
    }

    /// For the player to move.
    pub(super) fn verdict(&self, node: Node) -> Verdict {
        self.verdicts[node.index()]
    }
}

/// A legal move, where it leads, and what it is worth to the mover.
pub(super) struct Judged {
    pub(super) chosen: Move,
    pub(super) next: Chopsticks,
    pub(super) verdict: Verdict,
}

/// Every legal move, the best first. Empty unless two players have a game under way.
pub(super) fn judge(game: &Chopsticks) -> Vec<Judged> {
    let Some(root) = Node::of(game) else { return Vec::new() };
    let (solution, _) = Solution::new(game.rules, root, &game.seen);
    let judged = game.legal_moves(game.mover).into_iter().filter_map(|chosen| {
        let next = game.play(game.mover, &chosen).ok()?;
        let verdict = match next.repetitions() {
            REPETITIONS.. => Verdict::Draw,
            _ => solution.verdict(Node::of(&next)?).a_move_earlier(),
        };
        Some(Judged { chosen, next, verdict })
    });
    let mut judged: Vec<_> = judged.collect();
    judged.sort_by_key(|judged| std::cmp::Reverse(judged.verdict.merit()));
    judged
}
