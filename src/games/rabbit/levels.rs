//! The levels of the trail. Each is a file in `levels/`, drawn as a board in letters draws it.

use serde::{Deserialize, Serialize};

use super::deal::Deal;
use super::{Map, drawing};
use crate::game::{Refusal, within};
use crate::text::{Text, text};

macro_rules! files {
    ($($name:literal)*) => { [$(include_str!(concat!("../../../levels/", $name, ".txt"))),*] };
}

const MAPS: [&str; 64] = files!(
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16"
    "17" "18" "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30" "31" "32"
    "33" "34" "35" "36" "37" "38" "39" "40" "41" "42" "43" "44" "45" "46" "47" "48"
    "49" "50" "51" "52" "53" "54" "55" "56" "57" "58" "59" "60" "61" "62" "63" "64"
);
const CHAPTERS: [&str; 8] =
    ["carrying", "jumping", "hedges", "ice", "stopping", "order", "orchards", "plans"];
const FIRST_ORCHARD: TrailLevel = TrailLevel(49);

/// A level's number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct TrailLevel(u8);

impl TrailLevel {
    pub(crate) const LAST: Self = Self(MAPS.len() as u8);
    pub(crate) const IN_A_CHAPTER: usize = MAPS.len() / CHAPTERS.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=Self::LAST.0).map(Self)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn chapter(self) -> Text {
        text!("trail-chapter", chapter = self.chapter_word())
    }

    pub(super) fn title(self) -> Text {
        text!("trail-title", level = self.0, levels = Self::LAST.0, chapter = self.chapter())
    }

    /// What its chapter teaches if it is the first, and the idea of an orchard.
    pub(super) fn lesson(self) -> Option<Text> {
        match self.map() {
            Map::Orchard => Some(text!("trail-idea", level = self.0)),
            _ => self
                .opened_by()
                .is_none()
                .then(|| text!("trail-lesson", chapter = self.chapter_word())),
        }
    }

    /// The level that has to be won before it. The first of a chapter is open from the start.
    pub(crate) fn opened_by(self) -> Option<Self> {
        (!self.index().is_multiple_of(Self::IN_A_CHAPTER)).then(|| Self(self.0 - 1))
    }

    pub(crate) fn map(self) -> Map {
        if self < FIRST_ORCHARD { Map::Garden } else { Map::Orchard }
    }

    pub(super) fn next(self) -> Option<Self> {
        (self < Self::LAST).then_some(Self(self.0 + 1))
    }

    pub(super) fn carrots(self) -> u16 {
        MAPS[self.index()].matches('c').count() as u16
    }

    pub(super) fn deal(self) -> Option<Deal> {
        drawing::read(MAPS[self.index()], self.map()).ok()
    }

    fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    fn chapter_word(self) -> &'static str {
        CHAPTERS[self.index() / Self::IN_A_CHAPTER]
    }
}

impl TryFrom<i64> for TrailLevel {
    type Error = Refusal;

    fn try_from(number: i64) -> Result<Self, Refusal> {
        within("`level`", number, 1..=Self::LAST.0).map(Self)
    }
}
