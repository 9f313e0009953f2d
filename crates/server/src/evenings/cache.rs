//! Finding an evening by its id: in memory, or else in the store.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use alkort_evening::{NewEvening, Update};
use alkort_table::Key;
use parking_lot::Mutex;

use super::hosted::HostedEvening;
use super::log::{self, unknown_evening};
use super::upkeep;
use crate::error::Result;
use crate::tables::{Services, TableCache};

pub struct EveningCache {
    services: Arc<Services>,
    tables: Arc<TableCache>,
    /// Each with the time when it was last asked for.
    evenings: Mutex<HashMap<String, (Arc<HostedEvening>, Instant)>>,
}

impl EveningCache {
    pub fn new(services: Arc<Services>, tables: Arc<TableCache>) -> Arc<EveningCache> {
        Arc::new(EveningCache { services, tables, evenings: Mutex::default() })
    }

    /// Stores a new evening, unless an earlier try has done so.
    pub async fn create(&self, id: &str, new: &NewEvening, organiser: Key) -> Result<()> {
        let (store, now) = (&self.services.store, self.services.clock.now());
        let Update { entry, .. } = Update::opening(id, new, organiser, now)?;
        match store.create(id, &entry).await {
            Err(error) if log::read(store, id, None).await?.is_none() => Err(error.into()),
            _ => Ok(()),
        }
    }

    pub async fn get(self: &Arc<EveningCache>, id: &str) -> Result<Arc<HostedEvening>> {
        if let Some((hosted, used_at)) = self.evenings.lock().get_mut(id) {
            *used_at = Instant::now();
            return Ok(Arc::clone(hosted));
        }
        if !log::is_id(id) {
            return Err(unknown_evening().into());
        }
        let known = log::read(&self.services.store, id, None).await?.ok_or_else(unknown_evening)?;
        let mut evenings = self.evenings.lock();
        let (hosted, _) = evenings.entry(id.to_owned()).or_insert_with(|| {
            let hosted =
                Arc::new(HostedEvening::new(id, Arc::clone(&self.services), Arc::clone(&self.tables), known));
            let (cache, id) = (Arc::clone(self), id.to_owned());
            self.services.spawn(upkeep::run(Arc::clone(&hosted), move || cache.evict_if_unused(&id)));
            (hosted, Instant::now())
        });
        Ok(Arc::clone(hosted))
    }

    /// An evening that a request still holds stays, so that there are never two of it.
    fn evict_if_unused(&self, id: &str) -> bool {
        let mut evenings = self.evenings.lock();
        let is_unused = |(hosted, used_at): &(Arc<HostedEvening>, Instant)| {
            used_at.elapsed() > self.services.delays.evict && Arc::strong_count(hosted) == 2
        };
        evenings.get(id).is_some_and(is_unused) && evenings.remove(id).is_some()
    }
}
