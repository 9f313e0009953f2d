//! The evenings in memory. Like the tables, they are only a cache of their logs, which share the tables' store.

mod cache;
mod hosted;
mod log;
mod upkeep;

pub use cache::EveningCache;
pub use hosted::HostedEvening;
pub use log::{delete_if_abandoned, id_for, is_id};
