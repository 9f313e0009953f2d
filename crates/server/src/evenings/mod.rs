//! What an evening has besides its log: tables to make, and results to collect.

mod cache;
mod hosted;
mod state;
mod upkeep;

pub use cache::EveningCache;
pub use hosted::HostedEvening;
pub use state::{EveningState, id_for};
