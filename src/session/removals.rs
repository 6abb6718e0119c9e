//! Who has been taken out of a lobby or a tournament, and may not join it again.

use serde::{Deserialize, Serialize};

use super::{Member, MemberId};
use crate::game::{Refusal, refused};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Removals(Vec<Removal>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Removal {
    member: Member,
    /// `None` once forgotten, after which anybody in charge may take it back.
    by: Option<MemberId>,
}

impl Removals {
    pub(crate) fn members(&self) -> impl Iterator<Item = &Member> {
        self.0.iter().map(|removal| &removal.member)
    }

    pub(crate) fn has(&self, member: MemberId) -> bool {
        self.members().any(|removed| removed.id == member)
    }

    pub(crate) fn mentioned(&self) -> impl Iterator<Item = MemberId> {
        self.0.iter().flat_map(|removal| [Some(removal.member.id), removal.by]).flatten()
    }

    pub(crate) fn admit(&self, member: MemberId) -> Result<(), Refusal> {
        if self.has(member) { refused!("you-were-removed") } else { Ok(()) }
    }

    pub(crate) fn add(&mut self, member: Member, by: Option<MemberId>) {
        self.0.push(Removal { member, by });
    }

    pub(crate) fn take_back(&mut self, member: MemberId, by: MemberId) -> Result<(), Refusal> {
        let is_anothers = |it: &Removal| it.member.id == member && it.by.is_some_and(|it| it != by);
        if self.0.iter().any(is_anothers) {
            return refused!("removal-is-anothers");
        }
        self.0.retain(|removal| removal.member.id != member);
        Ok(())
    }

    pub(crate) fn forget(&mut self, member: MemberId) {
        self.0.retain_mut(|removal| {
            removal.by.take_if(|by| *by == member);
            removal.member.id != member
        });
    }
}
