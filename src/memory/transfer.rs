//! `import` and `export`: memories as lines of JSON.

use std::collections::btree_map::{BTreeMap, Entry};

use serde::Serialize;
use serde_json::value::RawValue;

use super::change;
use super::draft::Draft;
use super::roster::Roster;
use crate::error::{Error, Result};
use crate::index::{Freshness, Library};
use crate::store::layout::{Scope, Shelf};
use crate::store::record::{Memory, State};
use crate::store::transaction::Transaction;
use crate::store::workspace::{Workspace, Written};
use crate::text::clip::count;

/// One memory to import.
#[derive(Clone, Debug)]
pub struct Incoming {
    /// Where it stands in the input, for messages.
    pub place: String,
    pub draft: Draft,
    /// Whether it goes straight to the archive, as it was in the tool that it comes from.
    pub archived: bool,
}

/// What goes into one store.
#[derive(Clone, Debug)]
pub struct Batch {
    pub scope: Scope,
    pub incoming: Vec<Result<Incoming>>,
    /// What its reader has to tell the person.
    pub remarks: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct Imported {
    pub created: usize,
    pub updated: usize,
    /// What was left out, and why. The rest is imported all the same.
    pub refused: Vec<String>,
    pub remarks: Vec<String>,
}

/// The JSON text of each memory, and where it stands: the items of one array, or else the lines.
fn records(text: &str) -> Vec<(String, &str)> {
    if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(text) {
        return (1..).zip(items).map(|(number, item)| (format!("item {number}"), item.get())).collect();
    }
    // What is left of an array with a fault in it, or of a block that was copied from a chat.
    let is_wrapping = |line: &str| matches!(line, "" | "[" | "]") || line.starts_with("```");
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !is_wrapping(line));
    lines.map(|(number, line)| (format!("line {number}"), line.trim_end_matches(','))).collect()
}

/// A line that cannot be read is named and hides no other. The message never quotes it, since it may hold a secret.
/// A line that says `"scope": "global"` goes to the global store, and any other to `scope`.
pub fn parse_lines(text: &str, scope: Scope) -> Vec<Batch> {
    let parse = |(place, json): (String, &str)| {
        let value: serde_json::Value = serde_json::from_str(json).map_err(|cause| {
            Error::refused(format!("not JSON at column {}; each line must hold one whole object", cause.column()))
                .within(&place)
        })?;
        let draft = Draft::from_json(&value).map_err(|error| error.within(&place))?;
        Ok((value["scope"] == "global", Incoming { place, draft, archived: false }))
    };
    let mut batches = [scope, Scope::Global].map(|scope| Batch { scope, incoming: Vec::new(), remarks: Vec::new() });
    for record in records(text).into_iter().map(parse) {
        let is_global = matches!(record, Ok((true, _)));
        batches[usize::from(is_global)].incoming.push(record.map(|(_, incoming)| incoming));
    }
    batches.into_iter().filter(|batch| !batch.incoming.is_empty()).collect()
}

/// Skips the questions about similar and conflicting memories, but no other rule.
pub fn import(workspace: &Workspace, batches: Vec<Batch>, dry_run: bool) -> Result<Written<Imported>> {
    change::write_or_preview(workspace, dry_run, |workspace, tx| {
        let (mut imported, mut rosters) = (Imported::default(), BTreeMap::new());
        for Batch { scope, incoming, remarks } in batches {
            let roster = match rosters.entry(scope) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => unknown.insert(Roster::load(workspace, workspace.own_store(scope)?)?),
            };
            imported.remarks.extend(remarks);
            for memory in incoming {
                let outcome = memory.and_then(|memory| {
                    let place = memory.place.clone();
                    stage(workspace, tx, roster, memory, &mut imported).map_err(|error| error.within(place))
                });
                imported.refused.extend(outcome.err().map(|error| error.message));
            }
            imported.remarks.extend(roster.make_room(tx, None)?);
        }
        let labels: Vec<String> = rosters.values().map(|roster| format!("[{}]", roster.store.label)).collect();
        tx.describe(format!(
            "import {} into {}",
            count(imported.created + imported.updated, "memory"),
            labels.join(" and ")
        ));
        Ok(imported)
    })
}

fn stage(
    workspace: &Workspace,
    tx: &mut Transaction,
    roster: &mut Roster,
    memory: Incoming,
    imported: &mut Imported,
) -> Result<()> {
    let Incoming { place, mut draft, archived } = memory;
    imported.remarks.extend(draft.check(workspace.config())?.iter().map(|remark| format!("{place}: {remark}")));
    let is_archived = |library: &Library| Ok(!library.by_name(&draft.title)?.is_empty());
    if archived && Library::with(&workspace.home, [roster.store], &[Shelf::Cold], Freshness::Exact, is_archived)? {
        return Ok(());
    }
    // A line with an id is a whole memory, so its lack of a `when` tells it from a variant that has one.
    let is_other_variant = |stored: &Memory| {
        draft.when.is_none() && !stored.when.is_empty() && draft.id.as_ref().is_some_and(|id| *id != stored.id)
    };
    let is_beside_variants = roster.named(&draft.title).iter().all(|&place| is_other_variant(roster.get(place)));
    let is_new = archived || (is_beside_variants && !draft.title.starts_with('#'));
    if !is_new && let Some(place) = roster.target(&draft)? {
        roster.update(tx, place, &draft)?;
        imported.updated += 1;
        return Ok(());
    }
    let fresh = Memory { id: draft.id.clone().unwrap_or_default(), title: draft.title.clone(), ..Memory::default() };
    let place = roster.create(tx, draft.laid_over(&fresh))?;
    imported.created += 1;
    if archived { roster.archive(tx, place, State::Evicted).map(drop) } else { Ok(()) }
}

/// The live memories of one scope, or of all that apply here.
pub fn export(workspace: &Workspace, scope: Option<Scope>) -> Result<Vec<(Scope, Draft)>> {
    let stores = workspace.stores.iter().filter(|store| scope.is_none_or(|scope| store.scope == scope));
    Library::with(&workspace.home, stores, &[Shelf::Cards], Freshness::Exact, |library| {
        let live = library.all()?.into_iter().filter(|found| found.memory.is_live());
        live.map(|found| library.with_body(found).map(|found| (found.store.scope, Draft::of(&found.memory)))).collect()
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::text_of;

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn exported_text_reads_back_as_lines_as_an_array_and_from_a_fence(body in text_of(&["}", ",", "\n]\n", "```"], 10)) {
            let draft = Draft { title: "T".into(), body: Some(body), ..Draft::default() };
            let line = serde_json::to_string(&draft).unwrap();
            let array = serde_json::to_string_pretty(&[&draft, &draft]).unwrap();
            for text in [format!("{line}\n\n{line}"), format!("```json\n{line},\n{line}\n```\n"), array] {
                let read = parse_lines(&text, Scope::Project).remove(0).incoming;
                let bodies: Vec<_> = read.into_iter().map(|memory| memory.unwrap().draft.body).collect();
                prop_assert_eq!(bodies, [draft.body.clone(), draft.body.clone()]);
            }
        }
    }
}
