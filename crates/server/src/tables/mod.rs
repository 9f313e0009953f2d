//! What a table has besides its log: presence, live streams and bots.

mod cache;
mod history;
mod hosted;
mod nodes;
mod polling;
mod rematches;
mod shared_presence;
mod state;
mod streams;
mod subscription;
#[cfg(test)]
mod tests;
mod upkeep;

pub use cache::TableCache;
pub use hosted::HostedTable;
pub use nodes::follow_other_nodes;
pub use polling::poll;
pub use state::TableLog;
pub use streams::{Outgoing, text_of};
pub use subscription::subscribe;
