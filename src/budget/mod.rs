//! The memory that people already have: opening it in place, and keeping it within its budgets.

mod anchors;
pub mod attach;
pub mod cues;
pub mod discover;
pub mod dsh;
pub mod fix;
pub mod gate;
pub mod init;
pub mod merge;
pub mod outline;
mod references;
mod relocate;
pub mod rename;
pub mod slim;
pub mod split;
pub mod survey;
pub mod tokens;

use std::path::Path;

use crate::store::home::Home;
use crate::text::clip::printable;
use crate::text::language::Language;

/// A path as one word of a command that the person may paste into a shell.
fn quoted(path: impl AsRef<Path>) -> String {
    let path = path.as_ref().to_string_lossy();
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || "/._-（）".contains(c));
    if is_plain { path.into_owned() } else { format!("'{}'", path.replace('\'', r"'\''")) }
}

/// A message with a file's name in it, which may hold a line end. Its spaces stay, so that a command in it still works.
fn on_one_line(text: &str) -> String {
    printable(text).replace(['\n', '\u{2028}', '\u{2029}'], "\\n")
}

/// What follows a link in an index line, without the dash or colon between them.
fn hint_after(rest: &str) -> &str {
    rest.trim_start_matches(['*', ' ', '—', '–', '-', ':', '：'])
}

/// The language of what we add to someone's file: a Chinese file gets Chinese whatever the settings say.
fn language_for(home: &Home, file: &survey::File) -> Language {
    Language::of_text(&format!("{} {}", file.memory.title, file.memory.opening))
        .pick(home.language(), Language::Chinese)
}

/// Runs `work` on each job in a thread of its own, and returns the results in order.
fn in_parallel<J: Send, T: Send>(jobs: impl Iterator<Item = J>, work: impl Fn(J) -> T + Sync) -> Vec<T> {
    let work = &work;
    std::thread::scope(|scope| {
        let workers: Vec<_> = jobs.map(|job| scope.spawn(move || work(job))).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}
