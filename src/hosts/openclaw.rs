//! OpenClaw. Its hooks are plugins: `assets/openclaw/index.js` passes on each one's name and two arguments.
//!
//! It also answers group chats and strangers, so each call says whether the owner is talking to it alone.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::toolset::{Toolset, result_text};
use super::wiring::{self, Content, Dialect, Edit, Wire};
use super::{Host, Obstacle, Site, loaded, protocol, text};
use crate::memory::usage::Source;
use crate::store::environment::Environment;
use crate::store::workspace::Workspace;
use crate::turn::{Call, Event, Habits, Reply};

pub struct OpenClaw;

const TOOLS: Toolset = Toolset {
    shell: &["exec"],
    read: &["read"],
    write: &["edit", "write", "apply_patch"],
    plan: &["progress_card", "update_plan"],
    delegate: &[],
    prefix: "memcard__",
    shows_before: false,
};
/// Starts a subagent. Only here is it known on whose behalf.
const DELEGATE: &str = "sessions_spawn";
const ITS_MEMORY_TOOLS: [&str; 2] = ["memory_search", "memory_get"];
const INSTRUCTIONS: [&str; 5] = ["AGENTS.md", "SOUL.md", "IDENTITY.md", "USER.md", "MEMORY.md"];
/// It cuts each of them at this many characters, and no text has more characters than bytes.
const INSTRUCTION_BYTES: usize = 20_000;
/// It starts the server in the gateway's folder, with a stripped environment, and offers no roots. These two
/// variables tell the server where to look the workspace up.
const SETTINGS_VARIABLE: &str = "MEMCARD_OPENCLAW_CONFIG";
const WORKSPACE_VARIABLE: &str = "MEMCARD_OPENCLAW_WORKSPACE";
/// Parts of a session's key that mark a room.
const ROOMS: [&str; 3] = ["group", "channel", "room"];
/// Parts of a session's key that mark a run whose starter is not named: anybody's subagent, or a webhook.
const UNATTRIBUTED: [&str; 2] = ["subagent", "hook"];

fn loads(workspace: &Workspace, path: &Path) -> bool {
    loaded::is_in(&workspace.home.env.cwd, path, &INSTRUCTIONS) && loaded::fits(path, usize::MAX, INSTRUCTION_BYTES)
}

/// In doubt, it is not. `owners` is the host's `commands.ownerAllowFrom`, where a wildcard names nobody.
fn is_owner_alone(payload: &Value) -> bool {
    let context = &payload["ctx"];
    let field = |name: &str| context["requester"][name].as_str().or(context[name].as_str());
    let key_has = |marks: &[&str]| text(&context["sessionKey"]).split(':').skip(2).any(|part| marks.contains(&part));
    // Its own web page and terminal are reached with the operator's token.
    let channel = field("channel").or(field("messageProvider")).filter(|channel| *channel != "webchat");
    let sender = field("senderId");
    let may_be_a_room = payload["groups_share_main"] == true && channel.is_some() && field("chatId") != sender;
    if key_has(&ROOMS) || may_be_a_room {
        return false;
    }
    if let Some(is_owner) = context["requester"]["senderIsOwner"].as_bool() {
        return is_owner;
    }
    let is_listed = |channel: &str, sender: &str| {
        let mut owners = payload["owners"].as_array().into_iter().flatten().map(|owner| match owner {
            Value::String(owner) => owner.clone(),
            number => number.to_string(),
        });
        owners.any(|owner| owner == sender || owner == format!("{channel}:{sender}"))
    };
    channel.map_or(!key_has(&UNATTRIBUTED), |channel| sender.is_some_and(|sender| is_listed(channel, sender)))
}

fn lines(first: &Value, last: Option<u64>) -> Option<RangeInclusive<usize>> {
    Some(usize::try_from(first.as_u64()?).ok()?..=last.and_then(|last| last.try_into().ok()).unwrap_or(usize::MAX))
}

