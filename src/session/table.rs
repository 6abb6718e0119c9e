//! A game in play with its players: whose moves count, and what absence costs.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::finish::Finish;
use super::{Event, Member, MemberId, Moment, Session, Stage, Timeouts, Venue, Void};
use crate::board::{Control, Name};
use crate::game::{Dice, Level, Outcome, Refusal, Seat, refuse, words};
use crate::games::AnyGame;

/// How long a player keeps another waiting before they are pinged.
const REMINDER: Duration = Duration::from_secs(60);
/// How long a team waits for one player.
const TEAM_PICK: Duration = Duration::from_secs(45);
/// Picks missed running that make a player away.
const AWAY: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub(super) players: Vec<Player>,
    pub(super) game: AnyGame,
    pub(super) practice: Option<Practice>,
    pub(super) notice: Option<Notice>,
    reminded: bool,
    /// Handed on to the lobby of a rematch.
    pub(super) commons: Vec<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) who: Who,
    pub(super) name: Name,
    moved: bool,
    misses: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Who {
    Member(MemberId),
    Computer(Level),
    Forgotten,
}

/// Why a game counts for no record.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Practice {
    Hinted,
    ChosenSeed,
}

/// What last happened at the table, when it was not a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Notice {
    Resigned(Seat),
    TimedOut(Seat),
    PickedFor(Vec<Seat>),
    Back(Seat),
}

impl Player {
    fn new(who: Who, name: Name) -> Self {
        Self { who, name, moved: false, misses: 0 }
    }

    pub(super) fn computer(level: Level) -> Self {
        Self::new(Who::Computer(level), Name::new("Computer"))
    }

    pub(super) fn member(&self) -> Option<MemberId> {
        match self.who {
            Who::Member(id) => Some(id),
            Who::Computer(_) | Who::Forgotten => None,
        }
    }

    pub(super) fn is_away(&self) -> bool {
        self.misses >= AWAY
    }
}

impl From<&Member> for Player {
    fn from(member: &Member) -> Self {
        Self::new(Who::Member(member.id), member.name.clone())
    }
}

impl Table {
    pub(super) fn new(players: Vec<Player>, game: AnyGame, commons: Vec<MemberId>) -> Self {
        Self { players, game, practice: None, notice: None, reminded: false, commons }
    }

    pub(super) fn on_a_chosen_seed(self) -> Self {
        Self { practice: Some(Practice::ChosenSeed), ..self }
    }

    pub(super) fn afresh(&self) -> Vec<Player> {
        self.players.iter().map(|player| Player::new(player.who, player.name.clone())).collect()
    }

    pub(super) fn names(&self) -> Vec<Name> {
        Name::distinct(self.players.iter().map(|player| &player.name))
    }

    pub(super) fn members(&self) -> impl Iterator<Item = MemberId> {
        self.players.iter().filter_map(Player::member)
    }

    /// The members who are neither away nor out.
    pub(super) fn still_in(&self) -> impl Iterator<Item = MemberId> {
        let plays_on = self.players.len() > 2 && !self.is_teams();
        let is_out = move |seat| plays_on && self.without(seat).is_none();
        let playing = self.seats().filter(move |(seat, it)| !it.is_away() && !is_out(*seat));
        playing.filter_map(|(_, player)| player.member())
    }

