//! Playing a position out many times, several times faster than [`Position::play`] can.

use std::hint::select_unpredictable;

use alkort_rules::{BySeat, Card, CardSet, Game, HAND_SIZE, Position, Rank, Seat, Suit};

use crate::value::MAJORITY;

/// A position prepared for playouts: hands are arrays to pick from, and nothing needs checking.
#[derive(Debug, Clone)]
pub struct Playout {
    start: Position,
    /// By a seat's place in [`Game::seats`]. Sevens come last, where the opening lead leaves them out.
    hands: [[Card; HAND_SIZE]; 4],
}

impl Playout {
    pub fn new(position: &Position) -> Playout {
        let mut hands = [[Card::new(Rank::Two, Suit::Clubs); HAND_SIZE]; 4];
        for (hand, &seat) in hands.iter_mut().zip(position.rules().game().seats()) {
            let held = position.held(seat);
            let cards = (held - CardSet::SEVENS).iter().chain(held & CardSet::SEVENS);
            hand.iter_mut().zip(cards).for_each(|(slot, card)| *slot = card);
        }
        Playout { start: *position, hands }
    }

    /// Plays to the end of the hand, and returns the tricks that each seat has then won himself.
    /// `choose` gets the legal cards at each turn, and answers with an index into them.
    #[inline]
    pub fn run(&self, choose: impl FnMut(&[Card]) -> usize) -> BySeat<u32> {
        match self.start.rules().game().seats().len() {
            2 => self.run_with::<2>(choose),
            3 => self.run_with::<3>(choose),
            _ => self.run_with::<4>(choose),
        }
    }

    #[inline]
    fn run_with<const SEATS: usize>(&self, mut choose: impl FnMut(&[Card]) -> usize) -> BySeat<u32> {
        let Playout { start, mut hands } = self.clone();
        let (game, ranking) = (start.rules().game(), start.rules().ranking());
        let seats = game.seats();
        let number = |seat| seats.iter().take_while(|&&other| other != seat).count();
        let mut won = BySeat::from_fn(|seat| start.tricks_won(seat));
        let Some(turn) = start.turn() else { return won };

        let (mut stock, mut held) = (start.stock(), start.held(turn).len());
        let (mut leader, mut played) = (number(start.trick().leader()), start.trick().cards().len());
        let mut winner = start.trick().winning().map_or(leader, |(seat, _)| number(seat));
        let mut beaten_by = start.trick().beaten_by();
        let mut leads = start.legal().len();
        while held > 0 && !is_settled(game, &won) {
            let mut take = |player: usize, choices: usize| {
                let hand = &mut hands[player];
                let chosen = choose(&hand[..choices]);
                let last = hand[held - 1];
                std::mem::replace(&mut hand[chosen], last)
            };
            if played == 0 {
                let card = take(leader, leads);
                beaten_by = select_unpredictable(card.is_seven(), CardSet::EMPTY, ranking.beaten_by(card));
            }
            for player in (played.max(1)..SEATS).map(|turn| (leader + turn) % SEATS) {
                let card = take(player, held);
                let takes_over = beaten_by.contains(card);
                beaten_by = select_unpredictable(takes_over, ranking.beaten_by(card), beaten_by);
                winner = select_unpredictable(takes_over, player, winner);
            }
            won[seats[winner]] += 1;
            if let Some((drawn, rest)) = stock.split_at_checked(SEATS) {
                for (turn, &card) in drawn.iter().enumerate() {
                    hands[(winner + turn) % SEATS][held - 1] = card;
                }
                stock = rest;
            } else {
                held -= 1;
            }
            (leader, played, leads) = (winner, 0, held);
        }
        won
    }
}

/// Traditional Alkort stops once one side has five tricks and the other has any.
#[inline]
fn is_settled(game: Game, won: &BySeat<u32>) -> bool {
    game.is_traditional_alkort() && {
        let side = |seat| won[seat] + game.partner_of(seat).map_or(0, |partner| won[partner]);
        let (one, other) = (side(Seat::North), side(game.left_of(Seat::North)));
        one.max(other) >= MAJORITY as u32 && one.min(other) > 0
    }
}
