//! Bots and hints. Internal to the `alkort` binary: anything here may change in any release.

mod beginner;
mod bot;
mod deduction;
mod effort;
mod error;
pub mod expert;
mod hint;
mod inference;
mod level;
mod on_turn;
mod regular;
mod situation;
mod unit;

pub use bot::Bot;
pub use effort::Effort;
pub use error::BotError;
pub use expert::networks;
pub use hint::{Hint, HintReason, hint, hint_with};
pub use level::{Level, UnknownLevel};
pub use on_turn::seat_on_turn;
pub use situation::Situation;
pub use unit::{Unit, hand_result};
