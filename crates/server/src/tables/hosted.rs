//! One table in memory, and the one path by which it changes.

use std::sync::Arc;
use std::time::Duration;

use alkort_table::{Context, Key, Refusal, Request, Table, Update, decide};
use tokio::sync::{Mutex, MutexGuard, Notify, OwnedMutexGuard};

use super::presence_reports;
use super::services::Services;
use super::stale::StaleFlag;
use super::state::TableState;
use crate::clock::millis;
use crate::error::{ApiError, Result};
use crate::secret;

/// The node that stored a move plays the bot that follows. The others wait this long for it, in
/// case it has died.
const WAIT_FOR_OTHER_NODES_BOT: Duration = Duration::from_secs(2);

pub struct HostedTable {
    pub id: String,
    pub(super) services: Arc<Services>,
    pub(super) state: Arc<Mutex<TableState>>,
    pub(super) wake_upkeep: Notify,
    log_is_stale: StaleFlag,
    presence_is_stale: StaleFlag,
}

impl HostedTable {
    pub(super) fn new(services: Arc<Services>, table: Table) -> HostedTable {
        HostedTable {
            id: table.id.clone(),
            state: Arc::new(Mutex::new(TableState::new(table, services.delays, services.clock.now()))),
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

    /// Reads from the store whatever is stale, and says whether that brought any news.
    pub(super) async fn refresh(&self, state: &mut TableState) -> Result<bool> {
        let log_grew = self.refresh_log(state).await?;
        if state.deleted {
            return Err(Refusal::unknown_table().into());
        }
        Ok(self.refresh_presence(state).await? || log_grew)
    }

    async fn refresh_log(&self, state: &mut TableState) -> Result<bool> {
        let Some(refresh) = self.log_is_stale.begin_refresh() else { return Ok(false) };
        let (seq, version) = (state.table.seq, state.table.version);
        let missed = self.services.store.read(&self.id, seq).await?;
        let now = self.services.clock.now();
        match missed {
            Some(entries) => state.replay(&entries, now)?,
            None => state.mark_deleted(),
        }
        if state.table.version != version {
            state.bots_wait_until = now + millis(WAIT_FOR_OTHER_NODES_BOT);
        }
        refresh.finish();
        Ok(state.table.seq != seq)
    }

    async fn refresh_presence(&self, state: &mut TableState) -> Result<bool> {
        let Some(shared) = self.services.store.shared() else { return Ok(false) };
        let Some(refresh) = self.presence_is_stale.begin_refresh() else { return Ok(false) };
        let reports = shared.read_presence(&self.id).await?;
        let now = self.services.clock.now();
        let heard = presence_reports::read(reports, millis(self.services.delays.lease()), now);
        let is_news = heard.sightings != state.presence.elsewhere;
        state.presence.elsewhere = heard.sightings;
        state.reports_expire_at = heard.expires_at;
        state.take_attendance(now);
        refresh.finish();
        Ok(is_news)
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
    pub async fn look(&self, key: Option<&Key>) -> Result<MutexGuard<'_, TableState>> {
        let mut state = self.state.lock().await;
        if self.services.store.shared().is_some() {
            self.mark_log_stale();
        }
        self.refresh(&mut state).await?;
        if let Some(key) = key {
            state.table.seat_of(key)?;
        }
        self.note_request(&mut state, key);
        Ok(state)
    }

    /// Has the engine decide `request`, stores and applies its changes, and returns the table just after.
    pub async fn carry_out(
        self: &Arc<HostedTable>,
        asker: Option<&Key>,
        request: Request,
    ) -> Result<OwnedMutexGuard<TableState>> {
        let (hosted, asker) = (Arc::clone(self), asker.cloned());
        despite_hang_up(async move {
            let mut state = Arc::clone(&hosted.state).lock_owned().await;
            let outcome = hosted.decide_and_store(&mut state, asker.as_ref(), &request).await;
            hosted.note_request(&mut state, asker.as_ref());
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
                    self.refresh(state).await?;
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

    /// False if another writer took that place in the log first.
    async fn store(&self, state: &mut TableState, Update { entry, applied }: Update) -> Result<bool> {
        // After an error the entry may have been stored all the same.
        let stored =
            self.services.store.append(&self.id, entry).await.inspect_err(|_| self.mark_log_stale())?;
        if stored {
            state.bots_wait_until = 0;
            state.adopt(applied, self.services.clock.now());
        }
        Ok(stored)
    }

    pub async fn delete(self: &Arc<HostedTable>, key: Key) -> Result<()> {
        let hosted = Arc::clone(self);
        despite_hang_up(async move {
            let mut state = hosted.look(Some(&key)).await?;
            state.table.require_host(&key)?;
            hosted.mark_log_stale();
            hosted.services.store.delete(&hosted.id).await?;
            state.mark_deleted();
            Ok(())
        })
        .await
    }
}

/// A request is dropped when its client hangs up, which must not leave a write half done.
async fn despite_hang_up<T: Send + 'static>(
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    tokio::spawn(work).await.map_err(ApiError::internal)?
}
