//! What can go wrong with the database, in words for the host.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

/// A read or write that failed. A failed write has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("another program has locked the database")]
    Locked,
    #[error("the disk is full")]
    Full,
    #[error("the database is corrupt ({0})")]
    Corrupt(String),
    #[error("{0}")]
    Other(String),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Corrupt(error.to_string())
            }
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for Fault {
    /// The error's own text may quote what was stored, which may be a secret pick.
    fn from(error: serde_json::Error) -> Self {
        Self::Other(format!("a stored value is unreadable at character {}", error.column()))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(
        "another Recess is running on this database. Stop it, or set DATABASE_PATH to another."
    )]
    InUse,
    #[error("this is not a Recess database. Set DATABASE_PATH to another file.")]
    Foreign,
    #[error(
        "a newer Recess wrote this database (format {0}; this one reads up to {format}). Upgrade, \
         or restore an earlier backup.",
        format = super::FORMAT
    )]
    Newer(u32),
    #[error("the database is corrupt ({0}). Restore a backup, or move it away to start afresh.")]
    Corrupt(String),
    #[error("there is no database here. Is DATABASE_PATH the one that the bot uses?")]
    Missing,
    #[error("this file already exists, and a backup never overwrites one.")]
    Exists,
    #[error(
        "{0}. The user that runs Recess must be able to write this file, and to make others in its \
         folder. Give that user the folder, or choose another path (the database's is \
         DATABASE_PATH). The Docker image runs as user 10001, so a folder that is mounted into it \
         needs `chown -R 10001 FOLDER`, and must not be read-only."
    )]
    Unwritable(String),
    #[error("{0}")]
    Io(std::io::Error),
    #[error("{0}")]
    Fault(Fault),
}

impl From<std::io::Error> for Cause {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                Self::Unwritable(error.to_string())
            }
            _ => Self::Io(error),
        }
    }
}

impl From<Fault> for Cause {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Corrupt(detail) => Self::Corrupt(detail),
            fault => Self::Fault(fault),
        }
    }
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
                Self::Unwritable(error.to_string())
            }
            _ => Fault::from(error).into(),
        }
    }
}

impl OpenError {
    pub(super) fn new(path: &Path, cause: Cause) -> Self {
        // A bare file name would not say which folder is meant.
        let whole =
            std::path::absolute(path).ok().filter(|_| matches!(cause, Cause::Unwritable(_)));
        Self { path: whole.unwrap_or_else(|| path.to_owned()), cause }
    }
}
