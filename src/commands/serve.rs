//! `alkort serve`, and `alkort` by itself.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use alkort_server::{Clock, Config, Database, Delays, Server, StartError};
use anyhow::Context;
use clap::Parser;
use clap::builder::BoolishValueParser;
use url::Url;

use super::hosting::Hosting;

/// Fixed, because a browser keeps its seats and settings by origin.
const DEFAULT_ADDRESS: &str = "127.0.0.1:7427";

#[derive(Debug, Parser)]
pub struct Args {
    /// Where to listen; 0.0.0.0:7427 lets other devices join, and port 0 picks a free port
    #[arg(long, env = "ALKORT_LISTEN", value_name = "ADDR", default_value = DEFAULT_ADDRESS)]
    listen: String,
    /// A SQLite file or a postgres:// URL [default: alkort.sqlite in your data directory]
    #[arg(long, env = "ALKORT_DATABASE", value_name = "PATH-or-URL", hide_env_values = true)]
    database: Option<Database>,
    /// Where players reach the server, for invitations
    #[arg(long, env = "ALKORT_PUBLIC_URL", value_name = "URL", value_parser = web_address)]
    public_url: Option<Url>,
    /// Lift the limits on each client address and on chat
    #[arg(long, env = "ALKORT_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
    no_rate_limit: bool,
    #[command(flatten)]
    hosting: Hosting,
    #[cfg(debug_assertions)]
    #[command(flatten)]
    test_settings: super::test_settings::TestSettings,
}

pub fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    url.ok_or("write it in full, as in https://example.org/alkort/")
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    serve(args, |_| ())
}

/// Serves as the environment says and opens the browser. If that server is running, only opens it.
pub fn run_for_browser() -> anyhow::Result<ExitCode> {
    let args = Args::try_parse_from(["alkort"])?;
    serve(args, open_browser).or_else(|error| match error.downcast_ref() {
        Some(StartError::PortInUse { address }) if is_alkort(address) => {
            writeln!(io::stdout(), "already listening on http://{address}")?;
            open_browser(&format!("http://{address}"));
            Ok(ExitCode::SUCCESS)
        }
        _ => Err(error),
    })
}

fn is_alkort(address: &str) -> bool {
    let request = ureq::get(format!("http://{address}/healthz")).config().proxy(None).max_redirects(0);
    let answer = request.timeout_global(Some(Duration::from_secs(3))).build().call();
    let health =
        answer.ok().and_then(|answer| serde_json::from_reader(answer.into_body().into_reader()).ok());
    health.is_some_and(|health: serde_json::Value| health["server"] == "alkort")
}

fn open_browser(url: &str) {
    if webbrowser::open(url).is_err() {
        let _ = writeln!(io::stderr(), "Open {url} in a browser to play, or run `alkort play` to play here.");
    }
}

fn serve(args: Args, when_ready: fn(&str)) -> anyhow::Result<ExitCode> {
    let config = Config {
        listen: args.listen,
        database: args.database.map_or_else(default_database, Ok)?,
        public_url: args.public_url,
        rate_limit: !args.no_rate_limit,
        most_connections: None,
        delays: Delays::default(),
        clock: Clock::system(),
        operations: args.hosting.operations(),
    };
    #[cfg(debug_assertions)]
    let config = args.test_settings.apply_to(config);
    args.hosting.start_logging();
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        let server = Server::start(config).await?;
        let (stop, url) = (stop_signal()?, format!("http://{}", server.address()));
        writeln!(io::stdout(), "listening on {url}")?;
        if let Some(base_url) = server.base_url() {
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
