//! Starting and stopping, and what the server says of itself.

use std::fs;
use std::net::TcpListener;
use std::process::Command;

use alkort_rules::Game;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::text;
use crate::node::{Node, alkort};

#[track_caller]
fn fails_in_one_line(command: &mut Command, wanted: &str) -> String {
    let output = command.output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), error.lines().count(), &*output.stdout),
        (Some(1), 1, &b""[..]),
        "{error}"
    );
    assert!(error.contains(wanted), "{error}");
    error
}

#[test]
fn a_port_in_use_or_an_unusable_database_gives_one_line() {
    let home = TempDir::new().unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    fails_in_one_line(
        alkort(&home).args(["serve", "--listen", &address]),
        "another program is using that port",
    );
    fails_in_one_line(alkort(&home).env("ALKORT_LISTEN", &address), "another program is using that port");
    fails_in_one_line(alkort(&home).args(["serve", "--listen", "nonsense"]), "cannot listen on nonsense");

    let (notes, contents) = (home.path().join("notes.txt"), "not a database\n".repeat(100));
    fs::write(&notes, &contents).unwrap();
    fails_in_one_line(
        alkort(&home).args(["serve", "--database", "notes.txt"]),
        "notes.txt: file is not a database",
    );
    assert_eq!(fs::read_to_string(notes).unwrap(), contents);
    fails_in_one_line(alkort(&home).args(["serve", "--database", "no/such/file"]), "no/such/file");

    let url = format!("postgres://alkort:hunter2@{address}/tables");
    std::thread::spawn(move || taken.incoming().for_each(drop));
    let error = fails_in_one_line(alkort(&home).args(["serve", "--database", &url]), &address);
    assert!(!error.contains("hunter2"));
}

#[test]
fn a_database_from_a_newer_version_is_refused_untouched() {
    let mut node = Node::start();
    node.api.host(Game::Alkort, 2);
    node.kill();
    node.sql("INSERT INTO _sqlx_migrations VALUES (999, 'later', '', true, x'00', 0); PRAGMA journal_mode = DELETE");
    let (path, home) = (node.file("tables.sqlite"), TempDir::new().unwrap());
    let before = fs::read(&path).unwrap();
    fails_in_one_line(alkort(&home).arg("serve").env("ALKORT_DATABASE", &path), "newer version");
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[cfg(unix)]
#[test]
fn sigterm_closes_streams_and_leaves_one_whole_file() {
    let mut node = Node::start();
    let players = node.api.table(Game::AlkortTwo, 2);
    crate::client::step(&players);
    let (seen, mut stream) = (players[0].look(), players[0].watch());
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -TERM {}", node.child.id())])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(stream.next("closed")["code"], "shutting-down");
    assert!(node.child.wait().unwrap().success());
    assert!(!node.file("tables.sqlite-wal").exists());
    node.restart();
    assert_eq!(players[0].via(&node).look(), seen);
    assert!(node.log().lines().all(|line| line.contains("INFO")));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_arguments_it_serves_from_the_data_directory_and_opens_the_browser_each_time() {
    use crate::node::{eventually, listening};

    let home = TempDir::new().unwrap();
    fs::write(home.path().join("browser"), "echo \"$1\" >> opened").unwrap();
    let bare = || {
        let mut command = alkort(&home);
        command.env_remove("ALKORT_DATABASE").env("BROWSER", "sh browser %s");
        command
    };
    let opened = |times| {
        eventually(|| {
            fs::read_to_string(home.path().join("opened")).ok().filter(|urls| urls.lines().count() == times)
        })
    };
    let (mut server, api) = listening(&mut bare());
    opened(1);
    let again = bare().env("ALKORT_LISTEN", api.url.trim_start_matches("http://")).output().unwrap();
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(again.status.success());
    assert_eq!(opened(2), format!("{0}/\n{0}/\n", api.url));
    assert!(home.path().join(".local/share/alkort/alkort.sqlite").exists());
}

#[test]
fn an_invitation_has_a_link_only_if_others_can_follow_it() {
    let (private, public) = (Node::start(), Node::with(&["--public-url", "https://example.org/cards"]));
    assert_eq!(private.api.host(Game::Alkort, 2).get("/invitation").ok(), json!({"url": null, "qr": null}));
    let host = public.api.host(Game::Alkort, 2);
    let invitation = host.get("/invitation").ok();
    assert_eq!(invitation["url"], format!("https://example.org/cards/#/t/{}", host.id.unwrap()));
    assert!(text(&invitation["qr"]["path"]).starts_with("M0 0h1v1h-1zM1 0"));
    assert_eq!(public.api.get("/api/games").ok()["base_url"], "https://example.org/cards/");
}

#[test]
fn the_client_is_served_with_a_strict_policy_and_revalidated() {
    let node = Node::start();
    let page = node.api.get("/");
    let header = |name| page.headers[name].to_str().unwrap();
    assert_eq!((page.status, header("content-type")), (200, "text/html; charset=utf-8"));
    let policy = header("content-security-policy").replace("'wasm-unsafe-eval'", "");
    assert!(
        policy.starts_with("default-src 'none'") && !policy.contains("unsafe") && !policy.contains("http")
    );
    assert_eq!(node.api.try_send("GET", "/", &[("if-none-match", header("etag"))], "").unwrap().status, 304);
    node.api.get("/../Cargo.toml").refused(404, "not-found");
    assert_eq!(node.api.get("/api/games").headers["cache-control"], "no-store");
}

#[test]
fn the_description_is_whole_and_the_manual_lists_each_of_its_routes() {
    let node = Node::start();
    let answer = node.api.get("/api/openapi.json");
    let (description, manual): (Value, _) = (answer.ok(), include_str!("../../docs/developing/api.md"));
    for reference in answer.text.split("\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(description.pointer(pointer).is_some(), "{pointer}");
    }
    for (path, operations) in description["paths"].as_object().unwrap() {
        for method in operations.as_object().unwrap().keys() {
            let short = path.replace("/api/tables/{id}/", "…/").replace("/api/evenings/{id}/", "…/");
            let route = format!("`{} {short}", method.to_uppercase());
            assert!(
                manual.contains(&format!("{route}`")) || manual.contains(&format!("{route}?")),
                "docs/developing/api.md lacks {route}`"
            );
        }
    }
}

#[test]
#[ignore = "needs bash, curl and jq; .ci/run runs it"]
fn the_manuals_curl_session_works_as_written() {
    let (node, manual) = (Node::start(), include_str!("../../docs/developing/api.md"));
    let (session, _) = manual.split_once("```bash\n").unwrap().1.split_once("```").unwrap();
    let session = session.replace("http://127.0.0.1:7427", &node.api.url);
    let output = Command::new("bash")
        .args(["-euo", "pipefail", "-c", &session])
        .current_dir(node.file(""))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let record: alkort_rules::Record = fs::read_to_string(node.file("match.toml")).unwrap().parse().unwrap();
    assert!(record.played.winners().is_some());
}
