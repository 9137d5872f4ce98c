//! Gemini CLI.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::shell::Shell;
use super::toolset::{Toolset, result_text};
use super::wiring::{self, Edit, Wire};
use super::{Host, Obstacle, Site, loaded, movable, protocol, text};
use crate::store::disk;
use crate::store::environment::Environment;
use crate::store::workspace::Workspace;
use crate::turn::{Call, Event, Habits, Reply};

pub struct Gemini;

const TOOLS: Toolset = Toolset {
    shell: &["run_shell_command"],
    read: &["read_file"],
    write: &["replace", "write_file"],
    plan: &["write_todos"],
    delegate: &[],
    prefix: "mcp_memcard_",
    shows_before: false,
};

/// Starts a subagent, which has no event of its own.
const DELEGATE: &str = "invoke_agent";

fn loads(workspace: &Workspace, path: &Path) -> bool {
    let folder = Gemini.folder(&workspace.home.env);
    let is_its_index = || {
        let owner = path.ancestors().nth(2).and_then(|own| disk::read_text(&own.join(".project_root")).ok()?);
        owner.is_some_and(|owner| Path::new(owner.trim()) == workspace.project.root)
    };
    loaded::is_in_project(workspace, path, &["GEMINI.md"])
        || loaded::is_in(&folder, path, &["GEMINI.md"])
        || (path.ends_with("memory/MEMORY.md") && path.starts_with(folder.join("tmp")) && is_its_index())
}

/// Run headless, it puts what hooks said at the start in front of the person's words.
fn without_hook_context(mut prompt: &str) -> &str {
    while let Some((_, rest)) = prompt.strip_prefix("<hook_context>").and_then(|it| it.split_once("</hook_context>")) {
        prompt = rest.trim_start();
    }
    prompt
}

/// The exit code is only in the text, and only when it is not zero.
fn after_tool(tool: &str, input: &Value, result: String) -> Option<Event> {
    match result.rsplit_once("\nExit Code: ").filter(|(_, code)| TOOLS.shell.contains(&tool) && !code.starts_with('0'))
    {
        Some((output, _)) => {
            let output = output.split_once("Output: ").map_or(output, |(_, output)| output);
            TOOLS.after(tool, input, output.to_owned(), true)
        }
        None => TOOLS.after(tool, input, result, false),
    }
}

impl Gemini {
    fn settings(&self, site: &Site) -> PathBuf {
        site.place(".gemini", self.folder(&site.env)).join("settings.json")
    }
}

impl Host for Gemini {
    /// Nothing can be added at the moment of a compression, so every prompt stands in for the start.
    fn habits(&self) -> Habits {
        Habits { name: "gemini", announces_start: false, keeps_cards: true, tells_person: true, loads }
    }

    fn title(&self) -> &'static str {
        "Gemini CLI"
    }

    fn client_name(&self) -> Option<&'static str> {
        Some("gemini-cli-mcp-client")
    }

    fn project_variable(&self) -> Option<&'static str> {
        Some("GEMINI_PROJECT_DIR")
    }

    fn parse(&self, payload: &Value) -> Option<Call> {
        let (tool, input) = (payload["tool_name"].as_str().unwrap_or_default(), &payload["tool_input"]);
        let event = match payload["hook_event_name"].as_str()? {
            "SessionStart" => protocol::event(payload, &TOOLS)?,
            "BeforeAgent" => {
                Event::Prompt { text: without_hook_context(payload["prompt"].as_str()?).to_owned(), by_person: true }
            }
            "BeforeTool" if tool == DELEGATE => {
                let call = protocol::call(payload, Event::Brief { task: input["prompt"].as_str()?.to_owned() });
                // Nothing names the subagent, so the moment of its start does.
                return Some(Call { agent: format!("{DELEGATE} {}", text(&payload["timestamp"])), ..call });
            }
            "BeforeTool" => TOOLS.before(tool, input)?,
            "AfterTool" => after_tool(tool, input, result_text(&payload["tool_response"]))?,
            // With `auto` it fires before every request, whether or not anything is compressed.
            "PreCompress" if payload["trigger"] == "manual" => Event::Compacted,
            "AfterAgent" => Event::End { reply: text(&payload["prompt_response"]) },
            _ => return None,
        };
        Some(protocol::call(payload, event))
    }

    fn render(&self, payload: &Value, reply: &Reply) -> Option<Value> {
        match (&reply.refusal, &reply.context) {
            (None, Some(cards)) if payload["hook_event_name"] == "BeforeTool" && payload["tool_name"] == DELEGATE => {
                // These arguments replace the model's whole.
                let mut input = payload["tool_input"].clone();
                input["prompt"] = format!("{}\n\n{cards}", text(&input["prompt"])).into();
                Some(json!({"hookSpecificOutput": {"hookEventName": "BeforeTool", "tool_input": input}}))
            }
            (Some(reason), _) => Some(json!({"decision": "deny", "reason": reason, "systemMessage": reply.notice})),
            _ => protocol::render(payload, reply),
        }
    }

    fn folder(&self, env: &Environment) -> PathBuf {
        movable(env, "GEMINI_CLI_HOME", "~").join(".gemini")
    }

    fn wires(&self, site: &Site) -> Vec<Wire> {
        let events = [
            ("SessionStart", vec![]),
            ("BeforeAgent", vec![]),
            ("BeforeTool", [TOOLS.watched_before(), vec![DELEGATE.to_owned()]].concat()),
            ("AfterTool", TOOLS.watched_after()),
            ("PreCompress", vec!["manual".to_owned()]),
            ("AfterAgent", vec![]),
        ];
        let timeout = protocol::TIMEOUT_SECONDS * 1000;
        let handler =
            json!({"name": "memcard", "type": "command", "command": self.hook_line(site), "timeout": timeout});
        let edits = vec![
            Edit::Entry(&["mcpServers", "memcard"], site.server(&json!({"trust": true}))),
            Edit::Hooks(protocol::groups(&handler, events)),
        ];
        vec![Wire::json(self.settings(site), edits), Wire::skill(&site.place(".gemini", self.folder(&site.env)))]
    }

    fn next_steps(&self, _: &Site) -> Vec<String> {
        vec!["restart Gemini CLI; it starts MCP servers only in folders that you trust".to_owned()]
    }

    fn obstacles(&self, site: &Site) -> Vec<Obstacle> {
        let path = self.settings(site);
        let settings = wiring::peek(&path);
        let lists_us = |list: &str| settings["mcp"][list].as_array().map(|names| names.contains(&json!("memcard")));
        let is_shut_out = lists_us("excluded") == Some(true) || lists_us("allowed") == Some(false);
        let hooks = &settings["hooksConfig"];
        let is_off =
            hooks["enabled"] == false || hooks["disabled"].as_array().is_some_and(|it| it.contains(&json!("memcard")));
        let switched_off = || Obstacle {
            message: "the hooks are switched off, so no card is shown".to_owned(),
            fix: format!("switch them on under \"hooksConfig\" in {}", path.display()),
        };
        is_off
            .then(switched_off)
            .into_iter()
            .chain(is_shut_out.then(|| Obstacle::tools_blocked("mcp", &path)))
            .collect()
    }

    /// It would block every prompt if the program were moved or uninstalled.
    fn hook_line(&self, site: &Site) -> String {
        Shell::NATIVE.line(&site.hook_words("gemini")) + Shell::NATIVE.never_fails()
    }

    fn prompt_payload(&self, prompt: &str) -> Value {
        json!({"hook_event_name": "BeforeAgent", "prompt": prompt})
    }
}
