//! Puts a cricket board together. It is drawn from a [`View`], so no secret can reach it.

use super::commentary::{self, side_name};
use super::play::{Margin, Match, Stage};
use super::{Move, Numbers, Options, Parity, Role, Side, View, scorecard};
use crate::board::{Board, Button, Style};
use crate::game::{Look, Scene, Seat};
use crate::text::{self, Text, text};

/// It names only the options that are not the usual ones.
pub(super) fn heading(options: Options) -> Text {
    let overs = options.overs().zip(options.balls());
    let overs = overs.map(|(overs, balls)| text!("cricket-overs", overs, balls));
    let wickets = options.wickets();
    let wickets = (wickets > 1).then(|| text!("cricket-wickets-each", wickets));
    let everybody = options.everybody_plays.then_some(text!("cricket-everybody-plays"));
    let numbers = match options.numbers {
        Numbers::OneToSix => None,
        Numbers::OneToTen => Some(text!("cricket-numbers-to-ten")),
        Numbers::ZeroToSix => Some(text!("cricket-numbers-from-zero")),
    };
    text::heading(text!("cricket-title"), [overs, wickets, everybody, numbers])
}

pub(super) fn draw(view: View<'_>, scene: &Scene<'_>) -> Board {
    let (game, names) = (view.game, scene.names);
    let button = |chosen: &Move| {
        let label = match *chosen {
            Move::Call(parity) => scene.say(text!("cricket-button-call", parity)),
            Move::Choose(role) => scene.say(text!("cricket-button-choose", role)),
            Move::Show(_) => chosen.to_string(),
        };
        Button::play(label, chosen, Style::Main)
    };
    let is_teams = game.lineup.is_teams();
    let mut news = Vec::from_iter(commentary::latest(game, scene));
    news.extend(commentary::retirement(game, names));
    let mut panel = String::new();
    if scene.look == Look::Words {
        news.extend(commentary::scorecard(game, names));
        news.extend(commentary::players(game, names).filter(|_| is_teams && !scene.is_brief));
    } else {
        panel = match scene.look == Look::Emoji && scene.is_brief {
            true => scorecard::in_colour(game, names),
            false => scorecard::draw(game, names, is_teams && !scene.is_brief),
        };
        news.extend(legend(game).filter(|_| !scene.is_brief));
    }
    news.extend(commentary::situation(game, scene));
    news.extend(commentary::best_players(game, names));
    // Most of a team are watching, and look first for whether they are wanted.
    let status_comes_first = is_teams && scene.is_brief && scene.look != Look::Words;
    Board {
        title: scene.say(title(game)),
        panel,
        news: news.into_iter().map(|line| scene.say(line)).collect(),
        status: scene.say(status(view, scene)),
        status_comes_first,
        status_calls: game.winner().is_none() && scene.look != Look::Words,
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

pub(super) fn status(view: View<'_>, scene: &Scene<'_>) -> Text {
    let game = view.game;
    let name = |seat: Seat| &scene.names[seat.index()];
    let (caller, is_alone) = (Side::A.captain(), scene.computer.is_some());
    match (&game.stage, game.pickers(), view.picked) {
        (Stage::Won(side, margin), ..) => {
            let (who, side) = (scene.who(side.captain()), side_name(game, *side, scene.names));
            match *margin {
                Margin::Runs(runs) => {
                    let runs = text!("cricket-runs", runs);
                    text!("cricket-wins-by-runs", who, side, runs)
                }
                Margin::Wickets(wickets) => {
                    let wickets = text!("cricket-wickets", wickets);
                    text!("cricket-wins-by-wickets", who, side, wickets)
                }
                Margin::Forfeit => text!("cricket-wins-by-forfeit", side),
            }
        }
        (_, Some([one, other]), Some(seat)) => {
            let waiting = name(if seat == one { other } else { one });
            text!("cricket-one-has-picked", name = name(seat), waiting)
        }
        (Stage::Toss(call), ..) if is_alone => {
            let other = if *call == Parity::Odd { Parity::Even } else { Parity::Odd };
            let parity = if scene.computer == Some(caller) { other } else { *call };
            text!("cricket-tossing-alone", parity)
        }
        (Stage::Toss(call), Some([one, other]), _) => {
            text!("cricket-tossing", one = name(one), other = name(other), parity = *call)
        }
        (_, Some([batter, _]), _) if is_alone => {
            let role = if scene.computer == Some(batter) { Role::Bowl } else { Role::Bat };
            text!("cricket-facing-alone", role)
        }
        (_, Some([batter, bowler]), _) => {
            text!("cricket-facing", batter = name(batter), bowler = name(bowler))
        }
        (Stage::Choice(toss), ..) => {
            let winner = toss.winner().captain();
            text!("cricket-to-choose", who = scene.who(winner), name = name(winner))
        }
        _ => text!("cricket-to-call", who = scene.who(caller), name = name(caller)),
    }
}
