//! The one connection that writes, and its thread. Whatever has queued up shares a transaction,
//! and its answer alone says whether something was saved.
//!
//! Waking that thread costs as much as saving a move does. So while it is idle, a small write that
//! will not wait for the disk is made on the caller's thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rusqlite::Connection;
use tokio::sync::oneshot;

use super::{Fault, run};

/// The most that a write waits before it is forced to disk, and so the most that power loss takes.
const SYNC_EVERY: Duration = Duration::from_secs(5);
const LOCK_RETRY: Duration = Duration::from_millis(10);
/// How often to try again to empty the write-ahead log while somebody is reading it.
const EMPTY_LOG_RETRY: Duration = Duration::from_secs(1);
const MOST_IN_A_BATCH: usize = 256;
/// Between two syncs. Past this the bot is busy enough for shared transactions to be cheaper, and
/// the log is long enough that a commit might sync it.
const MOST_DIRECT_WRITES: usize = 1000;
/// A write that takes this long has waited for the disk, so the next ones go to the thread.
const SLOW_WRITE: Duration = Duration::from_millis(20);

pub(super) type Work = Box<dyn Fn(&Connection) -> Result<(), Fault> + Send>;
type Done<T> = oneshot::Sender<Result<T, Fault>>;

struct Job {
    work: Work,
    /// When to stop waiting for a lock.
    give_up: Instant,
    done: Done<()>,
}

enum Order {
    Write(Job),
    EmptyLog(Done<bool>),
    Stop,
}

struct Shared {
    db: Connection,
    /// How many more writes may bypass the thread. None may after a checkpoint: the next write
    /// syncs the log's new header, and the thread must learn that there is something to sync.
    direct_writes: usize,
}

pub(super) struct Writer {
    shared: Arc<Mutex<Shared>>,
    orders: Sender<Order>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `db` must not wait for locks by itself, since every move would wait with it.
    pub(super) fn spawn(db: Connection) -> std::io::Result<Self> {
        let (orders, queue) = channel();
        let shared = Arc::new(Mutex::new(Shared { db, direct_writes: 0 }));
        let (thread, its_own) = (std::thread::Builder::new(), Arc::clone(&shared));
        let thread = thread.name("store".to_owned()).spawn(move || serve(&its_own, &queue))?;
        Ok(Self { shared, orders, thread: Some(thread) })
    }

    pub(super) async fn write(&self, work: Work, give_up: Instant) -> Result<(), Fault> {
        self.ask(|done| Order::Write(Job { work, give_up, done })).await
    }

    /// As [`Self::write`], for work that touches only a few rows.
    pub(super) async fn write_small(&self, work: Work, give_up: Instant) -> Result<(), Fault> {
        if self.write_directly(&work) { Ok(()) } else { self.write(work, give_up).await }
    }

    /// Returns whether it was saved. If not, the thread knows how to wait and what to report.
    fn write_directly(&self, work: &Work) -> bool {
        let Some(mut shared) = self.shared.try_lock().filter(|it| it.direct_writes > 0) else {
            return false;
        };
        let began = Instant::now();
        let is_saved = transact(&shared.db, [work]).is_ok();
        shared.note_writes(1, began);
        is_saved
    }

    /// Moves every write so far into the database and empties the write-ahead log, which still
    /// holds the pages of whatever was erased. Returns false if a reader is in the way, and then
    /// keeps trying by itself.
    pub(super) async fn empty_log(&self) -> Result<bool, Fault> {
        self.ask(Order::EmptyLog).await
    }

