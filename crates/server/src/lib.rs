//! The table server of `alkort`. Internal: it may change in any release.
//!
//! It is a host for the engine in `alkort-table` and `alkort-coach`, and decides nothing about the game.
//! `http` turns a request into one for the engine, `store` appends the engine's changes to the table's
//! log, and `tables` keeps tables in memory, tells their streams and lets their `bots` move.
//! `evenings` does the same for `alkort-evening`, and has its tables made and their results collected.

mod app;
mod bots;
mod client;
mod clock;
mod config;
mod connection;
mod error;
mod evenings;
mod http;
mod limits;
mod metrics;
mod network;
mod proxies;
mod retention;
mod reviews;
mod secret;
mod server;
mod store;
mod tables;
mod threads;

pub use client::{SiteFile, is_static_site, static_site};
pub use clock::Clock;
pub use config::{Config, Database, Delays, Operations};
pub use http::openapi;
pub use network::network_urls;
pub use proxies::Proxy;
pub use server::{Server, StartError};
pub use store::{BackupError, back_up};
pub use threads::runtime;
