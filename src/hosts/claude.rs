//! Claude Code.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::shell::Shell;
use super::toolset::{self, Toolset};
use super::wiring::{self, Edit, Wire};
use super::{Host, Obstacle, Site, loaded, movable, protocol, text};
use crate::memory::conversation::Step;
use crate::store::disk;
use crate::store::environment::Environment;
use crate::store::workspace::Workspace;
use crate::turn::{Call, Event, Habits, Reply};

pub struct Claude;

const TOOLS: Toolset = Toolset {
    shell: &["Bash", "PowerShell"],
    read: &["Read"],
    write: &["Edit", "Write", "MultiEdit", "NotebookEdit"],
    plan: &["TodoWrite"],
    delegate: &["Agent", "Task"],
    prefix: "mcp__memcard__",
    shows_before: true,
};
/// These change one task at a time. The whole list is in the host's folder.
const TASK_TOOLS: [&str; 2] = ["TaskCreate", "TaskUpdate"];
const INSTRUCTIONS: [&str; 3] = ["CLAUDE.md", "CLAUDE.local.md", ".claude/CLAUDE.md"];
/// How much of its own `MEMORY.md` it loads.
const INDEX_LINES: usize = 200;
const INDEX_BYTES: usize = 25_000;

fn tasks(payload: &Value) -> Option<Vec<Step>> {
    let folder = Path::new(payload["transcript_path"].as_str()?).ancestors().nth(3)?;
    let files = disk::list(&folder.join("tasks").join(payload["session_id"].as_str()?)).ok()?;
    let number = |path: &Path| disk::file_name(path).strip_suffix(".json")?.parse::<u32>().ok();
    let mut numbered: Vec<_> = files.iter().filter_map(|path| Some((number(path)?, path))).collect();
    numbered.sort();
    let step = |(_, path): (u32, &PathBuf)| toolset::step(&serde_json::from_slice(&disk::read(path).ok()??).ok()?);
    Some(numbered.into_iter().filter_map(step).collect()).filter(|_| !files.is_empty())
}

fn loads(workspace: &Workspace, path: &Path) -> bool {
    let (folder, root) = (Claude.folder(&workspace.home.env), &workspace.project.root);
    match disk::file_name(path) {
        "AGENTS.md" => {
            loaded::is_in_project(workspace, path, &["AGENTS.md"])
                && !INSTRUCTIONS.iter().any(|name| root.join(name).exists())
        }
        "MEMORY.md" => {
            let slug = workspace.project.folder.to_string_lossy().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
            loaded::is_in(&folder.join("projects").join(slug), path, &["memory/MEMORY.md"])
                && loaded::fits(path, INDEX_LINES, INDEX_BYTES)
        }
        _ => {
            loaded::is_in_project(workspace, path, &INSTRUCTIONS)
                || loaded::is_in(&folder, path, &["CLAUDE.md"])
                || [folder.join("rules"), root.join(".claude/rules")].iter().any(|rules| path.starts_with(rules))
        }
    }
}

impl Claude {
    fn settings(&self, site: &Site) -> PathBuf {
        site.place(".claude/settings.local.json", self.folder(&site.env).join("settings.json"))
    }
}

impl Host for Claude {
    fn habits(&self) -> Habits {
        Habits { name: "claude", announces_start: true, keeps_cards: true, tells_person: true, loads }
    }

    fn title(&self) -> &'static str {
        "Claude Code"
    }

    fn client_name(&self) -> Option<&'static str> {
        Some("claude-code")
    }

    fn project_variable(&self) -> Option<&'static str> {
        Some("CLAUDE_PROJECT_DIR")
    }

    fn parse(&self, payload: &Value) -> Option<Call> {
        let tool = payload["tool_name"].as_str().unwrap_or_default();
        let event = match payload["hook_event_name"].as_str()? {
            // Cursor runs these hooks too, beside its own.
            _ if payload.get("cursor_version").is_some() => return None,
            "UserPromptSubmit" if payload["prompt"].as_str()?.starts_with("<task-notification>") => return None,
            "PostToolUse" if TASK_TOOLS.contains(&tool) => Event::Plan { steps: tasks(payload)? },
            "PostToolUse" if !TOOLS.is_ours(tool) => return None,
            "PostToolUseFailure" if TOOLS.is_ours(tool) || payload["is_interrupt"] == true => return None,
            "PostToolUseFailure" => TOOLS.after(tool, &payload["tool_input"], text(&payload["error"]), true)?,
            _ => protocol::event(payload, &TOOLS)?,
        };
        Some(protocol::call(payload, event))
    }

    fn render(&self, payload: &Value, reply: &Reply) -> Option<Value> {
        protocol::render(payload, reply)
    }

    fn folder(&self, env: &Environment) -> PathBuf {
        movable(env, "CLAUDE_CONFIG_DIR", "~/.claude")
    }

    fn wires(&self, site: &Site) -> Vec<Wire> {
        let events = [
            ("SessionStart", vec![]),
            ("UserPromptSubmit", vec![]),
            ("PreToolUse", TOOLS.watched_before()),
            // The server is told the conversation only once, and after `/clear` there is another.
            ("PostToolUse", TOOLS.receipted().into_iter().chain(TASK_TOOLS.map(String::from)).collect()),
            ("PostToolUseFailure", vec![TOOLS.shell.join("|")]),
            ("SubagentStart", vec![]),
            ("Stop", vec![]),
        ];
        let mut settings = vec![
            Edit::Item(&["permissions", "allow"], "mcp__memcard"),
            Edit::Hooks(protocol::groups(&protocol::handler(&self.hook_line(site)), events)),
        ];
        settings.extend(site.project.is_some().then_some(Edit::Item(&["enabledMcpjsonServers"], "memcard")));
        let server = site.server(&json!({"type": "stdio", "alwaysLoad": true}));
        let servers = site.place(".mcp.json", movable(&site.env, "CLAUDE_CONFIG_DIR", "~").join(".claude.json"));
        vec![
            Wire::json(self.settings(site), settings),
            Wire::json(servers, vec![Edit::Entry(&["mcpServers", "memcard"], server)]),
            Wire::skill(&site.place(".claude", self.folder(&site.env))),
        ]
    }

    fn next_steps(&self, _: &Site) -> Vec<String> {
        vec!["restart Claude Code".to_owned()]
    }

    fn obstacles(&self, site: &Site) -> Vec<Obstacle> {
        let path = self.settings(site);
        let switched_off = || Obstacle {
            message: "all hooks are switched off, so no card is shown".to_owned(),
            fix: format!("remove \"disableAllHooks\" from {}", path.display()),
        };
        let settings = wiring::peek(&path);
        let is_denied =
            settings["permissions"]["deny"].as_array().is_some_and(|rules| rules.contains(&json!("mcp__memcard")));
        let denied = is_denied.then(|| Obstacle::tools_blocked("permissions.deny", &path));
        (settings["disableAllHooks"] == true).then(switched_off).into_iter().chain(denied).collect()
    }

    /// On Windows too it runs hooks in Bash.
    fn hook_line(&self, site: &Site) -> String {
        Shell::Posix.line(&site.hook_words("claude"))
    }
}
