//! Seeded competitions of every size, and the rules of a single match.

use std::collections::BTreeSet;

use super::*;
use crate::board::Name;
use crate::game::Dice;
use crate::session::{GameId, Verdict};

/// Ids are long, so that none turns up in the stored form by chance.
const FIRST_ID: u64 = 7_000_000;

pub(super) fn member(number: u64) -> Member {
    Member { id: id(number), name: Name::new(&format!("P{number}x")) }
}

pub(super) fn id(number: u64) -> MemberId {
    MemberId(FIRST_ID + number)
}

/// Members 1 to `size`, who join in the opposite order. Member 1 organises.
pub(super) fn signed_up(size: u64, best_of: u8) -> Competition {
    signed_up_for(size, Format::Knockout { best_of })
}

pub(super) fn signed_up_for(size: u64, format: Format) -> Competition {
    let (setup, language) = (Setup::Chopsticks(Default::default()), Language::default());
    let plan = Plan { setup, format, move_secs: None, language };
    let mut it = Competition::new(
        CompetitionId(1),
        ChannelId(2),
        Some(ServerId(3)),
        member(1),
        plan,
        None,
        Moment(0),
    )
    .unwrap();
    (1..=size).rev().for_each(|number| it.join(member(number)).unwrap());
    it
}

impl Competition {
    /// For a game that was played to its end.
    pub(crate) fn finish(&mut self, game: GameId, verdict: Verdict) -> Result<(), Refusal> {
        self.record(game, verdict, arena::Ending { scores: true, was_cut_short: false })
    }
}

/// Each member's number is their seed.
pub(super) fn started(size: u64, best_of: u8) -> Competition {
    let mut it = signed_up(size, best_of);
    it.start(|member| -(member.0 as i32), Moment(0)).unwrap();
    it
}

pub(super) fn due(it: &Competition) -> Vec<(u8, [u64; 2])> {
    it.due().map(|(due, players)| (due.number, players.map(|it| it.id.0 - FIRST_ID))).collect()
}

pub(super) fn play(it: &mut Competition, number: u8, verdict: Verdict) {
    let game = GameId(it.revision().into());
    it.began(number, game).unwrap();
    it.finish(game, verdict).unwrap();
}

fn winner(it: &Competition, number: usize) -> Option<(u8, Decision)> {
    it.matches()[number - 1].winner.map(|(seed, how)| (seed.number(), how))
}

#[test]
fn at_every_size_the_top_seeds_get_the_byes_and_meet_last() {
    for size in 3..=64u64 {
        let mut it = started(size, 1);
        let lines = size.next_power_of_two();
        assert_eq!(it.matches().len() as u64, size - 1);
        assert_eq!(u32::from(it.rounds_after(0)), lines.ilog2());
        for number in 1..=size {
            let has_bye = it.match_of(id(number)).unwrap().round == 2;
            assert_eq!(has_bye, number <= lines - size, "seed {number} of {size}");
        }
        while let Some(&(number, [lower, higher])) = due(&it).first() {
            let round = it.matches()[usize::from(number) - 1].round;
            assert_eq!(lower + higher, (lines >> (round - 1)) + 1, "match {number} of {size}");
            play(&mut it, number, Verdict::Won(id(higher)));
        }
        assert_eq!((it.stage(), it.champion()), (&Stage::Won, Some(&member(1))));
    }
}

