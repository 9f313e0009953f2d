//! The `alkort` command.

mod commands;
mod record_file;
mod terminal;
mod words;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

/// Learn and play Alkort and Treikort, two old Icelandic trick-taking games.
///
/// With no command, serves the table on this computer and opens it in the browser.
#[derive(Debug, Parser)]
#[command(name = "alkort", bin_name = "alkort", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    let outcome = Cli::parse().command.map_or_else(commands::serve::run_for_browser, commands::Command::run);
    outcome.unwrap_or_else(|error| report(&error))
}

fn report(error: &anyhow::Error) -> ExitCode {
    if let Some(wrong_call) = error.downcast_ref::<clap::Error>() {
        wrong_call.exit();
    }
    // A reader that has seen enough, as `head` has, needs no complaint.
    if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != ErrorKind::BrokenPipe) {
        let _ = writeln!(io::stderr(), "error: {error:#}");
    }
    ExitCode::FAILURE
}
