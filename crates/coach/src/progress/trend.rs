//! Whether a player has really changed, however often he asks.
//!
//! A test at 95% after every match would in the end tell most players that they had. So the question is put
//! only at fixed numbers of hands, ever further apart, and each time more strictly.

use alkort_rules::Game;
use serde::Serialize;

use super::judged_hand::JudgedHand;

pub const FIRST_TEST: usize = 20;
/// In standard errors. Chance passes these tests 0.93%, 0.74%, 0.58%… of the time, which sum to under 4.5%.
const FIRST_BAR: f64 = 2.6;
const BAR_RISES_BY: f64 = 0.08;

/// How a player's later hands compare with his first third.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub enum Trend {
    TooFewHands,
    Better,
    NoClearChange,
    Worse,
}

impl Trend {
    /// `hands` are oldest first, and each has a choice that counts.
    pub fn of(game: Game, hands: &[JudgedHand]) -> Trend {
        let tests = std::iter::successors(Some(FIRST_TEST), |count| Some(count * 3 / 2));
        let Some((number, count)) = tests.take_while(|&count| count <= hands.len()).enumerate().last() else {
            return Trend::TooFewHands;
        };
        let losses: Vec<f64> =
            hands[..count].iter().map(|hand| hand.rated_loss(game) / f64::from(hand.choices)).collect();
        let (earlier, later) = losses.split_at(count / 3);
        let bar = FIRST_BAR + BAR_RISES_BY * number as f64;
        match excess(earlier, later) {
            errors if errors > bar => Trend::Better,
            errors if errors < -bar => Trend::Worse,
            _ => Trend::NoClearChange,
        }
    }
}

/// By how many standard errors the `earlier` losses rank above the `later`: the Mann–Whitney test. Ranks are
/// used because a rare blunder makes an average far less certain than it looks.
fn excess(earlier: &[f64], later: &[f64]) -> f64 {
    let mut sorted = later.to_vec();
    sorted.sort_by(f64::total_cmp);
    // An equal loss counts as half a lesser one.
    let lesser = |&loss: &f64| {
        (sorted.partition_point(|&other| other < loss) + sorted.partition_point(|&other| other <= loss))
            as f64
            / 2.0
    };
    let pairs = (earlier.len() * later.len()) as f64;
    let error = (pairs * (earlier.len() + later.len() + 1) as f64 / 12.0).sqrt();
    (earlier.iter().map(lesser).sum::<f64>() - pairs / 2.0) / error
}
