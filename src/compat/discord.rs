//! The released ways to draw a message, in English.

use super::board::Board;
use crate::board::BoardView;
use crate::discord::Message;

use crate::host::Clock;
use crate::session::Session;
use crate::text::Language;

impl Message {
    /// A session's board, with its buttons and its deadline.
    pub fn board(session: &Session, clock: &Clock) -> Self {
        let (language, look, surface) = Default::default();
        Self::of_session(language, look, surface, session, clock, Some(session.since()))
    }

    /// A board with no buttons.
    pub fn page(board: &Board) -> Self {
        let Board { title, panel, news, status, .. } = board.clone();
        Self::pages(
            Language::default(),
            &[BoardView { title, panel, news, status, ..BoardView::default() }],
        )
    }
}
