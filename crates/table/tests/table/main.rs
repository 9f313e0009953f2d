//! The engine alone.

mod company;
mod host;
mod listing;
mod names;
mod play;
mod unhurried;
