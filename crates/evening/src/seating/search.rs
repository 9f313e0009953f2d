//! Improving a round's seating by swapping people.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::meetings::Meetings;
use crate::change::GuestId;

pub type Tables = Vec<Vec<Option<GuestId>>>;

const SWAPS_A_TABLE: usize = 3_000;
/// At first a swap is kept even if it costs so much more, which gets the search out of dead ends.
const FIRST_TOLERANCE: usize = 6;

pub struct Search<'a> {
    pub meetings: &'a Meetings,
    /// Whether a player moves together with whoever sits opposite.
    pub partners_stay: bool,
    /// Whether a guest, or else a bot, may sit at the table with that index.
    pub may_sit: &'a dyn Fn(Option<GuestId>, usize) -> bool,
}

impl Search<'_> {
    /// The cheapest seating that it finds. In `tables`, everyone is where he may sit.
    pub fn improved(&self, mut tables: Tables, seed: u64) -> Tables {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut costs: Vec<u32> = tables.iter().map(|seats| self.meetings.cost(seats)).collect();
        let mut total: u32 = costs.iter().sum();
        let mut best = (total, tables.clone());
        let swaps = SWAPS_A_TABLE * tables.len();
        for swaps_left in (0..swaps).rev() {
            if best.0 == 0 {
                break;
            }
            let mut any_place =
                || (random.random_range(0..tables.len()), random.random_range(0..tables[0].len()));
            let (one, other) = (any_place(), any_place());
            self.swap(&mut tables, one, other);
            let (first, second) = (self.meetings.cost(&tables[one.0]), self.meetings.cost(&tables[other.0]));
            let mut new_total = total - costs[one.0] + first;
            if other.0 != one.0 {
                new_total = new_total - costs[other.0] + second;
            }
            let tolerance = (FIRST_TOLERANCE * swaps_left / swaps) as u32;
            let fits = |table: usize| tables[table].iter().all(|&player| (self.may_sit)(player, table));
            if new_total > total + tolerance || !fits(one.0) || !fits(other.0) {
                self.swap(&mut tables, one, other);
                continue;
            }
            (costs[one.0], costs[other.0], total) = (first, second, new_total);
            if total < best.0 {
                best = (total, tables.clone());
            }
        }
        best.1
    }

    /// A place is a table and a seat. Doing it twice undoes it.
    fn swap(&self, tables: &mut Tables, one: (usize, usize), other: (usize, usize)) {
        let mut exchange = |(table, seat): (usize, usize), (other_table, other_seat): (usize, usize)| {
            (tables[table][seat], tables[other_table][other_seat]) =
                (tables[other_table][other_seat], tables[table][seat]);
        };
        exchange(one, other);
        if self.partners_stay {
            let opposite = |(table, seat): (usize, usize)| (table, (seat + 2) % 4);
            exchange(opposite(one), opposite(other));
        }
    }
}
