//! What the person wrote after the link on a note's line. It would go when the line does, so it travels with the note.

use super::{Listing, key, line_to, links, listing_for, load_all, save_all};
use crate::error::Result;
use crate::store::layout::Store;
use crate::store::record::Memory;
use crate::store::transaction::Transaction;
use crate::text::clip::one_line;

/// One store's index, read when it is first asked. Many notes can leave for that one reading.
#[derive(Default)]
pub struct Remarks(Vec<Listing>);

impl Remarks {
    pub fn on(&mut self, tx: &mut Transaction, store: &Store, note: &Memory) -> Result<Option<String>> {
        if self.0.is_empty() {
            self.0 = load_all(tx, store, &store.convention().1)?;
        }
        let remark = |listing: &Listing| {
            let line = &listing.lines[*listing.listed.get(&key(&note.path))?];
            let (written, ours) = (after_link(line), line_to(note, &listing.link_to(&note.path)));
            (!written.is_empty() && written != after_link(&ours)).then(|| written.to_owned())
        };
        Ok(self.0.iter().find_map(remark))
    }
}

fn after_link(line: &str) -> &str {
    links::find(line).first().map_or("", |link| line[link.range.end..].trim_start_matches('*').trim())
}

/// Stages the line of a note that is arriving, with the remark that it had where it stood before.
pub fn list(tx: &mut Transaction, store: &Store, note: &Memory, remark: &str) -> Result<()> {
    let mut listings = load_all(tx, store, &store.convention().1)?;
    if listings.iter().all(|listing| !listing.listed.contains_key(&key(&note.path))) {
        let listing = listing_for(store, &mut listings, note);
        let link = line_to(&Memory { summary: String::new(), ..note.clone() }, &listing.link_to(&note.path));
        listing.push(&note.path, format!("{} {}\n", link.trim_end(), one_line(remark)));
    }
    save_all(tx, listings)
}
