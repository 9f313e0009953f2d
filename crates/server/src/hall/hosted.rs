//! One table in memory, and the one path by which it changes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use alkort_rules::{BySeat, Seat};
use tokio::sync::{Mutex, MutexGuard, Notify, OwnedMutexGuard};

use super::presence::Presence;
use super::streams::Streams;
use super::{Hall, entry_of, replay, steward};
use crate::clock::{self, Millis};
use crate::error::{ApiError, ErrorCode, Result};
use crate::limits;
use crate::live::{Attendance, Viewpoint};
use crate::secret::{self, Key};
use crate::store::Entry;
use crate::table::{Change, Table};

/// The node that stored a move plays the bot that follows. The others wait this long for it, in
/// case it has died.
const OTHER_NODES_TURN: Duration = Duration::from_secs(2);

pub struct State {
    pub table: Table,
    pub(super) presence: Presence,
    /// As last told to the streams.
    pub attendance: BySeat<Attendance>,
    pub(super) streams: Streams,
    pub(super) bot_is_thinking: bool,
    pub(super) bots_wait_until: Millis,
    pub(super) used_at: Millis,
    pub(super) deleted: bool,
}

impl State {
    pub fn seen_by<'a>(&'a self, key: Option<&'a Key>) -> Viewpoint<'a> {
        Viewpoint { table: &self.table, attendance: self.attendance, key }
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.presence.away_at(&self.table, seat).is_some_and(|time| time <= clock::now())
    }

    /// Tells the streams if anyone's presence has changed.
    pub(super) fn take_attendance(&mut self) {
        let attendance = self.presence.attendance(&self.table, clock::now());
        if std::mem::replace(&mut self.attendance, attendance) != attendance {
            self.streams.tell(&self.table, attendance, |viewpoint| Some(viewpoint.room_message()));
        }
    }

    fn apply(&mut self, log: Vec<Entry>) -> Result<()> {
        let State { table, presence, attendance, streams, .. } = self;
        let mut told = *attendance;
        replay(table, log, |table, effect| {
            let now = presence.attendance(table, clock::now());
            streams.tell(table, now, |viewpoint| viewpoint.message(effect));
            if effect.shows_room() {
                told = now;
            }
        })?;
        *attendance = told;
        self.take_attendance();
        Ok(())
    }

    fn mark_deleted(&mut self) {
        self.deleted = true;
        self.streams.close_all(&ApiError::unknown_table());
    }
}

pub struct Hosted {
    pub(super) hall: Arc<Hall>,
    pub(super) state: Arc<Mutex<State>>,
    /// Wakes the steward.
    pub(super) bell: Notify,
    log_in_doubt: AtomicBool,
    presence_in_doubt: AtomicBool,
}

impl Hosted {
    pub(super) fn spawn(hall: Arc<Hall>, table: Table) -> Arc<Hosted> {
        let state = State {
            table,
            presence: Presence::new(hall.delays),
            attendance: BySeat::default(),
            streams: Streams::default(),
            bot_is_thinking: false,
            bots_wait_until: 0,
            used_at: clock::now(),
            deleted: false,
        };
        let hosted = Arc::new(Hosted {
            hall,
            state: Arc::new(Mutex::new(state)),
            bell: Notify::new(),
            // A notice that came while the log was being read found no table to wake.
            log_in_doubt: AtomicBool::new(true),
            presence_in_doubt: AtomicBool::new(true),
        });
        tokio::spawn(steward::attend(Arc::clone(&hosted)));
        hosted
    }

    pub(super) fn doubt_log(&self) {
        self.log_in_doubt.store(true, Ordering::SeqCst);
        self.bell.notify_one();
    }

    pub(super) fn doubt_presence(&self) {
        self.presence_in_doubt.store(true, Ordering::SeqCst);
        self.bell.notify_one();
    }

    pub(super) fn doubt_all(&self) {
        self.doubt_log();
        self.doubt_presence();
    }

    /// Reads from the store whatever is in doubt.
    pub(super) async fn catch_up(&self, state: &mut State) -> Result<()> {
        if let Some(doubt) = Doubt::take(&self.log_in_doubt) {
            let version = state.table.version;
            match self.hall.store.read(&state.table.id, state.table.seq).await? {
                Some(log) => state.apply(log)?,
                None => state.mark_deleted(),
            }
            if state.table.version != version {
                state.bots_wait_until = clock::now() + clock::millis(OTHER_NODES_TURN);
            }
            doubt.settle();
        }
        if let Some((shared, doubt)) =
            self.hall.store.shared().and_then(|shared| Some((shared, Doubt::take(&self.presence_in_doubt)?)))
        {
            state.presence.hear(shared.read_presence(&state.table.id).await?);
            state.take_attendance();
            doubt.settle();
        }
        if state.deleted { Err(ApiError::unknown_table()) } else { Ok(()) }
    }

