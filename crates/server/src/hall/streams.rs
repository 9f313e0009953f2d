//! A table's live streams: what each is told, and how one resumes.

use std::sync::Arc;

use alkort_rules::BySeat;
use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;

use super::{Hosted, replay};
use crate::clock;
use crate::error::{ApiError, ErrorCode, Result};
use crate::limits;
use crate::live::{Attendance, Live, Viewpoint};
use crate::secret::Key;
use crate::table::Table;

/// A stream that has missed more changes than this gets a snapshot.
const LONGEST_GAP: u64 = 1_000;

pub enum Outgoing {
    Message(Utf8Bytes),
    Close(Box<ApiError>),
}

struct Stream {
    key: Option<Key>,
    queue: mpsc::Sender<Outgoing>,
}

#[derive(Default)]
pub struct Streams(Vec<Stream>);

impl Streams {
    fn open(&mut self, key: Option<Key>) -> mpsc::Receiver<Outgoing> {
        let (queue, receiver) = mpsc::channel(limits::STREAM_BACKLOG);
        self.0.push(Stream { key, queue });
        receiver
    }

    /// Queues a message for each viewer. It never waits: a stream whose queue is full is dropped.
    pub fn tell(
        &mut self,
        table: &Table,
        attendance: BySeat<Attendance>,
        message: impl Fn(&Viewpoint<'_>) -> Option<Live>,
    ) {
        // Built once for each seat, and once for all spectators.
        let mut texts: [Option<Option<Utf8Bytes>>; 5] = Default::default();
        self.0.retain(|Stream { key, queue }| {
            let viewer = match key.as_ref().map(|key| table.seat_of(key)) {
                None => 0,
                Some(Ok(seat)) => 1 + seat.index(),
                Some(Err(revoked)) => {
                    queue.try_send(Outgoing::Close(revoked.into())).ok();
                    return false;
                }
            };
            let text = texts[viewer].get_or_insert_with(|| {
                message(&Viewpoint { table, attendance, key: key.as_ref() }).map(|message| message.text())
            });
            text.clone().is_none_or(|text| queue.try_send(Outgoing::Message(text)).is_ok())
        });
    }

    pub fn close_all(&mut self, why: &ApiError) {
        for stream in self.0.drain(..) {
            stream.queue.try_send(Outgoing::Close(why.clone().into())).ok();
        }
    }

    fn make_room_for(&mut self, key: Option<&Key>) -> Result<()> {
        self.0.retain(|stream| !stream.queue.is_closed());
        let (limit, unit) = match key {
            Some(_) => (limits::STREAMS_A_SEAT, "streams for one seat"),
            None => (limits::SPECTATORS_A_TABLE, "spectators at one table"),
        };
        let open = self.0.iter().filter(|stream| stream.key.as_ref() == key).count();
        if open < limit { Ok(()) } else { Err(limits::exceeded(ErrorCode::TooManyConnections, limit, unit)) }
    }
}

/// An open stream. Its holder counts as connected until it is dropped.
pub struct Subscription {
    hosted: Arc<Hosted>,
    key: Option<Key>,
    /// Ends with no `Close` if the reader fell too far behind.
    pub queue: mpsc::Receiver<Outgoing>,
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let (hosted, key) = (Arc::clone(&self.hosted), self.key.take());
        tokio::spawn(async move {
            let mut state = hosted.state.lock().await;
            state.used_at = clock::now();
            if let Some(key) = key {
                state.presence.disconnect(&key);
                hosted.bell.notify_one();
            }
        });
    }
}

impl Hosted {
    /// Opens a stream, and returns the messages that come before its queue: those after `after`,
    /// or else a snapshot. A player who connects takes the seat back from a stand-in.
    pub async fn subscribe(
        self: &Arc<Hosted>,
        key: Option<Key>,
        after: Option<u64>,
    ) -> Result<(Subscription, Vec<Utf8Bytes>)> {
        let mut state = self.look(key.as_ref()).await?;
        state.streams.make_room_for(key.as_ref())?;
        if let Some(key) = &key {
            state.presence.connect(key);
            state.take_attendance();
            self.bell.notify_one();
        }
        let queue = state.streams.open(key.clone());
        let subscription = Subscription { hosted: Arc::clone(self), key: key.clone(), queue };

        let (id, seq, attendance) = (state.table.id.clone(), state.table.seq, state.attendance);
        let after = after.filter(|&after| after > 0 && after <= seq && seq - after <= LONGEST_GAP);
        let viewpoint = state.seen_by(key.as_ref());
        let latest = if after.is_some() { viewpoint.room_message() } else { viewpoint.snapshot() }.text();
        let is_stood_in =
            key.as_ref().is_some_and(|key| state.table.reclaim(key).is_ok_and(|changes| !changes.is_empty()));
        drop(state);

        // The missed messages are built again from the log, so any node can resume any stream.
        let mut first = Vec::new();
        if let Some(after) = after.filter(|&after| after < seq) {
            let log = self.hall.store.read(&id, 0).await?.ok_or_else(ApiError::unknown_table)?;
            replay(&mut Table::blank(&id), log, |table, effect| {
                if (after + 1..=seq).contains(&table.seq) {
                    let message = Viewpoint { table, attendance, key: key.as_ref() }.message(effect);
                    first.extend(message.map(|message| message.text()));
                }
            })?;
        }
        first.push(latest);
        if let Some(key) = key.filter(|_| is_stood_in) {
            self.change(None, move |state| state.table.reclaim(&key)).await?;
        }
        Ok((subscription, first))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_that_falls_behind_is_dropped_and_holds_nobody_up() {
        let (mut streams, table) = (Streams::default(), Table::blank("id"));
        let (mut stalled, mut reading) = (streams.open(None), streams.open(None));
        for _ in 0..3 * limits::STREAM_BACKLOG {
            streams.tell(&table, BySeat::default(), |_| Some(Live::Ping));
            assert!(reading.try_recv().is_ok());
        }
        assert!(stalled.is_closed() && !reading.is_closed());
        assert_eq!(std::iter::from_fn(|| stalled.try_recv().ok()).count(), limits::STREAM_BACKLOG);
    }
}
