//! The `alkort` command.

mod commands;
mod guest;
mod record_file;
mod solving;
mod terminal;
mod words;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

/// A busy server spends a tenth of its time in glibc's allocator, and more in that of the static build.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    commands::Cli::parse().run().unwrap_or_else(|error| report(&error))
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
