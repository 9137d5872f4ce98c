//! Readers of the hosts' transcripts, a file for each. They only tell messages from the rest; `work::collect` cleans them.

mod claude;
mod codex;
mod cursor;
mod database;
mod gemini;
mod json;
mod lines;
pub mod openclaw;
mod opencode;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::store::disk;
use crate::store::environment::Environment;
use crate::work::collect::source::Source;

pub static SOURCES: [&dyn Source; 6] =
    [&claude::Claude, &codex::Codex, &gemini::Gemini, &openclaw::OpenClaw, &opencode::OpenCode, &cursor::Cursor];

/// The variables that move a host's folder. A scheduled run needs them too.
pub const VARIABLES: [&str; 8] = [
    "CLAUDE_CONFIG_DIR",
    "CODEX_HOME",
    "GEMINI_CLI_HOME",
    "OPENCLAW_STATE_DIR",
    "OPENCLAW_HOME",
    "OPENCLAW_PROFILE",
    "XDG_DATA_HOME",
    "XDG_CONFIG_HOME",
];

/// The folder that `variable` names, or else `usual` below the person's home.
fn host_folder(env: &Environment, variable: &str, usual: &str) -> Option<PathBuf> {
    env.var(variable).map(|path| env.resolve(path)).or_else(|| Some(env.user_home()?.join(usual)))
}

/// What each subfolder of `folder` holds in `inner`.
fn in_each(folder: Option<PathBuf>, inner: &str) -> Result<Vec<PathBuf>> {
    let subfolders = folder.map(|folder| disk::list(&folder)).transpose()?.unwrap_or_default();
    let inners = subfolders.into_iter().map(|subfolder| subfolder.join(inner)).filter(|inner| inner.is_dir());
    Ok(inners.map(|inner| disk::list(&inner)).collect::<Result<Vec<_>>>()?.concat())
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension == wanted)
}
