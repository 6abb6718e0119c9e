//! Gardens, orchards and levels, against a plain search that knows only the drawing and the written rules.

use std::collections::{HashMap, HashSet, VecDeque};

use super::Garden;
use crate::board::Name;
use crate::game::{Dice, Game, Given, Look, Scene, Seat, Seating};
use crate::games::rabbit::{Difficulty, Key, Map, Options, Rabbit, TrailLevel, drawing};

const WORKED: &str = "r - O . . # c\n# # # # . # -\n- - - - - . -\n";

/// The row, the column, whether he holds a carrot, the carrots that are left and the holes that are filled.
type Plain = (i32, i32, bool, Vec<(i32, i32)>, Vec<(i32, i32)>);

/// And whether it is an orchard.
struct Drawing(HashMap<(i32, i32), char>, bool);

impl Drawing {
    fn of(game: &Rabbit) -> Self {
        let panel = game.draw(&Scene::plain(&[Name::new("Ann")])).panel;
        let row = |(r, row): (i32, &str)| -> Vec<_> {
            (0..).zip(row.replace(' ', "").chars()).map(|(c, it)| ((r, c), it)).collect()
        };
        Self((0..).zip(panel.lines()).flat_map(row).collect(), game.orchard.is_some())
    }

    fn find(&self, symbol: char) -> Vec<(i32, i32)> {
        let mut found: Vec<_> =
            self.0.iter().filter(|it| *it.1 == symbol).map(|it| *it.0).collect();
        found.sort_unstable();
        found
    }

    fn next(&self, (r, c, holding, carrots, filled): &Plain) -> Vec<Plain> {
        let at = |r, c| {
            self.0.get(&(r, c)).filter(|_| !filled.contains(&(r, c))).copied().unwrap_or('#')
        };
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
            next.extend(
                (to != from).then(|| (to.0, to.1, *holding, carrots.clone(), filled.clone())),
            );
        }
        let hole = self.find('O').into_iter().find(|hole| is_near(hole) && !filled.contains(hole));
        if let Some(hole) = hole.filter(|_| *holding) {
            let mut filled = [filled.clone(), Vec::from_iter(self.1.then_some(hole))].concat();
            filled.sort_unstable();
            next.push((*r, *c, false, carrots.clone(), filled));
        }
        if let Some(first) = carrots.iter().position(is_near).filter(|_| !holding) {
            next.push((
                *r,
                *c,
                true,
                [&carrots[..first], &carrots[first + 1..]].concat(),
                filled.clone(),
            ));
        }
        next
    }

    /// Par, and whether there is a dead end.
    fn search(&self) -> (u32, bool) {
        let is_won = |it: &Plain| !it.2 && it.3.is_empty();
        let start = (self.find('r')[0].0, self.find('r')[0].1, false, self.find('c'), Vec::new());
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
    let deal = drawing::read(drawing, Map::Garden).unwrap();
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
    Garden::new(Map::Garden, &game.yard, game.at, false).haste_wins_within(moves)
}

#[track_caller]
fn assert_sound(game: &Rabbit) {
    let (par, has_a_dead_end) = Drawing::of(game).search();
    assert!(par == game.par && (!has_a_dead_end || game.orchard.is_some()), "{game:?}");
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
        status(&play(&game, "d jd s"))
            .starts_with("You slid 2 squares down, and stopped on grass.")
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
            let game = start(Options::planted(Map::Garden, difficulty), seed);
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
        .map(|difficulty| start(Options::planted(Map::Garden, difficulty), 42).draw(&scene).panel);
    insta::assert_snapshot!(panels.join("\n\n"));
}

#[test]
fn a_seed_deals_the_same_orchard_in_every_release() {
    let panels = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        start(Options::planted(Map::Orchard, difficulty), 42)
            .draw(&Scene::plain(&[Name::new("Ann")]))
            .panel
    });
    insta::assert_snapshot!(panels.join("\n\n"));
}

