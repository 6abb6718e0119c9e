use std::collections::{HashSet, VecDeque};

use super::map::LETTERS;
use super::*;
use crate::board::{Action, Board, Name};
use crate::game::{Game, Given, Look, Scene};
use crate::games::rabbit::notation::MOST_MOVES;

fn options(size: i64, carrots: i64, holes: i64, goal: Goal) -> Options {
    Options::new(Some(size), Some(carrots), Some(holes), goal).unwrap()
}

/// Options as they are given to the command.
fn asked(text: &str) -> Result<Options, String> {
    let pairs = text.split(' ').filter_map(|pair| pair.split_once(':'));
    let given: Vec<_> = pairs.map(|(name, value)| (name, value.to_owned())).collect();
    Rabbit::options(&Given(&given)).map_err(|why| why.to_string())
}

fn deal(options: Options, seed: u64) -> Rabbit {
    Rabbit::start(options, Seating::of(1), seed)
}

/// A small square yard from its rows, set apart by spaces.
fn yard(rows: &str) -> Rabbit {
    let symbols = rows.replace(' ', "");
    Rabbit {
        at: symbols.find(['r', 'R']).unwrap() as u16,
        holding: symbols.contains('R'),
        yard: symbols.replace(['r', 'R'], "-").try_into().unwrap(),
        ..deal(Options::DEFAULT, 0)
    }
}

fn play(game: &Rabbit, text: &str) -> Result<Rabbit, String> {
    text.parse().and_then(|line| game.play(Seat::FIRST, &line)).map_err(|why| why.to_string())
}

fn after(rows: &str, text: &str) -> Result<String, String> {
    Ok(LETTERS.draw(&play(&yard(rows), text)?, &[]).replace(' ', "").replace('\n', " "))
}

#[test]
fn words_are_one_move_only_when_they_name_one() {
    for (typed, read) in [
        ("d d sd p", "d d sd p"),
        ("ddsp", "d d s p"),
        ("AW, ds, jw", "wa sd jw"),
        ("ws ad dj jwd", "w s a d d j j w d"),
        ("Up down left right jump pick drop.", "w s a d j pick drop"),
    ] {
        assert_eq!(typed.parse::<Move>().unwrap().to_string(), read);
    }
    assert!("right, ".repeat(MOST_MOVES).parse::<Move>().is_ok());
    assert!("d".repeat(MOST_MOVES + 1).parse::<Move>().is_err());
    assert!("d hop".parse::<Move>().unwrap_err().to_string().contains("`hop`"));
}

#[test]
fn a_diagonal_minds_only_where_it_lands() {
    assert_eq!(after("rO- c-- ---", "sd").unwrap(), "-O- cr- ---");
    for (key, obstacle) in [("d", "a hole"), ("s", "a carrot"), ("w", "the edge")] {
        assert!(after("rO- c-- ---", key).unwrap_err().contains(obstacle));
    }
}

#[test]
fn a_jump_clears_one_hole_in_a_straight_line() {
    assert_eq!(after("rO- --- ---", "j").unwrap(), "-Or --- ---");
    assert_eq!(after("rO- O-- ---", "js").unwrap(), "-O- O-- r--");
    assert_eq!(after("rO- O-- ---", "j").unwrap_err(), "Which jump: `js` (down) or `jd` (right)?");
    for rows in ["r-- -O- ---", "rOc --- ---", "rOO --- ---", "-rO --- ---"] {
        assert!(after(rows, "j").is_err(), "{rows}");
    }
}

#[test]
fn he_picks_the_first_carrot_in_reading_order_and_holds_one() {
    assert_eq!(after("--c cr- ---", "p").unwrap(), "--- cR- ---");
    assert!(after("--c cr- ---", "p p").unwrap_err().contains("far from a hole"));
    assert!(after("O-c cr- ---", "pick pick").unwrap_err().contains("only carry one carrot"));
    assert!(after("O-c cr- ---", "drop").unwrap_err().contains("paws are empty"));
}

