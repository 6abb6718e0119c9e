//! Runs tournaments: opens each match's thread and games, and announces the champion.
//!
//! The store takes a result to its bracket in the transaction that saves it. A runner only compares
//! the stored tournament with what there is, and does what is missing, so it can be killed anywhere.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::sleep;

use super::publish::{Publisher, Shown, Subject, Wanted};
use super::rest::{Cause, Rest};
use super::threads::{self, ThreadKind};
use super::views;
use crate::game::Refusal;
use crate::host::{Error, Host, News};
use crate::session::{
    ChannelId, Event, Fixture, GameId, Member, Opening, Place, TournamentId, Venue, Verdict, Void,
};
use crate::text::text;
use crate::tournament::{Cancellation, Match, Stage, Tournament};

const SIGN_UP_LASTS: Duration = Duration::from_secs(24 * 60 * 60);
/// A tournament is cancelled when one match has failed this often to get a thread that works,
/// which takes about four minutes.
const THREAD_ATTEMPTS: u32 = 10;
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const OUTAGE_PAUSE: Duration = Duration::from_secs(3);
const RETRY: Duration = Duration::from_secs(1);

pub(super) struct Tournaments {
    host: Arc<Host>,
    rest: Arc<Rest>,
    publisher: Arc<Publisher>,
    /// Each wakes a runner, and may name a thread or channel that is lost.
    runners: Mutex<HashMap<TournamentId, UnboundedSender<Option<ChannelId>>>>,
}

struct Runner {
    all: Arc<Tournaments>,
    id: TournamentId,
    thread_kind: ThreadKind,
    /// By match: how often it has failed to get a thread.
    failures: HashMap<u8, u32>,
    /// The Unix time before which no thread is opened. What stops one usually stops them all, and
    /// too many refusals get an address banned.
    paused_until: Duration,
    /// Whether a thread may have been opened and not saved, because of a kill or a lost answer.
    may_have_strays: bool,
}

/// When a runner next looks at its tournament, unless it is woken sooner.
enum Next {
    Now,
    After(Duration),
    Never,
}

/// The messages that the publisher is to keep for a tournament that is not closed yet.
pub(super) fn wanted(host: &Host, tournament: &Tournament) -> Vec<Wanted> {
    let (id, channel, stage) = (tournament.id(), tournament.channel(), tournament.stage());
    let pinned = matches!(stage, Stage::Running) && host.settings(Some(tournament.server())).pins;
    let bracket =
        Wanted { channel, subject: Subject::Bracket(id), revision: tournament.revision(), pinned };
    let champion =
        matches!(stage, Stage::Won).then(|| Wanted::once(channel, Subject::Champion(id)));
    [bracket].into_iter().chain(champion).collect()
}

impl Tournaments {
    pub(super) fn new(host: Arc<Host>, rest: Arc<Rest>, publisher: Arc<Publisher>) -> Arc<Self> {
        Arc::new(Self { host, rest, publisher, runners: Mutex::default() })
    }

    pub(super) fn run(self: &Arc<Self>, id: TournamentId, thread_kind: ThreadKind) {
        let (wake, woken) = unbounded_channel();
        self.runners.lock().insert(id, wake);
        let (all, (failures, paused_until)) = (Arc::clone(self), Default::default());
        let runner = Runner { all, id, thread_kind, failures, paused_until, may_have_strays: true };
        tokio::spawn(runner.run(woken));
    }

    /// Shows a change that has just been saved, and has the runner act on it.
    pub(super) fn changed(&self, tournament: &Tournament) {
        self.show(tournament);
        self.wake(Some(tournament.id()), None);
    }

    pub(super) fn hear(&self, news: &News) {
        match news {
            News::Changed(session) if !session.is_running() => {
                let (Some(fixture), Place::Channel(thread)) =
                    (session.fixture(), session.venue().place())
                else {
                    return;
                };
                self.wake(
                    Some(fixture.tournament),
                    (session.void() == Some(Void::Unreachable)).then_some(thread),
                );
            }
            News::Changed(_) => {}
            News::Broken(..) => self.wake(None, None),
        }
    }

    /// Wakes one runner or all of them, with word of a channel or thread that is `lost`.
    pub(super) fn wake(&self, only: Option<TournamentId>, lost: Option<ChannelId>) {
        for (_, runner) in
            self.runners.lock().iter().filter(|(id, _)| only.is_none_or(|it| it == **id))
        {
            let _ = runner.send(lost);
        }
    }

    /// Ends every runner.
    pub(super) fn stop(&self) {
        self.runners.lock().clear();
    }

    fn show(&self, tournament: &Tournament) {
        wanted(&self.host, tournament).into_iter().for_each(|it| self.publisher.show(it));
    }
}

