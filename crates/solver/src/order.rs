//! Which card to try first. Each rule here was kept because it made searches of random deals smaller.

use crate::players::attacks;
use crate::row::{RowCard, RowSet};
use crate::trick::{RowTrick, TrickStart};

/// The most promising of `choices`, which is not empty, for the player after `turn` cards.
#[inline]
pub fn most_promising<const PLAYERS: usize, const UNORDERED: bool>(
    start: &TrickStart<PLAYERS, UNORDERED>,
    trick: &RowTrick,
    turn: usize,
    choices: RowSet,
    is_first_try: bool,
) -> RowCard {
    let layout = start.layout;
    let not_sevens = choices - layout.sevens;
    let can_lead_a_seven = turn == 0 && not_sevens != choices;
    if not_sevens.is_empty() || can_lead_a_seven {
        return (choices & layout.sevens).weakest();
    }
    let we_attack = attacks::<PLAYERS>(layout.player_at(turn));
    let (partners, opponents) = (start.cards_of(we_attack, turn + 1), start.cards_of(!we_attack, turn + 1));
    let takers = not_sevens & trick.takers;
    let sure_takers = takers & RowSet::top(opponents.cards_before(layout.len) + 1);
    // A card down to this depth makes the others pay for the trick, and keeps the proof shallow.
    let forcing_depth = if UNORDERED { layout.len * 2 / 3 } else { layout.len / 2 };
    let forcing = takers & RowSet::top(forcing_depth);
    let is_safely_ours = attacks::<PLAYERS>(trick.winner) == we_attack && !opponents.overlaps(trick.takers);
    let partner_can_take = partners.overlaps(trick.takers);

    let promising = if !is_first_try {
        if turn == 0 && PLAYERS < 4 { takers.only_strongest() } else { takers }
    } else if turn == 0 {
        forcing
    } else if is_safely_ours || (partner_can_take && trick.takers.is_within(forcing_depth)) {
        RowSet::EMPTY
    } else if partner_can_take || sure_takers.is_empty() {
        forcing
    } else {
        sure_takers
    };
    if promising.is_empty() { not_sevens } else { promising }.weakest()
}
