use serde::Serialize;

use crate::{Card, CardSet, Rank, Rules, Seat, Suit, Tier};

/// Why a card is winning a trick, as data for an interface to put into words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum TrickReason {
    /// A led seven cannot be beaten.
    LedSeven { card: Card },
    /// `card` ranks above `over`, the strongest of the others.
    Higher { card: Card, over: Card },
    /// The earlier of equal cards wins; `over` came later.
    EarlierOfEquals { card: Card, over: Card },
    /// Only sevens followed `card`, and a seven that is not led beats nothing.
    SevenNotLed { card: Card, over: Card },
    /// Traditional rubbish took over: a two from a king or a queen, or a three from a queen.
    RubbishTakes { card: Card, over: Card },
    /// Traditional rubbish was led, and the rubbish that followed does not beat it.
    RubbishStands { card: Card },
}

/// The cards of one trick, finished or not. It knows who is winning, and why.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Trick {
    rules: Rules,
    leader: Seat,
    winner: Seat,
    cards: [Card; 4],
    len: u8,
    winning: u8,
}

impl Trick {
    /// The trick in which `leader` and the players after him have played `cards`. There is none if the
    /// game has no such seat or card, a card comes twice, or there are more cards than players.
    pub fn of(rules: Rules, leader: Seat, cards: &[Card]) -> Option<Trick> {
        let (game, pack) = (rules.game(), rules.ranking().pack());
        let different_cards_of_pack = (cards.iter().copied().collect::<CardSet>() & pack).len();
        let fits = different_cards_of_pack == cards.len() && cards.len() <= game.seats().len();
        if !fits || !game.seats().contains(&leader) {
            return None;
        }
        let mut trick = Trick::new(rules, leader);
        for (seat, &card) in game.clockwise_from(leader).zip(cards) {
            trick.add(seat, card);
        }
        Some(trick)
    }

    #[inline]
    pub(crate) fn new(rules: Rules, leader: Seat) -> Trick {
        let unplayed = Card::new(Rank::Two, Suit::Clubs);
        Trick { rules, leader, winner: leader, cards: [unplayed; 4], len: 0, winning: 0 }
    }

    /// The caller sees to it that the trick is not complete and that it is `seat`'s turn.
    #[inline]
    pub(crate) fn add(&mut self, seat: Seat, card: Card) {
        if self.beaten_by().contains(card) {
            self.winner = seat;
            self.winning = self.len;
        }
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
    }

    /// Who leads the trick.
    #[inline]
    pub fn leader(&self) -> Seat {
        self.leader
    }

    /// The cards in the order played.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards[..usize::from(self.len)]
    }

    /// The cards in the order played, each with its player.
    pub fn plays(&self) -> impl Iterator<Item = (Seat, Card)> + '_ {
        self.rules.game().clockwise_from(self.leader).zip(self.cards().iter().copied())
    }

    /// Whether everyone has played.
    #[inline]
    pub fn is_complete(&self) -> bool {
        usize::from(self.len) == self.rules.game().seats().len()
    }

    /// The card now winning and its player; `None` before the lead.
    #[inline]
    pub fn winning(&self) -> Option<(Seat, Card)> {
        self.cards().get(usize::from(self.winning)).map(|&card| (self.winner, card))
    }

    /// The cards that would be winning if played next: all before the lead, none after a led seven.
    #[inline]
    pub fn beaten_by(&self) -> CardSet {
        match self.winning() {
            None => self.rules.ranking().pack(),
            Some(_) if self.cards[0].is_seven() => CardSet::EMPTY,
            Some((_, card)) => self.rules.ranking().beaten_by(card),
        }
    }

    /// Why the winning card is winning; `None` until there is something to compare.
    pub fn reason(&self) -> Option<TrickReason> {
        let (_, card) = self.winning()?;
        if self.cards[0].is_seven() {
            return Some(TrickReason::LedSeven { card });
        }
        let (game, ranking) = (self.rules.game(), self.rules.ranking());
        let (earlier, later) = self.cards().split_at(usize::from(self.winning));
        let later = &later[1..];
        let rival = ranking.highest(earlier.iter().chain(later).copied().collect())?;
        let unordered = game.has_unordered_rubbish() && ranking.tier(card) == Tier::Rubbish;
        let equal = later.iter().find(|&&other| ranking.strength(other) == ranking.strength(card));

        Some(if unordered && !earlier.is_empty() {
            // Rubbish takes over only from a king or a queen, which itself takes over from nothing.
            TrickReason::RubbishTakes { card, over: earlier[0] }
        } else if let Some(&over) = equal {
            TrickReason::EarlierOfEquals { card, over }
        } else if rival.is_seven() && game.unled_seven_beats_nothing() {
            TrickReason::SevenNotLed { card, over: rival }
        } else if unordered {
            TrickReason::RubbishStands { card }
        } else {
            TrickReason::Higher { card, over: rival }
        })
    }
}
