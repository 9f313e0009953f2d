//! Which card to try first. Each rule here was kept because it made searches of random deals smaller.

use crate::layout::{Layout, first, weakest};
use crate::search::{Deal, Trick};

/// The most promising of `choices`, which is not empty, when `tried` other cards have failed.
#[inline]
pub fn favourite<const SEATS: usize, const UNORDERED: bool>(
    deal: &Deal<SEATS, UNORDERED>,
    trick: &Trick,
    turn: usize,
    choices: u64,
    tried: u32,
) -> u32 {
    let layout = deal.layout;
    let plain = choices & !layout.sevens;
    if plain == 0 || (turn == 0 && plain != choices) {
        return weakest(choices & layout.sevens);
    }
    let side = |turn| Layout::<SEATS, UNORDERED>::is_hero((layout.leader + turn) % SEATS);
    let still_to_play = |side_wanted| {
        let turns = (turn + 1..SEATS).filter(|&later| side(later) == side_wanted);
        turns.fold(0, |cards, later| cards | deal.hands[(layout.leader + later) % SEATS])
    };
    let (helps, threats) = (still_to_play(side(turn)), still_to_play(!side(turn)));
    let wins = plain & trick.beating;
    let sure = wins & first((threats | 1 << layout.len).trailing_zeros() + 1);
    let partner_wins = Layout::<SEATS, UNORDERED>::is_hero(trick.winner) == side(turn);
    let must_take = (!partner_wins || threats & trick.beating != 0) && helps & trick.beating == 0;

    let promising = if turn == 0 {
        // A middling lead makes the others pay for the trick and costs little.
        let middling = plain & !first(layout.len / 2);
        [middling & middling.wrapping_neg(), sure, 0][tried.min(2) as usize]
    } else if tried > 0 {
        if tried == 1 && sure != 0 && !must_take { sure } else { wins }
    } else if !must_take {
        0
    } else if sure != 0 || helps != 0 {
        sure
    } else {
        // The trick cannot be won for certain, but need not go to the next player's lowest card.
        wins & first(weakest(threats | 1) + 1)
    };
    weakest(if promising == 0 { plain } else { promising })
}
