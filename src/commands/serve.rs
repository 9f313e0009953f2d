//! `alkort serve`, and `alkort` by itself.

use std::io::{self, Write};
use std::pin::pin;
use std::process::ExitCode;
use std::time::Duration;

use alkort_server::{Clock, Config, Database, Delays, Server, StartError, network_urls};
use anyhow::Context;
use clap::Parser;
use clap::builder::BoolishValueParser;
use url::Url;

use super::health::{self, DEFAULT_ADDRESS, local_url};
use super::hosting::Hosting;
use super::language_choice::LanguageChoice;
use crate::terminal::{Language, invitation, usual_causes};
use crate::words::printable;

/// The default port, on every network that this computer is on.
const LAN_ADDRESS: &str = "0.0.0.0:7427";

#[derive(Debug, Parser)]
pub struct Args {
    /// Let phones on this network join, and print the address with a QR code
    #[arg(long, env = "ALKORT_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,
    /// Where to listen; port 0 picks a free port [default: 127.0.0.1:7427, or 0.0.0.0:7427 with --lan]
    #[arg(long, env = "ALKORT_LISTEN", value_name = "ADDR")]
    listen: Option<String>,
    /// A SQLite file or a postgres:// URL [default: alkort.sqlite in your data directory]
    #[arg(long, env = "ALKORT_DATABASE", value_name = "PATH-or-URL", hide_env_values = true)]
    database: Option<Database>,
    /// Where players reach the server, for invitations
    #[arg(long, env = "ALKORT_PUBLIC_URL", value_name = "URL", value_parser = web_address)]
    public_url: Option<Url>,
    /// Lift the limits on each client address and on chat
    #[arg(long, env = "ALKORT_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
    no_rate_limit: bool,
    /// Keep no public list of open tables
    #[arg(long, env = "ALKORT_NO_LISTING", value_parser = BoolishValueParser::new())]
    no_listing: bool,
    #[command(flatten)]
    hosting: Hosting,
    #[command(flatten)]
    language: LanguageChoice,
    #[cfg(debug_assertions)]
    #[command(flatten)]
    test_settings: super::test_settings::TestSettings,
}

impl Args {
    fn address(&self) -> &str {
        self.listen.as_deref().unwrap_or(if self.lan { LAN_ADDRESS } else { DEFAULT_ADDRESS })
    }
}

pub fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    url.ok_or("write it in full, as in https://example.org/alkort/")
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    serve(args, |_| ())
}

/// Serves as the environment says and opens the browser. If that server is running, only opens it.
pub fn run_for_browser(lan: bool) -> anyhow::Result<ExitCode> {
    let mut args = Args::try_parse_from(["alkort"])?;
    args.lan |= lan;
    let (lan, language, url) = (args.lan, args.language.or_locale(), local_url(args.address()));
    serve(args, open_browser).or_else(|error| match error.downcast_ref() {
        // Windows and macOS let 0.0.0.0 and 127.0.0.1 both have a port, so there it is the database that is taken.
        Some(StartError::PortInUse { .. } | StartError::Database { .. }) if health::check(&url).is_ok() => {
            use_running_server(&url, lan, language)
        }
        _ => Err(error),
    })
}

fn use_running_server(url: &str, lan: bool, language: Language) -> anyhow::Result<ExitCode> {
    writeln!(io::stdout(), "already listening on {url}")?;
    if lan {
        let games = health::get_json(&format!("{url}/api/games"))?;
        let base_url =
            games["base_url"].as_str().with_context(|| language.word("terminal-lan.already-running"))?;
        writeln!(anstream::stdout(), "{}", invitation(&[printable(base_url)], language))?;
    }
    open_browser(url);
    Ok(ExitCode::SUCCESS)
}

fn open_browser(url: &str) {
    if webbrowser::open(url).is_err() {
        let _ = writeln!(io::stderr(), "Open {url} in a browser to play, or run `alkort play` to play here.");
    }
}

fn serve(args: Args, when_ready: fn(&str)) -> anyhow::Result<ExitCode> {
    let config = Config {
        listen: args.address().to_owned(),
        database: args.database.map_or_else(default_database, Ok)?,
        public_url: args.public_url,
        rate_limit: !args.no_rate_limit,
        listing: !args.no_listing,
        most_connections: None,
        delays: Delays::default(),
        clock: Clock::system(),
        operations: args.hosting.operations(),
    };
    #[cfg(debug_assertions)]
    let config = args.test_settings.apply_to(config);
    // As long as a player may be gone before he counts as away.
    let patience = config.delays.away;
    args.hosting.start_logging();
    let runtime = alkort_server::runtime()?;
    let outcome = runtime.block_on(async {
        let server = Server::start(config).await?;
        let (stop, url) = (stop_signal()?, local_url(&server.address().to_string()));
        writeln!(io::stdout(), "listening on http://{}", server.address())?;
        if args.lan {
            let (urls, language) = (urls_of(&server), args.language.or_locale());
            writeln!(anstream::stdout(), "{}", invitation(&urls, language))?;
            if !urls.is_empty() {
                tokio::spawn(await_first_phone(server.reached(), patience, language));
            }
        } else if let Some(base_url) = server.base_url() {
            tracing::info!("Other devices can join at {base_url}");
        }
        std::thread::spawn(move || when_ready(&url));
        server.run(stop).await;
        Ok(ExitCode::SUCCESS)
    });
    // A bot that is still thinking has nowhere to put its move.
    runtime.shutdown_background();
    outcome
}

/// Says when the first one connects, and what may be wrong if that takes long.
async fn await_first_phone(
    reached: impl Future<Output = ()>,
    patience: Duration,
    language: Language,
) -> io::Result<()> {
    let mut reached = pin!(reached);
    if tokio::time::timeout(patience, &mut reached).await.is_err() {
        writeln!(anstream::stdout(), "{}", usual_causes(language))?;
        reached.await;
    }
    writeln!(io::stdout(), "{}", language.word("terminal-lan.reached"))
}

/// Every address at which other devices may reach the server; first the one that invitations use.
fn urls_of(server: &Server) -> Vec<String> {
    let mut others = network_urls(server.address());
    others.retain(|url| Some(url.as_str()) != server.base_url());
    server.base_url().map(str::to_owned).into_iter().chain(others).collect()
}

pub fn default_database() -> anyhow::Result<Database> {
    let directories = directories::ProjectDirs::from("", "", "alkort")
        .context("there is no home directory to keep tables in; name a file with --database")?;
    let directory = directories.data_local_dir();
    std::fs::create_dir_all(directory).with_context(|| format!("cannot create {}", directory.display()))?;
    Ok(Database::Sqlite(directory.join("alkort.sqlite")))
}

/// Catches the signals from now on, not only once it is awaited.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
