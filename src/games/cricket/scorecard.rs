//! Draws the scores, the over and the last two numbers, in ASCII or emoji. The drawing holds no words, so it
//! is the same in every language.

use std::fmt::Write;

use super::Side;
use super::innings::{Ball, Innings};
use super::options::OVER;
use super::play::{Last, Match, Stage};
use crate::board::{COLUMNS, Name, spread};
use crate::game::Seat;

const CHASE_SQUARES: u32 = 10;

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

/// The sides' totals, the way to the target, the over, and the last two numbers.
pub(super) fn in_colour(game: &Match, names: &[Name]) -> String {
    let total = |side: Side, pair: &[Innings]| {
        let score = score(pair.iter().find(|innings| innings.side == side));
        let mark = match (game.winner(), game.current()) {
            (Some(winner), _) if winner == side => " 🏆",
            (None, Some(innings)) if innings.side == side && pair.contains(innings) => " 🏏",
            _ => "",
        };
        let name = names[side.captain().index()].brief();
        format!("{} {name} {score}{mark}", ["🔵", "🟠"][side as usize])
    };
    let mut lines = Vec::from(Side::BOTH.map(|side| total(side, &game.innings)));
    lines.extend(
        game.super_over
            .iter()
            .map(|innings| format!("➕ {}", total(innings.side, &game.super_over))),
    );
    if let Some(innings) = game.current() {
        lines.extend(innings.target.map(|target| {
            let made = (innings.total().runs.min(target) * CHASE_SQUARES / target) as usize;
            let square = ["🟦", "🟧"][innings.side as usize];
            format!(
                "{}{}🏁 {target}",
                square.repeat(made),
                "⬜".repeat(CHASE_SQUARES as usize - made)
            )
        }));
        let balls = (0..OVER as usize)
            .map(|number| innings.over.get(number).map_or("⬜".to_owned(), in_brief));
        lines.push(balls.collect::<Vec<_>>().join(" "));
    }
    if let Some((seats, picks)) = game.last_shown() {
        let (signs, flourish) = match game.last {
            Some(Last::Ball { ball, .. }) => {
                (["🏏", "🎯"], sign(ball).filter(|_| ball.runs() != Some(4)))
            }
            _ => (["✋", "✋"], None),
        };
        lines.push(flourish.unwrap_or_default().repeat(OVER as usize));
        for ((sign, pick), seat) in signs.into_iter().zip(picks).zip(seats) {
            lines.push(format!("{sign} {} · {}", pick.runs(), names[seat.index()].brief()));
        }
    }

    lines.join("\n")
}

/// Of a ball that is worth a cheer.
fn sign(ball: Ball) -> Option<&'static str> {
    match ball.runs() {
        None => Some("💥"),
        Some(4) => Some("🔥"),
        Some(6..) => Some("🎉"),
        Some(_) => None,
    }
}

fn in_brief(ball: &Ball) -> String {
    match ball.runs() {
        None => "💥".to_owned(),
        Some(10) => "🔟".to_owned(),
        Some(runs) => format!("{}{runs}", sign(*ball).unwrap_or("🏃")),
    }
}

fn score(innings: Option<&Innings>) -> String {
    innings.map(Innings::total).map_or("-".to_owned(), |it| format!("{}/{}", it.runs, it.wickets))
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
        let score = score(innings);
        if self.game.lineup.is_teams() {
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
