//! What memcard does at each moment of a conversation, whichever host reports it.
//!
//! Answering has two steps. [`prepare`] only reads, so the hook can give up on it at its deadline and leave no
//! record of cards that nobody saw. [`Answer::deliver`] then writes the records.

mod cards;
mod ending;
mod host_memory;
mod intent;
mod opening;

use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::memory::conversation::{Conversation, Entry, Step};
use crate::memory::usage::{self, Source};
use crate::recall::trigger::Action;
use crate::store::layout::Store;
use crate::store::record::Memory;
use crate::store::workspace::Workspace;

const OWNER_ONLY: &str = "Memory is only for the owner's direct conversations. Nothing was read or changed.";

/// One payload of a host, reduced to what matters here.
#[derive(Clone, Debug)]
pub struct Call {
    /// Empty if the host names none. Nothing is remembered between such calls.
    pub session: String,
    /// Empty for the main agent.
    pub agent: String,
    pub folder: Option<PathBuf>,
    pub event: Event,
    /// Whether others than the owner take part, as in a group chat.
    pub is_guest: bool,
}

impl Call {
    /// A call by the main agent, in the owner's own conversation.
    pub fn new(session: String, folder: Option<&str>, event: Event) -> Self {
        Self { session, agent: String::new(), folder: folder.map(PathBuf::from), event, is_guest: false }
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    /// A conversation starts or is resumed. `fresh` if the model has lost what it was shown before.
    Start {
        fresh: bool,
    },
    /// The model's context was summarised, at a moment when nothing can be added to it.
    Compacted,
    /// `by_person` is false for a subagent's task.
    Prompt {
        text: String,
        by_person: bool,
    },
    /// `shows` is false where the host drops a card given before the call.
    BeforeTool {
        action: Action,
        shows: bool,
    },
    /// `action` is given where its cards could not be shown before. `output` is that of a command that may have failed.
    AfterTool {
        action: Option<Action>,
        output: Option<String>,
    },
    /// One of our own tools is about to be called, in a host that also talks to guests.
    MemoryCall,
    /// One of our own tools has returned this text.
    MemoryTool {
        result: String,
    },
    /// The agent has rewritten its plan or to-do list.
    Plan {
        steps: Vec<Step>,
    },
    /// A host's own memory tool has found or read these files, or these lines of them.
    HostMemory {
        source: Source,
        places: Vec<(PathBuf, Option<std::ops::RangeInclusive<usize>>)>,
    },
    /// The agent hands a task to a subagent of some kind.
    Delegate {
        kind: String,
        task: String,
    },
    SubagentStart {
        kind: String,
    },
    /// The agent hands over a task that cards can be added to, which is the only way to this subagent.
    Brief {
        task: String,
    },
    /// The agent has finished its reply.
    End {
        reply: String,
    },
}

/// How a host behaves, as far as it changes what should be said.
#[derive(Clone, Copy)]
pub struct Habits {
    pub name: &'static str,
    /// Whether it has an event at a conversation's start that can add text. If not, the first prompt stands in.
    pub announces_start: bool,
    /// Whether a card stays in the model's context for later prompts.
    pub keeps_cards: bool,
    /// Whether it can show the person a line.
    pub tells_person: bool,
    /// Whether it puts this file in the model's context by itself.
    pub loads: fn(&Workspace, &Path) -> bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    /// For the model.
    pub context: Option<String>,
    /// Stops the tool call, and tells the model why.
    pub refusal: Option<String>,
    /// For the person.
    pub notice: Option<String>,
}

impl Reply {
    fn add_context(&mut self, text: &str) {
        self.context = Some(self.context.take().map_or_else(|| text.to_owned(), |before| format!("{before}\n{text}")));
    }

