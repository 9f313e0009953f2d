//! `alkort health`: asks a running server how it is. The container image has no other program that could.

use std::io::{self, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use serde_json::Value;

use crate::words::printable;

/// Fixed, because a browser keeps its seats and settings by origin.
pub const DEFAULT_ADDRESS: &str = "127.0.0.1:7427";
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Where the server listens
    #[arg(long, env = "ALKORT_LISTEN", value_name = "ADDR", default_value = DEFAULT_ADDRESS)]
    listen: String,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let url = local_url(&args.listen);
    check(&url).with_context(|| format!("no healthy server at {}", printable(&url)))?;
    writeln!(io::stdout(), "healthy")?;
    Ok(ExitCode::SUCCESS)
}

pub fn check(url: &str) -> anyhow::Result<()> {
    ensure!(get_json(&format!("{url}/healthz"))?["server"] == "alkort", "another program answers there");
    Ok(())
}

pub fn get_json(url: &str) -> anyhow::Result<Value> {
    let request = ureq::get(url).config().proxy(None).max_redirects(0).timeout_global(Some(PATIENCE));
    Ok(serde_json::from_slice(&request.build().call()?.into_body().read_to_vec()?)?)
}

/// How this computer reaches a server that listens on `address`. Nothing can connect to `0.0.0.0` itself.
pub fn local_url(address: &str) -> String {
    match address.parse() {
        Ok(SocketAddr::V4(all)) if all.ip().is_unspecified() => {
            format!("http://{}:{}", Ipv4Addr::LOCALHOST, all.port())
        }
        Ok(SocketAddr::V6(all)) if all.ip().is_unspecified() => {
            format!("http://[{}]:{}", Ipv6Addr::LOCALHOST, all.port())
        }
        _ => format!("http://{address}"),
    }
}
