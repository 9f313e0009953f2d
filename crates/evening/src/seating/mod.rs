//! Who sits where in the next round. It is worked out one round at a time, since people come and go.

mod meetings;
mod places;
mod rests;
mod search;
mod whist;

use meetings::Meetings;
use places::{Seating, first_seating};
use search::{Search, Tables};

use crate::change::GuestId;
use crate::evening::Evening;
use crate::plan::Partners;

/// Partners and opponents repeat as little as can be found, and the bots are shared out.
pub fn seat_next_round(evening: &Evening) -> Seating {
    let first = first_seating(evening);
    let may_sit = |player: Option<GuestId>, table: usize| match player {
        Some(guest) => table < first.real_tables || evening.guests[guest].key.is_some(),
        None => table >= first.real_tables,
    };
    let partners_stay = evening.plan.partners == Partners::Stay;
    let search = |meetings: &Meetings, round: usize| {
        Search { meetings, partners_stay, may_sit: &may_sit }.improved(first.tables.clone(), round as u64)
    };
    let everyone_fits = |tables: &Tables| {
        tables.iter().enumerate().all(|(table, seats)| seats.iter().all(|&player| may_sit(player, table)))
    };

    let mut meetings = Meetings::none(evening.plan.game(), evening.guests.len());
    evening.rounds.iter().flat_map(|round| &round.tables).for_each(|table| meetings.add(&table.lineup.seats));
    let tables = whist_round(evening, &first.resting, &meetings, &search)
        .filter(everyone_fits)
        .unwrap_or_else(|| search(&meetings, evening.rounds.len()));
    Seating { tables, ..first }
}

/// The next round of a perfect schedule, if the evening has kept to one so far. It begins with one only if
/// that is as good as searching, which it may not be for just a few rounds.
fn whist_round(
    evening: &Evening,
    resting: &[GuestId],
    meetings: &Meetings,
    search: &dyn Fn(&Meetings, usize) -> Tables,
) -> Option<Tables> {
    if !evening.plan.game().has_partners() || evening.plan.partners == Partners::Stay {
        return None;
    }
    let guests: Vec<GuestId> =
        evening.present_guests().map(|(id, _)| id).filter(|id| !resting.contains(id)).collect();
    let next = whist::round(&guests, evening.rounds.len())?;
    let scheduled = |_: &Meetings, index: usize| whist::round(&guests, index).unwrap_or_default();
    let is_due = if evening.rounds.is_empty() {
        let cost = |seat| cost_of_evening(meetings.clone(), evening.plan.rounds, seat);
        cost(&scheduled) <= cost(search)
    } else {
        evening.rounds.iter().enumerate().all(|(index, round)| {
            round.tables.iter().map(|table| &table.lineup.seats).eq(&scheduled(meetings, index))
        })
    };
    is_due.then_some(next)
}

fn cost_of_evening(mut meetings: Meetings, rounds: usize, seat: &dyn Fn(&Meetings, usize) -> Tables) -> u32 {
    let mut cost = 0;
    for index in 0..rounds {
        for seats in seat(&meetings, index) {
            cost += meetings.cost(&seats);
            meetings.add(&seats);
        }
    }
    cost
}
