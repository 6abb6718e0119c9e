//! Solves two-player Chopsticks by working back from the finished positions.
//!
//! Each set of options is solved once. That solution stands until a position that it calls won or lost
//! has stood twice, since reaching it again would draw: only then is the game solved anew.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::sync::OnceLock;

use super::{Chopsticks, Hands, Move, Options, REPETITIONS, Rules, Splits, position};
use crate::game::{Choice, Game, Seat};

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
    /// One more than the largest [`position`] of two players.
    const COUNT: usize = 1 << 12;

    /// One for each position.
    fn all() -> impl Iterator<Item = Self> {
        let pairs =
            Hands::shapes().flat_map(|first| Hands::shapes().map(move |second| [first, second]));
        pairs.flat_map(|hands| Seat::all(2).map(move |mover| Self { hands, mover }))
    }

    pub(super) fn of(game: &Chopsticks) -> Option<Self> {
        Some(Self { hands: game.hands.as_slice().try_into().ok()?, mover: game.mover })
    }

    pub(super) fn index(self) -> usize {
        position(self.hands, self.mover) as usize
    }

    pub(super) fn successors(self, Options { rules, splits }: Options) -> Vec<Self> {
        let mover = Seat::round(self.mover.index() + 1, 2);
        let (own, theirs) = (self.hands[self.mover.index()], self.hands[mover.index()]);
        let changed = |seat: Seat, to| {
            let mut hands = self.hands;
            hands[seat.index()] = to;
            Self { hands, mover }
        };
        let mut next: Vec<_> = own.splits(splits).map(|into| changed(self.mover, into)).collect();
        for with in own.live() {
            let struck = |on| theirs.with(on, theirs.get(on).struck(own.get(with), rules));
            next.extend(theirs.live().map(|on| changed(mover, struck(on))));
        }
        next
    }
}

#[derive(Clone)]
pub(super) struct Solution {
    verdicts: Vec<Verdict>,
}

impl Solution {
    /// The solution that allows for the repetitions which a game for two has seen.
    pub(super) fn of(game: &Chopsticks) -> Cow<'static, Self> {
        static KNOWN: [[OnceLock<Solution>; Splits::ALL.len()]; Rules::ALL.len()] =
            [const { [const { OnceLock::new() }; Splits::ALL.len()] }; Rules::ALL.len()];
        let known = KNOWN[game.rules as usize][game.splits as usize]
            .get_or_init(|| Self::new(game.chosen_options(), &[]));
        let drawing = drawing_on_arrival(&game.seen);
        let was_drawn = |position: &usize| known.verdicts.get(*position) == Some(&Verdict::Draw);
        if drawing.iter().all(was_drawn) {
            Cow::Borrowed(known)
        } else {
            Cow::Owned(Self::new(game.chosen_options(), &drawing))
        }
    }

    /// A move into one of the positions in `drawing` is a draw.
    pub(super) fn new(options: Options, drawing: &[usize]) -> Self {
        let mut verdicts = vec![Verdict::Draw; Node::COUNT];
        let mut parents = vec![Vec::new(); Node::COUNT];
        let mut untried = vec![0; Node::COUNT];
        let mut decided = VecDeque::new();

        for node in Node::all() {
            if node.hands[node.mover.index()].is_out() {
                verdicts[node.index()] = Verdict::Loss(0);
                decided.push_back(node.index());
                continue;
            }
            for next in node.successors(options) {
                untried[node.index()] += 1;
                parents[next.index()].push(node.index());
            }
        }
        for position in drawing {
            parents.get_mut(*position).into_iter().for_each(Vec::clear);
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
        Self { verdicts }
    }

    /// For the player to move.
    pub(super) fn verdict(&self, node: Node) -> Verdict {
        self.verdicts[node.index()]
    }
}

/// The positions that have stood so often that one more time is a draw.
pub(super) fn drawing_on_arrival(seen: &[u32]) -> Vec<usize> {
    let mut seen = seen.to_vec();
    seen.sort_unstable();
    let repeated = seen.chunk_by(u32::eq).filter(|times| times.len() + 1 >= REPETITIONS);
    repeated.map(|times| times[0] as usize).collect()
}

/// A legal move, where it leads, and what it is worth to the mover.
pub(super) struct Judged {
    pub(super) chosen: Move,
    pub(super) next: Chopsticks,
    pub(super) verdict: Verdict,
}

/// Every legal move, the best first. Empty unless two players have a game under way.
pub(super) fn judge(game: &Chopsticks) -> Vec<Judged> {
    if Node::of(game).is_none() {
        return Vec::new();
    }
    let solution = Solution::of(game);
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
