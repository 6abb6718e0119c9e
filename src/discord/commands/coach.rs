//! Hints during a game, and reviews after it.

use std::sync::Arc;

use super::definition::Definition;
use super::play;
use crate::discord::context::{Handled, Invocation, Reply};
use crate::discord::message::Message;
use crate::game::{Refusal, refused};
use crate::host::{Error, Turn, think};
use crate::session::{Event, GameId, Session};
use crate::store::{History, NoHistory};
use crate::text::text;

pub(super) fn definitions() -> Vec<Definition> {
    vec![Definition::new("hint", text!("command-hint"), [])]
}

pub(super) async fn hint(it: &Invocation<'_>) -> Handled {
    hint_for(it, play::meant(it)).await
}

/// The game is entered only once it is this hint's turn to be solved.
pub(super) async fn hint_for(
    it: &Invocation<'_>,
    game: impl Future<Output = Result<(Turn, Arc<Session>), Error>>,
) -> Handled {
    let solve = async {
        let session = game.await?.0.apply(Event::Hint(it.member_id())).await?;
        let hint = think(move || session.game()?.advice()).await.ok_or_else(Refusal::game_over)?;
        it.show(it.plain(&hint).with_note(&text!("hint-no-record")))
    };
    it.bot.host.solve_for(it.member_id(), solve).await?
}

/// Works from the stored history, so a board can be reviewed long after its session has closed.
pub(super) async fn review(it: &Invocation<'_>, game: GameId) -> Handled {
    let (host, language) = (&it.bot.host, it.language);
    let solve = async {
        let History { start, events } = match host.store().bounded_history(game).await? {
            Ok(history) => history,
            Err(NoHistory::NotKept) => return refused!("review-not-kept"),
            Err(NoHistory::TooLong) => return refused!("review-too-long"),
        };
        let look = host.look(it.member_id());
        let pages = think(move || start.review_in(language, look, &events)).await?;
        Ok(Reply::Private(pages.chunks(1).map(|page| Message::pages(language, page)).collect()))
    };
    host.solve_for(it.member_id(), solve).await?
}
