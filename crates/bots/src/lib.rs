//! Bots and hints. Internal to the `alkort` binary: anything here may change in any release.

mod beginner;
mod bot;
pub mod expert;
mod hint;
mod inference;
mod level;
mod regular;
mod situation;
mod unit;

pub use bot::{Bot, BotError, Effort, seat_on_turn};
pub use expert::networks;
pub use hint::{Hint, HintReason, hint, hint_with};
pub use level::{Level, UnknownLevel};
pub use situation::Situation;
pub use unit::{Unit, result as hand_result};
