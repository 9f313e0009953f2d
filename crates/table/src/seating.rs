//! What those who have a seat can do about who sits where.

use alkort_bots::Level;
use alkort_rules::{BySeat, IllegalMove, Seat};

use crate::change::{Change, DEFAULT_LEVEL, Occupant, Switch};
use crate::key::Key;
use crate::presence::Attendance;
use crate::refusal::{Refusal, RefusalCode};
use crate::table::Table;

pub fn seat_taken(seat: Seat) -> Refusal {
    RefusalCode::SeatTaken.because(format!("{seat:#} is taken")).with("seat", seat)
}

pub fn require_seat(table: &Table, seat: Seat) -> Result<(), Refusal> {
    let exists = table.game().seats().contains(&seat);
    if exists { Ok(()) } else { Err(Refusal::of_rules(IllegalMove::NoSuchSeat { seat })) }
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
pub fn may_start(table: &Table, attendance: BySeat<Attendance>, seat: Seat) -> bool {
    table.host_seat().is_none_or(|host| host == seat || attendance[host].away)
}

pub fn start(
    table: &Table,
    key: &Key,
    attendance: BySeat<Attendance>,
    level: Level,
) -> Result<Vec<Change>, Refusal> {
    if !may_start(table, attendance, table.seat_of(key)?) {
        table.require_host(key)?;
    }
    Ok(fill_with_bots(table, level).collect())
}

pub fn fill_with_bots(table: &Table, level: Level) -> impl Iterator<Item = Change> {
    table.open_seats().map(move |seat| Change::Seated { seat, occupant: Occupant::Bot { level } })
}

fn require_host_of_other_seat(table: &Table, key: &Key, seat: Seat) -> Result<(), Refusal> {
    if table.require_host(key)? == seat {
        return Err(RefusalCode::CannotRemoveHost.because("that is your own seat; leave the table instead"));
    }
    require_seat(table, seat)
}

/// A guest in that seat loses it, or with `unless_taken` keeps it.
pub fn set_seat(
    table: &Table,
    key: &Key,
    seat: Seat,
    level: Option<Level>,
    unless_taken: bool,
) -> Result<Vec<Change>, Refusal> {
    require_host_of_other_seat(table, key, seat)?;
    if unless_taken && table.player_at(seat).is_some() {
        return Err(seat_taken(seat));
    }
    let occupant = level.map_or_else(|| table.vacancy(seat), |level| Occupant::Bot { level });
    Ok(vec![Change::Seated { seat, occupant }])
}

/// `name` is whom the host saw in the seat. There are no accounts, so the guest could come back as a
/// stranger: from now on the host approves newcomers.
pub fn remove(table: &Table, key: &Key, seat: Seat, name: &str) -> Result<Vec<Change>, Refusal> {
    require_host_of_other_seat(table, key, seat)?;
    match table.player_at(seat) {
        None => Ok(Vec::new()),
        Some(player) if player.name != name => Err(seat_taken(seat)),
        Some(_) => {
            Ok(vec![Change::Removed { seat }, Change::Switched { switch: Switch::Approval, on: true }])
        }
    }
}

/// A host hands the role to a person who is there, or else leaves it vacant.
pub fn leave(table: &Table, key: &Key, attendance: BySeat<Attendance>) -> Result<Vec<Change>, Refusal> {
    let seat = table.seat_of(key)?;
    let mut changes = Vec::new();
    if table.host_seat() == Some(seat) {
        let is_there = |&other: &Seat| {
            attendance[other].present && !table.has_stand_in(other) && !table.has_outside_bot(other)
        };
        let mut others = table.players().map(|(other, _)| other).filter(|&other| other != seat);
        changes.push(Change::Host { seat: others.find(is_there) });
    }
    changes.push(Change::Seated { seat, occupant: table.vacancy(seat) });
    Ok(changes)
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
    } else if table.is_on(Switch::Unhurried) {
        Err(RefusalCode::Unhurried.because("this table is unhurried, and waits for every player"))
    } else if attendance.can_stand_in {
        Ok(vec![Change::StandIn { seat, level: Some(DEFAULT_LEVEL) }])
    } else {
        let message = format!("{seat:#} has not been away, or idle on turn, for long enough");
        Err(RefusalCode::NotAway.because(message).with("seat", seat))
    }
}

/// Takes up whatever [`Table::awaits`] the player.
pub fn reclaim(table: &Table, key: &Key) -> Result<Vec<Change>, Refusal> {
    let seat = table.seat_of(key)?;
    let mut changes = Vec::new();
    if table.has_stand_in(seat) {
        changes.push(Change::StandIn { seat, level: None });
    }
    if table.may_become_host(seat) {
        changes.push(Change::Host { seat: Some(seat) });
    }
    Ok(changes)
}
