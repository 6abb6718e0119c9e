//! Keyed hashes that stand for members where a limit has to outlast `/forget`.

use ring::hmac;
use rusqlite::Connection;

use super::{Fault, first_row};
use crate::session::{Day, MemberHash, MemberId};

pub(super) struct Hasher(hmac::Key);

impl Hasher {
    pub(super) fn load(db: &Connection) -> Result<Self, Fault> {
        let sql = "SELECT value FROM meta WHERE key = 'hash_secret'";
        let secret: [u8; 32] = first_row(db, sql, [], |row| Ok(row.get(0)?))?
            .ok_or_else(|| Fault::Corrupt("the hash secret is gone".to_owned()))?;
        Ok(Self(hmac::Key::new(hmac::HMAC_SHA256, &secret)))
    }

    pub(super) fn member(&self, member: MemberId) -> MemberHash {
        self.hash(&member.0.to_be_bytes())
    }

    /// The same for two members in either order, and different on each day.
    pub(super) fn pair(&self, a: MemberHash, b: MemberHash, day: Day) -> MemberHash {
        self.hash(&[&a.min(b)[..], &a.max(b), &day.0.to_be_bytes()].concat())
    }

    fn hash(&self, bytes: &[u8]) -> MemberHash {
        let tag = hmac::sign(&self.0, bytes);
        std::array::from_fn(|index| tag.as_ref()[index])
    }
}
