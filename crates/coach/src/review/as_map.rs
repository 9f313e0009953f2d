//! Writes pairs as a map, in their own order.

use serde::{Serialize, Serializer};

pub(super) fn serialize<S: Serializer>(
    pairs: &[(impl Serialize, impl Serialize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}
