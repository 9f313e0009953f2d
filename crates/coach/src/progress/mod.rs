//! How a player is getting on, worked out from his reviewed hands. The host only stores what it is given.

mod drill;
mod estimate;
mod judged_hand;
mod rating;
mod report;
mod results;
mod trend;

pub use drill::{Drill, DrillAnswer, DrillQuestion};
pub use estimate::Estimate;
pub use judged_hand::{JudgedHand, Mistake};
pub use rating::{LevelMark, MeasuredLevel, Rating};
pub use report::{MatchReport, ProgressReport};
pub use results::Results;
pub use trend::Trend;
