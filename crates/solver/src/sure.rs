//! Tricks that a side is sure of without any search.

use crate::layout::Layout;

/// If the heroes, or else their opponents, are sure of `need` tricks: how many of the strongest cards
/// show it.
///
/// Call the cards down to some rung *high*. The side plays one high card to every trick but the other
/// side's led sevens, and loses such a trick only to one of the other side's high cards. A player's
/// sevens are as good as high cards if he has the lead, or enough high cards to be sure of getting it.
#[inline]
pub fn sure_of<const SEATS: usize, const UNORDERED: bool>(
    layout: &Layout<SEATS, UNORDERED>,
    heroes: bool,
    need: i32,
) -> Option<u32> {
    let ours = |seat| Layout::<SEATS, UNORDERED>::is_hero(seat) == heroes;
    let of = |counts: u32, seat: usize| (counts >> (8 * seat) & 0xFF) as i32;
    let leads = ours(layout.leader);
    if leads && of(layout.seven_counts, layout.leader) >= need {
        return Some(0);
    }
    let their_sevens: i32 =
        (0..SEATS).filter(|&seat| !ours(seat)).map(|seat| of(layout.seven_counts, seat)).sum();
    let spare = layout.tricks_left() as i32 - their_sevens - need;
    // Their sevens take nothing until they have had a trick.
    let most_lost = if leads { spare.max(0) } else { spare };

    let (mut highs, mut lost) = (0, 0);
    for place in 0..layout.plain_len() {
        let owner = layout.owner(place);
        highs += 1 << (8 * owner);
        lost += i32::from(!ours(owner));
        if lost > most_lost {
            break;
        }
        let mut sure = place as i32 + 1 - 2 * lost;
        for seat in (0..SEATS).filter(|&seat| ours(seat)) {
            if seat == layout.leader || of(highs, seat) > lost {
                sure += of(layout.seven_counts, seat);
            }
        }
        if sure >= need && layout.ties >> place & 1 == 0 {
            return Some(place + 1);
        }
    }
    None
}
