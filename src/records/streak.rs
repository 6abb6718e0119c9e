//! A member's run of days on which they won the daily map.

use crate::session::Day;

/// Days running on which a member has won the daily map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub days: u32,
    pub best: u32,
}

/// A streak as it stood after the member's last win.
#[derive(Clone, Copy)]
pub(crate) struct WinningDays {
    pub(crate) last_day: Day,
    pub(crate) streak: Streak,
}

impl WinningDays {
    pub(crate) fn after_a_win(before: Option<Self>, day: Day) -> Self {
        // A date that comes twice counts once.
        if let Some(before) =
            before.filter(|it| [it.last_day, it.last_day.before(1)].contains(&day))
        {
            return before;
        }
        let Streak { days, best } = before.map(|before| before.on(day)).unwrap_or_default();
        Self { last_day: day, streak: Streak { days: days + 1, best: best.max(days + 1) } }
    }

    /// A streak still stands on the day after its last win.
    pub(crate) fn on(self, today: Day) -> Streak {
        let is_broken = self.last_day < today.before(1);
        Streak { days: if is_broken { 0 } else { self.streak.days }, ..self.streak }
    }
}
