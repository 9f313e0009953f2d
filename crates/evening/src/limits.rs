//! How large an evening may be.

/// Those who take part at one time.
pub const MOST_GUESTS: usize = 200;
/// Those who have left included.
pub const MOST_NAMES: usize = 1_000;
/// So many seat all the guests, in any game.
pub const MOST_TABLES: usize = MOST_GUESTS / 2;
pub const MOST_ROUNDS: usize = 30;
/// No side can reach the highest target of a match before the last of so many hands.
pub const MOST_HANDS: usize = 12;
/// Once the log is so long, only the organiser can add to it.
pub const LAST_CHANGE_BY_GUESTS: u64 = 50_000;
pub const LAST_CHANGE: u64 = 100_000;
