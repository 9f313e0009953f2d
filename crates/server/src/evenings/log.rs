//! An evening's log in the store.

use std::sync::Arc;

use alkort_evening::{Evening, Update};
use alkort_table::{Millis, Refusal, RefusalCode};

use crate::error::Result;
use crate::secret;
use crate::store::{EntryId, Page, Store};

/// No table's id begins so, since it is not hexadecimal.
const ID_PREFIX: &str = "ev";

/// The id of the evening that the holder of `token` organises.
pub fn id_for(token: &str) -> String {
    format!("{ID_PREFIX}{}", secret::id_for(&format!("evening of {token}")))
}

pub fn is_id(text: &str) -> bool {
    text.strip_prefix(ID_PREFIX).is_some_and(secret::is_id)
}

pub fn unknown_evening() -> Refusal {
    RefusalCode::UnknownEvening.because("there is no such evening; it may have been deleted")
}

/// An evening, and the last entry that went into it.
#[derive(Clone)]
pub struct Known {
    pub evening: Arc<Evening>,
    pub last_entry: EntryId,
}

impl From<Update> for Known {
    fn from(Update { entry, evening }: Update) -> Known {
        Known { evening: Arc::new(evening), last_entry: EntryId::of(&entry) }
    }
}

/// The evening with every entry that follows what is `known`. `None` if there is no such evening.
pub async fn read(store: &Store, id: &str, mut known: Option<Known>) -> Result<Option<Known>> {
    loop {
        match store.read(id, known.as_ref().map(|known| known.last_entry)).await? {
            Page::NoSuchLog => return Ok(None),
            Page::Diverged => known = None,
            Page::Entries { entries, has_more } => {
                for entry in entries {
                    let before = known.map(|known| Arc::unwrap_or_clone(known.evening));
                    known = Some(Update { evening: Evening::replay(id, before, &entry)?, entry }.into());
                }
                if !has_more {
                    return Ok(known);
                }
            }
        }
    }
}

/// Deletes an evening that is unfinished and has had no change `since`, with its tables. It gives the ids of
/// all that it has deleted.
pub async fn delete_if_abandoned(store: &Store, id: &str, since: Millis) -> Result<Vec<String>> {
    let Some(Known { evening, .. }) = read(store, id, None).await? else { return Ok(Vec::new()) };
    if evening.is_over() || !store.delete_unless_changed(id, since).await? {
        return Ok(Vec::new());
    }
    for table in evening.table_ids() {
        store.delete(table).await?;
    }
    Ok(evening.table_ids().chain([id]).map(str::to_owned).collect())
}
