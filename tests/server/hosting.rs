//! Proxies, logs, metrics, retention and backups.

use std::fs;
use std::process::{Command, Output};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use alkort_rules::Game;
use serde_json::json;
use tempfile::TempDir;

use crate::client::{Client, finish, next_turn, seats, step};
use crate::cluster::Cluster;
use crate::node::{Node, alkort};

const LOG_ALL: [&str; 2] = ["--log-format=json", "--log-level=debug"];

#[test]
fn limits_follow_the_forwarded_address_only_from_a_trusted_proxy() {
    for (trusted, is_believed) in [("--trusted-proxy=::1,127.0.0.0/8", true), ("--trusted-proxy=::1", false)]
    {
        let node = Node::with(&[trusted, LOG_ALL[0], LOG_ALL[1]]);
        // A table with no seats costs its address a try, and the disk nothing.
        let create = |forwarded: &str| {
            let (headers, body) = ([("x-forwarded-for", forwarded)], r#"{"name": "", "seats": {}}"#);
            node.api.try_send("POST", "/api/tables", &headers, body).unwrap().status
        };
        let mut others = (0..5000).map(|number| create(&format!("2001:db8:{number}::1")));
        match is_believed {
            true => assert!(others.take(400).all(|status| status == 400)),
            false => assert!(others.any(|status| status == 429)),
        }
        assert!((0..5000).any(|number| create(&format!("2001:db8:{number}::1, 192.0.2.1")) == 429));
        assert_eq!(node.logged("answered")["client"], if is_believed { "192.0.2.1" } else { "127.0.0.1" });
    }
}

#[test]
fn logs_and_metrics_count_moves_and_name_no_table() {
    let node = Node::with(&["--metrics-listen=127.0.0.1:0", LOG_ALL[0], LOG_ALL[1]]);
    let players = node.api.table(Game::AlkortTwo, 2);
    let _stream = players[0].watch();
    (0..3).for_each(|_| drop(step(&players)));
    let line = node.logged("answered");
    let request = json!([line["method"], line["route"], line["status"]]);
    assert_eq!(request, json!(["POST", "/api/tables/{id}/moves", 200]));
    assert_eq!(node.api.get("/metrics").status, 404);

    let metrics = node.metrics();
    for sample in [
        r#"alkort_requests_total{route="/api/tables/{id}/moves",status="200"} 3"#,
        r#"alkort_requests_total{route="other",status="404"} 1"#,
        r#"alkort_request_duration_seconds_count{route="/api/tables/{id}/moves"} 3"#,
        "alkort_streams 1",
        "alkort_tables_in_memory 1",
    ] {
        assert!(metrics.lines().any(|line| line == sample), "no {sample} in:\n{metrics}");
    }
    for secret in [&players[0].id, &players[0].token, &players[1].token].into_iter().flatten() {
        assert!(!metrics.contains(secret) && !node.log().contains(secret));
    }
}

#[test]
fn every_flag_of_the_server_has_its_variable() {
    let help = alkort(&TempDir::new().unwrap()).args(["serve", "--help"]).output().unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    let flags: Vec<&str> =
        help.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next()).collect();
    assert!(flags.contains(&"retention-days"));
    for flag in flags {
        assert!(help.contains(&format!("ALKORT_{}", flag.to_uppercase().replace('-', "_"))), "--{flag}");
    }
}

