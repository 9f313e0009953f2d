//! All that a node keeps in memory of one table.

use std::time::Instant;

use alkort_rules::{BySeat, Move};
use alkort_table::{
    Applied, Attendance, Effect, Entry, Key, Listing, Millis, Presence, Refusal, Table, Viewpoint,
};

use super::history::History;
use super::listings::ListEntry;
use super::loading::LoadedTable;
use super::services::Services;
use super::streams::Streams;
use crate::clock::millis;
use crate::error::{ApiError, Result};
use crate::store::{EntryId, StoreError};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    Whole,
    /// Part of its log cannot be applied. It can only be exported or deleted.
    Damaged,
    Deleted,
}

impl Condition {
    pub fn require_whole(self) -> Result<()> {
        match self {
            Condition::Whole => Ok(()),
            Condition::Damaged => Err(ApiError::damaged_table()),
            Condition::Deleted => Err(Refusal::unknown_table().into()),
        }
    }
}

pub struct TableState {
    pub table: Table,
    pub(super) history: History,
    pub(super) condition: Condition,
    /// When the store last failed to answer in time for this table.
    pub(super) store_timed_out: Option<(Instant, StoreError)>,
    pub(super) presence: Presence,
    /// The other nodes have yet to be told of a change in `presence`.
    pub(super) presence_is_unreported: bool,
    /// When what they said of their own streams must be read again.
    pub(super) reports_expire_at: Option<Millis>,
    pub(super) streams: Streams,
    pub(super) list_entry: ListEntry,
    pub(super) bot_is_thinking: bool,
    pub(super) bots_wait_until: Millis,
    /// A bot's move that could not be stored, with the version that it answers. It is not searched for again.
    pub(super) unstored_bot_move: Option<(u64, Move)>,
    pub(super) used_at: Millis,
}

impl TableState {
    pub(super) fn new(loaded: LoadedTable, services: &Services) -> TableState {
        let (delays, now) = (services.delays, services.clock.now());
        TableState {
            table: loaded.table,
            history: loaded.history,
            condition: if loaded.is_damaged { Condition::Damaged } else { Condition::Whole },
            store_timed_out: None,
            presence: Presence::new(millis(delays.away), millis(delays.idle), now),
            presence_is_unreported: false,
            reports_expire_at: None,
            streams: Streams::default(),
            list_entry: ListEntry::new(services.listings.clone()),
            bot_is_thinking: false,
            bots_wait_until: 0,
            used_at: now,
            unstored_bot_move: None,
        }
    }

    pub fn seen_by<'a>(&'a self, key: Option<&'a Key>) -> Viewpoint<'a> {
        Viewpoint { table: &self.table, attendance: self.streams.attendance, key }
    }

    /// Tells the streams if anyone's presence has changed, and keeps the list of open tables up to date.
    pub(super) fn take_attendance(&mut self, now: Millis) {
        let is_whole = self.condition == Condition::Whole;
        self.list_entry.show(Listing::of(&self.table, &self.presence, now).filter(|_| is_whole));
        let attendance = self.presence.attendance(&self.table, now);
        if attendance != self.streams.attendance {
            announce(&mut self.streams, &self.table, Effect::Room, attendance);
        }
    }

    /// Takes the tables of an update that this node has stored as `entry`.
    pub(super) fn adopt(&mut self, entry: EntryId, applied: Vec<Applied>, now: Millis) {
        for Applied { table, effect } in applied {
            self.history.note_change(&table, effect);
            announce(&mut self.streams, &table, effect, self.presence.attendance(&table, now));
            self.table = table;
        }
        self.history.note_entry(&self.table, entry);
        self.take_attendance(now);
    }

    /// Applies entries that were read from the store.
    pub(super) fn replay(&mut self, entries: &[Entry], now: Millis) {
        let replayed = entries.iter().try_for_each(|entry| {
            self.history.replay(&mut self.table, entry, |table, effect| {
                announce(&mut self.streams, table, effect, self.presence.attendance(table, now));
            })
        });
        if let Err(error) = replayed {
            tracing::error!(%error, "a table's log is damaged");
            self.close(Condition::Damaged);
        }
        self.take_attendance(now);
    }

    /// Replaces a table that the store no longer agrees with, and sends every stream a snapshot.
    pub(super) fn start_again_from(&mut self, mut loaded: LoadedTable, now: Millis) {
        // A stream that is closed just now may have had changes that are lost.
        loaded.history.resume_only_from(self.table.seq + 1);
        (self.table, self.history) = (loaded.table, loaded.history);
        self.unstored_bot_move = None;
        if loaded.is_damaged {
            self.close(Condition::Damaged);
        } else {
            self.condition = Condition::Whole;
            announce(
                &mut self.streams,
                &self.table,
                Effect::Rewound,
                self.presence.attendance(&self.table, now),
            );
        }
    }

    /// Ends every stream of a table that is no longer whole.
    pub(super) fn close(&mut self, condition: Condition) {
        self.condition = condition;
        if let Err(why) = condition.require_whole() {
            self.streams.close_all(&why);
            self.list_entry.show(None);
        }
    }

    /// Turns a failure of the store into the request's, and remembers a timeout.
    pub(super) fn note_failure(&mut self, error: StoreError) -> ApiError {
        if let StoreError::TimedOut(_) = error {
            self.store_timed_out = Some((Instant::now(), error.clone()));
        }
        error.into()
    }
}

fn announce(streams: &mut Streams, table: &Table, effect: Effect, attendance: BySeat<Attendance>) {
    if effect.shows_room() {
        streams.attendance = attendance;
    }
    streams.tell(table, |viewpoint| viewpoint.message(effect));
}
