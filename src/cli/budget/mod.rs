//! Commands that open people's own memory files and keep them within budget.

mod attach;
mod check;
mod cues;
mod init;
mod rename;
mod report;
mod slim;
mod split;

use std::path::PathBuf;

use super::context::{Context, Exit};
use crate::budget::survey::{AgentHome, Target};
use crate::error::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Use an existing folder or file as memory, in place
    Attach(attach::Attach),
    /// Stop using an attached folder or file
    Detach(attach::Detach),
    /// Add cues to memories that came without any
    Cues(cues::Cues),
    /// Write a starter AGENTS.md and memory folder; `setup` connects an agent
    Init(init::Init),
    /// Show what memory costs each turn, and hold it to its budgets
    Check(check::Check),
    /// Move a note's history and detail into its detail folder
    Split(split::Split),
    /// Rename a note, and every link to it
    Rename(rename::Rename),
    /// Join two notes on one topic
    Merge(rename::Merge),
    /// Turn the parts of an instruction file that few turns need into notes
    Slim(slim::Slim),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<Exit> {
        match self {
            Self::Attach(command) => command.run(context),
            Self::Detach(command) => command.run(context),
            Self::Cues(command) => command.run(context),
            Self::Init(command) => command.run(context),
            Self::Check(command) => command.run(context),
            Self::Split(command) => command.run(context),
            Self::Rename(command) => command.run(context),
            Self::Merge(command) => command.run(context),
            Self::Slim(command) => command.run(context),
        }
    }
}

/// The flags that name an agent home in place of this project.
#[derive(clap::Args)]
struct HomeFlags {
    /// An agent home (AGENTS.md beside memory/) instead of this project
    #[arg(long, value_name = "DIR")]
    home: Option<PathBuf>,
    /// The home's L0 file [default: AGENTS.md]
    #[arg(long, value_name = "FILE")]
    agents: Option<PathBuf>,
    /// The home's memory folder [default: memory]
    #[arg(long, value_name = "DIR")]
    memory: Option<PathBuf>,
    /// The home's cold files, which need no index line [default: *-inventory.md,*-catalog.md]
    #[arg(long, value_name = "GLOBS")]
    cold: Option<String>,
}

impl HomeFlags {
    /// Any of them means a home, which is this folder unless `--home` says otherwise.
    fn target(self) -> Target {
        if self.home.is_none() && self.agents.is_none() && self.memory.is_none() && self.cold.is_none() {
            return Target::Project;
        }
        Target::Home(AgentHome {
            root: self.home.unwrap_or_default(),
            agents: self.agents.unwrap_or_else(|| "AGENTS.md".into()),
            memory: self.memory.unwrap_or_else(|| "memory".into()),
            cold: self.cold.map(|globs| globs.split([',', '，']).map(|glob| glob.trim().to_owned()).collect()),
        })
    }
}
