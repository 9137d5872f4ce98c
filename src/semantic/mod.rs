//! Finding by meaning, with an optional local model.
//!
//! A memory is cut into [`passages`], the [`model`] turns each into a vector, and [`vectors`] keeps them. A search or
//! a save asks for a [`Meaning`] before it takes any lock, and `recall::find` fuses that with the words. The hook
//! never comes here. `docs/semantic.md` has the figures.

#[cfg(not(feature = "semantic"))]
mod absent;
mod backlog;
#[cfg(feature = "semantic")]
mod download;
mod meaning;
#[cfg(feature = "semantic")]
mod model;
mod passages;
mod resident;
pub mod setup;
mod source;
mod vectors;

#[cfg(not(feature = "semantic"))]
use self::absent::{self as download, self as model};
pub use self::backlog::{catch_up, drop_stale};
pub use self::meaning::Meaning;
use crate::error::{Error, Result};

/// Told how much is done, and how much there is in all.
pub type Progress<'a> = &'a dyn Fn(u64, u64);

/// A build without the feature `semantic` can run no model.
pub fn ensure_built() -> Result<()> {
    if cfg!(feature = "semantic") { Ok(()) } else { Err(left_out()) }
}

fn left_out() -> Error {
    Error::refused("this build of memcard leaves out search by meaning").hint("install it with its default features")
}
