//! Logs in memory, whether of tables or of evenings. They are only a cache of the store: any node can load
//! any log, and one that nobody uses is dropped.
//!
//! A request finds its [`Hosted`] log in a [`Cache`], and locks it. The engine decides what changes, and
//! [`Hosted::commit`] stores that before it is applied to the [`LogState`]. The store takes only one entry
//! for each `(id, seq)`, so whoever loses a race catches up and has the engine decide again.

mod cache;
mod hosted;
mod log;
mod state;

pub use cache::Cache;
pub use hosted::{Attempt, Hosted, Locked};
pub use log::{Condition, Log};
pub use state::LogState;
