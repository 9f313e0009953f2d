use serde::Serialize;

use crate::{BySeat, Card, CardSet, Game, HAND_SIZE, Rules, Seat};

/// Why a deal cannot be made, or cannot come next in a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum DealError {
    #[error("{card:#} is not in the pack of {game}")]
    NotInPack { card: Card, game: Game },
    #[error("{card:#} is dealt twice")]
    DealtTwice { card: Card },
    #[error("{seat:#} has {count} cards instead of {expected}")]
    HandSize { seat: Seat, count: usize, expected: usize },
    #[error("{card:#} is missing from the deal, and {seat:#} has only {count} cards")]
    MissingFromHand { card: Card, seat: Seat, count: usize },
    #[error("the stock has {count} cards instead of {expected}")]
    StockSize { count: usize, expected: usize },
    #[error("{card:#} is missing from the deal, and the stock has only {count} cards")]
    MissingFromStock { card: Card, count: usize },
    #[error("nobody sits {seat:#} in this game")]
    NoSuchSeat { seat: Seat },
    #[error("the dealer must be {expected:#}, not {dealer:#}")]
    WrongDealer { dealer: Seat, expected: Seat },
    #[error("the deal is for {game}, which is not this match's game")]
    WrongGame { game: Game },
    #[error("the hand before is not finished")]
    HandUnfinished,
    #[error("the match has already ended")]
    MatchOver,
}

/// A whole pack as dealt, before any tribute or exchange. Every value of this type is valid.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Deal {
    game: Game,
    dealer: Seat,
    hands: BySeat<CardSet>,
    stock: Option<Box<[Card]>>,
}

impl Deal {
    /// Checks that the cards are exactly the game's pack, nine to a seat.
    ///
    /// `stock` has its top card first. Traditional Alkort may leave it out, and then nobody can take it.
    pub fn new(
        game: Game,
        dealer: Seat,
        hands: &BySeat<Vec<Card>>,
        stock: Option<&[Card]>,
    ) -> Result<Deal, DealError> {
        let absent =
            |seat: &Seat| !game.seats().contains(seat) && (*seat == dealer || !hands[*seat].is_empty());
        if let Some(seat) = Seat::ALL.into_iter().find(absent) {
            return Err(DealError::NoSuchSeat { seat });
        }
        let pack = Rules::new(game).ranking().pack();
        let mut undealt = pack;
        for &card in hands.0.iter().flatten().chain(stock.unwrap_or_default()) {
            if !pack.contains(card) {
                return Err(DealError::NotInPack { card, game });
            }
            if !undealt.contains(card) {
                return Err(DealError::DealtTwice { card });
            }
            undealt = undealt.without(card);
        }

        let missing = undealt.first().filter(|_| undealt.len() == 1);
        if let Some(&seat) = game.seats().iter().find(|&&seat| hands[seat].len() != HAND_SIZE) {
            let count = hands[seat].len();
            return Err(match missing {
                Some(card) if count < HAND_SIZE => DealError::MissingFromHand { card, seat, count },
                _ => DealError::HandSize { seat, count, expected: HAND_SIZE },
            });
        }
        let count = stock.map_or(0, <[Card]>::len);
        if count != game.stock_size() && !(stock.is_none() && game.weak_hand_may_take_stock()) {
            return Err(match missing {
                Some(card) => DealError::MissingFromStock { card, count },
                None => DealError::StockSize { count, expected: game.stock_size() },
            });
        }
        let stock = stock.filter(|stock| !stock.is_empty()).map(Box::from);
        Ok(Deal { game, dealer, hands: BySeat::from_fn(|seat| hands[seat].iter().copied().collect()), stock })
    }

    /// The rule set that the cards were dealt for.
    pub fn game(&self) -> Game {
        self.game
    }

    /// Who dealt.
    pub fn dealer(&self) -> Seat {
        self.dealer
    }

    /// Each seat's nine cards; empty for a seat that is not in use.
    pub fn hands(&self) -> BySeat<CardSet> {
        self.hands
    }

    /// The stock, top card first; `None` if the game has none or it was left out.
    pub fn stock(&self) -> Option<&[Card]> {
        self.stock.as_deref()
    }
}
