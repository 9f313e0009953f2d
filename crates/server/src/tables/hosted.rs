//! One table in memory, and the one path by which it changes.

use std::sync::Arc;
use std::time::Instant;

use alkort_rules::Record;
use alkort_table::{Context, Key, Request, Update, decide};
use tokio::sync::{Mutex, Notify, OwnedMutexGuard};

use super::catch_up;
use super::loading::LoadedTable;
use super::services::Services;
use super::stale::StaleFlag;
use super::state::{Condition, TableState};
use crate::error::{ApiError, Result};
use crate::secret;
use crate::store::{EntryId, Page};

pub struct HostedTable {
    pub id: String,
    pub(super) services: Arc<Services>,
    pub(super) state: Arc<Mutex<TableState>>,
    pub(super) wake_upkeep: Notify,
    log_is_stale: StaleFlag,
    presence_is_stale: StaleFlag,
}

impl HostedTable {
    pub(super) fn new(services: Arc<Services>, loaded: LoadedTable) -> HostedTable {
        HostedTable {
            id: loaded.table.id.clone(),
            state: Arc::new(Mutex::new(TableState::new(loaded, &services))),
            services,
            wake_upkeep: Notify::new(),
            // A notice that came while the log was being read found no table to mark.
            log_is_stale: StaleFlag::raised(),
            presence_is_stale: StaleFlag::raised(),
        }
    }

    pub(super) fn mark_log_stale(&self) {
        self.log_is_stale.raise();
        self.wake_upkeep.notify_one();
    }

    pub(super) fn mark_presence_stale(&self) {
        self.presence_is_stale.raise();
        self.wake_upkeep.notify_one();
    }

    /// Waits for the table. If the store times out meanwhile, so does this request, or a queue of them
    /// would each wait out the time limit in turn.
    async fn lock(&self) -> Result<OwnedMutexGuard<TableState>> {
        let asked_at = Instant::now();
        let state = Arc::clone(&self.state).lock_owned().await;
        match &state.store_timed_out {
            Some((time, error)) if *time > asked_at => Err(error.clone().into()),
            _ => Ok(state),
        }
    }

    /// Reads from the store whatever is stale, and says whether that brought any news.
    pub(super) async fn refresh(&self, state: &mut TableState) -> Result<bool> {
        let log_changed = self.refresh_log(state).await?;
        state.condition.require_whole()?;
        let presence_changed = catch_up::presence(&self.services, &self.presence_is_stale, state).await;
        Ok(presence_changed.map_err(|error| state.note_failure(error))? || log_changed)
    }

    async fn refresh_log(&self, state: &mut TableState) -> Result<bool> {
        let changed = catch_up::log(&self.services, &self.log_is_stale, state).await;
        changed.map_err(|error| state.note_failure(error))
    }

    /// The table with everything that any node has acknowledged, even if it is damaged.
    async fn lock_latest(&self) -> Result<OwnedMutexGuard<TableState>> {
        let mut state = self.lock().await?;
        if self.services.store.shared().is_some() {
            self.mark_log_stale();
        }
        self.refresh_log(&mut state).await?;
        Ok(state)
    }

    /// A request shows that the holder of `key` is there.
    fn note_request(&self, state: &mut TableState, key: Option<&Key>) {
        let now = self.services.clock.now();
        state.used_at = now;
        if key.is_some_and(|key| state.presence.note_request(&state.table, key, now)) {
            self.note_presence_change(state);
        }
    }

    pub(super) fn note_presence_change(&self, state: &mut TableState) {
        state.presence_is_unreported = true;
        state.take_attendance(self.services.clock.now());
        self.wake_upkeep.notify_one();
    }

    /// The table with everything that any node has acknowledged. A `key` must be a player's.
    pub async fn look(&self, key: Option<&Key>) -> Result<OwnedMutexGuard<TableState>> {
        let mut state = self.lock_latest().await?;
        self.refresh(&mut state).await?;
        if let Some(key) = key {
            state.table.seat_of(key)?;
        }
        self.note_request(&mut state, key);
        Ok(state)
    }

    /// The finished hands; of a damaged table, those before the damage.
    pub async fn record(&self, key: Option<&Key>) -> Result<Record> {
        let mut state = self.lock_latest().await?;
        if state.condition != Condition::Damaged || state.history.last_entry.is_none() {
            state.condition.require_whole()?;
            self.note_request(&mut state, None);
        }
        Ok(state.table.record_for(key)?)
    }

