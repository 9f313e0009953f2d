//! One log that requests share, and the one path by which it grows.

use std::sync::Arc;
use std::time::Instant;

use alkort_table::{Millis, Refusal};
use tokio::sync::{Mutex, Notify, OwnedMutexGuard};

use super::log::{Condition, Log};
use super::state::LogState;
use crate::clock::millis;
use crate::error::{ApiError, Result};
use crate::services::Services;
use crate::store::EntryId;

pub type Locked<S> = OwnedMutexGuard<Log<S>>;

#[must_use]
#[derive(PartialEq, Eq)]
pub enum Attempt {
    Done,
    /// Memory was behind the store, and has now caught up.
    DecideAgain,
}

pub struct Hosted<S> {
    pub id: String,
    pub services: Arc<Services>,
    pub wake_upkeep: Notify,
    log: Arc<Mutex<Log<S>>>,
    /// A read that began before this time may have missed something.
    marked_stale_at: parking_lot::Mutex<Instant>,
}

impl<S: LogState> Hosted<S> {
    pub(super) fn new(id: String, services: Arc<Services>, mut log: Log<S>) -> Hosted<S> {
        log.used_at = services.clock.now();
        let (log, marked_stale_at) = (Arc::new(Mutex::new(log)), Instant::now().into());
        Hosted { id, services, wake_upkeep: Notify::new(), log, marked_stale_at }
    }

    /// Says that the log may have changed in the store.
    pub fn mark_stale(&self) {
        *self.marked_stale_at.lock() = Instant::now();
        self.wake_upkeep.notify_one();
    }

    pub async fn lock(&self) -> Locked<S> {
        Arc::clone(&self.log).lock_owned().await
    }

    /// If the store times out while a request waits, so does the request, or a queue of them would each
    /// wait out the time limit in turn.
    pub async fn lock_for_request(&self) -> Result<Locked<S>> {
        let asked_at = Instant::now();
        let log = self.lock().await;
        match &log.store_timed_out {
            Some((time, error)) if *time > asked_at => Err(error.clone().into()),
            _ => Ok(log),
        }
    }

    /// The log with everything that any node has acknowledged, even if it is damaged or deleted.
    pub async fn lock_latest(&self) -> Result<Locked<S>> {
        let asked_at = Instant::now();
        let mut log = self.lock_for_request().await?;
        // A notice from another node can be lost. One read serves all the requests that waited for it.
        if self.services.store.shared().is_some() {
            log.read_at.take_if(|time| *time <= asked_at);
        }
        self.catch_up(&mut log).await?;
        Ok(log)
    }

    /// Reads the store if memory may be behind it, and says whether that brought any news.
    pub async fn catch_up(&self, log: &mut Log<S>) -> Result<bool> {
        if log.read_at.is_some_and(|time| time > *self.marked_stale_at.lock()) {
            return Ok(false);
        }
        let (began, before) = (Instant::now(), (log.last_entry, log.condition));
        let read = log.read_on(&self.services, &self.id).await;
        let has_news = (log.last_entry, log.condition) != before;
        if has_news {
            self.wake_upkeep.notify_one();
        }
        read.map_err(|error| log.note_failure(error))?;
        log.read_at = Some(began);
        Ok(has_news)
    }

    /// Stores and applies what the engine has decided, or passes on its refusal.
    pub async fn commit(
        &self,
        log: &mut Log<S>,
        decided: Result<Option<S::Update>, Refusal>,
    ) -> Result<Attempt> {
        match decided {
            Ok(Some(update)) => {
                if self.append(log, update).await? {
                    Ok(Attempt::Done)
                } else if self.finds_news(log).await? {
                    Ok(Attempt::DecideAgain)
                } else {
                    Err(ApiError::internal("the store refused an entry, yet has nothing newer"))
                }
            }
            // With nothing to write, the log's key cannot show that memory was behind.
            unchanged => {
                if self.services.store.shared().is_some() && self.finds_news(log).await? {
                    return Ok(Attempt::DecideAgain);
                }
                Ok(unchanged.map(|_| Attempt::Done)?)
            }
        }
    }

    /// False if the log in the store no longer ends where memory's does.
    async fn append(&self, log: &mut Log<S>, update: S::Update) -> Result<bool> {
        let (previous, entry) = (log.last_entry.ok_or_else(S::damaged)?, S::entry_of(&update).clone());
        let entry_id = EntryId::of(&entry);
        // If the write fails, or its client hangs up, the entry may have been stored all the same.
        let read_at = log.read_at.take();
        let stored = self.services.store.append(&self.id, previous, entry).await;
        if !stored.map_err(|error| log.note_failure(error))? {
            return Ok(false);
        }
        (log.last_entry, log.read_at) = (Some(entry_id), read_at);
        log.state.apply(update, entry_id, self.services.clock.now());
        Ok(true)
    }

    async fn finds_news(&self, log: &mut Log<S>) -> Result<bool> {
        log.read_at = None;
        let has_news = self.catch_up(log).await?;
        log.require_whole().map(|()| has_news)
    }

    pub async fn delete_log(&self, log: &mut Log<S>) -> Result<()> {
        self.mark_stale();
        self.services.store.delete(&self.id).await.map_err(|error| log.note_failure(error))?;
        log.close(Condition::Deleted);
        Ok(())
    }

    /// When the log may leave memory, unless it is used again.
    pub fn evict_at(&self, log: &Log<S>) -> Millis {
        match log.condition {
            Condition::Deleted => Millis::MIN,
            _ => log.used_at + millis(self.services.delays.evict),
        }
    }
}
