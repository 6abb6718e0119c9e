//! Gardens and levels, against a plain search that knows only the drawing and the written rules.

use std::collections::{HashMap, HashSet, VecDeque};

use super::Garden;
use crate::board::Name;
use crate::game::{Dice, Game, Given, Look, Scene, Seat, Seating};
use crate::games::rabbit::{Difficulty, Options, Rabbit, TrailLevel, levels};

const WORKED: &str = "r - O . . # c\n# # # # . # -\n- - - - - . -\n";

/// The row, the column, whether he holds a carrot, and the carrots that are left.
type Plain = (i32, i32, bool, Vec<(i32, i32)>);

struct Drawing(HashMap<(i32, i32), char>);

impl Drawing {
    fn of(game: &Rabbit) -> Self {
        let panel = game.draw(&Scene::plain(&[Name::new("Ann")])).panel;
        let row = |(r, row): (i32, &str)| -> Vec<_> {
            (0..).zip(row.replace(' ', "").chars()).map(|(c, it)| ((r, c), it)).collect()
        };
        Self((0..).zip(panel.lines()).flat_map(row).collect())
    }

    fn find(&self, symbol: char) -> Vec<(i32, i32)> {
        let mut found: Vec<_> =
            self.0.iter().filter(|it| *it.1 == symbol).map(|it| *it.0).collect();
        found.sort_unstable();
        found
    }

    fn next(&self, (r, c, holding, carrots): &Plain) -> Vec<Plain> {
        let at = |r, c| self.0.get(&(r, c)).copied().unwrap_or('#');
        let is_open = |(r, c): (i32, i32), (dr, dc): (i32, i32)| {
            let squeezes = dr * dc != 0 && at(r + dr, c) == '#' && at(r, c + dc) == '#';
            !"#O".contains(at(r + dr, c + dc)) && !carrots.contains(&(r + dr, c + dc)) && !squeezes
        };
        let is_near = |it: &(i32, i32)| (it.0 - r).abs() <= 1 && (it.1 - c).abs() <= 1;
        let mut next = Vec::new();
        for (dr, dc) in (0..9).filter(|n| *n != 4).map(|n| (n / 3 - 1, n % 3 - 1)) {
            let jumps = dr * dc == 0 && at(r + dr, c + dc) == 'O';
            let from = if jumps { (r + dr, c + dc) } else { (*r, *c) };
            let mut to = from;
            while is_open(to, (dr, dc)) && (to == from || at(to.0, to.1) == '.') {
                to = (to.0 + dr, to.1 + dc);
            }
            next.extend((to != from).then(|| (to.0, to.1, *holding, carrots.clone())));
            if *holding && at(r + dr, c + dc) == 'O' {
                next.push((*r, *c, false, carrots.clone()));
            }
        }
        if let Some(first) = carrots.iter().position(is_near).filter(|_| !holding) {
            next.push((*r, *c, true, [&carrots[..first], &carrots[first + 1..]].concat()));
        }
        next
    }

    /// Par, and whether there is a dead end.
    fn search(&self) -> (u32, bool) {
        let is_won = |it: &Plain| !it.2 && it.3.is_empty();
        let start = (self.find('r')[0].0, self.find('r')[0].1, false, self.find('c'));
        let (mut moves, mut queue) = (HashMap::from([(start.clone(), 0)]), VecDeque::from([start]));
        let mut before = HashMap::<Plain, Vec<Plain>>::new();
        while let Some(here) = queue.pop_front() {
            for next in self.next(&here).into_iter().filter(|_| !is_won(&here)) {
                before.entry(next.clone()).or_default().push(here.clone());
                if !moves.contains_key(&next) {
                    moves.insert(next.clone(), moves[&here] + 1);
                    queue.push_back(next);
                }
            }
        }
        let mut wins: Vec<_> = moves.keys().filter(|it| is_won(it)).collect();
        let par = wins.iter().map(|it| moves[*it]).min().unwrap();
        let mut can_win = HashSet::new();
        while let Some(it) = wins.pop() {
            if can_win.insert(it) {
                wins.extend(before.get(it).into_iter().flatten());
            }
        }
        (par, can_win.len() < moves.len())
    }
}

fn start(options: Options, seed: u64) -> Rabbit {
    Rabbit::start(options, Seating::of(1), seed)
}

fn drawn(drawing: &str) -> Rabbit {
    let deal = levels::read(drawing).unwrap();
    let game = start(Options::of_a_level(TrailLevel::try_from(1).unwrap()), 0);
    Rabbit { yard: deal.yard, at: deal.at, par: deal.par, ..game }
}

fn play(game: &Rabbit, line: &str) -> Rabbit {
    game.play(Seat::FIRST, &line.parse().unwrap()).unwrap()
}

fn status(game: &Rabbit) -> String {
    game.draw(&Scene::plain(&[Name::new("Ann")])).status
}