impl Runner {
    async fn run(mut self, mut woken: UnboundedReceiver<Option<ChannelId>>) {
        let mut lost = Vec::new();
        while !woken.is_closed() {
            while let Ok(channel) = woken.try_recv() {
                lost.extend(channel);
            }
            match self.advance(&mut lost).await {
                Ok(Next::Now) => {}
                Ok(Next::After(wait)) => tokio::select! {
                    channel = woken.recv() => lost.extend(channel.flatten()),
                    () = self.all.host.clock().sleep(wait) => {}
                },
                Ok(Next::Never) => break,
                Err(error) => {
                    tracing::warn!(tournament = self.id.0, %error, "a tournament is held up");
                    sleep(RETRY).await;
                }
            }
        }
        self.all.runners.lock().remove(&self.id);
    }

    async fn advance(&mut self, lost: &mut Vec<ChannelId>) -> Result<Next, Error> {
        let Some(tournament) = self.all.host.store().tournament(self.id).await? else {
            return Ok(Next::Never);
        };
        if let Some(&channel) = lost.last() {
            self.lose(&tournament, channel).await?;
            lost.pop();
            return Ok(Next::Now);
        }
        self.all.show(&tournament);
        for fixture in tournament.abandoned() {
            self.end_game(fixture, true).await?;
        }
        match tournament.stage() {
            Stage::SignUp => {
                if self.now() < self.opened_at() + SIGN_UP_LASTS {
                    return Ok(Next::After(LONGEST_PAUSE));
                }
                self.change(|it| it.cancel(Cancellation::SignUpRanOut)).await
            }
            Stage::Running => self.play(&tournament).await,
            Stage::Won | Stage::Cancelled(_) => self.close(&tournament).await,
        }
    }

    async fn lose(&mut self, tournament: &Tournament, channel: ChannelId) -> Result<Next, Error> {
        if channel == tournament.channel() {
            return self.change(|it| it.cancel(Cancellation::ChannelGone)).await;
        }
        let Some(fixture) = tournament.matches().iter().find(|it| it.thread == Some(channel))
        else {
            return Ok(Next::Now);
        };
        self.change(move |it| it.thread_lost(channel)).await?;
        self.note_failure(fixture.number).await
    }

    /// Begins every game that is due, and opens one thread.
    async fn play(&mut self, tournament: &Tournament) -> Result<Next, Error> {
        let mut threadless = None;
        for (fixture, players) in tournament.due() {
            match (fixture.thread, fixture.game) {
                (_, Some(_)) if self.end_game(fixture, false).await? => return Ok(Next::Now),
                (_, Some(_)) => {}
                (Some(thread), None) => {
                    self.begin_game(tournament, fixture, players, thread).await?;
                    return Ok(Next::Now);
                }
                (None, None) => threadless = threadless.or(Some((fixture.number, players))),
            }
        }
        match (threadless, self.paused_until.checked_sub(self.now())) {
            (None, _) => Ok(Next::After(LONGEST_PAUSE)),
            (_, Some(pause)) => Ok(Next::After(pause)),
            _ if self.may_have_strays => self.take_up_strays(tournament).await,
            (Some((number, players)), _) => self.open_thread(tournament, number, players).await,
        }
    }

    /// Frees a match of a game that is no longer there or, `even_if_running`, no longer wanted.
    /// Returns whether it did.
    async fn end_game(&self, fixture: &Match, even_if_running: bool) -> Result<bool, Error> {
        let Some(game) = fixture.game else { return Ok(false) };
        if let Some(thread) = fixture.thread {
            let mut turn = self.all.host.enter(Place::Channel(thread)).await;
            if turn.session().is_some_and(|session| session.id() == game) {
                if !even_if_running {
                    return Ok(false);
                }
                turn.apply(Event::End(Void::Stopped)).await?;
            }
        }
        // This changes nothing if the game's own result has arrived meanwhile.
        self.record_no_result(game).await.map(|_| true)
    }

    async fn record_no_result(&self, game: GameId) -> Result<Next, Error> {
        self.change(move |it| it.record(game, Verdict::NoResult)).await
    }

    async fn begin_game(
        &self,
        tournament: &Tournament,
        fixture: &Match,
        [lower, higher]: [&Member; 2],
        thread: ChannelId,
    ) -> Result<(), Error> {
        let (server, parent) = (Some(tournament.server()), Some(tournament.channel()));
        let players =
            [(lower.clone(), fixture.wins[0].into()), (higher.clone(), fixture.wins[1].into())];
        let venue = Venue::Channel { channel: thread, server, parent };
        let mut opening =
            Opening::of_a_match(venue, tournament.setup(), players, fixture.played().into());
        opening.terms.language = tournament.language();
        opening.terms.best_of = Some(tournament.best_of()).filter(|games| *games > 1);
        opening.terms.fixture = Some(Fixture { tournament: self.id, number: fixture.number });

        let mut turn = self.all.host.enter(venue.place()).await;
        if turn.session().is_some_and(|other| other.is_running()) {
            turn.apply(Event::End(Void::Stopped)).await?;
        }
        turn.open(opening).await.map(drop)
    }