#[test]
fn a_line_is_played_whole_and_ends_at_the_win() {
    assert!(after("r-- --- ---", "d d d").unwrap_err().starts_with("Move 3 (`d`) doesn't work"));
    let won = play(&yard("rcO --- ---"), "p d p w w w").unwrap();
    assert_eq!((won.outcome(Seat::FIRST), won.moves), (Some(Outcome::Won), 3));
}

#[test]
fn options_stop_at_their_limits() {
    let allowed = |size, carrots, holes, goal| {
        Options::new(Some(size), Some(carrots), Some(holes), goal).is_ok()
    };
    assert!(allowed(10, 48, 2, Goal::First) && !allowed(10, 48, 3, Goal::First));
    assert!(allowed(11, 30, 30, Goal::First) && !allowed(11, 30, 31, Goal::First));
    assert!(allowed(40, 8, 792, Goal::All) && !allowed(40, 9, 2, Goal::All));
    assert!(!allowed(9, 2, 2, Goal::First) && !allowed(41, 2, 2, Goal::First));
    assert!(!allowed(10, 1, 2, Goal::First) && !allowed(10, 2, i64::MAX, Goal::First));
}

#[test]
fn stars_go_by_par() {
    assert_eq!([8, 10, 11].map(|moves| Rabbit::stars(moves, 8).0), [3, 2, 1]);
}

#[test]
fn seeds_give_the_same_maps_in_every_release() {
    let maps = [
        (Options::DEFAULT, 0),
        (Options::DEFAULT, 42),
        (Options::DEFAULT, *SEEDS.end()),
        (Options::DAILY, 7),
        (options(10, 25, 25, Goal::First), 1),
        (options(14, 8, 90, Goal::All), 2),
        (options(15, 2, 2, Goal::First), 3),
        (asked("difficulty:normal").unwrap(), 0),
        (asked("difficulty:normal").unwrap(), 42),
        (asked("difficulty:normal size:12 carrots:5 goal:all").unwrap(), 1),
        (asked("difficulty:hard").unwrap(), 0),
        (asked("difficulty:hard").unwrap(), 42),
        (asked("difficulty:hard size:12 carrots:3 holes:2").unwrap(), 1),
    ]
    .map(|(options, seed)| {
        let game = deal(options, seed);
        let values = Rabbit::values(options).join(" ");
        format!("{values}, seed {seed}, par {}\n{}", game.par, LETTERS.draw(&game, &[]))
    });
    insta::assert_snapshot!(maps.join("\n\n"));
}

#[test]
fn every_deal_is_won_at_par_by_its_route_even_after_a_wander() {
    for (options, seeds) in [
        (Options::DEFAULT, 60),
        (Options::DAILY, 10),
        (options(10, 48, 2, Goal::First), 20),
        (options(10, 2, 48, Goal::First), 40),
        (options(10, 8, 42, Goal::All), 10),
        (options(40, 798, 2, Goal::First), 1),
        (options(40, 3, 797, Goal::All), 1),
    ] {
        for seed in 0..seeds {
            let follow = |game: &Rabbit| {
                let keys = game.route().into_iter().map(Move::from);
                keys.fold(game.clone(), |game, key| game.play(Seat::FIRST, &key).unwrap())
            };
            let mut game = deal(options, seed);
            let end = follow(&game);
            assert!(end.is_won() && end.moves == game.par, "seed {seed} of {options:?}");

            let mut dice = crate::game::Dice::new(seed);
            for _ in 0..30 {
                let Some(key) = dice.choose(&game.legal_moves(Seat::FIRST)).cloned() else { break };
                game = game.play(Seat::FIRST, &key).unwrap();
            }
            assert!(follow(&game).is_won(), "a dead end in seed {seed} of {options:?}");
        }
    }
}

