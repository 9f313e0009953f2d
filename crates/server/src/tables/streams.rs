//! A table's live streams, and what each is told.

use alkort_rules::BySeat;
use alkort_table::{Attendance, Effect, Key, Live, Table, Viewpoint};
use hyper_tungstenite::tungstenite::Utf8Bytes;
use tokio::sync::mpsc;

use crate::error::{ApiError, Result, ServerCode};
use crate::limits;

/// Room for a frame, so that its text is not copied as it grows.
const USUAL_MESSAGE_BYTES: usize = 2048;

pub enum Outgoing {
    Message(Utf8Bytes),
    Close(Box<ApiError>),
}

pub fn text_of(message: &Live) -> Utf8Bytes {
    let mut text = Vec::with_capacity(USUAL_MESSAGE_BYTES);
    serde_json::to_writer(&mut text, message).expect("every key is a string");
    text.try_into().expect("JSON is UTF-8")
}

struct Stream {
    key: Option<Key>,
    queue: mpsc::Sender<Outgoing>,
}

#[derive(Default)]
pub struct Streams {
    open: Vec<Stream>,
    /// As they were last told it.
    pub attendance: BySeat<Attendance>,
}

impl Streams {
    pub fn open(&mut self, key: Option<Key>) -> mpsc::Receiver<Outgoing> {
        let (queue, receiver) = mpsc::channel(limits::STREAM_BACKLOG);
        self.open.push(Stream { key, queue });
        receiver
    }

    /// Tells each viewer of a change that has left the table as `table`.
    pub fn announce(&mut self, table: &Table, effect: Effect, attendance: BySeat<Attendance>) {
        if effect.shows_room() {
            self.attendance = attendance;
        }
        self.tell(table, |viewpoint| viewpoint.message(effect));
    }

    /// Queues a message for each viewer. It never waits: a stream whose queue is full is dropped.
    fn tell(&mut self, table: &Table, message: impl Fn(&Viewpoint<'_>) -> Option<Live>) {
        // Built once for each seat, and once for all spectators.
        let mut texts: [Option<Option<Utf8Bytes>>; 5] = Default::default();
        let attendance = self.attendance;
        self.open.retain(|Stream { key, queue }| {
            let viewer = match key.as_ref().map(|key| table.seat_of(key)) {
                None => 0,
                Some(Ok(seat)) => 1 + seat.index(),
                Some(Err(revoked)) => {
                    queue.try_send(Outgoing::Close(Box::new(revoked.into()))).ok();
                    return false;
                }
            };
            let text = texts[viewer].get_or_insert_with(|| {
                message(&Viewpoint { table, attendance, key: key.as_ref() }).as_ref().map(text_of)
            });
            text.clone().is_none_or(|text| queue.try_send(Outgoing::Message(text)).is_ok())
        });
    }

    pub fn close_all(&mut self, why: &ApiError) {
        for stream in self.open.drain(..) {
            stream.queue.try_send(Outgoing::Close(why.clone().into())).ok();
        }
    }

    pub fn require_room_for(&mut self, key: Option<&Key>) -> Result<()> {
        self.open.retain(|stream| !stream.queue.is_closed());
        let (limit, unit) = match key {
            Some(_) => (limits::STREAMS_A_SEAT, "streams for one seat"),
            None => (limits::SPECTATORS_A_TABLE, "spectators at one table"),
        };
        let open = self.open.iter().filter(|stream| stream.key.as_ref() == key).count();
        if open < limit { Ok(()) } else { Err(ServerCode::TooManyConnections.past_limit(limit, unit)) }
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
            streams.tell(&table, |_| Some(Live::Ping));
            assert!(reading.try_recv().is_ok());
        }
        assert!(stalled.is_closed() && !reading.is_closed());
        assert_eq!(std::iter::from_fn(|| stalled.try_recv().ok()).count(), limits::STREAM_BACKLOG);
    }
}