#[test]
fn at_every_size_any_results_and_departures_end_in_one_champion() {
    for (size, seed) in (3..=64).flat_map(|size| [(size, size), (size, size + 100)]) {
        let case = format!("size {size}, seed {seed}");
        let mut dice = Dice::new(seed);
        let mut it = started(size, *dice.choose(&[1, 3, 5, 7]).unwrap());
        let (mut gone, mut recorded) = (BTreeSet::new(), Vec::new());
        while !it.is_over() {
            let due = due(&it);
            let playing: BTreeSet<_> = due.iter().flat_map(|(_, players)| *players).collect();
            assert_eq!(playing.len(), due.len() * 2, "{case}: somebody has two matches");
            assert!(playing.is_disjoint(&gone), "{case}: somebody who left has a match");
            let &(number, players) = dice.choose(&due).expect(&case);
            assert!(players[0] > players[1], "{case}");

            let (game, player) = (GameId(it.revision().into()), id(players[dice.below(2)]));
            it.began(number, game).unwrap();
            let anybody = 1 + dice.below(size as usize) as u64;
            match dice.below(20) {
                0 if it.leave(id(anybody)).is_ok() => drop(gone.insert(anybody)),
                1 => drop((it.forget(id(anybody), [0; 16]), gone.insert(anybody))),
                _ => {}
            }
            let verdict = match dice.below(8) {
                0 => Verdict::Walkover(player),
                1 => Verdict::NoResult,
                2 | 3 => Verdict::Drawn,
                _ => Verdict::Won(player),
            };
            it.finish(game, verdict).unwrap();
            recorded.push((number, game));

            let (before, &(number, game)) = (it.clone(), dice.choose(&recorded).unwrap());
            if recorded.last() == Some(&(number, game)) {
                it.began(number, game).unwrap();
            }
            it.finish(game, Verdict::Won(player)).unwrap();
            assert_eq!(it, before, "{case}: a game counted twice");
        }
        let loser = |it: &Match| it.players.into_iter().find(|p| *p != it.winner.map(|w| w.0));
        let losers: BTreeSet<_> = it.matches().iter().filter_map(loser).flatten().collect();
        assert_eq!(losers.len() as u64, size - 1, "{case}: all but one lose, and only once");
        let champion = it.bracket.champion().expect(&case);
        assert!(!losers.contains(&champion) && !gone.contains(&champion.number().into()), "{case}");
        assert_eq!(it.abandoned().count(), 0, "{case}");
        let stored = serde_json::to_string(&it).unwrap();
        assert_eq!(serde_json::from_str::<Competition>(&stored).unwrap(), it, "{case}");
    }
}

#[test]
fn a_series_goes_to_the_first_with_most_of_its_games() {
    let mut it = started(3, 3);
    for verdict in [Verdict::Won(id(3)), Verdict::NoResult, Verdict::Drawn, Verdict::Won(id(2))] {
        play(&mut it, 1, verdict);
    }
    play(&mut it, 1, Verdict::Won(id(1)));
    assert_eq!((it.matches()[0].wins, it.matches()[0].played(), winner(&it, 1)), ([1, 1], 3, None));
    play(&mut it, 1, Verdict::Won(id(3)));
    assert_eq!((winner(&it, 1), due(&it)), (Some((3, Decision::Played)), vec![(2, [3, 1])]));
    play(&mut it, 2, Verdict::Won(id(1)));
    play(&mut it, 2, Verdict::Walkover(id(3)));
    assert_eq!(it.champion(), Some(&member(3)));
}

#[test]
fn three_draws_send_on_the_leader_or_else_the_higher_seed() {
    let mut it = started(4, 3);
    play(&mut it, 2, Verdict::Won(id(3)));
    for _ in 0..MOST_DRAWS {
        assert_eq!(due(&it), [(1, [4, 1]), (2, [3, 2])]);
        play(&mut it, 1, Verdict::Drawn);
        play(&mut it, 2, Verdict::Drawn);
    }
    assert_eq!([winner(&it, 1), winner(&it, 2)], [1, 3].map(|it| Some((it, Decision::TieBreak))));
}

#[test]
fn leaving_forfeits_a_match_in_play_and_one_still_to_come() {
    let mut it = started(3, 1);
    it.leave(id(1)).unwrap();
    assert!(it.leave(id(1)).is_err() && it.match_of(id(1)).is_none());
    it.began(1, GameId(9)).unwrap();
    it.remove(id(2), id(1)).unwrap();
    assert_eq!((winner(&it, 2), it.abandoned().count()), (Some((3, Decision::Walkover)), 1));
    it.finish(GameId(9), Verdict::Won(id(2))).unwrap();
    assert_eq!((winner(&it, 2), it.abandoned().count()), (Some((3, Decision::Walkover)), 0));
}

