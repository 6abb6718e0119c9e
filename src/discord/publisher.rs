//! Makes each channel show what the host holds, however Discord behaves.
//!
//! A channel has up to two tasks, and none while it is up to date. Its *lane* keeps one write of
//! the board in flight, always of the newest state. Its *chores* pin, unpin, delete and ping, so
//! that none of those can delay a move. Both work from a saved [`Record`], so a kill between two
//! requests leaves nothing stray.

mod chores;
mod lane;
mod posting;
mod record;
mod saving;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use self::lane::Lane;
use self::record::Record;
use self::saving::Unsaved;
use super::interaction::Clicked;
use super::message::Message;
use super::reply::Responder;
use super::rest::{Cause, Priority, Rest, Route};
use crate::host::{Host, News};
use crate::session::{ChannelId, Event, Place, Session, Sight, Venue, Void};
use crate::store::Fault;

/// How long an answer waits to learn whether the board is still there.
const CHECK_PATIENCE: Duration = Duration::from_millis(1500);

pub(super) struct Publisher {
    host: Arc<Host>,
    rest: Arc<Rest>,
    tasks: TaskTracker,
    screens: Mutex<HashMap<ChannelId, Box<Screen>>>,
    unsaved: Mutex<Unsaved>,
}

#[derive(Default)]
struct Screen {
    record: Record,
    /// What the board should show.
    latest: Option<Arc<Session>>,
    lane: Option<Box<Lane>>,
    tidying: bool,
    checking: bool,
}

/// How a write of the board turned out.
#[derive(Clone, Copy, Debug)]
pub(super) enum Shown {
    Yes,
    /// It is still being tried.
    Late,
    /// Why not, in words for a player.
    Failed(&'static str),
}

impl Shown {
    pub(super) const PATIENCE: Duration = Duration::from_secs(10);
}

/// A way to learn whether a session's board was shown.
pub(super) struct Watch {
    pub(super) session: Arc<Session>,
    outcome: oneshot::Receiver<Shown>,
}

impl Watch {
    pub(super) async fn shown(self) -> Shown {
        // A lane that finds nothing to write just lets go of its watchers.
        timeout(Shown::PATIENCE, self.outcome)
            .await
            .map_or(Shown::Late, |it| it.unwrap_or(Shown::Yes))
    }
}

impl Screen {
    /// Whether `session` is news.
    fn learn(&mut self, session: Arc<Session>) -> bool {
        let age = |session: &Session| (session.id(), session.revision());
        let is_news = self.latest.as_deref().is_none_or(|latest| age(latest) < age(&session));
        if is_news {
            self.latest = Some(session);
        }
        is_news
    }

    fn sight(&self) -> Sight {
        match (&self.lane, &self.latest) {
            (Some(lane), _) if lane.failing => Sight::Delayed,
            (None, Some(latest)) if !self.record.shows(latest) => Sight::Blocked,
            _ => Sight::Clear,
        }
    }
}

impl Publisher {
    /// Takes up whatever was left undone. Boards that were up to date are left alone.
    pub(super) async fn restore(
        host: Arc<Host>,
        rest: Arc<Rest>,
        tasks: TaskTracker,
    ) -> Result<Arc<Self>, Fault> {
        type Screens = HashMap<ChannelId, Box<Screen>>;
        let add = |screens: &mut Screens, channel, record: Result<Record, Fault>| {
            let unreadable =
                |fault: &_| tracing::error!(%channel, %fault, "a board is lost track of");
            let record = record.inspect_err(unreadable).unwrap_or_default();
            screens.insert(channel, Box::new(Screen { record, ..Screen::default() }));
        };
        let mut screens = host.store().screens(Screens::new(), add).await?;
        host.for_each_idle(|session| {
            if let Place::Channel(channel) = session.venue().place() {
                screens.entry(channel).or_default().latest = Some(Arc::clone(session));
            }
        });
        let is_behind = |screen: &Screen| !screen.record.is_settled(screen.latest.as_deref());
        let behind: Vec<_> = screens.iter().filter(|it| is_behind(it.1)).map(|it| *it.0).collect();
        let (screens, unsaved) = (Mutex::new(screens), Mutex::default());
        let publisher = Arc::new(Self { host, rest, tasks, screens, unsaved });
        for channel in behind {
            publisher.with(channel, |screen| {
                publisher.wake(channel, screen);
            });
        }
        Ok(publisher)
    }

