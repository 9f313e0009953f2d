//! The server's limits on what clients may ask. Those on an address leave room for a class of thirty.

mod rates;
mod sizes;
mod streams;

pub use rates::Rates;
pub use sizes::*;
pub use streams::StreamCounts;
