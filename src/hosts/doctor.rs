//! The health check: each host's wiring, the stores, the index and recent hook failures. It changes nothing but the
//! index, and every finding names its cure.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::SignedDuration;
use serde::Serialize;

use super::shell::Shell;
use super::wiring::{Content, Wire};
use super::{HOSTS, Host, Site, probe, setup};
use crate::error::{Error, Result};
use crate::index::corpus::Corpus;
use crate::index::{Found, Library};
use crate::store::config::{self, Config};
use crate::store::environment::{Environment, local};
use crate::store::home::Home;
use crate::store::layout::{Shelf, Store};
use crate::store::record::Form;
use crate::store::workspace::Workspace;
use crate::store::{disk, failures};
use crate::text::clip::count;
use crate::text::language::Language;
use crate::work::schedule;

/// An older failure has most likely been dealt with.
const RECENT: SignedDuration = SignedDuration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Ok,
    Warning,
    Error,
}

#[derive(Debug, Serialize)]
pub struct Check {
    /// A host's name, or `settings`, `hosts`, `store`, `index`, `timer` or `hook`.
    pub subject: &'static str,
    pub status: Status,
    pub message: String,
    pub fix: Option<String>,
}

impl Check {
    fn ok(subject: &'static str, message: impl Into<String>) -> Self {
        Self { subject, status: Status::Ok, message: message.into(), fix: None }
    }

    fn warning(subject: &'static str, message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { subject, status: Status::Warning, message: message.into(), fix: Some(fix.into()) }
    }

    fn error(subject: &'static str, message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { status: Status::Error, ..Self::warning(subject, message, fix) }
    }

    /// `fix` serves if the error has no hint.
    fn failed(subject: &'static str, error: Error, fix: &str) -> Self {
        Self::error(subject, error.message, error.hint.unwrap_or_else(|| fix.to_owned()))
    }
}

pub fn run(env: &Environment) -> Result<Vec<Check>> {
    let home = Home::open_without_config(env)?;
    let mut checks = Vec::new();
    let workspace = Workspace::open(env).or_else(|error| {
        checks.push(broken_settings(&home, error));
        Workspace::at(&home, &env.cwd)
    });
    if let Ok(workspace) = workspace {
        checks.extend(unknown_settings(&workspace));
        checks.extend(hosts(&workspace)?);
        checks.extend(stores(&workspace));
        checks.extend(index(&workspace));
    }
    checks.extend(timer(env));
    checks.extend(hook_failures(&home).unwrap_or_else(|error| vec![Check::failed("hook", error, "remove that file")]));
    Ok(checks)
}

fn quoted(path: &Path) -> String {
    Shell::Posix.quote(&path.to_string_lossy())
}

/// Where one value is at fault, unsetting it is the cure.
fn broken_settings(home: &Home, error: Error) -> Check {
    let table: toml::Table = disk::read_toml(&home.config_path()).ok().flatten().unwrap_or_default();
    let mut values = table.iter().flat_map(|(name, value)| match value.as_table() {
        Some(inner) => inner.iter().map(|(key, value)| (format!("{name}.{key}"), value)).collect(),
        None => vec![(name.clone(), value)],
    });
    match values.find(|(key, value)| toml::from_str::<Config>(&format!("{key} = {value}")).is_err()) {
        Some((key, _)) => Check::error("settings", error.message, format!("memcard config unset {key}")),
        None => Check::failed("settings", error, "mend that file in an editor"),
    }
}

fn unknown_settings(workspace: &Workspace) -> Vec<Check> {
    let files = std::iter::once(workspace.home.config_path()).chain(workspace.project_config_path());
    let check = |path: PathBuf| {
        let keys = config::edit::unknown_keys(&path).ok().filter(|keys| !keys.is_empty())?;
        let message = format!("{} sets what is no setting: {}", path.display(), keys.join(", "));
        Some(Check::warning("settings", message, format!("$EDITOR {}", quoted(&path))))
    };
    files.filter_map(check).collect()
}

fn hosts(workspace: &Workspace) -> Result<Vec<Check>> {
    let (sites, mut checks) = (setup::sites(workspace)?, Vec::new());
    for &host in HOSTS {
        let (name, wired) = (host.habits().name, sites.iter().filter(|site| setup::is_wired(host, site)));
        let found: Vec<Check> = wired.flat_map(|site| wiring(host, site)).collect();
        if found.is_empty() && setup::is_installed(host, &sites[0]) {
            checks.push(Check::warning(name, "installed, and not connected", format!("memcard setup {name}")));
        }
        checks.extend(found);
    }
    if checks.is_empty() {
        checks.push(Check::warning("hosts", "no agent was found", "memcard setup --print"));
    }
    Ok(checks)
}

/// What is wrong with one file, if anything.
fn fault(wire: &Wire, site: &Site) -> Result<Option<&'static str>> {
    let Some(text) = disk::read_text(&wire.path)? else { return Ok(Some("is missing")) };
    // Setup may have run in another locale.
    for language in [Language::English, Language::Chinese] {
        if wire.connect(&Site { language, ..site.clone() }, Some(&text))? == text {
            return Ok(None);
        }
    }
    Ok(Some(if wire.is_in(site, &text)? {
        "is incomplete, or names another program or data folder than this one"
    } else {
        "has lost memcard's entries"
    }))
}

