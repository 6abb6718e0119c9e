//! What somebody can do who comes to a match of teams after its start.

use super::{Notice, Player, Table, Who};
use crate::game::{Refusal, refused};
use crate::session::{Member, MemberId};

impl Table {
    /// Takes the seat of somebody who is away. Whoever began the match can have only their own,
    /// or they could play against their own result.
    pub(super) fn stand_in(&mut self, member: &Member) -> Result<(), Refusal> {
        if self.seat_of(member.id).is_ok() {
            return refused!("latecomer-is-playing");
        }
        let is_own = |player: &Player| player.entered().member() == Some(member.id);
        let has_one = self.players.iter().any(is_own);
        let free = self.seats().find(|(_, it)| it.is_away() && is_own(it) == has_one);
        let Some((seat, _)) = free else { return refused!("latecomer-nobody-away") };
        let figures = self.game.figures(seat);
        let entered = self.players[seat.index()].clone();
        self.come_back(seat)?;
        let player = &mut self.players[seat.index()];
        player.stands_in_for.get_or_insert((entered, figures).into());
        (player.who, player.name) = (Who::Member(member.id), member.name.clone());
        self.notice = Some(Notice::StandsIn(seat));
        Ok(())
    }

    /// A second tap takes the name off again.
    pub(super) fn put_down_for_the_next(&mut self, member: &Member) -> Result<(), Refusal> {
        let most = *self.game.kind().players().end();
        let staying = self.players.iter().filter(|player| player.who != Who::Forgotten).count();
        match () {
            () if self.seat_of(member.id).is_ok() => refused!("latecomer-is-playing"),
            () if self.next_up.iter().any(|it| it.id == member.id) => {
                self.next_up.retain(|it| it.id != member.id);
                Ok(())
            }
            () if staying + self.next_up.len() >= most => refused!("lobby-full", most),
            () => {
                self.next_up.push(member.clone());
                Ok(())
            }
        }
    }

    /// Those whom it names beside its players.
    pub(in crate::session) fn remembered(&self) -> impl Iterator<Item = MemberId> {
        let replaced = self.players.iter().filter_map(|it| it.stands_in_for.as_ref()?.0.member());
        self.commons.iter().copied().chain(replaced).chain(self.next_up.iter().map(|it| it.id))
    }
}
