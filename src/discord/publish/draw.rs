//! Draws a message from what the host announced about its subject.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use super::planner::{Pinning, Request, Subject, Unpinned};
use super::{Job, Publisher};
use crate::discord::message::Message;
use crate::discord::views;
use crate::host::{SessionNews, Update};
use crate::session::{MemberId, Moment, Session};
use crate::text::{Language, text};

impl Publisher {
    pub(super) fn draw(self: &Arc<Self>, job: &Job) -> Message {
        let (attempt, source) = (&job.attempt, job.source.as_ref());
        let message = self.draw_subject(attempt.subject, source, job.counted_from);
        let message = message.with_notes(attempt.unpinned().map(|why| match why {
            Unpinned::NoPermission => text!("unpinned-no-permission"),
            Unpinned::Full => text!("unpinned-full"),
            Unpinned::Other => text!("unpinned-other"),
        }));
        if attempt.step.request != Request::Post {
            return message;
        }
        match (attempt.subject, source) {
            // Somebody who has been notified once is not notified again.
            (Subject::Ping(..), _) if !attempt.is_first => message.silent(),
            // Everybody who ever played in an arena's thread may be notified of what is posted there.
            (Subject::Game(_) | Subject::Signpost(_), Some(Update::Session(news)))
                if news.session.terms().is_of_an_arena() =>
            {
                message.silent()
            }
            (subject, Some(source)) if attempt.is_first => {
                message.pinging(self.whom_to_notify(subject, source))
            }
            _ => message,
        }
    }

    /// Of the subject's first message.
    fn whom_to_notify(self: &Arc<Self>, subject: Subject, source: &Update) -> Vec<MemberId> {
        let pings = |server| self.host.settings(server).pings;
        let members = match (subject, source) {
            (Subject::Game(game), Update::Session(SessionNews { session, .. }))
                if pings(session.location().server()) =>
            {
                match session.challenge().zip(session.ping()) {
                    Some((pair, _)) if self.challenges.take(pair).is_ok() => return vec![pair.1],
                    // The board can't wait for the limit, so a ping follows it.
                    Some((_, ping)) => self.change(session.location().place(), |channel| {
                        channel.state.want(Subject::Ping(game, ping.id), 0, Pinning::No)
                    }),
                    None => {}
                }
                Vec::new()
            }
            (Subject::Bracket(_), Update::Competition(open)) if pings(open.server()) => {
                views::invited(open).to_vec()
            }
            (Subject::RollCall(_, part), Update::Competition(open)) if pings(open.server()) => {
                open.calls().into_iter().nth(part).unwrap_or_default()
            }
            (Subject::Champion(_), Update::Competition(won)) if pings(won.server()) => {
                views::congratulated(won)
            }
            _ => Vec::new(),
        };
        members.iter().map(|member| member.id).collect()
    }

    /// How long a ping has to wait for its members' limits, if at all. A later one may take its place.
    pub(super) fn ping_delay(&self, job: &Job) -> Option<Duration> {
        let attempt = &job.attempt;
        let is_a_new_ping = matches!(attempt.subject, Subject::Ping(..))
            && attempt.is_first
            && attempt.step.request == Request::Post;
        let session = job.session.as_ref().filter(|_| is_a_new_ping)?;
        match session.challenge() {
            Some(pair) => self.challenges.take(pair).err(),
            None => session
                .ping()?
                .members
                .iter()
                .filter_map(|member| self.pings.take(*member).err())
                .max(),
        }
    }

    /// `counted_from` is when the wait on a board began.
    pub(super) fn draw_subject(
        self: &Arc<Self>,
        subject: Subject,
        source: Option<&Update>,
        counted_from: Option<Moment>,
    ) -> Message {
        let host = &self.host;
        let drawn = match (subject, source) {
            (Subject::Game(_), Some(Update::Session(news))) => self.draw_board(news, counted_from),
            (Subject::Words { language, .. }, Some(Update::Session(news))) => {
                Some(views::in_words(host, news, language, counted_from))
            }
            (Subject::Ping(..), Some(Update::Session(news))) => {
                views::ping(host, &news.session, &self.board_link(&news.session))
            }
            (Subject::Signpost(thread), Some(Update::Session(news))) => {
                views::signpost(host, &news.session, thread)
            }
            (_, Some(Update::Competition(competition) | Update::Closed(competition))) => {
                Some(match subject {
                    Subject::Champion(_) => views::champion(host, competition),
                    Subject::RollCall(_, part) => views::roll_call(host, competition, part),
                    Subject::Race(_) => views::race(host, competition),
                    _ => views::bracket(host, competition, self.holdup(competition)),
                })
            }
            (_, Some(Update::Daily(post))) => Some(views::daily_post(post)),
            _ => None,
        };
        drawn.unwrap_or_else(|| Message::plain(Language::default(), &text!("board-no-longer-kept")))
    }

    /// `None` if drawing panics, in which case the game is set aside.
    fn draw_board(
        self: &Arc<Self>,
        news: &SessionNews,
        counted_from: Option<Moment>,
    ) -> Option<Message> {
        let drawn = catch_unwind(AssertUnwindSafe(|| views::board(&self.host, news, counted_from)));
        let board = drawn.inspect_err(|_| self.set_aside(&news.session)).ok()?;
        let Some((fixture, tournament)) = news.session.fixture().zip(news.competition.as_deref())
        else {
            return Some(board);
        };
        let link =
            self.way_to(tournament.server(), tournament.channel(), Subject::post_of(tournament));

        Some(views::with_its_tournament(&news.session, fixture, tournament, &link, board))
    }

    fn set_aside(self: &Arc<Self>, session: &Session) {
        let (place, game) = (session.location().place(), session.id());
        self.hear(Update::Broken(place, game));
        let host = Arc::clone(&self.host);
        self.tasks.spawn(async move { host.set_aside(place, game).await });
    }
}