/// What its own memory tools found or read. Their paths are relative to the workspace.
fn its_memory(tool: &str, event: &Value, workspace: &Path) -> Option<Event> {
    let (asked, answer) = (&event["params"], &event["result"]["details"]);
    if tool == "memory_search" {
        let place = |hit: &Value| {
            Some((workspace.join(hit["path"].as_str()?), lines(&hit["startLine"], hit["endLine"].as_u64())))
        };
        let places = answer["results"].as_array()?.iter().filter_map(place).collect();
        return Some(Event::HostMemory { source: Source::Search, places });
    }
    let first = asked["from"].as_u64().or(asked["lines"].as_u64().map(|_| 1));
    let last = first.zip(asked["lines"].as_u64()).map(|(first, count)| first.saturating_add(count).saturating_sub(1));
    let places = vec![(workspace.join(asked["path"].as_str()?), lines(&json!(first), last))];
    (event["error"].is_null() && answer["error"].is_null()).then_some(Event::HostMemory { source: Source::Get, places })
}

fn asks_for_our_tool(payload: &Value) -> bool {
    payload["hook"] == "before_tool_call" && TOOLS.is_ours(payload["event"]["toolName"].as_str().unwrap_or_default())
}

impl OpenClaw {
    fn settings(&self, env: &Environment) -> PathBuf {
        env.var("OPENCLAW_CONFIG_PATH").map_or_else(|| self.folder(env).join("openclaw.json"), |path| env.resolve(path))
    }
}

impl Host for OpenClaw {
    fn habits(&self) -> Habits {
        Habits { name: "openclaw", announces_start: false, keeps_cards: false, tells_person: false, loads }
    }

