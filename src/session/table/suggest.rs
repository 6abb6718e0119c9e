//! The moves to offer somebody who is typing one.

use super::Table;
use crate::game::words;
use crate::session::MemberId;
use crate::text::Language;

impl Table {
    /// What was typed comes first when it is a move itself, so that Enter sends just that.
    pub(in crate::session) fn suggest(
        &self,
        language: Language,
        member: MemberId,
        typed: &str,
    ) -> Vec<(String, String)> {
        let Ok(seat) = self.seat_of(member) else { return Vec::new() };
        let plain = |text: &str| words(text).unwrap_or_default().join(" ");
        let (names, wanted) = (self.names(), plain(typed));
        let describe =
            |text: String| Some((self.game.meaning(seat, &text, &names)?.words(language), text));
        let legal = self.game.legal_moves(seat).into_iter().filter(|text| plain(text) != wanted);
        let fitting = legal.filter_map(describe).filter(|(meaning, text)| {
            plain(text).starts_with(&wanted)
                || format!(" {}", plain(meaning)).contains(&format!(" {wanted}"))
        });
        describe(wanted.clone()).into_iter().chain(fitting).collect()
    }
}
