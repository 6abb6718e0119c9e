//! Keeps sessions, their histories and their results in one SQLite file. All SQL is in here.
//!
//! Writes go through one thread and reads through a connection of their own, so neither blocks
//! the async runtime and a slow read never delays a move.

mod daily;
mod error;
mod file;
mod forget;
mod records;
mod results;
mod screens;
mod sessions;
mod writer;

use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rusqlite::Connection;

pub use self::daily::Streak;
pub use self::error::{Fault, OpenError};
pub use self::file::{FORMAT, backup, inspect};
pub use self::records::{Ranked, Record, Score, Stats};
pub use self::sessions::{Change, History, Restored};
use self::writer::Writer;

/// How long a write waits for another program's lock. Discord wants an answer in three seconds.
pub const PATIENCE: Duration = Duration::from_millis(1500);

pub struct Store {
    writer: Writer,
    reader: Arc<Mutex<Connection>>,
    /// Keeps a second bot off the file for as long as it is held.
    _lock: File,
}

impl Store {
    /// Creates the database if there is none, and brings an older one up to date. A file that is
    /// refused is left as it was.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let file::Opened { writer, reader, lock } = file::open(path)?;
        let writer = Writer::spawn(writer).map_err(|error| OpenError::io(path, error))?;
        Ok(Self { writer, reader: Arc::new(Mutex::new(reader)), _lock: lock })
    }

    /// Waits for every write so far, and for the disk to have it.
    pub async fn flush(&self) -> Result<(), Fault> {
        self.writer.flush().await
    }

    /// Runs `work` in a transaction. It is run again if a write that shared the transaction fails.
    async fn write(
        &self,
        work: impl Fn(&Connection) -> Result<(), Fault> + Send + 'static,
    ) -> Result<(), Fault> {
        self.writer.write(Box::new(work), Instant::now() + PATIENCE).await
    }

    /// Runs `work` against one consistent state of the database.
    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let reader = Arc::clone(&self.reader);
        let read = tokio::task::spawn_blocking(move || work(&*reader.lock().transaction()?));
        read.await.map_err(|error| Fault::Other(error.to_string()))?
    }
}

/// SQLite's integers are signed, so ids and times go in and out bit for bit.
fn int(value: u64) -> i64 {
    value.cast_signed()
}

fn column(row: &rusqlite::Row<'_>, index: usize) -> rusqlite::Result<u64> {
    row.get(index).map(i64::cast_unsigned)
}

fn run(db: &Connection, sql: &str, params: impl rusqlite::Params) -> Result<usize, Fault> {
    Ok(db.prepare_cached(sql)?.execute(params)?)
}

fn rows<T>(
    db: &Connection,
    sql: &str,
    params: impl rusqlite::Params,
    read: impl FnMut(&rusqlite::Row<'_>) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    db.prepare_cached(sql)?.query_and_then(params, read)?.collect()
}

fn first_row<T>(
    db: &Connection,
    sql: &str,
    params: impl rusqlite::Params,
    read: impl FnMut(&rusqlite::Row<'_>) -> Result<T, Fault>,
) -> Result<Option<T>, Fault> {
    db.prepare_cached(sql)?.query_and_then(params, read)?.next().transpose()
}

fn json<T: serde::de::DeserializeOwned>(row: &rusqlite::Row<'_>, index: usize) -> Result<T, Fault> {
    let bytes = row.get_ref(index)?.as_bytes().map_err(|error| Fault::Other(error.to_string()))?;
    Ok(serde_json::from_slice(bytes)?)
}
