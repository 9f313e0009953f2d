//! Who has played with whom, and what it costs to seat them together again.

use alkort_rules::Game;

use crate::change::GuestId;

/// A table's players in the order of its seats. `None` is a bot.
pub type Seats = [Option<GuestId>];

// Each is the cost of one earlier occasion, so a third meeting costs more than a second. For opponents the
// occasions are squared, so that two people seldom meet a third time while others have not met twice.
const PARTNERS_AGAIN: u32 = 40;
const OPPONENTS_AGAIN: u32 = 2;
const SAME_TABLE_AGAIN: u32 = 1;
const BOT_AS_PARTNER_AGAIN: u32 = 400;
const BOT_AT_TABLE_AGAIN: u32 = 200;
/// Gaps are spread over the tables, so that nobody sits alone with bots while others have none.
const TWO_BOTS_AT_A_TABLE: u32 = 20_000;

#[derive(Clone, Copy, Default)]
struct Met {
    as_partners: u32,
    as_opponents: u32,
}

#[derive(Clone)]
pub struct Meetings {
    has_partners: bool,
    /// The row and column after the last guest's are those of the bots.
    bots: usize,
    counts: Vec<Met>,
}

impl Meetings {
    pub fn none(game: Game, guests: usize) -> Meetings {
        let counts = vec![Met::default(); (guests + 1) * (guests + 1)];
        Meetings { has_partners: game.has_partners(), bots: guests, counts }
    }

    fn cell(&self, one: Option<GuestId>, other: Option<GuestId>) -> usize {
        let (one, other) = (one.unwrap_or(self.bots), other.unwrap_or(self.bots));
        one.min(other) * (self.bots + 1) + one.max(other)
    }

    /// Partners sit opposite each other.
    fn are_partners(&self, first: usize, second: usize) -> bool {
        self.has_partners && second == first + 2
    }

    pub fn add(&mut self, seats: &Seats) {
        for (first, second) in pairs(seats.len()) {
            let (cell, are_partners) =
                (self.cell(seats[first], seats[second]), self.are_partners(first, second));
            let met = &mut self.counts[cell];
            *if are_partners { &mut met.as_partners } else { &mut met.as_opponents } += 1;
        }
    }

    /// Of seating this table next.
    pub fn cost(&self, seats: &Seats) -> u32 {
        let cost_of_pair = |(first, second): (usize, usize)| {
            let Met { as_partners, as_opponents } = self.counts[self.cell(seats[first], seats[second])];
            let in_all = as_partners + as_opponents;
            match (seats[first].and(seats[second]), self.are_partners(first, second)) {
                (Some(_), true) => PARTNERS_AGAIN * as_partners + SAME_TABLE_AGAIN * in_all,
                (Some(_), false) => OPPONENTS_AGAIN * as_opponents.pow(2) + SAME_TABLE_AGAIN * in_all,
                (None, _) if seats[first] == seats[second] => TWO_BOTS_AT_A_TABLE,
                (None, true) => BOT_AS_PARTNER_AGAIN * as_partners + BOT_AT_TABLE_AGAIN * in_all,
                (None, false) => BOT_AT_TABLE_AGAIN * in_all,
            }
        };
        pairs(seats.len()).map(cost_of_pair).sum()
    }
}

fn pairs(seats: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..seats).flat_map(|second| (0..second).map(move |first| (first, second)))
}
