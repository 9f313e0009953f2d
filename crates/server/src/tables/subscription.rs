//! Opening a live stream, and resuming one.

use std::sync::Arc;

use alkort_table::{Corrupt, Entry, Key, Request, Viewpoint, fingerprint, replay};
use hyper_tungstenite::tungstenite::Utf8Bytes;
use tokio::sync::mpsc;

use super::history::Checkpoint;
use super::hosted::HostedTable;
use super::state::TableLog;
use super::streams::{Outgoing, text_of};
use crate::error::{Result, ServerCode};
use crate::store::{EntryId, Page};
use crate::threads::off_async_threads;

/// An open stream. Its holder counts as connected until it is dropped.
pub struct Subscription {
    hosted: Arc<HostedTable>,
    key: Option<Key>,
    /// Ends with no `Close` if the reader fell too far behind.
    pub queue: mpsc::Receiver<Outgoing>,
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let (hosted, key) = (Arc::clone(&self.hosted), self.key.take());
        tokio::spawn(async move {
            let mut state = hosted.lock().await;
            let now = hosted.services.clock.now();
            state.used_at = now;
            if let Some(key) = key {
                state.presence.disconnect(&key, now);
                hosted.note_presence_change(&mut state);
            }
        });
    }
}

/// A short name for all that a table's streams have been told: its log, and who is there.
pub(super) fn mark_of(state: &TableLog) -> String {
    fingerprint(&format!("{:?} {:?}", state.last_entry, state.streams.attendance))
}

/// Opens a stream, and returns the messages that come before its queue: those after `after`,
/// or else a snapshot. A player who connects takes the seat back from a stand-in.
///
/// A client that polls has the `mark` of his last answer, and is then no new arrival. While it is
/// current, nothing comes before the queue.
pub async fn subscribe(
    hosted: &Arc<HostedTable>,
    key: Option<Key>,
    after: Option<u64>,
    mark: Option<String>,
) -> Result<(Subscription, Vec<Utf8Bytes>)> {
    let key = key.as_ref();
    let mut state = hosted.look(key).await?;
    state.streams.require_room_for(key)?;
    if let Some(key) = key {
        state.presence.connect(key, hosted.services.clock.now());
        hosted.note_presence_change(&mut state);
    }
    let queue = state.streams.open(key.cloned());
    let subscription = Subscription { hosted: Arc::clone(hosted), key: key.cloned(), queue };

    if after.is_some() && mark.as_ref().is_some_and(|mark| *mark == mark_of(&state)) {
        return Ok((subscription, Vec::new()));
    }

    let (seq, attendance) = (state.table.seq, state.streams.attendance);
    let resumed = after.and_then(|after| Some((after, state.history.resume_point(after, seq)?)));
    let viewpoint = state.seen_by(key);
    let latest = text_of(&if resumed.is_some() { viewpoint.room_message() } else { viewpoint.snapshot() });
    let is_awaited = mark.is_none() && key.is_some_and(|key| state.table.awaits(key));
    let gap =
        resumed.filter(|&(after, _)| after < seq).map(|(after, checkpoint)| (after, checkpoint.clone()));
    drop(state);

    // The missed messages are built again from the log, so any node can resume any stream.
    let mut first = Vec::new();
    if let Some((after, Checkpoint { mut table, entry })) = gap {
        let (entries, key) = (entries_between(hosted, entry, seq).await?, key.cloned());
        let rebuilding = off_async_threads(move || {
            let mut missed = Vec::new();
            replay(&mut table, &entries, |table, effect| {
                if table.seq > after {
                    let message = Viewpoint { table, attendance, key: key.as_ref() }.message(effect);
                    missed.extend(message.as_ref().map(text_of));
                }
            })?;
            Ok::<_, Corrupt>(missed)
        });
        first = rebuilding.await?;
    }
    first.push(latest);
    if is_awaited {
        hosted.carry_out(key, Request::Reclaim).await?;
    }
    Ok((subscription, first))
}

/// The entries after `start` that bring the table to `seq` changes.
async fn entries_between(hosted: &HostedTable, start: Option<EntryId>, seq: u64) -> Result<Vec<Entry>> {
    let mut found: Vec<Entry> = Vec::new();
    loop {
        let after = found.last().map(EntryId::of).or(start);
        let Page::Entries { entries, has_more } = hosted.services.store.read(&hosted.id, after).await? else {
            hosted.mark_stale();
            return Err(ServerCode::DatabaseUnavailable.because("the table has changed; connect again"));
        };
        let is_enough = !has_more || entries.last().is_some_and(|last| last.seq >= seq);
        found.extend(entries.into_iter().take_while(|entry| entry.seq < seq));
        if is_enough {
            return Ok(found);
        }
    }
}
