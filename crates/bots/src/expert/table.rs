//! Card play in one imagined deal, with the traces of earlier play that the policy reads.

use alkort_rules::{Game, HAND_SIZE};

use super::pack::{Cards, Pack, Place, bit};

/// How a hand ends, or is expected to. In Treikort, each seat's tricks. Otherwise the first seat's
/// side's points less the other side's, then its tricks less theirs.
pub type Outcome = [f32; 3];

/// Seats are numbered clockwise from 0, so that partners have the same parity.
#[derive(Clone, Copy)]
pub struct Table {
    pub pack: &'static Pack,
    pub hands: [Cards; 4],
    /// The cards that everyone knows to be out of play.
    pub gone: Cards,
    /// In `alkort`, the stock from the bottom up.
    pub stock: [u8; 8],
    pub undrawn: usize,
    pub turn: usize,
    /// How many cards the current trick has.
    pub in_trick: usize,
    pub winner: usize,
    pub winning: Place,
    /// The cards that would take the trick over.
    pub takers: Cards,
    pub won: [u8; 4],
    pub tricks_played: usize,
    opening_run: u8,
    pub shown: [u8; 4],
    /// The last card that each seat threw away, which suggests that he has none lower.
    pub discarded: [Option<u8>; 4],
    /// The lowest card with which each seat let an opponent keep a trick.
    pub ducked: [Option<u8>; 4],
}

impl Table {
    /// The table before the first lead. `stock` has its top card first; only `alkort` draws from it.
    pub fn new(pack: &'static Pack, hands: [Cards; 4], stock: &[u8], gone: Cards, leader: usize) -> Table {
        let draws = pack.game == Game::Alkort;
        Table {
            pack,
            hands,
            gone,
            stock: std::array::from_fn(|place| if draws { stock[7 - place] } else { 0 }),
            undrawn: if draws { 8 } else { 0 },
            turn: leader,
            in_trick: 0,
            winner: leader,
            winning: 0,
            takers: pack.all,
            won: [0; 4],
            tricks_played: 0,
            opening_run: 0,
            shown: hands.map(|hand| if pack.seats == 4 { pack.shown_from(hand) as u8 } else { 0 }),
            discarded: [None; 4],
            ducked: [None; 4],
        }
    }

    /// The seat `steps` places clockwise from `seat`, for at most a whole circuit.
    #[inline(always)]
    pub fn after(&self, seat: usize, steps: usize) -> usize {
        let sum = seat + steps;
        (if sum >= self.pack.seats { sum - self.pack.seats } else { sum }) & 3
    }

    #[inline(always)]
    pub fn allied(&self, one: usize, other: usize) -> bool {
        one == other || self.pack.seats == 4 && one ^ other == 2
    }

    /// The tricks of `seat`'s side, and those of everyone else.
    #[inline(always)]
    pub fn score(&self, seat: usize) -> (usize, usize) {
        let partner = if self.pack.seats == 4 { self.won[seat ^ 2] } else { 0 };
        let ours = usize::from(self.won[seat] + partner);
        (ours, self.tricks_played - ours)
    }

    #[inline(always)]
    pub fn legal(&self) -> Cards {
        let opening = self.tricks_played == 0 && self.in_trick == 0;
        self.hands[self.turn] & if opening { !self.pack.sevens } else { !0 }
    }

    /// The cards that the player on turn neither holds nor knows to be out of play.
    #[inline(always)]
    pub fn unseen(&self) -> Cards {
        self.pack.all & !self.gone & !self.hands[self.turn]
    }

    /// The mover's cards that would lose this trick, sevens aside.
    #[inline(always)]
    pub fn discards(&self) -> Cards {
        self.legal() & !self.pack.sevens & !self.takers
    }

    /// The cards that one of the mover's may yet have to meet.
    #[inline(always)]
    pub fn rivals(&self) -> Cards {
        self.unseen() | if self.in_trick > 0 && self.takers != 0 { bit(self.winning) } else { 0 }
    }

    #[inline(always)]
    pub fn play(&mut self, card: Place) {
        let (pack, seat) = (self.pack, self.turn);
        self.hands[seat] &= !bit(card);
        self.gone |= bit(card);
        if self.takers & bit(card) != 0 {
            (self.winner, self.winning) = (seat, card);
            self.takers = if self.in_trick == 0 && pack.is_seven(card) { 0 } else { pack.beaten_by[card] };
        } else {
            if !pack.is_seven(card) {
                self.discarded[seat] = Some(card as u8);
            }
            if self.takers != 0 && !self.allied(seat, self.winner) {
                self.ducked[seat] = Some(self.ducked[seat].unwrap_or(u8::MAX).min(self.winning as u8));
            }
        }
        self.in_trick += 1;
        self.turn = self.after(seat, 1);
        if self.in_trick == pack.seats {
            self.finish_trick();
        }
    }

    #[inline(always)]
    fn finish_trick(&mut self) {
        self.won[self.winner] += 1;
        self.tricks_played += 1;
        (self.turn, self.in_trick, self.takers) = (self.winner, 0, self.pack.all);
        if self.score(self.winner).1 == 0 {
            self.opening_run += 1;
        }
        if self.undrawn > 0 {
            for steps in 0..4 {
                self.undrawn -= 1;
                self.hands[self.after(self.winner, steps)] |= bit(self.stock[self.undrawn].into());
            }
        }
    }

    #[inline(always)]
    pub fn is_over(&self) -> bool {
        let (ours, theirs) = self.score(0);
        let settled = self.pack.game.is_traditional_alkort() && self.has_majority() && ours.min(theirs) > 0;
        self.hands[self.turn] == 0 || settled
    }

    /// Whether one side has more than half the hand's tricks.
    #[inline(always)]
    pub fn has_majority(&self) -> bool {
        let (ours, theirs) = self.score(0);
        ours.max(theirs) > self.pack.game.tricks() / 2
    }

    /// The outcome of a hand that is over.
    pub fn outcome(&self) -> Outcome {
        if self.pack.game.is_treikort() {
            return [0, 1, 2].map(|seat| self.won[seat].into());
        }
        let (ours, theirs) = self.score(0);
        let run = self.pack.game.is_traditional_alkort() && usize::from(self.opening_run) > HAND_SIZE / 2;
        let points = if run { self.opening_run.into() } else { 1.0 };
        [if ours > theirs { points } else { -points }, ours as f32 - theirs as f32, 0.0]
    }

    /// What `seat` plays for in a single hand: its result, and a little for each trick.
    #[inline(always)]
    pub fn utility(&self, outcome: Outcome, seat: usize) -> f32 {
        const TRICK: f32 = 0.02;
        if self.pack.game.is_treikort() {
            outcome[seat]
        } else {
            side_sign(seat) * (outcome[0] + TRICK * outcome[1])
        }
    }
}

/// 1 for the first seat's side and -1 for the other.
#[inline(always)]
pub fn side_sign(seat: usize) -> f32 {
    if seat.is_multiple_of(2) { 1.0 } else { -1.0 }
}
