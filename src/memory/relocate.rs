//! Moving a memory between this project's store and the global one. It keeps its id, its text and its side cues.

use std::path::PathBuf;

use super::archive::{self, Moved};
use super::change::{self, reread};
use super::lookup::{self, Purpose};
use super::roster::Roster;
use crate::error::{Error, Result};
use crate::index::Found;
use crate::store::catalog::remarks::{self, Remarks};
use crate::store::cues::{self, CueKind, CueLine};
use crate::store::frontmatter::{Document, Value};
use crate::store::layout::{Scope, Store};
use crate::store::record::{Form, Memory};
use crate::store::transaction::Transaction;
use crate::store::workspace::{Workspace, Written};
use crate::store::{disk, naming, note};

pub fn relocate(workspace: &Workspace, handle: &str, scope: Scope, dry_run: bool) -> Result<Written<Moved>> {
    change::write_or_preview(workspace, dry_run, |workspace, tx| {
        let (mut found, store) = (lookup::find(workspace, handle, Purpose::Change)?, workspace.own_store(scope)?);
        change::ensure_writable(found.store, &found.memory)?;
        if found.store.key == store.key {
            return Err(Error::refused(format!("{} is already there", found.labelled())));
        }
        let mut roster = Roster::load(workspace, store)?;
        let (memory, text) = reread(tx, found.store, &found.memory)?;
        let is_twin = |&place: &usize| naming::title_key(&roster.get(place).when) == naming::title_key(&memory.when);
        if roster.named(&memory.title).iter().any(is_twin) {
            return Err(Error::refused(format!("[{}] already has a memory called \"{}\"", store.label, memory.title))
                .hint("rename or forget one of the two first"));
        }
        let old_id = found.memory.id.clone();
        let path = if memory.form == Form::Note {
            // Files of one name in two projects have one derived id.
            if roster.place_of(&old_id).is_some() {
                found.memory.id = naming::random_id();
            }
            let remark = Remarks::default().on(tx, found.store, &memory)?;
            let path = move_note(tx, &found, store, text)?;
            if let Some(remark) = remark {
                let moved = Memory { path: disk::file_name(&path).to_owned(), ..memory };
                remarks::list(tx, store, &moved, &remark)?;
            }
            path
        } else {
            tx.write_text(&found.path(), &memory.replaced_in(&text, ""))?;
            let place = roster.create(tx, Memory { path: String::new(), ..memory })?;
            store.path_of(roster.get(place))
        };
        if !dry_run {
            copy_side_cues(workspace, &found, &old_id, store)?;
        }
        tx.describe(format!("move {} to [{}]", found.labelled(), store.label));
        Ok(Moved { scope, label: store.label.clone(), ..Moved::of(&found, path) })
    })
}

/// The file goes as it is, with its detail folder. Its id is written down, since a derived one depends on the store.
fn move_note(tx: &mut Transaction, found: &Found, store: &Store, text: String) -> Result<PathBuf> {
    let (from, old_stem) = (found.path(), note::stem_of(&found.memory.path));
    let to = archive::free_path(tx, &store.root, old_stem, "md");
    let mut document = archive::refiled(Document::parse(text)?, &found.memory, &from, &to)?;
    document.set("id", Value::Text(&found.memory.id))?;
    archive::move_note(tx, &from, &to)?;
    tx.write_text(&to, document.as_str())?;
    Ok(to)
}

fn copy_side_cues(workspace: &Workspace, found: &Found, old_id: &str, store: &Store) -> Result<()> {
    let id = &found.memory.id;
    let side = cues::load(found.store, workspace.config().recall.learned_cues)?.remove(old_id).unwrap_or_default();
    [(CueKind::Added, side.added), (CueKind::Learned, side.learned), (CueKind::Muted, side.muted)]
        .into_iter()
        .try_for_each(|(kind, cues)| cues::add(store, CueLine { id: id.clone(), kind, cues }))
}
