use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use alkort_rules::{Rules, Seat};

use super::entrant::Entrant;

/// A contest of the first entrant against the second. In Treikort he is one against two.
#[derive(Debug, Clone)]
pub struct Arena {
    pub rules: Rules,
    pub entrants: [Entrant; 2],
    pub deals: NonZero<u32>,
    /// Play each deal on to the end of a match, so that the Pope and his tribute count.
    pub whole_matches: bool,
    pub seed: u64,
    /// How long `expert` thinks over a move, if not for its fixed amount of work.
    pub think_time: Option<Duration>,
    /// How long an outside bot may take over a move.
    pub timeout: Duration,
    pub threads: NonZero<usize>,
    /// A folder for the records.
    pub save: Option<PathBuf>,
}

impl Arena {
    /// The first entrant's seat in each seating; his partner, if any, is his too.
    pub(super) fn seatings(&self) -> &'static [Seat] {
        let game = self.rules.game();
        if game.tricks_score() { game.seats() } else { &game.seats()[..2] }
    }
}
