//! Discord's limits on a message, against which the tests check every board.

use super::*;

impl Component {
    pub(super) fn label(&self) -> Option<&str> {
        if let Self::Button { label, .. } = self { Some(label) } else { None }
    }
}

impl Message {
    /// The first of Discord's limits that the message breaks, if any.
    pub(crate) fn broken_limit(&self) -> Option<&'static str> {
        let ids: std::collections::HashSet<_> = self.parts().map(Component::id).collect();
        let row_fits = |row: &Row| (1..=limits::BUTTONS_IN_A_ROW).contains(&row.components.len());
        [
            ("content", fits(&self.content, limits::CONTENT_CHARS)),
            ("rows", self.components.len() <= limits::ROWS),
            ("buttons in a row", self.components.iter().all(row_fits)),
            (
                "label",
                self.parts()
                    .filter_map(Component::label)
                    .all(|label| fits(label, limits::LABEL_CHARS)),
            ),
            ("button id", ids.iter().all(|id| fits(id, limits::BUTTON_ID_CHARS))),
            ("unique button ids", ids.len() == self.parts().count()),
        ]
        .into_iter()
        .find_map(|(limit, kept)| (!kept).then_some(limit))
    }
}

#[test]
fn the_longest_content_fits_and_the_next_does_not() {
    let of = |length| {
        Message::markdown(Language::default(), &text!("verbatim", text = "é".repeat(length)))
    };
    assert_eq!(of(limits::CONTENT_CHARS).with_note(&text!("game-over")).broken_limit(), None);
    assert_eq!(of(limits::CONTENT_CHARS + 1).broken_limit(), Some("content"));
}
