//! Puts a cricket board together. It is drawn from a [`View`], so no secret can reach it.

use super::commentary::{self, side_name};
use super::play::{Margin, Match, Stage};
use super::{CricketMove, Numbers, Options, Side, View, scorecard};
use crate::board::{BoardButton, BoardView, Name, Style};
use crate::game::{Look, Scene, Seat};
use crate::text::{Text, text};

pub(super) fn heading(options: Options) -> Text {
    let heading = match options.everybody_plays {
        true => text!("cricket-heading-everybody-plays", options = options.summary()),
        false => text!("cricket-heading", options = options.summary()),
    };
    let rule = match options.numbers {
        Numbers::OneToSix => return heading,
        Numbers::OneToTen => text!("cricket-numbers-to-ten"),
        Numbers::ZeroToSix => text!("cricket-numbers-from-zero"),
    };
    text!("heading-with", heading = heading, rule = rule)
}

pub(super) fn draw(view: View<'_>, scene: &Scene<'_>) -> BoardView {
    let (game, names) = (view.game, scene.names);
    let button = |chosen: &CricketMove| {
        let label = match *chosen {
            CricketMove::Call(parity) => scene.say(text!("cricket-button-call", parity = parity)),
            CricketMove::Choose(role) => scene.say(text!("cricket-button-choose", role = role)),
            CricketMove::Show(_) => chosen.to_string(),
        };
        BoardButton::play(label, chosen, Style::Main)
    };
    let is_teams = game.lineup.is_teams();
    let (panel, mut news) = match scene.look {
        Look::Words => (String::new(), commentary::scorecard(game, names)),
        _ if scene.is_brief => (scorecard::draw(game, names, false), Vec::new()),
        _ => (scorecard::draw(game, names, is_teams), Vec::from_iter(legend(game))),
    };
    // Most of a team are watching, and look first for whether they are wanted.
    let status_comes_first = is_teams && scene.is_brief;
    let mut told = [
        commentary::latest(game, names),
        commentary::retirement(game, names),
        commentary::situation(game, names),
    ];
    told.rotate_right(status_comes_first.into());
    news.extend(told.into_iter().flatten().chain(commentary::best_players(game, names)));
    BoardView {
        title: scene.say(title(game)),
        panel,
        news: news.into_iter().map(|line| scene.say(line)).collect(),
        status: scene.say(status(view, names)),
        status_comes_first,
        rows: game.moves().chunks(3).map(|row| row.iter().map(button).collect()).collect(),
    }
}

/// A super over has limits of its own, so it takes the place of the options.
fn title(game: &Match) -> Text {
    if game.is_in_super_over() {
        text!("cricket-heading-super-over", number = game.super_overs)
    } else {
        heading(game.options)
    }
}

/// Explains a team's scorecard at the toss.
fn legend(game: &Match) -> Option<Text> {
    let is_due = game.lineup.is_teams() && matches!(game.stage, Stage::Call | Stage::Toss(_));
    is_due.then(|| text!("cricket-legend"))
}

pub(super) fn status(view: View<'_>, names: &[Name]) -> Text {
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
