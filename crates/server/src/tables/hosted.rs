//! What a request can do with a table in memory.

use std::sync::Arc;

use alkort_rules::Record;
use alkort_table::{Context, Key, Request, decide};

use super::shared_presence;
use super::state::{TableLog, TableState};
use crate::error::{ApiError, Result};
use crate::logs::{Attempt, Condition, Hosted, Locked};
use crate::secret;
use crate::store::Page;

pub type HostedTable = Hosted<TableState>;

impl HostedTable {
    /// Reads from the store whatever is stale.
    pub(super) async fn refresh(&self, state: &mut TableLog) -> Result<()> {
        self.catch_up(state).await?;
        state.require_whole()?;
        shared_presence::catch_up(&self.services, state).await?;
        state.take_attendance(self.services.clock.now());
        Ok(())
    }

    /// A request shows that the holder of `key` is there.
    fn note_request(&self, state: &mut TableLog, key: Option<&Key>) {
        let now = self.services.clock.now();
        state.used_at = now;
        let TableState { presence, table, .. } = &mut **state;
        if key.is_some_and(|key| presence.note_request(table, key, now)) {
            self.note_presence_change(state);
        }
    }

    pub(super) fn note_presence_change(&self, state: &mut TableLog) {
        state.presence_is_unreported = true;
        state.take_attendance(self.services.clock.now());
        self.wake_upkeep.notify_one();
    }

    /// The table with everything that any node has acknowledged. A `key` must be a player's.
    pub async fn look(&self, key: Option<&Key>) -> Result<Locked<TableState>> {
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
        if state.condition != Condition::Damaged || state.last_entry.is_none() {
            state.require_whole()?;
            self.note_request(&mut state, None);
        }
        Ok(state.table.record_for(key)?)
    }

    /// Has the engine decide `request`, stores and applies its changes, and returns the table just after.
    pub async fn carry_out(
        self: &Arc<HostedTable>,
        asker: Option<&Key>,
        request: Request,
    ) -> Result<Locked<TableState>> {
        let (hosted, asker) = (Arc::clone(self), asker.cloned());
        despite_hang_up(async move {
            let mut state = hosted.lock_for_request().await?;
            let outcome = hosted.decide_and_commit(&mut state, asker.as_ref(), &request).await;
            state.take_attendance(hosted.services.clock.now());
            // A bot that keeps failing must not keep its table in memory.
            if outcome.is_ok() || (asker.is_some() && state.condition == Condition::Whole) {
                hosted.note_request(&mut state, asker.as_ref());
            }
            hosted.wake_upkeep.notify_one();
            outcome.map(|()| state)
        })
        .await
    }

    async fn decide_and_commit(
        &self,
        state: &mut TableLog,
        asker: Option<&Key>,
        request: &Request,
    ) -> Result<()> {
        loop {
            self.refresh(state).await?;
            let now = self.services.clock.now();
            let context = Context { asker, now, presence: &state.presence, deals: &secret::shuffler };
            let decided = decide(&state.table, request, &context);
            // A refusal may rest on who is present, and a notice of that can be lost.
            state.presence_is_stale |= !matches!(decided, Ok(Some(_)));
            let presence_changed = shared_presence::catch_up(&self.services, state).await?;
            if !presence_changed && self.commit(state, decided).await? == Attempt::Done {
                return Ok(());
            }
        }
    }

    /// A damaged table is deleted by whoever was its host before the damage.
    pub async fn delete(self: &Arc<HostedTable>, key: Key) -> Result<()> {
        let hosted = Arc::clone(self);
        despite_hang_up(async move {
            let mut state = hosted.lock_latest().await?;
            if state.condition == Condition::Deleted {
                state.require_whole()?;
            }
            if state.last_entry.is_some() || !hosted.damaged_start_names_host(&key).await? {
                state.table.require_host(&key)?;
            }
            hosted.delete_log(&mut state).await
        })
        .await
    }

    /// Looks for the host's key in what is left of a first entry that cannot be read.
    async fn damaged_start_names_host(&self, key: &Key) -> Result<bool> {
        let Page::Entries { entries, .. } = self.services.store.read(&self.id, None).await? else {
            return Ok(false);
        };
        let host = format!(r#""host":{}"#, serde_json::json!(key));
        Ok(entries.first().is_some_and(|first| first.changes.contains(&host)))
    }
}

/// A request is dropped when its client hangs up, which must not leave a write half done.
async fn despite_hang_up<T: Send + 'static>(
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    tokio::spawn(work).await.map_err(ApiError::internal)?
}
