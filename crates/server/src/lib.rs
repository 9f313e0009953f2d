//! The table server of `alkort`. Internal: it may change in any release.
//!
//! It is a host for the engine in `alkort-table` and `alkort-coach`, and decides nothing about the game.
//! `http` turns a request into one for the engine, and `logs` appends the engine's changes to a log in the
//! `store` and keeps what the log builds in memory. `tables` adds a table's streams and `bots`, and
//! `evenings` has an evening's tables made and their results collected.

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
mod listings;
mod logs;
mod metrics;
mod network;
mod proxies;
mod retention;
mod reviews;
mod secret;
mod server;
mod services;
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
