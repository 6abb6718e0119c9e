//! Room for one value that is worked out from a session and lent for as long as the session lives.

use std::any::Any;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::OnceLock;

/// It is no part of the state: a copy starts empty, and any two are equal.
#[derive(Default)]
pub(crate) struct Cache(
    pub(crate) OnceLock<Box<dyn Any + Send + Sync + UnwindSafe + RefUnwindSafe>>,
);

impl Clone for Cache {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Cache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Cache")
    }
}