    fn title(&self) -> &'static str {
        "OpenClaw"
    }

    fn client_name(&self) -> Option<&'static str> {
        Some("openclaw-bundle-mcp")
    }

    fn parse(&self, payload: &Value) -> Option<Call> {
        let (happened, context) = (&payload["event"], &payload["ctx"]);
        let (tool, result) = (happened["toolName"].as_str().unwrap_or_default(), &happened["result"]);
        let folder = context["workspaceDir"].as_str().or(happened["cwd"].as_str());
        let event = match payload["hook"].as_str()? {
            "before_prompt_build" => Event::Prompt {
                text: happened["currentUserMessage"].as_str().or(happened["prompt"].as_str())?.to_owned(),
                by_person: context["trigger"].as_str().is_none_or(|trigger| trigger == "user"),
            },
            "before_tool_call" if asks_for_our_tool(payload) => Event::MemoryCall,
            "before_tool_call" if tool == DELEGATE => Event::Brief { task: text(&happened["params"]["task"]) },
            "before_tool_call" => TOOLS.before(tool, &happened["params"])?,
            "toolResultMiddleware" => {
                TOOLS.after(tool, &happened["args"], result_text(result), result["details"]["exitCode"] != 0)?
            }
            "after_tool_call" if ITS_MEMORY_TOOLS.contains(&tool) => its_memory(tool, happened, Path::new(folder?))?,
            "after_tool_call" if TOOLS.is_ours(tool) => Event::MemoryTool { result: result_text(result) },
            "after_compaction" => Event::Compacted,
            "agent_end" => {
                let reply = happened["messages"].as_array()?.iter().rfind(|message| message["role"] == "assistant");
                Event::End { reply: reply.map(result_text).unwrap_or_default() }
            }
            _ => return None,
        };
        let agent = if tool == DELEGATE { text(&happened["toolCallId"]) } else { String::new() };
        Some(Call {
            agent,
            is_guest: !is_owner_alone(payload),
            ..Call::new(text(&context["sessionId"]), folder, event)
        })
    }

    /// The plugin lets our tools through only on a yes, so that a hook that fails keeps them from strangers.
    fn render(&self, payload: &Value, reply: &Reply) -> Option<Value> {
        protocol::render_for_plugin(reply).or_else(|| asks_for_our_tool(payload).then(|| json!({"allowed": true})))
    }

    fn folder(&self, env: &Environment) -> PathBuf {
        crate::transcripts::openclaw::folder(env)
    }

    fn wires(&self, site: &Site) -> Vec<Wire> {
        if site.project.is_some() {
            return Vec::new();
        }
        let (folder, permitted) = (self.folder(&site.env), json!({"allowConversationAccess": true}));
        let usual = site.env.var("OPENCLAW_WORKSPACE_DIR").map_or(folder.join("workspace"), |it| site.env.resolve(it));
        let env = json!({
            SETTINGS_VARIABLE: self.settings(&site.env).to_string_lossy(), WORKSPACE_VARIABLE: usual.to_string_lossy(),
        });
        let edits = vec![
            Edit::Entry(&["mcp", "servers", "memcard"], site.server(&json!({"env": env}))),
            Edit::Entry(&["plugins", "entries", "memcard"], json!({"enabled": true, "hooks": permitted})),
            // A new list would shut out every other plugin.
            Edit::ItemIfListed(&["plugins", "allow"], "memcard"),
        ];
        let settings = json!({
            "command": site.hook_words("openclaw"),
            "prefix": TOOLS.prefix,
            "before": ([TOOLS.watched_before(), vec![DELEGATE.to_owned()]].concat()),
            "after": ([TOOLS.shell, TOOLS.read, TOOLS.write].concat()),
            "counted": TOOLS.receipted().into_iter().chain(ITS_MEMORY_TOOLS.map(String::from)).collect::<Vec<_>>(),
        });
        let plugin = folder.join("extensions/memcard");
        let file = |name: &str, text: &str| Wire { path: plugin.join(name), content: Content::Whole(text.to_owned()) };
        vec![
            Wire { path: self.settings(&site.env), content: Content::Json(Dialect::Json5, edits) },
            Wire::plugin(plugin.join("index.js"), &settings, include_str!("../../assets/openclaw/index.js")),
            file("package.json", include_str!("../../assets/openclaw/package.json")),
            file("openclaw.plugin.json", include_str!("../../assets/openclaw/openclaw.plugin.json")),
            Wire::skill(&folder),
        ]
    }

    fn next_steps(&self, _: &Site) -> Vec<String> {
        vec![
            "run `openclaw gateway restart`".to_owned(),
            "to use memory from a chat app, be listed in its `commands.ownerAllowFrom`".to_owned(),
        ]
    }

    fn obstacles(&self, site: &Site) -> Vec<Obstacle> {
        let path = self.settings(&site.env);
        let plugins = &wiring::peek(&path)["plugins"];
        let is_off =
            plugins["enabled"] == false || plugins["deny"].as_array().is_some_and(|it| it.contains(&json!("memcard")));
        let switched_off = || Obstacle {
            message: "the plugin is switched off: no card is shown, and nothing keeps the tools from strangers"
                .to_owned(),
            fix: format!("allow it under \"plugins\" in {}, or run `memcard setup openclaw --remove`", path.display()),
        };
        Vec::from_iter(is_off.then(switched_off))
    }

    fn workspaces(&self, env: &Environment) -> Vec<PathBuf> {
        let (Some(settings), Some(usual)) = (env.var(SETTINGS_VARIABLE), env.var(WORKSPACE_VARIABLE)) else {
            return Vec::new();
        };
        let agents = &wiring::peek(Path::new(settings))["agents"];
        let shared = env.resolve(agents["defaults"]["workspace"].as_str().unwrap_or(usual));
        let by_id = agents["entries"].as_object().into_iter().flatten().map(|(id, agent)| (id.clone(), agent));
        let listed = agents["list"].as_array().into_iter().flatten().map(|agent| (text(&agent["id"]), agent));
        let roster: Vec<(String, &Value)> = by_id.chain(listed).collect();
        let workspace = |(id, agent): &(String, &Value)| match agent["workspace"].as_str() {
            Some(own) => env.resolve(own),
            None if roster.len() > 1 => shared.join(id),
            None => shared.clone(),
        };
        if roster.is_empty() { vec![shared.clone()] } else { roster.iter().map(workspace).collect() }
    }

    fn prompt_payload(&self, prompt: &str) -> Value {
        json!({"hook": "before_prompt_build", "event": {"prompt": prompt}})
    }
}
