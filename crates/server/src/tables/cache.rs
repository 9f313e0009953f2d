//! Finding a table by its id: in memory, or else in the store.

use std::collections::HashMap;
use std::sync::Arc;

use alkort_table::{Opening, Refusal, Table, Update, replay};
use parking_lot::Mutex;

use super::hosted::HostedTable;
use super::services::Services;
use super::upkeep;
use crate::error::Result;
use crate::secret;

pub struct TableCache {
    services: Arc<Services>,
    tables: Mutex<HashMap<String, Arc<HostedTable>>>,
}

impl TableCache {
    pub fn new(services: Arc<Services>) -> Arc<TableCache> {
        Arc::new(TableCache { services, tables: Mutex::default() })
    }

    /// Stores a new table. It fails if the id is taken.
    pub async fn create(&self, id: &str, opening: Opening) -> Result<()> {
        let update = Update::opening(id, opening, self.services.clock.now(), &secret::shuffler)?;
        Ok(self.services.store.create(id, &update.entry).await?)
    }

    pub async fn get(self: &Arc<TableCache>, id: &str) -> Result<Arc<HostedTable>> {
        if let Some(hosted) = self.in_memory(id) {
            return Ok(hosted);
        }
        let log = if secret::is_id(id) { self.services.store.read(id, 0).await? } else { None };
        let mut table = Table::blank(id);
        replay(&mut table, &log.ok_or_else(Refusal::unknown_table)?, |_, _| ())?;
        let mut tables = self.tables.lock();
        Ok(Arc::clone(tables.entry(id.to_owned()).or_insert_with(|| self.host(table))))
    }

    fn host(self: &Arc<TableCache>, table: Table) -> Arc<HostedTable> {
        let hosted = Arc::new(HostedTable::new(Arc::clone(&self.services), table));
        let cache = Arc::clone(self);
        tokio::spawn(upkeep::run(Arc::clone(&hosted), move |hosted| cache.evict(hosted)));
        hosted
    }

    /// Drops a table, unless something holds it besides this cache and its upkeep task.
    fn evict(&self, hosted: &Arc<HostedTable>) -> bool {
        let mut tables = self.tables.lock();
        Arc::strong_count(hosted) == 2 && tables.remove(&hosted.id).is_some()
    }

    pub fn count(&self) -> usize {
        self.tables.lock().len()
    }

    pub(super) fn in_memory(&self, id: &str) -> Option<Arc<HostedTable>> {
        self.tables.lock().get(id).cloned()
    }

    pub(super) fn for_each(&self, action: impl Fn(&HostedTable)) {
        self.tables.lock().values().for_each(|hosted| action(hosted));
    }
}
