//! Keeps a daily map's private board true, by the rule of the public ones: one write in flight,
//! always of the newest state. Only a click's token can edit it, so there is nothing to restore.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use parking_lot::Mutex;
use tokio::time::sleep;

use super::message::Message;
use super::reply::Responder;
use super::rest::{Backoff, Body, Hook, Priority, Rest, Route};
use crate::game::plural;
use crate::games::AnyGame;
use crate::host::Host;
use crate::session::{MemberId, Place, Session, Venue};

/// A minute or so of trying. After that, the next click or `/daily` shows the board.
const ATTEMPTS: u32 = 12;

/// The members whose board is being written, each with the token of a click that came meanwhile.
#[derive(Default)]
pub(super) struct DailyBoards(Mutex<HashMap<MemberId, Option<Hook>>>);

/// The board, with the time left or, once it is won, the rank and the streak.
pub(super) async fn draw(host: &Host, session: &Session) -> Message {
    let board = Message::board(session, host.clock());
    let Venue::Daily { member, day, .. } = session.venue() else { return board };
    let midnight = day.end().as_secs();
    let (Some(AnyGame::Rabbit(map)), false) = (session.game(), session.is_running()) else {
        return board
            .with_note(&format!("One try, which `/daily` resumes. It ends <t:{midnight}:R>"));
    };
    let store = host.store();
    match (store.daily_rank(day, map.moves()).await, store.streak(member, day).await) {
        (Ok((rank, winners)), Ok(streak)) => board.with_note(&format!(
            "Rank {rank} of {winners} today · streak of {} · next map <t:{midnight}:R>",
            plural(streak.days, "day")
        )),
        _ => board,
    }
}

impl DailyBoards {
    pub(super) async fn show_clicked(
        &self,
        host: &std::sync::Arc<Host>,
        rest: &Rest,
        member: MemberId,
        mut responder: Responder,
    ) {
        let newest = async || {
            let session = host.enter(Place::Daily(member)).await.session().cloned()?;
            Some(draw(host, &session).await)
        };
        let mut writing = self.take_over(member, None);
        let mut carried = false;
        if writing.is_some()
            && !responder.has_answered()
            && let Some(board) = newest().await
        {
            carried = responder.carry(&board).await.is_ok();
        }
        let mut hook = None;
        if !carried && responder.acknowledge().await {
            hook = Some(responder.hook().clone());
            writing = writing.or_else(|| self.take_over(member, hook.clone()));
        }
        let Some(writing) = writing else { return };

        let (mut backoff, mut attempts) = (Backoff::default(), 0);
        while let Some(token) = writing.next_hook().or(hook.take()) {
            let route = Route::edit_original(&token);
            let pass = rest.ready(&route, Priority::Player).await;
            let Some(board) = newest().await else { return };
            let sent = rest.send(pass, &route, Some(Body::of(&board))).await;
            if sent.is_err_and(|failure| failure.may_pass()) && attempts < ATTEMPTS {
                (hook, attempts) = (Some(token), attempts + 1);
                sleep(backoff.next()).await;
            }
        }
    }

    /// The right to write the member's board, or else leaves `hook` for whoever has it.
    fn take_over(&self, member: MemberId, hook: Option<Hook>) -> Option<Writing<'_>> {
        match self.0.lock().entry(member) {
            Entry::Vacant(idle) => {
                idle.insert(None);
                Some(Writing { boards: self, member })
            }
            Entry::Occupied(mut busy) => {
                let waiting = busy.get_mut();
                *waiting = hook.or(waiting.take());
                None
            }
        }
    }
}

struct Writing<'a> {
    boards: &'a DailyBoards,
    member: MemberId,
}

impl Writing<'_> {
    fn next_hook(&self) -> Option<Hook> {
        self.boards.0.lock().get_mut(&self.member)?.take()
    }
}

impl Drop for Writing<'_> {
    fn drop(&mut self) {
        self.boards.0.lock().remove(&self.member);
    }
}
