//! Writes one channel's board until it shows the newest state, one request at a time.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, oneshot};
use tokio::time::{sleep, timeout};

use super::record::{Mark, Record, Target, Unpinned, Write};
use super::{Publisher, Shown};
use crate::discord::message::Message;
use crate::discord::reply::Responder;
use crate::discord::rest::{Backoff, Body, Cause, Failure, Hook, MessageId, Priority, Route};
use crate::session::{ChannelId, Event, Place, Void};

/// A write that timed out may still land, on top of a newer one. So after this long, draw again.
const SETTLE: Duration = Duration::from_secs(10);
/// How long to wait for a click's token rather than spend a request of the global limit.
const HOOK_PATIENCE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(super) struct Lane {
    pub(super) watchers: Vec<oneshot::Sender<Shown>>,
    /// The token of the latest click, and the message that it can edit.
    hook: Option<(MessageId, Hook)>,
    /// Clicks whose acknowledgement is on its way.
    hooks_due: u32,
    new_hook: Arc<Notify>,
    /// Whether the latest write failed, and is to be tried again.
    pub(super) failing: bool,
}

impl Lane {
    pub(super) fn expect_hook(&mut self) {
        self.hooks_due += 1;
    }

    pub(super) fn take_hook(&mut self, hook: Option<(MessageId, Hook)>) {
        self.hooks_due = self.hooks_due.saturating_sub(1);
        if hook.is_some() {
            self.hook = hook;
            self.new_hook.notify_waiters();
        }
    }

    fn tell(&mut self, shown: Shown) {
        self.watchers.drain(..).for_each(|watcher| _ = watcher.send(shown));
    }
}

/// One run of a channel's lane.
struct Run<'a> {
    publisher: &'a Arc<Publisher>,
    channel: ChannelId,
    backoff: Backoff,
    /// The writes that Discord refused, which are not worth asking for again.
    refused: Vec<Write>,
}

impl Publisher {
    /// `click` is an unanswered click that may carry the first write.
    pub(super) async fn run_lane(
        self: &Arc<Self>,
        channel: ChannelId,
        click: Option<(MessageId, Responder)>,
    ) {
        let mut run =
            Run { publisher: self, channel, backoff: Backoff::default(), refused: Vec::new() };
        if let Some((message, responder)) = click {
            run.carry(message, responder).await;
        }
        while let Some(write) = run.next_or_finish() {
            Box::pin(run.attempt(write)).await;
        }
    }
}

