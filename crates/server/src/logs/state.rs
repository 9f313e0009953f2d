use alkort_table::{Corrupt, Entry, Millis, Refusal};

use crate::error::ApiError;
use crate::services::Services;
use crate::store::EntryId;

/// What a log's entries build, with all else that a node keeps of it.
pub trait LogState: Send + Sync + Sized + 'static {
    /// What the engine makes of a request: an entry, and the state once that is stored.
    type Update: Send;

    /// All logs share one store, and the form of an id tells their kinds apart.
    fn is_id(text: &str) -> bool;
    fn unknown() -> Refusal;
    fn damaged() -> ApiError;
    fn entry_of(update: &Self::Update) -> &Entry;

    /// The state before the first entry.
    fn blank(id: &str, services: &Services) -> Self;

    /// Applies an entry while the log is being loaded.
    fn replay(&mut self, entry: &Entry) -> Result<(), Corrupt>;

    /// Applies an entry that was found in the store after the log was loaded.
    fn follow(&mut self, entry: &Entry, _now: Millis) -> Result<(), Corrupt> {
        self.replay(entry)
    }

    /// Applies an update that this node has just stored as `entry`.
    fn apply(&mut self, update: Self::Update, entry: EntryId, now: Millis);

    /// Takes the state of a log that was loaded again, because the store no longer agreed with memory.
    fn start_again_from(&mut self, loaded: Self, _now: Millis) {
        *self = loaded;
    }

    /// Tells whoever is listening that the log is damaged or deleted.
    fn close(&mut self, _why: &ApiError) {}
}
