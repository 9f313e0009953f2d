//! Finding a log by its id: in memory, or else in the store.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use alkort_table::Entry;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use parking_lot::Mutex;

use super::hosted::Hosted;
use super::log::Log;
use super::state::LogState;
use crate::error::{ApiError, Result};
use crate::services::Services;
use crate::store::StoreError;

type Loading<S> = Shared<BoxFuture<'static, Result<Arc<Hosted<S>>>>>;
type Upkeep<S> = dyn Fn(Arc<Hosted<S>>, Arc<Cache<S>>) -> BoxFuture<'static, ()> + Send + Sync;

pub struct Cache<S> {
    pub services: Arc<Services>,
    upkeep: Box<Upkeep<S>>,
    hosted: Mutex<HashMap<String, Arc<Hosted<S>>>>,
    /// All who ask for a log while it is being loaded wait for the same load.
    loading: Mutex<HashMap<String, Loading<S>>>,
}

impl<S: LogState> Cache<S> {
    /// `upkeep` is run for each log that is loaded. It is to end once [`evict`](Cache::evict) succeeds.
    pub fn with_upkeep<Task: Future<Output = ()> + Send + 'static>(
        services: Arc<Services>,
        upkeep: impl Fn(Arc<Hosted<S>>, Arc<Cache<S>>) -> Task + Send + Sync + 'static,
    ) -> Arc<Cache<S>> {
        let upkeep: Box<Upkeep<S>> = Box::new(move |hosted, cache| upkeep(hosted, cache).boxed());
        Arc::new(Cache { services, upkeep, hosted: Mutex::default(), loading: Mutex::default() })
    }

    /// Stores a new log. It fails if the id is taken.
    pub async fn create_log(&self, id: &str, first: &Entry) -> Result<(), StoreError> {
        let stored = self.services.store.create(id, first).await;
        // A load that began before now may not find it, and memory may hold a deleted log with this id.
        self.loading.lock().remove(id);
        self.mark_stale(id);
        stored
    }

    pub async fn get(self: &Arc<Self>, id: &str) -> Result<Arc<Hosted<S>>> {
        if let Some(hosted) = self.in_memory(id) {
            return Ok(hosted);
        }
        if !S::is_id(id) {
            return Err(S::unknown().into());
        }
        let loading =
            self.loading.lock().entry(id.to_owned()).or_insert_with(|| self.start_loading(id)).clone();
        loading.await
    }

    /// The load is a task of its own, so that it ends even if all who asked have hung up.
    fn start_loading(self: &Arc<Self>, id: &str) -> Loading<S> {
        let (cache, id) = (Arc::clone(self), id.to_owned());
        let task = tokio::spawn(async move {
            let loaded = AssertUnwindSafe(Log::load(&cache.services, &id)).catch_unwind().await;
            let mut loading = cache.loading.lock();
            loading.remove(&id);
            let log = loaded.map_err(|_| S::damaged())??.ok_or_else(S::unknown)?;
            Ok(Arc::clone(cache.hosted.lock().entry(id).or_insert_with_key(|id| cache.host(id, log))))
        });
        task.map(|outcome| outcome.map_err(ApiError::internal)?).boxed().shared()
    }

    fn host(self: &Arc<Self>, id: &str, log: Log<S>) -> Arc<Hosted<S>> {
        let hosted = Arc::new(Hosted::new(id.to_owned(), Arc::clone(&self.services), log));
        self.services.spawn((self.upkeep)(Arc::clone(&hosted), Arc::clone(self)));
        hosted
    }

    /// Drops a log that is no longer used. It stays while anything holds it besides this cache and its
    /// upkeep, so that there are never two of it.
    pub fn evict(&self, hosted: &Arc<Hosted<S>>, log: &Log<S>) -> bool {
        if hosted.evict_at(log) > self.services.clock.now() {
            return false;
        }
        let mut in_memory = self.hosted.lock();
        Arc::strong_count(hosted) == 2 && in_memory.remove(&hosted.id).is_some()
    }

    /// Says that a log may have changed in the store, or be gone.
    pub fn mark_stale(&self, id: &str) {
        self.in_memory(id).inspect(|hosted| hosted.mark_stale());
    }

    pub fn count(&self) -> usize {
        self.hosted.lock().len()
    }

    pub fn in_memory(&self, id: &str) -> Option<Arc<Hosted<S>>> {
        self.hosted.lock().get(id).cloned()
    }

    pub fn all_in_memory(&self) -> Vec<Arc<Hosted<S>>> {
        self.hosted.lock().values().cloned().collect()
    }
}
