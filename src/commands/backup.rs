//! `alkort backup`: copies the tables while the server runs.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use alkort_server::Database;
use anyhow::{Context, bail};

use super::serve::default_database;
use crate::words::{counted, printable};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The new file; serving it with --database restores it
    file: PathBuf,
    /// The SQLite file to copy [default: alkort.sqlite in your data directory]
    #[arg(long, env = "ALKORT_DATABASE", value_name = "PATH", hide_env_values = true)]
    database: Option<Database>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Database::Sqlite(database) = args.database.map_or_else(default_database, Ok)? else {
        bail!("back PostgreSQL up with its own tool: pg_dump --format=custom --file=FILE URL");
    };
    let (from, to) = (printable(database.display()), printable(args.file.display()));
    let tables = tokio::runtime::Runtime::new()?
        .block_on(alkort_server::back_up(&database, &args.file))
        .with_context(|| format!("cannot back up {from} to {to}"))?;
    writeln!(io::stdout(), "backed up {} to {to}", counted(tables as usize, "table"))?;
    Ok(ExitCode::SUCCESS)
}
