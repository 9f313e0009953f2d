//! One ranking's cards and one game's seats, numbered for quick search, with their relations worked out.

use std::sync::LazyLock;

use alkort_rules::{Card, CardSet, Game, Rank, Rules, Seat, Tier};

use super::cards::{ByCard, PackCard, PackSet};
use crate::deduction::{shown_before, strong_cards};

/// A seat by its place among those that the game uses, clockwise from 0.
pub type Player = usize;

/// The player opposite, where four play.
#[inline(always)]
pub fn partner(player: Player) -> Player {
    player ^ 2
}

/// The most classes in any pack.
pub const CLASSES: usize = 17;

pub struct Pack {
    pub game: Game,
    pub players: usize,
    pub all: PackSet,
    pub sevens: PackSet,
    pub tops: PackSet,
    pub rubbish: PackSet,
    /// The cards that save a traditional hand from being weak.
    pub strong: PackSet,
    /// Cards of equal worth form a class. Classes are counted from the lowest.
    pub class: ByCard<u8>,
    /// The cards of the same class, this one included.
    pub equals: ByCard<PackSet>,
    /// The cards of higher classes.
    pub above: ByCard<PackSet>,
    pub beaten_by: ByCard<PackSet>,
    pub beats: ByCard<PackSet>,
    /// The cards that would be shown or paid as a hand's highest in preference to this one.
    pub shown_before: ByCard<PackSet>,
    cards: Vec<Card>,
    numbers: [Option<PackCard>; Card::COUNT],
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
        let worth = |card| worth(rules, card);
        let mut cards: Vec<Card> = ranking.pack().iter().collect();
        cards.sort_unstable_by_key(|&card| (worth(card), card.index()));
        let all = PackSet::below(PackCard::new(cards.len()));
        let select = |test: &dyn Fn(Card) -> bool| all.filter(|card| test(cards[card.number()]));
        let convert = |set: CardSet| select(&|card| set.contains(card));
        let for_each_card = |related: &dyn Fn(Card) -> PackSet| {
            ByCard(std::array::from_fn(|number| {
                cards.get(number).map_or(PackSet::EMPTY, |&card| related(card))
            }))
        };
        let mut class = [0; 64];
        for number in 1..cards.len() {
            class[number] = class[number - 1] + u8::from(worth(cards[number]) > worth(cards[number - 1]));
        }
        Pack {
            game,
            players: game.seats().len(),
            all,
            sevens: convert(CardSet::SEVENS),
            tops: select(&|card| ranking.tier(card) == Tier::Top),
            rubbish: select(&|card| ranking.tier(card) == Tier::Rubbish),
            strong: convert(strong_cards(ranking)),
            class: ByCard(class),
            equals: for_each_card(&|card| select(&|other| worth(other) == worth(card))),
            above: for_each_card(&|card| select(&|other| worth(other) > worth(card))),
            beaten_by: for_each_card(&|card| convert(ranking.beaten_by(card))),
            beats: for_each_card(&|card| select(&|other| ranking.beats(card, other))),
            shown_before: for_each_card(&|card| convert(shown_before(ranking, card))),
            numbers: std::array::from_fn(|index| {
                cards.iter().position(|card| card.index() == index).map(PackCard::new)
            }),
            cards,
        }
    }

    pub fn card(&self, card: PackCard) -> Card {
        self.cards[card.number()]
    }

    pub fn card_set(&self, cards: PackSet) -> CardSet {
        cards.ascending().map(|card| self.card(card)).collect()
    }

    /// `None` for a card that is not in the pack.
    pub fn pack_card(&self, card: Card) -> Option<PackCard> {
        self.numbers[card.index()]
    }

    /// It leaves out cards that are not in the pack.
    pub fn pack_set(&self, cards: CardSet) -> PackSet {
        cards.iter().filter_map(|card| self.pack_card(card)).collect()
    }

    pub fn seat(&self, player: Player) -> Seat {
        self.game.seats()[player]
    }

    /// `None` for a seat that the game does not use.
    pub fn player(&self, seat: Seat) -> Option<Player> {
        self.game.seats().iter().position(|&other| other == seat)
    }

    /// The player `steps` seats clockwise from `player`, for at most a whole circuit.
    #[inline(always)]
    pub fn player_after(&self, player: Player, steps: usize) -> Player {
        let sum = player + steps;
        // The last remainder changes nothing, but lets the compiler drop its bounds checks.
        (if sum >= self.players { sum - self.players } else { sum }) % 4
    }

    #[inline(always)]
    pub fn has_partners(&self) -> bool {
        self.players == 4
    }

    /// The card that the rules call the highest of a hand that is not empty.
    pub fn highest(&self, hand: PackSet) -> PackCard {
        hand.descending().find(|&card| !self.shown_before[card].overlaps(hand)).expect("a card in the hand")
    }

    /// Whether two cards of one hand would fare alike against each of `rivals`.
    #[inline(always)]
    pub fn interchangeable(&self, one: PackCard, other: PackCard, rivals: PackSet) -> bool {
        let differ = (self.beats[one] ^ self.beats[other]) | (self.beaten_by[one] ^ self.beaten_by[other]);
        !differ.overlaps(rivals) && self.sevens.contains(one) == self.sevens.contains(other)
    }

    /// The card that a weak hand would miss most: a seven, or else its best.
    pub fn best_to_keep(&self, hand: PackSet) -> PackCard {
        (hand & self.sevens).descending().chain(hand.descending()).next().unwrap_or_default()
    }

    /// The card that a hand would miss least: its lowest, a seven only if it has nothing else.
    pub fn best_to_give(&self, hand: PackSet) -> PackCard {
        let others = hand - self.sevens;
        if others.is_empty() { hand.lowest() } else { others.lowest() }
    }
}

/// A card's strength, except that unordered rubbish is worth more the more it takes and the less takes it.
fn worth(rules: Rules, card: Card) -> u8 {
    let ranking = rules.ranking();
    if !rules.game().has_unordered_rubbish() || ranking.tier(card) != Tier::Rubbish {
        return ranking.strength(card);
    }
    match card.rank() {
        Rank::Queen => 2,
        Rank::King => 3,
        Rank::Three => 5,
        Rank::Two => 6,
        _ => 4,
    }
}