/// The fewest moves to a state that is `wanted`, found through the rules alone and passing only
/// through states that are `allowed`.
fn search(
    start: &Rabbit,
    wanted: impl Fn(&Rabbit) -> bool,
    allowed: impl Fn(&Rabbit) -> bool,
) -> u32 {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(game) = queue.pop_front() {
        if wanted(&game) {
            return game.moves;
        }
        for key in game.legal_moves(Seat::FIRST) {
            let next = game.play(Seat::FIRST, &key).unwrap();
            if allowed(&next)
                && seen.insert((next.at, next.holding, String::from(next.yard.clone())))
            {
                queue.push_back(next);
            }
        }
    }
    u32::MAX
}

#[test]
fn no_route_is_shorter_than_par() {
    for options in
        [Options::DEFAULT, options(10, 30, 3, Goal::First), options(10, 3, 30, Goal::All)]
    {
        for seed in 0..8 {
            let game = deal(options, seed);
            assert_eq!(
                game.par,
                search(&game, Rabbit::is_won, |_| true),
                "seed {seed} of {options:?}"
            );
        }
    }
}

#[test]
fn a_roomy_map_needs_six_moves_or_more() {
    assert!((0..100).all(|seed| deal(Options::DEFAULT, seed).par >= 6));
}

fn scene(names: &[Name], look: Look) -> Scene<'_> {
    Scene { look, ..Scene::plain(names) }
}

fn drawn(game: &Rabbit, look: Look) -> Board {
    board::draw(game, &scene(&[Name::new("Ann")], look))
}

/// The game after a tap on the button with this label.
fn tap(game: &Rabbit, look: Look, label: &str) -> Rabbit {
    let button = drawn(game, look).rows.concat().into_iter().find(|it| it.label == label);
    let Action::Move(text) = button.unwrap().action else { panic!("{label} is no move") };
    play(game, &text).unwrap_or_else(|_| game.stumble(&text.parse().unwrap()).unwrap())
}

fn labels(board: &Board) -> Vec<Vec<&str>> {
    board.rows.iter().map(|row| row.iter().map(|it| &*it.label).collect()).collect()
}

#[test]
fn jump_asks_only_when_there_is_a_choice_and_the_pad_stays() {
    let look = Look::Letters;
    assert_eq!(tap(&yard("rO- --- ---"), look, "Jump").at, 2);
    let start = yard("rO- O-- ---");
    let asked = tap(&start, look, "Jump");
    assert_eq!((asked.moves, &*drawn(&asked, look).status), (0, "Jump which way? Tap ⬇️ or ➡️."));
    assert_eq!(labels(&drawn(&asked, look)), labels(&drawn(&start, look)));
    assert_eq!(["⬇️", "➡️", "↘️"].map(|label| tap(&asked, look, label).at), [6, 2, 4]);
}

#[test]
fn every_blocked_tap_is_told_on_the_board() {
    for (rows, label, told) in [
        ("r-- --- --c", "⬆️", "that's the edge"),
        ("r-- --- --c", "🥕", "far from a carrot"),
        ("R-- --- --O", "🕳️", "far from a hole"),
        ("rOc --- ---", "Jump", "can't jump"),
    ] {
        let blocked = tap(&yard(rows), Look::Letters, label);
        assert!(
            blocked.moves == 0 && drawn(&blocked, Look::Letters).status.contains(told),
            "{told}"
        );
    }
    let by_an_old_button = yard("rOc --- ---").stumble(&"jd".parse().unwrap()).unwrap();
    assert_eq!(
        drawn(&by_an_old_button, Look::Letters).status,
        "🚧 You can't land there: behind that hole is a carrot."
    );
}

#[test]
fn a_game_that_counts_shows_its_seed_only_at_the_end() {
    let (names, game) = ([Name::new("Ann")], deal(Options::DEFAULT, 0));
    let shows = |game: &Rabbit, counts| {
        board::draw(game, &Scene { counts, ..Scene::plain(&names) }).news[0].contains("seed 0")
    };
    assert!(shows(&game, false) && !shows(&game, true));
    assert!(shows(&game.forfeit(Seat::FIRST), true));
    assert!(shows(&play(&game, "w p wd wd wd wd p").unwrap(), true));
}

