//! The changes that make up an evening's log. These are stored as JSON, so every later version must read them.

use alkort_table::{DealKey, Key};
use serde::{Deserialize, Serialize};

use crate::plan::Plan;
use crate::result::WrittenHands;

/// A guest's place in the order of arrival, from 0.
pub type GuestId = usize;

/// Who sits at one table in one round.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Lineup {
    /// `None` for a table with real cards.
    pub id: Option<String>,
    /// In the order of the game's seats. `None` is a bot.
    pub seats: Vec<Option<GuestId>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum RoundPhase {
    /// Its tables are being made.
    Seating,
    Playing,
    /// The organiser has ended it, and its tables are being stopped.
    Ending,
    Over,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Change {
    /// Always the first, and only there.
    Opened {
        plan: Plan,
        organiser: Key,
    },
    Replanned {
        rounds: usize,
        real_tables: usize,
    },
    /// A guest with no phone has no key.
    Arrived {
        name: String,
        key: Option<Key>,
    },
    Attends {
        guest: GuestId,
        present: bool,
    },
    Renamed {
        guest: GuestId,
        name: String,
    },
    /// For good: his name and his results are no longer shown, and his key cannot come back.
    Removed {
        guest: GuestId,
    },
    /// Whether the organiser has him rest in the next round.
    RestsNext {
        guest: GuestId,
        rests: bool,
    },
    /// Whether new guests may join.
    Door {
        open: bool,
    },
    /// The holder of `key` says that he is that guest.
    Claimed {
        guest: GuestId,
        key: Key,
    },
    /// A claim that is withdrawn is not granted.
    ClaimAnswered {
        guest: GuestId,
        granted: bool,
    },
    Paired {
        guest: GuestId,
        partner: GuestId,
    },
    RoundSeated {
        tables: Vec<Lineup>,
        resting: Vec<GuestId>,
        shared_deals: Option<DealKey>,
    },
    /// Of the latest round.
    PhaseReached {
        phase: RoundPhase,
    },
    /// `round` and `table` count from 1. It replaces any earlier result.
    Scored {
        round: usize,
        table: usize,
        written: WrittenHands,
        /// The organiser wrote it after the round's end, so the table can no longer change it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        settled: bool,
    },
}
