//! Sets of five deals that several people play apart and then compare: the daily deals, and challenges.
//!
//! Each hand is played at an ordinary table. A host stores a [`Play`] as its text, and brings it to each call.

mod calendar;
mod challenge;
mod comparison;
mod deals;
mod fault;
mod letters;
mod play;
mod played_hand;

pub use calendar::Calendar;
pub use challenge::{Challenge, ChallengeOffer, Contestant};
pub use comparison::Comparison;
pub use deals::{Day, Deals, GAMES, HANDS};
pub use fault::Fault;
pub use play::{Play, SavedPlay};
pub use played_hand::{PlayedHand, SEAT};
