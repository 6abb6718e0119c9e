//! How many games each member has open.

use std::collections::HashMap;

use crate::game::{Refusal, refused};
use crate::session::MemberId;

pub(super) const MOST_OPEN_GAMES: u8 = 10;

#[derive(Default)]
pub(super) struct Quota(HashMap<MemberId, u8>);

impl Quota {
    pub(super) fn has_room_for(&self, members: &[MemberId]) -> Result<(), Refusal> {
        let is_full = |member| self.0.get(member).is_some_and(|open| *open >= MOST_OPEN_GAMES);
        match members {
            _ if !members.iter().any(is_full) => Ok(()),
            [_] => refused!("too-many-games", most = MOST_OPEN_GAMES),
            _ => refused!("one-has-too-many-games", most = MOST_OPEN_GAMES),
        }
    }

    pub(super) fn occupy(&mut self, members: &[MemberId]) {
        for member in members {
            let count = self.0.entry(*member).or_default();
            *count = count.saturating_add(1);
        }
    }

    pub(super) fn vacate(&mut self, members: &[MemberId]) {
        for member in members {
            match self.0.get_mut(member) {
                Some(count @ 2..) => *count -= 1,
                _ => drop(self.0.remove(member)),
            }
        }
    }
}
