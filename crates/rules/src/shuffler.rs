use std::fmt;

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{BySeat, Card, CardSet, Deal, DealError, Game, HAND_SIZE, Match, Rules, Seat};

/// Deals cards from a key.
///
/// A hand's cards depend on the key, the game and the hand's number alone, the same on every
/// platform and in every version. Whoever knows the key knows the cards, so `Debug` does not show it.
#[derive(Clone)]
pub struct Shuffler {
    key: [u8; 32],
}

impl Shuffler {
    /// For deals that can be repeated.
    pub fn from_seed(seed: u64) -> Shuffler {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Shuffler { key }
    }

    /// For deals that cannot be guessed, given a key from the system's entropy.
    pub fn from_key(key: [u8; 32]) -> Shuffler {
        Shuffler { key }
    }

    /// Deals hand `number` of a match. Without a `dealer` who is in the game, one is drawn by lot.
    pub fn deal(&self, game: Game, number: u64, dealer: Option<Seat>) -> Deal {
        let mut random = self.stream(number);
        let cards = shuffled(Rules::new(game).ranking().pack(), &mut random);
        let seats = game.seats();
        let dealer = dealer
            .filter(|seat| seats.contains(seat))
            .unwrap_or_else(|| seats[below(seats.len(), &mut random)]);
        let mut hands: BySeat<Vec<Card>> = BySeat::default();
        for (&seat, hand) in seats.iter().zip(cards.chunks(HAND_SIZE)) {
            hands[seat] = hand.to_vec();
        }
        Deal::new(game, dealer, &hands, Some(&cards[seats.len() * HAND_SIZE..]))
            .expect("the whole pack is dealt")
    }

    /// Deals the match's next hand and starts it.
    pub fn deal_next(&self, played: &mut Match) -> Result<(), DealError> {
        let number = played.hands().len() as u64;
        played.start_hand(self.deal(played.rules().game(), number, played.next_dealer()))
    }

    /// Gives the hand in play a stock if its record left that out, so that a weak hand can take it.
    pub fn complete_stock(&self, played: &mut Match) {
        let game = played.rules().game();
        let Some(hand) = played.current().filter(|hand| hand.turn().is_some()).cloned() else { return };
        if hand.deal().stock().is_some() || game.stock_size() == 0 {
            return;
        }
        let (number, hands) = (played.hands().len() - 1, hand.deal().hands());
        let undealt = hands.0.into_iter().fold(played.rules().ranking().pack(), |left, held| left - held);
        let stock = shuffled(undealt, &mut self.stream(number as u64));
        let listed = BySeat::from_fn(|seat| hands[seat].iter().collect());
        let deal =
            Deal::new(game, hand.deal().dealer(), &listed, Some(&stock)).expect("the whole pack is dealt");
        *played = played.first_hands(number).replayed(deal, hand.moves());
    }

    fn stream(&self, number: u64) -> ChaCha12Rng {
        let mut random = ChaCha12Rng::from_seed(self.key);
        random.set_stream(number);
        random
    }
}

impl fmt::Debug for Shuffler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shuffler").finish_non_exhaustive()
    }
}

/// Fisher–Yates, written out because `rand` does not promise the same shuffle between its versions.
fn shuffled(cards: CardSet, random: &mut ChaCha12Rng) -> Vec<Card> {
    let mut cards: Vec<Card> = cards.iter().collect();
    for last in (1..cards.len()).rev() {
        cards.swap(last, below(last + 1, random));
    }
    cards
}

/// Draws again on a number past the bound, since taking a remainder would favour the low ones.
fn below(bound: usize, random: &mut ChaCha12Rng) -> usize {
    loop {
        let drawn = random.next_u32() as usize & (bound.next_power_of_two() - 1);
        if drawn < bound {
            return drawn;
        }
    }
}
