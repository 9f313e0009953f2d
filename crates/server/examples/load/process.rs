//! The server's process, and what it uses.

use std::fs::read_to_string;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::Args;

/// Linux reports CPU time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

pub struct Server {
    process: Doomed,
    pub address: SocketAddr,
    /// From starting the process until it listens.
    pub start_up: Duration,
}

/// Killed when dropped, with no chance to save anything.
struct Doomed(Child);

impl Drop for Doomed {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

impl Server {
    pub fn start(args: &Args) -> Result<Server> {
        // Cargo puts examples one folder below the binaries of their profile.
        let built_together = std::env::current_exe()?.with_file_name("../alkort");
        let binary = args.server.as_ref().unwrap_or(&built_together);
        let mut command = Command::new(binary);
        command.args(["serve", "--listen=127.0.0.1:0", "--no-rate-limit"]).stdout(Stdio::piped());
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("ALKORT_"))
        {
            command.env_remove(name);
        }
        let began = Instant::now();
        let spawned = command.env("ALKORT_DATABASE", &args.database).spawn();
        let mut process = Doomed(spawned.with_context(|| format!("cannot run {}", binary.display()))?);
        let mut ready = String::new();
        BufReader::new(process.0.stdout.as_mut().expect("it is piped")).read_line(&mut ready)?;
        let address =
            ready.trim().strip_prefix("listening on http://").context("the server did not start")?;
        Ok(Server { process, address: address.parse()?, start_up: began.elapsed() })
    }

    pub fn usage(&self) -> Option<Usage> {
        Usage::of(self.process.0.id())
    }
}

#[derive(Clone, Copy)]
pub struct Usage {
    /// User and system time of all threads.
    pub cpu: Duration,
    /// The most resident memory so far.
    pub peak_bytes: u64,
}

impl Usage {
    /// Known only on Linux.
    pub fn of(pid: u32) -> Option<Usage> {
        let [stat, status] =
            ["stat", "status"].map(|file| read_to_string(format!("/proc/{pid}/{file}")).ok());
        let (stat, status) = (stat?, status?);
        let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        let ticks: u32 = times.map(|ticks| ticks.parse::<u32>().ok()).sum::<Option<u32>>()?;
        let kibibytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(Usage { cpu: TICK * ticks, peak_bytes: kibibytes << 10 })
    }

    pub fn since(self, before: Usage) -> Usage {
        Usage { cpu: self.cpu - before.cpu, ..self }
    }
}
