//! Tells a match in words: what has just happened, and how it stands.

use std::cmp::Reverse;

use super::innings::{Innings, ScoreLine};
use super::play::{Last, Match, Stage};
use super::{Lineup, Numbers, Parity, Side};
use crate::board::Name;
use crate::game::{Look, Scene, Seat};
use crate::text::{self, Argument, Text, text};

/// A side is known by its captain.
pub(super) fn side_name(game: &Match, side: Side, names: &[Name]) -> Argument {
    let captain = &names[side.captain().index()];
    if game.lineup.is_teams() { text!("cricket-team", captain).into() } else { captain.into() }
}

/// The call, the toss or the ball that has just been played.
pub(super) fn latest(game: &Match, scene: &Scene<'_>) -> Option<Text> {
    let names = scene.names;
    Some(match (&game.stage, game.last) {
        (&Stage::Toss(parity), _) => {
            let caller = Side::A.captain();
            text!("cricket-called", who = scene.who(caller), name = &names[caller.index()], parity)
        }
        (&Stage::Choice(toss), _) | (_, Some(Last::Chose(toss, _))) => {
            let sum =
                format!("{} + {} = {}", toss.picks[0].runs(), toss.picks[1].runs(), toss.sum());
            let total = text!("cricket-toss-total", sum, parity = Parity::of(toss.sum()));
            let winner = toss.winner().captain();
            text!("cricket-toss-won", total, who = scene.who(winner), name = &names[winner.index()])
        }
        (_, Some(Last::Ball { batter, bowler, ball, out })) => {
            let (batter, bowler) = (&names[batter.index()], &names[bowler.index()]);
            // Most balls have two tellings, which take turns.
            match (ball.runs(), game.prompt.is_multiple_of(2)) {
                (Some(runs), _) if ball.0.runs() == 0 => {
                    text!("cricket-ball-zero", batter, bowler, runs)
                }
                (None, _) if !out => text!("cricket-ball-wicket", batter, bowler),
                (None, true) => text!("cricket-ball-bowled", batter, bowler),
                (None, false) => text!("cricket-ball-caught", batter, bowler),
                (Some(6), true) => text!("cricket-ball-fence", batter),
                (Some(6), false) => text!("cricket-ball-roof", batter),
                (Some(4), true) => text!("cricket-ball-drive", batter, bowler),
                (Some(4), false) => text!("cricket-ball-gap", batter),
                (Some(1), _) => text!("cricket-ball-single", batter),
                (Some(runs), true) => {
                    text!("cricket-ball-worked", batter, runs)
                }
                (Some(runs), false) => text!("cricket-ball-run", batter, runs),
            }
        }
        (_, None) => return None,
    })
}

/// Each player's batting or bowling, innings by innings.
fn lines_of<'a>(
    game: &'a Match,
    names: &'a [Name],
    figures: fn(&Innings, Seat, Lineup) -> Option<ScoreLine>,
) -> impl Iterator<Item = (&'a Name, ScoreLine)> {
    game.innings.iter().flat_map(move |innings| {
        let seats = Seat::all(names.len()).zip(names);
        seats.filter_map(move |(seat, name)| Some((name, figures(innings, seat, game.lineup)?)))
    })
}

/// What a team's scorecard lists, for a screen reader.
pub(super) fn players(game: &Match, names: &[Name]) -> impl Iterator<Item = Text> {
    let list = |figures, count: fn(ScoreLine) -> u32| {
        let lines = lines_of(game, names, figures).filter(|(_, line)| count(*line) > 0);
        text::commas(
            lines
                .map(|(name, line)| text!("score-of", name = &name.briefest(), wins = count(line))),
        )
    };
    let runs = list(Innings::batting_of, |line| line.runs)
        .map(|it| text!("cricket-runs-scored", players = it));
    let wickets = list(Innings::bowling_of, |line| line.wickets)
        .map(|it| text!("cricket-wickets-taken", players = it));
    runs.into_iter().chain(wickets)
}

