//! `/help`: a page for each game, written for somebody who has never heard of it.

use crate::discord::message::Message;
use crate::games::Kind;

pub(super) fn page(kind: Option<Kind>) -> Message {
    Message::markdown(
        match kind {
            None => include_str!("help/overview.md"),
            Some(Kind::Chopsticks) => include_str!("help/chopsticks.md"),
            Some(Kind::Cricket) => include_str!("help/cricket.md"),
            Some(Kind::Rabbit) => include_str!("help/rabbit.md"),
        }
        .trim_end(),
    )
}