#[test]
fn every_level_is_solved_in_its_par_and_the_later_ones_defeat_haste() {
    let levels: Vec<_> =
        TrailLevel::all().map(|level| start(Options::of_a_level(level), 0)).collect();
    assert_eq!(
        levels[..48].iter().map(Rabbit::par).collect::<Vec<_>>(),
        [
            4, 5, 6, 7, 8, 9, 10, 12, 6, 7, 8, 9, 10, 12, 13, 14, 6, 8, 10, 11, 12, 13, 15, 17, 5,
            9, 10, 11, 13, 15, 16, 18, 6, 10, 12, 13, 16, 17, 19, 21, 10, 14, 16, 18, 20, 22, 24,
            26
        ]
    );
    for level in &levels {
        assert!(level.yard.width.max(level.yard.height) <= 10);
        assert_sound(level);
    }
    let two_stars = |level: &&Rabbit| haste_wins_within(level, level.par * 5 / 4);
    assert!(two_stars(&&levels[0]));
    assert_eq!(levels[24..48].iter().filter(two_stars).count(), 2);
}

#[test]
fn any_move_can_be_saved_and_taken_back() {
    let mut dice = Dice::new(1);
    for level in TrailLevel::all() {
        let mut game = start(Options::of_a_level(level), 0);
        for _ in 0..40 {
            let moves = game.legal_moves(Seat::FIRST);
            let Some(chosen) = dice.choose(&moves) else { break };
            let next = game.play(Seat::FIRST, chosen);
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
    assert_eq!(with("goal", "all"), Ok(Options::planted(Map::Garden, Difficulty::Easy)));
}

const ORCHARD: &str = "\
    . . . . . r\n. . # # # O\n. . - . # -\n. c . # # #\n. . O . # .\n. . . c # .";
const PAR: &str = "a s d p p wa p w d p";
const STUCK: &str = "a sd p wa d js p";
const LONGER: &str = "a s d p p wa wd p w d p";

fn orchard() -> Rabbit {
    Rabbit::drawn(ORCHARD, Map::Orchard).unwrap()
}

#[test]
fn an_orchard_can_be_lost_and_a_move_taken_back() {
    let game = orchard();
    let search = Garden::new(Map::Orchard, &game.yard, game.at, false);
    assert_eq!(
        (game.par, search.solve(99).unwrap().routes, search.distances().positions),
        (10, 1, 189)
    );
    assert!(play(&game, PAR).is_won());

    let stuck = play(&game, &format!("{STUCK} w w"));
    assert!(
        stuck.moves == 7
            && status(&stuck).contains("stuck")
            && stuck.legal_moves(Seat::FIRST).is_empty()
    );
    assert_eq!(stuck.undo().unwrap().yard, play(&game, "a sd p wa d js").yard);
    assert_eq!(stuck.try_again(), Ok(game));
}

#[test]
fn dealt_orchards_have_an_exact_par_and_defeat_the_nearsighted() {
    use Difficulty::{Easy, Hard, Normal};
    for (difficulty, pars, missed_by) in
        [(Easy, 9..=13, 1), (Normal, 14..=19, 2), (Hard, 19..=25, 3)]
    {
        for seed in 0..4 {
            let game = start(Options::planted(Map::Orchard, difficulty), seed);
            assert_sound(&game);
            let nearsighted =
                Garden::new(Map::Orchard, &game.yard, game.at, false).nearsighted_moves();
            assert!(
                pars.contains(&game.par)
                    && nearsighted.is_none_or(|moves| moves >= game.par + missed_by)
            );
        }
    }
}

#[test]
fn each_try_leaves_its_row_and_par_ends_the_day() {
    let mut game = orchard().with_tries(false);
    assert!(game.try_again().is_err());
    let mut scores = Vec::new();
    for line in [STUCK, "a", LONGER, PAR] {
        game = serde_json::from_value(serde_json::json!(play(&game, line))).unwrap();
        scores.push(game.score());
        game = game.try_again().unwrap_or(game);
    }
    assert_eq!(
        Vec::from_iter(game.tries().unwrap().squares()),
        ["🟨🟥", "➖", "🟩🟩🟨🟨", "🟩🟩🟩🟩"]
    );
    assert_eq!((scores, game.is_over()), (vec![None, None, Some(1), Some(4)], true));

    let give_up = |game: Rabbit, _| play(&game, "a").try_again().unwrap();
    let given_up = (0..6).fold(orchard().with_tries(false), give_up);
    assert!(given_up.is_over() && given_up.score().is_none());
}

#[test]
fn a_map_is_read_as_people_type_and_paste_it() {
    let emoji =
        orchard().draw(&Scene { look: Look::Emoji, ..Scene::plain(&[Name::new("Ann")]) }).panel;
    for drawing in [
        ORCHARD.replace(' ', ""),
        ORCHARD.replace(' ', "").replace("...", "…").replace('O', "o").replace('r', "R"),
        ORCHARD.replace('\n', "\r\n\r\n").replace(' ', "\u{a0}"),
        format!("Mine!\n```text\n{ORCHARD}\n```\nmoves 0"),
        format!("```{emoji}```"),
        emoji.replace('🥕', ":carrot:").replace('\u{fe0f}', ""),
    ] {
        assert_eq!(Rabbit::drawn(&drawing, Map::Orchard), Ok(orchard()), "{drawing}");
    }
    for (drawing, map, why) in [
        ("rc-\nO-", Map::Garden, "In row 2: 2"),
        ("rcO\n-x-", Map::Garden, "Row 2 has `x`"),
        ("rcO--------", Map::Garden, "11 squares"),
        (&"-\n".repeat(11), Map::Garden, "10 rows"),
        ("rrcO", Map::Garden, "has 2"),
        ("rccccccO", Map::Garden, "1 to 5 carrots"),
        ("rccO", Map::Orchard, "one hole for each"),
        ("rc#O", Map::Garden, "can't be won"),
        ("", Map::Garden, "one rabbit"),
    ] {
        let refusal = Rabbit::drawn(drawing, map).unwrap_err().to_string();
        assert!(refusal.contains(why), "{refusal}");
    }
    // Once in the bottom row, the rabbit slides past the way out.
    let trap = "Ocr##\n##.##\n.....";
    assert!(Drawing::of(&Rabbit::drawn(trap, Map::Orchard).unwrap()).search().1);
    assert!(Rabbit::drawn(trap, Map::Garden).unwrap_err().to_string().contains("dead end"));
}

#[test]
fn a_review_on_ice_draws_a_carrot_at_a_time_and_follows_the_player_until_their_slip() {
    let (game, names) = (orchard(), [Name::new("Ann")]);
    let scene = Scene { look: Look::Emoji, ..Scene::plain(&names) };
    let pages = Rabbit::review(&[&game, &play(&game, LONGER)], &scene);
    assert!(pages.len() == 2 && pages[0].news[1].contains("at move 7"), "{pages:?}");

    let mut dice = Dice::new(1);
    for number in 25..=48 {
        let level = start(Options::of_a_level(TrailLevel::try_from(number).unwrap()), 0);
        // Any shortest way, for as long as two moves, and then a detour.
        let (mut walker, mut arrows) = (level.clone(), Vec::new());
        for wanted in [true, true, false] {
            let is_on_par = |next: &Rabbit| next.moves + next.route().len() as u32 == level.par;
            let mut moves = walker.legal_moves(Seat::FIRST);
            moves.retain(|line| is_on_par(&walker.play(Seat::FIRST, line).unwrap()) == wanted);
            let Some(line) = dice.choose(&moves) else { break };
            walker = walker.play(Seat::FIRST, line).unwrap();
            arrows.push(line.keys()[0]);
        }
        let drawn = Rabbit::review(&[&level, &walker], &scene).remove(0).status;
        for (key, shown) in arrows.iter().take(2).zip(drawn.split_whitespace()) {
            if let Key::Step(way) | Key::Jump(Some(way)) = key {
                assert!(shown.ends_with(way.arrow()), "level {number}: {drawn}");
            }
        }
    }
}