    /// The game once `seat` has given up, or `None` if it is out already.
    fn without(&self, seat: Seat) -> Option<AnyGame> {
        Some(self.game.forfeit(seat)).filter(|game| *game != self.game)
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = (Seat, &Player)> {
        Seat::all(self.players.len()).zip(&self.players)
    }

    pub(super) fn seat_of(&self, member: MemberId) -> Result<Seat, Refusal> {
        let seat = self.seats().find(|(_, player)| player.member() == Some(member));
        seat.map(|(seat, _)| seat).ok_or_else(|| {
            Refusal::new("You are not playing in this game. `/help` shows how to start your own.")
        })
    }

    pub(super) fn computer(&self) -> Option<(Seat, Level)> {
        self.seats().find_map(|(seat, player)| match player.who {
            Who::Computer(level) => Some((seat, level)),
            _ => None,
        })
    }

    pub(super) fn computer_due(&self) -> Option<(Seat, Level)> {
        self.computer().filter(|(seat, _)| self.waiting() == [*seat])
    }

    /// Whether nobody is kept waiting by a slow player.
    pub(super) fn is_solo(&self) -> bool {
        self.players.len() == 1 || self.computer().is_some()
    }

    fn is_teams(&self) -> bool {
        self.game.teams().is_some()
    }

    fn waiting(&self) -> Vec<Seat> {
        Seat::all(self.players.len()).filter(|seat| self.game.has_move(*seat)).collect()
    }

    pub(super) fn patience(&self, timeouts: Timeouts) -> Duration {
        if self.is_solo() {
            timeouts.idle()
        } else if self.is_teams() {
            timeouts.turn().min(TEAM_PICK)
        } else {
            timeouts.turn()
        }
    }

    /// The one player for whom the others are waiting.
    fn laggard(&self) -> Option<MemberId> {
        match *(!self.is_solo()).then(|| self.waiting())? {
            [seat] => self.players[seat.index()].member(),
            _ => None,
        }
    }

    /// How far into the wait a reminder is due, if one still is.
    pub(super) fn reminder(&self) -> Option<Duration> {
        self.laggard().filter(|_| !self.reminded).map(|_| REMINDER)
    }

    pub(super) fn reminded(&self) -> Option<MemberId> {
        self.reminded.then(|| self.laggard()).flatten()
    }

    /// In teams, batter and bowler share one clock for the ball. Between two, the first pick
    /// restarts it, since only then is anybody kept waiting.
    pub(super) fn began_a_wait(&self, before: &Self, event: &Event) -> bool {
        let moved = matches!(event, Event::Move { .. }) && !self.is_teams();
        moved || *event == Event::Reprieve || self.game.prompt() != before.game.prompt()
    }

    pub(super) fn may_redeal(&self, member: MemberId, venue: Venue) -> Result<(), Refusal> {
        self.seat_of(member)?;
        if self.is_redealable(venue) {
            Ok(())
        } else {
            refuse("A new map can be dealt before the first move. `/resign` gives this one up.")
        }
    }

    pub(super) fn is_redealable(&self, venue: Venue) -> bool {
        let untouched = matches!(&self.game, AnyGame::Rabbit(map) if map.moves() == 0);
        untouched && venue.day().is_none()
    }

    pub(super) fn apply(
        &self,
        session: &Session,
        event: &Event,
        now: Moment,
    ) -> Result<Stage, Refusal> {
        let mut next = self.clone();
        match event {
            Event::Move { by, text, prompt } => next.play(self.seat_of(*by)?, text, *prompt)?,
            Event::Computer(text) => {
                let (seat, _) = self.computer_due().ok_or_else(Refusal::game_over)?;
                next.play(seat, text, None)?;
            }
            Event::Resign(_) if session.venue.day().is_some() => {
                return refuse(
                    "The daily map can't be given up. It waits for you until midnight UTC.",
                );
            }
            Event::Resign(by) => next.resign(self.seat_of(*by)?)?,
            Event::Hint(by) => next.take_hint(*by, session.venue)?,
            Event::Forget(member) => {
                // Somebody who is already out or away has nothing left to resign.
                let _ = self.seat_of(*member).and_then(|seat| next.resign(seat));
                next.forget(*member);
            }
            Event::Press { by, control: Control::Back } => next.come_back(self.seat_of(by.id)?)?,
            Event::Press { .. } => return refuse("This game has already begun."),
            Event::Alarm if !session.is_late(now) => next.reminded = true,
            Event::Alarm => return Ok(next.time_out(&mut session.dice())),
            Event::Reprieve => {}
            Event::End(why) => return Ok(Stage::Over(Finish::void(next, *why))),
        }
        next.reminded &= !next.began_a_wait(self, event);
        Ok(next.settle(|| session.dice()))
    }

    fn play(&mut self, seat: Seat, text: &str, prompt: Option<u32>) -> Result<(), Refusal> {
        if self.players[seat.index()].is_away() {
            return refuse("You are away, so I play for you. Press I'm back on the board.");
        }
        if prompt.is_some_and(|prompt| prompt != self.game.prompt()) {
            return refuse("That button was for an earlier move. The board has moved on.");
        }
        self.game = match self.game.play(seat, text) {
            Ok(game) => game,
            Err(refusal) => prompt.and_then(|_| self.game.stumble(text)).ok_or(refusal)?,
        };
        let player = &mut self.players[seat.index()];
        (player.moved, player.misses, self.notice) = (true, 0, None);
        Ok(())
    }

    fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.is_teams() {
            let player = &mut self.players[seat.index()];
            if player.is_away() {
                return refuse("You are already away. Press I'm back to play again.");
            }
            player.misses = AWAY;
        } else {
            let Some(game) = self.without(seat) else {
                return refuse("You are already out of this game.");
            };
            self.game = game;
        }
        self.notice = Some(Notice::Resigned(seat));
        Ok(())
    }

