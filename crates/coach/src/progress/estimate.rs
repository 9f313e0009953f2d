use serde::{Deserialize, Serialize};

/// Standard errors on either side of a 95% interval.
const SPREAD_95: f64 = 1.96;

/// An average, and how far off it may be at 95%.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Estimate {
    pub mean: f64,
    pub margin: f64,
}

impl Estimate {
    /// The sum of the amounts over the sum of the counts. Each pair is one hand: choices within a hand are
    /// not independent, so the error is worked out between hands. It takes two hands to have one.
    pub fn of_ratio(hands: &[(f64, f64)]) -> Option<Estimate> {
        let (amount, count) = hands.iter().fold((0.0, 0.0), |sum, hand| (sum.0 + hand.0, sum.1 + hand.1));
        if hands.len() < 2 || count == 0.0 {
            return None;
        }
        let mean = amount / count;
        let squares: f64 =
            hands.iter().map(|(amount, count)| amount - mean * count).map(|off| off * off).sum();
        let correction = hands.len() as f64 / (hands.len() - 1) as f64;
        Some(Estimate { mean, margin: SPREAD_95 * (squares * correction).sqrt() / count })
    }
}
