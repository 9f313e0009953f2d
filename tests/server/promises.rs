//! What earlier versions wrote opens whole and plays on. `tests/promises/write.py` made each folder.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use alkort_rules::{Game, Record};
use serde_json::{Value, json};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, PgConnection, SqlSafeStr, SqliteConnection};
use tempfile::TempDir;

use crate::client::{Client, finish, text};
use crate::cluster::Cluster;
use crate::node::{Node, alkort, eventually};
use crate::nodes::nodes;

fn versions() -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/promises")).unwrap();
    let folders: Vec<PathBuf> =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    folders
}

/// Later versions may add keys, and may order a hand and its moves as they like.
#[track_caller]
fn assert_holds(now: &Value, then: &Value) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                let sorted = |value: &Value| {
                    let mut value = value.clone();
                    if let ("hand" | "legal", Value::Array(items)) = (key.as_str(), &mut value) {
                        items.sort_by_key(Value::to_string);
                    }
                    value
                };
                assert_holds(&sorted(&now[key]), &sorted(then));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then));
        }
        _ => assert_eq!(now, then),
    }
}

#[test]
fn a_kept_record_replays_and_resumes() {
    for version in versions() {
        let home = TempDir::new().unwrap();
        let (file, input) = (home.path().join("record.toml"), home.path().join("input"));
        fs::copy(version.join("record.toml"), &file).unwrap();
        let checked = alkort(&home).args(["check", "--json", "record.toml"]).output().unwrap().stdout;
        let expected = fs::read(version.join("record.json")).unwrap();
        assert_holds(&serde_json::from_slice(&checked).unwrap(), &serde_json::from_slice(&expected).unwrap());

        let read = || Record::from_bytes(&fs::read(&file).unwrap()).unwrap();
        let before = read();
        fs::write(&input, "1\n".repeat(2000)).unwrap();
        let mut resume = alkort(&home);
        resume.args(["play", "--resume", "record.toml"]).stdin(File::open(input).unwrap());
        assert!(resume.output().unwrap().status.success());
        let (after, hand) = (read(), before.played.finished_hands());
        assert!(before.played.winners().is_none() && after.played.winners().is_some());
        let moves = before.played.current().unwrap().moves().len();
        assert_eq!((after.played.rewound(hand, moves), after.sitting), (Some(before.played), before.sitting));
    }
}

/// Compares a table with its line in `tables.jsonl`, and returns its players.
fn assert_whole(node: &Node, kept: &Value) -> Vec<Client> {
    let table = node.api.at(&kept["id"]);
    assert_holds(&table.room()["seats"], &kept["seats"]);
    assert_eq!(table.record(), text(&kept["record"]).parse().unwrap());
    let player = |player: &Value| {
        let mut client = table.clone();
        client.token = Some(text(&player["token"]));
        assert_holds(&client.look(), &player["sees"]);
        client
    };
    kept["players"].as_array().unwrap().iter().map(player).collect()
}

/// Every table of `version` is as it was, can use what is new, and can be played to its end.
fn assert_plays_on(node: &Node, version: &Path) {
    let mut chatted = HashSet::new();
    for line in fs::read_to_string(version.join("tables.jsonl")).unwrap().lines() {
        let players = assert_whole(node, &serde_json::from_str(line).unwrap());
        let (host, view) = (&players[0], players[0].look()["view"].take());
        if host.stream(None).read()["chat"][0]["text"] == "Gleðileg jól" {
            chatted.insert((text(&view["game"]), view["winners"].is_array()));
        }
        let room = host.room();
        assert_eq!([&room["listed"], &room["unhurried"], &room["chat"]], [false, false, true]);
        if view.is_null() {
            host.post("/settings", json!({"listed": true, "unhurried": true})).ok();
            let _present = host.watch();
            assert_eq!(node.api.get("/api/open-tables").ok()["tables"][0]["id"], room["id"]);
        }
        finish(&players);
        assert!(host.record().played.winners().is_some());
    }
    assert_eq!(chatted.len(), 2 * Game::ALL.len(), "each game has a finished and an unfinished match");
}

