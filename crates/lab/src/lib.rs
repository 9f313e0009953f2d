//! Tools for measuring and making bots, which unlike the bots themselves use clocks, threads, files
//! and other processes. Internal to the `alkort` binary: anything here may change in any release.

pub mod arena;
pub mod best_response;
pub mod protocol;
mod timed_bot;
pub mod training;

pub use timed_bot::TimedBot;
