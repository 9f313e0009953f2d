//! Which card to try first.

use crate::layout::{Layout, first, weakest};
use crate::search::{Deal, Trick};

/// The most promising of `choices`, which is not empty, for the player on turn.
#[inline]
pub fn favourite<const SEATS: usize, const UNORDERED: bool>(
    deal: &Deal<SEATS, UNORDERED>,
    trick: &Trick,
    seat: usize,
    turn: usize,
    choices: u64,
    tried: u32,
) -> u32 {
    let layout = deal.layout;
    let allied =
        |other| Layout::<SEATS, UNORDERED>::is_hero(other) == Layout::<SEATS, UNORDERED>::is_hero(seat);
    let plain = choices & !layout.sevens;
    if plain == 0 || (turn == 0 && plain != choices) {
        return weakest(choices & layout.sevens);
    }
    let later = (1..SEATS - turn).map(|step| (seat + step) % SEATS);
    let threats = later.filter(|&other| !allied(other)).fold(0, |cards, other| cards | deal.hands[other]);
    let sure = plain & trick.beating & first((threats | 1 << 62).trailing_zeros() + 1);
    let safe = allied(trick.winner) && threats & trick.beating == 0;
    let take_first = turn >= 2.min(SEATS - 1) && !safe;
    if sure != 0 && tried == u32::from(!take_first) {
        return weakest(sure);
    }
    weakest(plain)
}
