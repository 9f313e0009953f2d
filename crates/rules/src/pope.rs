use crate::{Game, Rules, Seat, Tally, TributeRule};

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

/// Who could be Pope after three hands, from the tricks of the first two and of the last. There are two
/// if they are level, and both took their thirteenth trick in the last hand.
pub(crate) fn candidates(sitting: Option<Seat>, earlier: Tally, last: Tally) -> Vec<Seat> {
    let claim = |seat| {
        let (is_sitting, had_thirteen_earlier) = (Some(seat) == sitting, earlier[seat] >= TRICKS_FOR_POPE);
        let tricks = earlier[seat] + last[seat];
        (tricks >= TRICKS_FOR_POPE).then_some((is_sitting, tricks, had_thirteen_earlier))
    };
    let seats = || last.iter().map(|(seat, _)| seat);
    let Some(best) = seats().filter_map(claim).max() else { return Vec::new() };
    seats().filter(|&seat| claim(seat) == Some(best)).collect()
}

/// Who takes his thirteenth trick first in a hand whose tricks go to `trick_winners`, in order.
pub(crate) fn first_to_thirteen(
    mut tricks: Tally,
    mut trick_winners: impl Iterator<Item = Seat>,
) -> Option<Seat> {
    trick_winners.find(|&seat| {
        tricks[seat] += 1;
        tricks[seat] == TRICKS_FOR_POPE
    })
}