    fn add_notice(&mut self, line: &str) {
        self.notice = Some(self.notice.take().map_or_else(|| line.to_owned(), |before| format!("{before}\n{line}")));
    }
}

/// A reply, and the records that it leaves once it is given.
pub struct Answer {
    pub workspace: Workspace,
    /// Whether the index should catch up in the background.
    pub is_behind: bool,
    reply: Reply,
    conversation: Option<Conversation>,
    entries: Vec<Entry>,
    used: Vec<(Store, Memory, Source)>,
    /// Adds the lines that the person must hear only once, and notes that they have.
    announce: Option<Announce>,
}

type Announce = fn(&Workspace) -> Result<Vec<String>>;

/// What the steps of one answer share.
struct Turn<'a> {
    workspace: &'a Workspace,
    call: &'a Call,
    habits: Habits,
}

pub fn prepare(workspace: &Workspace, call: &Call, habits: Habits) -> Result<Answer> {
    let keeps_records = !call.session.is_empty() && workspace.home.exists();
    let mut answer = Answer {
        workspace: workspace.clone(),
        is_behind: false,
        reply: Reply::default(),
        conversation: keeps_records.then(|| Conversation::new(&workspace.home, &call.session)),
        entries: Vec::new(),
        used: Vec::new(),
        announce: None,
    };
    if call.is_guest && !workspace.config().hook.serve_others {
        answer.reply.refusal = matches!(call.event, Event::MemoryCall).then(|| OWNER_ONLY.to_owned());
        return Ok(answer);
    }
    if workspace.is_off() {
        return Ok(answer);
    }
    let turn = Turn { workspace, call, habits };
    match &call.event {
        Event::Start { fresh } => {
            answer.entries.extend(fresh.then_some(Entry::Compacted));
            turn.open(&mut answer)?;
        }
        Event::Compacted => answer.entries.push(Entry::Compacted),
        Event::Prompt { text, by_person } => turn.prompt(&mut answer, text, *by_person)?,
        Event::BeforeTool { action, shows } => turn.before_tool(&mut answer, action, *shows)?,
        Event::AfterTool { action, output } => turn.after_tool(&mut answer, action.as_ref(), output.as_deref())?,
        Event::Plan { steps } => turn.note_plan(&mut answer, steps),
        Event::HostMemory { source, places } => turn.count_host_memory(&mut answer, *source, places)?,
        Event::Delegate { kind, task } => turn.delegate(&mut answer, kind, task)?,
        Event::SubagentStart { kind } => turn.start_subagent(&mut answer, kind)?,
        Event::Brief { task } => {
            turn.delegate(&mut answer, &call.agent, task)?;
            turn.start_subagent(&mut answer, &call.agent)?;
        }
        Event::MemoryCall => {}
        Event::MemoryTool { result } => turn.note_tool(&mut answer, result)?,
        Event::End { reply } => turn.end(&mut answer, reply)?,
    }
    Ok(answer)
}

impl Answer {
    /// The conversation so far, with what this answer adds to it.
    fn history(&self) -> Result<Vec<Entry>> {
        let mut entries = self.conversation.as_ref().map(Conversation::entries).transpose()?.unwrap_or_default();
        entries.extend(self.entries.iter().cloned());
        Ok(entries)
    }

    /// Writes the records and gives the reply, with the first failure to write one.
    pub fn deliver(self) -> (Reply, Result<()>) {
        let Self { workspace, mut reply, conversation, entries, used, announce, .. } = self;
        let logged = conversation.as_ref().map(|conversation| conversation.append(&entries));
        if matches!(logged, Some(Err(_))) {
            // A refusal that is not on record would be repeated for ever.
            reply.notice = reply.notice.filter(|_| reply.refusal.is_none());
            reply.refusal = None;
        }
        let tracked =
            used.iter().try_for_each(|(store, memory, source)| usage::record(&workspace.home, store, memory, *source));
        let news = announce.map_or(Ok(Vec::new()), |announce| announce(&workspace));
        let told = news.map(|lines| lines.iter().for_each(|line| reply.add_notice(line)));
        (reply, logged.unwrap_or(Ok(())).and(tracked).and(told))
    }
}
