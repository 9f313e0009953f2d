//! A table's log, in the form that every host stores.

use serde::{Deserialize, Serialize};

use crate::change::{Change, Millis};
use crate::refusal::{Refusal, RefusalCode};
use crate::table::{Effect, Table};

/// The year 10000. A damaged entry can have any time, and adding a delay to that must not overflow.
const LATEST_TIME: Millis = 253_402_300_800_000;

/// Changes that are stored together or not at all.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Entry {
    /// How many changes came before.
    pub seq: u64,
    #[cfg_attr(feature = "internal-openapi", schema(value_type = i64))]
    pub at: Millis,
    /// A JSON array.
    pub changes: String,
}

/// A stored change that does not fit the log before it. It names no card, so it is safe to log.
#[derive(Debug, thiserror::Error)]
#[error("change {seq} of table {id} cannot be applied")]
pub struct Corrupt {
    pub id: String,
    pub seq: u64,
}

impl From<Corrupt> for Refusal {
    fn from(corrupt: Corrupt) -> Refusal {
        RefusalCode::Internal.because(corrupt)
    }
}

/// Applies stored entries, and shows `after_each` the table after every change.
pub fn replay(
    table: &mut Table,
    entries: &[Entry],
    mut after_each: impl FnMut(&Table, Effect),
) -> Result<(), Corrupt> {
    let corrupt = |table: &Table| Corrupt { id: table.id.clone(), seq: table.seq };
    for entry in entries {
        if entry.seq != table.seq {
            return Err(corrupt(table));
        }
        let changes: Vec<Change> = serde_json::from_str(&entry.changes).map_err(|_| corrupt(table))?;
        for change in changes {
            let effect = table.apply(change, entry.at.clamp(0, LATEST_TIME)).map_err(|_| corrupt(table))?;
            after_each(table, effect);
        }
    }
    Ok(())
}
