//! Opening a live stream, and resuming one.

use std::sync::Arc;

use alkort_table::{Key, Refusal, Request, Table, Viewpoint, replay};
use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;

use super::hosted::HostedTable;
use super::streams::{Outgoing, text_of};
use crate::error::Result;

/// A stream that has missed more changes than this gets a snapshot.
const LONGEST_GAP: u64 = 1_000;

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
            let mut state = hosted.state.lock().await;
            let now = hosted.services.clock.now();
            state.used_at = now;
            if let Some(key) = key {
                state.presence.disconnect(&key, now);
                hosted.note_presence_change(&mut state);
            }
        });
    }
}

/// Opens a stream, and returns the messages that come before its queue: those after `after`,
/// or else a snapshot. A player who connects takes the seat back from a stand-in.
pub async fn subscribe(
    hosted: &Arc<HostedTable>,
    key: Option<Key>,
    after: Option<u64>,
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

    let (seq, attendance) = (state.table.seq, state.streams.attendance);
    let after = after.filter(|&after| after > 0 && after <= seq && seq - after <= LONGEST_GAP);
    let viewpoint = state.seen_by(key);
    let latest = text_of(&if after.is_some() { viewpoint.room_message() } else { viewpoint.snapshot() });
    let is_awaited = key.is_some_and(|key| state.table.awaits(key));
    drop(state);

    // The missed messages are built again from the log, so any node can resume any stream.
    let mut first = Vec::new();
    if let Some(after) = after.filter(|&after| after < seq) {
        let log = hosted.services.store.read(&hosted.id, 0).await?.ok_or_else(Refusal::unknown_table)?;
        replay(&mut Table::blank(&hosted.id), &log, |table, effect| {
            if (after + 1..=seq).contains(&table.seq) {
                first.extend(Viewpoint { table, attendance, key }.message(effect).as_ref().map(text_of));
            }
        })?;
    }
    first.push(latest);
    if is_awaited {
        hosted.carry_out(key, Request::Reclaim).await?;
    }
    Ok((subscription, first))
}
