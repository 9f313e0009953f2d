//! All that a node keeps in memory of one table, and how each change reaches its streams.

use std::time::Duration;

use alkort_rules::Move;
use alkort_table::{
    Applied, Corrupt, Effect, Entry, Key, Listing, Millis, Presence, Refusal, Table, Update, Viewpoint,
};

use super::history::History;
use super::streams::Streams;
use crate::clock::millis;
use crate::error::ApiError;
use crate::listings::ListEntry;
use crate::logs::{Condition, Log, LogState};
use crate::secret;
use crate::services::Services;
use crate::store::EntryId;

/// The node that stored a move plays the bot that follows. The others wait this long for it, in
/// case it has died.
const WAIT_FOR_OTHER_NODES_BOT: Duration = Duration::from_secs(2);

pub type TableLog = Log<TableState>;

pub struct TableState {
    pub table: Table,
    pub(super) history: History,
    pub(super) presence: Presence,
    /// The other nodes have yet to be told of a change in `presence`.
    pub(super) presence_is_unreported: bool,
    /// They may have seen something that `presence` lacks.
    pub(super) presence_is_stale: bool,
    /// When what they said of their own streams must be read again.
    pub(super) presence_expires_at: Option<Millis>,
    pub(super) streams: Streams,
    pub(super) list_entry: ListEntry,
    pub(super) bot_is_thinking: bool,
    pub(super) bots_wait_until: Millis,
    /// A bot's move that could not be stored, with the version that it answers. It is not searched for again.
    pub(super) unstored_bot_move: Option<(u64, Move)>,
}

impl TableState {
    pub fn seen_by<'a>(&'a self, key: Option<&'a Key>) -> Viewpoint<'a> {
        Viewpoint { table: &self.table, attendance: self.streams.attendance, key }
    }

    fn leave_bot_to_other_node(&mut self, version_before: u64, now: Millis) {
        if self.table.version != version_before {
            self.bots_wait_until = now + millis(WAIT_FOR_OTHER_NODES_BOT);
        }
    }
}

impl TableLog {
    /// Tells the streams if anyone's presence has changed, and keeps the list of open tables up to date.
    pub(super) fn take_attendance(&mut self, now: Millis) {
        let is_whole = self.condition == Condition::Whole;
        let TableState { table, presence, streams, list_entry, .. } = &mut **self;
        list_entry.show(Listing::of(table, presence, now).filter(|_| is_whole));
        let attendance = presence.attendance(table, now);
        if attendance != streams.attendance {
            streams.announce(table, Effect::Room, attendance);
        }
    }
}

impl LogState for TableState {
    type Update = Update;

    fn is_id(text: &str) -> bool {
        secret::is_id(text)
    }

    fn unknown() -> Refusal {
        Refusal::unknown_table()
    }

    fn damaged() -> ApiError {
        ApiError::damaged_table()
    }

    fn entry_of(update: &Update) -> &Entry {
        &update.entry
    }

    fn blank(id: &str, Services { delays, clock, listings, .. }: &Services) -> TableState {
        TableState {
            table: Table::blank(id),
            history: History::default(),
            presence: Presence::new(millis(delays.away), millis(delays.idle), clock.now()),
            presence_is_unreported: false,
            presence_is_stale: true,
            presence_expires_at: None,
            streams: Streams::default(),
            list_entry: ListEntry::new(listings.clone()),
            bot_is_thinking: false,
            bots_wait_until: 0,
            unstored_bot_move: None,
        }
    }

    fn replay(&mut self, entry: &Entry) -> Result<(), Corrupt> {
        self.history.replay(&mut self.table, entry, |_, _| ())
    }

    fn follow(&mut self, entry: &Entry, now: Millis) -> Result<(), Corrupt> {
        let version = self.table.version;
        self.history.replay(&mut self.table, entry, |table, effect| {
            self.streams.announce(table, effect, self.presence.attendance(table, now));
        })?;
        self.leave_bot_to_other_node(version, now);
        Ok(())
    }

    fn apply(&mut self, update: Update, entry: EntryId, now: Millis) {
        for Applied { table, effect } in update.applied {
            self.history.note_change(&table, effect);
            self.streams.announce(&table, effect, self.presence.attendance(&table, now));
            self.table = table;
        }
        self.history.note_entry(&self.table, entry);
        self.bots_wait_until = 0;
    }

    /// Every stream gets a snapshot.
    fn start_again_from(&mut self, mut loaded: TableState, now: Millis) {
        // A stream that is closed just now may have had changes that are lost.
        loaded.history.resume_only_from(self.table.seq + 1);
        let version = self.table.version;
        (self.table, self.history, self.unstored_bot_move) = (loaded.table, loaded.history, None);
        self.streams.announce(&self.table, Effect::Rewound, self.presence.attendance(&self.table, now));
        self.leave_bot_to_other_node(version, now);
    }

    fn close(&mut self, why: &ApiError) {
        self.streams.close_all(why);
        self.list_entry.show(None);
    }
}
