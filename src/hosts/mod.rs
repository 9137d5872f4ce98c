//! The agent programs that memcard works in. Each has a file here, and its place in [`HOSTS`].
//!
//! A host says how to read its payloads, how to answer them, and which of its files must hold what. Setup, removal,
//! `doctor` and `status` all follow from that last list.

mod claude;
mod codex;
mod cursor;
pub mod doctor;
mod dsh;
mod gemini;
mod loaded;
mod openclaw;
mod opencode;
mod probe;
mod protocol;
pub mod setup;
mod shell;
mod site;
pub mod surrogates;
#[cfg(test)]
mod tests;
mod toolset;
mod wiring;

use std::path::PathBuf;

use serde_json::{Value, json};

use self::shell::Shell;
pub use self::site::Site;
use self::wiring::Wire;
use crate::store::environment::Environment;
use crate::turn::{Call, Habits, Reply};

pub static HOSTS: &[&dyn Host] = &[
    &claude::Claude,
    &codex::Codex,
    &gemini::Gemini,
    &opencode::OpenCode,
    &openclaw::OpenClaw,
    &cursor::Cursor,
    &dsh::Dsh,
];

pub trait Host: Sync {
    fn habits(&self) -> Habits;

    /// Its name as its makers write it.
    fn title(&self) -> &'static str;

    /// Its `clientInfo.name` in MCP, where that has been seen.
    fn client_name(&self) -> Option<&'static str> {
        None
    }

    /// The variable in which it tells its MCP server the project's folder.
    fn project_variable(&self) -> Option<&'static str> {
        None
    }

    /// `None` for an event that needs no answer.
    fn parse(&self, payload: &Value) -> Option<Call>;

    /// What to print for `payload`, if anything.
    fn render(&self, payload: &Value, reply: &Reply) -> Option<Value>;

    /// Where it keeps the person's settings.
    fn folder(&self, env: &Environment) -> PathBuf;

    /// What its files must hold. Empty if the site is a project and the host has no settings of that reach.
    fn wires(&self, site: &Site) -> Vec<Wire>;

    /// What the person has to do once the files are written.
    fn next_steps(&self, site: &Site) -> Vec<String>;

    /// What keeps correct wiring from working, among the settings that are the person's to change.
    fn obstacles(&self, _site: &Site) -> Vec<Obstacle> {
        Vec::new()
    }

    /// The shell line that runs the hook.
    fn hook_line(&self, site: &Site) -> String {
        Shell::NATIVE.line(&site.hook_words(self.habits().name))
    }

    /// The folders that its agents work in, if it started this MCP server and does not say so itself.
    fn workspaces(&self, _env: &Environment) -> Vec<PathBuf> {
        Vec::new()
    }

    /// What it would send for a prompt.
    fn prompt_payload(&self, prompt: &str) -> Value {
        json!({"hook_event_name": "UserPromptSubmit", "prompt": prompt})
    }
}

pub struct Obstacle {
    pub message: String,
    pub fix: String,
}

pub fn named(name: &str) -> Option<&'static dyn Host> {
    HOSTS.iter().copied().find(|host| host.habits().name == name)
}

/// The project folder that a host names in its MCP server's environment.
pub fn project_folder(env: &Environment) -> Option<PathBuf> {
    HOSTS.iter().find_map(|host| env.var(host.project_variable()?)).map(PathBuf::from)
}

/// Whether this MCP client is a host in which the hook can show the person a line.
pub fn tells_person(client_name: &str) -> bool {
    HOSTS.iter().any(|host| host.client_name() == Some(client_name) && host.habits().tells_person)
}

/// See [`Host::workspaces`].
pub fn workspaces(env: &Environment) -> Vec<PathBuf> {
    HOSTS.iter().flat_map(|host| host.workspaces(env)).collect()
}

/// The conversation that a tool call belongs to, where the host says. `meta` is the call's `_meta`.
pub fn session(env: &Environment, meta: &Value) -> Option<String> {
    let in_meta = meta["sessionId"].as_str().or_else(|| meta["x-codex-turn-metadata"]["session_id"].as_str());
    in_meta.or_else(|| env.var("CLAUDE_CODE_SESSION_ID")).map(str::to_owned)
}

/// The path in a host's own variable, or else `usual`, which may start with `~`.
fn movable(env: &Environment, variable: &str, usual: &str) -> PathBuf {
    env.resolve(env.var(variable).unwrap_or(usual))
}

/// A string field, or "".
fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

impl Obstacle {
    /// For a host's setting that keeps memcard's tools from the model.
    fn tools_blocked(setting: &str, path: &std::path::Path) -> Self {
        Self {
            message: "its settings keep memcard's tools from the model".to_owned(),
            fix: format!("allow memcard under {setting} in {}", path.display()),
        }
    }
}
