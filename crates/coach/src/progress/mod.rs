//! How a player is getting on, worked out from his reviewed hands. The host only stores what it is given.

mod drill;
mod estimate;
mod judged_hand;
mod report;

pub use drill::{Drill, DrillAnswer, DrillQuestion};
pub use estimate::Estimate;
pub use judged_hand::{JudgedHand, Mistake};
pub use report::{LevelMark, MatchReport, ProgressReport, Trend};
