//! The rabbit's boards and refusals, as snapshots that a player could read.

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
