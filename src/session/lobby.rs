//! Gathers players and works out where each would sit.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::table::{Player, Table};
use super::{CallOff, Event, Member, MemberId, Moment, Session, Stage, Void};
use crate::board::Control;
use crate::game::{Dice, Level, Refusal, refuse};
use crate::games::Kind;
use crate::games::cricket::{Lineup, Side};

/// For this long, only the opener may start the game.
const OPENERS_MINUTE: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Lobby {
    /// In order of joining. The first is the opener, and there is always one.
    entries: Vec<Entry>,
    opened: Moment,
    level: Level,
    /// The seats of the game before, which those who return get back.
    before: Vec<MemberId>,
    /// Who has been the common in this run of games, the latest last.
    commons: Vec<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    member: Member,
    side: Side,
}

impl Lobby {
    pub(super) fn new(opener: Member, level: Level, opened: Moment) -> Self {
        let entries = vec![Entry { member: opener, side: Side::A }];
        Self { entries, opened, level, before: Vec::new(), commons: Vec::new() }
    }

    pub(super) fn after(table: &Table, opener: Member, opened: Moment) -> Self {
        let (before, commons) = (table.members().collect(), table.commons.clone());
        let mut lobby =
            Self { entries: Vec::new(), opened, level: Level::default(), before, commons };
        lobby.add(opener);
        lobby
    }

    pub(super) fn members(&self) -> impl Iterator<Item = MemberId> {
        self.entries.iter().map(|entry| entry.member.id)
    }

    pub(super) fn remembered(&self) -> impl Iterator<Item = &MemberId> {
        self.before.iter().chain(&self.commons)
    }

    pub(super) fn opener(&self) -> &Member {
        &self.entries[0].member
    }

    /// Everybody in the order of their seats.
    pub(super) fn seating(&self, kind: Kind) -> Vec<&Member> {
        let mut members: Vec<_> = self.entries.iter().map(|entry| &entry.member).collect();
        if kind != Kind::Cricket || members.len() == 1 {
            members.sort_by_key(|member| self.seat_before(member.id).unwrap_or(usize::MAX));
            return members;
        }
        let [a, b] = Side::BOTH.map(|side| self.side(side));
        let order = a.into_iter().zip(b).flat_map(|(a, b)| [a, b]).chain(self.common());
        order.map(|index| members[index]).collect()
    }

    pub(super) fn apply(
        &self,
        session: &Session,
        event: &Event,
        now: Moment,
    ) -> Result<Stage, Refusal> {
        let kind = session.setup.kind();
        let mut next = self.clone();
        match event {
            Event::Alarm => return Ok(Stage::CalledOff(CallOff::Ended(Void::Idle))),
            Event::End(why) => return Ok(Stage::CalledOff(CallOff::Ended(*why))),
            Event::Press { by, control: Control::Join } => next.join(by, kind)?,
            Event::Press { by: Member { id, .. }, control: Control::Leave } | Event::Resign(id) => {
                next.entries.remove(self.index_of(*id)?);
            }
            Event::Forget(id) => {
                next.entries.retain(|entry| entry.member.id != *id);
                next.before.retain(|other| other != id);
                next.commons.retain(|other| other != id);
            }
            Event::Press { by, control: Control::Start } => return self.start(session, by, now),
            Event::Press { by, control: Control::PlayComputer } => {
                if self.index_of(by.id)? > 0 || self.entries.len() > 1 {
                    return refuse("The computer plays one against one, and you have company.");
                }
                return Ok(session.begin(vec![by.into(), Player::computer(self.level)], Vec::new()));
            }
            Event::Press { by, control: Control::Shuffle } if kind == Kind::Cricket => {
                if self.index_of(by.id)? > 0 {
                    return refuse(format!("Only {} can shuffle the sides.", self.opener().name));
                }
                next.shuffle(&mut session.dice());
            }
            Event::Press { by, control: Control::ChangeSides } if kind == Kind::Cricket => {
                next.change_sides(self.index_of(by.id)?)?;
            }
            _ => return refuse("This game has not begun: the lobby is still open."),
        }
        if next.entries.is_empty() {
            return Ok(Stage::CalledOff(CallOff::Withdrawn));
        }
        next.balance();
        Ok(Stage::Lobby(next))
    }

