//! What an evening has its tables do.

use alkort_rules::Seat;

use crate::change::{Change, DEFAULT_LEVEL, Occupant, Player};
use crate::table::Table;

/// Each does nothing if it has been done, so it is safe to repeat after a crash.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum EveningOrder {
    /// This player has the seat from the next deal; with none, a bot has it at once.
    Seat { seat: Seat, player: Option<Player> },
    /// A bot plays for the seat until its player comes back.
    StandIn { seat: Seat },
    /// Stop, even in the middle of a hand. That hand does not count.
    Close,
    /// Every table has finished with the round's deals, so anyone may see them.
    Reveal,
}

pub fn follow(table: &Table, order: &EveningOrder) -> Vec<Change> {
    match *order {
        EveningOrder::Reveal if table.is_sealed() => vec![Change::Revealed],
        EveningOrder::Reveal => Vec::new(),
        _ if table.is_over() => Vec::new(),
        EveningOrder::Close => vec![Change::Closed],
        EveningOrder::StandIn { seat } if table.bot_at(seat).is_some() => Vec::new(),
        EveningOrder::StandIn { seat } => vec![Change::StandIn { seat, level: Some(DEFAULT_LEVEL) }],
        EveningOrder::Seat { seat, ref player } => reseat(table, seat, player.as_ref()),
    }
}

fn reseat(table: &Table, seat: Seat, player: Option<&Player>) -> Vec<Change> {
    let level = table.bot_at(seat).unwrap_or(DEFAULT_LEVEL);
    vec![match (table.player_at(seat), player) {
        (None, None) => return Vec::new(),
        (Some(sitting), Some(player)) if sitting.key == player.key => return Vec::new(),
        (Some(_), Some(player)) => Change::GivenBack { seat, key: player.key.clone() },
        (None, Some(player)) => Change::Waiting { seat, player: player.clone() },
        (Some(_), None) => Change::Seated { seat, occupant: Occupant::Bot { level } },
    }]
}
