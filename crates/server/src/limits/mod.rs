//! The server's limits on what clients may ask. Those on an address leave room for 200 people in one hall.

mod capacities;
mod rates;
mod sizes;

pub use capacities::{Capacities, Share};
pub use rates::Rates;
pub use sizes::*;
