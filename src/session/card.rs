//! Draws a session: the game's own board, with what the table adds to it.

use super::finish::{Finish, Offer};
use super::lobby::Lobby;
use super::table::{Notice, Practice, Table};
use super::{CallOff, MemberId, Moment, Session, Stage, Void};
use crate::board::{Board, Button, Control, Name, list};
use crate::game::{Choice, Seat};
use crate::games::Kind;
use crate::games::cricket::{Lineup, Side};

/// A board, and the parts of it that only a front end can put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub board: Board,
    /// The number that its move buttons must carry.
    pub prompt: u32,
    /// Whom the status line speaks to.
    pub addressee: Option<MemberId>,
    /// What happens when, as in "Time is up" and a moment.
    pub countdown: Option<(&'static str, Moment)>,
}

impl Session {
    pub fn card(&self) -> Card {
        let (mut board, label) = match &self.stage {
            Stage::Challenge { from, .. } => (self.challenge_board(&from.name), "Runs out"),
            Stage::Lobby(lobby) => (self.lobby_board(lobby), "Closes"),
            Stage::Playing(table) => (
                self.playing_board(table),
                match table {
                    table if table.is_solo() => "Ends if left idle",
                    table if table.game.teams().is_some() => "I pick for the slow",
                    _ => "Time is up",
                },
            ),
            Stage::Over(finish) => (self.finished_board(finish), "The offer to play again ends"),
            Stage::CalledOff(why) => (self.called_off_board(why), ""),
        };
        if let Some(day) = self.venue.day() {
            board.title = format!("Daily rabbit · {day}");
        }
        Card {
            board,
            prompt: self.game().map_or(0, |game| game.prompt()),
            addressee: self.challenge().map(|(_, to)| to),
            countdown: self.deadline().map(|deadline| (label, deadline)),
        }
    }

    fn challenge_board(&self, from: &Name) -> Board {
        Board {
            title: self.setup.title(),
            status: format!(
                "{from} challenges you! New to it? Try `/help {}`.",
                self.setup.kind().word()
            ),
            rows: vec![row(&[Control::Accept, Control::Decline])],
            ..Board::default()
        }
    }

    fn lobby_board(&self, lobby: &Lobby) -> Board {
        let kind = self.setup.kind();
        let names = Name::distinct(lobby.seating(kind).into_iter().map(|member| &member.name));
        let mut rows = vec![row(&[Control::Join, Control::Leave, Control::Start])];
        let panel = if kind == Kind::Cricket && names.len() > 1 {
            rows.push(row(&[Control::Shuffle, Control::ChangeSides]));
            sides(&names)
        } else {
            let seats = (1..).zip(&names).map(|(number, name)| format!("{number}. {name}"));
            seats.collect::<Vec<_>>().join("\n")
        };
        let (opener, most) = (&lobby.opener().name, *kind.players().end());
        let status = if names.len() == 1 {
            rows.push(row(&[Control::PlayComputer]));
            format!("{opener} is looking for players. Press Join!")
        } else {
            format!("{opener} presses Start, or any player once the lobby is a minute old.")
        };
        let news = vec![format!("{} of {most} places taken.", names.len())];
        Board { title: self.setup.title(), panel, news, status, rows }
    }

    fn playing_board(&self, table: &Table) -> Board {
        let names = table.names();
        let mut board = table_board(table, &names);
        let away = table.seats().filter(|(_, player)| player.is_away());
        let away: Vec<_> = away.map(|(seat, _)| &names[seat.index()]).collect();
        if !away.is_empty() {
            let who = if away.len() > 4 { format!("{} players", away.len()) } else { list(away) };
            board.news.push(format!("Away and played for: {who}."));
            board.rows.push(row(&[Control::Back]));
        }
        if table.is_redealable(self.venue) {
            board.rows.push(row(&[Control::NewMap]));
        }
        board
    }

    fn finished_board(&self, finish: &Finish) -> Board {
        let Finish { table, void, offer } = finish;
        let names = table.names();
        let mut board = table_board(table, &names);
        if let Some(why) = void {
            board.status = format!("No result: {}.", reason(*why));
        }
        if let Offer::TakenBy(seat) = offer {
            board.status += &format!(" {} wants a rematch.", names[seat.index()]);
        }
        let mut controls = Vec::new();
        if self.venue.day().is_some() {
            controls.extend(void.is_none().then_some(Control::Share));
        } else {
            let again = if names.len() == 1 { Control::NewMap } else { Control::Rematch };
            controls.extend((*offer != Offer::Gone).then_some(again));
            controls.extend(table.game.is_coached().then_some(Control::Review));
        }
        board.rows = Vec::from_iter((!controls.is_empty()).then(|| row(&controls)));
        board
    }

    fn called_off_board(&self, why: &CallOff) -> Board {
        let why = match why {
            CallOff::Declined => "the challenge was declined",
            CallOff::Withdrawn => "it was withdrawn",
            CallOff::Redealt => "a new map was dealt",
            CallOff::Ended(why) => reason(*why),
        };
        Board { title: self.setup.title(), status: format!("No game: {why}."), ..Board::default() }
    }
}

fn table_board(table: &Table, names: &[Name]) -> Board {
    let mut board = table.game.board(names);
    let name = |seat: &Seat| &names[seat.index()];
    if let Some((_, level)) = table.computer() {
        board.title += &format!(" · {} computer", level.word());
    }
    board.news.extend(table.notice.as_ref().map(|notice| match notice {
        Notice::Resigned(seat) => format!("{} resigned.", name(seat)),
        Notice::TimedOut(seat) => format!("{} ran out of time.", name(seat)),
        Notice::PickedFor(seats) => format!("Time ran out for {}.", list(seats.iter().map(name))),
        Notice::Back(seat) => format!("{} is back.", name(seat)),
    }));
    match table.practice {
        Some(Practice::Hinted) => board.title += " · hinted, no record",
        Some(Practice::ChosenSeed) => board.title += " · chosen seed, no record",
        None => {}
    }
    board
}

/// The two sides in columns, captains first, with the common below.
fn sides(names: &[Name]) -> String {
    let lineup = Lineup::of(names.len());
    let mut lines = vec![format!("{:14}Side B", "Side A"), format!("{0:-<12}  {0:-<12}", "")];
    for (a, b) in lineup.own(Side::A).zip(lineup.own(Side::B)) {
        lines.push(format!("{:14}{}", names[a.index()], names[b.index()]));
    }
    lines.extend(lineup.common().map(|seat| format!("\nBats for both: {}", names[seat.index()])));
    lines.join("\n")
}

fn reason(why: Void) -> &'static str {
    match why {
        Void::Idle => "time ran out",
        Void::Stopped => "a moderator stopped it",
        Void::Replaced => "it stood idle, and a new game took its place",
        Void::Unreachable => "its board could not be shown",
    }
}

fn row(controls: &[Control]) -> Vec<Button> {
    controls.iter().copied().map(Button::from).collect()
}