    pub(super) fn hear(self: &Arc<Self>, news: News) {
        match news {
            News::Changed(session) => {
                let Place::Channel(channel) = session.venue().place() else { return };
                self.with(channel, |screen| {
                    if screen.learn(session) {
                        self.wake(channel, screen);
                    }
                });
            }
            News::Broken(Place::Channel(channel), game) => self.with(channel, |screen| {
                screen.latest.take_if(|latest| latest.id() == game);
                self.wake(channel, screen);
            }),
            News::Broken(Place::Daily(_), _) => {}
        }
    }

    /// Shows `session`, as [`hear`](Self::hear) is about to, and tells how that went.
    pub(super) fn watch(self: &Arc<Self>, session: Arc<Session>) -> Watch {
        self.watch_after(session, |_| {})
    }

    /// Posts the board anew, and then deletes the old copy.
    pub(super) fn post_again(self: &Arc<Self>, session: Arc<Session>) -> Watch {
        self.watch_after(session, Record::post_again)
    }

    fn watch_after(self: &Arc<Self>, session: Arc<Session>, change: fn(&mut Record)) -> Watch {
        let (watcher, outcome) = oneshot::channel();
        if let Place::Channel(channel) = session.venue().place() {
            self.with(channel, |screen| {
                screen.learn(Arc::clone(&session));
                change(&mut screen.record);
                self.wake(channel, screen).watchers.push(watcher);
            });
        }
        Watch { session, outcome }
    }

    /// Answers the click that led to `session`. On an idle board the answer carries the board:
    /// one request, outside the global limit. Two of those in flight could land in either order,
    /// so on a busy board the click is only acknowledged, and lends its token to the lane.
    ///
    /// Must be called before the task that made the change yields, or the lane starts without it.
    pub(super) async fn show_clicked(
        self: &Arc<Self>,
        session: Arc<Session>,
        clicked: Clicked,
        mut responder: Responder,
    ) {
        let Place::Channel(channel) = session.venue().place() else { return };
        let carries = self.with(channel, |screen| {
            screen.learn(session);
            if !clicked.private {
                screen.record.note_copy(clicked.message);
            }
            let carries = screen.lane.is_none() && !responder.has_answered();
            if carries {
                screen.lane = Some(Box::default());
            } else {
                self.wake(channel, screen).expect_hook();
            }
            carries
        });
        if carries {
            return self.run_lane(channel, Some((clicked.message, responder))).await;
        }
        let usable = responder.acknowledge().await;
        self.with(channel, |screen| {
            if let Some(lane) = &mut screen.lane {
                lane.take_hook(usable.then(|| (clicked.message, responder.hook().clone())));
            }
        });
    }

    /// Makes sure that a running game's board is there. With no intent for messages, asking is
    /// the only way to learn that it was deleted.
    pub(super) async fn check(self: &Arc<Self>, channel: ChannelId) {
        let Some((session, message)) = self.with(channel, |screen| {
            let running = screen.latest.clone().filter(|session| session.is_running())?;
            let in_place = screen.lane.is_none() && screen.record.shows(&running);
            let first = !std::mem::replace(&mut screen.checking, true);
            first.then(|| (running, screen.record.message().filter(|_| in_place)))
        }) else {
            return;
        };
        let check = async {
            if let Some(message) = message {
                let route = Route::look(channel, message);
                let pass = self.rest.ready(&route, Priority::Housekeeping).await;
                match self.rest.send(pass, &route, None).await.map_err(|failure| failure.cause()) {
                    Ok(_) | Err(Cause::Limited | Cause::Unknown) => return,
                    // Without Read Message History an edit can still tell.
                    Err(_) => {}
                }
            }
            self.watch_after(session, Record::doubt).shown().await;
        };
        let _ = timeout(CHECK_PATIENCE, check).await;
        self.with(channel, |screen| screen.checking = false);
    }

