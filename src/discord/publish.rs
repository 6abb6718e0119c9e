//! Makes each channel show what the host holds, however Discord behaves.
//!
//! The [`planner`] decides what to ask of Discord, and the [`executor`] asks it. Between them they
//! serve every message that is kept up to date: boards, calls, brackets and announcements. A channel
//! that is up to date has no task. Its state is saved, so a kill leaves nothing stray.

mod channel;
mod draw;
mod executor;
mod find;
mod holdups;
mod interactions;
mod planner;
mod saving;
mod send;
mod wanted;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub(super) use self::channel::Asking;
use self::channel::Channel;
pub(super) use self::find::subject_of;
pub(super) use self::interactions::Hold;
use self::planner::{Attempt, ChannelState, Key, Lane, Millis, Pinning, Token};
pub(super) use self::planner::{Presence, Shown, Subject};
pub(super) use self::wanted::Wanted;
use super::message::channel_link;
use super::rate_limit::RateLimit;
use super::rest::{MessageId, Rest};
use crate::host::{Fault, Host, Update};
use crate::session::{
    ChannelId, Location, MemberId, Moment, Place, Purpose, ServerId, Session, TournamentId,
};
use crate::text::Text;

/// How long somebody waits to hear whether their board was shown.
const PATIENCE: Duration = Duration::from_secs(8);

pub(super) struct Publisher {
    host: Arc<Host>,
    rest: Arc<Rest>,
    tasks: TaskTracker,
    stopping: CancellationToken,
    channels: Mutex<HashMap<Place, Box<Channel>>>,
    /// The lanes that have a task, each with the means to make it look at its plan again.
    workers: Mutex<HashMap<(Place, Key, Lane), Arc<Notify>>>,
    unsaved: Mutex<HashSet<ChannelId>>,
    /// Where Discord would not let us delete a notice, and until when we leave them.
    keeps_notices: Mutex<HashMap<ChannelId, Millis>>,
    threads_refused: Mutex<HashMap<TournamentId, Text>>,
    /// By challenger and challenged. Past these two limits a member is named but not notified.
    challenges: RateLimit<(MemberId, MemberId)>,
    calls: RateLimit<MemberId>,
}

/// A step that has begun.
struct Job {
    place: Place,
    attempt: Attempt,
    /// The place's newest session when it began.
    session: Option<Arc<Session>>,
    /// The token that a follow-up is posted with.
    token: Option<Token>,
    /// What the board counts the present wait from, if it is showing that wait.
    counted_from: Option<Moment>,
}

impl Publisher {
    /// Reads what each channel was showing. Nothing is sent before [`resume`](Self::resume).
    pub(super) async fn restore(
        host: Arc<Host>,
        rest: Arc<Rest>,
        tasks: TaskTracker,
        stopping: CancellationToken,
    ) -> Result<Arc<Self>, Fault> {
        type Channels = HashMap<Place, Box<Channel>>;
        let add = |channels: &mut Channels, channel, state: Result<ChannelState, Fault>| {
            let log = |fault: &_| tracing::error!(%channel, %fault, "a board is lost track of");
            channels.insert(
                Place::Channel(channel),
                Channel::of(state.inspect_err(log).unwrap_or_default()).into(),
            );
        };
        let channels = Mutex::new(host.screens(Channels::new(), add).await?);
        Ok(Arc::new(Self {
            host,
            rest,
            tasks,
            stopping,
            channels,
            workers: Mutex::default(),
            unsaved: Mutex::default(),
            keeps_notices: Mutex::default(),
            threads_refused: Mutex::default(),
            challenges: RateLimit::new(2, Duration::from_secs(60)),
            calls: RateLimit::new(10, Duration::from_secs(10)),
        }))
    }

    /// Takes up whatever was left undone, given the host's sessions and the other messages that are
    /// still wanted.
    pub(super) fn resume(self: &Arc<Self>, wanted: &[Wanted]) {
        let (now, mut channels) = (self.now(), self.channels.lock());
        self.host.for_each_session(|session| {
            let channel = channels.entry(session.location().place()).or_default();
            channel.follow(
                Arc::clone(session),
                self.host.settings(session.location().server()),
                now,
            );
            channel.note_resumed(now);
            for (signpost, _) in Wanted::signposts(session).filter(|(_, is_wanted)| *is_wanted) {
                signpost.add_to(channels.entry(Place::Channel(signpost.channel)).or_default());
            }
        });
        for wanted in wanted {
            let channel = channels.entry(Place::Channel(wanted.channel)).or_default();
            wanted.add_to(channel);
            // These tell of things that their revisions do not count.
            channel
                .state
                .doubt_each(|subject| matches!(subject, Subject::Bracket(_) | Subject::Race(_)));
        }
        channels.retain(|place, channel| {
            channel.state.resume(now);
            self.drive(*place, channel);
            !channel.is_idle()
        });
    }

