//! Arriving, leaving, and getting a place back.

use alkort_rules::Seat;
use alkort_table::{Key, Refusal, RefusalCode, tidy_name, told_apart};

use crate::change::{Change, GuestId};
use crate::evening::Evening;
use crate::limits::{MOST_GUESTS, MOST_NAMES};
use crate::plan::Partners;

fn require_room(evening: &Evening) -> Result<(), Refusal> {
    if evening.present_guests().count() >= MOST_GUESTS {
        return Err(RefusalCode::EveningFull.past_limit(MOST_GUESTS, "players at one evening"));
    }
    Ok(())
}

/// A guest with no phone has no `key`.
pub fn arrive(evening: &Evening, name: &str, key: Option<&Key>) -> Result<Vec<Change>, Refusal> {
    match key {
        Some(key) if evening.guest_with(key).is_some() => return Ok(Vec::new()),
        Some(_) => {}
        None => evening.plan.require_room_for_real_cards()?,
    }
    if evening.is_over() {
        return Err(RefusalCode::EveningOver.because("the last round has been played"));
    }
    require_room(evening)?;
    if evening.guests.len() >= MOST_NAMES {
        return Err(RefusalCode::EveningFull.past_limit(MOST_NAMES, "names at one evening"));
    }
    let name = tidy_name(name)?;
    if name.is_empty() {
        return Err(RefusalCode::NameEmpty.because("the standings need a name"));
    }
    let others: Vec<&str> = evening.guests.iter().map(|guest| guest.name.as_str()).collect();
    Ok(vec![Change::Arrived { name: told_apart(&name, &others), key: key.cloned() }])
}

pub fn attend(evening: &Evening, asker: &Key, guest: GuestId, present: bool) -> Result<Vec<Change>, Refusal> {
    if evening.guest_with(asker) != Some(guest) {
        evening.require_organiser(asker)?;
    }
    if evening.guest(guest)?.is_present == present {
        return Ok(Vec::new());
    }
    if present {
        require_room(evening)?;
    }
    Ok(vec![Change::Attends { guest, present }])
}

/// The new device makes up its own token, so the organiser never holds a guest's.
pub fn claim(evening: &Evening, asker: &Key, guest: GuestId) -> Result<Vec<Change>, Refusal> {
    let is_repeat = evening.guest(guest)?.claim.as_ref().is_some_and(|claim| claim.key == *asker);
    if is_repeat || evening.guest_with(asker).is_some() {
        return Ok(Vec::new());
    }
    Ok(vec![Change::Claimed { guest, key: asker.clone() }])
}

/// A claim that has been answered or replaced is left alone.
pub fn answer_claim(evening: &Evening, number: u64, grant: bool) -> Result<Vec<Change>, Refusal> {
    let mut claims =
        evening.guests.iter().enumerate().filter_map(|(id, guest)| Some((id, guest.claim.as_ref()?)));
    let Some((guest, claim)) = claims.find(|(_, claim)| claim.number == number) else {
        return Ok(Vec::new());
    };
    // Someone who has joined under another name meanwhile must not have two places.
    let granted = grant && evening.guest_with(&claim.key).is_none();
    if granted && !evening.guests[guest].is_present {
        require_room(evening)?;
    }
    Ok(vec![Change::ClaimAnswered { guest, granted }])
}

pub fn pair(evening: &Evening, guest: GuestId, partner: GuestId) -> Result<Vec<Change>, Refusal> {
    evening.guest(partner)?;
    if evening.plan.partners != Partners::Stay || guest == partner {
        return Err(RefusalCode::BadSeats.because("two guests can be paired, where partners stay together"));
    }
    let is_done = evening.guest(guest)?.partner == Some(partner);
    Ok(if is_done { Vec::new() } else { vec![Change::Paired { guest, partner }] })
}

/// The id of the guest's table in the round in play, and his seat there, unless it has real cards.
pub fn place_on_phone(evening: &Evening, guest: GuestId) -> Result<Option<(String, Seat)>, Refusal> {
    evening.guest(guest)?;
    let mut tables = evening.round_in_play().into_iter().flat_map(|round| &round.tables);
    Ok(tables.find_map(|table| {
        let (seat, _) = evening.seats(table).find(|&(_, sitting)| sitting == Some(guest))?;
        Some((table.lineup.id.clone()?, seat))
    }))
}
