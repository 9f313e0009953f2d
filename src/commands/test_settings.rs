//! Lets tests reach limits that take minutes or thousands of sockets. A release build leaves this file out.

use std::time::Duration;

use alkort_server::{Config, Delays};

#[derive(Debug, clap::Args)]
pub struct TestSettings {
    #[arg(long, hide = true)]
    test_away_ms: Option<u32>,
    #[arg(long, hide = true)]
    test_idle_ms: Option<u32>,
    #[arg(long, hide = true)]
    test_evict_ms: Option<u32>,
    #[arg(long, hide = true)]
    test_heartbeat_ms: Option<u32>,
    #[arg(long, hide = true)]
    test_read_ms: Option<u32>,
    #[arg(long, hide = true)]
    test_database_ms: Option<u32>,
    #[arg(long, hide = true)]
    test_connections: Option<usize>,
}

impl TestSettings {
    pub fn apply_to(&self, config: Config) -> Config {
        let usual = config.delays;
        let or =
            |given: Option<u32>, usual| given.map_or(usual, |ms| Duration::from_millis(ms.max(1).into()));
        let delays = Delays {
            away: or(self.test_away_ms, usual.away),
            idle: or(self.test_idle_ms, usual.idle),
            evict: or(self.test_evict_ms, usual.evict),
            heartbeat: or(self.test_heartbeat_ms, usual.heartbeat),
            read: or(self.test_read_ms, usual.read),
            database: or(self.test_database_ms, usual.database),
        };
        Config { delays, most_connections: self.test_connections, ..config }
    }
}
