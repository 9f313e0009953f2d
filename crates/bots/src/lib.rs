//! Bots, hints, review and the arena. Internal to the `alkort` binary: anything here may change in any
//! release.

pub mod arena;
mod beginner;
mod bot;
pub mod expert;
mod hint;
mod inference;
mod level;
pub mod protocol;
mod regular;
pub mod review;
mod situation;
mod unit;

pub use bot::{Bot, BotError, Effort};
pub use hint::{Hint, HintReason, hint, hint_with};
pub use level::{Level, UnknownLevel};
pub use unit::Unit;