    /// The one way that the publisher learns a session's state.
    pub(super) fn hear(self: &Arc<Self>, update: &Update) {
        match update {
            Update::Changed(session) => {
                let (location, now) = (session.location(), self.now());
                let settings = self.host.settings(location.server());
                self.change(location.place(), |channel| {
                    channel.follow(Arc::clone(session), settings, now)
                });
                self.redraw_posts_about(session);
                for (signpost, is_wanted) in Wanted::signposts(session) {
                    self.change(Place::Channel(signpost.channel), |channel| match is_wanted {
                        true => signpost.add_to(channel),
                        false => channel.state.retire(|subject| subject == signpost.subject),
                    });
                }
            }
            Update::Broken(place, game) => self.change(*place, |channel| channel.drop_game(*game)),
            Update::Race(race) => {
                self.change(Place::Channel(race.id.channel), |channel| match race.is_over() {
                    true => channel.state.retire(|subject| subject == Subject::Race(race.id)),
                    false => channel.state.want(Subject::Race(race.id), 0, Pinning::No),
                })
            }
            Update::Tournament(tournament) => {
                Wanted::of_a_tournament(&self.host, tournament).for_each(|wanted| self.show(wanted))
            }
            Update::TournamentClosed(tournament) => {
                self.threads_refused.lock().remove(&tournament.id());
                let own = [Subject::Bracket(tournament.id()), Subject::Champion(tournament.id())];
                self.change(Place::Channel(tournament.channel()), |channel| {
                    channel.state.retire(|subject| own.contains(&subject))
                });
            }
        }
    }

    /// The posts that tell who is playing a private board, and who has finished one.
    fn redraw_posts_about(self: &Arc<Self>, session: &Session) {
        match session.location().place() {
            Place::Private(_, Purpose::Race(id))
                if session.revision() == 0 || !session.is_running() =>
            {
                self.redraw(Place::Channel(id.channel), Subject::Race(id))
            }
            Place::Private(member, Purpose::Daily(day))
                if !session.is_running() && !session.is_closed() =>
            {
                let publisher = Arc::clone(self);
                self.tasks.spawn(async move {
                    for channel in
                        publisher.host.daily_channels_of(member, day).await.unwrap_or_default()
                    {
                        publisher.redraw(Place::Channel(channel), Subject::DailyPost(day));
                    }
                });
            }
            _ => {}
        }
    }

    pub(super) fn show(self: &Arc<Self>, wanted: Wanted) {
        self.change(Place::Channel(wanted.channel), |channel| wanted.add_to(channel));
    }

    pub(super) fn retire_everywhere(self: &Arc<Self>, subject: Subject) {
        let mut places: Vec<_> = self.channels.lock().keys().copied().collect();
        places.retain(|place| {
            self.read(*place, |channel| channel.state.key_of(subject)).flatten().is_some()
        });
        for place in places {
            self.change(place, |channel| channel.state.retire(|other| other == subject));
        }
    }

    /// Deletes the line that says that we have started this thread, if Discord allows.
    pub(super) fn sweep_thread_notice(self: &Arc<Self>, parent: ChannelId, thread: ChannelId) {
        self.change(Place::Channel(parent), |it| it.state.sweep(Subject::ThreadNotice(thread)));
    }

    /// Writes a message once more, which also brings it back if it was deleted.
    pub(super) fn redraw(self: &Arc<Self>, place: Place, subject: Subject) {
        self.change(place, |channel| channel.state.doubt(subject));
    }

    /// [`redraw`](Self::redraw), whatever was refused before. Nobody may ever use the bot in this
    /// channel, to show that it has been let back in.
    pub(super) fn try_afresh(self: &Arc<Self>, place: Place, subject: Subject) {
        self.change(place, |channel| {
            channel.state.forget_access();
            channel.state.doubt(subject);
        });
    }

    /// [`redraw`](Self::redraw) for the place's game, if one is running.
    pub(super) fn redraw_game(self: &Arc<Self>, place: Place) {
        if let Some(session) = self.session(place).filter(|session| session.is_running()) {
            self.redraw(place, Subject::Game(session.id()));
        }
    }

    pub(super) fn redraw_brackets(self: &Arc<Self>, place: Place) {
        self.change(place, |channel| {
            channel.state.doubt_each(|other| matches!(other, Subject::Bracket(_)))
        });
    }