#[test]
fn emoji_give_way_to_letters_where_a_phone_would_wrap_them() {
    let is_ascii =
        |size| drawn(&deal(options(size, 2, 2, Goal::First), 0), Look::Emoji).panel.is_ascii();
    assert_eq!([14, 15].map(is_ascii), [false, true]);
}

/// A board much as Discord shows it.
fn message(board: &Board) -> String {
    let panel = (!board.panel.is_empty()).then(|| format!("```\n{}\n```", board.panel));
    let text = panel.into_iter().chain(board.news.clone()).chain([board.status.clone()]);
    let rows = labels(board).into_iter().map(|row| format!("[{}]", row.join("] [")));
    format!("**{}**\n{}", board.title, text.chain(rows).collect::<Vec<_>>().join("\n"))
}

#[test]
fn boards_in_emoji_and_in_words() {
    let mut boards = Vec::new();
    for (look, taps) in [
        (Look::Emoji, "⬆️ 🥕 ↗️ ↗️ ↗️ ↗️ 🕳️"),
        (Look::Words, "Up Pick Up-right Up-right Up-right Up-right Drop"),
    ] {
        let mut states = vec![deal(Options::DEFAULT, 0)];
        for label in taps.split(' ') {
            states.push(tap(&states[states.len() - 1], look, label));
        }
        let daily = deal(Options::DAILY, 7).without_seed();
        let shown = [&states[0], &states[6], &states[7], &tap(&daily, look, "Jump")];
        boards.extend(shown.map(|game| drawn(game, look)));
        boards.extend(review::pages(&[&states[0], &states[7]], &scene(&[], look)));
    }
    insta::assert_snapshot!(boards.iter().map(message).collect::<Vec<_>>().join("\n\n"));
}

#[test]
fn the_fullest_yard_is_told_in_a_few_words() {
    let told = message(&drawn(&deal(options(40, 400, 400, Goal::First), 0), Look::Words));
    assert!(told.contains("400 carrots, nearest first") && told.len() < 1400, "{told}");
}

#[test]
fn undo_takes_back_every_kind_of_move_as_far_as_it_remembers() {
    let place = |game: &Rabbit| (game.yard.clone(), game.at, game.holding, game.home, game.moves);
    for seed in 0..10 {
        let mut states = vec![deal(options(10, 8, 20, Goal::All), seed)];
        let route = states[0].route();
        for key in &route[..route.len() - 1] {
            states.push(states[states.len() - 1].play(Seat::FIRST, &(*key).into()).unwrap());
        }
        let last = states.pop().unwrap();
        assert_eq!(play(&last, "p").unwrap().undo(), None);
        let saved = serde_json::to_string(&last).unwrap();
        let undone = std::iter::successors(serde_json::from_str(&saved).ok(), Rabbit::undo);
        let expected: Vec<_> = states.iter().rev().take(history::MOST_KEPT).map(place).collect();
        assert_eq!(
            undone.skip(1).map(|it| place(&it)).collect::<Vec<_>>(),
            expected,
            "seed {seed}"
        );
    }
    let blocked = tap(&play(&yard("r-- --- ---"), "d").unwrap(), Look::Letters, "⬆️");
    assert_eq!(blocked.undo().map(|game| (game.at, game.undo())), Some((0, None)));
}

