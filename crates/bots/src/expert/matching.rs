//! Finds one deal that fits what is known, or proves that there is none.
//!
//! Each pile has a slot for each of its cards, and each slot needs a card of its own from those that it
//! allows. That is a bipartite matching, solved by augmenting paths.

use rand::seq::SliceRandom;

use super::cards::{ByCard, PackSet};
use super::contradiction::Contradiction;
use super::knowledge::{Knowledge, PILES, Piles};
use super::model::Random;

struct Slot {
    pile: usize,
    allowed: PackSet,
}

pub fn any_deal(known: &Knowledge, random: &mut Random) -> Result<Piles, Contradiction> {
    let mut slots = Vec::new();
    for (pile, (&size, &allowed)) in known.sizes.iter().zip(&known.allowed).enumerate() {
        for slot in 0..size {
            let must_be_strong = slot == 0 && known.not_weak.get(pile) == Some(&true);
            slots.push(Slot {
                pile,
                allowed: if must_be_strong { allowed & known.pack.strong } else { allowed },
            });
        }
    }
    slots.shuffle(random);
    let mut slot_of = ByCard([None; 64]);
    for slot in 0..slots.len() {
        if !fill(slot, &slots, &mut slot_of, &mut PackSet::default()) {
            return Err(Contradiction::NoDealFits);
        }
    }
    let mut piles = [PackSet::EMPTY; PILES];
    for card in known.pack.all.ascending() {
        let slot = slot_of[card].ok_or(Contradiction::NoDealFits)?;
        piles[slots[slot].pile] |= PackSet::of(card);
    }
    Ok(piles)
}

/// Gives `slot` a free card, or else one whose present slot can be filled with another.
fn fill(slot: usize, slots: &[Slot], slot_of: &mut ByCard<Option<usize>>, tried: &mut PackSet) -> bool {
    let allowed = slots[slot].allowed;
    if let Some(free) = allowed.ascending().find(|&card| slot_of[card].is_none()) {
        slot_of[free] = Some(slot);
        return true;
    }
    for card in allowed.ascending() {
        if tried.contains(card) {
            continue;
        }
        *tried |= PackSet::of(card);
        if slot_of[card].is_some_and(|holder| fill(holder, slots, slot_of, tried)) {
            slot_of[card] = Some(slot);
            return true;
        }
    }
    false
}
