//! Turns one of the planner's steps into a request, and Discord's answer into an outcome.

use std::sync::Arc;

use super::find::Posted;
use super::planner::{Key, Millis, Outcome, Request, Step, Token, Trouble, Via};
use super::{Channel, Job, Publisher};
use crate::discord::message::Message;
use crate::discord::responder::Responder;
use crate::discord::rest::{Backoff, Cause, Failure, Pass, Route};
use crate::session::{ChannelId, Place};

/// How a step is to be sent.
pub(super) enum Means<'a> {
    /// A step that needs no request has no route.
    Route(Option<Route>, Pass),
    Answer(&'a Responder),
}

impl Publisher {
    pub(super) fn route(
        &self,
        place: Place,
        channel: &Channel,
        key: Key,
        step: Step,
    ) -> Option<Route> {
        if step.via == Via::Token {
            let token = channel.state.token_for(key, step.request, self.now())?;
            let followed_up = |message| (!token.is_original).then_some(message);
            return match step.request {
                Request::Post => Some(Route::follow_up(&token.token)),
                Request::Edit(message) => {
                    Some(Route::edit_answer(&token.token, followed_up(message)))
                }
                Request::Delete(message) => {
                    Some(Route::delete_answer(&token.token, followed_up(message)))
                }
                _ => None,
            };
        }
        let Place::Channel(id) = place else { return None };
        match (step.request, channel.state.subject(key)?) {
            (Request::Find, subject) if subject.is_a_notice() && self.keeps_notices(id) => None,
            (Request::Find, _) => Some(Route::recent(id)),
            (Request::Post, _) => Some(Route::post(id)),
            (Request::Edit(message), _) => Some(Route::edit(id, message)),
            (Request::Pin(message), _) => Some(Route::pin(id, message)),
            (Request::Unpin(message), _) => Some(Route::unpin(id, message)),
            (Request::Delete(message), _) => Some(Route::delete(id, message)),
            (Request::Recheck | Request::Retry, _) => None,
        }
    }

    fn keeps_notices(&self, channel: ChannelId) -> bool {
        self.keeps_notices.lock().get(&channel).is_some_and(|until| self.now() < *until)
    }

    pub(super) async fn send(
        self: &Arc<Self>,
        job: &Job,
        means: Means<'_>,
        backoff: &mut Backoff,
    ) -> Outcome {
        let mut pause = || backoff.next().as_millis() as Millis;

        if let Some(wait) = self.ping_delay(job) {
            return Outcome::NotMade { retry_in: wait.as_millis() as Millis + 1 };
        }
        if job.attempt.must_be_saved() && self.save_now(job.place).await.is_err() {
            return Outcome::NotMade { retry_in: pause() };
        }
        let request = job.attempt.step.request;
        let message = match request {
            Request::Post | Request::Edit(_) => Some(self.draw(job)),
            _ => None,
        };
        let sent = match (means, message) {
            (Means::Answer(responder), Some(message)) => self.answer(job, responder, message).await,
            (Means::Route(Some(route), pass), message) => {
                let takes_a_nonce = request == Request::Post && route.is_the_bots();
                let message =
                    message.map(|it| if takes_a_nonce { it.once(job.attempt.nonce) } else { it });
                let body = message.map(|message| message.body(&self.rest));
                let answer = self.rest.send(pass, &route, body).await;
                answer.and_then(|body| match request {
                    Request::Post => {
                        let token = job.token.clone().filter(|_| !route.is_the_bots());
                        let token = token.map(|token| Token { is_original: false, ..token });
                        Ok(body.json::<Posted>()?.outcome(token))
                    }
                    Request::Find => Ok(self.pick_out(job, &body.json::<Vec<Posted>>()?)),
                    _ => Ok(Outcome::Done),
                })
            }
            _ => Ok(Outcome::Done),
        };
        let troubled = |trouble, retry_in| Outcome::Troubled { trouble, retry_in };
        match sent {
            Ok(outcome) => {
                *backoff = Backoff::default();
                outcome
            }
            Err(Failure::Limited { wait, cap: true, .. }) => {
                troubled(Trouble::Capped, wait.as_millis() as Millis)
            }
            // Only this route is shut, so the message goes by its channel.
            Err(Failure::Blocked { .. })
                if job.attempt.step.via == Via::Token && !self.rest.is_blocked() =>
            {
                Outcome::Refused(Cause::Limited)
            }
            // The limiter holds the route shut, and another may be open.
            Err(Failure::Limited { .. } | Failure::Blocked { .. } | Failure::Unsent) => {
                Outcome::NotMade { retry_in: 0 }
            }
            Err(Failure::TimedOut) => troubled(Trouble::TimedOut, pause()),
            Err(Failure::Unknown(_)) => troubled(Trouble::Unknown, pause()),
            Err(refusal) => Outcome::Refused(refusal.cause()),
        }
    }

    async fn answer(
        &self,
        job: &Job,
        responder: &Responder,
        message: Message,
    ) -> Result<Outcome, Failure> {
        if let Request::Edit(_) = job.attempt.step.request {
            return responder.update(message).await.map(|()| Outcome::Done);
        }
        let message = if job.attempt.private { message.private() } else { message };
        let posted: Posted = responder.post(message).await?.json()?;
        Ok(posted.outcome(Some(self.token_of(responder))))
    }
}
