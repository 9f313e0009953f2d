//! The flags of `alkort serve` that a public site needs.

use std::io::{self, IsTerminal};
use std::time::Duration;

use alkort_server::{Operations, Proxy};
use clap::ValueEnum;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Debug, clap::Args)]
pub struct Hosting {
    /// Take clients' addresses from the X-Forwarded-For of this address or network; may be repeated
    #[arg(long, env = "ALKORT_TRUSTED_PROXY", value_name = "ADDR", value_delimiter = ',')]
    trusted_proxy: Vec<Proxy>,
    /// Serve Prometheus metrics at /metrics on this separate address
    #[arg(long, env = "ALKORT_METRICS_LISTEN", value_name = "ADDR")]
    metrics_listen: Option<String>,
    /// Delete unfinished matches that have not changed for this many days [default: keep them]
    #[arg(long, env = "ALKORT_RETENTION_DAYS", value_name = "DAYS", value_parser = clap::value_parser!(u16).range(1..))]
    retention_days: Option<u16>,
    /// How the log on standard error is written
    #[arg(
        long,
        env = "ALKORT_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    log_format: LogFormat,
    /// How much is logged; debug adds a line for each request
    #[arg(long, env = "ALKORT_LOG_LEVEL", value_name = "LEVEL", default_value = "info", ignore_case = true)]
    log_level: LogLevel,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum LogLevel {
    Error,
    Warn,
    Info,
    Debug,
}

impl Hosting {
    pub fn operations(&self) -> Operations {
        Operations {
            trusted_proxies: self.trusted_proxy.clone(),
            metrics_listen: self.metrics_listen.clone(),
            retention: self.retention_days.map(|days| DAY * days.into()),
        }
    }

    pub fn start_logging(&self) {
        let level = match self.log_level {
            LogLevel::Error => LevelFilter::ERROR,
            LogLevel::Warn => LevelFilter::WARN,
            LogLevel::Info => LevelFilter::INFO,
            LogLevel::Debug => LevelFilter::DEBUG,
        };
        // The libraries' own detail would show tokens and cards.
        let filter = Targets::new().with_default(level.min(LevelFilter::WARN)).with_target("alkort", level);
        let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr);
        let lines = match self.log_format {
            // The classic Windows console would print colour codes as text; this writer translates them.
            LogFormat::Text if io::stderr().is_terminal() => lines.with_writer(anstream::stderr).boxed(),
            LogFormat::Text => lines.with_ansi(false).boxed(),
            LogFormat::Json => lines.json().flatten_event(true).boxed(),
        };
        tracing_subscriber::registry().with(lines).with(filter).init();
    }
}
