use std::convert::Infallible;
use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use url::Url;

use crate::clock::Clock;
use crate::proxies::Proxy;

pub struct Config {
    /// `HOST:PORT`.
    pub listen: String,
    pub database: Database,
    /// Where players reach the server, for invitations.
    pub public_url: Option<Url>,
    /// Whether the limits on each client address and on chat apply.
    pub rate_limit: bool,
    /// Whether hosts may list their tables publicly.
    pub listing: bool,
    /// Replaces the usual limit on connections, which is too high for a test to reach.
    pub most_connections: Option<usize>,
    pub delays: Delays,
    pub clock: Clock,
    pub operations: Operations,
}

/// What a public site needs besides the game. Everything here is off by default.
#[derive(Debug, Clone, Default)]
pub struct Operations {
    /// Whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<Proxy>,
    /// `HOST:PORT` for `/metrics`, which the public address never serves.
    pub metrics_listen: Option<String>,
    /// How long an unfinished match is kept after its last change.
    pub retention: Option<Duration>,
}

#[derive(Debug, Clone, Copy)]
pub struct Delays {
    /// How long a player is disconnected before a bot may stand in.
    pub away: Duration,
    /// How long a player is on turn before a bot may stand in.
    pub idle: Duration,
    /// How long an unused table stays in memory.
    pub evict: Duration,
    /// The time between a stream's pings, and between a node's signs of life.
    pub heartbeat: Duration,
    /// How long a client may take over a request's head or body, a greeting, a pong or reading a message.
    pub read: Duration,
    /// How long the database may take before a request fails.
    pub database: Duration,
}

impl Delays {
    /// How long a silent peer or node is still believed to be there.
    pub(crate) fn lease(self) -> Duration {
        self.heartbeat * 3
    }
}

impl Default for Delays {
    fn default() -> Delays {
        Delays {
            away: Duration::from_secs(60),
            idle: Duration::from_secs(120),
            evict: Duration::from_secs(120),
            heartbeat: Duration::from_secs(10),
            read: Duration::from_secs(30),
            database: Duration::from_secs(10),
        }
    }
}

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(String),
}

impl FromStr for Database {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Database, Infallible> {
        Ok(match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Database::Postgres(text.to_owned()),
            Some(("sqlite", path)) => Database::Sqlite(path.into()),
            _ => Database::Sqlite(text.into()),
        })
    }
}

/// Never shows a password.
impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Database::Sqlite(path) => path.display().fmt(f),
            Database::Postgres(url) => match Url::parse(url) {
                Ok(url) => {
                    write!(f, "postgres://{}", &url[url::Position::BeforeHost..url::Position::AfterPath])
                }
                Err(_) => f.write_str("postgres://…"),
            },
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
