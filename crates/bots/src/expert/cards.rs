//! Cards numbered from the least useful in their [pack](super::pack) to the best, and sets of them.
//!
//! A set is one machine word, so "my lowest card that beats this one" takes two instructions. In Treikort:
//!
//! ```text
//! bit    26   25   24   …   15 … 18   …   4 … 6    0 … 3
//! card   Q♣   2♠   K♦   …    aces     …   eights   sevens
//! ```

use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Index, IndexMut, Sub, SubAssign,
};

/// A card by its number in a pack. A greater one is at least as useful.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackCard(u8);

impl PackCard {
    #[inline(always)]
    pub fn new(number: usize) -> PackCard {
        PackCard(number as u8)
    }

    /// Below 64, which lets the compiler drop its bounds checks.
    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.0 % 64)
    }
}

/// A set of [`PackCard`]s: a one bit at each card's number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PackSet(u64);

impl PackSet {
    pub const EMPTY: PackSet = PackSet(0);

    #[inline(always)]
    pub fn of(card: PackCard) -> PackSet {
        PackSet(1 << card.number())
    }

    /// `card` if `wanted` and otherwise nothing, without a branch.
    #[inline(always)]
    pub fn of_if(card: PackCard, wanted: bool) -> PackSet {
        PackSet(u64::from(wanted) << card.number())
    }

    /// Every card numbered below `card`.
    #[inline(always)]
    pub fn below(card: PackCard) -> PackSet {
        PackSet(PackSet::of(card).0 - 1)
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn contains(self, card: PackCard) -> bool {
        self.overlaps(PackSet::of(card))
    }

    #[inline(always)]
    pub fn overlaps(self, other: PackSet) -> bool {
        !(self & other).is_empty()
    }

    /// The lowest card; card 0 if the set is empty.
    #[inline(always)]
    pub fn lowest(self) -> PackCard {
        PackCard(self.0.trailing_zeros() as u8 % 64)
    }

    /// The set cut down to its lowest card, if it has any.
    #[inline(always)]
    pub fn only_lowest(self) -> PackSet {
        PackSet(self.0 & self.0.wrapping_neg())
    }

    #[inline(always)]
    pub fn filter(self, keep: impl Fn(PackCard) -> bool) -> PackSet {
        self.ascending().fold(PackSet::EMPTY, |kept, card| kept | PackSet::of_if(card, keep(card)))
    }

    #[inline(always)]
    pub fn ascending(mut self) -> impl Iterator<Item = PackCard> {
        std::iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let card = self.lowest();
            self.0 &= self.0 - 1;
            Some(card)
        })
    }

    #[inline(always)]
    pub fn descending(mut self) -> impl Iterator<Item = PackCard> {
        std::iter::from_fn(move || {
            let card = PackCard(self.0.checked_ilog2()? as u8);
            self ^= PackSet::of(card);
            Some(card)
        })
    }
}

impl FromIterator<PackCard> for PackSet {
    fn from_iter<I: IntoIterator<Item = PackCard>>(cards: I) -> PackSet {
        cards.into_iter().fold(PackSet::EMPTY, |set, card| set | PackSet::of(card))
    }
}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $assign:ident::$assign_method:ident, $bits:expr) => {
        impl $operator for PackSet {
            type Output = PackSet;

            #[inline(always)]
            fn $method(self, other: PackSet) -> PackSet {
                PackSet($bits(self.0, other.0))
            }
        }

        impl $assign for PackSet {
            #[inline(always)]
            fn $assign_method(&mut self, other: PackSet) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, u64::bitor);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, u64::bitand);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, u64::bitxor);
set_operator!(Sub::sub, SubAssign::sub_assign, |kept: u64, removed: u64| kept & !removed);

/// One value for each [`PackCard`].
#[derive(Debug, Clone, Copy)]
pub struct ByCard<T>(pub [T; 64]);

impl<T> Index<PackCard> for ByCard<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, card: PackCard) -> &T {
        &self.0[card.number()]
    }
}

impl<T> IndexMut<PackCard> for ByCard<T> {
    #[inline(always)]
    fn index_mut(&mut self, card: PackCard) -> &mut T {
        &mut self.0[card.number()]
    }
}
