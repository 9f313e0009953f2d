//! A pack renumbered from the least useful card to the best, so that comparing cards is bit arithmetic.

use std::sync::LazyLock;

use alkort_rules::{Card, CardSet, Game, Rank, Rules, Tier};

/// A card's place in its [`Pack`].
pub type Place = usize;
/// A one bit at each card's place.
pub type Cards = u64;

/// The most groups of equal cards in any pack.
pub const CLASSES: usize = 17;

pub struct Pack {
    pub game: Game,
    pub seats: usize,
    pub all: Cards,
    pub sevens: Cards,
    pub tops: Cards,
    pub rubbish: Cards,
    /// Which group of equals each card is in, counted from the lowest.
    pub class: [u8; 64],
    pub equals: [Cards; 64],
    /// The cards of higher classes.
    pub above: [Cards; 64],
    pub beaten_by: [Cards; 64],
    pub beats: [Cards; 64],
    /// The cards that would be shown or paid as a hand's highest in preference to this one.
    pub shown_before: [Cards; 64],
    /// The cards that save a traditional hand from being weak.
    pub strong: Cards,
    cards: Vec<Card>,
}

static PACKS: LazyLock<Vec<(Rules, Pack)>> = LazyLock::new(|| {
    let reordered = ["two-high", "reversed"]
        .map(|order| Rules::new(Game::Alkort).with("ranking", order).expect("a house rule"));
    Game::ALL.map(Rules::new).into_iter().chain(reordered).map(|rules| (rules, Pack::new(rules))).collect()
});

impl Pack {
    pub fn of(rules: Rules) -> &'static Pack {
        let same =
            |other: Rules| other.game() == rules.game() && other.ranking_order() == rules.ranking_order();
        &PACKS.iter().find(|(other, _)| same(*other)).expect("every ranking is listed").1
    }

    fn new(rules: Rules) -> Pack {
        let (game, ranking) = (rules.game(), rules.ranking());
        // Traditional rubbish has no rank, but a card that takes more and yields to less is worth more.
        let worth = |card: Card| match card.rank() {
            _ if !game.is_traditional_alkort() || ranking.tier(card) != Tier::Rubbish => {
                ranking.strength(card)
            }
            Rank::Queen => 2,
            Rank::King => 3,
            Rank::Three => 5,
            Rank::Two => 6,
            _ => 4,
        };
        let mut cards: Vec<Card> = ranking.pack().iter().collect();
        cards.sort_by_key(|&card| worth(card));
        let select = |test: &dyn Fn(Card) -> bool| {
            cards.iter().enumerate().fold(0, |set, (place, &card)| set | Cards::from(test(card)) << place)
        };
        let relation = |test: &dyn Fn(Card, Card) -> bool| {
            std::array::from_fn(|place| {
                cards.get(place).map_or(0, |&card| select(&|other| test(card, other)))
            })
        };
        let mut class = [0; 64];
        for place in 1..cards.len() {
            class[place] = class[place - 1] + u8::from(worth(cards[place]) > worth(cards[place - 1]));
        }
        let alone = |card| CardSet::EMPTY.with(card);
        Pack {
            game,
            seats: game.seats().len(),
            all: select(&|_| true),
            sevens: select(&Card::is_seven),
            tops: select(&|card| ranking.tier(card) == Tier::Top),
            rubbish: select(&|card| ranking.tier(card) == Tier::Rubbish),
            class,
            equals: relation(&|card, other| worth(other) == worth(card)),
            above: relation(&|card, other| worth(other) > worth(card)),
            beaten_by: relation(&|card, other| ranking.beats(other, card)),
            beats: relation(&|card, other| ranking.beats(card, other)),
            shown_before: relation(&|card, other| ranking.highest(alone(card).with(other)) != Some(card)),
            strong: select(&|card| !ranking.is_weak(alone(card))),
            cards,
        }
    }

    pub fn card(&self, place: Place) -> Card {
        self.cards[place]
    }

    pub fn place(&self, card: Card) -> Option<Place> {
        self.cards.iter().position(|&other| other == card)
    }

    /// The card that the rules call the highest of a hand that is not empty.
    pub fn shown_from(&self, hand: Cards) -> Place {
        descending(hand).find(|&card| self.shown_before[card] & hand == 0).expect("a card in the hand")
    }

    /// Whether two cards of one hand would fare alike against each of `rivals`.
    #[inline(always)]
    pub fn interchangeable(&self, one: Place, other: Place, rivals: Cards) -> bool {
        let differ = (self.beats[one] ^ self.beats[other]) | (self.beaten_by[one] ^ self.beaten_by[other]);
        differ & rivals == 0 && self.is_seven(one) == self.is_seven(other)
    }

    #[inline(always)]
    pub fn is_seven(&self, card: Place) -> bool {
        self.sevens & bit(card) != 0
    }

    /// The card that a weak hand misses most: a seven, or else its best.
    pub fn dearest(&self, hand: Cards) -> Place {
        descending(hand & self.sevens).chain(descending(hand)).next().unwrap_or_default()
    }

    /// The card that a hand misses least: its lowest, a seven only if it has nothing else.
    pub fn cheapest(&self, hand: Cards) -> Place {
        lowest(if hand & !self.sevens == 0 { hand } else { hand & !self.sevens })
    }
}

#[inline(always)]
pub fn bit(card: Place) -> Cards {
    1 << card
}

#[inline(always)]
pub fn count(cards: Cards) -> usize {
    cards.count_ones() as usize
}

#[inline(always)]
pub fn lowest(cards: Cards) -> Place {
    cards.trailing_zeros() as usize & 63
}

#[inline(always)]
pub fn ascending(mut cards: Cards) -> impl Iterator<Item = Place> {
    std::iter::from_fn(move || {
        let card = (cards != 0).then(|| lowest(cards))?;
        cards &= cards - 1;
        Some(card)
    })
}

#[inline(always)]
pub fn descending(mut cards: Cards) -> impl Iterator<Item = Place> {
    std::iter::from_fn(move || {
        let card = cards.checked_ilog2()? as usize;
        cards ^= bit(card);
        Some(card)
    })
}