fn wiring(host: &dyn Host, site: &Site) -> Vec<Check> {
    let (name, is_project) = (host.habits().name, site.project.is_some());
    let command = format!("memcard setup {name}{}", if is_project { " --project" } else { "" });
    let check = |wire: &Wire| match fault(wire, site) {
        Ok(fault) => {
            let level = if matches!(wire.content, Content::Skill) { Check::warning } else { Check::error };
            Some(level(name, format!("{} {}", wire.path.display(), fault?), command.clone()))
        }
        Err(error) => {
            Some(Check::error(name, error.message, format!("mend the file in an editor, then run {command}")))
        }
    };
    let mut checks: Vec<Check> = host.wires(site).iter().filter_map(check).collect();
    if checks.iter().all(|check| check.status != Status::Error) {
        let reach = if is_project { "connected for this project" } else { "connected" };
        checks.push(match probe::run(host, site) {
            Ok(()) => Check::ok(name, format!("{reach}; the hook answers a test prompt")),
            Err(error) => Check::failed(name, error, &command),
        });
    }
    checks.extend(host.obstacles(site).into_iter().map(|it| Check::warning(name, it.message, it.fix)));
    checks
}

fn stores(workspace: &Workspace) -> Vec<Check> {
    let check = |store: &Store| {
        let path = store.only_file().map_or_else(|| store.root.clone(), |file| store.root.join(file));
        if !path.exists() {
            let gone = format!("the attached {} is gone", path.display());
            return (!store.is_own())
                .then(|| Check::warning("store", gone, format!("memcard detach {}", quoted(&path))));
        }
        let unlock = format!("chmod -R u+rwX {}", quoted(&path));
        Some(match disk::list(&store.root) {
            Err(error) => Check::error("store", error.message, unlock),
            Ok(_) if store.is_own() && path.metadata().is_ok_and(|it| it.permissions().readonly()) => {
                Check::error("store", format!("{} cannot be written", path.display()), unlock)
            }
            Ok(_) => Check::ok("store", format!("[{}] {}", store.label, path.display())),
        })
    };
    let off = || Check::warning("store", format!("memory is off for {}", workspace.project.name), "memcard on");
    workspace.is_off().then(off).into_iter().chain(workspace.stores.iter().filter_map(check)).collect()
}

/// Usage, receipts and sync go by id, so a note that was copied by hand is confused with its original.
fn shared_ids(memories: &[Found]) -> Vec<Check> {
    let mut owners = BTreeMap::new();
    let check = |found: &Found| {
        let (path, id) = (found.path(), &found.memory.id);
        let other = owners.insert((found.store.key.clone(), id.clone()), path.clone())?;
        let message = format!("{} and {} have the same id, {id}", other.display(), path.display());
        Some(Check::warning("store", message, "delete the `id:` line of the copy"))
    };
    let is_live_note = |found: &&Found| found.memory.form == Form::Note && found.memory.is_live();
    memories.iter().filter(is_live_note).filter_map(check).collect()
}

fn index(workspace: &Workspace) -> Vec<Check> {
    let read = |library: &Library| Ok((library.size(), library.problems()?, shared_ids(&library.all()?)));
    match Library::of(workspace, &[Shelf::Cards, Shelf::Cold], read) {
        Ok((size, problems, shared)) => {
            let skipped = problems
                .into_iter()
                .map(|problem| Check::warning("store", problem.message, format!("$EDITOR {}", quoted(&problem.path))));
            skipped
                .chain(shared)
                .chain([Check::ok("index", format!("up to date, with {}", count(size, "memory")))])
                .collect()
        }
        Err(error) => vec![Check::failed("index", error, "memcard index --rebuild")],
    }
}

/// Having none is no fault.
fn timer(env: &Environment) -> Option<Check> {
    let status = schedule::status(env);
    let scheduler = status.scheduler?;
    Some(if status.active {
        Check::ok("timer", format!("{scheduler} runs `memcard maintain` every hour, which collects chats"))
    } else {
        Check::warning("timer", format!("{scheduler} has the timer, but it is off"), "memcard schedule install")
    })
}

/// One finding for each host and cause.
fn hook_failures(home: &Home) -> Result<Vec<Check>> {
    let mut kinds = BTreeMap::<_, Vec<failures::Failure>>::new();
    for failure in
        failures::read(&home.root)?.into_iter().filter(|it| home.clock.now().duration_since(it.time) < RECENT)
    {
        let cause = failure.message.replace(|c: char| c.is_ascii_digit(), "");
        kinds.entry((failure.host.clone(), cause)).or_default().push(failure);
    }
    let check = |all: &Vec<failures::Failure>| {
        let last = all.last()?;
        let fix = if last.message.contains("looking for cards") {
            format!("memcard index; if it goes on, memcard config hook.timeout_ms {}", home.config.hook.timeout_ms * 3)
        } else {
            let cure = if last.message.contains("config.toml") { "mend the settings" } else { "memcard setup" };
            format!("{cure}; then clear the log with rm {}", quoted(&failures::path(&home.root)))
        };
        let (times, when) = (count(all.len(), "time"), local(last.time).strftime("%Y-%m-%d %H:%M").to_string());
        Some(Check::warning("hook", format!("{} failed {times}, last at {when}: {}", last.host, last.message), fix))
    };
    let checks: Vec<Check> = kinds.values().filter_map(check).collect();
    Ok(if checks.is_empty() { vec![Check::ok("hook", "no failure in the last week")] } else { checks })
}
