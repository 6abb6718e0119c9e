//! What every game owes the rest of the program, checked by seeded random play.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use recess::board::{Action, COLUMNS};
use recess::discord::{Message, limits};
use recess::game::{Dice, Seat};
use recess::games::rabbit::Goal;
use recess::games::{AnyGame, Kind, Setup, chopsticks, cricket, rabbit};
use recess::host::Clock;
use recess::session::{Event, Moment, Session};

use crate::{after, apply, members, seating, typed};

/// Each with its number of players.
fn setups() -> Vec<(Setup, usize)> {
    let cricket = |overs, wickets| Setup::Cricket(cricket::Options::new(overs, wickets).unwrap());
    let rabbit = |size, carrots, holes, goal| {
        Setup::Rabbit(rabbit::Options::new(Some(size), Some(carrots), Some(holes), goal).unwrap())
    };
    vec![
        (Setup::Chopsticks(chopsticks::Rules::Rollover), 2),
        (Setup::Chopsticks(chopsticks::Rules::Cutoff), 2),
        (Setup::Chopsticks(chopsticks::Rules::Cutoff), 3),
        (Setup::Chopsticks(chopsticks::Rules::Rollover), 4),
        (cricket(None, None), 2),
        (cricket(Some(1), Some(10)), 2),
        (cricket(None, Some(2)), 3),
        (cricket(Some(3), None), 23),
        (rabbit(10, 3, 2, Goal::First), 1),
        (rabbit(14, 8, 60, Goal::All), 1),
        (rabbit(28, 100, 100, Goal::First), 1),
        (rabbit(40, 2, 700, Goal::All), 1),
    ]
}

/// Every move of the game in its plainest spelling, and those of the other games too.
fn every_move(players_left: usize) -> Vec<String> {
    let words = "w a s d wa wd sa sd jw ja js jd p odd even bat bowl 0 1 2 3 4 5 6 7";
    let mut moves: Vec<_> = words.split(' ').map(str::to_owned).collect();
    for hands in ["L L", "L R", "R L", "R R"] {
        moves.push(format!("A {hands}"));
        moves.extend((1..=4).filter(|_| players_left > 2).map(|it| format!("A {hands} {it}")));
    }
    moves.extend((0..36).map(|split| format!("S {} {}", split / 6, split % 6)));
    moves
}

fn check(session: &Session, players: usize) {
    let game = session.game().unwrap();
    let left = match game {
        AnyGame::Chopsticks(game) => game.hands().iter().filter(|hands| !hands.is_out()).count(),
        _ => players,
    };
    let mut legal = Vec::new();
    for seat in Seat::all(players + 1) {
        let listed = game.legal_moves(seat);
        let tried = every_move(left).into_iter().filter(|_| !listed.is_empty() || seat.index() < 3);
        for text in tried.chain(listed.clone()) {
            assert_eq!(
                game.play(seat, &text).is_ok(),
                listed.contains(&text),
                "{text} by {seat:?}"
            );
        }
        legal.extend(listed);
    }
    assert_eq!(legal.is_empty(), game.is_over());

    let saved = serde_json::to_string(session).unwrap();
    assert_eq!(&serde_json::from_str::<Session>(&saved).unwrap(), session);

    let (board, message) = (session.card().board, Message::board(session, &Clock::default()));
    assert_eq!(message.broken_limit(), None, "{}", message.content());
    assert!(message.content().chars().count() + 45 < limits::CONTENT_CHARS, "no room for a note");
    let width = match session.setup() {
        Setup::Rabbit(options) => COLUMNS.max(options.size().into()),
        _ => COLUMNS,
    };
    assert!(
        board.panel.is_ascii() && board.panel.lines().all(|it| it.len() <= width),
        "{}",
        board.panel
    );
    if session.is_running() && session.setup().kind() != Kind::Rabbit {
        let offers = |text: &String| {
            board.rows.iter().flatten().any(|it| it.action == Action::Move(text.clone()))
        };
        assert!(every_move(left).iter().all(|text| offers(text) == legal.contains(text)));
    }
}

#[test]
fn listed_moves_work_others_are_refused_and_every_board_fits() {
    for ((setup, players), seed) in setups().into_iter().flat_map(|it| [(it, 1), (it, 2), (it, 3)])
    {
        println!("{setup:?} for {players}, seed {seed}");
        // The longest names, of the character that takes most escaping.
        let members = members((0..players).map(|number| format!("{number:*>12}")));
        let (start, mut events) = seating(setup, &members, seed);
        let (mut session, mut dice) = (after(&start, &events), Dice::new(seed));
        while session.is_running() {
            check(&session, players);
            let game = session.game().unwrap();
            let moves = Seat::all(players).zip(&members).flat_map(|(seat, member)| {
                game.legal_moves(seat).into_iter().map(move |text| typed(member, &text))
            });
            let event = match game {
                AnyGame::Rabbit(map) if events.len() > 10 => {
                    let route: Vec<_> =
                        map.route().iter().take(50).map(ToString::to_string).collect();
                    typed(&members[0], &route.join(" "))
                }
                _ => dice.choose(&moves.collect::<Vec<Event>>()).unwrap().clone(),
            };
            session = apply(&session, &event).unwrap();
            events.push((Moment(0), event));
        }
        check(&session, players);
        assert_eq!(session.report().unwrap().lines.len(), players);
        let review = start.review(&events).unwrap_or_default();
        assert_eq!(review.is_empty(), !session.game().unwrap().is_coached());
        assert!(review.iter().all(|page| Message::page(page).broken_limit().is_none()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(3000)
    })]

    #[test]
    fn any_text_is_a_move_that_reads_back_or_gets_a_short_reason(text in prop_oneof![
        ".*",
        "[aslrASLR0-9 ,.]{0,9}",
        "[wasdjp ,ｗ\u{a0}\u{200b}]{0,30}",
        "(odd|bat|[-+]?[0-9]{1,25}|`+)[. ]?",
    ]) {
        fn holds<M>(text: &str) -> bool
        where
            M: std::str::FromStr<Err = recess::game::Refusal> + ToString + PartialEq,
        {
            match text.parse::<M>() {
                Ok(chosen) => chosen.to_string().parse::<M>().is_ok_and(|again| again == chosen),
                Err(why) => why.to_string().len() < 300 && why.to_string().matches('`').count() % 2 == 0,
            }
        }
        prop_assert!(holds::<chopsticks::Move>(&text));
        prop_assert!(holds::<cricket::Move>(&text));
        prop_assert!(holds::<rabbit::Move>(&text));
    }
}
