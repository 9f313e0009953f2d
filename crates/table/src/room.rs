//! The people at a table, as one viewer is told of them.

use alkort_rules::{BySeat, Seat};
use serde::Serialize;

use crate::change::Occupant;
use crate::key::Key;
use crate::presence::Attendance;
use crate::setup::Setup;
use crate::table::Table;

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum SeatKind {
    Open,
    Human,
    Bot,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct SeatInfo {
    seat: Seat,
    #[cfg_attr(feature = "internal-openapi", schema(inline))]
    kind: SeatKind,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    name: Option<String>,
    /// Of the bot, or of the stand-in.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    level: Option<String>,
    connected: bool,
    stand_in: bool,
    /// The player has been away, or idle on turn, for long enough.
    can_stand_in: bool,
    /// The player has skipped to the result of the hand in play.
    skipping: bool,
    /// A latecomer who takes over at the next deal.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    next_name: Option<String>,
}

/// Who sits where, and the table's settings.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Room {
    id: String,
    setup: Setup,
    seats: Vec<SeatInfo>,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    host: Option<Seat>,
    started: bool,
    practice: bool,
    hints: bool,
    /// The id of the follow-up table, where the same tokens work.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    rematch: Option<String>,
    /// The token's seat, also while it waits for the next deal.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    you: Option<Seat>,
    /// The viewer is the table's only human.
    can_take_back: bool,
}

impl SeatInfo {
    fn of(table: &Table, seat: Seat, attendance: Attendance) -> SeatInfo {
        let (kind, name) = match &table.seats[seat] {
            Occupant::Open => (SeatKind::Open, None),
            Occupant::Human { player, .. } => (SeatKind::Human, Some(player.name.clone())),
            Occupant::Bot { .. } => (SeatKind::Bot, None),
        };
        SeatInfo {
            seat,
            kind,
            name,
            level: table.bot_at(seat).map(|level| level.to_string()),
            connected: attendance.connected,
            stand_in: table.has_stand_in(seat),
            can_stand_in: attendance.can_stand_in,
            skipping: table.skipping[seat],
            next_name: table.waiting[seat].as_ref().map(|player| player.name.clone()),
        }
    }
}

impl Room {
    pub(crate) fn of(table: &Table, attendance: BySeat<Attendance>, viewer: Option<&Key>) -> Room {
        let seats = table.game().seats().iter();
        Room {
            id: table.id.clone(),
            setup: Setup::of(table.played.rules()),
            seats: seats.map(|&seat| SeatInfo::of(table, seat, attendance[seat])).collect(),
            host: table.host_seat(),
            started: table.is_started(),
            practice: table.practice,
            hints: table.hints,
            rematch: table.rematch.clone(),
            you: viewer.and_then(|key| table.seat_of(key).ok()),
            can_take_back: viewer.and_then(|key| table.playing_seat(key)).is_some() && table.has_one_human(),
        }
    }
}
