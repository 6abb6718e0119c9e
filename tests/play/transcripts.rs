//! A few moves go in, and the boards and refusals come out as snapshots that a player could read.

use std::fmt::Write;

use recess::board::Request;
use recess::discord::Message;
use recess::games::{Kind, Setup};
use recess::session::{Event, Member, Moment, Participants, Session};
use serde_json::json;

use crate::{after, apply, members, open, press, seating, setup, typed};

const NAMES: [&str; 5] = ["Ann", "Bob", "Cat", "Dev", "Eve"];
/// As long as a name in a code block can be.
const LONG_NAMES: [&str; 4] = ["Annamargaret", "Bartholomeus", "Christabella", "Desdemona Wu"];

fn show(session: &Session) -> String {
    let message = Message::board(session);
    // Discord shows a deadline by the reader's own clock.
    let mut text = match message.content().split_once("<t:") {
        Some((before, after)) => format!("{before}20:05:00{}", after.split_once('>').unwrap().1),
        None => message.content().to_owned(),
    };
    for row in json!(message)["components"].as_array().unwrap() {
        let buttons = row["components"].as_array().unwrap().iter();
        let labels: Vec<_> =
            buttons.map(|button| format!("[{}]", button["label"].as_str().unwrap())).collect();
        text += &format!("\n{}", labels.join(" "));
    }
    text
}

/// A lobby that all of `members` have joined.
fn lobby(setup: Setup, members: &[Member]) -> Session {
    let (opened, events) = seating(setup, members, 0);
    after(&opened, &events[..events.len() - 1])
}

/// Each step of `script` is a player's initial and a move. A step that ends in `!` is shown.
pub fn transcript(start: Session, members: &[Member], script: &str) -> String {
    let (mut session, mut events, mut text) = (start.clone(), Vec::new(), show(&start));
    for step in script.split("; ") {
        let member = members.iter().find(|it| it.name.as_str().starts_with(&step[..1])).unwrap();
        let event = match step[2..].trim_end_matches('!') {
            "/resign" => Event::Resign(member.id),
            "[Start]" => press(member, Request::Start),
            "[Accept]" => press(member, Request::Accept),
            text => typed(member, text),
        };
        write!(text, "\n\n> {}: {}", member.name, step[2..].trim_end_matches('!')).unwrap();
        match apply(&session, &event) {
            Ok(next) => {
                session = next;
                events.push((Moment(0), event));
                text.extend(step.ends_with('!').then(|| format!("\n{}", show(&session))));
            }
            Err(refusal) => write!(text, "\n(only to {}) {refusal}", member.name).unwrap(),
        }
    }
    for page in start.review(Default::default(), Default::default(), &events).unwrap_or_default() {
        write!(text, "\n\n> [Review]\n{}", Message::pages(Default::default(), &[page]).content())
            .unwrap();
    }
    text
}

#[test]
fn chopsticks_for_two() {
    let members = members(&NAMES[..2]);
    let cast = Participants::Challenge { from: members[0].clone(), to: members[1].id };
    let start = open(setup(Kind::Chopsticks, &[]), cast, 0);
    let script = "B [Accept]!; B a l l; A hit; A s 1 1; A s 5 0; A a l l; B a l l; A a l l!; \
                  B a l l; B s 1 0; B a r l; A a l l; A a l r!";
    insta::assert_snapshot!(transcript(start, &members, script));
}

#[test]
fn chopsticks_for_three() {
    let members = members(&NAMES[..3]);
    let start = lobby(setup(Kind::Chopsticks, &[("rules", "cutoff")]), &members);
    let script = "A [Start]; A a l r; A a l r 1; A a l r 3!; B /resign!";
    insta::assert_snapshot!(transcript(start, &members, script));
}

#[test]
fn chopsticks_for_four() {
    let members = members(LONG_NAMES);
    let start = lobby(setup(Kind::Chopsticks, &[]), &members);
    let script = "A [Start]!; A a l l 2; B a l l 3; C a l l 4; D a r l 1!; A a l l 3; B a l r 1; \
                  C a r l 2!; D a l r 3; A /resign!; B /resign!";
    insta::assert_snapshot!(transcript(start, &members, script));
}

#[test]
fn cricket_for_four() {
    let members = members(LONG_NAMES);
    let start = lobby(setup(Kind::Cricket, &[]), &members);
    let script = "A [Start]!; A odd; A 1; B 2; A bat!; A 6; B 1; A 2; B 2; C 4; B 4; B 3!; A 1; \
                  B 2; A 2; D 3; A 1!; D 5; A 5!; B /resign; D /resign!";
    insta::assert_snapshot!(transcript(start, &members, script));
}

#[test]
fn cricket_for_two() {
    let members = members(&NAMES[..2]);
    let (opened, events) = seating(setup(Kind::Cricket, &[]), &members, 0);
    let start = after(&opened, &events);
    let script = "A 4; A even; A 5!; A 2; B 7; B 3!; A bat!; A 6; B 5; A 4; B 1; A 4; B 6!; A 5; \
                  B 5!; B 3; A 2; B 6; A 5; B 1; A 1!";
    insta::assert_snapshot!(transcript(start, &members, script));
}

#[test]
fn cricket_for_five() {
    let members = members(NAMES);
    let start = lobby(setup(Kind::Cricket, &[("overs", "1")]), &members);
    let script = "A [Start]; A odd; A 1; B 2; A bat; A 6; B 1; A 2; B 2; C 4; B 3!; C 1; B 1; E 1; \
                  B 1; B 6; A 1; B 4; A 4; D 4; A 1!; D 2; A 2; E 3; A 3; B 6; A 5!";
    insta::assert_snapshot!(transcript(start, &members, script));
}
