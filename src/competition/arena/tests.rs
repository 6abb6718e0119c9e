//! Who is paired with whom in an arena, and what it brings them.

use super::*;
use crate::competition::tests::{due, id, member, play, signed_up_for};
use crate::competition::{Competition, Format, Stage};
use crate::game::Dice;
use crate::session::Verdict;

fn at(seconds: u64) -> Moment {
    Moment(seconds * 1000)
}

/// Each member's number is their seed.
fn started(size: u64) -> Competition {
    let mut it = signed_up_for(size, Format::Arena { minutes: 30 });
    it.start(|member| -(member.0 as i32), Moment(0)).unwrap();
    it.advance(Moment(0)).unwrap();
    it
}

fn pairs(it: &Competition) -> Vec<[u64; 2]> {
    due(it).into_iter().map(|(_, [a, b])| [a.min(b), a.max(b)]).collect()
}

fn points(it: &Competition) -> Vec<(u8, u16)> {
    it.ranking()
        .into_iter()
        .map(|seed| (seed.number(), it.arena().unwrap().standing(seed).points))
        .collect()
}

#[test]
fn winners_meet_winners_and_a_pair_waits_a_moment_for_somebody_new() {
    let mut it = started(4);
    assert_eq!(pairs(&it), [[1, 2], [3, 4]]);
    play(&mut it, 1, Verdict::Won(id(2)));
    it.advance(at(60)).unwrap();
    assert_eq!(pairs(&it), [[3, 4]]);

    let mut alone = it.clone();
    alone.advance(at(60) + PATIENCE).unwrap();
    assert_eq!(pairs(&alone), [[1, 2], [3, 4]]);

    play(&mut it, 2, Verdict::Won(id(4)));
    it.advance(at(61)).unwrap();
    assert_eq!(pairs(&it), [[2, 4], [1, 3]]);
}

#[test]
fn two_alone_play_on_at_once_and_take_turns_to_begin() {
    let mut it = started(2);
    for (verdict, next) in [(Verdict::Won(id(1)), [2, 1]), (Verdict::Drawn, [1, 2])] {
        play(&mut it, 1, verdict);
        it.advance(at(60)).unwrap();
        assert_eq!(due(&it), [(1, next)]);
    }
    assert_eq!(points(&it), [(1, 3), (2, 1)]);
}

#[test]
fn a_player_who_never_moved_is_paused_until_they_join_again() {
    let mut it = started(2);
    play(&mut it, 1, Verdict::Walkover(id(1)));
    it.advance(at(600)).unwrap();
    assert_eq!((pairs(&it), points(&it)), (vec![], vec![(1, 0), (2, 0)]));
    assert!(it.join(member(1)).is_err());
    it.join(member(2)).unwrap();
    it.advance(at(601)).unwrap();
    assert_eq!(pairs(&it), [[1, 2]]);
}

#[test]
fn a_pair_with_no_thread_takes_the_first_that_comes_free() {
    let mut it = started(4);
    it.set_thread(1, Some(ChannelId(50))).unwrap();
    play(&mut it, 1, Verdict::Drawn);
    it.advance(at(60)).unwrap();
    assert_eq!(due(&it), [(1, [3, 4])]);
}

#[test]
fn with_too_few_threads_the_pairs_take_turns() {
    let mut it = started(12);
    it.set_thread(1, Some(ChannelId(50))).unwrap();
    let mut played = Vec::new();
    for minute in 1..=6 {
        played.extend(due(&it)[0].1);
        play(&mut it, 1, Verdict::Drawn);
        it.advance(at(60 * minute)).unwrap();
    }
    played.sort_unstable();
    assert_eq!(played, Vec::from_iter(1..=12));
}

#[test]
fn games_in_play_get_their_grace_and_nobody_wins_with_no_points() {
    let mut it = started(4);
    it.began(1, GameId(1)).unwrap();
    it.advance(at(1800)).unwrap();
    assert_eq!((it.stage(), pairs(&it)), (&Stage::Running, vec![[1, 2]]));
    assert!(it.join(member(5)).is_err());

    let mut unfinished = it.clone();
    unfinished.advance(at(1800) + GRACE).unwrap();
    assert_eq!((unfinished.is_over(), unfinished.abandoned().count()), (true, 0));
    assert_eq!(unfinished.arena().unwrap().late_games, [GameId(1)]);
    assert_eq!(unfinished.champion(), None);

    it.finish(GameId(1), Verdict::Won(id(2))).unwrap();
    it.advance(at(1801)).unwrap();
    assert_eq!(it.champion(), Some(&member(2)));
}

#[test]
fn it_holds_two_hundred_and_whoever_leaves_frees_a_place_and_keeps_their_points() {
    let mut it = started(200);
    play(&mut it, 1, Verdict::Won(id(1)));
    assert!(it.join(member(201)).is_err());
    it.leave(id(1)).unwrap();
    it.join(member(201)).unwrap();
    assert!(it.join(member(1)).is_err());
    it.leave(id(201)).unwrap();
    it.join(member(1)).unwrap();
    assert_eq!(points(&it)[0], (1, 2));
}

#[test]
fn at_any_size_tables_are_reused_and_nobody_waits_while_another_plays_twice() {
    for size in 2..=21 {
        let (mut it, mut dice) = (started(size), Dice::new(size));
        // For each who is waiting, the players who have been given a game since.
        let mut passed_by = std::collections::BTreeMap::<u64, Vec<u64>>::new();
        for second in (5..1800).step_by(5) {
            if let Some(&(number, players)) = dice.choose(&due(&it)) {
                play(&mut it, number, Verdict::Won(id(players[dice.below(2)])));
            }
            let before = pairs(&it).concat();
            it.advance(at(second)).unwrap();
            let playing = pairs(&it).concat();
            assert!(size - playing.len() as u64 <= 2, "size {size}: three are waiting");
            passed_by.retain(|waiting, _| !playing.contains(waiting));
            for waiting in (1..=size).filter(|number| !playing.contains(number)) {
                let others = passed_by.entry(waiting).or_default();
                for seated in playing.iter().filter(|number| !before.contains(number)) {
                    assert!(
                        !others.contains(seated),
                        "size {size}: {seated} passed {waiting} twice"
                    );
                    others.push(*seated);
                }
            }
        }
        assert_eq!(it.matches().len() as u64, size / 2);
    }
}

#[test]
fn six_players_seldom_meet_twice_running_and_share_the_first_move() {
    let (mut dice, mut games, mut rematches) = (Dice::new(1), 0, 0);
    for _ in 0..20 {
        let (mut it, mut ends) = (started(6), std::collections::HashMap::new());
        let (mut last, mut lead) = ([0; 7], [0_i32; 7]);
        for second in 0..1700 {
            for (table, [first, other]) in due(&it) {
                if second >= *ends.entry(table).or_insert(second + 60 + dice.below(61) as u64) {
                    ends.remove(&table);
                    games += 1;
                    rematches +=
                        u32::from(last[first as usize] == other || last[other as usize] == first);
                    (last[first as usize], last[other as usize]) = (other, first);
                    lead[first as usize] += 1;
                    lead[other as usize] -= 1;
                    play(&mut it, table, Verdict::Won(id([first, other][dice.below(2)])));
                }
            }
            it.advance(at(second)).unwrap();
        }
        assert!(lead.iter().all(|lead| lead.abs() <= 5), "{lead:?}");
    }
    println!("{rematches} straight rematches in {games} games");
    assert!(rematches * 10 <= games);
}
