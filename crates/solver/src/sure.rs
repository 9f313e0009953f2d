//! Tricks that a side is sure of without any search.

use crate::layout::Layout;
use crate::players::{PlayerCounts, attacks};
use crate::row::RowCard;

/// If the attackers, or else the defenders, are sure of `need` tricks: the depth that shows it.
///
/// Call the cards down to some depth *high*. The side plays one high card to every trick but the other
/// side's led sevens, and loses such a trick only to one of the other side's high cards. A player's
/// sevens are as good as high cards if he has the lead, or enough high cards to be sure of getting it.
#[inline]
pub fn sure_of<const PLAYERS: usize, const UNORDERED: bool>(
    layout: &Layout<PLAYERS, UNORDERED>,
    attackers: bool,
    need: i32,
) -> Option<u32> {
    let is_ours = |player| attacks::<PLAYERS>(player) == attackers;
    let (sevens, we_lead) = (layout.seven_counts, is_ours(layout.leader));
    if we_lead && sevens.of(layout.leader) >= need {
        return Some(0);
    }
    let their_sevens: i32 =
        (0..PLAYERS).filter(|&player| !is_ours(player)).map(|player| sevens.of(player)).sum();
    let spare_tricks = layout.tricks_left() as i32 - their_sevens - need;
    // Their sevens take nothing until they have had a trick.
    let most_of_their_highs = if we_lead { spare_tricks.max(0) } else { spare_tricks };

    let (mut highs, mut their_highs) = (PlayerCounts::default(), 0);
    for card in (0..layout.ordered_depth()).map(RowCard) {
        let owner = layout.owner(card);
        highs.add_one(owner);
        their_highs += i32::from(!is_ours(owner));
        if their_highs > most_of_their_highs {
            break;
        }
        let our_highs = card.depth() as i32 - their_highs;
        let mut sure = our_highs - their_highs;
        for player in (0..PLAYERS).filter(|&player| is_ours(player)) {
            if player == layout.leader || highs.of(player) > their_highs {
                sure += sevens.of(player);
            }
        }
        if sure >= need && !layout.ties.contains(card) {
            return Some(card.depth());
        }
    }
    None
}