#[test]
fn above_easy_the_nearest_carrot_is_not_the_best_and_hard_needs_a_jump() {
    for (text, seeds) in
        [("difficulty:normal", 20), ("difficulty:normal goal:all", 4), ("difficulty:hard", 4)]
    {
        for seed in 0..seeds {
            let game = deal(asked(text).unwrap(), seed);
            assert_eq!(game.par, search(&game, Rabbit::is_won, |_| true), "seed {seed} of {text}");
            let carrots = game.yard.cells().filter(|cell| game.yard.get(*cell) == Cell::Carrot);
            let lifting =
                |cell| search(&game, |it| it.yard.get(cell) == Cell::Stone, |it| it.home == 0);
            let nearest = carrots.min_by_key(|cell| lifting(*cell)).unwrap();
            let greedy = |it: &Rabbit| !it.holding || it.yard.get(nearest) == Cell::Stone;
            assert!(search(&game, Rabbit::is_won, greedy) > game.par, "seed {seed} of {text}");
            if text.contains("hard") {
                let on_foot =
                    search(&game, Rabbit::is_won, |it| !matches!(it.last, Last::Jumped(_)));
                assert!(on_foot > game.par, "seed {seed}");
            }
        }
    }
}

#[test]
fn difficulties_stop_at_their_limits_and_say_so() {
    assert!(asked("difficulty:hard size:12 carrots:5 holes:10").is_ok());
    for over in ["size:13", "carrots:6", "holes:11"] {
        assert!(asked(&format!("difficulty:normal {over}")).unwrap_err().contains("at most 12"));
    }
    for under in ["goal:first", "carrots:2"] {
        assert!(asked(&format!("difficulty:hard {under}")).unwrap_err().contains("`goal: all`"));
    }
}

#[test]
fn the_next_difficulty_is_one_that_could_be_asked_for() {
    let ladder = |from: Options| {
        let steps = std::iter::successors(Some(from), |it| it.harder());
        steps.map(|it| Rabbit::values(it).join(" ")).collect::<Vec<_>>()
    };
    assert_eq!(
        ladder(Options::DEFAULT),
        ["10 3 2 first", "10 3 2 first normal", "10 4 6 all hard"]
    );
    let largest = ladder(options(40, 400, 400, Goal::First));
    assert_eq!(largest[1..], ["12 5 10 first normal", "12 5 10 all hard"]);
}

#[test]
fn a_review_says_where_the_first_move_was_lost() {
    let told = |lines: &[&str]| {
        let mut states = vec![deal(Options::DEFAULT, 0)];
        for line in lines {
            let last = &states[states.len() - 1];
            states.push(match *line {
                "undo" => last.undo().unwrap(),
                line => last.play(Seat::FIRST, &line.parse().unwrap()).unwrap(),
            });
        }
        review::pages(&states.iter().collect::<Vec<_>>(), &Scene::plain(&[]))
            .remove(0)
            .news
            .remove(1)
    };
    assert!(told(&["w p wd wd wd wd p"]).contains("didn't waste"));
    assert!(told(&["w", "p", "a", "undo", "wd wd wd wd p"]).contains("didn't waste"));
    assert!(
        told(&["w p wd a d wd wd wd p"]).contains("at move 4. A better move there: Hop up-right")
    );
    assert!(told(&[&"a d ".repeat(30)]).contains("left the quickest way"));
}

#[test]
fn a_route_is_typed_in_any_languages_words_for_the_ways() {
    let (game, names) = (crate::games::AnyGame::from(yard("r-- --- -cO")), [Name::new("Ann")]);
    for language in crate::text::Language::all() {
        let phrases = game.phrases(&Scene { language, ..Scene::plain(&names) });
        for [first, second] in Direction::ALL.map(|a| Direction::ALL.map(|b| [a, b])).concat() {
            let button = |way: Direction| text!("rabbit-button-step", way).words(language);
            let told = |way: Direction| text!("rabbit-words-way", way).words(language);
            let route = notation::spell(&[first, second].map(Key::Step));
            for typed in [[first, second].map(button), [first, second].map(told)] {
                let read = crate::game::in_notation(&typed.join(", "), &phrases);
                assert_eq!(game.plain_form(&read).as_ref(), Ok(&route), "{typed:?}");
            }
        }
    }
}
