//! Each game's values, and how a question about one becomes a question about tricks.

use std::fmt;

use alkort_rules::{Position, Seat};

/// What a hand of traditional Alkort can be worth.
const POINT_DIFFERENCES: [i32; 12] = [-9, -8, -7, -6, -5, -1, 1, 5, 6, 7, 8, 9];
const TRICK_COUNTS: [i32; 12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

/// The least and the most that a value can be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    /// The value, if the bounds have met.
    pub fn exact(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// What the tricks already played say about the value for `seat`.
    pub(crate) fn before_search(position: &Position, seat: Seat) -> Bounds {
        let mut bounds = Bounds { lower: i32::MIN, upper: i32::MAX };
        for &value in possible_values(position) {
            match Question::reaches(position, seat, value) {
                Question::Settled(true) => (bounds.lower, bounds.upper) = (value, value),
                Question::Settled(false) => break,
                Question::Open { .. } => bounds.upper = value,
            }
        }
        bounds
    }

    /// The values not yet known to be reached or missed, from the lowest.
    pub(crate) fn open(self, position: &Position) -> impl DoubleEndedIterator<Item = i32> + use<> {
        possible_values(position)
            .iter()
            .copied()
            .filter(move |&value| self.lower < value && value <= self.upper)
    }

    /// Takes in whether `value`, one of the open ones, is reached.
    pub(crate) fn learn(&mut self, position: &Position, value: i32, reached: bool) {
        if reached {
            self.lower = value;
        } else {
            self.upper = self.open(position).rfind(|&open| open < value).unwrap_or(self.lower);
        }
    }
}

/// `4`, or `3 to 5`.
impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exact() {
            Some(value) => write!(f, "{value}"),
            None => write!(f, "{} to {}", self.lower, self.upper),
        }
    }
}

fn possible_values(position: &Position) -> &'static [i32] {
    if position.rules().game().runs_score() { &POINT_DIFFERENCES } else { &TRICK_COUNTS }
}

/// The value of a finished hand for `seat`; `None` while it is being played.
pub fn final_value(position: &Position, seat: Seat) -> Option<i32> {
    let (game, points) = (position.rules().game(), position.points()?);
    Some(if game.runs_score() {
        points[seat] as i32 - points[game.left_of(seat)] as i32
    } else {
        position.side_tricks(seat) as i32
    })
}

/// What `seat`'s side is to do with the tricks that are left.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Goal {
    pub seat: Seat,
    pub tricks: i32,
    /// Whether they must be the very next ones.
    pub in_a_row: bool,
}

/// Whether a value is reached, put in terms of tricks.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Question {
    /// The tricks already played give the answer.
    Settled(bool),
    /// The answer is yes if the goal can be forced; or, unless `wanted`, if it cannot.
    Open { goal: Goal, wanted: bool },
}

impl Question {
    /// Can `seat` guarantee at least `value`?
    pub fn reaches(position: &Position, seat: Seat, value: i32) -> Question {
        if let Some(result) = final_value(position, seat) {
            return Question::Settled(result >= value);
        }
        let game = position.rules().game();
        let (seat, total, in_a_row, wanted) = match game.shortest_run().map(|run| run as i32) {
            None => (seat, value, false, true),
            // More than a point takes an opening run of that length.
            Some(shortest) if value >= 2 => (seat, value.max(shortest), true, true),
            // The shortest run is also the number of tricks that win the hand.
            Some(shortest) if value >= 0 => (seat, shortest, false, true),
            // Losing no more than so many points means stopping the other side's run before it is longer.
            Some(shortest) => (game.left_of(seat), 1_i32.saturating_sub(value).max(shortest), true, false),
        };
        let (finished, won) = (position.tricks_played() as i32, position.side_tricks(seat) as i32);
        let tricks = total.saturating_sub(won);
        if (in_a_row && won < finished) || tricks > game.tricks() as i32 - finished {
            Question::Settled(!wanted)
        } else if tricks <= 0 {
            Question::Settled(wanted)
        } else {
            Question::Open { goal: Goal { seat, tricks, in_a_row }, wanted }
        }
    }
}
