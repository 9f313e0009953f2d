//! All that a node keeps in memory of one evening.

use std::sync::Arc;

use alkort_evening::{Evening, TableProgress, Update};
use alkort_table::{Corrupt, Entry, Millis, Refusal, RefusalCode};

use crate::error::{ApiError, Result};
use crate::logs::{Condition, Log, LogState};
use crate::secret;
use crate::services::Services;
use crate::store::EntryId;

/// No table's id begins so, since it is not hexadecimal.
const ID_PREFIX: &str = "ev";

/// The id of the evening that the holder of `token` organises.
pub fn id_for(token: &str) -> String {
    format!("{ID_PREFIX}{}", secret::id_for(&format!("evening of {token}")))
}

pub struct EveningState {
    id: String,
    /// Shared, so that no lock is held while a view of it is worked out.
    evening: Option<Arc<Evening>>,
    /// As the upkeep last saw it.
    pub(super) progress: Arc<[TableProgress]>,
}

impl Log<EveningState> {
    /// Fails unless the log is whole.
    pub fn evening(&self) -> Result<Arc<Evening>> {
        self.require_whole()?;
        self.evening.clone().ok_or_else(EveningState::damaged)
    }

    /// Of a damaged log, the evening before the damage.
    pub fn readable_evening(&self) -> Result<Arc<Evening>> {
        let before_damage = self.evening.clone().filter(|_| self.condition == Condition::Damaged);
        before_damage.map_or_else(|| self.evening(), Ok)
    }
}

impl LogState for EveningState {
    type Update = Update;

    fn is_id(text: &str) -> bool {
        text.strip_prefix(ID_PREFIX).is_some_and(secret::is_id)
    }

    fn unknown() -> Refusal {
        RefusalCode::UnknownEvening.because("there is no such evening; it may have been deleted")
    }

    fn damaged() -> ApiError {
        ApiError::damaged_evening()
    }

    fn entry_of(update: &Update) -> &Entry {
        &update.entry
    }

    fn blank(id: &str, _: &Services) -> EveningState {
        EveningState { id: id.to_owned(), evening: None, progress: Arc::default() }
    }

    fn replay(&mut self, entry: &Entry) -> Result<(), Corrupt> {
        let mut known = self.evening.take().map(Arc::unwrap_or_clone);
        let replayed = Evening::replay(&self.id, &mut known, entry);
        self.evening = known.map(Arc::new);
        replayed
    }

    fn apply(&mut self, update: Update, _: EntryId, _: Millis) {
        self.evening = Some(Arc::new(update.evening));
    }
}