    fn index_of(&self, member: MemberId) -> Result<usize, Refusal> {
        let index = self.members().position(|id| id == member);
        index.ok_or_else(|| Refusal::new("You are not in this lobby. Press Join to play."))
    }

    fn seat_before(&self, member: MemberId) -> Option<usize> {
        self.before.iter().position(|id| *id == member)
    }

    fn join(&mut self, member: &Member, kind: Kind) -> Result<(), Refusal> {
        let most = *kind.players().end();
        if self.index_of(member.id).is_ok() {
            return refuse("You are already in this lobby.");
        }
        if self.entries.len() >= most {
            return refuse(format!("This lobby is full: {} takes {most} players.", kind.title()));
        }
        self.add(member.clone());
        Ok(())
    }

    fn add(&mut self, member: Member) {
        let turn = self.seat_before(member.id).unwrap_or(self.entries.len());
        self.entries.push(Entry { member, side: Side::BOTH[turn % 2] });
    }

    fn start(&self, session: &Session, by: &Member, now: Moment) -> Result<Stage, Refusal> {
        let kind = session.setup.kind();
        if self.index_of(by.id)? > 0 && now < self.opened + OPENERS_MINUTE {
            return refuse(format!(
                "{} starts the game. Once the lobby is a minute old, you can too.",
                self.opener().name
            ));
        }
        if self.entries.len() < *kind.players().start() {
            return refuse("It takes two. Wait for somebody to join, or press Play the computer.");
        }
        let seating = self.seating(kind);
        let mut commons = self.commons.clone();
        if let Some(seat) = Lineup::of(seating.len()).common().filter(|_| kind == Kind::Cricket) {
            let common = seating[seat.index()].id;
            commons.retain(|id| *id != common);
            commons.push(common);
        }
        Ok(session.begin(seating.into_iter().map(Player::from).collect(), commons))
    }

    /// With an odd head count: the last to join of those who have not been the common, or else
    /// whoever was longest ago.
    fn common(&self) -> Option<usize> {
        let was_common = |index: &usize| {
            self.commons.iter().position(|id| *id == self.entries[*index].member.id)
        };
        let count = self.entries.len();
        (count % 2 == 1 && count > 1).then(|| (0..count).rev().min_by_key(was_common)).flatten()
    }

    /// The entries of a side's own players.
    fn side(&self, side: Side) -> Vec<usize> {
        let common = self.common();
        let on_side = |index: &usize| self.entries[*index].side == side && Some(*index) != common;
        (0..self.entries.len()).filter(on_side).collect()
    }

    /// Moves the latest to join across until the sides are of one size.
    fn balance(&mut self) {
        for side in Side::BOTH {
            for index in self.side(side).into_iter().skip((self.entries.len() / 2).max(1)) {
                self.entries[index].side = side.other();
            }
        }
    }

    fn change_sides(&mut self, index: usize) -> Result<(), Refusal> {
        if self.common() == Some(index) {
            return refuse("You are the common: you bat for both sides.");
        }
        let side = self.entries[index].side;
        let Some(&partner) = self.side(side.other()).last() else {
            return refuse("There is nobody to change with yet.");
        };
        self.entries[index].side = side.other();
        self.entries[partner].side = side;
        Ok(())
    }

    /// Always comes out different, so that a press never seems to have done nothing.
    fn shuffle(&mut self, dice: &mut Dice) {
        let before = self.side(Side::A);
        let mut own = Side::BOTH.map(|side| self.side(side)).concat();
        while own.len() > 1 && self.side(Side::A) == before {
            let count = own.len();
            dice.shuffle(&mut own, count);
            for (turn, index) in own.iter().enumerate() {
                self.entries[*index].side = Side::BOTH[turn % 2];
            }
        }
    }
}
