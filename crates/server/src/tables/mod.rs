//! The tables in memory. They are only a cache of the store: any node can load any table, and a
//! table that nobody uses is dropped.

mod cache;
mod catch_up;
mod history;
mod hosted;
mod listings;
mod loading;
mod nodes;
mod presence_reports;
mod services;
mod stale;
mod state;
mod streams;
mod subscription;
#[cfg(test)]
mod tests;
mod upkeep;

pub use cache::TableCache;
pub use hosted::HostedTable;
pub use loading::load;
pub use nodes::follow_other_nodes;
pub use services::Services;
pub use streams::{Outgoing, text_of};
pub use subscription::subscribe;