    fn come_back(&mut self, seat: Seat) -> Result<(), Refusal> {
        let player = &mut self.players[seat.index()];
        if !player.is_away() {
            return refuse("You are not away.");
        }
        (player.misses, self.notice) = (0, Some(Notice::Back(seat)));
        Ok(())
    }

    fn take_hint(&mut self, member: MemberId, venue: Venue) -> Result<(), Refusal> {
        self.seat_of(member)?;
        if venue.day().is_some() {
            refuse("The daily map has no hints: everybody gets the same chance.")
        } else if !self.is_solo() {
            refuse("There are no hints against a person. Try the computer to practise.")
        } else if !self.game.is_coached() {
            refuse("Hand cricket has no hints: the best play is a mix that nobody can guess.")
        } else {
            self.practice.get_or_insert(Practice::Hinted);
            Ok(())
        }
    }

    pub(super) fn forget(&mut self, member: MemberId) {
        for player in self.players.iter_mut().filter(|player| player.member() == Some(member)) {
            (player.who, player.name) = (Who::Forgotten, Name::new("Somebody"));
        }
        self.commons.retain(|id| *id != member);
    }

    fn time_out(mut self, dice: &mut Dice) -> Stage {
        let waiting = self.waiting();
        self.reminded = false;
        if self.is_teams() {
            for seat in &waiting {
                self.players[seat.index()].misses += 1;
                self.play_for(*seat, dice);
            }
            self.notice = Some(Notice::PickedFor(waiting));
        } else if let (&[seat], false) = (waiting.as_slice(), self.is_solo()) {
            self.game = self.game.forfeit(seat);
            self.notice = Some(Notice::TimedOut(seat));
        } else {
            return Stage::Over(Finish::void(self, Void::Idle));
        }
        match self.settle(|| Dice::new(dice.raw())) {
            Stage::Over(finish) if !finish.table.was_contested() => {
                Stage::Over(Finish::void(finish.table, Void::Idle))
            }
            stage => stage,
        }
    }

    /// Whether a winner and a loser each made a move of their own.
    fn was_contested(&self) -> bool {
        [Outcome::Won, Outcome::Lost].into_iter().all(|outcome| {
            self.seats().any(|(seat, it)| it.moved && self.game.outcome(seat) == Some(outcome))
        })
    }

    fn play_for(&mut self, seat: Seat, dice: &mut Dice) -> bool {
        let moves = self.game.legal_moves(seat);
        let played = dice.choose(&moves).and_then(|text| self.game.play(seat, text).ok());
        played.map(|game| self.game = game).is_some()
    }

    /// Forfeits a side that is all away, plays for the away, and sees whether the game is over.
    fn settle(mut self, dice: impl FnOnce() -> Dice) -> Stage {
        let away: Vec<_> = self.seats().filter(|(_, it)| it.is_away()).map(|(it, _)| it).collect();
        if !away.is_empty() && !self.game.is_over() {
            let teams = self.game.teams().into_iter().flatten();
            let gone: Vec<_> =
                teams.filter(|team| team.iter().all(|it| away.contains(it))).collect();
            match gone.as_slice() {
                [] => {}
                [team] => self.game = self.game.forfeit(team[0]),
                _ => return Stage::Over(Finish::void(self, Void::Idle)),
            }
            let mut dice = dice();
            while away.iter().any(|seat| self.play_for(*seat, &mut dice)) {}
        }
        if self.game.is_over() { Stage::Over(Finish::played(self)) } else { Stage::Playing(self) }
    }

    /// What was typed comes first when it is a move itself, so that Enter sends just that.
    pub(super) fn suggest(&self, member: MemberId, typed: &str) -> Vec<(String, String)> {
        let Ok(seat) = self.seat_of(member) else { return Vec::new() };
        let plain = |text: &str| words(text).unwrap_or_default().join(" ");
        let (names, wanted) = (self.names(), plain(typed));
        let describe = |text: String| Some((self.game.describe(seat, &text, &names)?, text));
        let legal = self.game.legal_moves(seat).into_iter().filter(|text| plain(text) != wanted);
        let fitting = legal.filter_map(describe).filter(|(meaning, text)| {
            plain(text).starts_with(&wanted) || plain(meaning).contains(&wanted)
        });
        describe(wanted.clone()).into_iter().chain(fitting).collect()
    }
}