#[test]
fn a_lost_thread_leaves_the_score_standing() {
    let mut it = started(3, 3);
    it.set_thread(1, Some(ChannelId(50))).unwrap();
    play(&mut it, 1, Verdict::Won(id(2)));
    it.thread_lost(ChannelId(51)).unwrap();
    assert_eq!(it.matches()[0].thread, Some(ChannelId(50)));
    it.thread_lost(ChannelId(50)).unwrap();
    assert_eq!((it.matches()[0].thread, it.matches()[0].wins), (None, [0, 1]));
}

#[test]
fn a_refusal_changes_nothing() {
    type Attempt = fn(&mut Competition) -> Result<(), Refusal>;
    let mut cancelled = started(4, 1);
    cancelled.cancel(Cancellation::NoThreads).unwrap();
    assert_eq!(due(&cancelled), []);
    let attempts: [(Competition, Attempt); 9] = [
        (signed_up(2, 1), |it| it.start(|_| 0, Moment(0))),
        (signed_up(2, 1), |it| it.join(member(2))),
        (signed_up(2, 1), |it| it.leave(id(3))),
        (signed_up(64, 1), |it| it.join(member(65))),
        (started(3, 1), |it| it.join(member(4))),
        (started(3, 1), |it| it.start(|_| 0, Moment(0))),
        (started(3, 1), |it| it.cancel(Cancellation::SignUpRanOut)),
        (cancelled.clone(), |it| it.remove(id(1), id(1))),
        (cancelled, |it| it.cancel(Cancellation::ChannelGone)),
    ];
    for (before, attempt) in attempts {
        let mut after = before.clone();
        assert!(attempt(&mut after).is_err());
        assert_eq!(after, before);
    }
}

#[test]
fn forgetting_leaves_no_id_or_name_at_any_stage() {
    let mut cancelled = signed_up(3, 1);
    cancelled.cancel(Cancellation::By(Some(member(1)))).unwrap();
    let mut won = started(3, 1);
    [2, 3].into_iter().for_each(|number| won.leave(id(number)).unwrap());
    for mut it in [signed_up(3, 1), started(3, 1), cancelled, won] {
        let revision = it.revision();
        it.forget(id(1), [0; 16]).unwrap();
        let stored = serde_json::to_string(&it).unwrap();
        assert!(!stored.contains("P1x") && !stored.contains(&id(1).to_string()), "{stored}");
        assert_eq!((it.entrants().count(), it.revision()), (2, revision + 1));
    }
}

#[test]
fn a_title_needs_a_game_that_was_played() {
    for (verdict, champion) in
        [(Verdict::Walkover(id(2)), None), (Verdict::Won(id(2)), Some(&member(1)))]
    {
        let mut it = started(3, 1);
        play(&mut it, 1, verdict);
        play(&mut it, 2, Verdict::Walkover(id(1)));
        assert_eq!((it.stage(), it.champion()), (&Stage::Won, champion));
    }
}

#[test]
fn a_removal_holds_until_whoever_made_it_takes_it_back() {
    let mut it = signed_up(3, 1);
    it.remove(id(2), id(9)).unwrap();
    assert!(it.join(member(2)).is_err() && it.remove(id(2), id(1)).is_err());
    let mut again = signed_up(0, 1);
    again.invite_from(&it);
    assert_eq!(Vec::from_iter(again.invited().iter().map(|member| member.id)), [id(3)]);
    let mut forgotten = it.clone();
    forgotten.forget(id(9), [0; 16]).unwrap();
    assert!(forgotten.join(member(2)).is_err() && forgotten.remove(id(2), id(1)).is_ok());
    it.remove(id(2), id(9)).unwrap();
    it.join(member(2)).unwrap();
}
