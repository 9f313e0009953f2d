//! `alkort completions` and `alkort man`, both made from the command line's own definition.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap_complete::Shell;

use crate::words::printable;

#[derive(Debug, clap::Args)]
pub struct CompletionsArgs {
    /// The shell that the script is for
    shell: Shell,
}

pub fn completions(args: CompletionsArgs, mut definition: clap::Command) -> anyhow::Result<ExitCode> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut definition, "alkort", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

#[derive(Debug, clap::Args)]
pub struct ManArgs {
    /// Where to write alkort.1 and a page for each command
    directory: PathBuf,
}

pub fn man(ManArgs { directory }: ManArgs, definition: clap::Command) -> anyhow::Result<ExitCode> {
    fs::create_dir_all(&directory)
        .and_then(|()| clap_mangen::generate_to(definition, &directory))
        .with_context(|| format!("cannot write to {}", printable(directory.display())))?;
    Ok(ExitCode::SUCCESS)
}
