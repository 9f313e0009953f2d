//! What earlier versions wrote opens whole and plays on. `tests/promises/write.py` made each folder.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use alkort_rules::{Game, Record};
use serde_json::Value;
use tempfile::TempDir;

use crate::client::{Client, finish, text};
use crate::node::{Node, alkort};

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

#[test]
fn a_kept_database_opens_whole_and_plays_on() {
    for version in versions() {
        let folder = TempDir::new().unwrap();
        let database = folder.path().join("kept.sqlite");
        fs::copy(version.join("tables.sqlite"), &database).unwrap();
        let node = Node::with(&["--no-rate-limit", "--database", database.to_str().unwrap()]);
        let mut chatted = HashSet::new();
        for line in fs::read_to_string(version.join("tables.jsonl")).unwrap().lines() {
            let players = assert_whole(&node, &serde_json::from_str(line).unwrap());
            let (host, view) = (&players[0], players[0].look()["view"].take());
            if host.stream(None).read()["chat"][0]["text"] == "Gleðileg jól" {
                chatted.insert((text(&view["game"]), view["winners"].is_array()));
            }
            if view.is_null() {
                host.ask("/start").ok();
            }
            finish(&players);
            assert!(host.record().played.winners().is_some());
        }
        assert_eq!(chatted.len(), 2 * Game::ALL.len(), "each game has a finished and an unfinished match");
    }
}
