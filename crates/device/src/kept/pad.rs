//! Adding one device's score pads to another's. One that both have changed is kept in both forms.

use std::collections::{BTreeMap, BTreeSet};

use alkort_rules::Seat;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::copies::{free_id, json};

/// Its rules and hands are checked when it is scored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct KeptPad {
    #[cfg_attr(feature = "internal-openapi", schema(value_type = alkort_rules::Rules))]
    pub rules: Value,
    pub first_dealer: Seat,
    #[cfg_attr(feature = "internal-openapi", schema(value_type = Vec<alkort_coach::pad::PadHand>))]
    pub hands: Vec<Value>,
    pub names: BTreeMap<Seat, String>,
    /// When a hand was last written, in milliseconds since 1970.
    pub at: i64,
    /// The time of every change. They show whether another device's copy is only an older one.
    pub changes: BTreeSet<i64>,
}

impl KeptPad {
    fn includes(&self, other: &KeptPad) -> bool {
        self == other
            || (self.changes.len() > other.changes.len() && self.changes.is_superset(&other.changes))
    }
}

type Pads = BTreeMap<String, KeptPad>;

/// Copies that 0.2 made have unrelated ids, so every pad is compared with every other.
pub(super) fn additions(ours: &Pads, theirs: Pads) -> Pads {
    let (mut known, mut changed) = (ours.clone(), Pads::new());
    for (their_id, pad) in theirs {
        if known.values().any(|known| known.includes(&pad)) {
            continue;
        }
        let older = known.iter().find(|(_, known)| pad.includes(known)).map(|(id, _)| id.clone());
        let id = older.unwrap_or_else(|| free_id(&their_id, &json(&pad), |id| known.contains_key(id)));
        known.insert(id.clone(), pad.clone());
        changed.insert(id, pad);
    }
    changed
}
