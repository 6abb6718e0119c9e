//! Draws whichever subject a message has, from the newest that is known of it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;

use super::planner::{Request, Subject, Unpinned};
use super::{Job, Publisher};
use crate::discord::gateway::interaction::Clicked;
use crate::discord::message::Message;
use crate::discord::views;
use crate::host::{Fault, Update};
use crate::session::{GameId, Location, MemberId, Moment, Place, Session};
use crate::text::{Language, text};

impl Publisher {
    pub(super) async fn draw(self: &Arc<Self>, job: &Job) -> Result<Message, Fault> {
        let (attempt, session) = (&job.attempt, job.session.as_ref());
        let mut message =
            self.draw_subject(job.place, attempt.subject, session, job.counted_from).await?;
        if let Some(why) = attempt.unpinned() {
            message = message.with_note(&match why {
                Unpinned::NoPermission => text!("unpinned-no-permission"),
                Unpinned::Full => text!("unpinned-full"),
                Unpinned::Other => text!("unpinned-other"),
            });
        }
        if attempt.is_first && attempt.step.request == Request::Post {
            message =
                message.pinging(Box::pin(self.whom_to_notify(attempt.subject, session)).await?);
        }
        Ok(message)
    }

    /// Of the subject's first message.
    async fn whom_to_notify(
        &self,
        subject: Subject,
        session: Option<&Arc<Session>>,
    ) -> Result<Vec<MemberId>, Fault> {
        let pings = |server| self.host.settings(server).pings;
        let session = session.filter(|session| pings(session.location().server()));
        let mut members = match subject {
            Subject::Game(_) => {
                let pair = session.and_then(|session| session.challenge());
                return Ok(Vec::from_iter(
                    pair.filter(|pair| self.challenges.admit(*pair)).map(|(_, to)| to),
                ));
            }
            Subject::Call(..) => session.and_then(|it| it.call()).map(|call| call.members),
            Subject::Bracket(id) | Subject::Champion(id) => {
                let tournament =
                    self.host.tournament(id).await?.filter(|it| pings(Some(it.server())));
                tournament.map(|tournament| match subject {
                    Subject::Bracket(_) => views::invited(&tournament).to_vec(),
                    _ => views::congratulated(&tournament),
                })
            }
            _ => None,
        }
        .unwrap_or_default();
        members.retain(|member| self.calls.admit(*member));
        Ok(members)
    }

    async fn draw_subject(
        self: &Arc<Self>,
        place: Place,
        subject: Subject,
        latest: Option<&Arc<Session>>,
        counted_from: Option<Moment>,
    ) -> Result<Message, Fault> {
        let host = &self.host;
        let drawn = match (subject, latest) {
            (Subject::Game(game), Some(session)) if session.id() == game => {
                self.draw_board(session, counted_from).await
            }
            (Subject::Game(game), _) => match Box::pin(host.last_state(game)).await {
                Ok(Some(session)) => Box::pin(self.draw_board(&session, None)).await,
                Err(fault @ Fault::Locked) => return Err(fault),
                _ => None,
            },
            (Subject::Words { language, .. }, Some(session)) => {
                Some(Box::pin(views::in_words(host, session, language, counted_from)).await)
            }
            (Subject::Call(..), Some(session)) => {
                views::call(host, session, &self.board_link(session))
            }
            (Subject::Signpost(thread), _) => self
                .session(Place::Channel(thread))
                .and_then(|session| views::signpost(host, &session, thread)),
            (Subject::Bracket(id), _) => Box::pin(host.tournament(id))
                .await?
                .map(|tournament| views::bracket(host, &tournament, self.holdup(&tournament))),
            (Subject::Champion(id), _) => Box::pin(host.tournament(id))
                .await?
                .map(|tournament| views::champion(host, &tournament)),
            (Subject::Race(id), _) => Box::pin(views::race(host, id)).await?,
            (Subject::DailyPost(day), _) => Box::pin(views::daily_post(host, place, day)).await?,
            _ => None,
        };
        Ok(drawn.unwrap_or_else(|| {
            let language =
                latest.map_or_else(Language::default, |session| host.language_of(session));
            Message::plain(language, &text!("board-no-longer-kept"))
        }))
    }

    /// `None` if drawing panics, in which case the game is set aside.
    async fn draw_board(
        self: &Arc<Self>,
        session: &Session,
        counted_from: Option<Moment>,
    ) -> Option<Message> {
        let drawn =
            AssertUnwindSafe(views::board(&self.host, session, counted_from)).catch_unwind().await;
        let board =
            drawn.inspect_err(|_| self.set_aside(session.location().place(), session.id())).ok()?;
        let (Some(fixture), Location::Channel { server, parent: Some(parent), .. }) =
            (session.fixture(), session.location())
        else {
            return Some(board);
        };
        let link = self.way_to(server, parent, Subject::Bracket(fixture.tournament));
        Some(Box::pin(views::with_its_tournament(&self.host, session, fixture, &link, board)).await)
    }

    fn set_aside(self: &Arc<Self>, place: Place, game: GameId) {
        self.hear(&Update::Broken(place, game));
        let host = Arc::clone(&self.host);
        self.tasks.spawn(async move { host.set_aside(place, game).await });
    }

    pub(super) async fn shows_the_truth(
        self: &Arc<Self>,
        place: Place,
        subject: Subject,
        clicked: &Clicked,
    ) -> bool {
        let drawn = self.draw_subject(place, subject, self.session(place).as_ref(), None).await;
        drawn.is_ok_and(|message| message.looks_like(&clicked.content, &clicked.button_ids))
    }
}
