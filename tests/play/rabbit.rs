//! The rabbit's boards and refusals, as snapshots that a player could read.

use recess::game::{Game, Seating};
use recess::games::{Setup, rabbit};
use recess::session::Cast;

use crate::transcripts::transcript;
use crate::{members, open};

#[test]
fn the_rabbit() {
    let members = members(["Ann"]);
    let start =
        open(Setup::Rabbit(rabbit::Options::DEFAULT), Cast::Seeded(members[0].clone(), 0), 0);
    let script = "A p; A j; A w w; A hop; A wd p!; A w w w wd wd wd wd p; A w w w wa w wd p!; \
                  A w w wd wd wd p!";
    insta::assert_snapshot!(transcript(start, &members, script));
}

#[test]
fn a_hard_map() {
    let members = members(["Ann"]);
    let easy = rabbit::Options::new(None, Some(4), Some(6), rabbit::Goal::All).unwrap();
    let hard = easy.with_difficulty(rabbit::Difficulty::Hard).unwrap();
    let route = rabbit::Rabbit::start(hard, Seating::of(1), 42).route();
    let route: Vec<_> = route.iter().map(ToString::to_string).collect();
    let script = format!("A {}!; A {}!", route[..8].join(" "), route[8..].join(" "));
    let start = open(Setup::Rabbit(hard), Cast::Seeded(members[0].clone(), 42), 0);
    insta::assert_snapshot!(transcript(start, &members, &script));
}
