//! Finding the memory that other tools keep for this project, so that `setup` and `status` can point it out.

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::store::environment::Environment;
use crate::store::layout::convention::Convention;
use crate::store::layout::is_markdown;
use crate::store::workspace::Workspace;
use crate::store::{disk, platform};

/// Where tools keep memory inside a project.
const IN_PROJECT: [&str; 6] =
    [".claude/memory", ".serena/memories", "memory-bank", ".cursor/rules", ".basic-memory", "记忆.md"];

#[derive(Clone, Debug, Serialize)]
pub struct Unattached {
    pub kind: &'static str,
    pub path: PathBuf,
    /// The line that brings it in.
    pub command: String,
}

fn has_notes(path: &Path, depth: usize) -> bool {
    let below = || disk::list(path).unwrap_or_default().iter().any(|path| has_notes(path, depth - 1));
    if path.is_dir() { depth > 0 && below() } else { path.is_file() && is_markdown(disk::file_name(path)) }
}

/// The one that `variable` names, or else `usual` in the person's home.
fn tool_folder(env: &Environment, variable: &str, usual: &str) -> Option<PathBuf> {
    env.var(variable).map(|path| env.resolve(path)).or_else(|| Some(env.user_home()?.join(usual)))
}

/// The folders and files to look at, and whether each holds for every project.
fn places(workspace: &Workspace) -> Vec<(PathBuf, bool)> {
    let (env, project) = (&workspace.home.env, &workspace.project);
    let folder = |variable, usual| tool_folder(env, variable, usual);
    let mut places: Vec<(PathBuf, bool)> = IN_PROJECT.iter().map(|name| (project.root.join(name), false)).collect();
    let (index, inner) = (project.root.join("MEMORY.md"), project.root.join("memory"));
    match (index.is_file(), inner.join("MEMORY.md").is_file()) {
        (_, true) => places.push((inner, false)),
        (true, false) if inner.is_dir() => places.push((project.root.clone(), false)),
        (true, false) => places.push((index, false)),
        (false, false) => {}
    }
    // Claude Code names the folder after the path, with a dash for each UTF-16 unit that is no letter or digit.
    let dashed: String = project
        .folder
        .to_string_lossy()
        .encode_utf16()
        .map(|unit| u8::try_from(unit).ok().filter(u8::is_ascii_alphanumeric).map_or('-', char::from))
        .collect();
    places.extend(
        folder("CLAUDE_CONFIG_DIR", ".claude")
            .map(|claude| (claude.join("projects").join(dashed).join("memory"), false)),
    );
    places.extend(folder("OPENCLAW_WORKSPACE", ".openclaw/workspace").map(|path| (path, true)));
    places.extend(folder("BASIC_MEMORY_HOME", "basic-memory").map(|path| (path, true)));
    places
}

/// What is there and is not attached yet. A place that cannot be read is simply not found.
pub fn discover(workspace: &Workspace) -> Vec<Unattached> {
    let env = &workspace.home.env;
    let mut found: Vec<Unattached> = Vec::new();
    for (path, is_global) in places(workspace) {
        let Ok(path) = platform::real_path(&path) else { continue };
        let is_known = workspace
            .stores
            .iter()
            .any(|store| path.starts_with(store.location()) || store.location().starts_with(path.join("memory")));
        if !is_known && has_notes(&path, 3) && found.iter().all(|other| other.path != path) {
            let kind = if path.is_file() { Convention::SingleFile } else { Convention::of(&path).0 }.name();
            let typed = path.strip_prefix(&env.cwd).ok().filter(|rest| rest.iter().next().is_some()).unwrap_or(&path);
            let command =
                format!("memcard attach {}{}", super::quoted(typed), if is_global { " --global" } else { "" });
            found.push(Unattached { kind, path, command });
        }
    }
    let dsh = tool_folder(env, "DSH_HOME", ".dsh");
    let dsh = dsh.map(|home| home.join("lite-memory")).filter(|path| super::dsh::has_news(workspace, path));
    found.extend(dsh.map(|path| Unattached {
        kind: "dsh-lite-memory",
        command: format!("memcard import {}", super::quoted(&path)),
        path,
    }));
    found
}
