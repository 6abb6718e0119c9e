//! What happens to a player who is slow, resigns or walks away, and to a latecomer who would take their seat.

use super::{Notice, Player, Table, Who};
use crate::game::{Dice, Refusal, Seat, refused};
use crate::games::AnyGame;
use crate::session::{Finish, Member, MemberId, NoResult, Stage, Terms};

/// Picks missed running that make a player of a team away.
const AWAY: u8 = 3;
/// So that nobody can run a match up to its longest by leaving and coming back.
const MOST_RETURNS: u8 = 20;

impl Player {
    pub(in crate::session) fn is_away(&self) -> bool {
        self.misses >= AWAY
    }
}

impl Table {
    /// The members who are neither away nor out.
    pub(in crate::session) fn still_in(&self) -> impl Iterator<Item = MemberId> {
        let plays_on = self.players.len() > 2 && !self.is_teams();
        let is_out = move |seat| plays_on && self.without(seat).is_none();
        let playing =
            self.seats().filter(move |(seat, player)| !player.is_away() && !is_out(*seat));
        playing.filter_map(|(_, player)| player.member())
    }

    /// The game once `seat` has given up, or `None` if it is out already.
    fn without(&self, seat: Seat) -> Option<AnyGame> {
        Some(self.game.forfeit(seat)).filter(|game| *game != self.game)
    }

    pub(in crate::session) fn reminded(&self) -> Vec<MemberId> {
        if self.is_reminded { self.awaited() } else { Vec::new() }
    }

    /// A team plays on without whoever resigns.
    pub(super) fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.is_teams() {
            let player = &mut self.players[seat.index()];
            if player.is_away() {
                return refused!("already-away");
            }
            player.misses = AWAY;
        } else {
            let Some(game) = self.without(seat) else { return refused!("already-out") };
            self.game = game;
        }
        self.notice = Some(Notice::Resigned(seat));
        Ok(())
    }

    pub(super) fn come_back(&mut self, seat: Seat) -> Result<(), Refusal> {
        let player = &mut self.players[seat.index()];
        if !player.is_away() {
            return refused!("not-away");
        }
        if player.returns >= MOST_RETURNS {
            return refused!("away-too-often");
        }
        (player.misses, player.returns) = (0, player.returns + 1);
        self.notice = Some(Notice::Back(seat));
        Ok(())
    }

    /// The seat in which somebody stands in for the member.
    pub(super) fn seat_left_by(&self, member: MemberId) -> Option<Seat> {
        let is_theirs = |player: &Player| {
            player.stands_in_for.is_some() && player.entered().member() == Some(member)
        };
        self.seats().find(|(_, player)| is_theirs(player)).map(|(seat, _)| seat)
    }

    /// From the computer, or from a stand-in, whose runs and wickets are nobody's.
    pub(super) fn take_seat_back(&mut self, member: MemberId) -> Result<(), Refusal> {
        let seat = self.seat_left_by(member).map_or_else(|| self.seat_of(member), Ok)?;
        let player = &mut self.players[seat.index()];
        if let Some(entered) = player.stands_in_for.take() {
            let (entered, own) = *entered;
            *player = Player { not_theirs: self.game.figures(seat).less(&own), ..entered };
        }
        self.come_back(seat)
    }

    pub(super) fn time_out(mut self, terms: Terms, dice: &mut Dice) -> Stage {
        let mut late = self.waiting();
        // The computer moves last, so it is never the one who is late.
        late.retain(|seat| self.computer().is_none_or(|(computer, _)| computer != *seat));
        self.is_reminded = false;
        if self.is_teams() {
            for seat in &late {
                self.players[seat.index()].misses += 1;
                self.play_for(*seat, dice);
            }
            self.notice = Some(Notice::PickedFor(late));
        } else if let (&[seat], 2..) = (late.as_slice(), self.players.len()) {
            self.game = self.game.forfeit(seat);
            self.notice = Some(Notice::TimedOut(seat));
        } else {
            return Stage::Over(Finish::new(self, Some(NoResult::Idle), terms));
        }
        self.conclude(terms, NoResult::Idle, || Dice::new(dice.raw()))
    }

    /// Forfeits a side that is all away, and plays for the away. `false` if both sides are gone.
    pub(super) fn stand_in_for_the_away(&mut self, dice: impl FnOnce() -> Dice) -> bool {
        let away: Vec<_> =
            self.seats().filter(|(_, player)| player.is_away()).map(|(seat, _)| seat).collect();
        if away.is_empty() || self.game.is_over() {
            return true;
        }
        let teams = self.game.teams().into_iter().flatten();
        let gone: Vec<_> =
            teams.filter(|team| team.iter().all(|seat| away.contains(seat))).collect();
        match gone.as_slice() {
            [] => {}
            [team] => self.game = self.game.forfeit(team[0]),
            _ => return false,
        }
        let mut dice = dice();
        while away.iter().any(|seat| self.play_for(*seat, &mut dice)) {}
        true
    }

    /// Makes a random move, and returns whether the seat had one.
    fn play_for(&mut self, seat: Seat, dice: &mut Dice) -> bool {
        let moves = self.game.legal_moves(seat);
        let played = dice.choose(&moves).and_then(|text| self.game.play(seat, text).ok());
        self.moves += u32::from(played.is_some());
        played.map(|game| self.game = game).is_some()
    }

    /// Takes the seat of somebody who is away. Whoever began the match can have only their own,
    /// or they could play against their own result.
    pub(super) fn stand_in(&mut self, member: &Member) -> Result<(), Refusal> {
        if self.seat_of(member.id).is_ok() {
            return refused!("latecomer-is-playing");
        }
        if self.seat_left_by(member.id).is_some() {
            return self.take_seat_back(member.id);
        }
        let free = self.seats().find(|(_, player)| player.is_away());
        let Some((seat, _)) = free else { return refused!("latecomer-nobody-away") };
        let entered = self.players[seat.index()].clone();
        let figures = self.game.figures(seat).less(&entered.not_theirs);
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
        match self.next_up.iter().position(|it| it.id == member.id) {
            _ if self.seat_of(member.id).is_ok() => return refused!("latecomer-is-playing"),
            Some(index) => drop(self.next_up.remove(index)),
            None if staying + self.next_up.len() >= most => return refused!("lobby-full", most),
            None => self.next_up.push(member.clone()),
        }
        Ok(())
    }

    /// Those whom it names beside its players.
    pub(in crate::session) fn remembered(&self) -> impl Iterator<Item = MemberId> {
        let replaced = self.players.iter().filter_map(|it| it.stands_in_for.as_ref()?.0.member());
        self.commons.iter().copied().chain(replaced).chain(self.next_up.iter().map(|it| it.id))
    }
}