    async fn ask<T>(&self, order: impl FnOnce(Done<T>) -> Order) -> Result<T, Fault> {
        let (done, answer) = oneshot::channel();
        // If the thread is gone, the order is dropped with its sender, and that is the answer.
        let _ = self.orders.send(order(done));
        answer.await.unwrap_or_else(|_| Err(Fault::Other("the database is closed".to_owned())))
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        let _ = self.orders.send(Order::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Shared {
    fn note_writes(&mut self, count: usize, began: Instant) {
        let is_slow = began.elapsed() >= SLOW_WRITE;
        self.direct_writes = if is_slow { 0 } else { self.direct_writes.saturating_sub(count) };
    }

    /// Returns whether it finished. To SQLite, a checkpoint that a reader blocks is no error.
    fn checkpoint(&mut self, sql: &str) -> Result<bool, Fault> {
        self.direct_writes = 0;
        Ok(!self.db.query_row(sql, [], |row| row.get::<_, bool>(0))?)
    }
}

fn serve(shared: &Mutex<Shared>, queue: &Receiver<Order>) {
    let mut sync_at: Option<Instant> = None;
    // The last run may have stopped while a reader kept it from emptying the log.
    let mut empty_at = Some(Instant::now());
    let mut batch = Vec::new();
    let mut waiting_for_empty = Vec::new();
    loop {
        let first = match sync_at.into_iter().chain(empty_at).min() {
            _ if !batch.is_empty() => queue.recv_timeout(LOCK_RETRY),
            Some(at) => queue.recv_timeout(at.saturating_duration_since(Instant::now())),
            None => queue.recv().map_err(RecvTimeoutError::from),
        };
        let mut stop = matches!(first, Err(RecvTimeoutError::Disconnected));
        for order in first.into_iter().chain(queue.try_iter().take(MOST_IN_A_BATCH)) {
            match order {
                Order::Write(job) => batch.push(job),
                Order::EmptyLog(done) => waiting_for_empty.push(done),
                Order::Stop => stop = true,
            }
        }
        let mut shared = shared.lock();
        if !batch.is_empty() {
            let (began, count) = (Instant::now(), batch.len());
            write(&shared.db, &mut batch);
            if sync_at.is_none() {
                (sync_at, shared.direct_writes) = (Some(began + SYNC_EVERY), MOST_DIRECT_WRITES);
            }
            shared.note_writes(count, began);
        }
        let is_due = empty_at.is_some_and(|at| at <= Instant::now());
        if batch.is_empty() && (is_due || !waiting_for_empty.is_empty()) {
            let emptied = shared.checkpoint("PRAGMA wal_checkpoint(TRUNCATE)");
            empty_at = (emptied != Ok(true)).then(|| Instant::now() + EMPTY_LOG_RETRY);
            waiting_for_empty.drain(..).for_each(|done| drop(done.send(emptied.clone())));
        }
        if sync_at.take_if(|at| *at <= Instant::now()).is_some()
            && let Err(fault) = shared.checkpoint("PRAGMA wal_checkpoint(PASSIVE)")
        {
            tracing::warn!(%fault, "could not sync the database");
        }
        if stop {
            return;
        }
    }
}

/// Answers every job but those that are still willing to wait for a lock.
fn write(db: &Connection, batch: &mut Vec<Job>) {
    match transact(db, batch.iter().map(|job| &job.work)) {
        Err(Fault::Locked) => {
            let now = Instant::now();
            for job in batch.extract_if(.., |job| job.give_up <= now) {
                let _ = job.done.send(Err(Fault::Locked));
            }
        }
        // One bad job must not fail the others.
        Err(_) if batch.len() > 1 => {
            for job in std::mem::take(batch) {
                let mut alone = vec![job];
                write(db, &mut alone);
                batch.append(&mut alone);
            }
        }
        result => batch.drain(..).for_each(|job| drop(job.done.send(result.clone()))),
    }
}

fn transact<'a>(db: &Connection, works: impl IntoIterator<Item = &'a Work>) -> Result<(), Fault> {
    let attempt = catch_unwind(AssertUnwindSafe(|| {
        run(db, "BEGIN IMMEDIATE", [])?;
        works.into_iter().try_for_each(|work| work(db))?;
        run(db, "COMMIT", []).map(drop)
    }));
    if !db.is_autocommit() {
        let _ = run(db, "ROLLBACK", []);
    }
    attempt.unwrap_or_else(|_| Err(Fault::Other("a write panicked".to_owned())))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a small write that takes this long is made on the caller's thread.
    async fn is_direct(writer: &Writer, takes: Duration) -> bool {
        // The thread answers a moment before it lets go of the connection.
        drop(writer.shared.lock());
        let (sender, writers) = channel();
        let work = move |_: &Connection| {
            std::thread::sleep(takes);
            sender.send(std::thread::current().id()).map_err(|_| Fault::Full)
        };
        writer.write_small(Box::new(work), Instant::now()).await.unwrap();
        writers.recv().unwrap() == std::thread::current().id()
    }

    async fn writer_allowing(direct_writes: usize) -> Writer {
        let writer = Writer::spawn(Connection::open_in_memory().unwrap()).unwrap();
        writer.empty_log().await.unwrap();
        writer.shared.lock().direct_writes = direct_writes;
        writer
    }

    #[tokio::test]
    async fn writes_go_to_the_thread_when_many_or_after_a_slow_one_or_a_checkpoint() {
        let writer = writer_allowing(1).await;
        assert!(is_direct(&writer, Duration::ZERO).await);
        assert!(!is_direct(&writer, Duration::ZERO).await);

        let writer = writer_allowing(MOST_DIRECT_WRITES).await;
        assert!(is_direct(&writer, SLOW_WRITE).await);
        assert!(!is_direct(&writer, Duration::ZERO).await);

        let writer = writer_allowing(MOST_DIRECT_WRITES).await;
        writer.empty_log().await.unwrap();
        assert!(!is_direct(&writer, Duration::ZERO).await);
    }

    #[tokio::test]
    async fn a_direct_write_that_fails_leaves_nothing_and_is_reported() {
        let writer = writer_allowing(MOST_DIRECT_WRITES).await;
        let work = |db: &Connection| run(db, "CREATE TABLE half (a)", []).and(Err(Fault::Full));
        assert_eq!(writer.write_small(Box::new(work), Instant::now()).await, Err(Fault::Full));
        assert_eq!(writer.shared.lock().db.table_exists(None, "half"), Ok(false));
    }
}
