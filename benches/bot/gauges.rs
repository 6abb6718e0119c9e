//! Reads a process's CPU and memory from `/proc`, and sums up timings.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::fs;
use std::path::Path;
use std::time::Duration;

/// The nanoseconds that each thread has run for. The process's own total is only in ticks of 10 ms.
pub struct Cpu(HashMap<OsString, u64>);

impl Cpu {
    pub fn read(process: &Path) -> Self {
        let read = |thread: fs::DirEntry| {
            let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            Some((thread.file_name(), figures.split(' ').next()?.parse().ok()?))
        };
        Self(fs::read_dir(process.join("task")).unwrap().flatten().filter_map(read).collect())
    }

    /// A thread that has ended meanwhile is left out. It had been idle for ten seconds.
    pub fn since(&self, earlier: &Self) -> Duration {
        let spent = self.0.iter().map(|(thread, now)| now - earlier.0.get(thread).unwrap_or(&0));
        Duration::from_nanos(spent.sum())
    }
}

/// The resident set, in MiB.
pub struct Memory {
    pub now: f64,
    pub peak: f64,
    /// The part of `now` that is the program's and its libraries' files.
    pub code: f64,
}

impl Memory {
    pub fn read(process: &Path) -> Self {
        let status = fs::read_to_string(process.join("status")).unwrap();
        let [now, peak, code] = ["VmRSS:", "VmHWM:", "RssFile:"].map(|name| {
            let kib = status.split_once(name).unwrap().1.split_whitespace().next().unwrap();
            kib.parse::<f64>().unwrap() / 1024.0
        });
        Self { now, peak, code }
    }
}

/// Sorted.
pub struct Times(Vec<Duration>);

impl Times {
    pub fn percentile(&self, percent: usize) -> Duration {
        self.0[(self.0.len() * percent / 100).min(self.0.len() - 1)]
    }
}

impl FromIterator<Duration> for Times {
    fn from_iter<I: IntoIterator<Item = Duration>>(times: I) -> Self {
        let mut times = Vec::from_iter(times);
        times.sort();
        Self(times)
    }
}

impl Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([median, most, all], count) =
            ([50, 99, 100].map(|it| self.percentile(it)), self.0.len());
        write!(f, "median {median:.1?}, 99% {most:.1?}, slowest {all:.1?} of {count}")
    }
}
