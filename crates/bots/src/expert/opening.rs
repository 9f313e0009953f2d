//! The stock and the tribute in an imagined deal. Choices not being searched follow a rule of thumb.

use super::pack::{Cards, Pack, Place, bit, lowest};
use super::table::Table;

#[derive(Clone, Copy)]
pub struct Opening {
    pub pack: &'static Pack,
    pub hands: [Cards; 4],
    /// The top of the stock, top card first.
    pub stock: [u8; 8],
    pub gone: Cards,
}

impl Opening {
    pub fn begin(&self, leader: usize) -> Table {
        Table::new(self.pack, self.hands, &self.stock, self.gone, leader)
    }

    pub fn take_stock(&mut self, seat: usize, kept: Place) {
        self.gone = self.hands[seat] & !bit(kept);
        self.hands[seat] = self.stock.iter().fold(bit(kept), |hand, &card| hand | bit(card.into()));
    }

    /// The first weak hand among `seats` takes the stock.
    pub fn offer_stock(&mut self, mut seats: impl Iterator<Item = usize>) {
        if let Some(seat) = seats.find(|&seat| self.hands[seat] & self.pack.strong == 0) {
            self.take_stock(seat, self.pack.dearest(self.hands[seat]));
        }
    }

    pub fn hand_over(&mut self, card: Place, from: usize, to: usize) {
        self.hands[from] &= !bit(card);
        self.hands[to] |= bit(card);
    }

    /// The whole tribute, with the highest card taken from `payer`.
    pub fn pay_tribute(&mut self, pope: usize, payer: usize) {
        self.exchange(self.pack.shown_from(self.hands[payer]), payer, pope);
        self.ask_for_seven(pope, third_seat(pope, payer));
    }

    pub fn ask_for_seven(&mut self, pope: usize, asked: usize) {
        let sevens = self.hands[asked] & self.pack.sevens;
        if sevens != 0 {
            self.exchange(lowest(sevens), asked, pope);
        }
    }

    fn exchange(&mut self, card: Place, payer: usize, pope: usize) {
        self.hand_over(card, payer, pope);
        self.hand_over(self.pack.cheapest(self.hands[pope]), pope, payer);
    }
}

/// The Treikort seat that is neither of two others.
pub fn third_seat(one: usize, other: usize) -> usize {
    3 - one - other
}
