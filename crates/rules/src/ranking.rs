use std::cmp::Reverse;

use serde::Serialize;

use crate::Rank::{self, *};
use crate::Suit::{self, *};
use crate::{Card, CardSet};

/// The part of the ranking that a card belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Tier {
    /// A single card with a place of its own, such as K♦.
    Top,
    /// One of several equals that beat all rubbish: the aces and, except in `alkort`, the jacks, the
    /// sixes and the low eights.
    Ranked,
    /// A seven: unbeatable when led, and weak otherwise.
    Seven,
    /// Everything else.
    Rubbish,
}

/// A pack, and which of its cards beats which. Get one from [`Rules::ranking`](crate::Rules::ranking).
///
/// ```
/// use alkort_rules::{Game, Rules};
///
/// let ranking = Rules::new(Game::Alkort).ranking();
/// assert!(ranking.beats("2H".parse()?, "AS".parse()?));
/// assert!(!ranking.beats("AC".parse()?, "AS".parse()?));
/// # Ok::<(), alkort_rules::ParseError>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Ranking {
    pack: CardSet,
    top: CardSet,
    ranked: CardSet,
    strength: [u8; Card::COUNT],
    beaten_by: [CardSet; Card::COUNT],
}

impl Ranking {
    /// Every card in the pack.
    #[inline]
    pub fn pack(&self) -> CardSet {
        self.pack
    }

    /// A card's place for sorting and showing: higher is stronger, and equal cards share a number.
    ///
    /// It does not decide tricks, since traditional rubbish has no order and sevens depend on the
    /// lead. A card outside the pack has 0.
    #[inline]
    pub fn strength(&self, card: Card) -> u8 {
        self.strength[card.index()]
    }

    /// The cards that take a trick over from `winning`, unless that is a led seven.
    #[inline]
    pub fn beaten_by(&self, winning: Card) -> CardSet {
        self.beaten_by[winning.index()]
    }

    /// Whether `later` takes a trick over from `winning`, unless that is a led seven.
    #[inline]
    pub fn beats(&self, later: Card, winning: Card) -> bool {
        self.beaten_by(winning).contains(later)
    }

    /// The part of the ranking that `card` belongs to.
    pub fn tier(&self, card: Card) -> Tier {
        if self.top.contains(card) {
            Tier::Top
        } else if self.ranked.contains(card) {
            Tier::Ranked
        } else if card.is_seven() {
            Tier::Seven
        } else {
            Tier::Rubbish
        }
    }

    /// The card that a player shows or pays as his highest; of equals, the first of ♣ ♦ ♥ ♠.
    pub fn highest(&self, cards: CardSet) -> Option<Card> {
        cards.iter().min_by_key(|&card| Reverse(self.strength(card)))
    }

    /// The cards from strongest to weakest, equals in the order ♣ ♦ ♥ ♠.
    pub fn sorted(&self, cards: CardSet) -> Vec<Card> {
        let mut sorted: Vec<Card> = cards.iter().collect();
        sorted.sort_by_key(|&card| Reverse(self.strength(card)));
        sorted
    }

    /// The pack in groups of equal strength, strongest first.
    pub fn ladder(&self) -> Vec<CardSet> {
        let sorted = self.sorted(self.pack);
        let rungs = sorted.chunk_by(|&one, &other| self.strength(one) == self.strength(other));
        rungs.map(|rung| rung.iter().copied().collect()).collect()
    }

    /// Whether nothing in `hand` is ranked as high as a six, which in traditional Alkort lets its
    /// holder take the stock.
    pub fn is_weak(&self, hand: CardSet) -> bool {
        let six = self.strength(Card::new(Six, Clubs));
        hand.iter().all(|card| self.strength(card) < six)
    }

