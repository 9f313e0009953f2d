use crate::{BySeat, Game, Rules, Seat, TributeRule};

/// Hands in a round of Treikort.
pub const ROUND_HANDS: usize = 3;
/// Tricks over three hands that make a Pope.
pub const TRICKS_FOR_POPE: u32 = 13;

/// Whether the Pope is decided once `finished` hands are over.
pub(crate) fn is_decided_after(game: Game, finished: usize) -> bool {
    if game.decides_pope_every_hand() {
        finished >= ROUND_HANDS
    } else {
        game.has_pope() && finished.is_multiple_of(ROUND_HANDS)
    }
}

/// Whether a sitting Pope has his tribute in hand `index`, counted from 0.
pub(crate) fn is_owed_tribute(rules: Rules, index: usize) -> bool {
    rules.tribute() == Some(TributeRule::EveryHand) || index.is_multiple_of(ROUND_HANDS)
}

/// The first hand whose tricks count together with those of hand `index`, both counted from 0.
pub(crate) fn first_hand_counted(game: Game, index: usize) -> usize {
    if game.decides_pope_every_hand() {
        index.saturating_sub(ROUND_HANDS - 1)
    } else {
        index - index % ROUND_HANDS
    }
}

/// The Pope after three hands whose tricks went to `trick_winners`, in order.
pub(crate) fn decide(sitting: Option<Seat>, trick_winners: impl Iterator<Item = Seat>) -> Option<Seat> {
    let mut tricks = BySeat([0; 4]);
    let mut in_order_of_thirteen = Vec::new();
    for seat in trick_winners {
        tricks[seat] += 1;
        if tricks[seat] == TRICKS_FOR_POPE {
            in_order_of_thirteen.push(seat);
        }
    }
    sitting
        .filter(|pope| in_order_of_thirteen.contains(pope))
        .or_else(|| in_order_of_thirteen.into_iter().min_by_key(|&seat| std::cmp::Reverse(tricks[seat])))
}
