//! What memory keeps of a table's log: a few earlier tables to resume streams from.

use std::collections::VecDeque;

use alkort_table::{Corrupt, Effect, Entry, Table, replay};

use crate::store::EntryId;

/// A stream that has missed more changes than this gets a snapshot.
const LONGEST_GAP: u64 = 1_000;
/// The most changes that resuming replays besides those that were missed.
const CHANGES_BETWEEN_CHECKPOINTS: u64 = 128;

/// The table as it stood just after an entry, or before the first.
#[derive(Clone)]
pub struct Checkpoint {
    pub table: Table,
    pub entry: Option<EntryId>,
}

#[derive(Default)]
pub struct History {
    checkpoints: VecDeque<Checkpoint>,
    /// A stream that has had fewer changes gets a snapshot.
    resumable_from: u64,
}

impl History {
    /// Applies an entry that was read from the store, and shows `after_each` the table after every change.
    pub fn replay(
        &mut self,
        table: &mut Table,
        entry: &Entry,
        mut after_each: impl FnMut(&Table, Effect),
    ) -> Result<(), Corrupt> {
        replay(table, std::slice::from_ref(entry), |table, effect| {
            self.note_change(table, effect);
            after_each(table, effect);
        })?;
        self.note_entry(table, EntryId::of(entry));
        Ok(())
    }

    /// A take-back's message is a snapshot, which makes all before it needless.
    pub fn note_change(&mut self, table: &Table, effect: Effect) {
        if matches!(effect, Effect::Rewound) {
            self.resume_only_from(table.seq);
        }
    }

    pub fn note_entry(&mut self, table: &Table, entry: EntryId) {
        // A practice table's first entry holds a record, which is too slow to replay for a stream.
        if self.checkpoints.is_empty() && !table.practice {
            self.checkpoints.push_back(Checkpoint { table: Table::blank(&table.id), entry: None });
        }
        if self
            .checkpoints
            .back()
            .is_none_or(|last| table.seq - last.table.seq >= CHANGES_BETWEEN_CHECKPOINTS)
        {
            self.checkpoints.push_back(Checkpoint { table: table.clone(), entry: Some(entry) });
        }
        if self.checkpoints.get(1).is_some_and(|second| table.seq - second.table.seq >= LONGEST_GAP) {
            self.checkpoints.pop_front();
        }
    }

    pub fn resume_only_from(&mut self, seq: u64) {
        self.resumable_from = self.resumable_from.max(seq);
    }

    /// Where to replay from for a stream that has had `after` of the table's `seq` changes. `None` if it
    /// needs a snapshot.
    pub fn resume_point(&self, after: u64, seq: u64) -> Option<&Checkpoint> {
        if !(self.resumable_from.max(1)..=seq).contains(&after) || seq - after > LONGEST_GAP {
            return None;
        }
        self.checkpoints.iter().rfind(|checkpoint| checkpoint.table.seq <= after)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_gap_up_to_the_longest_has_a_checkpoint_close_before_it() {
        let (mut history, mut table) = (History::default(), Table::blank("id"));
        for seq in 1..=5_000 {
            table.seq = seq;
            history.note_entry(&table, EntryId { seq: seq - 1, at: 0 });
            assert!(history.checkpoints.len() <= 9);
            for after in [seq, seq.saturating_sub(LONGEST_GAP).max(1)] {
                assert!(after - history.resume_point(after, seq).unwrap().table.seq < 128);
            }
        }
        assert!(history.resume_point(3_999, 5_000).is_none() && history.resume_point(5_001, 5_000).is_none());
    }
}
