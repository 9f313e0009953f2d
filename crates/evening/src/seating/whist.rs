//! Perfect schedules for 8, 12 and 16 players, known as whist tournaments. In one round fewer than there are
//! players, each has every other once as partner and twice as opponent. Seating one round at a time does not
//! find them.

use super::search::Tables;
use crate::change::GuestId;

// The first rounds, as North, East, South and West. In each later round the last player stays, and every
// other is replaced by the one with the next number.
const EIGHT: &[[usize; 4]] = &[[6, 1, 4, 5], [3, 0, 2, 7]];
const TWELVE: &[[usize; 4]] = &[[0, 1, 9, 11], [6, 3, 5, 10], [4, 8, 7, 2]];
/// With this one, nobody meets twice in the first five rounds.
const SIXTEEN: &[[usize; 4]] = &[[15, 0, 5, 10], [1, 4, 2, 8], [3, 14, 11, 12], [9, 7, 6, 13]];

/// Round `index`, counted from 0, if there is a schedule for so many guests.
pub fn round(guests: &[GuestId], index: usize) -> Option<Tables> {
    let first = [EIGHT, TWELVE, SIXTEEN].into_iter().find(|tables| 4 * tables.len() == guests.len())?;
    let last = guests.len() - 1;
    let guest = |&player: &usize| Some(guests[if player == last { last } else { (player + index) % last }]);
    Some(first.iter().map(|seats| seats.iter().map(guest).collect()).collect())
}
