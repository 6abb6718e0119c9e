//! The one connection that writes, and its thread. Whatever has queued up shares a transaction
//! and its sync, and its answer alone says whether something was saved.
//!
//! Any write may have to wait for the disk, so none is made on the thread that answers Discord.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rusqlite::Connection;
use tokio::sync::oneshot;
use tokio::time::{Instant as Deadline, timeout_at};

use super::{Fault, run};

const LOCK_RETRY: Duration = Duration::from_millis(10);
/// How often to try again to empty the write-ahead log while somebody is reading it.
const EMPTY_LOG_RETRY: Duration = Duration::from_secs(1);
const MOST_IN_A_BATCH: usize = 256;
/// The thread counts as stalled once one batch or checkpoint has taken this long.
const STALL: Duration = Duration::from_millis(200);
/// How often an overdue write looks whether the thread is held up.
const STALL_CHECK: Duration = Duration::from_millis(20);

pub(super) type Work = Box<dyn Fn(&Connection) -> Result<(), Fault> + Send>;
type Done<T> = oneshot::Sender<Result<T, Fault>>;

struct Job {
    work: Work,
    claim: Arc<OnceLock<Claim>>,
    done: Done<()>,
}

/// The thread and the caller race to claim a job, so it is never both refused and saved.
#[derive(PartialEq, Eq)]
enum Claim {
    Begun,
    Withdrawn,
}

enum Order {
    Write(Job),
    EmptyLog(Done<bool>),
    Stop,
}

#[derive(Clone, Copy)]
enum Activity {
    Idle,
    BusySince(Instant),
    /// Another program has the database's write lock.
    LockedOut,
}

pub(super) struct Writer {
    orders: Sender<Order>,
    activity: Arc<Mutex<Activity>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `db` must not wait for locks by itself, since every move would wait with it.
    pub(super) fn spawn(db: Connection) -> std::io::Result<Self> {
        let (orders, queue) = channel();
        let activity = Arc::new(Mutex::new(Activity::Idle));
        let thread = std::thread::Builder::new().name("store".to_owned()).spawn({
            let activity = Arc::clone(&activity);
            move || serve(&db, &queue, &activity)
        })?;
        Ok(Self { orders, activity, thread: Some(thread) })
    }

    /// Past `give_up`, a write that a lock or a stalled thread keeps from beginning is refused and
    /// never made. One that has begun is waited for, since it may yet be saved.
    ///
    /// Lateness alone refuses nothing: the caller may have spent its time in a channel's queue.
    pub(super) async fn write(&self, work: Work, give_up: Deadline) -> Result<(), Fault> {
        let claim = Arc::new(OnceLock::new());
        let (done, mut answer) = oneshot::channel();
        self.send(Order::Write(Job { work, claim: Arc::clone(&claim), done }));

        let mut check_at = give_up;
        while claim.get() != Some(&Claim::Begun) {
            if let Ok(answer) = timeout_at(check_at, &mut answer).await {
                return answer.unwrap_or_else(closed);
            }
            if let Some(fault) = self.holdup()
                && claim.set(Claim::Withdrawn).is_ok()
            {
                return Err(fault);
            }
            check_at = Deadline::now() + STALL_CHECK;
        }
        answer.await.unwrap_or_else(closed)
    }

    /// Moves every write so far into the database and empties the write-ahead log, which still
    /// holds the pages of whatever was erased. Returns false if a reader is in the way, and then
    /// keeps trying by itself.
    pub(super) async fn empty_log(&self) -> Result<bool, Fault> {
        let (done, answer) = oneshot::channel();
        self.send(Order::EmptyLog(done));
        answer.await.unwrap_or_else(closed)
    }

    /// If the thread is gone, the order is dropped with its sender, and that is the answer.
    fn send(&self, order: Order) {
        let _ = self.orders.send(order);
    }

