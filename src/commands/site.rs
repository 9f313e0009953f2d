//! `alkort site`: writes the client as files that any web host can serve.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use alkort_server::{SiteFile, is_static_site, static_site};
use anyhow::{Context, bail};
use url::Url;

use super::serve::web_address;
use crate::words::{counted, printable};

/// What many hosts show in place of a missing file.
const NOT_FOUND: &str = "404.html";

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The folder to write. It may hold an older site, or other files; nothing in it is deleted
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The `alkort serve` that playing online leads to
    #[arg(long, value_name = "URL", value_parser = server_address)]
    server: Option<Url>,
}

fn server_address(text: &str) -> Result<Url, &'static str> {
    let url = web_address(text)?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err("leave out the user name and password, which every visitor could read");
    }
    if url.query().is_some() || url.fragment().is_some() {
        return Err("give the address of the server's first screen, with no ? or #");
    }
    Ok(url)
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut files = static_site(args.server.as_ref());
    // A publisher's own page for a missing file stays.
    if !args.folder.join(NOT_FOUND).exists() {
        files.push(SiteFile { path: NOT_FOUND.into(), content: include_bytes!("not_found.html").into() });
    }
    let folder = printable(args.folder.display());
    if args.folder.is_file() {
        bail!("{folder} is a file; name a folder for the site");
    }
    if let Some(file) = first_clash(&args.folder, &files) {
        bail!("{folder} already has its own {}; move that away, or name another folder", file.path);
    }
    // An older site's other files stay, because its open tabs may still ask for them.
    for file in &files {
        let path = args.folder.join(&*file.path);
        replace(&path, &file.content)
            .with_context(|| format!("cannot write {}", printable(path.display())))?;
    }
    writeln!(io::stdout(), "wrote {} to {folder}", counted(files.len(), "file"))?;
    Ok(ExitCode::SUCCESS)
}

/// A file of the site that would take the place of someone else's.
fn first_clash<'a>(folder: &Path, files: &'a [SiteFile]) -> Option<&'a SiteFile> {
    if fs::read_to_string(folder.join("index.html")).is_ok_and(|page| is_static_site(&page)) {
        return None;
    }
    files.iter().find(|file| {
        let path = folder.join(&*file.path);
        // An equal file is what an interrupted run left.
        path.exists() && !fs::read(path).is_ok_and(|found| found == *file.content)
    })
}

/// A host that is serving the folder sends the old file or the new one, and never a part.
fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent)?;
    }
    let draft = path.with_added_extension("alkort-draft");
    fs::write(&draft, content)?;
    fs::rename(draft, path)
}
