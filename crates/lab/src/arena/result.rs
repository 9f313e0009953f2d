use std::iter::Sum;
use std::time::Duration;

use alkort_bots::Unit;
use alkort_rules::Rules;
use serde::Serialize;

use super::settings::Arena;

/// How the first entrant did against the second.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ArenaResult {
    #[serde(flatten)]
    pub rules: Rules,
    pub seed: u64,
    pub deals: u32,
    pub seatings: usize,
    pub whole_matches: bool,
    pub unit: Unit,
    /// His mean result.
    pub score: f64,
    /// What an equal player would score.
    pub par: f64,
    /// `score` minus `par`.
    pub edge: f64,
    /// Holds the true edge 95 times in 100. One deal gives none.
    pub interval: Option<[f64; 2]>,
    pub bots: [Pace; 2],
}

/// How long an entrant took over his moves, by the wall clock.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Pace {
    pub name: String,
    pub moves: u64,
    pub mean_ms: f64,
    pub max_ms: f64,
}

impl ArenaResult {
    /// `scores` has one mean for each deal, since the seatings of a deal are not independent.
    pub(super) fn new(arena: &Arena, scores: &[f64], times: [MoveTimes; 2]) -> ArenaResult {
        let (game, seatings) = (arena.rules.game(), arena.seatings().len());
        let unit = if arena.whole_matches { Unit::Chance } else { Unit::of(game) };
        let par = match unit {
            Unit::Chance => 1.0 / seatings as f64,
            Unit::Points => 0.0,
            Unit::Tricks => game.tricks() as f64 / seatings as f64,
        };
        let score = mean(scores);
        let edge = score - par;
        ArenaResult {
            rules: arena.rules,
            seed: arena.seed,
            deals: arena.deals.get(),
            seatings,
            whole_matches: arena.whole_matches,
            unit,
            score,
            par,
            edge,
            interval: margin(scores).map(|margin| [edge - margin, edge + margin]),
            bots: [0, 1].map(|entrant| times[entrant].pace(arena.entrants[entrant].name())),
        }
    }
}

pub(crate) fn mean(scores: &[f64]) -> f64 {
    scores.iter().sum::<f64>() / scores.len() as f64
}

/// Half the width of Student's 95% interval for the mean.
pub(crate) fn margin(scores: &[f64]) -> Option<f64> {
    let (count, mean) = (scores.len() as f64, mean(scores));
    let freedom = count - 1.0;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / freedom;
    // The quantile as a series in 1/freedom, within 1% from three deals on.
    let series = [1.959_964, 2.372_272, 2.822_499, 2.555_849, 1.589_534];
    let quantile = series.iter().rev().fold(0.0, |sum, term| sum / freedom + term);
    match scores.len() {
        0 | 1 => None,
        2 => Some(12.706 * (variance / count).sqrt()),
        _ => Some(quantile * (variance / count).sqrt()),
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct MoveTimes {
    moves: u64,
    total: Duration,
    longest: Duration,
}

impl MoveTimes {
    pub(super) fn add(&mut self, taken: Duration) {
        *self = [*self, MoveTimes { moves: 1, total: taken, longest: taken }].into_iter().sum();
    }

    fn pace(self, name: &str) -> Pace {
        Pace {
            name: name.to_owned(),
            moves: self.moves,
            mean_ms: self.total.as_secs_f64() * 1000.0 / self.moves as f64,
            max_ms: self.longest.as_secs_f64() * 1000.0,
        }
    }
}

impl Sum for MoveTimes {
    fn sum<I: Iterator<Item = MoveTimes>>(times: I) -> MoveTimes {
        times.fold(MoveTimes::default(), |sum, times| MoveTimes {
            moves: sum.moves + times.moves,
            total: sum.total + times.total,
            longest: sum.longest.max(times.longest),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::margin;

    #[test]
    fn the_margin_follows_students_table() {
        assert_eq!(margin(&[1.0]), None);
        // Scores of ±1 in equal numbers have a standard error of 1/√(count − 1).
        for (count, quantile) in [(2, 12.706), (4, 3.182), (10, 2.262), (1000, 1.962)] {
            let scores = [1.0, -1.0].repeat(count / 2);
            let found = margin(&scores).unwrap() * (count as f64 - 1.0).sqrt();
            assert!((found - quantile).abs() < 0.01, "{count}: {found}");
        }
    }
}
