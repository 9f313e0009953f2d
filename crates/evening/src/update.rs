//! Changes on their way into an evening's log, and out of it.

use alkort_table::{Corrupt, Entry, Key, Millis, Refusal};

use crate::change::Change;
use crate::evening::Evening;
use crate::plan::NewEvening;

/// An entry to store, and the evening once it is stored.
pub struct Update {
    pub entry: Entry,
    pub evening: Evening,
}

fn entry(seq: u64, at: Millis, changes: &[Change]) -> Entry {
    Entry { seq, at, changes: serde_json::to_string(changes).expect("every key is a string") }
}

impl Update {
    /// The start of a new evening.
    pub fn opening(id: &str, new: &NewEvening, organiser: Key, now: Millis) -> Result<Update, Refusal> {
        let change = Change::Opened { plan: new.plan()?, organiser };
        Ok(Update {
            entry: entry(0, now, std::slice::from_ref(&change)),
            evening: Evening::opened(id, change)?,
        })
    }

    pub(crate) fn new(before: &Evening, changes: Vec<Change>, now: Millis) -> Result<Update, Refusal> {
        let (entry, mut evening) = (entry(before.seq, now, &changes), before.clone());
        changes.into_iter().try_for_each(|change| evening.apply(change))?;
        Ok(Update { entry, evening })
    }
}

impl Evening {
    /// The evening after a stored entry. There is none `before` the first.
    pub fn replay(id: &str, before: Option<Evening>, entry: &Entry) -> Result<Evening, Corrupt> {
        let seq = before.as_ref().map_or(0, |evening| evening.seq);
        let replayed = || {
            let mut changes = serde_json::from_str::<Vec<Change>>(&entry.changes).ok()?.into_iter();
            let mut evening = before.or_else(|| Evening::opened(id, changes.next()?).ok())?;
            changes.try_for_each(|change| evening.apply(change)).ok()?;
            Some(evening)
        };
        replayed().filter(|_| entry.seq == seq).ok_or_else(|| Corrupt { id: id.to_owned(), seq })
    }
}