/// Once a match of teams has been played out: the most runs, and the most wickets for the fewest.
pub(super) fn best_players(game: &Match, names: &[Name]) -> Vec<Text> {
    if !game.lineup.is_teams() || game.winner().is_none() {
        return Vec::new();
    }
    let all = |figures| lines_of(game, names, figures);
    let batter = all(Innings::batting_of)
        .filter(|(_, it)| it.runs > 0)
        .min_by_key(|(_, it)| (Reverse(it.runs), it.balls));
    let bowler = all(Innings::bowling_of)
        .filter(|(_, it)| it.wickets > 0)
        .min_by_key(|(_, it)| (Reverse(it.wickets), it.runs));
    let batter = batter.map(|(name, it)| {
        text!("cricket-best-batter", name, runs = text!("cricket-runs", runs = it.runs))
    });
    let bowler = bowler.map(|(name, it)| {
        text!("cricket-best-bowler", name, wickets = text!("cricket-wickets", wickets = it.wickets))
    });
    batter.into_iter().chain(bowler).collect()
}

/// Who has just retired, if anybody has.
pub(super) fn retirement(game: &Match, names: &[Name]) -> Option<Text> {
    let Some(Last::Ball { batter, out: false, .. }) = game.last else { return None };
    let has_retired = game.pickers()?[0] != batter && game.current()?.total().balls > 0;
    has_retired.then(|| text!("cricket-retires", batter = &names[batter.index()]))
}

/// What the score means, for somebody who has never seen cricket.
pub(super) fn situation(game: &Match, scene: &Scene<'_>) -> Option<Text> {
    let innings = game.current()?;
    let ScoreLine { runs, balls, wickets } = innings.total();
    let (who, side) =
        (scene.who(innings.side.captain()), side_name(game, innings.side, scene.names));
    let in_runs = |runs: u32| text!("cricket-runs", runs);
    let wickets_left = text!("cricket-wickets", wickets = innings.wickets_left(game.lineup));
    let left = || match innings.balls_left() {
        Some(balls) => text!("cricket-wickets-and-balls", wickets = &wickets_left, balls),
        None => wickets_left.clone(),
    };
    if game.stage != Stage::Play {
        return Some(text!("cricket-chased", who, side, target = in_runs(innings.target?), runs));
    }
    Some(match (innings.target.zip(innings.needed()), balls) {
        (None, 0) if game.super_overs > 0 => text!("cricket-scores-level"),
        (None, 0) if game.options.numbers == Numbers::ZeroToSix => {
            text!("cricket-how-to-score-zero", wickets = &wickets_left)
        }
        (None, 0) => text!("cricket-how-to-score", wickets = &wickets_left),
        (None, 1) if game.super_overs == 0 && scene.look != Look::Words => {
            text!("cricket-score-explained", runs, wickets)
        }
        (None, _) => text!("cricket-setting", runs, left = left()),
        (Some((target, _)), 0) => {
            text!("cricket-innings-over", who, side, runs = in_runs(target))
        }
        (Some((target, needed)), _) => {
            text!("cricket-chasing", target, runs = needed, left = left())
        }
    })
}

/// Each innings in a sentence.
pub(super) fn scores(game: &Match, names: &[Name]) -> Vec<Text> {
    let score = |innings: &Innings| {
        let ScoreLine { runs, balls, wickets } = innings.total();
        let (side, wickets) =
            (side_name(game, innings.side, names), text!("cricket-wickets", wickets));
        let (runs, balls) = (text!("cricket-runs", runs), text!("cricket-balls", balls));
        text!("cricket-score", side, runs, balls, wickets)
    };
    let mut lines: Vec<_> = game.innings.iter().map(score).collect();
    if game.super_overs > 0 {
        lines.push(text!("cricket-super-over", number = game.super_overs));
        lines.extend(game.super_over.iter().map(score));
    }
    lines
}

/// What the scorecard draws, for a screen reader.
pub(super) fn scorecard(game: &Match, names: &[Name]) -> Vec<Text> {
    let mut lines = scores(game, names);
    if let Some(innings) = game.current().filter(|innings| !innings.over.is_empty()) {
        let balls = innings.over.iter().map(|ball| match ball.runs() {
            Some(runs) => Argument::from(runs),
            None => text!("cricket-over-wicket").into(),
        });
        lines.push(text!("cricket-over", balls = text::and(balls)));
    }
    lines.extend(game.last_shown().map(|(seats, picks)| {
        let [one, other] = seats.map(|seat| &names[seat.index()]);
        let [first, second] = picks.map(|pick| pick.runs());
        text!("cricket-shown", one, first, other, second)
    }));
    lines
}
