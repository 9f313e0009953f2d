//! Bots, hints, review and the arena. Internal to the `alkort` binary: anything here may change in any
//! release.

mod beginner;
mod bot;
mod inference;
mod level;
mod regular;
mod situation;

pub use bot::{Bot, BotError, Effort};
pub use level::{Level, UnknownLevel};
