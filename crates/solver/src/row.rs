//! Suits mean nothing in these games, so the cards still in play form one row from strongest to weakest.
//!
//! ```text
//! card in the row    K♦  4♣  A♥  A♠  J♣  3♦
//! its bit             0   1   2   3   4   5
//! its depth           1   2   3   4   5   6
//! RowSet::top(3)      1   1   1   0   0   0
//! ```
//!
//! A *depth* is a number of the strongest cards. A card's own depth is the least that includes it.

use std::ops::{BitAnd, BitOr, BitXor, Not, Sub};

/// A card, known only by how many come before it in the row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RowCard(pub u32);

impl RowCard {
    #[inline]
    pub fn at_depth(depth: u32) -> RowCard {
        RowCard(depth - 1)
    }

    #[inline]
    pub fn depth(self) -> u32 {
        self.0 + 1
    }
}

/// A set of the row's cards: a bit for each, the strongest lowest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RowSet(u64);

impl RowSet {
    pub const EMPTY: RowSet = RowSet(0);
    pub const ALL: RowSet = RowSet(u64::MAX);

    #[inline]
    pub fn of(card: RowCard) -> RowSet {
        RowSet(1 << card.0)
    }

    /// The strongest `depth` cards.
    #[inline]
    pub fn top(depth: u32) -> RowSet {
        RowSet((1 << depth) - 1)
    }

    /// The cards that come before `card` in the row.
    #[inline]
    pub fn before(card: RowCard) -> RowSet {
        RowSet::top(card.0)
    }

    /// The cards of a row of `len` whose indexes pass the test.
    pub fn from_fn(len: usize, test: impl Fn(usize) -> bool) -> RowSet {
        RowSet((0..len).map(|index| u64::from(test(index)) << index).sum())
    }

    /// The bits of the strongest 32 cards.
    #[inline]
    pub fn top_bits(self) -> u32 {
        self.0 as u32
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn contains(self, card: RowCard) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    #[inline]
    pub fn overlaps(self, other: RowSet) -> bool {
        !(self & other).is_empty()
    }

    /// Whether every card of the set is among the strongest `depth`.
    #[inline]
    pub fn is_within(self, depth: u32) -> bool {
        self.0 >> depth == 0
    }

    /// The strongest card of a set that has one.
    #[inline]
    pub fn strongest(self) -> RowCard {
        RowCard(self.0.trailing_zeros())
    }

    /// The weakest card of a set that has one.
    #[inline]
    pub fn weakest(self) -> RowCard {
        RowCard(63 - self.0.leading_zeros())
    }

    /// The set cut down to its strongest card, if it has any.
    #[inline]
    pub fn only_strongest(self) -> RowSet {
        RowSet(self.0 & self.0.wrapping_neg())
    }

    #[inline]
    pub fn without_strongest(self) -> RowSet {
        RowSet(self.0 & (self.0 - 1))
    }

    /// How many cards of a row of `len` come before all of this set's.
    #[inline]
    pub fn cards_before(self, len: u32) -> u32 {
        (self.0 | 1 << len).trailing_zeros()
    }

    /// How many cards in a row, starting just past `depth`, are in the set.
    #[inline]
    pub fn run_after(self, depth: u32) -> u32 {
        (self.0 >> depth).trailing_ones()
    }

    /// The card just after each of the set's.
    #[inline]
    pub fn weaker_neighbours(self) -> RowSet {
        RowSet(self.0 << 1)
    }

    /// The card just before each of the set's.
    #[inline]
    pub fn stronger_neighbours(self) -> RowSet {
        RowSet(self.0 >> 1)
    }

    /// The same cards in a row from which `removed` has gone, so that the weaker ones have moved up.
    #[inline]
    pub fn closed_up(self, removed: RowCard) -> RowSet {
        let before = RowSet::before(removed);
        (self & before) | (self.stronger_neighbours() - before)
    }
}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $bits:expr) => {
        impl $operator for RowSet {
            type Output = RowSet;

            #[inline]
            fn $method(self, other: RowSet) -> RowSet {
                RowSet($bits(self.0, other.0))
            }
        }
    };
}

set_operator!(BitOr::bitor, u64::bitor);
set_operator!(BitAnd::bitand, u64::bitand);
set_operator!(BitXor::bitxor, u64::bitxor);
set_operator!(Sub::sub, |kept: u64, removed: u64| kept & !removed);

impl Not for RowSet {
    type Output = RowSet;

    #[inline]
    fn not(self) -> RowSet {
        RowSet(!self.0)
    }
}
