//! The one thread that writes. Whatever has queued up shares a transaction, and its answer alone
//! says whether something was saved.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::{Fault, run};

/// The most that a write waits before it is forced to disk, and so the most that power loss takes.
const SYNC_EVERY: Duration = Duration::from_secs(5);
const LOCK_RETRY: Duration = Duration::from_millis(20);
const MOST_IN_A_BATCH: usize = 256;

pub(super) type Work = Box<dyn Fn(&Connection) -> Result<(), Fault> + Send>;
type Done = oneshot::Sender<Result<(), Fault>>;

struct Job {
    work: Work,
    /// When to stop waiting for a lock.
    give_up: Instant,
    done: Done,
}

enum Order {
    Write(Job),
    Flush(Done),
    Stop,
}

pub(super) struct Writer {
    orders: Sender<Order>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub(super) fn spawn(db: Connection) -> std::io::Result<Self> {
        let (orders, queue) = channel();
        let thread = std::thread::Builder::new().name("store".to_owned());
        Ok(Self { orders, thread: Some(thread.spawn(move || serve(&db, &queue))?) })
    }

    pub(super) async fn write(&self, work: Work, give_up: Instant) -> Result<(), Fault> {
        self.ask(|done| Order::Write(Job { work, give_up, done })).await
    }

    /// Also empties the write-ahead log, which still holds the pages of whatever was erased.
    pub(super) async fn flush(&self) -> Result<(), Fault> {
        self.ask(Order::Flush).await
    }

    async fn ask(&self, order: impl FnOnce(Done) -> Order) -> Result<(), Fault> {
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

fn serve(db: &Connection, queue: &Receiver<Order>) {
    let _ = db.busy_timeout(LOCK_RETRY);
    let mut sync_at: Option<Instant> = None;
    let mut batch = Vec::new();
    let mut flushes = Vec::new();
    loop {
        let first = match sync_at {
            _ if !batch.is_empty() => queue.recv_timeout(Duration::from_millis(1)),
            Some(at) => queue.recv_timeout(at.saturating_duration_since(Instant::now())),
            None => queue.recv().map_err(RecvTimeoutError::from),
        };
        let mut stop = matches!(first, Err(RecvTimeoutError::Disconnected));
        for order in first.into_iter().chain(queue.try_iter().take(MOST_IN_A_BATCH)) {
            match order {
                Order::Write(job) => batch.push(job),
                Order::Flush(done) => flushes.push(done),
                Order::Stop => stop = true,
            }
        }
        if !batch.is_empty() {
            sync_at.get_or_insert_with(|| Instant::now() + SYNC_EVERY);
            write(db, &mut batch);
        }
        if batch.is_empty() && !flushes.is_empty() {
            let synced = checkpoint(db, "PRAGMA wal_checkpoint(TRUNCATE)");
            flushes.drain(..).for_each(|done| drop(done.send(synced.clone())));
        }
        if sync_at.take_if(|at| *at <= Instant::now()).is_some()
            && let Err(fault) = checkpoint(db, "PRAGMA wal_checkpoint(PASSIVE)")
        {
            tracing::warn!(%fault, "could not sync the database");
        }
        if stop {
            return;
        }
    }
}

fn checkpoint(db: &Connection, sql: &str) -> Result<(), Fault> {
    Ok(db.query_row(sql, [], |_| Ok(()))?)
}

/// Answers every job but those that are still willing to wait for a lock.
fn write(db: &Connection, batch: &mut Vec<Job>) {
    match transact(db, batch) {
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

fn transact(db: &Connection, jobs: &[Job]) -> Result<(), Fault> {
    let attempt = catch_unwind(AssertUnwindSafe(|| {
        run(db, "BEGIN IMMEDIATE", [])?;
        jobs.iter().try_for_each(|job| (job.work)(db))?;
        run(db, "COMMIT", []).map(drop)
    }));
    if !db.is_autocommit() {
        let _ = run(db, "ROLLBACK", []);
    }
    attempt.unwrap_or_else(|_| Err(Fault::Other("a write panicked".to_owned())))
}
