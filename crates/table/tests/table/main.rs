//! The engine alone.

mod ending;
mod guests;
mod host;
mod listing;
mod names;
mod pass_and_play;
mod play;
mod unhurried;
