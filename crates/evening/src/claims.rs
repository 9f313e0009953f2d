//! Getting one's place back on another device.

use alkort_table::{Key, Refusal, RefusalCode};

use crate::change::{Change, GuestId};
use crate::evening::Evening;
use crate::guest::Claim;
use crate::guests::{place_on_phone, require_room};

/// Each that awaits an answer, with the guest whose place it asks for.
pub fn open_claims(evening: &Evening) -> impl Iterator<Item = (GuestId, &Claim)> {
    evening.guests.iter().enumerate().filter_map(|(id, guest)| Some((id, guest.claim.as_ref()?)))
}

/// Someone who has joined under another name may change to his real place, but not with cards in his hand.
fn require_no_cards(evening: &Evening, key: &Key) -> Result<(), Refusal> {
    match evening.guest_with(key) {
        Some(guest) if place_on_phone(evening, guest)?.is_some() => {
            Err(RefusalCode::StillPlaying.because("that device plays in this round; wait until it is over"))
        }
        _ => Ok(()),
    }
}

/// The new device makes up its own token, so the organiser never holds a guest's.
pub fn claim(evening: &Evening, asker: &Key, guest: GuestId) -> Result<Vec<Change>, Refusal> {
    let is_repeat = evening.guest(guest)?.claim.as_ref().is_some_and(|claim| claim.key == *asker);
    if is_repeat || evening.guest_with(asker) == Some(guest) {
        return Ok(Vec::new());
    }
    require_no_cards(evening, asker)?;
    Ok(vec![Change::Claimed { guest, key: asker.clone() }])
}

pub fn withdraw(evening: &Evening, asker: &Key) -> Vec<Change> {
    let own = open_claims(evening).filter(|(_, claim)| claim.key == *asker);
    own.map(|(guest, _)| Change::ClaimAnswered { guest, granted: false }).collect()
}

/// A claim that has been answered, withdrawn or replaced is left alone.
pub fn answer(evening: &Evening, number: u64, granted: bool) -> Result<Vec<Change>, Refusal> {
    let Some((guest, claim)) = open_claims(evening).find(|(_, claim)| claim.number == number) else {
        return Ok(Vec::new());
    };
    if granted {
        require_no_cards(evening, &claim.key)?;
        if !evening.guests[guest].is_present {
            require_room(evening)?;
        }
    }
    Ok(vec![Change::ClaimAnswered { guest, granted }])
}
