//! Numbers for cards and moves. Trained networks depend on them, so they never change.
//!
//! ```text
//! 0 … 43    44 … 87     88 … 131    132, 133, 134       135
//! CARD      keep:CARD   give:CARD   take:N, E and S     pass
//! ```

use alkort_rules::{Card, CardSet, Hand, Move, Rank, Seat, Suit};

/// No pack has fives or tens.
const RANKS: [Rank; 11] = {
    use Rank::*;
    [Two, Three, Four, Six, Seven, Eight, Nine, Jack, Queen, King, Ace]
};
pub const CARD_COUNT: usize = RANKS.len() * Suit::ALL.len();
const FIRST_KEEP: usize = CARD_COUNT;
const FIRST_GIVE: usize = 2 * CARD_COUNT;
const FIRST_TAKE: usize = 3 * CARD_COUNT;
const PASS: usize = FIRST_TAKE + 3;
pub const COUNT: usize = PASS + 1;

/// The move that each action stands for.
pub const MOVES: [Move; COUNT] = {
    let mut moves = [Move::Pass; COUNT];
    let mut number = 0;
    while number < CARD_COUNT {
        let card = Card::new(RANKS[number / 4], Suit::ALL[number % 4]);
        moves[number] = Move::Play(card);
        moves[FIRST_KEEP + number] = Move::Keep(card);
        moves[FIRST_GIVE + number] = Move::Give(card);
        number += 1;
    }
    moves[FIRST_TAKE] = Move::Take(Seat::North);
    moves[FIRST_TAKE + 1] = Move::Take(Seat::East);
    moves[FIRST_TAKE + 2] = Move::Take(Seat::South);
    moves
};

/// `None` for a five or a ten.
pub fn card_number(card: Card) -> Option<usize> {
    const NUMBERS: [Option<u8>; Card::COUNT] = {
        let (mut numbers, mut number) = ([None; Card::COUNT], 0);
        while let Move::Play(card) = MOVES[number] {
            numbers[card.index()] = Some(number as u8);
            number += 1;
        }
        numbers
    };
    NUMBERS[card.index()].map(usize::from)
}

/// `None` for a move that no game has.
pub fn action_of(choice: Move) -> Option<usize> {
    match choice {
        Move::Play(card) => card_number(card),
        Move::Keep(card) => Some(FIRST_KEEP + card_number(card)?),
        Move::Give(card) => Some(FIRST_GIVE + card_number(card)?),
        Move::Take(Seat::West) => None,
        Move::Take(seat) => Some(FIRST_TAKE + seat.index()),
        Move::Pass => Some(PASS),
    }
}

/// A one at the number of each of `cards`, and zeros elsewhere. It works a rank at a time, for speed.
#[inline]
pub fn write_cards(cards: CardSet, row: &mut [i8]) {
    const SUITS_HELD: [[i8; 4]; 16] = {
        let (mut table, mut bits) = ([[0; 4]; 16], 0);
        while bits < 16 {
            table[bits as usize] = [bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3];
            bits += 1;
        }
        table
    };
    for (suits, rank) in row[..CARD_COUNT].as_chunks_mut().0.iter_mut().zip(RANKS) {
        let bits = (cards & CardSet::of_rank(rank)).bits() >> Card::new(rank, Suit::Clubs).index();
        *suits = SUITS_HELD[bits as usize];
    }
}

/// A one at the action of each of `moves`.
pub fn mask_of(moves: &[Move]) -> [i8; COUNT] {
    let mut mask = [0; COUNT];
    for action in moves.iter().copied().filter_map(action_of) {
        mask[action] = 1;
    }
    mask
}

/// The mask of the player on turn. In card play it does without a list of his moves, for speed.
pub fn legal_mask(hand: &Hand) -> [i8; COUNT] {
    let Some(position) = hand.position() else { return mask_of(&hand.legal_moves()) };
    let mut mask = [0; COUNT];
    write_cards(position.legal(), &mut mask);
    mask
}
