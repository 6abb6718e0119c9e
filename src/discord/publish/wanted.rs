//! Which messages an update of the host's calls for, and which it is done with.

use std::sync::Arc;

use super::Publisher;
use super::planner::{Millis, Pinning, Subject};
use crate::competition::{Competition, Phase, Stage};
use crate::host::{Fault, Host, Update};
use crate::session::{ChannelId, Location, Place, Session, Stake};

/// A message beside a session's board and its call, which are [`Channel::follow`](super::Channel::follow)'s.
struct Wanted {
    channel: ChannelId,
    subject: Subject,
    /// It is drawn anew when this changes. `None` once the message is no longer wanted.
    revision: Option<u32>,
    pinning: Pinning,
}

impl Wanted {
    fn unpinned(channel: ChannelId, subject: Subject, revision: Option<u32>) -> Self {
        Self { channel, subject, revision, pinning: Pinning::No }
    }
}

impl Subject {
    /// A competition's own post. A race has a sign-up in its place until its time has begun to run.
    pub(crate) fn post_of(competition: &Competition) -> Self {
        let is_a_sign_up = competition.was_scheduled() && competition.ends_on().is_zero();
        match competition.race().is_some() && !is_a_sign_up {
            true => Self::Race(competition.race_id()),
            false => Self::Bracket(competition.id()),
        }
    }
}

fn wanted(host: &Host, update: &Update) -> Vec<Wanted> {
    match update {
        Update::Session(news) => signposts(&news.session),
        Update::Competition(competition) => posts(host, competition, true),
        Update::Closed(competition) => posts(host, competition, false),
        Update::Daily(post) => {
            let subject = Subject::DailyPost(post.day);
            vec![Wanted::unpinned(post.channel, subject, Some(post.revision()))]
        }
        Update::Replaced(_) | Update::Broken(..) | Update::NewDay(_) => Vec::new(),
    }
}

/// The least time between two edits of a post that a crowd changes.
fn rest(update: &Update) -> Millis {
    match update {
        Update::Daily(_) => 10_000,
        Update::Competition(competition) if competition.is_on_the_clock() => 2_000,
        _ => 0,
    }
}

/// A competition's post, its roll call, and once a tournament is won the announcement of its champion.
fn posts(host: &Host, competition: &Competition, is_open: bool) -> Vec<Wanted> {
    let (channel, is_a_tournament) = (competition.channel(), competition.race().is_none());
    let is_near = competition
        .upcoming()
        .is_some_and(|set| matches!(set.phase, Phase::Near | Phase::Called(_)));
    let is_pinned = (is_near || is_a_tournament && *competition.stage() == Stage::Running)
        && host.settings(competition.server()).pins;
    let mut posts = vec![Wanted {
        channel,
        subject: Subject::post_of(competition),
        revision: is_open.then_some(competition.revision()),
        pinning: if is_pinned { Pinning::Yes } else { Pinning::No },
    }];
    let sign_up = Subject::Bracket(competition.id());
    if competition.was_scheduled() && posts[0].subject != sign_up {
        posts.push(Wanted::unpinned(channel, sign_up, is_open.then_some(u32::MAX)));
    }
    for part in 0..competition.calls().len() {
        let revision = competition.upcoming().map(|_| 0);
        posts.push(Wanted::unpinned(channel, Subject::RollCall(competition.id(), part), revision));
    }
    if is_a_tournament && *competition.stage() == Stage::Won {
        let champion = Subject::Champion(competition.id());
        posts.push(Wanted::unpinned(channel, champion, is_open.then_some(0)));
    }
    posts
}

/// The ways to a session in a thread: from the channel while it gathers its players, and in an arena
/// from each player's last table until they come.
fn signposts(session: &Session) -> Vec<Wanted> {
    let Location::Channel { channel: thread, parent: Some(parent), .. } = session.location() else {
        return Vec::new();
    };
    let signpost = |channel, is_wanted: bool| {
        let revision = is_wanted.then_some(session.id().0 as u32);
        Wanted::unpinned(channel, Subject::Signpost(thread), revision)
    };
    if let Some(Stake::Points { came_from, .. }) = session.terms().stake() {
        let on_their_way = session.on_their_way();
        let is_still_at = |table| on_their_way.iter().any(|(_, from)| *from == table);
        let tables = came_from.into_iter().flatten();
        return tables.map(|from| signpost(from, is_still_at(from))).collect();
    }
    let is_gathering = session.is_running() && !session.has_begun();
    Vec::from_iter(session.terms().signposted.then(|| signpost(parent, is_gathering)))
}

impl Publisher {
    /// The one way that the publisher learns what to show.
    pub(crate) fn hear(self: &Arc<Self>, update: Update) {
        match &update {
            Update::Session(news) => {
                let location = news.session.location();
                let settings = self.host.settings(location.server());
                self.change(location.place(), |channel| {
                    channel.follow(news.clone(), settings, self.now())
                });
            }
            Update::Replaced(news) => self.change(news.session.location().place(), |channel| {
                channel.draw_from(Subject::Game(news.session.id()), Update::Session(news.clone()))
            }),
            Update::Broken(place, game) => self.change(*place, |channel| channel.drop_game(*game)),
            Update::Closed(competition) => {
                drop(self.threads_refused.lock().remove(&competition.id()))
            }
            Update::NewDay(today) => {
                let is_past = |subject| matches!(subject, Subject::DailyPost(day) if day < *today);
                for (place, _) in self.tracked(is_past) {
                    self.change(place, |channel| channel.state.retire(is_past));
                }
            }
            Update::Competition(_) | Update::Daily(_) => {}
        }
        for Wanted { channel, subject, revision, pinning } in wanted(&self.host, &update) {
            self.change(Place::Channel(channel), |channel| match revision {
                Some(revision) => {
                    channel.state.want(subject, revision, pinning);
                    channel.state.rest_between_edits(subject, rest(&update));
                    channel.draw_from(subject, update.clone());
                }
                None => channel.state.retire(|other| other == subject),
            });
        }
    }

    /// What a message is about, for one that the host no longer announces.
    pub(super) async fn recall(
        &self,
        place: Place,
        subject: Subject,
    ) -> Result<Option<Update>, Fault> {
        let host = &self.host;
        Ok(match subject {
            Subject::Game(game) => match host.last_state(game).await? {
                Some(session) => Some(Update::Session(host.news_of(session.into()).await)),
                None => None,
            },
            Subject::Bracket(id) | Subject::Champion(id) => {
                host.competition(id).await?.map(Update::Closed)
            }
            Subject::Race(id) => host.competition(id.number).await?.map(Update::Closed),
            Subject::DailyPost(day) => {
                let mut channels = host.daily_channels().into_iter();
                let Some((server, _)) =
                    channels.find(|(_, channel)| Place::Channel(*channel) == place)
                else {
                    return Ok(None);
                };
                host.daily_post(server, day).await?.map(|post| Update::Daily(post.into()))
            }
            _ => None,
        })
    }
}
