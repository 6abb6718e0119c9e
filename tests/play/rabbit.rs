//! The rabbit's boards and refusals, as snapshots that a player could read.

use recess::game::Seating;
use recess::games::Kind;
use recess::session::Participants;

use crate::transcripts::transcript;
use crate::{members, open, setup};

#[test]
fn the_rabbit() {
    let members = members(["Ann"]);
    let start = open(setup(Kind::Rabbit, &[]), Participants::Seeded(members[0].clone(), 0), 0);
    let script = "A p; A j; A w w; A hop; A wd p!; A w w w wd wd wd wd p; A w w w wa w wd p!; \
                  A w w wd wd wd p!";
    insta::assert_snapshot!(transcript(start, &members, script));
}

#[test]
fn a_hard_map() {
    let members = members(["Ann"]);
    let hard = setup(Kind::Rabbit, &[("difficulty", "hard")]);
    let route = hard.start(Seating::of(1), 42).puzzle().unwrap().route();
    let route: Vec<_> = route.iter().map(ToString::to_string).collect();
    let script = format!("A {}!; A {}!", route[..8].join(" "), route[8..].join(" "));
    let start = open(hard, Participants::Seeded(members[0].clone(), 42), 0);
    insta::assert_snapshot!(transcript(start, &members, &script));
}