/// `age` runs a statement on `database`, which `node` serves.
fn check_retention(node: &mut Node, database: &str, age: impl Fn(&Node, &'static str)) {
    // More than a page of the sweep.
    let never_started: Vec<Client> = (0..60).map(|_| node.api.host(Game::Alkort, 2)).collect();
    let [abandoned, finished, revived] = [(); 3].map(|()| node.api.table(Game::AlkortTwo, 2));
    step(&abandoned);
    finish(&finished);
    age(node, "UPDATE entries SET at = at - 2 * 86400000");
    step(&revived);
    age(node, "UPDATE entries SET at = at - 29 * CAST(86400000 AS BIGINT)");

    let record = finished[0].record();
    node.kill();
    let sweeper = Node::with(&["--database", database, "--retention-days=30", LOG_ALL[0]]);
    assert_eq!(sweeper.logged("swept abandoned tables")["deleted"], 61);
    for gone in [&abandoned[0], &never_started[0]] {
        gone.via(&sweeper).get("").refused(404, "unknown-table");
    }
    assert_eq!(finished[0].via(&sweeper).record(), record);
    finish(&revived.iter().map(|player| player.via(&sweeper)).collect::<Vec<_>>());
}

#[test]
fn retention_deletes_only_abandoned_tables() {
    let mut node = Node::start();
    let database = node.file("tables.sqlite");
    check_retention(&mut node, database.to_str().unwrap(), Node::sql);
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_retention_deletes_only_abandoned_tables_and_tells_every_node() {
    let cluster = Cluster::new();
    let mut node = Node::with(&["--no-rate-limit", "--database", &cluster.url()]);
    let age = |statement: &str| run(Command::new("psql").args(["--command", statement, &cluster.url()]));
    check_retention(&mut node, &cluster.url(), |_, statement| age(statement));
    node.restart();

    let mut stream = node.api.host(Game::Alkort, 2).watch();
    age("UPDATE entries SET at = 0");
    let _sweeper = Node::with(&["--database", &cluster.url(), "--retention-days=30"]);
    assert_eq!(stream.next("closed")["code"], "unknown-table");
}

fn run(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// Calls `back_up` while one table is being played at and another waits. It returns a server on the
/// restored copy.
fn check_restore(node: &Node, back_up: impl FnOnce() -> Node) {
    let quiet = node.api.table(Game::Treikort, 3);
    step(&quiet);
    let long_match = json!({"game": "alkort", "rules": {"target": 100}, "name": "", "seats": seats(Game::Alkort, 1, "random")});
    let busy = [node.api.create(long_match)];
    let (acknowledged, stop) = (step(&busy).unwrap()["version"].as_u64(), AtomicBool::new(false));
    let restored = thread::scope(|scope| {
        scope.spawn(|| std::iter::from_fn(|| step(&busy)).find(|_| stop.load(Ordering::Relaxed)));
        let restored = back_up();
        stop.store(true, Ordering::Relaxed);
        restored
    });
    let copies: Vec<Client> = quiet.iter().map(|player| player.via(&restored)).collect();
    assert!(quiet.iter().map(Client::look).eq(copies.iter().map(Client::look)));
    finish(&copies);
    let copy = [busy[0].via(&restored)];
    assert!(copy[0].look()["version"].as_u64() >= acknowledged);
    if let Some((player, seen)) = next_turn(&copy) {
        player.play(&seen).ok();
    }
}

#[test]
fn a_backup_made_during_play_restores() {
    let (node, home) = (Node::start(), TempDir::new().unwrap());
    check_restore(&node, || {
        run(alkort(&home)
            .args(["backup", "Þóra's.sqlite"])
            .env("ALKORT_DATABASE", node.file("tables.sqlite")));
        assert_eq!(fs::read_dir(&home).unwrap().count(), 1);
        Node::with(&["--no-rate-limit", "--database", home.path().join("Þóra's.sqlite").to_str().unwrap()])
    });
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_dump_made_during_play_restores() {
    let (first, second) = (Cluster::new(), Cluster::new());
    let node = Node::with(&["--no-rate-limit", "--database", &first.url()]);
    check_restore(&node, || {
        let dump = node.file("monday.dump");
        run(Command::new("pg_dump").args(["--format=custom", &first.url(), "--file"]).arg(&dump));
        run(Command::new("pg_restore").args(["--no-owner", "--dbname", &second.url()]).arg(&dump));
        Node::with(&["--no-rate-limit", "--database", &second.url()])
    });
}

#[test]
fn a_backup_that_cannot_be_made_says_why_and_leaves_nothing() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("notes"), "These are not tables. ".repeat(100)).unwrap();
    for (database, file, cause) in [
        ("tables.sqlite", "notes", "already exists"),
        ("tables.sqlite", "copy", "unable to open database file"),
        ("notes", "copy", "not a database"),
        ("notes", "absent/copy", "cannot write the backup"),
        ("postgres://localhost/alkort", "copy", "pg_dump"),
    ] {
        let Output { status, stderr, .. } =
            alkort(&home).args(["backup", "--database", database, file]).output().unwrap();
        let message = String::from_utf8(stderr).unwrap();
        assert!(status.code() == Some(1) && message.contains(cause), "{message}");
    }
    assert_eq!(fs::read_dir(&home).unwrap().count(), 1);
    assert!(fs::read_to_string(home.path().join("notes")).unwrap().starts_with("These"));
}
