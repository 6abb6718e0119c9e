//! Does on Discord what a tournament's runner needs: threads for its matches, and its announcement.

use std::sync::Arc;
use std::time::Duration;

use super::interaction::Services;
use super::publish::{Shown, Subject};
use super::rest::{Cause, Failure};
use super::threads::{self, ThreadKind};
use super::views;
use crate::competition::{Competition, Pairing, ThreadFailure};
use crate::host::CompetitionFrontEnd;
use crate::session::{ChannelId, Place};
use crate::text::text;

#[derive(Clone)]
pub(super) struct MatchThreads {
    pub(super) bot: Arc<Services>,
    pub(super) kind: ThreadKind,
}

impl MatchThreads {
    /// The second is for when AutoMod refuses the players' names.
    fn names(&self, tournament: &Competition, pairing: &Pairing) -> [String; 2] {
        let &Pairing { number, ref players } = pairing;
        let names = match players {
            None => [(); 2].map(|()| text!("thread-table", number)),
            Some([lower, higher]) => [
                text!("thread-match-of", number, first = &higher.name, second = &lower.name),
                text!("thread-match", number),
            ],
        };
        let language = views::tournament_language(&self.bot.host, tournament);
        names.map(|name| threads::fitted(&name.words(language)))
    }

    fn classify(&mut self, failure: &Failure) -> ThreadFailure {
        if let Failure::Limited { wait, .. } | Failure::Blocked { wait } = *failure {
            return ThreadFailure::NotFor(wait);
        }
        match failure.cause() {
            Cause::Limited => ThreadFailure::NotFor(Duration::ZERO),
            Cause::TooManyThreads => ThreadFailure::TooMany,
            Cause::Unknown => ThreadFailure::Unanswered,
            Cause::ChannelGone => ThreadFailure::ChannelGone,
            // The kind of channel is not stored, so after a restart it is learned this way.
            Cause::WrongKindOfChannel | Cause::Other => {
                self.kind = match self.kind {
                    ThreadKind::InText => ThreadKind::InAnnouncements,
                    ThreadKind::InAnnouncements => ThreadKind::InText,
                };
                ThreadFailure::Refused
            }
            _ => ThreadFailure::Refused,
        }
    }
}

impl CompetitionFrontEnd for MatchThreads {
    async fn open_thread(
        &mut self,
        tournament: &Competition,
        pairing: &Pairing,
    ) -> Result<ChannelId, ThreadFailure> {
        let names = self.names(tournament, pairing);
        let (server, channel, idle) =
            (tournament.server(), tournament.channel(), threads::THREE_DAYS);
        let opened = threads::open(&self.bot.rest, server, channel, self.kind, idle, names).await;
        match &opened {
            Ok(thread) => {
                self.bot.publisher.note_threads_refused(tournament, None);
                self.bot.publisher.sweep_thread_notice(channel, *thread);
            }
            // What may pass with the other kind of thread is not worth a word.
            Err(failure) if failure.cause() == Cause::WrongKindOfChannel => {}
            Err(failure) => {
                if let why @ Some(_) = threads::explain(failure) {
                    self.bot.publisher.note_threads_refused(tournament, why);
                }
            }
        }
        opened.map_err(|failure| self.classify(&failure))
    }

    async fn find_threads(
        &mut self,
        tournament: &Competition,
        pairings: &[Pairing],
    ) -> Option<Vec<Option<ChannelId>>> {
        let (server, channel) = (tournament.server()?, tournament.channel());
        let since = self.bot.publisher.message_of(channel, Subject::Bracket(tournament.id()));
        let listed = match threads::opened_since(&self.bot.rest, server, channel, since).await {
            Err(failure) if failure.may_pass() => return None,
            listed => listed.unwrap_or_default(),
        };
        let thread_of = |pairing| {
            let names = self.names(tournament, pairing);
            let (thread, _) = listed.iter().find(|(_, name)| names.contains(name))?;
            self.bot.publisher.sweep_thread_notice(channel, *thread);
            Some(*thread)
        };
        Some(pairings.iter().map(thread_of).collect())
    }

    /// Nothing can be edited or unpinned in an archived thread, so that comes first. If Discord refuses,
    /// the thread is left as it is.
    async fn archive_thread(&mut self, thread: ChannelId) -> bool {
        self.bot.publisher.wind_up(Place::Channel(thread))
            && !threads::archive(&self.bot.rest, thread)
                .await
                .is_err_and(|failure| failure.may_pass())
    }

    async fn has_announced(&mut self, tournament: &Competition) -> bool {
        let place = Place::Channel(tournament.channel());
        for subject in [Subject::Champion(tournament.id()), Subject::post_of(tournament)] {
            let shown = self.bot.publisher.until_shown(place, subject).await;
            if !matches!(shown, Shown::Yes | Shown::Failed(Cause::ChannelGone)) {
                return false;
            }
        }
        true
    }
}
