//! Draws the scores, the over and the last two numbers in ASCII. The drawing holds no words, so it
//! is the same in every language.

use std::fmt::Write;

use super::Side;
use super::innings::{Innings, ScoreLine};
use super::options::OVER;
use super::play::{Last, Match, Stage};
use crate::board::{COLUMNS, Name, spread};
use crate::game::Seat;

pub(super) fn draw(game: &Match, names: &[Name], lists_players: bool) -> String {
    let facing = game.pickers().filter(|_| game.stage == Stage::Play);
    let card = Scorecard { game, names, facing };
    let innings = |side| game.innings.iter().find(|innings| innings.side == side);
    let first = game.innings.first().map_or(Side::A, |innings| innings.side);
    let mut lines = Vec::new();
    for side in [first, first.other()] {
        lines.push(card.total(side, innings(side)));
        // On a phone a super over needs the room, and it changes nobody's figures.
        if lists_players && !game.is_in_super_over() {
            let player = |seat| card.player(seat, side, innings(side), innings(side.other()));
            lines.extend(game.lineup.batters(side).map(player));
        }
    }
    if game.super_overs > 0 {
        lines.push(format!("{:~^COLUMNS$}", format!(" +{} ", game.super_overs)));
        lines.extend(game.super_over.iter().map(|it| card.total(it.side, Some(it))));
    }
    lines.extend(game.current().map(over));
    lines.extend(card.numbers());
    lines.join("\n")
}

struct Scorecard<'a> {
    game: &'a Match,
    names: &'a [Name],
    /// The batter and the bowler of the next ball.
    facing: Option<[Seat; 2]>,
}

impl Scorecard<'_> {
    /// A side's runs and wickets under its captain's name.
    fn total(&self, side: Side, innings: Option<&Innings>) -> String {
        let captain = self.names[side.captain().index()].as_str();
        let is_teams = self.game.lineup.is_teams();
        let score = match innings.map(Innings::total) {
            None => "-".to_owned(),

            Some(ScoreLine { runs, wickets, .. }) => format!("{runs}/{wickets}"),
        };
        if is_teams {
            spread(&format!("= {captain} {:=<COLUMNS$}", ""), &score)
        } else {
            spread(captain, &score)
        }
    }

    /// A line of a team's list: `*` bats, `>` bowls, and `+` is the common.
    fn player(
        &self,
        seat: Seat,
        side: Side,
        batting: Option<&Innings>,
        bowling: Option<&Innings>,
    ) -> String {
        let lineup = self.game.lineup;
        let is_batting_side = self.game.current().is_some_and(|innings| innings.side == side);
        let mark = match self.facing {
            Some([batter, _]) if batter == seat && is_batting_side => '*',
            Some([_, bowler]) if bowler == seat => '>',
            _ if lineup.common() == Some(seat) => '+',
            _ => ' ',
        };
        let bat = batting.and_then(|innings| innings.batting_of(seat, lineup));
        let bat = bat.map_or("-".to_owned(), |it| format!("{}({})", it.runs, it.balls));
        let bowl = bowling.and_then(|innings| innings.bowling_of(seat, lineup));
        let bowl = bowl.map_or("-".to_owned(), |it| format!("{}-{}", it.wickets, it.runs));
        spread(&format!("{mark}{}", self.names[seat.index()].as_str()), &format!("{bat} {bowl:>6}"))
    }

    /// The two numbers last shown, side by side.
    fn numbers(&self) -> Option<String> {
        let (seats, picks) = self.game.last_shown()?;
        let between = match self.game.last {
            Some(Last::Ball { ball, .. }) if ball.runs().is_none() => '=',
            Some(Last::Ball { .. }) => ':',
            _ => '+',
        };
        let [left, right] = [picks[0].runs(), picks[1].runs()];
        let [one, other] = seats.map(|seat| self.names[seat.index()].as_str());
        let mut numbers = format!(
            "    .---.         .---.\n    |{left:^3}|    {between}    |{right:^3}|\n    \
             '---'         '---'\n{one:^13} {other:^13}"
        );
        numbers.truncate(numbers.trim_end().len());
        Some(numbers)
    }
}

/// A box for each ball of the over: its runs, `X` for a wicket, or empty until it is bowled.
fn over(innings: &Innings) -> String {
    let mut line = String::new();
    for number in 0..OVER as usize {
        match innings.over.get(number).map(|ball| ball.runs()) {
            Some(Some(runs)) => _ = write!(line, "[{runs}]"),
            Some(None) => line += "[X]",
            None => line += "[ ]",
        }
    }
    format!("{line:-^COLUMNS$}")
}
