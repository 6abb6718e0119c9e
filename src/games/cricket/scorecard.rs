//! The panel of a cricket board: both sides' figures, the chase, this over and the last ball.

use super::innings::{Figures, Innings};
use super::options::OVER;
use super::play::{Last, Match, Stage, Toss};
use super::{Pick, Side};
use crate::board::{COLUMNS, Name, spread};
use crate::game::{Scene, Seat};
use crate::text::{Argument, text};

pub(super) fn draw(game: &Match, scene: &Scene<'_>) -> String {
    let card = Scorecard { game, names: scene.names, scene };
    let first = game.innings.first().map_or(Side::A, |innings| innings.side);
    let mut lines = card.side(first);
    if game.lineup.is_teams() {
        lines.push(String::new());
    }
    lines.extend(card.side(first.other()));
    lines.extend(card.super_over());
    let footer = [card.situation(), card.numbers()].concat();
    if !footer.is_empty() {
        lines.push("-".repeat(COLUMNS));
        lines.extend(footer);
    }
    lines.join("\n")
}

/// A side is known by its captain.
pub(super) fn side_name(game: &Match, side: Side, names: &[Name]) -> Argument {
    let captain = &names[side.captain().index()];
    if game.lineup.is_teams() {
        text!("cricket-team", captain = captain).into()
    } else {
        captain.into()
    }
}

struct Scorecard<'a> {
    game: &'a Match,
    names: &'a [Name],
    scene: &'a Scene<'a>,
}

impl Scorecard<'_> {
    fn side(&self, side: Side) -> Vec<String> {
        let lineup = self.game.lineup;
        let innings = |side| self.game.innings.iter().find(|innings| innings.side == side);
        let (batting, bowling) = (innings(side), innings(side.other()));
        let figures = |seat| {
            let bat = batting.and_then(|innings| innings.batting_of(seat, lineup));
            let bowl = bowling.and_then(|innings| innings.bowling_of(seat, lineup));
            (bat.map_or("-".to_owned(), batter), bowl.map_or("-".to_owned(), bowler))
        };
        let mut lines = vec![self.total(side, batting)];
        if lineup.is_teams() {
            lines.push(format!(
                "{:->COLUMNS$}",
                format!(" {}", self.scene.say(text!("cricket-card-columns")))
            ));
            lines.extend(lineup.batters(side).map(|seat| {
                let (bat, bowl) = figures(seat);
                spread(&self.listed(seat, side), &format!("{bat} {bowl:>6}"))
            }));
        } else if !self.game.innings.is_empty() {
            let (bat, bowl) = figures(side.captain());
            let bat = self.scene.say(text!("cricket-card-bat", figures = bat));
            let bowl = self.scene.say(text!("cricket-card-bowl", figures = bowl));
            lines.push(spread(&format!("  {bat}"), &bowl));
        }
        lines
    }

    /// A name in a side's list: `*` bats, `>` bowls, and `+` is the common.
    fn listed(&self, seat: Seat, side: Side) -> String {
        let batting = self.game.current().map(|innings| innings.side);
        let mark = match self.game.pickers().filter(|_| self.game.stage == Stage::Play) {
            Some([batter, _]) if batter == seat && batting == Some(side) => '*',
            Some([_, bowler]) if bowler == seat => '>',
            _ if self.game.lineup.common() == Some(seat) => '+',
            _ => ' ',
        };
        format!("{mark}{}", self.names[seat.index()])
    }

    fn total(&self, side: Side, innings: Option<&Innings>) -> String {
        let score = innings.map_or_else(
            || self.scene.say(text!("cricket-card-yet-to-bat")),
            |innings| {
                let Figures { runs, balls, wickets } = innings.total();
                format!("{runs}/{wickets} ({}.{})", balls / OVER, balls % OVER)
            },
        );
        let captain = self.names[side.captain().index()].as_str();
        match self.game.lineup.is_teams() {
            true => spread(&self.scene.say(text!("cricket-team", captain = captain)), &score),
            false => spread(captain, &score),
        }
    }

    fn super_over(&self) -> Vec<String> {
        let lineup = self.game.lineup;
        let mut lines = Vec::new();
        if self.game.super_overs > 0 {
            let heading = format!(
                " {} ",
                self.scene.say(text!("cricket-card-super-over", number = self.game.super_overs))
            );
            lines.push(format!("{heading:=^COLUMNS$}"));
        }
        for innings in &self.game.super_over {
            lines.push(self.total(innings.side, Some(innings)));
            for seat in lineup.batters(innings.side).filter(|_| lineup.is_teams()) {
                let line =
                    |figures| spread(&format!(" {}", self.names[seat.index()]), &batter(figures));
                lines.extend(innings.batting_of(seat, lineup).map(line));
            }
        }
        lines
    }

    fn situation(&self) -> Vec<String> {
        let Some(innings) = self.game.current() else { return Vec::new() };
        let mut lines = Vec::new();
        let target_of = |target: u32| self.scene.say(text!("cricket-card-target", target = target));
        let playing = self.game.stage == Stage::Play;
        match (innings.target, innings.needed().filter(|_| playing), innings.balls_left()) {
            (Some(target), Some(needed), Some(balls)) => {
                lines.push(spread(
                    &target_of(target),
                    &self.scene.say(text!("cricket-card-need-off", runs = needed, balls = balls)),
                ));
            }
            (Some(target), Some(needed), None) => {
                lines.push(spread(
                    &target_of(target),
                    &self.scene.say(text!("cricket-card-need", runs = needed)),
                ));
            }
            (Some(target), None, _) => lines.push(target_of(target)),
            (None, _, Some(balls)) if playing => {
                lines.push(self.scene.say(text!("cricket-card-balls-left", balls = balls)))
            }
            (None, ..) => {}
        }
        let mut over = vec![".".to_owned(); OVER as usize];
        for (slot, ball) in over.iter_mut().zip(&innings.over) {
            *slot = ball.runs().map_or("W".to_owned(), |runs| runs.to_string());
        }
        lines.push(spread(&self.scene.say(text!("cricket-card-this-over")), &over.join(" ")));
        lines
    }

    /// The two numbers last shown, side by side.
    fn numbers(&self) -> Vec<String> {
        let toss = |toss: Toss| (Side::BOTH.map(Side::captain), toss.picks, "+");
        let (seats, picks, between) = match (&self.game.stage, self.game.last) {
            (Stage::Choice(thrown), _) => toss(*thrown),
            (_, Some(Last::Chose(thrown, _))) => toss(thrown),
            (_, Some(Last::Ball { batter, bowler, ball, .. })) => {
                ([batter, bowler], [ball.0, ball.1], if ball.runs().is_some() { "v" } else { "=" })
            }
            (_, None) => return Vec::new(),
        };
        let row = |left: &str, between: &str, right: &str| {
            format!("{left:^13}{between:1}{right:^13}").trim_end().to_owned()
        };
        let [left, right] = picks.map(|pick: Pick| format!("| {} |", pick.runs()));
        let [batter, bowler] = seats.map(|seat| self.names[seat.index()].as_str());
        vec![
            row(".---.", "", ".---."),
            row(&left, between, &right),
            row("'---'", "", "'---'"),
            row(batter, "", bowler),
        ]
    }
}

fn batter(figures: Figures) -> String {
    format!("{}({})", figures.runs, figures.balls)
}

fn bowler(figures: Figures) -> String {
    format!("{}-{}", figures.wickets, figures.runs)
}
