//! Finding a table by its id: in memory, or else in the store.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use alkort_table::{Opening, Refusal, Update};
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use parking_lot::Mutex;

use super::hosted::HostedTable;
use super::loading::{LoadedTable, load};
use super::services::Services;
use super::upkeep;
use crate::error::{ApiError, Result};
use crate::secret;
use crate::threads::off_async_threads;

type Loading = Shared<BoxFuture<'static, Result<Arc<HostedTable>>>>;

pub struct TableCache {
    services: Arc<Services>,
    tables: Mutex<HashMap<String, Arc<HostedTable>>>,
    /// All who ask for a table while it is being loaded wait for the same load.
    loading: Mutex<HashMap<String, Loading>>,
}

impl TableCache {
    pub fn new(services: Arc<Services>) -> Arc<TableCache> {
        Arc::new(TableCache { services, tables: Mutex::default(), loading: Mutex::default() })
    }

    /// Stores a new table. It fails if the id is taken.
    pub async fn create(&self, id: &str, opening: Opening) -> Result<()> {
        let (owned_id, now, has_record) =
            (id.to_owned(), self.services.clock.now(), opening.record.is_some());
        let open = move || Update::opening(&owned_id, opening, now, &secret::shuffler);
        let update = if has_record { off_async_threads(open).await } else { open() }?;
        let stored = self.services.store.create(id, &update.entry).await;
        // A load that began before now may not find it.
        self.loading.lock().remove(id);
        Ok(stored?)
    }

    pub async fn get(self: &Arc<TableCache>, id: &str) -> Result<Arc<HostedTable>> {
        if let Some(hosted) = self.in_memory(id) {
            return Ok(hosted);
        }
        if !secret::is_id(id) {
            return Err(Refusal::unknown_table().into());
        }
        let loading =
            self.loading.lock().entry(id.to_owned()).or_insert_with(|| self.start_loading(id)).clone();
        loading.await
    }

    /// The load is a task of its own, so that it ends even if all who asked have hung up.
    fn start_loading(self: &Arc<TableCache>, id: &str) -> Loading {
        let (cache, id) = (Arc::clone(self), id.to_owned());
        let task = tokio::spawn(async move {
            let loaded = AssertUnwindSafe(load(&cache.services.store, &id)).catch_unwind().await;
            let mut loading = cache.loading.lock();
            loading.remove(&id);
            let loaded =
                loaded.map_err(|_| ApiError::damaged_table())??.ok_or_else(Refusal::unknown_table)?;
            Ok(Arc::clone(cache.tables.lock().entry(id).or_insert_with(|| cache.host(loaded))))
        });
        task.map(|outcome| outcome.map_err(ApiError::internal)?).boxed().shared()
    }

    fn host(self: &Arc<TableCache>, loaded: LoadedTable) -> Arc<HostedTable> {
        let hosted = Arc::new(HostedTable::new(Arc::clone(&self.services), loaded));
        let cache = Arc::clone(self);
        tokio::spawn(upkeep::run(Arc::clone(&hosted), move |hosted| cache.evict(hosted)));
        hosted
    }

    /// Drops a table, unless something holds it besides this cache and its upkeep task.
    fn evict(&self, hosted: &Arc<HostedTable>) -> bool {
        let mut tables = self.tables.lock();
        Arc::strong_count(hosted) == 2 && tables.remove(&hosted.id).is_some()
    }

    /// Tells a table in memory that its log may be gone.
    pub fn note_deletion(&self, id: &str) {
        self.in_memory(id).inspect(|hosted| hosted.mark_log_stale());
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