    /// Has the engine decide `request`, stores and applies its changes, and returns the table just after.
    pub async fn carry_out(
        self: &Arc<HostedTable>,
        asker: Option<&Key>,
        request: Request,
    ) -> Result<OwnedMutexGuard<TableState>> {
        let (hosted, asker) = (Arc::clone(self), asker.cloned());
        despite_hang_up(async move {
            let mut state = hosted.lock().await?;
            let outcome = hosted.decide_and_store(&mut state, asker.as_ref(), &request).await;
            // A bot that keeps failing must not keep its table in memory.
            if outcome.is_ok() || (asker.is_some() && state.condition == Condition::Whole) {
                hosted.note_request(&mut state, asker.as_ref());
            }
            hosted.wake_upkeep.notify_one();
            outcome.map(|()| state)
        })
        .await
    }

    /// The request is decided again only if another node turns out to have changed the table.
    async fn decide_and_store(
        &self,
        state: &mut TableState,
        asker: Option<&Key>,
        request: &Request,
    ) -> Result<()> {
        self.refresh(state).await?;
        loop {
            let now = self.services.clock.now();
            state.take_attendance(now);
            let context = Context { asker, now, presence: &state.presence, deals: &secret::shuffler };
            match decide(&state.table, request, &context) {
                Ok(Some(update)) => {
                    if self.store(state, update).await? {
                        return Ok(());
                    }
                    self.log_is_stale.raise();
                    if !self.refresh(state).await? {
                        return Err(ApiError::internal("the store refused an entry, yet has nothing newer"));
                    }
                }
                // With nothing to write, the log's key cannot show that memory was behind.
                unchanged => {
                    if !self.find_news_from_other_nodes(state).await? {
                        return Ok(unchanged.map(drop)?);
                    }
                }
            }
        }
    }

    async fn find_news_from_other_nodes(&self, state: &mut TableState) -> Result<bool> {
        if self.services.store.shared().is_none() {
            return Ok(false);
        }
        self.log_is_stale.raise();
        self.presence_is_stale.raise();
        self.refresh(state).await
    }

    /// False if the log in the store no longer ends where memory's does.
    async fn store(&self, state: &mut TableState, Update { entry, applied }: Update) -> Result<bool> {
        let previous = state.history.last_entry.ok_or_else(ApiError::damaged_table)?;
        let entry_id = EntryId::of(&entry);
        let stored = self.services.store.append(&self.id, previous, entry).await.map_err(|error| {
            // The entry may have been stored all the same.
            self.mark_log_stale();
            state.note_failure(error)
        })?;
        if stored {
            state.bots_wait_until = 0;
            state.adopt(entry_id, applied, self.services.clock.now());
        }
        Ok(stored)
    }

    /// A damaged table is deleted by whoever was its host before the damage.
    pub async fn delete(self: &Arc<HostedTable>, key: Key) -> Result<()> {
        let hosted = Arc::clone(self);
        despite_hang_up(async move {
            let mut state = hosted.lock_latest().await?;
            if state.condition == Condition::Deleted {
                state.condition.require_whole()?;
            }
            if state.history.last_entry.is_some() || !hosted.damaged_opening_names_host(&key).await? {
                state.table.require_host(&key)?;
            }
            hosted.mark_log_stale();
            hosted.services.store.delete(&hosted.id).await.map_err(|error| state.note_failure(error))?;
            state.close(Condition::Deleted);
            Ok(())
        })
        .await
    }

    /// Looks for the host's key in what is left of a first entry that cannot be read.
    async fn damaged_opening_names_host(&self, key: &Key) -> Result<bool> {
        let Page::Entries { entries, .. } = self.services.store.read(&self.id, None).await? else {
            return Ok(false);
        };
        let host = format!(r#""host":{}"#, serde_json::json!(key));
        Ok(entries.first().is_some_and(|opening| opening.changes.contains(&host)))
    }
}

/// A request is dropped when its client hangs up, which must not leave a write half done.
async fn despite_hang_up<T: Send + 'static>(
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    tokio::spawn(work).await.map_err(ApiError::internal)?
}
