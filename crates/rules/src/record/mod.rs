//! One match as a TOML file.

mod error;
mod read;
mod shape;
mod write;

pub use error::{FileError, RecordError, RecordFault};

use crate::{BySeat, Match, Seat};

/// The largest record that is read.
pub const MAX_RECORD_BYTES: usize = 16 << 20;

/// The newest `format` that this version reads, and the one that it writes.
const FORMAT: i64 = 1;

/// A match with its players' names. Read one with `parse` or [`from_bytes`](Record::from_bytes), and
/// write it with `to_string`. Reading replays every move, so a `Record` is always legal.
///
/// ```
/// use alkort_rules::Record;
///
/// let error = "game = 'treikort'\n[[hand]]\ndealer = 'S'\nN = 'QC 5S'".parse::<Record>().unwrap_err();
/// assert_eq!(error.to_string(), "hand 1: 5♠ is not in the pack of treikort");
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The match, as far as it went.
    pub played: Match,
    /// Display names. Those of seats that the game does not use are not written.
    pub players: BySeat<Option<String>>,
    /// How to go on with a match that was being played in a terminal.
    pub sitting: Option<Sitting>,
}

impl Record {
    /// A record of `played` with no names.
    pub fn new(played: Match) -> Record {
        Record { played, players: BySeat::default(), sitting: None }
    }
}

/// The `[play]` table: where people sit, and which bots play the other seats.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sitting {
    /// Where the person sits, or the first of several.
    pub seat: Seat,
    /// Where the other people sit.
    pub other_seats: Vec<Seat>,
    /// The level of the bots.
    pub bots: String,
    /// The level of a bot that is a person's partner, if it has one of its own.
    pub partner: Option<String>,
    /// The seed that the person chose, if any.
    pub seed: Option<u64>,
}

impl Sitting {
    /// A person at `seat` against bots of that level.
    pub fn new(seat: Seat, bots: String, seed: Option<u64>) -> Sitting {
        Sitting { seat, other_seats: Vec::new(), bots, partner: None, seed }
    }

    /// Where all the people sit.
    pub fn seats(&self) -> Vec<Seat> {
        std::iter::once(self.seat).chain(self.other_seats.iter().copied()).collect()
    }
}
