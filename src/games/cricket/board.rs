//! The words and buttons of a cricket board. Drawn from a [`View`], so no secret can reach it.

use super::play::{Last, Margin, Match, Stage};
use super::scorecard::{self, side_name};
use super::{Move, Options, Parity, Side, View};
use crate::board::{Board, Button, Name, Style};
use crate::game::{Scene, Seat};
use crate::text::{Text, text};

pub(super) fn heading(options: Options) -> Text {
    text!("cricket-heading", options = options.summary())
}

pub(super) fn draw(view: View<'_>, scene: &Scene<'_>) -> Board {
    let game = view.game;
    let button = |chosen: &Move| {
        let label = match *chosen {
            Move::Call(parity) => scene.say(text!("cricket-button-call", parity = parity)),
            Move::Choose(role) => scene.say(text!("cricket-button-choose", role = role)),
            Move::Show(_) => chosen.to_string(),
        };
        Button::play(label, chosen, Style::Main)
    };
    let news = [latest(game, scene.names), change_of_innings(game, scene.names)];
    Board {
        title: scene.say(heading(game.options)),
        panel: scorecard::draw(game, scene),
        news: news.into_iter().flatten().map(|line| scene.say(line)).collect(),
        status: scene.say(status(view, scene.names)),
        rows: game.moves().chunks(3).map(|row| row.iter().map(button).collect()).collect(),
    }
}

/// The call, the toss or the ball that has just been played.
fn latest(game: &Match, names: &[Name]) -> Option<Text> {
    let captain = |side: Side| &names[side.captain().index()];
    Some(match (&game.stage, game.last) {
        (Stage::Toss(call), _) => text!("cricket-called", name = captain(Side::A), parity = *call),
        (Stage::Choice(toss), _) => {
            let (sum, name) = (toss.sum(), captain(toss.winner()));
            text!("cricket-toss-won", sum = sum, parity = Parity::of(sum), name = name)
        }
        (_, Some(Last::Chose(toss, role))) => {
            let (sum, name) = (toss.sum(), captain(toss.winner()));
            text!("cricket-chose", sum = sum, parity = Parity::of(sum), name = name, role = role)
        }
        (_, Some(Last::Ball { batter, bowler, ball, out })) => {
            let (batter, bowler) = (&names[batter.index()], &names[bowler.index()]);
            // Most balls have two tellings, which take turns.
            match (ball.runs(), game.prompt.is_multiple_of(2)) {
                (None, _) if !out => text!("cricket-ball-wicket", batter = batter, bowler = bowler),
                (None, true) => text!("cricket-ball-bowled", batter = batter, bowler = bowler),
                (None, false) => text!("cricket-ball-caught", batter = batter, bowler = bowler),
                (Some(6), true) => text!("cricket-ball-fence", batter = batter, bowler = bowler),
                (Some(6), false) => text!("cricket-ball-roof", batter = batter),
                (Some(4), true) => text!("cricket-ball-drive", batter = batter, bowler = bowler),
                (Some(4), false) => text!("cricket-ball-gap", batter = batter),
                (Some(1), _) => text!("cricket-ball-single", batter = batter),
                (Some(runs), true) => {
                    text!("cricket-ball-worked", batter = batter, bowler = bowler, runs = runs)
                }
                (Some(runs), false) => text!("cricket-ball-run", batter = batter, runs = runs),
            }
        }
        (_, None) => return None,
    })
}

fn change_of_innings(game: &Match, names: &[Name]) -> Option<Text> {
    let innings = game.current().filter(|innings| innings.over.is_empty())?;
    let has_begun = game.stage == Stage::Play && matches!(game.last, Some(Last::Ball { .. }));
    has_begun.then(|| match innings.target {
        Some(target) => {
            text!(
                "cricket-innings-over",
                side = side_name(game, innings.side, names),
                target = target
            )
        }
        None => text!("cricket-scores-level"),
    })
}

fn status(view: View<'_>, names: &[Name]) -> Text {
    let game = view.game;
    let name = |seat: Seat| &names[seat.index()];
    let picks = |[one, other]: [Seat; 2]| match view.picked {
        Some(seat) => {
            let waiting = name(if seat == one { other } else { one });
            text!("cricket-one-has-picked", name = name(seat), waiting = waiting)
        }
        None => text!("cricket-both-pick"),
    };
    match (&game.stage, game.pickers()) {
        (Stage::Won(side, margin), _) => {
            let side = side_name(game, *side, names);
            let when = if game.super_overs > 0 { "super-over" } else { "match" };
            match *margin {
                Margin::Runs(runs) => {
                    text!("cricket-wins-by-runs", side = side, when = when, runs = runs)
                }
                Margin::Wickets(wickets) => {
                    text!("cricket-wins-by-wickets", side = side, when = when, wickets = wickets)
                }
                Margin::Forfeit => text!("cricket-wins-by-forfeit", side = side),
            }
        }
        (Stage::Play, Some(pickers)) => {
            let [batter, bowler] = pickers.map(name);
            text!("cricket-facing", batter = batter, bowler = bowler, picks = picks(pickers))
        }
        (_, Some(captains)) => {
            let [one, other] = captains.map(name);
            text!("cricket-tossing", one = one, other = other, picks = picks(captains))
        }
        (Stage::Choice(toss), _) => {
            text!("cricket-to-choose", name = name(toss.winner().captain()))
        }
        _ => text!("cricket-to-call", name = name(Side::A.captain())),
    }
}
