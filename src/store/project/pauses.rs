//! When a project was switched off. The hosts' transcripts outlast the switch, and collection must know what to pass over.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Project, off_switch};
use crate::error::Result;
use crate::store::disk;
use crate::store::home::Home;

const FILE: &str = "pauses.jsonl";

#[derive(Debug, Serialize, Deserialize)]
pub struct Pause {
    project: String,
    /// Still tells the project once its store has been merged into another.
    folder: PathBuf,
    from: Timestamp,
    until: Timestamp,
}

impl Pause {
    pub fn is_of(&self, project: &Project) -> bool {
        self.folder == project.folder || project.keys().any(|key| key == self.project)
    }

    /// The clock gives whole seconds, so the second at each end counts as off.
    pub fn overlaps(&self, span: &RangeInclusive<Timestamp>) -> bool {
        span.start().as_second() <= self.until.as_second() && self.from <= *span.end()
    }
}

/// The pauses that have ended, of every project.
pub fn all(home: &Home) -> Result<Vec<Pause>> {
    disk::read_json_lines(&home.state(FILE))
}

pub fn begin(home: &Home, key: &str) -> Result<()> {
    disk::replace(&off_switch(home, key), format!("{}\n", home.clock.now()).as_bytes())
}

pub fn end(home: &Home, project: &Project, key: &str) -> Result<()> {
    let path = off_switch(home, key);
    let Some(bytes) = disk::read(&path)? else { return Ok(()) };
    let stated = String::from_utf8_lossy(&bytes).trim().parse().ok();
    let modified = || Timestamp::try_from(path.metadata().ok()?.modified().ok()?).ok();
    let (from, until) = (stated.or_else(modified).unwrap_or_default(), home.clock.now());
    disk::append_json(
        &home.state(FILE),
        &[Pause { project: key.into(), folder: project.folder.clone(), from, until }],
    )?;
    disk::remove(&path)
}