/// Evenings, and the settings of tables. Version 0.1 had none of these.
fn assert_same_answers(node: &Node, version: &Path) {
    if version.ends_with("0.1") {
        return;
    }
    for line in fs::read_to_string(version.join("answers.jsonl")).unwrap().lines() {
        let kept: Value = serde_json::from_str(line).unwrap();
        let mut client = node.api.clone();
        client.token = Some(text(&kept["token"]));
        assert_holds(&client.get(&format!("/api/{}", text(&kept["path"]))).ok(), &kept["holds"]);
    }
}

fn copy_of_database(version: &Path, folder: &TempDir) -> PathBuf {
    let database = folder.path().join("kept.sqlite");
    fs::copy(version.join("tables.sqlite"), &database).unwrap();
    database
}

#[test]
fn a_kept_database_opens_whole_and_plays_on() {
    for version in versions() {
        let folder = TempDir::new().unwrap();
        let database = copy_of_database(&version, &folder);
        let node = Node::with(&["--no-rate-limit", "--database", database.to_str().unwrap()]);
        assert_same_answers(&node, &version);
        assert_plays_on(&node, &version);
    }
}

/// Gives an empty PostgreSQL the schema of 0.1, and the rows of a SQLite file from 0.1. Both held the same rows.
async fn fill_as_0_1_did(url: &str, sqlite: &Path) -> sqlx::Result<()> {
    const SCHEMA: &str = include_str!("../../crates/server/migrations/postgres/0001_log.sql");
    /// The SHA-384 of that script as 0.1 released it.
    const RELEASED: &str =
        "569aac39c25615919120d8c61000dc779191633f64a6d02b556461f1f81d1cd068f87f13966b56de20fcb4270c48eefb";
    let migration = Migration::new(1, "alkort".into(), MigrationType::Simple, SCHEMA.into_sql_str(), false);
    assert_eq!(migration.checksum.iter().map(|byte| format!("{byte:02x}")).collect::<String>(), RELEASED);
    let mut to = PgConnection::connect(url).await?;
    Migrator::with_migrations(vec![migration]).run(&mut to).await?;

    let mut from = SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(sqlite)).await?;
    let tables: Vec<(String, i64)> = sqlx::query_as("SELECT * FROM tables").fetch_all(&mut from).await?;
    let entries: Vec<(String, i64, i64, String)> =
        sqlx::query_as("SELECT * FROM entries").fetch_all(&mut from).await?;
    let mut copying = to.begin().await?;
    for (id, at) in tables {
        sqlx::query("INSERT INTO tables VALUES ($1, $2)").bind(id).bind(at).execute(&mut *copying).await?;
    }
    for (id, seq, at, changes) in entries {
        let insert = sqlx::query("INSERT INTO entries VALUES ($1, $2, $3, $4)");
        insert.bind(id).bind(seq).bind(at).bind(changes).execute(&mut *copying).await?;
    }
    copying.commit().await
}

#[test]
#[ignore = "needs PostgreSQL; .ci/run runs it"]
fn postgres_from_0_1_is_migrated_by_racing_nodes_and_plays_on() {
    let version = versions().into_iter().find(|folder| folder.ends_with("0.1")).unwrap();
    let (cluster, folder) = (Cluster::new(), TempDir::new().unwrap());
    let (url, sqlite) = (cluster.url(), copy_of_database(&version, &folder));
    tokio::runtime::Runtime::new().unwrap().block_on(fill_as_0_1_did(&url, &sqlite)).unwrap();
    let [node, other] = nodes(&cluster);
    assert_plays_on(&node, &version);

    let host = node.api.host(Game::Alkort, 1);
    let _present = host.watch();
    host.post("/settings", json!({"listed": true})).ok();
    eventually(|| {
        (other.api.get("/api/open-tables").ok()["tables"][0]["id"] == json!(host.id)).then_some(())
    });
}
