//! Puts a shortest route into words and pictures: a hint for now, a review afterwards.

use super::map::{Symbols, named};
use super::notation::spell;
use super::solver::Paths;
use super::{Key, Rabbit};
use crate::board::BoardView;
use crate::game::Scene;
use crate::text::{Text, text};

/// Moves that one message spells out with room to spare.
const PAGE_MOVES: usize = 500;
/// A review spells out no more of a route than this.
const MOST_PAGES: usize = 4;

impl Rabbit {
    /// A shortest way to win from here. Empty once the game is over.
    pub fn route(&self) -> Vec<Key> {
        let solve = || Paths::new(&self.yard).shortest(self.at, self.holding, self.options.goal());
        (!self.is_over()).then(solve).flatten().unwrap_or_default()
    }

    pub(super) fn best_move(&self) -> Option<Text> {
        let route = self.route();
        let next = route.first()?;
        let (meaning, key) = (next.meaning(self.holding), next.to_string());
        Some(text!("rabbit-hint", meaning = meaning, key = key, moves = route.len()))
    }

    /// Draws a shortest route from this position, beside how the game really ended.
    pub(super) fn review_pages(&self, end: &Self, scene: &Scene<'_>) -> Vec<BoardView> {
        let route = self.route();
        let mut walker = self.clone();
        let trail: Vec<_> =
            route.iter().map_while(|key| walker.press(*key).ok().map(|()| walker.at)).collect();
        let (par, moves) = (route.len(), end.moves);
        let (panel, news) = match Symbols::of(self, scene.look) {
            Some(symbols) => (
                symbols.draw(self, &trail),
                text!("rabbit-review", par = par, trail = named(symbols.trail), moves = moves),
            ),
            None => (String::new(), text!("rabbit-words-review", par = par, moves = moves)),
        };
        let (title, news) = (scene.say(text!("rabbit-review-title")), vec![scene.say(news)]);
        let mut pages = vec![BoardView { title, panel, news, ..BoardView::default() }];
        let mut spelled =
            route.chunks(PAGE_MOVES).take(MOST_PAGES).map(|keys| format!("`{}`", spell(keys)));
        if pages[0].panel.len() + route.len() * 3 < PAGE_MOVES * 3 {
            pages[0].status = spelled.next().unwrap_or_default();
        }
        pages.extend(spelled.map(|status| BoardView { status, ..BoardView::default() }));
        pages
    }
}
