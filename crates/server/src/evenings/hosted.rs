//! One evening in memory, and the one path by which it changes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use alkort_evening::{Context, Decision, Evening, Report, Request, TableProgress, Update, decide};
use alkort_table::{Key, Refusal};
use tokio::sync::{Mutex, Notify};

use super::log::{self, Known, unknown_evening};
use crate::error::{ApiError, Result, ServerCode};
use crate::secret;
use crate::tables::{Services, TableCache};
use crate::threads::off_async_threads;

/// With no other node, the store changes behind memory's back only by retention, so it is seldom read.
const TRUSTED_ALONE: Duration = Duration::from_secs(1);

#[derive(Default)]
struct State {
    known: Option<Known>,
    /// `None` while the store may know something that memory does not.
    read_at: Option<Instant>,
}

pub struct HostedEvening {
    pub id: String,
    pub(super) services: Arc<Services>,
    pub(super) tables: Arc<TableCache>,
    pub(super) wake_upkeep: Notify,
    /// As the upkeep last saw it.
    pub(super) progress: parking_lot::Mutex<Vec<TableProgress>>,
    state: Mutex<State>,
}

impl HostedEvening {
    pub(super) fn new(
        id: &str,
        services: Arc<Services>,
        tables: Arc<TableCache>,
        known: Known,
    ) -> HostedEvening {
        HostedEvening {
            id: id.to_owned(),
            services,
            tables,
            wake_upkeep: Notify::new(),
            progress: parking_lot::Mutex::default(),
            state: Mutex::new(State { known: Some(known), read_at: None }),
        }
    }

    /// Waits no longer than the store may take, or a queue of requests would each wait that out in turn.
    async fn lock(&self) -> Result<tokio::sync::MutexGuard<'_, State>> {
        let late =
            |_| ServerCode::DatabaseUnavailable.because("the server's database is slow just now; try again");
        tokio::time::timeout(self.services.delays.database, self.state.lock()).await.map_err(late)
    }

    /// `asked_at` is when the request came. A read that began after that has all that it must see.
    async fn latest(&self, state: &mut State, asked_at: Instant) -> Result<Known> {
        let is_alone = self.services.store.shared().is_none();
        if !state.read_at.is_some_and(|time| time > asked_at || (is_alone && time.elapsed() < TRUSTED_ALONE))
        {
            let began = Instant::now();
            state.known = log::read(&self.services.store, &self.id, state.known.clone()).await?;
            state.read_at = Some(began);
        }
        Ok(state.known.clone().ok_or_else(unknown_evening)?)
    }

    /// The evening with everything that any node has acknowledged.
    pub async fn look(&self) -> Result<Arc<Evening>> {
        let asked_at = Instant::now();
        Ok(self.latest(&mut *self.lock().await?, asked_at).await?.evening)
    }

    pub fn progress(&self) -> Vec<TableProgress> {
        self.progress.lock().clone()
    }

    /// Has the engine decide `request`, carries that out, and returns the evening just after.
    pub async fn carry_out(&self, asker: Key, request: Request) -> Result<Arc<Evening>> {
        let (evening, decision) = self
            .change(move |evening, now| {
                let context =
                    Context { asker: &asker, now, new_id: &secret::new_id, new_secret: &secret::entropy };
                decide(evening, &request, &context)
            })
            .await?;
        self.wake_upkeep.notify_one();
        if let Decision::Direct(id, direction) = decision {
            self.tables.get(&id).await?.carry_out(None, alkort_table::Request::Direct(direction)).await?;
        }
        Ok(evening)
    }

    pub(super) async fn report(&self, report: Report) -> Result<()> {
        let decision = |update: Option<Update>| {
            update.map_or(Decision::Nothing, |update| Decision::Store(update.into()))
        };
        self.change(move |evening, now| report.update(evening, now).map(decision)).await.map(drop)
    }

    /// Stores what is decided. It is decided again if another node turns out to have come first. Any other
    /// decision is handed back.
    async fn change(
        &self,
        decide: impl Fn(&Evening, alkort_table::Millis) -> Result<Decision, Refusal> + Send + Sync + 'static,
    ) -> Result<(Arc<Evening>, Decision)> {
        let (decide, asked_at) = (Arc::new(decide), Instant::now());
        let mut state = self.lock().await?;
        let mut refused_after = None;
        loop {
            let Known { evening, last_entry } = self.latest(&mut state, asked_at).await?;
            if refused_after == Some(last_entry) {
                return Err(ApiError::internal("the store refused an entry, yet has nothing newer"));
            }
            let (decide, before, now) =
                (Arc::clone(&decide), Arc::clone(&evening), self.services.clock.now());
            // Seating a round is a search.
            let update = match off_async_threads(move || decide(&before, now)).await? {
                Decision::Store(update) => *update,
                other => return Ok((evening, other)),
            };
            // If the write fails, or its client hangs up, the entry may have been stored all the same.
            let read_at = state.read_at.take();
            if self.services.store.append(&self.id, last_entry, update.entry.clone()).await? {
                let known = Known::from(update);
                *state = State { known: Some(known.clone()), read_at };
                return Ok((known.evening, Decision::Nothing));
            }
            refused_after = Some(last_entry);
        }
    }

    /// Its tables go first, so that a crash leaves the organiser able to try again.
    pub async fn delete(&self, key: &Key) -> Result<()> {
        let asked_at = Instant::now();
        let mut state = self.lock().await?;
        let evening = self.latest(&mut state, asked_at).await?.evening;
        evening.require_organiser(key)?;
        state.read_at = None;
        for id in evening.table_ids().chain([self.id.as_str()]) {
            self.services.store.delete(id).await?;
            self.tables.note_deletion(id);
        }
        Ok(())
    }
}
