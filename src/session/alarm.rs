//! When a session wants waking, and what happens then.

use std::time::Duration;

use super::{MemberId, Moment, Session, Stage};

/// How long a team waits for one player.
const TEAM_PICK: Duration = Duration::from_secs(45);

impl Session {
    /// How long the present wait may last.
    pub(crate) fn time_allowed(&self) -> Option<Duration> {
        let usual = self.timeouts.turn();
        let chosen = self.terms.move_secs.map(|seconds| Duration::from_secs(seconds.into()));
        Some(match &self.stage {
            _ if self.is_closed() || self.location.is_private() => return None,
            Stage::Playing(table) if table.is_solo() => self.timeouts.idle(),
            // A server that asks for slow games gets them in teams too.
            Stage::Playing(table) if table.is_teams() && chosen <= Some(usual) => {
                chosen.unwrap_or(usual).min(TEAM_PICK)
            }
            Stage::Playing(_) => chosen.unwrap_or(usual),
            _ => usual,
        })
    }

    pub fn deadline(&self) -> Option<Moment> {
        Some(self.since + self.time_allowed()?)
    }

    pub(crate) fn is_late(&self, now: Moment) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    /// When the session next wants waking: for a reminder, or for its deadline.
    pub fn alarm(&self) -> Option<Moment> {
        let deadline = self.deadline()?;
        let reminder = match &self.stage {
            Stage::Playing(table) => table.reminder().map(|wait| self.since + wait),
            _ => None,
        };
        Some(reminder.map_or(deadline, |reminder| reminder.min(deadline)))
    }

    /// Who should be pinged for keeping another waiting, and since when they have.
    pub fn reminder(&self) -> Option<(MemberId, Moment)> {
        match &self.stage {
            Stage::Playing(table) => Some((*table.reminded().first()?, self.since)),
            _ => None,
        }
    }
}
