//! One seating of the guests, with its results.

use std::sync::OnceLock;

use alkort_table::DealKey;

use crate::change::{GuestId, Lineup, RoundPhase};
use crate::points::Points;
use crate::result::TableResult;

#[derive(Clone)]
pub struct RoundTable {
    pub lineup: Lineup,
    pub result: Option<TableResult>,
}

impl RoundTable {
    pub fn has_real_cards(&self) -> bool {
        self.lineup.id.is_none()
    }

    pub fn seats_guest(&self, guest: GuestId) -> bool {
        self.lineup.seats.contains(&Some(guest))
    }

    /// A table on phones reports once, at its end. One with real cards is written down hand by hand.
    pub fn is_finished(&self, hands: usize) -> bool {
        let is_written = |result: &TableResult| result.points.len() == hands && !result.waits_for_pope;
        self.result.as_ref().is_some_and(|result| !self.has_real_cards() || is_written(result))
    }
}

/// What one round gives one guest.
#[derive(Clone)]
pub struct RoundScore {
    pub guest: GuestId,
    pub points: Points,
    pub hands_played: usize,
    /// How many hands the points stand for.
    pub hands_scored: usize,
    pub has_won: bool,
}

#[derive(Clone)]
pub struct Round {
    pub tables: Vec<RoundTable>,
    pub resting: Vec<GuestId>,
    pub shared_deals: Option<DealKey>,
    pub phase: RoundPhase,
    /// Worked out when they are first wanted, and forgotten when the round changes.
    pub scores: OnceLock<Vec<RoundScore>>,
}

impl Round {
    /// With its number, from 1.
    pub fn table_of(&self, guest: GuestId) -> Option<(usize, &RoundTable)> {
        (1..).zip(&self.tables).find(|(_, table)| table.seats_guest(guest))
    }
}
