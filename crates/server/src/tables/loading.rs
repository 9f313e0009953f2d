//! Building a table from its whole log.

use alkort_table::{Entry, Table};

use super::history::History;
use crate::store::{Page, Store, StoreError};
use crate::threads::off_async_threads;

pub struct LoadedTable {
    /// If the log is damaged, as it stood before the damage.
    pub table: Table,
    pub history: History,
    pub is_damaged: bool,
}

impl LoadedTable {
    fn blank(id: &str) -> LoadedTable {
        LoadedTable { table: Table::blank(id), history: History::default(), is_damaged: false }
    }

    fn extended(mut self, entries: &[Entry]) -> LoadedTable {
        let replayed =
            entries.iter().try_for_each(|entry| self.history.replay(&mut self.table, entry, |_, _| ()));
        if let Err(error) = &replayed {
            tracing::error!(%error, "a table's log is damaged");
        }
        self.is_damaged = replayed.is_err() || self.history.last_entry.is_none();
        self
    }
}

/// `None` if there is no such table.
pub async fn load(store: &Store, id: &str) -> Result<Option<LoadedTable>, StoreError> {
    let mut loaded = LoadedTable::blank(id);
    loop {
        match store.read(id, loaded.history.last_entry).await? {
            Page::NoSuchLog => return Ok(None),
            Page::Diverged => loaded = LoadedTable::blank(id),
            Page::Entries { entries, has_more } => {
                loaded = off_async_threads(move || loaded.extended(&entries)).await;
                if loaded.is_damaged || !has_more {
                    return Ok(Some(loaded));
                }
            }
        }
    }
}
