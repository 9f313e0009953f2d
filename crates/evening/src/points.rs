//! Points that need not be whole, since an average is never rounded.

use std::iter::Sum;

use serde::{Serialize, Serializer};

/// Points are compared in steps of about a millionth, so the order of adding cannot break a tie. It is a power
/// of two because no average of an evening then falls exactly between two steps.
const STEPS_A_POINT: f64 = (1 << 20) as f64;

#[derive(Debug, Clone, Copy, Default)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Points(pub f64);

impl Points {
    /// `None` if there are none.
    pub fn average(all: &[Points]) -> Option<Points> {
        (!all.is_empty()).then(|| Points(all.iter().copied().sum::<Points>().0 / all.len() as f64))
    }

    /// For comparing.
    pub fn steps(self) -> u64 {
        (self.0 * STEPS_A_POINT).round() as u64
    }

    /// With at most four decimals.
    pub fn text(self, decimal_mark: char) -> String {
        let parts = (self.0 * 10_000.0).round() as u64;
        let text = format!("{}{decimal_mark}{:04}", parts / 10_000, parts % 10_000);
        text.trim_end_matches('0').trim_end_matches(decimal_mark).to_owned()
    }
}

impl Sum for Points {
    fn sum<Each: Iterator<Item = Points>>(each: Each) -> Points {
        each.fold(Points(0.0), |sum, points| Points(sum.0 + points.0))
    }
}

/// Whole points are written as integers.
impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = Points(self.0.round());
        if whole.steps() == self.steps() {
            serializer.serialize_u64(whole.0 as u64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}
