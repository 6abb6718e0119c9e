//! Draws a session: the game's own board, with what the table adds to it.

mod lobby;
mod table;

use super::table::Player;
use super::{CallOff, Member, MemberId, NoResult, Purpose, Session, Stage};
use crate::board::{Board, Button, Menu, Request, Style};
use crate::game::Look;
use crate::games::DAILY_YARD;
use crate::text::{Language, Text, text};

/// A board, and the parts of it that only a front end can put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SessionView {
    pub(crate) board: Board,
    /// The number that its move buttons must carry.
    pub(crate) prompt: u32,
    /// Whom the status line speaks to.
    pub(crate) addressee: Option<Member>,
}

/// What a session that has a deadline is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    Challenge,
    Lobby,
    /// A move of somebody who plays alone.
    Idle,
    TeamPick,
    Move,
    /// A rematch, or the next game of a series.
    Offer,
}

impl Session {
    pub(crate) fn view(&self, language: Language, look: Look) -> SessionView {
        let with_status = |status: Text| Board {
            title: self.setup.heading().words(language),
            status: status.words(language),
            ..Board::default()
        };
        let challenge = |status, other_button| {
            let series = self.terms.best_of.map(|games| text!("series-of", games));
            let pitch = self.setup.kind().description().pitch.clone();
            let news = [pitch].iter().chain(&series).map(|line| line.words(language)).collect();
            let [accept, decline] =
                [Request::Accept, Request::Decline].map(|it| it.button(language));
            Board { news, rows: vec![vec![accept, decline, other_button]], ..with_status(status) }
        };
        let mut board = match &self.stage {
            Stage::Challenge { from, .. } => {
                challenge(text!("challenge", name = &from.name), Menu::More.button(language))
            }
            Stage::Lobby(lobby) if self.terms.is_between_two => challenge(
                text!("challenge", name = &lobby.opener().name),
                Request::PlayComputer.button(language),
            ),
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
        let map = self.setup.heading();
        let title = match self.location.purpose() {
            Some(Purpose::Daily(day)) if self.setup == DAILY_YARD => Some(day.title()),
            Some(Purpose::Daily(day)) => Some(text!("title-and-map", title = day.title(), map)),
            Some(Purpose::PastDaily(day)) => Some(text!("daily-as-practice", title = day.title())),
            Some(Purpose::Race(_)) => Some(text!("race-title", map)),
            Some(Purpose::Trail) | None => None,
        };
        board.title = title.map_or(board.title, |title| title.words(language));
        SessionView {
            board,
            prompt: self.state().map_or(0, |game| game.prompt()),
            addressee: self.challenged(),
        }
    }

    /// Those buttons of `More` that apply to the member as the game stands.
    pub(crate) fn more_for(&self, member: MemberId, language: Language) -> Vec<Button> {
        let Stage::Playing(table) = &self.stage else { return Vec::new() };
        let is_in = table.still_in().any(|id| id == member);
        let is_shared = !self.location.is_private();
        let is_late = table.is_teams() && table.seat_of(member).is_err();
        let may_offer = is_in && table.may_agree_a_draw() && table.draw_offer.is_none();
        let may_retry = is_in && is_shared && table.game.puzzle_moves() > Some(0);
        let may_stand_in = is_late && table.players.iter().any(Player::is_away);
        let is_the_daily = matches!(self.location.purpose(), Some(Purpose::Daily(_)));
        let buttons = [
            (true, Menu::Describe.button(language)),
            (table.may_hint(member, self.location).is_ok(), Menu::Hint.button(language)),
            (self.location.is_on_the_trail(), Menu::Levels.button(language)),
            (is_the_daily, Menu::Yesterday.button(language)),
            (may_stand_in, Request::StandIn.button(language)),
            (is_late, join_next(language)),
            (may_offer, Request::Draw.button(language)),
            (may_retry, Request::TryAgain.button(language)),
            (is_in && is_shared, Menu::Resign.button(language)),
        ];
        buttons.into_iter().filter_map(|(applies, button)| applies.then_some(button)).collect()
    }

    pub(crate) fn wait(&self) -> Wait {
        match &self.stage {
            Stage::Challenge { .. } => Wait::Challenge,
            Stage::Lobby(_) if self.terms.is_between_two => Wait::Challenge,
            Stage::Lobby(_) => Wait::Lobby,
            Stage::Playing(table) if table.players.len() == 1 => Wait::Idle,
            Stage::Playing(table) if table.is_teams() => Wait::TeamPick,
            Stage::Playing(_) => Wait::Move,
            Stage::Over(_) | Stage::CalledOff(_) => Wait::Offer,
        }
    }

    /// The seed of a map that is only practice, and so need not keep it secret.
    pub(crate) fn practice_seed(&self) -> Option<u64> {
        let table =
            self.table().filter(|table| table.practice.is_some() && !self.location.is_private())?;
        table.game.puzzle()?.seed()
    }
}

fn join_next(language: Language) -> Button {
    Button {
        label: text!("button-join-next").words(language),
        style: Style::Quiet,
        ..Request::Join.button(language)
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
