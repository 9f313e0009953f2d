//! The table server of `alkort`. Internal: it may change in any release.
//!
//! A request becomes changes to a `table` (pure), which the `store` appends to that table's log.
//! Only then does the `hall`, which caches tables and runs their bots, apply them and tell each
//! stream what its seat may know (`scene`, `live`).

mod background;
mod client;
mod clock;
mod config;
mod error;
mod hall;
mod http;
mod lessons;
mod limits;
mod live;
mod operations;
mod replay;
mod reviews;
pub mod scene;
mod secret;
mod server;
mod store;
mod table;

pub use client::{SiteFile, is_static_site, static_site};
pub use config::{Config, Database, Delays};
pub use http::openapi;
pub use operations::{Operations, Proxy};
pub use server::{Server, StartError};
pub use store::{BackupError, back_up};
