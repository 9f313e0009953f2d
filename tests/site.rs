//! `alkort site`. The browser tests play on what it writes.

mod support;

use std::fs;
use std::path::Path;

use serde_json::Value;
use support::{Ran, alkort};
use tempfile::tempdir;

fn site(folder: &Path, args: &[&str]) -> Ran {
    alkort(folder, &[&["site"], args].concat(), "")
}

fn read(folder: &Path, path: &str) -> String {
    fs::read_to_string(folder.join(path)).unwrap()
}

fn release(folder: &Path) -> Value {
    serde_json::from_str(&read(folder, "release.json")).unwrap()
}

#[test]
fn the_site_is_whole_and_carries_its_own_policy() {
    let home = tempdir().unwrap();
    let ran = site(home.path(), &["new/spil á ferð"]);
    assert_eq!((ran.status, &*ran.err), (Some(0), ""));
    let folder = home.path().join("new/spil á ferð");
    let files = release(&folder)["files"].as_array().unwrap().clone();
    assert_eq!(ran.out, format!("wrote {} files to new/spil á ferð\n", files.len() + 4));
    assert!(files.iter().all(|file| folder.join(file["path"].as_str().unwrap()).is_file()));

    let page = read(&folder, "index.html");
    assert!(page.contains(r#"<meta name="alkort-hosting" content="static" />"#));
    let policy = page.find(r#""Content-Security-Policy" content="default-src 'none';"#).unwrap();
    assert!(policy < page.find("<script").unwrap(), "a policy covers only what follows it");
}

#[test]
fn another_server_makes_another_version_and_older_files_stay() {
    let home = tempdir().unwrap();
    let folder = home.path();
    fs::write(folder.join("CNAME"), "cards.example.org").unwrap();
    fs::write(folder.join("404.html"), "my own").unwrap();
    assert_eq!(site(folder, &["."]).status, Some(0));
    let first = release(folder)["version"].clone();
    fs::write(folder.join("static/older-1234.js"), "older").unwrap();

    assert_eq!(site(folder, &[".", "--server", "https://example.org/a&b"]).status, Some(0));
    assert!(read(folder, "index.html").contains(r#"data-live-server="https://example.org/a&amp;b/""#));
    let second = release(folder)["version"].clone();
    assert_ne!(first, second);
    for path in ["index.html", "service-worker.js"] {
        assert!(read(folder, path).contains(second.as_str().unwrap()), "{path}");
    }
    assert_eq!(read(folder, "static/older-1234.js"), "older");
    assert_eq!(read(folder, "CNAME"), "cards.example.org");
    assert_eq!(read(folder, "404.html"), "my own");
}

#[test]
fn a_file_that_is_not_ours_is_never_replaced() {
    let home = tempdir().unwrap();
    let folder = home.path();
    fs::write(folder.join("index.html"), "my home page").unwrap();
    for (target, cause) in [(".", "already has its own index.html"), ("index.html", "is a file")] {
        let ran = site(folder, &[target]);
        assert_eq!(ran.status, Some(1));
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
    assert_eq!(read(folder, "index.html"), "my home page");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

#[test]
fn an_address_that_would_not_lead_to_a_server_is_a_wrong_call() {
    let home = tempdir().unwrap();
    for (address, cause) in [
        ("example.org", "write it in full"),
        ("javascript:alert(1)", "write it in full"),
        ("https://me:secret@example.org/", "password"),
        ("https://example.org/#/t/abc", "first screen"),
    ] {
        let ran = site(home.path(), &["out", "--server", address]);
        assert_eq!(ran.status, Some(2));
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
    assert!(!home.path().join("out").exists());
}
