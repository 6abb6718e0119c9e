//! What was settled about a session before it began, beside the game's own options.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::text::Language;

/// A rematch is played on the same terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Terms {
    /// That of whoever began the game.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) language: Language,
    /// Set where the bot is not a member, and so no moderator has agreed to its ratings.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) unrated: bool,
    /// The length of a series.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) best_of: Option<u8>,
    /// The server's own time for a move.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) move_secs: Option<u32>,
    /// Whether it moved to a thread from a busy channel, which shows the way until play begins.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) signposted: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) fixture: Option<Fixture>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct TournamentId(pub(crate) u64);

/// The match of a tournament that a game belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fixture {
    pub(crate) tournament: TournamentId,
    pub(crate) number: u8,
}
