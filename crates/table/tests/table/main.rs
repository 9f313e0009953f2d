//! The engine alone.

mod company;
mod host;
mod names;
mod play;
