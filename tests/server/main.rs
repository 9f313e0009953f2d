//! `alkort serve`, as its clients meet it: the real binary, over HTTP and WebSockets.

mod client;
#[path = "../../crates/server/tests/support/cluster.rs"]
mod cluster;
mod coaching;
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
mod origins;
mod outside_bots;
mod play;
mod polls;
mod process;
mod promises;
mod puzzles;
mod real_cards;
mod relay;
mod rematches;
mod seats;
mod secrecy;
mod sqlite_files;
mod summaries;
mod uploads;
