//! `alkort serve`, as its clients meet it: the real binary, over HTTP and WebSockets.

mod client;
#[path = "../../crates/server/tests/support/cluster.rs"]
mod cluster;
mod coaching;
mod companion;
mod connections;
mod damaged_logs;
mod durability;
mod evening_client;
mod evening_secrecy;
mod evenings;
mod hosting;
mod input;
mod leak_search;
mod listing;
mod live;
mod long_logs;
mod lost_connections;
mod node;
mod nodes;
mod outside_bots;
mod play;
mod process;
mod promises;
mod puzzles;
mod relay;
mod seats;
mod secrecy;
mod sqlite_files;
mod summaries;
mod uploads;
