//! Which card to try first. Each rule here was kept because it made searches of random deals smaller.

use crate::players::attacks;
use crate::row::{RowCard, RowSet};
use crate::trick::{RowTrick, TrickStart};

/// The most promising of `choices`, which is not empty, for the player after `turn` cards, when `tried`
/// other cards have failed him.
#[inline]
pub fn most_promising<const PLAYERS: usize, const UNORDERED: bool>(
    start: &TrickStart<PLAYERS, UNORDERED>,
    trick: &RowTrick,
    turn: usize,
    choices: RowSet,
    tried: u32,
) -> RowCard {
    let layout = start.layout;
    let not_sevens = choices - layout.sevens;
    let can_lead_a_seven = turn == 0 && not_sevens != choices;
    if not_sevens.is_empty() || can_lead_a_seven {
        return (choices & layout.sevens).weakest();
    }
    let we_attack = attacks::<PLAYERS>(layout.player_at(turn));
    let cards_still_to_play = |attackers: bool| {
        let players = (turn + 1..PLAYERS).map(|later| layout.player_at(later));
        let players = players.filter(|&player| attacks::<PLAYERS>(player) == attackers);
        players.fold(RowSet::EMPTY, |cards, player| cards | start.hands[player])
    };
    let (partners, opponents) = (cards_still_to_play(we_attack), cards_still_to_play(!we_attack));
    let takers = not_sevens & trick.takers;
    let sure_takers = takers & RowSet::top(opponents.cards_before(layout.len) + 1);
    let is_safely_ours = attacks::<PLAYERS>(trick.winner) == we_attack && !opponents.overlaps(trick.takers);
    let must_take = !is_safely_ours && !partners.overlaps(trick.takers);

    let promising = if turn == 0 {
        // A middling lead makes the others pay for the trick and costs little.
        let middling = (not_sevens - RowSet::top(layout.len / 2)).only_strongest();
        [middling, sure_takers, RowSet::EMPTY][tried.min(2) as usize]
    } else if tried > 0 {
        if tried == 1 && !sure_takers.is_empty() && !must_take { sure_takers } else { takers }
    } else if !must_take {
        RowSet::EMPTY
    } else if !sure_takers.is_empty() || !partners.is_empty() {
        sure_takers
    } else {
        // The trick cannot be won for certain, but need not go to the next player's lowest card.
        takers & RowSet::top((opponents | RowSet::top(1)).weakest().depth())
    };
    if promising.is_empty() { not_sevens } else { promising }.weakest()
}
