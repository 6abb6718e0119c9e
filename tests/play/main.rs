//! The games with no Discord: their boards, and the terminal front end.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "tests fail by panicking"
)]

mod picture;
mod rabbit;
mod released;
#[cfg(unix)]
mod terminal;
mod transcripts;

use recess::board::{Control, Name};
use recess::game::{Level, Refusal};
use recess::games::Setup;
use recess::session::{
    Cast, ChannelId, Event, GameId, Member, MemberId, Moment, Opening, Session, Timeouts, Venue,
};

fn members(names: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Member> {
    (1..)
        .zip(names)
        .map(|(id, name)| Member { id: MemberId(id), name: Name::new(name.as_ref()) })
        .collect()
}

fn open(setup: Setup, cast: Cast, seed: u64) -> Session {
    let venue = Venue::Channel { channel: ChannelId(1), server: None, parent: None };
    let opening = Opening::new(venue, setup, cast);
    Session::open(opening, GameId(u64::MAX), Timeouts::DEFAULT, seed, Moment(0))
}

fn apply(session: &Session, event: &Event) -> Result<Session, Refusal> {
    session.apply(event, session.since()).map(|step| step.session)
}

fn press(member: &Member, control: Control) -> Event {
    Event::Press { by: member.clone(), control }
}

fn typed(member: &Member, text: &str) -> Event {
    Event::Move { by: member.id, text: text.to_owned(), prompt: None }
}

/// A session as it opened, and the history that seats `members` and begins its game.
fn seating(setup: Setup, members: &[Member], seed: u64) -> (Session, Vec<(Moment, Event)>) {
    let opener = members[0].clone();
    if members.len() == 1 {
        return (open(setup, Cast::Solo(opener), seed), Vec::new());
    }
    let joins = members[1..].iter().map(|member| press(member, Control::Join));
    let events = joins.chain([press(&opener, Control::Start)]).map(|it| (Moment(0), it)).collect();
    (open(setup, Cast::Lobby { opener, level: Level::Easy }, seed), events)
}

fn after(start: &Session, events: &[(Moment, Event)]) -> Session {
    start.clone().replay(events, |_| {}).unwrap()
}
