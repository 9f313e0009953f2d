//! Sets of five deals that several people play apart and then compare: the daily deals, and challenges.
//!
//! Nothing is kept here. A host stores a [`Play`] as its text, and brings it to each call.

mod calendar;
mod challenge;
mod comparison;
mod deals;
mod fault;
mod letters;
mod line;
mod play;

pub use calendar::Calendar;
pub use challenge::{Challenge, Invitation, Player};
pub use comparison::Comparison;
pub use deals::{Day, Deals, GAMES, HANDS};
pub use fault::Fault;
pub use line::{Line, SEAT};
pub use play::{Play, SavedPlay, Turn};