    /// The second is for when AutoMod refuses the players' names.
    fn thread_names(
        &self,
        tournament: &Tournament,
        number: u8,
        [lower, higher]: [&Member; 2],
    ) -> [String; 2] {
        let language = views::tournament_language(&self.all.host, tournament);
        let names = [
            text!("thread-match-of", number = number, first = &higher.name, second = &lower.name),
            text!("thread-match", number = number),
        ];
        names.map(|name| threads::fitted(&name.words(language)))
    }

    /// Gives each match that lacks a thread the one that bears its name, if there is one.
    async fn take_up_strays(&mut self, tournament: &Tournament) -> Result<Next, Error> {
        let (rest, server, channel) = (&self.all.rest, tournament.server(), tournament.channel());
        let found = match threads::opened_since(rest, server, channel, self.opened_at()).await {
            Err(failure) if failure.may_pass() => return Ok(self.pause(OUTAGE_PAUSE)),
            found => found.unwrap_or_default(),
        };
        for (fixture, players) in tournament.due().filter(|(it, _)| it.thread.is_none()) {
            let names = self.thread_names(tournament, fixture.number, players);
            if let Some((thread, _)) = found.iter().find(|(_, name)| names.contains(name)) {
                self.seat(fixture.number, players, *thread).await?;
            }
        }
        self.may_have_strays = false;
        Ok(Next::Now)
    }

    async fn open_thread(
        &mut self,
        tournament: &Tournament,
        number: u8,
        players: [&Member; 2],
    ) -> Result<Next, Error> {
        let names = self.thread_names(tournament, number, players);
        match threads::open(&self.all.rest, tournament.channel(), self.thread_kind, names).await {
            Ok(thread) => {
                let seated = self.seat(number, players, thread).await;
                self.may_have_strays = seated.is_err();
                seated
            }
            Err(failure) => match failure.cause() {
                Cause::Limited => Ok(Next::Now),
                // An outage of Discord's is waited out, however long it lasts.
                Cause::Unknown => {
                    self.may_have_strays = true;
                    Ok(self.pause(OUTAGE_PAUSE))
                }
                Cause::ChannelGone => self.change(|it| it.cancel(Cancellation::ChannelGone)).await,
                // The kind of channel is not stored, so after a restart it is learned this way.
                Cause::WrongKindOfChannel | Cause::Other => {
                    self.thread_kind = match self.thread_kind {
                        ThreadKind::InText => ThreadKind::InAnnouncements,
                        ThreadKind::InAnnouncements => ThreadKind::InText,
                    };
                    self.note_failure(number).await
                }
                _ => self.note_failure(number).await,
            },
        }
    }

    async fn seat(
        &self,
        number: u8,
        players: [&Member; 2],
        thread: ChannelId,
    ) -> Result<Next, Error> {
        threads::add_members(&self.all.rest, thread, players.map(|it| it.id).into());
        self.change(move |it| it.set_thread(number, thread)).await
    }

    async fn note_failure(&mut self, number: u8) -> Result<Next, Error> {
        let count = self.failures.entry(number).or_default();
        *count += 1;
        match *count {
            count @ ..THREAD_ATTEMPTS => Ok(self.pause(RETRY * (1 << (count - 1)))),
            _ => self.change(|it| it.cancel(Cancellation::NoThreads)).await,
        }
    }

    fn pause(&mut self, wait: Duration) -> Next {
        self.paused_until = self.now() + wait.min(LONGEST_PAUSE);
        Next::Now
    }

    fn now(&self) -> Duration {
        self.all.host.clock().wall()
    }

    /// An id is a Unix time.
    fn opened_at(&self) -> Duration {
        Duration::from_micros(self.id.0)
    }

    /// The announcement stays wanted until the closing is saved, so that it is made only once.
    async fn close(&self, tournament: &Tournament) -> Result<Next, Error> {
        let (publisher, channel, champion) =
            (&self.all.publisher, tournament.channel(), Subject::Champion(self.id));
        if let Shown::Pending | Shown::HeldFor(_) =
            publisher.until_shown(Place::Channel(channel), champion).await
        {
            return Ok(Next::After(RETRY));
        }
        self.all.host.store().close_tournament(self.id).await?;
        publisher.retire(channel, |it| it == champion || it == Subject::Bracket(self.id));
        Ok(Next::Never)
    }

    /// A refusal means that the tournament has moved on, which the next look will show.
    async fn change(
        &self,
        change: impl Fn(&mut Tournament) -> Result<(), Refusal> + Send + 'static,
    ) -> Result<Next, Error> {
        let _ = self.all.host.store().change_tournament(self.id, change).await?;
        Ok(Next::Now)
    }
}
