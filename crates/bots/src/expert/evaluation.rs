//! What a search found out about each move.

use alkort_rules::Move;

/// Neighbouring deals of the chain are alike, so errors are worked out from this many runs of them.
const BATCHES: usize = 16;

/// Every legal move tried in the same imagined deals.
#[derive(Debug, Clone, PartialEq)]
pub struct Evaluation {
    pub(super) best: Move,
    /// The move of the highest value, leaving out discards that waste a card.
    pub highest: Move,
    /// Interchangeable moves, and their result in each deal.
    pub(super) groups: Vec<(Vec<Move>, Vec<f32>)>,
}

impl Evaluation {
    /// The move to make. Its value may fall a little short of another's: close calls go to more
    /// tricks and to the learnt policy, and in Treikort the thirteen counts for more than a trick.
    pub fn best(&self) -> Move {
        self.best
    }

    /// A legal move's expected result: in `alkort` the chance of winning the hand, in the traditional
    /// Alkort sets the side's points less the other side's, and in Treikort the seat's tricks.
    pub fn value(&self, choice: Move) -> Option<f64> {
        self.results(choice).map(mean)
    }

    /// Each legal move with its [`value`](Evaluation::value).
    pub fn values(&self) -> impl Iterator<Item = (Move, f64)> + '_ {
        self.groups.iter().flat_map(|(moves, results)| moves.iter().map(|&choice| (choice, mean(results))))
    }

    /// The standard error of the difference between two legal moves' values.
    pub fn standard_error(&self, one: Move, other: Move) -> Option<f64> {
        Some(paired_error(self.results(one)?, self.results(other)?))
    }

    /// Whether it can make no difference which of two legal moves is made.
    pub fn interchangeable(&self, one: Move, other: Move) -> bool {
        self.groups.iter().any(|(moves, _)| moves.contains(&one) && moves.contains(&other))
    }

    fn results(&self, choice: Move) -> Option<&[f32]> {
        self.groups.iter().find(|(moves, _)| moves.contains(&choice)).map(|(_, results)| &results[..])
    }
}

pub(super) fn mean(results: &[f32]) -> f64 {
    results.iter().copied().map(f64::from).sum::<f64>() / results.len() as f64
}

/// The standard error of the difference between two means over the same two or more deals.
pub(super) fn paired_error(one: &[f32], other: &[f32]) -> f64 {
    let size = (one.len() / BATCHES).max(1);
    let batches = one.chunks_exact(size).zip(other.chunks_exact(size));
    let differences: Vec<f64> = batches.map(|(one, other)| mean(one) - mean(other)).collect();
    let batches = differences.len() as f64;
    let centre = differences.iter().sum::<f64>() / batches;
    let spread: f64 =
        differences.iter().map(|difference| (difference - centre) * (difference - centre)).sum();
    (spread / (batches * (batches - 1.0))).sqrt()
}
