//! A run of days on which a member, or somebody in a server, won the daily map.

use std::time::Duration;

use crate::session::Day;

/// A member's streak forgives one missed day in so many.
const FORGIVEN_ONE_IN: u32 = 7;
/// A day on which the bot was down for longer than this breaks no streak.
pub(crate) const MOST_OF_A_DAY: Duration = Duration::from_secs(12 * 60 * 60);

/// Days running on which a member has won the daily map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub days: u32,
    pub best: u32,
}

/// A streak as it stood after its last win.
#[derive(Clone, Copy)]
pub(crate) struct WinningDays {
    pub(crate) last_day: Day,
    pub(crate) streak: Streak,
    /// The last day that was missed and forgiven.
    pub(crate) forgiven: Option<Day>,
}

/// What may excuse a missed day.
pub(crate) struct Excuses {
    /// The days on which the bot was mostly down.
    pub(crate) down: Vec<Day>,
    pub(crate) forgives: bool,
}

impl WinningDays {
    pub(crate) fn after_a_win(before: Option<Self>, day: Day, excuses: &Excuses) -> Self {
        // A server's day counts once, however many win it.
        if let Some(before) =
            before.filter(|it| [it.last_day, it.last_day.before(1)].contains(&day))
        {
            return before;
        }
        let before = before.map(|before| before.on(day, excuses));
        let Streak { days, best } = before.map(|before| before.streak).unwrap_or_default();
        let streak = Streak { days: days + 1, best: best.max(days + 1) };
        Self { last_day: day, streak, forgiven: before.and_then(|before| before.forgiven) }
    }

    /// As it stands `today`, which can still be won.
    pub(crate) fn on(self, today: Day, excuses: &Excuses) -> Self {
        let between = (self.last_day.0 + 1..today.0).map(Day);
        let mut missed = between.filter(|day| !excuses.down.contains(day));
        let is_forgiven = |day: Day| {
            excuses.forgives && self.forgiven.is_none_or(|last| last <= day.before(FORGIVEN_ONE_IN))
        };
        match (missed.next(), missed.next()) {
            (None, _) => self,
            (Some(day), None) if is_forgiven(day) => Self { forgiven: Some(day), ..self },
            _ => Self { streak: Streak { days: 0, ..self.streak }, forgiven: None, ..self },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is a day: `w` won, `-` missed, and `d` missed while the bot was down.
    fn streak_after(days: &str, forgives: bool) -> u32 {
        let dated = || (100..).map(Day).zip(days.chars());
        let down = dated().filter(|(_, it)| *it == 'd').map(|(day, _)| day).collect();
        let excuses = Excuses { down, forgives };
        let wins = dated().filter(|(_, it)| *it == 'w');
        let last = wins
            .fold(None, |before, (day, _)| Some(WinningDays::after_a_win(before, day, &excuses)));
        last.unwrap().on(Day(100 + days.len() as u32), &excuses).streak.days
    }

    #[test]
    fn one_missed_day_in_seven_is_forgiven_and_so_is_any_day_that_we_were_down() {
        for (days, members, servers) in [
            ("www", 3, 3),
            ("ww-", 2, 0),
            ("ww-w", 3, 1),
            ("ww--w", 1, 1),
            ("w-wwwww-w", 1, 1),
            ("w-wwwwww-w", 8, 1),
            ("wdddw", 2, 2),
            ("wd-dw", 2, 1),
        ] {
            assert_eq!(
                [true, false].map(|it| streak_after(days, it)),
                [members, servers],
                "{days}"
            );
        }
    }
}
