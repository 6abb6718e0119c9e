//! Puts a shortest route into words and pictures: a hint for now, a review afterwards.

use super::notation::spell;
use super::solver::Paths;
use super::{Key, Rabbit, board};
use crate::board::Board;
use crate::game::plural;

/// Moves that one message spells out with room to spare.
const PAGE_MOVES: usize = 500;

impl Rabbit {
    /// A shortest way to win from here. Empty once the game is over.
    pub fn route(&self) -> Vec<Key> {
        let solve = || Paths::new(&self.yard).shortest(self.at, self.holding, self.options.goal());
        (!self.is_over()).then(solve).flatten().unwrap_or_default()
    }

    pub fn hint(&self) -> Option<String> {
        let route = self.route();
        let next = route.first()?;
        let left = plural(route.len() as u64, "move");
        let meaning = next.meaning(self.holding);
        Some(format!("{meaning}: `{next}`. It begins a shortest route, which wins in {left}."))
    }

    /// Draws a shortest route from this position, beside how the game really ended.
    pub fn review(&self, end: &Self) -> Vec<Board> {
        let route = self.route();
        let mut walker = self.clone();
        let trail: Vec<_> =
            route.iter().map_while(|key| walker.press(*key).ok().map(|()| walker.at)).collect();
        let par = plural(route.len() as u64, "move");
        let mut pages = vec![Board {
            title: "Review · a shortest route".to_owned(),
            panel: board::map(self, &trail),
            news: vec![format!("It takes {par}, along the `*`. This game had {}.", end.moves)],
            ..Board::default()
        }];
        let mut spelled = route.chunks(PAGE_MOVES).map(|keys| format!("`{}`", spell(keys)));
        if pages[0].panel.len() + route.len() * 3 < PAGE_MOVES * 3 {
            pages[0].status = spelled.next().unwrap_or_default();
        }
        pages.extend(spelled.map(|status| Board { status, ..Board::default() }));
        pages
    }
}
