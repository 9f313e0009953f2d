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
    pub fn first(id: &str, new: &NewEvening, organiser: Key, now: Millis) -> Result<Update, Refusal> {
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

    /// This and then `next`, as one entry.
    #[must_use]
    pub fn followed_by(self, next: Update) -> Update {
        let changes =
            [&self.entry, &next.entry].map(|each| changes_in(each, each.seq).expect("it was just written"));
        Update { entry: entry(self.entry.seq, next.entry.at, &changes.concat()), evening: next.evening }
    }
}

fn changes_in(entry: &Entry, seq: u64) -> Option<Vec<Change>> {
    serde_json::from_str(&entry.changes).ok().filter(|_| entry.seq == seq)
}

impl Evening {
    /// Applies a stored entry to `known`, which is `None` before the first. If the entry is damaged, `known`
    /// keeps what came before the damage.
    pub fn replay(id: &str, known: &mut Option<Evening>, entry: &Entry) -> Result<(), Corrupt> {
        let seq = known.as_ref().map_or(0, |evening| evening.seq);
        let mut replayed = || {
            let mut changes = changes_in(entry, seq)?.into_iter();
            let evening = match known {
                Some(evening) => evening,
                None => known.insert(Evening::opened(id, changes.next()?).ok()?),
            };
            changes.try_for_each(|change| evening.apply(change)).ok()
        };
        replayed().ok_or_else(|| Corrupt { id: id.to_owned(), seq })
    }
}