    fn holdup(&self) -> Option<Fault> {
        match *self.activity.lock() {
            Activity::LockedOut => Some(Fault::Locked),
            Activity::BusySince(since) if since.elapsed() >= STALL => {
                Some(Fault::Other("the disk is too slow to save in time".to_owned()))
            }
            _ => None,
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.send(Order::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn closed<T>(_: oneshot::error::RecvError) -> Result<T, Fault> {
    Err(Fault::Other("the database is closed".to_owned()))
}

fn serve(db: &Connection, queue: &Receiver<Order>, activity: &Mutex<Activity>) {
    // The last run may have stopped while a reader kept it from emptying the log.
    let mut empty_at = Some(Instant::now());
    let mut batch = Vec::new();
    let mut waiting_for_empty = Vec::new();
    loop {
        *activity.lock() = if batch.is_empty() { Activity::Idle } else { Activity::LockedOut };
        let first = match empty_at {
            _ if !batch.is_empty() => queue.recv_timeout(LOCK_RETRY),
            Some(at) => queue.recv_timeout(at.saturating_duration_since(Instant::now())),
            None => queue.recv().map_err(RecvTimeoutError::from),
        };
        let began = Instant::now();
        *activity.lock() = Activity::BusySince(began);

        let mut stop = matches!(first, Err(RecvTimeoutError::Disconnected));
        for order in first.into_iter().chain(queue.try_iter().take(MOST_IN_A_BATCH)) {
            match order {
                Order::Write(job) => batch.push(job),
                Order::EmptyLog(done) => waiting_for_empty.push(done),
                Order::Stop => stop = true,
            }
        }

        if !batch.is_empty() {
            write_batch(db, &mut batch);
        }

        let is_empty_due = empty_at.is_some_and(|at| at <= began);
        if batch.is_empty() && (is_empty_due || !waiting_for_empty.is_empty()) {
            let emptied = empty_log(db);
            empty_at = (emptied != Ok(true)).then(|| Instant::now() + EMPTY_LOG_RETRY);
            waiting_for_empty.drain(..).for_each(|done| drop(done.send(emptied.clone())));
        }

        if stop {
            return;
        }
    }
}

/// Answers every job but those that are still willing to wait for a lock.
fn write_batch(db: &Connection, batch: &mut Vec<Job>) {
    match transact(db, batch) {
        Err(Fault::Locked) => {
            let is_waiting = |job: &Job| job.claim.get().is_none() && !job.done.is_closed();
            for job in batch.extract_if(.., |job| !is_waiting(job)) {
                let _ = job.done.send(Err(Fault::Locked));
            }
        }
        // One bad job must not fail the others.
        Err(_) if batch.len() > 1 => {
            for job in std::mem::take(batch) {
                let mut alone = vec![job];
                write_batch(db, &mut alone);
                batch.append(&mut alone);
            }
        }
        result => batch.drain(..).for_each(|job| drop(job.done.send(result.clone()))),
    }
}

fn transact(db: &Connection, jobs: &[Job]) -> Result<(), Fault> {
    let attempt = catch_unwind(AssertUnwindSafe(|| {
        run(db, "BEGIN IMMEDIATE", [])?;
        for job in jobs {
            // Claimed at the last moment, so that it can be withdrawn while one before it stalls.
            let claim = job.claim.get_or_init(|| Claim::Begun);
            if *claim == Claim::Begun {
                (job.work)(db)?;
            }
        }
        run(db, "COMMIT", []).map(drop)
    }));
    if !db.is_autocommit() {
        let _ = run(db, "ROLLBACK", []);
    }
    attempt.unwrap_or_else(|_| Err(Fault::Other("a write panicked".to_owned())))
}

/// Returns whether it could. To SQLite, a checkpoint that a reader blocks is no error.
fn empty_log(db: &Connection) -> Result<bool, Fault> {
    let is_blocked: bool = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    Ok(!is_blocked)
}

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use futures_util::FutureExt;

    use super::*;

    fn writer() -> Writer {
        let db = Connection::open_in_memory().unwrap();
        db.execute_batch("CREATE TABLE notes (note)").unwrap();
        Writer::spawn(db).unwrap()
    }

    fn insert(note: &'static str) -> Work {
        Box::new(move |db| run(db, "INSERT INTO notes VALUES (?)", [note]).map(drop))
    }

    async fn notes(writer: &Writer) -> Vec<String> {
        let (sender, notes) = channel();
        let read = move |db: &Connection| {
            let saved = crate::store::rows(db, "SELECT * FROM notes", [], |row| Ok(row.get(0)?))?;
            sender.send(saved).unwrap();
            Ok(())
        };
        writer.write(Box::new(read), in_an_hour()).await.unwrap();
        notes.recv().unwrap()
    }

    fn in_an_hour() -> Deadline {
        Deadline::now() + Duration::from_secs(3600)
    }

    #[tokio::test]
    async fn a_stall_refuses_overdue_writes_for_good_but_not_the_one_that_has_begun() {
        let writer = writer();
        let (begin, has_begun) = channel();
        let (end_stall, stall) = channel();
        let stalling = move |db: &Connection| {
            begin.send(()).unwrap();
            stall.recv().unwrap();
            insert("begun")(db)
        };
        let mut begun = pin!(writer.write(Box::new(stalling), Deadline::now()));
        assert_eq!(begun.as_mut().now_or_never(), None);
        has_begun.recv().unwrap();
        *writer.activity.lock() = Activity::BusySince(Instant::now() - STALL);

        let mut patient = pin!(writer.write(insert("patient"), in_an_hour()));
        assert_eq!(patient.as_mut().now_or_never(), None);
        assert!(writer.write(insert("overdue"), Deadline::now()).await.is_err());
        assert_eq!(begun.as_mut().now_or_never(), None);

        end_stall.send(()).unwrap();
        assert_eq!(begun.await, Ok(()));
        assert_eq!(patient.await, Ok(()));
        assert_eq!(notes(&writer).await, ["begun", "patient"]);
    }

    #[tokio::test]
    async fn a_lock_refuses_overdue_writes_for_good_and_the_others_wait_for_it() {
        let folder = tempfile::tempdir().unwrap();
        let [db, other] = [(); 2].map(|()| Connection::open(folder.path().join("db")).unwrap());
        db.busy_timeout(Duration::ZERO).unwrap();
        db.execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE notes (note)").unwrap();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        let writer = Writer::spawn(db).unwrap();

        let mut patient = pin!(writer.write(insert("patient"), in_an_hour()));
        assert_eq!(patient.as_mut().now_or_never(), None);
        assert!(writer.write(insert("overdue"), Deadline::now()).await.is_err());

        drop(other);
        assert_eq!(patient.await, Ok(()));
        assert_eq!(notes(&writer).await, ["patient"]);
    }

    #[tokio::test]
    async fn an_overdue_write_is_saved_if_nothing_is_in_its_way() {
        let writer = writer();
        let give_up = Deadline::now() - Duration::from_secs(1);
        assert_eq!(writer.write(insert("late"), give_up).await, Ok(()));
        assert_eq!(notes(&writer).await, ["late"]);
    }

    #[tokio::test]
    async fn a_write_that_fails_leaves_nothing_and_is_reported() {
        let writer = writer();
        let work = |db: &Connection| insert("half")(db).and(Err(Fault::Full));
        assert_eq!(writer.write(Box::new(work), in_an_hour()).await, Err(Fault::Full));
        assert!(notes(&writer).await.is_empty());
    }
}
