//! The games with no Discord: their boards, and the terminal front end.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "tests fail by panicking"
)]

mod picture;
mod rabbit;

#[cfg(unix)]
mod terminal;
mod transcripts;

use recess::board::{Name, Request};
use recess::game::{Given, Level, Refusal};
use recess::games::{Kind, Setup};
use recess::session::{
    ChannelId, Event, GameId, Location, Member, MemberId, Moment, NewSession, Participants,
    Session, Timeouts,
};

fn members(names: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Member> {
    (1..)
        .zip(names)
        .map(|(id, name)| Member { id: MemberId(id), name: Name::new(name.as_ref()) })
        .collect()
}

fn setup(kind: Kind, options: &[(&str, &str)]) -> Setup {
    let given: Vec<_> = options.iter().map(|(name, value)| (*name, value.to_string())).collect();
    kind.setup(&Given(&given)).unwrap()
}

fn open(setup: Setup, participants: Participants, seed: u64) -> Session {
    let location = Location::Channel { channel: ChannelId(1), server: None, parent: None };
    Session::start(
        NewSession::new(location, setup, participants),
        GameId(u64::MAX),
        Timeouts::DEFAULT,
        seed,
        Moment(0),
    )
}

fn apply(session: &Session, event: &Event) -> Result<Session, Refusal> {
    session.handle(event, session.since()).map(|step| step.session)
}

fn press(member: &Member, request: Request) -> Event {
    Event::Press { by: member.clone(), request }
}

fn typed(member: &Member, text: &str) -> Event {
    Event::Move { by: member.id, text: text.to_owned(), prompt: None }
}

/// A session as it opened, and the history that seats `members` and begins its game.
fn seating(setup: Setup, members: &[Member], seed: u64) -> (Session, Vec<(Moment, Event)>) {
    let opener = members[0].clone();
    if members.len() == 1 {
        return (open(setup, Participants::Solo(opener), seed), Vec::new());
    }
    let joins = members[1..].iter().map(|member| press(member, Request::Join));
    let events = joins.chain([press(&opener, Request::Start)]).map(|it| (Moment(0), it)).collect();
    (open(setup, Participants::Lobby { opener, level: Level::Easy }, seed), events)
}

fn after(start: &Session, events: &[(Moment, Event)]) -> Session {
    start.clone().replay(events, |_| {}).unwrap()
}