fn haste_wins_within(game: &Rabbit, moves: u32) -> bool {
    Garden::new(&game.yard, game.at, false).haste_wins_within(moves)
}

#[track_caller]
fn assert_sound(game: &Rabbit) {
    assert_eq!(Drawing::of(game).search(), (game.par, false), "{game:?}");
    let won = game.route().into_iter().fold(game.clone(), |it, key| play(&it, &key.to_string()));
    assert!(won.is_won() && won.moves == game.par);
}

#[test]
fn the_worked_garden_plays_as_the_rules_say() {
    let game = drawn(WORKED);
    assert_eq!(game.par, 9);
    assert!(play(&game, "d jd a sd wd p sa wa p").is_won());
    assert!(
        status(&play(&game, "d jd"))
            .starts_with("You slid 3 squares right, until you met a hedge.")
    );
    assert!(
        status(&play(&game, "d jd s")).starts_with("You slid 2 squares down, right off the ice.")
    );
    let refusal = |game: &Rabbit, line: &str| {
        game.play(Seat::FIRST, &line.parse().unwrap()).unwrap_err().to_string()
    };
    assert!(refusal(&game, "s").contains("hedge"));
    assert!(
        refusal(
            &drawn("r # O\n# - -\n- - c\n".replace("r # O\n# - -", "- r O\n# - -").as_str()),
            "s s s"
        )
        .contains("edge")
    );
    assert!(refusal(&drawn("- - - O\n- r # -\n- # - c\n"), "sd").contains("squeeze"));
}

#[test]
fn dealt_gardens_have_an_exact_par_no_dead_end_and_defeat_haste() {
    use Difficulty::{Easy, Hard, Normal};
    for (difficulty, pars) in [(Easy, 8..=12), (Normal, 12..=18), (Hard, 18..=26)] {
        for seed in 0..25 {
            let game = start(Options::garden(difficulty), seed);
            assert_sound(&game);
            assert!(pars.contains(&game.par));
            let hasty = if difficulty == Easy { game.par } else { game.par * 3 / 2 };
            assert!(!haste_wins_within(&game, hasty));
        }
    }
}

#[test]
fn a_seed_deals_the_same_garden_in_every_release() {
    let names = [Name::new("Ann")];
    let scene = Scene { look: Look::Emoji, ..Scene::plain(&names) };
    let panels = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
        .map(|difficulty| start(Options::garden(difficulty), 42).draw(&scene).panel);
    insta::assert_snapshot!(panels.join("\n\n"));
}

#[test]
fn every_level_is_solved_in_its_par_and_the_later_ones_defeat_haste() {
    let levels: Vec<_> =
        TrailLevel::all().map(|level| start(Options::of_a_level(level), 0)).collect();
    assert_eq!(
        levels.iter().map(Rabbit::par).collect::<Vec<_>>(),
        [
            4, 5, 6, 7, 8, 9, 10, 12, 6, 7, 8, 9, 10, 12, 13, 14, 6, 8, 10, 11, 12, 13, 15, 17, 5,
            9, 10, 11, 13, 15, 16, 18, 6, 10, 12, 13, 16, 17, 19, 21, 10, 14, 16, 18, 20, 22, 24,
            26
        ]
    );
    for level in &levels {
        assert!(level.yard.width().max(level.yard.height()) <= 10);
        assert_sound(level);
    }
    let two_stars = |level: &&Rabbit| haste_wins_within(level, level.par * 5 / 4);
    assert!(two_stars(&&levels[0]));
    assert_eq!(levels[24..].iter().filter(two_stars).count(), 2);
}

#[test]
fn any_move_can_be_saved_and_taken_back() {
    let mut dice = Dice::new(1);
    for level in TrailLevel::all() {
        let mut game = start(Options::of_a_level(level), 0);
        for _ in 0..40 {
            let next = game.play(Seat::FIRST, dice.choose(&game.legal_moves(Seat::FIRST)).unwrap());
            let next: Rabbit = serde_json::from_value(serde_json::json!(next.unwrap())).unwrap();
            let Some(undone) = next.undo() else { break };
            assert_eq!(
                (undone.at, undone.holding, &undone.yard),
                (game.at, game.holding, &game.yard)
            );
            game = next;
        }
    }
}

#[test]
fn options_that_do_not_fit_a_garden_are_refused_with_the_reason() {
    let with = |name, value: &str| {
        Rabbit::options(&Given(&[("map", "garden".into()), (name, value.into())]))
    };
    for (name, value) in [("size", "12"), ("carrots", "3"), ("holes", "2"), ("goal", "first")] {
        assert!(
            with(name, value).unwrap_err().to_string().contains(&format!("Leave `{name}` out"))
        );
    }
    assert_eq!(with("goal", "all"), Ok(Options::garden(Difficulty::Easy)));
}
