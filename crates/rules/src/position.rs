use crate::{BySeat, Card, CardSet, IllegalMove, Rules, Seat, Tally, Trick};

/// Card play with every hand open: small, `Copy` and free of allocation, for search.
///
/// Get one from [`Hand::position`](crate::Hand::position).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    held: BySeat<CardSet>,
    stock: [Card; 8],
    undrawn: u8,
    trick: Trick,
    turn: Option<Seat>,
    won: BySeat<u8>,
    tricks_played: u8,
    opening_run: u8,
}

impl Position {
    pub(crate) fn new(
        rules: Rules,
        held: BySeat<CardSet>,
        stock: Option<[Card; 8]>,
        leader: Seat,
    ) -> Position {
        let drawn_from = stock.filter(|_| rules.game().draws());
        Position {
            rules,
            held,
            stock: drawn_from.unwrap_or([Card::from_index(0).expect("a card"); 8]),
            undrawn: if drawn_from.is_some() { 8 } else { 0 },
            trick: Trick::new(rules, leader),
            turn: Some(leader),
            won: BySeat::default(),
            tricks_played: 0,
            opening_run: 0,
        }
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who plays next; `None` once the hand is over.
    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        self.turn
    }

    /// The cards that `seat` holds now.
    #[inline]
    pub fn held(&self, seat: Seat) -> CardSet {
        self.held[seat]
    }

    /// The cards still to be drawn, top first. Only `alkort` has any.
    #[inline]
    pub fn stock(&self) -> &[Card] {
        &self.stock[self.stock.len() - usize::from(self.undrawn)..]
    }

    /// The trick being played; it has no cards between tricks.
    #[inline]
    pub fn trick(&self) -> &Trick {
        &self.trick
    }

    /// How many tricks are finished.
    #[inline]
    pub fn tricks_played(&self) -> usize {
        self.tricks_played.into()
    }

    /// The tricks that `seat` has won himself.
    #[inline]
    pub fn tricks_won(&self, seat: Seat) -> u32 {
        self.won[seat].into()
    }

    /// The tricks that `seat` and his partner have won.
    #[inline]
    pub fn side_tricks(&self, seat: Seat) -> u32 {
        self.tricks_won(seat)
            + self.rules.game().partner_of(seat).map_or(0, |partner| self.tricks_won(partner))
    }

    /// How many tricks one side took from the start before another took any.
    #[inline]
    pub fn opening_run(&self) -> u32 {
        self.opening_run.into()
    }

    /// The cards that the player on turn may play.
    #[inline]
    pub fn legal(&self) -> CardSet {
        match self.turn {
            None => CardSet::EMPTY,
            // Every later leader has just won a trick.
            Some(seat) if self.tricks_played == 0 && self.trick.cards().is_empty() => {
                self.held[seat] - CardSet::SEVENS
            }
            Some(seat) => self.held[seat],
        }
    }

    /// Plays a card for the player on turn. Returns the trick if the card finished it, and then
    /// makes any draws from the stock.
    #[inline]
    pub fn play(&mut self, card: Card) -> Result<Option<Trick>, IllegalMove> {
        let seat = self.turn.ok_or(IllegalMove::HandOver)?;
        if !self.legal().contains(card) {
            let held = self.held[seat].contains(card);
            return Err(if held {
                IllegalMove::OpeningSeven { seat, card }
            } else {
                IllegalMove::NotHeld { seat, card }
            });
        }
        self.held[seat] = self.held[seat].without(card);
        self.trick.add(seat, card);
        let trick = self.trick;
        match trick.winning() {
            Some((winner, _)) if trick.is_complete() => {
                self.finish_trick(winner);
                Ok(Some(trick))
            }
            _ => {
                self.turn = Some(self.rules.game().left_of(seat));
                Ok(None)
            }
        }
    }

    #[inline]
    fn finish_trick(&mut self, winner: Seat) {
        let game = self.rules.game();
        self.won[winner] += 1;
        self.tricks_played += 1;
        self.trick = Trick::new(self.rules, winner);
        if self.side_tricks(winner) == u32::from(self.tricks_played) {
            self.opening_run = self.tricks_played;
        }
        if self.tricks_played() <= game.drawing_tricks() {
            for seat in game.clockwise_from(winner) {
                self.held[seat] = self.held[seat].with(self.stock()[0]);
                self.undrawn -= 1;
            }
        }
        let ours = self.side_tricks(winner);
        let stops = game.stops_early(ours, u32::from(self.tricks_played) - ours);
        self.turn = (!stops && self.tricks_played() < game.tricks()).then_some(winner);
    }

    /// Each seat's points once the hand is over; partners both get their side's.
    pub fn points(&self) -> Option<Tally> {
        let game = self.rules.game();
        let points = |seat| game.points(self.side_tricks(seat), self.opening_run());
        self.turn.is_none().then(|| Tally::from_fn(game, points))
    }
}
