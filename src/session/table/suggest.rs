//! Reads a typed move, and suggests some to whoever is typing one.

use super::Table;
use crate::game::{Scene, in_notation, words};
use crate::session::MemberId;
use crate::text::Language;

impl Table {
    /// The move in the game's own spelling.
    pub(in crate::session) fn read(&self, typed: &str, languages: &[Language]) -> Option<String> {
        self.game.plain_form(typed).ok().or_else(|| {
            let names = self.names();
            let scene = |language: &Language| Scene { language: *language, ..Scene::plain(&names) };
            let phrases: Vec<_> =
                languages.iter().flat_map(|it| self.game.phrases(&scene(it))).collect();
            self.game.plain_form(&in_notation(typed, &phrases)).ok()
        })
    }

    /// What was typed comes first when it is a move itself, so that Enter sends just that.
    pub(in crate::session) fn suggest(
        &self,
        language: Language,
        member: MemberId,
        typed: &str,
    ) -> Vec<(String, String)> {
        let Ok(seat) = self.seat_of(member) else { return Vec::new() };
        let plain = |text: &str| words(text).unwrap_or_default().join(" ");
        let in_words =
            self.read(typed, &[language]).filter(|_| self.game.plain_form(typed).is_err());
        let (names, wanted) = (self.names(), plain(typed));
        let describe =
            |text: String| Some((self.game.meaning(seat, &text, &names)?.words(language), text));
        let meant = in_words.unwrap_or(wanted.clone());
        let legal =
            self.game.legal_moves(seat).into_iter().filter(|text| plain(text) != plain(&meant));
        let fitting = legal.filter_map(describe).filter(|(meaning, text)| {
            plain(text).starts_with(&wanted)
                || format!(" {}", plain(meaning)).contains(&format!(" {wanted}"))
        });
        describe(meant.clone()).into_iter().chain(fitting).collect()
    }
}