    /// Notes a request, which shows that the holder of `key` is there.
    fn note_request(&self, state: &mut State, key: Option<&Key>) {
        state.used_at = clock::now();
        if key.is_some_and(|key| state.presence.note_request(&state.table, key)) {
            state.take_attendance();
            self.bell.notify_one();
        }
    }

    /// The table with everything that any node has acknowledged. A `key` must be a player's.
    pub async fn look(&self, key: Option<&Key>) -> Result<MutexGuard<'_, State>> {
        let mut state = self.state.lock().await;
        if self.hall.store.shared().is_some() {
            self.doubt_log();
        }
        self.catch_up(&mut state).await?;
        key.map(|key| state.table.seat_of(key)).transpose()?;
        self.note_request(&mut state, key);
        Ok(state)
    }

    /// Stores and applies the changes that `decide` asks for, and returns the table just after.
    /// `decide` is asked again if another writer came first.
    pub async fn change(
        self: &Arc<Hosted>,
        key: Option<&Key>,
        decide: impl Fn(&State) -> Result<Vec<Change>> + Send + Sync + 'static,
    ) -> Result<OwnedMutexGuard<State>> {
        let (hosted, key) = (Arc::clone(self), key.cloned());
        to_the_end(async move {
            let mut state = Arc::clone(&hosted.state).lock_owned().await;
            let outcome = hosted.commit(&mut state, decide).await;
            hosted.note_request(&mut state, key.as_ref());
            hosted.bell.notify_one();
            outcome.map(|()| state)
        })
        .await
    }

    async fn commit(&self, state: &mut State, decide: impl Fn(&State) -> Result<Vec<Change>>) -> Result<()> {
        // The log's key checks a write. Doing nothing is right only if memory is known to be current.
        let mut is_current = false;
        loop {
            self.catch_up(state).await?;
            state.take_attendance();
            let is_settled = match decide(state) {
                Ok(changes) if !changes.is_empty() => self.append(state, changes).await?,
                Err(refusal) if is_current => return Err(refusal),
                _ => is_current,
            };
            if is_settled {
                return Ok(());
            }
            self.doubt_all();
            is_current = true;
        }
    }

    async fn append(&self, state: &mut State, changes: Vec<Change>) -> Result<bool> {
        if state.table.seq >= limits::CHANGES_A_TABLE {
            let limit = limits::CHANGES_A_TABLE as usize;
            return Err(limits::exceeded(ErrorCode::TooManyChanges, limit, "changes at one table"));
        }
        let entry = entry_of(state.table.seq, &state.table.with_deal(changes, secret::shuffler)?);
        let stored =
            self.hall.store.append(&state.table.id, entry.clone()).await.inspect_err(|_| self.doubt_log())?;
        if stored {
            state.bots_wait_until = 0;
            state.apply(vec![entry])?;
        }
        Ok(stored)
    }

    pub async fn delete(self: &Arc<Hosted>, key: Key) -> Result<()> {
        let hosted = Arc::clone(self);
        to_the_end(async move {
            let mut state = hosted.look(Some(&key)).await?;
            state.table.require_host(&key)?;
            hosted.doubt_log();
            hosted.hall.store.delete(&state.table.id).await?;
            state.mark_deleted();
            Ok(())
        })
        .await
    }
}

/// A request is dropped when its client hangs up, which must not leave a write half done.
async fn to_the_end<T: Send + 'static>(work: impl Future<Output = Result<T>> + Send + 'static) -> Result<T> {
    tokio::spawn(work).await.map_err(ApiError::internal)?
}

/// A flag that is raised again if the read that should settle it fails or is dropped.
struct Doubt<'a>(&'a AtomicBool);

impl Doubt<'_> {
    fn take(flag: &AtomicBool) -> Option<Doubt<'_>> {
        flag.swap(false, Ordering::SeqCst).then(|| Doubt(flag))
    }

    fn settle(self) {
        std::mem::forget(self);
    }
}

impl Drop for Doubt<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::SeqCst);
    }
}
