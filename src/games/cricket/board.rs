//! The words and buttons of a cricket board. Drawn from a [`View`], so no secret can reach it.

use super::play::{Last, Margin, Match, Stage, Toss};
use super::scorecard::{self, side_name};
use super::{Move, Parity, Side, View};
use crate::board::{Board, Button, Name, Style, list};
use crate::game::{Seat, plural};

pub(super) fn draw(view: View<'_>, names: &[Name]) -> Board {
    let game = view.game;
    let button = |chosen: &Move| {
        let mut label = chosen.to_string();
        label[..1].make_ascii_uppercase();
        Button::play(label, chosen, Style::Main)
    };
    Board {
        title: format!("Hand cricket · {}", game.options),
        panel: scorecard::draw(game, names),
        news: news(game, names),
        status: status(view, names),
        rows: game.moves().chunks(3).map(|row| row.iter().map(button).collect()).collect(),
    }
}

fn news(game: &Match, names: &[Name]) -> Vec<String> {
    let captain = |side: Side| &names[side.captain().index()];
    let tossed = |toss: Toss| {
        let (sum, winner) = (toss.sum(), captain(toss.winner()));
        format!("{sum} is {}: {winner} wins the toss", Move::Call(Parity::of(sum)))
    };
    match (&game.stage, game.last) {
        (Stage::Toss(call), _) => {
            vec![format!("{} calls {}.", captain(Side::A), Move::Call(*call))]
        }
        (Stage::Choice(toss), _) => vec![format!("{}.", tossed(*toss))],
        (_, Some(Last::Chose(toss, role))) => {
            vec![format!("{} and will {} first.", tossed(toss), Move::Choose(role))]
        }
        (_, Some(Last::Ball { batter, bowler, ball, out })) => {
            let (batter, bowler) = (&names[batter.index()], &names[bowler.index()]);
            let commentary = match (ball.runs(), game.prompt.is_multiple_of(2)) {
                (None, _) if !out => format!("Wicket! {bowler} reads it, but {batter} bats on."),
                (None, true) => format!("OUT! {bowler} knocks {batter}'s stumps flying."),
                (None, false) => format!("OUT! {batter} is caught and bowled by {bowler}."),
                (Some(6), true) => format!("SIX! {batter} sends {bowler} over the school fence."),
                (Some(6), false) => format!("SIX! {batter} puts it on the roof."),
                (Some(4), true) => format!("FOUR! {batter} drives {bowler} through the covers."),
                (Some(4), false) => format!("FOUR! {batter} finds the gap."),
                (Some(1), _) => format!("{batter} steals a single."),
                (Some(runs), true) => format!("{batter} works {bowler} away for {runs}."),
                (Some(runs), false) => format!("{batter} runs hard for {runs}."),
            };
            [Some(commentary), change_of_innings(game, names)].into_iter().flatten().collect()
        }
        (_, None) => Vec::new(),
    }
}

fn change_of_innings(game: &Match, names: &[Name]) -> Option<String> {
    let innings = game.current().filter(|innings| innings.over.is_empty())?;
    let side = side_name(game, innings.side, names);
    (game.stage == Stage::Play).then(|| match innings.target {
        Some(target) => format!("Innings over. {side} needs {target} to win."),
        None => "Scores level! A super over: six balls, two wickets a batter.".to_owned(),
    })
}

fn status(view: View<'_>, names: &[Name]) -> String {
    let game = view.game;
    let name = |seat: Seat| &names[seat.index()];
    let waiting = list(view.waiting().into_iter().map(name));
    let picks = match view.picked {
        Some(seat) => format!("{} has picked. Waiting for {waiting}.", name(seat)),
        None => "Both pick a number.".to_owned(),
    };
    match (&game.stage, game.pickers()) {
        (Stage::Won(side, margin), _) => {
            let margin = match margin {
                Margin::Runs(runs) => format!("by {}", plural(*runs, "run")),
                Margin::Wickets(wickets) => format!("by {}", plural(*wickets, "wicket")),
                Margin::Forfeit => "by forfeit".to_owned(),
            };
            let when = if game.super_overs > 0 { " in the super over" } else { "" };
            format!("🏆 {} wins {margin}{when}!", side_name(game, *side, names))
        }
        (Stage::Play, Some([batter, bowler])) => {
            format!("{} bats, {} bowls. {picks}", name(batter), name(bowler))
        }
        (_, Some(captains)) => format!("The toss is between {}. {picks}", list(captains.map(name))),
        (Stage::Call, _) => format!("{waiting} calls the toss: odd or even?"),
        _ => format!("{waiting} chooses: bat or bowl?"),
    }
}
