//! The part of bringing a file up to format 5 that SQL can't do. `migrations/5.sql` has just made each
//! race a competition, with its seed where its map belongs and with bare ids for forgotten racers.

use rusqlite::{Connection, params};
use serde::Deserialize;
use serde_json::{Value, json};

use super::hashes::Hasher;
use super::{Fault, json, rows, run};
use crate::game::Seating;
use crate::games::Setup;
use crate::session::MemberId;

pub(super) fn finish_races(db: &Connection) -> Result<(), Fault> {
    let hasher = Hasher::load(db)?;
    let sql = "SELECT id, state FROM competitions WHERE json_valid(state) AND state -> '$.mode.Race' NOT NULL";
    for (id, mut state) in
        rows(db, sql, [], |row| Ok((row.get::<_, i64>(0)?, json::<Value>(row, 1)?)))?
    {
        let setup = Setup::deserialize(&state["setup"])?;
        let map = &mut state["mode"]["Race"]["map"];
        *map = json!(setup.start(Seating::of(1), u64::deserialize(&*map)?).without_seed());
        for gone in state["forgotten"].as_array_mut().into_iter().flatten() {
            gone["hash"] = json!(hasher.member(MemberId::deserialize(&gone["hash"])?));
        }
        run(db, "UPDATE competitions SET state = ? WHERE id = ?", params![state.to_string(), id])?;
    }
    Ok(())
}
