//! Who sits where.

use alkort_bots::Level;
use alkort_rules::{IllegalMove, Seat};

use crate::change::{Change, Occupant, Opening, Player};
use crate::key::Key;
use crate::presence::Attendance;
use crate::refusal::{Refusal, RefusalCode};
use crate::table::Table;

/// The bot that takes a seat when nobody chose a level.
pub const DEFAULT_LEVEL: Level = Level::Regular;

fn seat_taken(seat: Seat) -> Refusal {
    RefusalCode::SeatTaken.because(format!("{seat:#} is taken")).with("seat", seat)
}

fn require_seat(table: &Table, seat: Seat) -> Result<(), Refusal> {
    let exists = table.game().seats().contains(&seat);
    if exists { Ok(()) } else { Err(Refusal::of_rules(IllegalMove::NoSuchSeat { seat })) }
}

/// A bot's seat is taken only by naming it, and during play only from the next deal, so that
/// nobody sees two seats' cards of one hand.
pub fn join(table: &Table, player: &Player, seat: Option<Seat>) -> Result<Vec<Change>, Refusal> {
    if table.practice {
        return Err(RefusalCode::PracticeTable.because("a practice table is for one person"));
    }
    let seat = seat.or_else(|| table.open_seats().next()).ok_or_else(|| {
        RefusalCode::TableFull.because("no seat is open; a bot's seat can be had by naming it")
    })?;
    require_seat(table, seat)?;
    let player = player.clone();
    match table.player_at(seat) {
        Some(_) => Err(seat_taken(seat)),
        None if table.is_started() => Ok(vec![Change::Waiting { seat, player }]),
        None => Ok(vec![Change::Seated { seat, occupant: Occupant::human(player) }]),
    }
}

pub fn change_seat(table: &Table, key: &Key, to: Seat) -> Result<Vec<Change>, Refusal> {
    let from = table.seat_of(key)?;
    require_seat(table, to)?;
    if table.is_started() {
        return Err(RefusalCode::AlreadyStarted.because("play has started"));
    }
    match table.player_at(to) {
        None => Ok(vec![Change::Swapped { from, to }]),
        Some(_) if from == to => Ok(Vec::new()),
        Some(_) => Err(seat_taken(to)),
    }
}

/// A guest may start when the host is away.
pub fn start(table: &Table, key: &Key, level: Level, host_is_away: bool) -> Result<Vec<Change>, Refusal> {
    table.seat_of(key)?;
    if !host_is_away {
        table.require_host(key)?;
    }
    Ok(table.open_seats().map(|seat| Change::Seated { seat, occupant: Occupant::Bot { level } }).collect())
}

/// A guest in that seat loses it.
pub fn set_seat(table: &Table, key: &Key, seat: Seat, level: Option<Level>) -> Result<Vec<Change>, Refusal> {
    if table.require_host(key)? == seat {
        return Err(RefusalCode::CannotRemoveHost.because("that is your own seat; leave the table instead"));
    }
    require_seat(table, seat)?;
    Ok(vec![match level {
        Some(level) => Change::Seated { seat, occupant: Occupant::Bot { level } },
        None => vacate(table, seat),
    }])
}

pub fn leave(table: &Table, key: &Key) -> Result<Vec<Change>, Refusal> {
    Ok(vec![vacate(table, table.seat_of(key)?)])
}

/// No seat is ever open once play has started.
fn vacate(table: &Table, seat: Seat) -> Change {
    let bot = Occupant::Bot { level: table.bot_at(seat).unwrap_or(DEFAULT_LEVEL) };
    Change::Seated { seat, occupant: if table.is_started() { bot } else { Occupant::Open } }
}

/// `attendance` is that of the player in `seat`.
pub fn stand_in(
    table: &Table,
    key: &Key,
    seat: Seat,
    attendance: Attendance,
) -> Result<Vec<Change>, Refusal> {
    table.seat_of(key)?;
    require_seat(table, seat)?;
    if table.bot_at(seat).is_some() {
        Ok(Vec::new())
    } else if attendance.can_stand_in {
        Ok(vec![Change::StandIn { seat, level: Some(DEFAULT_LEVEL) }])
    } else {
        let message = format!("{seat:#} has not been away, or idle on turn, for long enough");
        Err(RefusalCode::NotAway.because(message).with("seat", seat))
    }
}

pub fn reclaim(table: &Table, key: &Key) -> Result<Vec<Change>, Refusal> {
    let seat = table.seat_of(key)?;
    Ok(if table.has_stand_in(seat) { vec![Change::StandIn { seat, level: None }] } else { Vec::new() })
}

/// The opening of a new match for the same people, latecomers included.
pub fn rematch_opening(table: &Table, key: &Key) -> Result<Opening, Refusal> {
    table.seat_of(key)?;
    if table.played.winners().is_none() {
        return Err(RefusalCode::MatchNotOver.because("a rematch can begin once this match is over"));
    }
    let occupant = |seat| match table.player_at(seat) {
        Some(player) => Occupant::human(player.clone()),
        None => table.seats[seat].clone(),
    };
    Ok(Opening {
        rules: table.played.rules(),
        seats: table.game().seats().iter().map(|&seat| (seat, occupant(seat))).collect(),
        host: table.host.clone(),
        hints: table.hints,
        record: None,
    })
}