    /// `false` while the board's last copy is still to be deleted.
    pub(super) fn post_again(self: &Arc<Self>, place: Place, subject: Subject) -> bool {
        self.change(place, |channel| channel.state.post_again(subject))
    }

    /// Waits until the subject's message is up to date, or it is clear that it won't be soon.
    /// It watches from this call on, not from the first poll.
    pub(super) fn until_shown(
        self: &Arc<Self>,
        place: Place,
        subject: Subject,
    ) -> impl Future<Output = Shown> + use<> {
        let (watcher, shown) = oneshot::channel();
        self.change(place, |channel| channel.watchers.push((subject, watcher)));
        async { timeout(PATIENCE, shown).await.ok().and_then(Result::ok).unwrap_or(Shown::Pending) }
    }

    pub(super) fn shown(&self, place: Place, subject: Subject) -> Shown {
        self.read(place, |channel| channel.state.shown(subject, self.now())).unwrap_or(Shown::Yes)
    }

    /// For a place whose last game is over. Returns whether no message there is still to change.
    pub(super) fn wind_up(self: &Arc<Self>, place: Place) -> bool {
        self.change(place, |it| {
            it.state.retire(|subject| matches!(subject, Subject::Words { .. }))
        });
        self.read(place, Channel::is_idle) != Some(false)
    }

    /// `None` unless the place's board is asking for the move that `session` waits for.
    pub(super) fn asking(&self, session: &Session) -> Option<Asking> {
        self.read(session.location().place(), |channel| channel.asking(session))?
    }

    /// Has the board count the present wait from `from`, and show the new deadline.
    pub(super) fn count_wait_from(self: &Arc<Self>, session: &Session, from: Moment) {
        self.change(session.location().place(), |channel| channel.count_wait_from(session, from));
    }

    /// The place's newest session, as far as it has been saved.
    pub(super) fn session(&self, place: Place) -> Option<Arc<Session>> {
        self.read(place, |channel| channel.session.clone())?
    }

    /// Whether a rematch here would keep the board's message.
    pub(super) fn is_reusable(&self, session: &Session) -> bool {
        let reusable = |channel: &Channel| channel.state.reusable(session.series(), self.now());
        self.read(session.location().place(), reusable).flatten().is_some()
    }

    pub(super) fn message_of(&self, channel: ChannelId, subject: Subject) -> Option<MessageId> {
        self.read(Place::Channel(channel), |channel| channel.state.message_of(subject))?
    }

    /// Empty while the subject has no message.
    pub(super) fn link(
        &self,
        server: Option<ServerId>,
        channel: ChannelId,
        subject: Subject,
    ) -> String {
        self.message_of(channel, subject)
            .map(|_| self.way_to(server, channel, subject))
            .unwrap_or_default()
    }

    /// To the subject's message, or to its channel while it has none.
    pub(super) fn way_to(
        &self,
        server: Option<ServerId>,
        channel: ChannelId,
        subject: Subject,
    ) -> String {
        let message = self.message_of(channel, subject).map(|message| format!("/{message}"));
        channel_link(server, channel) + &message.unwrap_or_default()
    }

    pub(super) fn board_link(&self, session: &Session) -> String {
        match session.location() {
            Location::Channel { channel, server, .. } => {
                self.link(server, channel, Subject::Game(session.id()))
            }
            Location::Private { .. } => String::new(),
        }
    }

    /// Sends a channel nothing more until somebody uses the bot there again. If it `is_gone`, its
    /// messages are forgotten too.
    pub(super) fn lose_access(self: &Arc<Self>, channel: ChannelId, is_gone: bool) {
        self.change(Place::Channel(channel), |channel| channel.state.lose_access(is_gone));
    }

    fn now(&self) -> Millis {
        self.host.clock().date().as_millis() as Millis
    }

    fn read<T>(&self, place: Place, read: impl FnOnce(&Channel) -> T) -> Option<T> {
        self.channels.lock().get(&place).map(|channel| read(channel))
    }

    /// Every change goes through here, and whatever request it calls for is then set going. A
    /// channel is kept only while there is something to remember.
    fn change<T>(self: &Arc<Self>, place: Place, change: impl FnOnce(&mut Channel) -> T) -> T {
        let mut channels = self.channels.lock();
        let channel = channels.entry(place).or_default();
        let was_empty = channel.state.is_empty();
        let result = change(channel);
        self.drive(place, channel);
        if !(was_empty && channel.state.is_empty()) {
            self.save_soon(place);
        }
        if channel.is_idle() {
            channels.remove(&place);
        }
        result
    }
}
