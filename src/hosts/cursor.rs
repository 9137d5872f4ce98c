//! Cursor, from its documented contract.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::toolset::{Toolset, result_text};
use super::wiring::{Edit, Wire};
use super::{Host, Site, loaded, protocol, text};
use crate::store::environment::Environment;
use crate::store::workspace::Workspace;
use crate::turn::{Call, Event, Habits, Reply};

pub struct Cursor;

const TOOLS: Toolset = Toolset {
    shell: &["Shell"],
    read: &["Read"],
    write: &["Write", "Delete"],
    plan: &["TodoWrite"],
    delegate: &[],
    prefix: "MCP:",
    shows_before: false,
};
const PROJECT_VARIABLE: &str = "CURSOR_PROJECT_DIR";

fn loads(workspace: &Workspace, path: &Path) -> bool {
    loaded::is_in_project(workspace, path, &["AGENTS.md", ".cursorrules"])
}

/// A tool's output is JSON inside a string.
fn after_tool(tool: &str, input: &Value, output: &Value) -> Option<Event> {
    let output = output.as_str().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_else(|| output.clone());
    let printed = [result_text(&output), text(&output["stdout"]), text(&output["stderr"])].join("\n");
    TOOLS.after(tool, input, printed, output["exitCode"].as_i64().is_some_and(|code| code != 0))
}

impl Host for Cursor {
    /// Nothing can be added at the moment of a compaction, so every prompt stands in for the start.
    fn habits(&self) -> Habits {
        Habits { name: "cursor", announces_start: false, keeps_cards: true, tells_person: false, loads }
    }

    fn title(&self) -> &'static str {
        "Cursor"
    }

    fn project_variable(&self) -> Option<&'static str> {
        Some(PROJECT_VARIABLE)
    }

    fn parse(&self, payload: &Value) -> Option<Call> {
        let (tool, input) = (payload["tool_name"].as_str().unwrap_or_default(), &payload["tool_input"]);
        let event = match payload["hook_event_name"].as_str()? {
            "sessionStart" => Event::Start { fresh: false },
            "beforeSubmitPrompt" => Event::Prompt { text: payload["prompt"].as_str()?.to_owned(), by_person: true },
            "preToolUse" => TOOLS.before(tool, input)?,
            "postToolUse" => after_tool(tool, input, &payload["tool_output"])?,
            "postToolUseFailure" => TOOLS.after(tool, input, text(&payload["error_message"]), true)?,
            "preCompact" => Event::Compacted,
            "afterAgentResponse" => Event::End { reply: text(&payload["text"]) },
            _ => return None,
        };
        // The person's own hooks start in `~/.cursor`.
        Some(Call::new(text(&payload["conversation_id"]), payload["workspace_roots"][0].as_str(), event))
    }

    fn render(&self, payload: &Value, reply: &Reply) -> Option<Value> {
        if let Some(reason) = &reply.refusal {
            return Some(json!({"permission": "deny", "agent_message": reason, "user_message": reply.notice}));
        }
        let mut answer = json!({"additional_context": reply.context.as_ref()?});
        if payload["hook_event_name"] == "beforeSubmitPrompt" {
            answer["continue"] = true.into();
        }
        Some(answer)
    }

    fn folder(&self, env: &Environment) -> PathBuf {
        env.resolve("~/.cursor")
    }

    fn wires(&self, site: &Site) -> Vec<Wire> {
        let always = json!({"command": self.hook_line(site), "timeout": protocol::TIMEOUT_SECONDS});
        let only = |tools: String| {
            let mut hook = always.clone();
            hook["matcher"] = tools.into();
            hook
        };
        let hooks = vec![
            ("sessionStart", always.clone()),
            ("beforeSubmitPrompt", always.clone()),
            ("preToolUse", only(TOOLS.watched_before().join("|"))),
            ("postToolUse", only(TOOLS.watched_after().join("|"))),
            ("postToolUseFailure", only(TOOLS.shell.join("|"))),
            ("preCompact", always.clone()),
            ("afterAgentResponse", always.clone()),
        ];
        // It may start the server anywhere, and fills this variable in.
        let server = site.server(&json!({"env": {PROJECT_VARIABLE: "${workspaceFolder}"}}));
        let folder = site.place(".cursor", self.folder(&site.env));
        vec![
            Wire::json(folder.join("hooks.json"), vec![Edit::Default("version", json!(1)), Edit::Hooks(hooks)]),
            Wire::json(folder.join("mcp.json"), vec![Edit::Entry(&["mcpServers", "memcard"], server)]),
            Wire::skill(&folder),
        ]
    }

    fn next_steps(&self, _: &Site) -> Vec<String> {
        vec!["restart Cursor, and switch the memcard server on in its MCP settings".to_owned()]
    }

    fn prompt_payload(&self, prompt: &str) -> Value {
        json!({"hook_event_name": "beforeSubmitPrompt", "prompt": prompt})
    }
}