    /// `ranked` and then `rest` list rungs from the top; a card belongs to the first that names it.
    const fn new(ranked: &[CardSet], rest: &[CardSet]) -> Ranking {
        let mut ranking = Ranking {
            pack: CardSet::EMPTY,
            top: CardSet::EMPTY,
            ranked: CardSet::EMPTY,
            strength: [0; Card::COUNT],
            beaten_by: [CardSet::EMPTY; Card::COUNT],
        };
        let rungs = ranked.len() + rest.len();
        let mut place = 0;
        while place < rungs {
            let named = if place < ranked.len() { ranked[place] } else { rest[place - ranked.len()] };
            let above = ranking.pack;
            let mut rung = CardSet::from_bits(named.bits() & !above.bits());
            while let Some(card) = rung.first() {
                rung = rung.without(card);
                ranking.pack = ranking.pack.with(card);
                ranking.strength[card.index()] = (rungs - place) as u8;
                ranking.beaten_by[card.index()] = above;
                if place < ranked.len() {
                    ranking.ranked = ranking.ranked.with(card);
                }
                if named.len() == 1 {
                    ranking.top = ranking.top.with(card);
                }
            }
            place += 1;
        }
        ranking
    }

    /// Traditional rubbish has no order: only a two takes a king, and a two or a three a queen.
    const fn with_unordered_rubbish(mut self) -> Ranking {
        let mut rubbish = CardSet::from_bits(self.pack.bits() & !self.ranked.bits());
        while let Some(card) = rubbish.first() {
            rubbish = rubbish.without(card);
            let exceptions = match card.rank() {
                King => all(Two).bits(),
                Queen => all(Two).bits() | all(Three).bits(),
                _ => 0,
            };
            self.beaten_by[card.index()] = CardSet::from_bits(self.ranked.bits() | exceptions);
        }
        self
    }
}

const fn one(rank: Rank, suit: Suit) -> CardSet {
    CardSet::EMPTY.with(Card::new(rank, suit))
}

const fn all(rank: Rank) -> CardSet {
    CardSet::of_rank(rank)
}

const QC: CardSet = one(Queen, Clubs);
const TWO_S: CardSet = one(Two, Spades);
const KD: CardSet = one(King, Diamonds);
const TWO_H: CardSet = one(Two, Hearts);
const FOUR_C: CardSet = one(Four, Clubs);
const EIGHT_S: CardSet = one(Eight, Spades);
const NINE_H: CardSet = one(Nine, Hearts);
const NINE_D: CardSet = one(Nine, Diamonds);

const ORDERED_RUBBISH: &[CardSet] = &[
    all(King),
    all(Queen),
    all(Jack),
    all(Nine),
    all(Eight),
    all(Seven),
    all(Six),
    all(Four),
    all(Three),
    all(Two),
];

/// In the order of [`RankingOrder`](crate::RankingOrder).
pub(crate) static ALKORT: [Ranking; 3] = [
    Ranking::new(&[KD, TWO_H, FOUR_C, EIGHT_S, NINE_H, NINE_D, all(Ace)], ORDERED_RUBBISH),
    Ranking::new(&[TWO_H, FOUR_C, EIGHT_S, NINE_H, NINE_D, all(Ace), KD], ORDERED_RUBBISH),
    Ranking::new(&[KD, all(Ace), NINE_D, NINE_H, EIGHT_S, FOUR_C, TWO_H], ORDERED_RUBBISH),
];

pub(crate) static TREIKORT: Ranking = Ranking::new(
    &[QC, TWO_S, KD, TWO_H, FOUR_C, EIGHT_S, NINE_H, NINE_D, all(Ace), all(Jack), all(Six), all(Eight)],
    &[all(Seven)],
);

/// The rubbish stands in the order in which a hand with nothing better shows it.
pub(crate) static TRADITIONAL: Ranking = Ranking::new(
    &[KD, TWO_H, FOUR_C, EIGHT_S, NINE_H, NINE_D, all(Ace), all(Jack), all(Six), all(Eight)],
    &[all(Nine), all(Four), all(Three), all(Two), all(King), all(Queen), all(Seven)],
)
.with_unordered_rubbish();
