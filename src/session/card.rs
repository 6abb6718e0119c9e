//! Draws a session: the game's own board, with what the table adds to it.

mod buttons;
mod lobby;
mod table;

pub(crate) use self::buttons::Menu;
use super::{CallOff, MemberId, Moment, NoResult, Session, Stage};
use crate::board::{Board, Control};
use crate::game::Look;
use crate::text::{Language, Text, text};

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
        self.card_in(Language::default(), Look::default())
    }

    pub(crate) fn card_in(&self, language: Language, look: Look) -> Card {
        let with_status = |status: Text| Board {
            title: self.setup.heading().words(language),
            status: status.words(language),
            ..Board::default()
        };
        let mut board = match &self.stage {
            Stage::Challenge { from, .. } => {
                let mut board = with_status(text!("challenge", name = &from.name));
                let series = self.terms.best_of.map(|games| text!("series-of", games = games));
                board.news.extend(series.map(|series| series.words(language)));
                board
                    .rows
                    .push([Control::Accept, Control::Decline].map(|it| it.button(language)).into());
                board
            }
            Stage::Lobby(lobby) => self.lobby_board(lobby, language),
            Stage::Playing(table) => self.playing_board(table, language, look),
            Stage::Over(finish) => self.finished_board(finish, language, look),
            Stage::CalledOff(CallOff::Declined) => with_status(text!("no-game-declined")),
            Stage::CalledOff(CallOff::Withdrawn) => with_status(text!("no-game-withdrawn")),
            Stage::CalledOff(CallOff::Redealt) => with_status(text!("no-game-redealt")),
            Stage::CalledOff(CallOff::Ended(why)) => {
                with_status(text!("no-game", why = reason(why)))
            }
        };
        if let Some(day) = self.venue.day() {
            board.title = day.title().words(language);
        }
        Card {
            board,
            prompt: self.game().map_or(0, |game| game.prompt()),
            addressee: self.challenge().map(|(_, to)| to),
            countdown: self.deadline().map(|at| (self.at_the_deadline().fixed_words(language), at)),
        }
    }

    fn at_the_deadline(&self) -> Text {
        match &self.stage {
            Stage::Challenge { .. } => text!("deadline-challenge"),
            Stage::Lobby(_) => text!("deadline-lobby"),
            Stage::Playing(table) if table.players.len() == 1 => text!("deadline-idle"),
            Stage::Playing(table) if table.is_teams() => text!("deadline-team"),
            Stage::Playing(_) => text!("deadline-move"),
            Stage::Over(_) | Stage::CalledOff(_) => text!("deadline-offer"),
        }
    }
}

fn reason(why: &NoResult) -> Text {
    match why {
        NoResult::Idle => text!("because-idle"),
        NoResult::Stopped => text!("because-stopped"),
        NoResult::StoppedBy(moderator) => text!("because-stopped-by", name = &moderator.name),
        NoResult::Replaced => text!("because-replaced"),
        NoResult::Unreachable => text!("because-unreachable"),
        NoResult::Unplayed => text!("because-unplayed"),
        NoResult::TooLong => text!("because-too-long"),
    }
}
