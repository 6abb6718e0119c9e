//! A channel's housekeeping: pins, pings, and putting old boards to rest. None of it can fail a game.

use std::sync::Arc;

use tokio::time::sleep;

use super::record::{Chore, Draft, Mark, Owed, Pin, Sent, Unpinned};
use super::{Publisher, Screen};
use crate::discord::message::Message;
use crate::discord::rest::{Backoff, Body, Cause, Failure, MessageId, Priority, Route};
use crate::session::{ChannelId, GameId, MemberId};

pub(super) fn ping_text(member: MemberId) -> String {
    format!("<@{member}>, it's your move!")
}

impl Publisher {
    /// Starts the channel's chores if it has any and they are not running.
    pub(super) fn tidy(self: &Arc<Self>, channel: ChannelId, screen: &mut Screen) {
        if !screen.tidying && screen.record.has_chores(screen.latest.as_deref()) {
            screen.tidying = true;
            self.tasks.spawn(Arc::clone(self).run_chores(channel));
        }
    }

    async fn run_chores(self: Arc<Self>, channel: ChannelId) {
        let mut backoff = Backoff::default();
        loop {
            self.save_soon(channel);
            let Some(chore) = self.with(channel, |screen| {
                let chore = screen.record.next_chore(screen.latest.as_deref());
                screen.tidying = chore.is_some();
                chore
            }) else {
                return;
            };
            let done = match chore {
                Chore::Ping(member, draft) => self.ping(channel, member, draft).await,
                Chore::Pin(message) => self.pin(channel, message).await,
                Chore::Owed(owed) => self.pay(channel, owed).await,
            };
            match done {
                Ok(()) => backoff = Backoff::default(),
                Err(_passing) => sleep(backoff.next()).await,
            }
        }
    }

    /// `Ok(Some(..))` is a refusal, and `Err` a failure that may pass.
    async fn housekeep(&self, route: Route, body: Option<Body>) -> Result<Option<Cause>, Failure> {
        let pass = self.rest.ready(&route, Priority::Housekeeping).await;
        match self.rest.send(pass, &route, body).await {
            Ok(_) => Ok(None),
            Err(failure) if failure.may_pass() => Err(failure),
            Err(failure) => match failure.cause() {
                // Whatever was to be done to it, a message that is gone needs no more.
                Cause::MessageGone | Cause::ChannelGone => Ok(None),
                cause => Ok(Some(cause)),
            },
        }
    }

    async fn ping(
        self: &Arc<Self>,
        channel: ChannelId,
        member: MemberId,
        draft: Draft,
    ) -> Result<(), Failure> {
        let pass = self.rest.ready(&Route::post(channel), Priority::Housekeeping).await;
        let session = self.with(channel, |screen| screen.latest.clone());
        let Some(session) =
            session.filter(|it| it.reminder().is_some_and(|(who, _)| who == member))
        else {
            return Ok(());
        };
        let link = self.link(session.venue()).unwrap_or_default();
        let message =
            Message::markdown(format!("{} {link}", ping_text(member))).pinging(Some(member));
        let sent = match self.post(channel, pass, draft, Mark::Ping(member), message).await {
            Ok(message) => Sent::As(message),
            Err(failure) if failure.may_pass() => return Err(failure),
            Err(_) => Sent::Refused,
        };
        self.with(channel, |screen| {
            screen.record.ping.iter_mut().for_each(|ping| ping.sent = sent)
        });
        Ok(())
    }

    async fn pin(self: &Arc<Self>, channel: ChannelId, message: MessageId) -> Result<(), Failure> {
        let mut refusal = None;
        if let Some(stuck) = self.with(channel, |screen| screen.record.stuck_pin) {
            refusal = self.housekeep(Route::unpin(channel, stuck), None).await?;
            self.with(channel, |screen| screen.record.stuck_pin.take_if(|_| refusal.is_none()));
        }
        if refusal.is_none() {
            let is_current = self.with(channel, |screen| {
                screen.record.set_pin(message, Pin::Asked);
                screen.record.message() == Some(message)
            });
            if !is_current {
                return Ok(());
            }
            self.save_now(channel).await?;
            refusal = self.housekeep(Route::pin(channel, message), None).await?;
        }
        let pin = refusal.map_or(Pin::Yes, |cause| {
            Pin::Refused(match cause {
                Cause::Forbidden => Unpinned::NoPermission,
                Cause::PinsFull => Unpinned::Full,
                _ => Unpinned::Other,
            })
        });
        self.with(channel, |screen| {
            screen.record.set_pin(message, pin);
            if pin != Pin::Yes {
                self.wake(channel, screen);
            }
        });
        Ok(())
    }

    async fn pay(self: &Arc<Self>, channel: ChannelId, owed: Owed) -> Result<(), Failure> {
        let mut then = None;
        match owed {
            Owed::Delete(message) => {
                let refusal = self.housekeep(Route::delete(channel, message), None).await?;
                then = refusal.map(|_| Owed::Unpin(message));
            }
            Owed::Unpin(message) => {
                if self.housekeep(Route::unpin(channel, message), None).await?.is_some() {
                    self.with(channel, |screen| *screen.record.stuck_pin.get_or_insert(message));
                }
            }
            Owed::Sweep(mark) => match self.find(channel, mark, Priority::Housekeeping).await {
                Err(failure) if failure.may_pass() => return Err(failure),
                found => then = found.ok().flatten().map(Owed::Delete),
            },
            Owed::Farewell(message, game) => {
                let body = Body::of(&self.farewell(game).await);
                self.housekeep(Route::edit(channel, message), Some(body)).await?;
            }
        }
        self.with(channel, |screen| {
            screen.record.paid(owed);
            screen.record.owed.extend(then);
        });
        Ok(())
    }

    async fn farewell(self: &Arc<Self>, game: GameId) -> Message {
        let closed = self.host.store().closed(game).await.ok().flatten();
        let board = closed.and_then(|session| self.draw(&Arc::new(session)));
        board
            .unwrap_or_else(|| Message::plain("This game has ended, and I can't show it any more."))
    }
}
