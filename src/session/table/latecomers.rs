//! What somebody can do who comes to a match of teams after its start.

use super::{Notice, Player, Table, Who};
use crate::game::{Refusal, refused};
use crate::session::{Member, MemberId};

impl Table {
    /// Takes the seat of somebody who is away: their own old one, if that is free again.
    pub(super) fn stand_in(&mut self, member: &Member) -> Result<(), Refusal> {
        if self.seat_of(member.id).is_ok() {
            return refused!("latecomer-is-playing");
        }
        let is_another = |player: &Player| player.entered().member() != Some(member.id);
        let away = self.seats().filter(|(_, player)| player.is_away());
        let Some((seat, player)) = away.min_by_key(|(_, player)| is_another(player)) else {
            return refused!("latecomer-nobody-away");
        };
        let entered = player.entered().clone();
        self.players[seat.index()] = match is_another(player) {
            true => Player { stands_in_for: Some(entered.into()), ..member.into() },
            false => Player { misses: 0, ..entered },
        };
        self.notice = Some(Notice::StandsIn(seat));
        Ok(())
    }

    pub(super) fn put_down_for_the_next(&mut self, member: &Member) -> Result<(), Refusal> {
        let most = *self.game.kind().players().end();
        let staying = self.players.iter().filter(|player| player.who != Who::Forgotten).count();
        match () {
            () if self.seat_of(member.id).is_ok() => refused!("latecomer-is-playing"),
            () if self.next_up.iter().any(|it| it.id == member.id) => refused!("latecomer-is-down"),
            () if staying + self.next_up.len() >= most => refused!("lobby-full", most = most),
            () => {
                self.next_up.push(member.clone());
                Ok(())
            }
        }
    }

    /// Those whom it names beside its players.
    pub(in crate::session) fn remembered(&self) -> impl Iterator<Item = MemberId> {
        let replaced = self.players.iter().filter_map(|it| it.stands_in_for.as_ref()?.member());
        self.commons.iter().copied().chain(replaced).chain(self.next_up.iter().map(|it| it.id))
    }
}
