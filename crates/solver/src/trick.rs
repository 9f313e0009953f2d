//! One trick as the search plays it: what is fixed at its start, and how it stands after each card.

use crate::layout::Layout;
use crate::players::{Player, attacks};
use crate::row::{RowCard, RowSet};

/// A layout, with what every turn of its next trick needs.
pub struct TrickStart<'a, const PLAYERS: usize, const UNORDERED: bool> {
    pub layout: &'a Layout<PLAYERS, UNORDERED>,
    pub hands: [RowSet; 4],
    /// The cards worth trying: of a player's interchangeable cards, only the first.
    pub choices: RowSet,
    /// How many more tricks the attackers need.
    pub need: i32,
}

impl<'a, const PLAYERS: usize, const UNORDERED: bool> TrickStart<'a, PLAYERS, UNORDERED> {
    #[inline]
    pub fn new(layout: &'a Layout<PLAYERS, UNORDERED>, need: i32) -> Self {
        let (hands, like_previous) = (layout.hands(), layout.like_previous());
        let distinct = |&hand: &RowSet| {
            let harmless = layout.harmless_rubbish(hand);
            hand - (like_previous & hand.weaker_neighbours()) - (harmless - harmless.only_strongest())
        };
        let choices = hands[..PLAYERS].iter().fold(RowSet::EMPTY, |choices, hand| choices | distinct(hand));
        TrickStart { layout, hands, choices, need }
    }

    /// What the attackers hold, or else the defenders, leaving out the trick's first `turns` players.
    #[inline]
    pub fn cards_of(&self, attackers: bool, turns: usize) -> RowSet {
        let players = (turns..PLAYERS).map(|turn| self.layout.player_at(turn));
        let side = players.filter(|&player| attacks::<PLAYERS>(player) == attackers);
        side.fold(RowSet::EMPTY, |cards, player| cards | self.hands[player])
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

    /// The set of the winning card alone, or of none for a led seven.
    #[inline]
    pub fn winning_card(&self) -> RowSet {
        RowSet::of(RowCard(self.depth)).stronger_neighbours()
    }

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
