//! All that a node keeps in memory of one table.

use alkort_rules::BySeat;
use alkort_table::{
    Applied, Attendance, Corrupt, Effect, Entry, Key, Millis, Presence, Refusal, Table, Viewpoint, replay,
};

use super::streams::Streams;
use crate::clock::millis;
use crate::config::Delays;

pub struct TableState {
    pub table: Table,
    pub(super) presence: Presence,
    /// The other nodes have yet to be told of a change in `presence`.
    pub(super) presence_is_unreported: bool,
    /// When what they said of their own streams must be read again.
    pub(super) reports_expire_at: Option<Millis>,
    pub(super) streams: Streams,
    pub(super) bot_is_thinking: bool,
    pub(super) bots_wait_until: Millis,
    pub(super) used_at: Millis,
    pub(super) deleted: bool,
}

impl TableState {
    pub(super) fn new(table: Table, delays: Delays, now: Millis) -> TableState {
        TableState {
            table,
            presence: Presence::new(millis(delays.away), millis(delays.idle), now),
            presence_is_unreported: false,
            reports_expire_at: None,
            streams: Streams::default(),
            bot_is_thinking: false,
            bots_wait_until: 0,
            used_at: now,
            deleted: false,
        }
    }

    pub fn seen_by<'a>(&'a self, key: Option<&'a Key>) -> Viewpoint<'a> {
        Viewpoint { table: &self.table, attendance: self.streams.attendance, key }
    }

    /// Tells the streams if anyone's presence has changed.
    pub(super) fn take_attendance(&mut self, now: Millis) {
        let attendance = self.presence.attendance(&self.table, now);
        if attendance != self.streams.attendance {
            announce(&mut self.streams, &self.table, Effect::Room, attendance);
        }
    }

    /// Takes the tables of an update that this node has stored.
    pub(super) fn adopt(&mut self, applied: Vec<Applied>, now: Millis) {
        for Applied { table, effect } in applied {
            announce(&mut self.streams, &table, effect, self.presence.attendance(&table, now));
            self.table = table;
        }
        self.take_attendance(now);
    }

    /// Applies entries that were read from the store.
    pub(super) fn replay(&mut self, entries: &[Entry], now: Millis) -> Result<(), Corrupt> {
        replay(&mut self.table, entries, |table, effect| {
            announce(&mut self.streams, table, effect, self.presence.attendance(table, now));
        })?;
        self.take_attendance(now);
        Ok(())
    }

    pub(super) fn mark_deleted(&mut self) {
        self.deleted = true;
        self.streams.close_all(&Refusal::unknown_table().into());
    }
}

fn announce(streams: &mut Streams, table: &Table, effect: Effect, attendance: BySeat<Attendance>) {
    if effect.shows_room() {
        streams.attendance = attendance;
    }
    streams.tell(table, |viewpoint| viewpoint.message(effect));
}
