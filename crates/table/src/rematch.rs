//! Another match for the same people.

use crate::change::{Change, Occupant, Opening};
use crate::key::Key;
use crate::refusal::{Refusal, RefusalCode};
use crate::table::Table;

/// How many rematches a player can miss and still be known by the token that he had before them.
const EARLIER_TABLES_KEPT: usize = 10;

/// The opening of a new match for the same people, latecomers included.
pub fn rematch_opening(table: &Table, key: &Key) -> Result<Opening, Refusal> {
    table.seat_of(key)?;
    table.require_no_evening()?;
    if !table.is_over() {
        return Err(RefusalCode::MatchNotOver.because("a rematch can begin once this match is over"));
    }
    let occupant = |seat| match table.player_at(seat) {
        Some(player) => Occupant::human(player.clone()),
        None => table.seats[seat].clone(),
    };
    let earlier = std::iter::once(&table.id).chain(&table.company.follows);
    Ok(Opening {
        rules: table.played.rules(),
        seats: table.game().seats().iter().map(|&seat| (seat, occupant(seat))).collect(),
        host: table.host.clone(),
        hints: table.hints,
        record: None,
        switches: table.company.switches.clone(),
        kept_out: table.company.kept_out.clone(),
        follows: earlier.take(EARLIER_TABLES_KEPT).cloned().collect(),
        fixture: None,
    })
}

/// What a rematch that was made earlier means to someone who asks for one now.
#[derive(Debug, PartialEq, Eq)]
pub enum EarlierRematch {
    /// It is the answer.
    InPlay,
    /// The answer is a rematch of it.
    Over,
    /// It is deleted or he has no seat there, so a new one replaces it.
    Useless,
}

impl EarlierRematch {
    /// `rematch` is `None` if that table no longer exists.
    pub fn of(rematch: Option<&Table>, key: &Key) -> EarlierRematch {
        match rematch.filter(|table| table.seat_of(key).is_ok()) {
            Some(table) if table.is_over() => EarlierRematch::Over,
            Some(_) => EarlierRematch::InPlay,
            None => EarlierRematch::Useless,
        }
    }
}

/// Of several who ask at once, the first names the table.
pub fn link(table: &Table, id: &str, replaces: Option<&str>) -> Vec<Change> {
    if table.rematch.as_deref() == replaces {
        vec![Change::Rematch { id: id.to_owned() }]
    } else {
        Vec::new()
    }
}
