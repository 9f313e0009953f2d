//! Arriving and leaving, and what the organiser can do about a guest.

use alkort_rules::Seat;
use alkort_table::{Key, Refusal, RefusalCode, tidy_name, told_apart};

use crate::change::{Change, GuestId};
use crate::evening::Evening;
use crate::limits::{MOST_GUESTS, MOST_NAMES};
use crate::plan::Partners;

pub fn require_room(evening: &Evening) -> Result<(), Refusal> {
    if evening.present_guests().count() >= MOST_GUESTS {
        return Err(RefusalCode::EveningFull.past_limit(MOST_GUESTS, "players at one evening"));
    }
    Ok(())
}

fn visible_name(typed: &str) -> Result<String, Refusal> {
    let name = Some(tidy_name(typed)?).filter(|name| !name.is_empty());
    name.ok_or_else(|| RefusalCode::NameEmpty.because("the standings need a name"))
}

/// The refusal names the guest, other than `owner`, for whom `name` could be mistaken.
fn require_free_name(evening: &Evening, name: &str, owner: Option<GuestId>) -> Result<(), Refusal> {
    let mut others = evening.guests.iter().enumerate().filter(|&(id, _)| Some(id) != owner);
    match others.find(|(_, other)| told_apart(name, &[&other.name]) != name) {
        Some((id, other)) => Err(RefusalCode::NameTaken
            .because("a guest of that name is on the list already")
            .with("guest", id)
            .with("name", &other.name)),
        None => Ok(()),
    }
}

/// A guest with no phone has no `key`. A `namesake` of someone on the list gets a number after his name.
pub fn arrive(
    evening: &Evening,
    name: &str,
    key: Option<&Key>,
    namesake: bool,
) -> Result<Vec<Change>, Refusal> {
    match key {
        Some(key) if evening.guest_with(key).is_some() => return Ok(Vec::new()),
        Some(_) => {}
        None => evening.plan.require_room_for_real_cards()?,
    }
    if evening.is_over() {
        return Err(RefusalCode::EveningOver.because("the last round has been played"));
    }
    let name = visible_name(name)?;
    // This comes first, so that someone who has lost his phone is recognised at a full or closed evening.
    if !namesake {
        require_free_name(evening, &name, None)?;
    }
    if !evening.is_door_open && key.is_some_and(|key| !evening.is_organiser(key)) {
        return Err(RefusalCode::DoorClosed.because("the organiser has closed the door to new guests"));
    }
    require_room(evening)?;
    if evening.guests.len() >= MOST_NAMES {
        return Err(RefusalCode::EveningFull.past_limit(MOST_NAMES, "names at one evening"));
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
        if evening.guests[guest].key.is_none() {
            evening.plan.require_room_for_real_cards()?;
        }
    }
    Ok(vec![Change::Attends { guest, present }])
}

pub fn rename(evening: &Evening, guest: GuestId, name: &str) -> Result<Vec<Change>, Refusal> {
    let name = visible_name(name)?;
    if evening.guest(guest)?.name == name {
        return Ok(Vec::new());
    }
    require_free_name(evening, &name, Some(guest))?;
    Ok(vec![Change::Renamed { guest, name }])
}

pub fn remove(evening: &Evening, guest: GuestId) -> Result<Vec<Change>, Refusal> {
    if evening.guests.get(guest).is_some_and(|guest| guest.is_removed) {
        return Ok(Vec::new());
    }
    evening.guest(guest).map(|_| vec![Change::Removed { guest }])
}

pub fn rest(evening: &Evening, guest: GuestId, rests: bool) -> Result<Vec<Change>, Refusal> {
    let is_done = evening.guest(guest)?.rests_next == rests;
    Ok(if is_done { Vec::new() } else { vec![Change::RestsNext { guest, rests }] })
}

pub fn set_door(evening: &Evening, open: bool) -> Vec<Change> {
    if evening.is_door_open == open { Vec::new() } else { vec![Change::Door { open }] }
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
