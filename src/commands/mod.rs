//! One module a subcommand, each with its `Args` and a `run`.

mod check;

use std::process::ExitCode;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Replay records, and say how each stands or where it goes wrong
    Check(check::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Command::Check(args) => check::run(args),
        }
    }
}
