//! One trick as the search plays it: what is fixed at its start, and how it stands after each card.

use crate::layout::Layout;
use crate::players::Player;
use crate::row::{RowCard, RowSet};

/// A layout, with what every turn of its next trick needs.
pub struct TrickStart<'a, const PLAYERS: usize, const UNORDERED: bool> {
    pub layout: &'a Layout<PLAYERS, UNORDERED>,
    pub hands: [RowSet; 4],
    /// The cards worth trying: of a player's interchangeable cards, only the first.
    pub choices: RowSet,
    /// Each player's weakest choice that is not a seven.
    pub lowest: RowSet,
    /// How many more tricks the attackers need.
    pub need: i32,
}

impl<'a, const PLAYERS: usize, const UNORDERED: bool> TrickStart<'a, PLAYERS, UNORDERED> {
    #[inline]
    pub fn new(layout: &'a Layout<PLAYERS, UNORDERED>, need: i32) -> Self {
        let (hands, like_previous) = (layout.hands(), layout.like_previous());
        let (mut choices, mut lowest) = (RowSet::EMPTY, RowSet::EMPTY);
        for &hand in &hands[..PLAYERS] {
            let distinct = hand - (like_previous & hand.weaker_neighbours());
            choices = choices | distinct;
            lowest = lowest | (distinct - layout.sevens).only_weakest();
        }
        TrickStart { layout, hands, choices, lowest, need }
    }

    /// Whether the trick is being won with its player's lowest card.
    #[inline]
    pub fn is_won_with_a_lowest(&self, trick: &RowTrick) -> bool {
        self.lowest.contains_depth(trick.depth)
    }

    /// The finished trick as it would be if the cards `worthless` could not win it.
    pub fn replayed_without(&self, trick: RowTrick, worthless: RowSet) -> RowTrick {
        let mut replayed = RowTrick { cards: trick.cards, ..RowTrick::EMPTY };
        for player in (0..PLAYERS).map(|turn| self.layout.player_at(turn)) {
            let card = (trick.cards & self.hands[player]) - worthless;
            if !card.is_empty() {
                replayed = replayed.with(self.layout, player, card.strongest());
            }
        }
        replayed
    }
}

/// The cards played to a trick so far.
#[derive(Debug, Clone, Copy)]
pub struct RowTrick {
    pub cards: RowSet,
    /// The cards that would be winning if played next.
    pub takers: RowSet,
    pub winner: Player,
    /// The depth of the winning card; 0 for a led seven, which wins wherever it is in the row.
    pub depth: u32,
}

impl RowTrick {
    pub const EMPTY: RowTrick = RowTrick { cards: RowSet::EMPTY, takers: RowSet::ALL, winner: 0, depth: 0 };

    #[inline]
    pub fn with<const PLAYERS: usize, const UNORDERED: bool>(
        self,
        layout: &Layout<PLAYERS, UNORDERED>,
        player: Player,
        card: RowCard,
    ) -> RowTrick {
        let cards = self.cards | RowSet::of(card);
        if self.cards.is_empty() && layout.sevens.contains(card) {
            RowTrick { cards, takers: RowSet::EMPTY, winner: player, depth: 0 }
        } else if self.takers.contains(card) {
            RowTrick { cards, takers: layout.takers(card), winner: player, depth: card.depth() }
        } else {
            RowTrick { cards, ..self }
        }
    }
}
