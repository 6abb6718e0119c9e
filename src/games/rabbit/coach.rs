//! Puts a shortest route into words and pictures: a hint for now, a review afterwards.

use super::garden::Garden;
use super::map::{Symbols, named};
use super::notation::spell;
use super::solver::Paths;
use super::{Key, Move, Rabbit};
use crate::board::BoardView;
use crate::game::Scene;
use crate::text::{Text, text};

/// Moves that one message spells out with room to spare.
const PAGE_MOVES: usize = 500;
/// A review spells out no more of a route than this.
const MOST_PAGES: usize = 4;
const MOST_ARROWS: usize = 100;

impl Rabbit {
    /// A shortest way to win from here. Empty once the game is over.
    pub fn route(&self) -> Vec<Key> {
        let solve = || match self.options.is_a_garden() {
            true => Garden::new(&self.yard, self.at, self.holding).shortest(),
            false => Paths::new(&self.yard).shortest(self.at, self.holding, self.options.goal()),
        };
        (!self.is_over()).then(solve).flatten().unwrap_or_default()
    }

    pub(super) fn best_move(&self) -> Option<Text> {
        let route = self.route();
        let next = route.first()?;
        let (meaning, key) = (next.meaning(self.holding), next.to_string());
        Some(text!("rabbit-hint", meaning = meaning, key = key, moves = route.len()))
    }

    /// This map, with the way that `moves` take over it.
    pub(super) fn with_a_route(&self, moves: &[Move], scene: &Scene<'_>) -> BoardView {
        let keys: Vec<_> = moves.iter().flat_map(Move::keys).copied().collect();
        let panel = Symbols::of(self, scene.look).map(|symbols| symbols.draw(self, &[]));
        BoardView {
            panel: panel.unwrap_or_default(),
            status: self.arrows(&keys),
            ..BoardView::default()
        }
    }

    /// The keys as the buttons that make them, with a line for each carrot.
    fn arrows(&self, keys: &[Key]) -> String {
        let mut walker = self.clone();
        let button = |key: &Key| {
            let (jump, was_holding) = (walker.only_jump().ok(), walker.holding);
            walker.press(*key).ok().filter(|()| walker.home <= self.options.wanted())?;
            Some(match *key {
                Key::Step(way) => way.arrow().to_owned(),
                Key::Jump(way) => format!("🦘{}", way.or(jump)?.arrow()),
                _ if was_holding => "🕳️\n".to_owned(),
                _ => "🥕".to_owned(),
            })
        };
        let buttons: Vec<_> = keys.iter().take(MOST_ARROWS).map_while(button).collect();
        let cut = if keys.len() > MOST_ARROWS { "…" } else { "" };
        buttons.join(" ").replace("\n ", "\n").trim_end().to_owned() + cut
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
