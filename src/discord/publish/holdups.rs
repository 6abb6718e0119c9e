//! What Discord is refusing a tournament, told on its bracket, where its organiser will see it.

use std::sync::Arc;

use super::{Publisher, Shown, Subject};
use crate::competition::Competition;
use crate::discord::rest::Cause;
use crate::discord::views;
use crate::session::{Location, Place, Session};
use crate::text::{Text, text};

impl Publisher {
    /// Why a thread can't be opened, or `None` once one has been.
    pub(crate) fn note_threads_refused(
        self: &Arc<Self>,
        tournament: &Competition,
        why: Option<Text>,
    ) {
        let before = match why.clone() {
            Some(why) => self.threads_refused.lock().insert(tournament.id(), why),
            None => self.threads_refused.lock().remove(&tournament.id()),
        };
        if before != why {
            self.redraw(Place::Channel(tournament.channel()), Subject::Bracket(tournament.id()));
        }
    }

    /// Why some of its matches can't begin or go on.
    pub(crate) fn holdup(&self, tournament: &Competition) -> Option<Text> {
        let mut threads = tournament.due().filter_map(|(fixture, _)| fixture.thread);
        let is_a_thread_wanted = tournament.due().any(|(fixture, _)| fixture.thread.is_none());
        let opening = self.threads_refused.lock().get(&tournament.id()).cloned();
        let why = opening.filter(|_| is_a_thread_wanted).or_else(|| {
            let refusal = |thread| self.read(Place::Channel(thread), |it| it.board_refusal)?;
            Some(match threads.find_map(refusal)? {
                Cause::Forbidden => {
                    text!("lack-permission", permissions = text!("permission-send-in-threads"))
                }
                Cause::NoAccess => text!("lack-permission", permissions = text!("permission-view")),
                cause => text!("board-not-posted", why = views::cause(cause)),
            })
        })?;
        Some(text!("tournament-held-up", why))
    }

    /// Why its bracket is out of date.
    pub(crate) fn bracket_trouble(&self, tournament: &Competition) -> Option<Text> {
        match self.shown(Place::Channel(tournament.channel()), Subject::Bracket(tournament.id())) {
            Shown::Failed(cause) => {
                let cause = if cause == Cause::NoAccess { Cause::Forbidden } else { cause };
                Some(text!("tournament-bracket-behind", why = views::cause(cause)))
            }
            _ => None,
        }
    }

    pub(super) fn redraw_bracket_of(self: &Arc<Self>, session: &Session) {
        if let (Some(fixture), Location::Channel { parent: Some(parent), .. }) =
            (session.fixture(), session.location())
        {
            self.redraw(Place::Channel(parent), Subject::Bracket(fixture.competition));
        }
    }
}