    /// A refused click on a board that could not be edited lends its token, which needs no
    /// permission, so that the board's buttons come alive again.
    pub(super) async fn mend(
        self: &Arc<Self>,
        channel: ChannelId,
        clicked: Clicked,
        responder: &mut Responder,
    ) {
        let is_stale = self.with(channel, |screen| {
            screen.sight() == Sight::Blocked && screen.record.message() == Some(clicked.message)
        });
        if is_stale && responder.acknowledge().await {
            let hook = Some((clicked.message, responder.hook().clone()));
            self.with(channel, |screen| self.wake(channel, screen).take_hook(hook));
        }
    }

    pub(super) fn sight(&self, place: Place) -> Sight {
        let Place::Channel(channel) = place else { return Sight::Clear };
        self.with(channel, |screen| screen.sight())
    }

    /// Whether a rematch here would keep the board's message.
    pub(super) fn is_reusable(&self, channel: ChannelId) -> bool {
        self.with(channel, |screen| screen.record.is_reusable(self.host.clock().wall()))
    }

    pub(super) fn link(&self, venue: Venue) -> Option<String> {
        let Venue::Channel { channel, server, .. } = venue else { return None };
        let message = self.screens.lock().get(&channel)?.record.message()?;
        let server = server.map_or("@me".to_owned(), |server| server.to_string());
        Some(format!("https://discord.com/channels/{server}/{channel}/{message}"))
    }

    /// Ends the game of a channel that is gone, and sends it nothing more. With `only`, it is gone
    /// if it is that channel or a thread of it.
    pub(super) async fn close(self: &Arc<Self>, channel: ChannelId, only: Option<ChannelId>) {
        let mut turn = self.host.enter(Place::Channel(channel)).await;
        let parent = match turn.session().map(|session| session.venue()) {
            Some(Venue::Channel { parent, .. }) => parent,
            _ => None,
        };
        if only.is_some_and(|gone| gone != channel && Some(gone) != parent) {
            return;
        }
        let closed = turn.apply(Event::End(Void::Unreachable)).await;
        self.with(channel, |screen| {
            (screen.record, screen.latest) = (Record::default(), closed.ok());
        });
        self.save_soon(channel);
    }

    /// Works on a channel's screen, which exists only while there is something to remember.
    fn with<T>(&self, channel: ChannelId, work: impl FnOnce(&mut Screen) -> T) -> T {
        let mut screens = self.screens.lock();
        let screen = screens.entry(channel).or_default();
        let result = work(screen);
        let is_busy = screen.lane.is_some() || screen.tidying || screen.checking;
        let is_open = screen.latest.as_ref().is_some_and(|session| !session.is_closed());
        if !is_busy && !is_open && screen.record.is_empty() {
            screens.remove(&channel);
        }
        result
    }

    /// The channel's lane, started if it was not running.
    fn wake<'a>(self: &Arc<Self>, channel: ChannelId, screen: &'a mut Screen) -> &'a mut Lane {
        screen.lane.get_or_insert_with(|| {
            let publisher = Arc::clone(self);
            self.tasks.spawn(async move { publisher.run_lane(channel, None).await });
            Box::default()
        })
    }

    /// `None` if drawing panics, in which case the game is set aside.
    fn draw(self: &Arc<Self>, session: &Arc<Session>) -> Option<Message> {
        let draw = std::panic::AssertUnwindSafe(|| Message::board(session, self.host.clock()));
        let drawn = std::panic::catch_unwind(draw).ok();
        if drawn.is_none() {
            let (host, place, game) =
                (Arc::clone(&self.host), session.venue().place(), session.id());
            self.hear(News::Broken(place, game));
            self.tasks.spawn(async move {
                let mut turn = host.enter(place).await;
                if turn.session().is_some_and(|session| session.id() == game) {
                    turn.set_aside();
                }
            });
        }
        drawn
    }
}
