//! Reading a log from the store: all of it, or what memory has missed.

use std::ops::{Deref, DerefMut};
use std::time::Instant;

use alkort_table::{Corrupt, Entry, Millis};

use super::state::LogState;
use crate::error::{ApiError, Result};
use crate::services::Services;
use crate::store::{EntryId, Page, StoreError};
use crate::threads::off_async_threads;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    Whole,
    /// An entry cannot be applied, and those after it are not read.
    Damaged,
    Deleted,
}

/// A log as far as this node has read it. It dereferences to the state that it has built.
pub struct Log<S> {
    pub(super) state: S,
    /// `None` if not even the first entry could be applied.
    pub last_entry: Option<EntryId>,
    pub condition: Condition,
    pub used_at: Millis,
    /// When the latest read began. `None` while the store may have something that memory lacks.
    pub(super) read_at: Option<Instant>,
    /// When the store last failed to answer in time for this log.
    pub(super) store_timed_out: Option<(Instant, StoreError)>,
}

impl<S: LogState> Log<S> {
    fn blank(services: &Services, id: &str) -> Log<S> {
        Log {
            state: S::blank(id, services),
            last_entry: None,
            condition: Condition::Whole,
            used_at: 0,
            read_at: None,
            store_timed_out: None,
        }
    }

    /// `None` if there is no such log.
    pub async fn load(services: &Services, id: &str) -> Result<Option<Log<S>>, StoreError> {
        let mut log = Self::blank(services, id);
        loop {
            match services.store.read(id, log.last_entry).await? {
                Page::NoSuchLog => return Ok(None),
                Page::Diverged => log = Self::blank(services, id),
                Page::Entries { entries, has_more } => {
                    let replaying = off_async_threads(move || {
                        log.extend(&entries, S::replay);
                        log
                    });
                    log = replaying.await;
                    if !has_more || log.condition != Condition::Whole {
                        return Ok(Some(log));
                    }
                }
            }
        }
    }

    /// Reads on to the end of the log.
    pub(super) async fn read_on(&mut self, services: &Services, id: &str) -> Result<(), StoreError> {
        loop {
            match (services.store.read(id, self.last_entry).await?, self.condition) {
                (Page::NoSuchLog, _) => self.close(Condition::Deleted),
                // An id follows from its maker's token, so a deleted log can be made again.
                (_, Condition::Deleted) => self.load_again(services, id).await?,
                (Page::Diverged, _) => {
                    tracing::warn!("the database has lost a log's latest changes, so memory goes back too");
                    self.load_again(services, id).await?;
                }
                (Page::Entries { .. }, Condition::Damaged) => {}
                (Page::Entries { entries, has_more }, Condition::Whole) => {
                    let now = services.clock.now();
                    self.extend(&entries, |state, entry| state.follow(entry, now));
                    if has_more && self.condition == Condition::Whole {
                        continue;
                    }
                }
            }
            return Ok(());
        }
    }

    async fn load_again(&mut self, services: &Services, id: &str) -> Result<(), StoreError> {
        let Some(loaded) = Self::load(services, id).await? else {
            self.close(Condition::Deleted);
            return Ok(());
        };
        (self.last_entry, self.condition) = (loaded.last_entry, loaded.condition);
        // Closing comes first, so that nobody is shown a damaged state.
        if loaded.condition == Condition::Damaged {
            self.close(Condition::Damaged);
        }
        self.state.start_again_from(loaded.state, services.clock.now());
        Ok(())
    }

    fn extend(&mut self, entries: &[Entry], apply: impl Fn(&mut S, &Entry) -> Result<(), Corrupt>) {
        let applied = entries.iter().try_for_each(|entry| {
            apply(&mut self.state, entry).map(|()| self.last_entry = Some(EntryId::of(entry)))
        });
        if let Err(error) = &applied {
            tracing::error!(%error, "a log is damaged");
        }
        if applied.is_err() || self.last_entry.is_none() {
            self.close(Condition::Damaged);
        }
    }

    pub(super) fn close(&mut self, condition: Condition) {
        self.condition = condition;
        if let Err(why) = self.require_whole() {
            self.state.close(&why);
        }
    }

    pub fn require_whole(&self) -> Result<()> {
        match self.condition {
            Condition::Whole => Ok(()),
            Condition::Damaged => Err(S::damaged()),
            Condition::Deleted => Err(S::unknown().into()),
        }
    }

    /// Turns a failure of the store into the request's, and remembers a timeout.
    pub fn note_failure(&mut self, error: StoreError) -> ApiError {
        if let StoreError::TimedOut(_) = error {
            self.store_timed_out = Some((Instant::now(), error.clone()));
        }
        error.into()
    }
}

impl<S> Deref for Log<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.state
    }
}

impl<S> DerefMut for Log<S> {
    fn deref_mut(&mut self) -> &mut S {
        &mut self.state
    }
}