impl Run<'_> {
    fn record<T>(&self, work: impl FnOnce(&mut Record) -> T) -> T {
        self.publisher.save_soon(self.channel);
        self.publisher.with(self.channel, |screen| work(&mut screen.record))
    }

    fn lane<T>(&self, work: impl FnOnce(&mut Lane) -> T) -> Option<T> {
        self.publisher.with(self.channel, |screen| screen.lane.as_deref_mut().map(work))
    }

    fn next(&self) -> Option<Write> {
        let now = self.publisher.host.clock().wall();
        let write = self.publisher.with(self.channel, |screen| {
            let write = screen.record.next_write(screen.latest.as_ref(), now);
            self.publisher.tidy(self.channel, screen);
            write
        });
        write.filter(|write| !self.refused.iter().any(|refused| refused.is_like(write)))
    }

    fn next_or_finish(&self) -> Option<Write> {
        let write = self.next();
        if write.is_none() {
            self.publisher.with(self.channel, |screen| screen.lane = None);
            self.publisher.save_soon(self.channel);
        }
        write
    }

    fn draw(&self, write: &Write) -> Option<Message> {
        let board = self.publisher.draw(&write.session)?;
        Some(match write.picture.unpinned {
            None => board,
            Some(Unpinned::NoPermission) => board.with_note("Not pinned: I lack Pin Messages."),
            Some(Unpinned::Full) => board.with_note("Not pinned: the pins here are full."),
            Some(Unpinned::Other) => board.with_note("Not pinned: Discord won't pin here."),
        })
    }

    async fn carry(&mut self, message: MessageId, mut responder: Responder) {
        let write = self.next().filter(|write| write.target == Target::Edit(message));
        if let Some((write, board)) =
            write.and_then(|write| Some((write.clone(), self.draw(&write)?)))
        {
            match responder.carry(&board).await {
                Ok(()) => {
                    self.shown(|record| record.edited(&write));
                    self.lane(|lane| lane.hook = Some((message, responder.hook().clone())));
                    return;
                }
                // The channel's own route will tell whether anything is wrong with the board.
                Err(failure) => self.allow_for(&failure, &mut responder).await,
            }
        }
        self.publisher.tasks.spawn(async move { responder.acknowledge().await });
    }

    async fn allow_for(&self, failure: &Failure, responder: &mut Responder) {
        match failure {
            Failure::TimedOut => self.settle_later(),
            Failure::Limited { wait, cap: true, .. } => {
                tokio::join!(Box::pin(responder.acknowledge()), sleep(*wait));
            }
            _ => {}
        }
    }

    /// Waits until `write` may be sent, and then sends the newest state in its place.
    async fn attempt(&mut self, write: Write) {
        let (rest, channel) = (&self.publisher.rest, self.channel);
        let Some((hook, hooks_due, new_hook)) =
            self.lane(|lane| (lane.hook.clone(), lane.hooks_due, Arc::clone(&lane.new_hook)))
        else {
            return;
        };
        let route = match (write.target, hook) {
            (Target::Post(_), _) => Route::post(channel),
            (Target::Edit(message), Some((of, hook))) if of == message => {
                Route::edit_original(&hook)
            }
            (Target::Edit(_), _) if hooks_due > 0 => {
                let _ = timeout(HOOK_PATIENCE, new_hook.notified()).await;
                self.lane(|lane| lane.hooks_due = 0);
                return;
            }
            (Target::Edit(message), _) => Route::edit(channel, message),
        };
        let pass = tokio::select! {
            biased;
            pass = rest.ready(&route, Priority::Player) => pass,
            () = new_hook.notified(), if matches!(write.target, Target::Edit(_)) => return,
        };
        let Some(write) = self.next().filter(|newest| newest.target == write.target) else {
            return;
        };
        let Some(board) = self.draw(&write) else { return };
        let result = match write.target {
            Target::Edit(_) => {
                let sent = rest.send(pass, &route, Some(Body::of(&board))).await;
                sent.map(|_| self.shown(|record| record.edited(&write)))
            }
            Target::Post(draft) => {
                let challenged = write.session.challenge().filter(|_| !write.seen);
                let board = board.pinging(challenged.map(|(_, to)| to));
                let mark = Mark::Board(write.session.id());
                let posted = self.publisher.post(channel, pass, draft, mark, board).await;
                let now = self.publisher.host.clock().wall();
                posted.map(|message| self.shown(|record| record.posted(&write, message, now)))
            }
        };
        self.lane(|lane| lane.failing = result.as_ref().is_err_and(Failure::may_pass));
        match result {
            Ok(()) => self.backoff = Backoff::default(),
            Err(failure) if failure.may_pass() => self.wait_out(&failure, &new_hook).await,
            Err(_) if !route.is_the_bots() => drop(self.lane(|lane| lane.hook = None)),
            Err(failure) => self.accept_refusal(write, failure.cause()).await,
        }
    }

    fn shown(&self, note: impl FnOnce(&mut Record)) {
        self.publisher.save_soon(self.channel);
        self.publisher.with(self.channel, |screen| {
            note(&mut screen.record);
            // A watcher may be waiting for a later state than the one just written.
            let is_newest = screen.latest.as_ref().is_some_and(|it| screen.record.shows(it));
            if let Some(lane) = screen.lane.as_mut().filter(|_| is_newest) {
                lane.tell(Shown::Yes);
            }
        });
    }

    async fn wait_out(&mut self, failure: &Failure, new_hook: &Notify) {
        match failure {
            Failure::Limited { wait, cap: true, .. } => sleep(*wait).await,
            // The limiter holds the route shut, and another may be open.
            Failure::Limited { .. } => {}
            _ => {
                if matches!(failure, Failure::TimedOut) {
                    self.settle_later();
                }
                // A click that was acknowledged shows that Discord is back.
                let _ = timeout(self.backoff.next(), new_hook.notified()).await;
            }
        }
    }

    fn settle_later(&self) {
        let (publisher, channel) = (Arc::clone(self.publisher), self.channel);
        tokio::spawn(async move {
            sleep(SETTLE).await;
            publisher.with(channel, |screen| {
                screen.record.doubt();
                publisher.wake(channel, screen);
            });
        });
    }

    async fn accept_refusal(&mut self, write: Write, cause: Cause) {
        let is_edit = matches!(write.target, Target::Edit(_));
        match cause {
            Cause::MessageGone if is_edit => return self.record(Record::message_gone),
            // A new message reopens the thread.
            Cause::Archived if is_edit && !write.session.is_closed() => {
                self.refused.push(write);
                return self.record(Record::post_again);
            }
            Cause::ChannelGone => self.publisher.close(self.channel, None).await,
            Cause::Locked => self.abandon(&write).await,
            _ if !is_edit && !write.seen => self.abandon(&write).await,
            _ => {}
        }
        self.record(|record| record.refused(&write));
        self.lane(|lane| lane.tell(Shown::Failed(explain(cause))));
        self.refused.push(write);
    }

    /// Frees the channel of a game that nobody can see.
    async fn abandon(&self, write: &Write) {
        let mut turn = self.publisher.host.enter(Place::Channel(self.channel)).await;
        if turn.session().is_some_and(|session| session.id() == write.session.id()) {
            // If this cannot be saved either, the game's own deadline frees the channel.
            let _ = turn.apply(Event::End(Void::Unreachable)).await;
        }
    }
}

fn explain(cause: Cause) -> &'static str {
    match cause {
        Cause::Forbidden => {
            "I lack the permission View Channel or Send Messages (in a thread, Send Messages in \
             Threads). A server admin can grant it"
        }
        Cause::Locked => "this thread is locked, so its game has ended",
        Cause::Archived => "this thread is archived",
        Cause::ChannelGone => "the channel is gone",
        Cause::AutoMod => "AutoMod blocked it",
        _ => "Discord refused it",
    }
}
