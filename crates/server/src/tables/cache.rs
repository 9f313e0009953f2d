//! Finding tables, and making new ones.

use std::sync::Arc;

use alkort_table::{TableStart, Update};

use super::state::TableState;
use super::upkeep;
use crate::error::Result;
use crate::logs::Cache;
use crate::secret;
use crate::services::Services;
use crate::threads::off_async_threads;

pub type TableCache = Cache<TableState>;

impl TableCache {
    pub fn new(services: Arc<Services>) -> Arc<TableCache> {
        Cache::with_upkeep(services, upkeep::run)
    }

    /// Stores a new table. It fails if the id is taken.
    pub async fn create(&self, id: &str, start: TableStart) -> Result<()> {
        let (owned_id, now, has_record) = (id.to_owned(), self.services.clock.now(), start.record.is_some());
        let open = move || Update::first(&owned_id, start, now, &secret::shuffler);
        let update = if has_record { off_async_threads(open).await } else { open() }?;
        Ok(self.create_log(id, &update.entry).await?)
    }

    /// Deletes tables without asking their hosts, as when their evening goes.
    pub async fn delete_all(&self, ids: &[impl AsRef<str> + Sync]) -> Result<()> {
        for id in ids {
            self.services.store.delete(id.as_ref()).await?;
            self.mark_stale(id.as_ref());
        }
        Ok(())
    }
}
