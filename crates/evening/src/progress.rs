//! How far a table on phones has come, for the organiser. It holds no cards.

use alkort_rules::{BySeat, Seat};
use alkort_table::{Attendance, Millis, Table};
use serde::Serialize;

/// Someone has had the turn for so long that he is holding up the round.
const SLOW_SECONDS: u64 = 30;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct TableProgress {
    /// From 1.
    table: usize,
    hands_finished: usize,
    /// The seat on turn, if a person must move.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    waits_for: Option<Seat>,
    /// How long he has had the turn.
    seconds: u64,
    /// That is long enough to hold up the round.
    is_slow: bool,
    /// The seats whose people are not connected.
    absent: Vec<Seat>,
    /// The seats for whose people a bot is playing.
    stand_ins: Vec<Seat>,
}

impl TableProgress {
    /// `None` for a table that is no evening's, or has stopped.
    pub fn of(table: &Table, attendance: BySeat<Attendance>, now: Millis) -> Option<TableProgress> {
        let place = table.evening_place().filter(|_| !table.is_over())?;
        let waits_for = table.played.turn().filter(|&seat| table.bot_at(seat).is_none());
        let seconds = (now - table.turn_since).max(0) as u64 / 1_000;
        let people = || table.players().map(|(seat, _)| seat);
        Some(TableProgress {
            table: place.table,
            hands_finished: table.played.finished_hands(),
            waits_for,
            seconds,
            is_slow: waits_for.is_some() && seconds >= SLOW_SECONDS,
            absent: people().filter(|&seat| !attendance[seat].present).collect(),
            stand_ins: people().filter(|&seat| table.has_stand_in(seat)).collect(),
        })
    }
}
