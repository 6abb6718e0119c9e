//! When a session wants waking, and what happens then.

use std::time::Duration;

use super::{Moment, Session, Stage};

/// How long a team waits for one player.
const TEAM_PICK: Duration = Duration::from_secs(45);
/// What an arena's game adds to a move while a player has still to come from another thread.
const TO_CHANGE_TABLES: Duration = Duration::from_secs(30);
/// How long a player keeps another waiting before they are reminded.
const REMINDER: Duration = Duration::from_secs(60);
const REMINDER_IN_TEAMS: Duration = Duration::from_secs(10);

impl Session {
    /// How long the present wait may last.
    pub(crate) fn time_allowed(&self) -> Option<Duration> {
        let seconds = |count: u32| Duration::from_secs(count.into());
        let usual = seconds(self.timeouts.turn_secs);
        let [own, servers] = [self.terms.own_secs, self.terms.move_secs].map(|it| it.map(seconds));
        Some(match (&self.stage, own) {
            _ if self.is_closed() || self.location.is_private() => return None,
            (Stage::Playing(_), Some(own)) if !self.on_their_way().is_empty() => {
                own + TO_CHANGE_TABLES
            }
            (Stage::Playing(_), Some(own)) => own,
            (_, Some(own)) if self.terms.is_slow() => own,
            (Stage::Playing(table), _) if table.is_solo() => seconds(self.timeouts.idle_secs),
            // A server that asks for longer games gets them in teams too.
            (Stage::Playing(table), _) if table.is_teams() && servers <= Some(usual) => {
                servers.unwrap_or(usual).min(TEAM_PICK)
            }
            (Stage::Playing(_), _) => servers.unwrap_or(usual),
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
    pub(crate) fn alarm(&self) -> Option<Moment> {
        let allowed = self.time_allowed()?;
        Some(self.since + self.reminded_after(allowed).map_or(allowed, |wait| wait.min(allowed)))
    }

    /// How far into the present wait a reminder is due, if one still is.
    fn reminded_after(&self, allowed: Duration) -> Option<Duration> {
        let Stage::Playing(table) = &self.stage else { return None };
        match () {
            () if table.is_reminded || table.is_solo() || self.terms.is_of_an_arena() => None,
            () if self.terms.is_slow() => Some(allowed * 5 / 6),
            () if table.is_teams() => Some(REMINDER_IN_TEAMS),
            // Where both have a move, neither keeps the other waiting.
            () => (table.awaited().len() == 1).then_some(REMINDER),
        }
    }
}
