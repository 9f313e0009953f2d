//! A table's place in a card evening. Such a table plays a fixed number of hands and has no host.

use std::fmt;

use alkort_rules::Shuffler;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct EveningPlace {
    /// The evening's id.
    pub evening: String,
    /// From 1.
    pub round: usize,
    /// From 1.
    pub table: usize,
    pub hands: usize,
    /// Set if every table of the round is dealt the same cards.
    pub shared_deals: Option<DealKey>,
}

/// The key of a round's deals. Whoever knows it knows the cards, so `Debug` does not show it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealKey(pub [u8; 32]);

impl DealKey {
    pub(crate) fn shuffler(&self) -> Shuffler {
        Shuffler::from_key(self.0)
    }
}

impl fmt::Debug for DealKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DealKey").finish_non_exhaustive()
    }
}
