//! What goes into a log and comes out of it.

use alkort_table::{Entry, Millis};

/// Names a stored entry. A database that has lost its latest entries may get others at the same `seq`, and
/// the time tells those apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct EntryId {
    pub seq: u64,
    pub at: Millis,
}

impl EntryId {
    pub fn of(entry: &Entry) -> EntryId {
        EntryId { seq: entry.seq, at: entry.at }
    }
}

/// An entry that is to be stored directly after `previous`.
pub struct Append {
    pub id: String,
    pub previous: EntryId,
    pub entry: Entry,
}

/// What a read of a log found.
#[derive(Debug, PartialEq, Eq)]
pub enum Page {
    Entries {
        entries: Vec<Entry>,
        /// Whether the log may go on after them.
        has_more: bool,
    },
    /// The log no longer has the entry that they were to follow.
    Diverged,
    NoSuchLog,
}
