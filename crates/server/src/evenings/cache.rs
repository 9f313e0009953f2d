//! Finding evenings, and making new ones.

use std::sync::Arc;

use alkort_evening::{NewEvening, Update};
use alkort_table::Key;

use super::state::EveningState;
use super::upkeep;
use crate::error::Result;
use crate::logs::{Cache, Log};
use crate::services::Services;
use crate::tables::TableCache;

pub type EveningCache = Cache<EveningState>;

impl EveningCache {
    pub fn new(services: Arc<Services>, tables: Arc<TableCache>) -> Arc<EveningCache> {
        Cache::with_upkeep(services, move |hosted, cache| upkeep::run(hosted, cache, Arc::clone(&tables)))
    }

    /// Stores a new evening, unless an earlier try has done so.
    pub async fn create(&self, id: &str, new: &NewEvening, organiser: Key) -> Result<()> {
        let Update { entry, .. } = Update::first(id, new, organiser, self.services.clock.now())?;
        let Err(error) = self.create_log(id, &entry).await else { return Ok(()) };
        Log::<EveningState>::load(&self.services, id).await?.ok_or(error)?.require_whole()
    }
}
