//! Records whose answers came from a separate implementation of the rules.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use alkort_rules::{Record, RecordError};
use serde_json::{Value, json};

fn cases(folder: &str) -> Vec<(Value, Result<Record, RecordError>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(folder);
    let cases: Vec<_> = fs::read_to_string(folder.join("expected.jsonl"))
        .unwrap()
        .lines()
        .map(|line| {
            let expected: Value = serde_json::from_str(line).unwrap();
            let bytes = fs::read(folder.join(expected["file"].as_str().unwrap())).unwrap();
            (expected, Record::from_bytes(&bytes))
        })
        .collect();
    assert_eq!(cases.len() + 1, fs::read_dir(folder).unwrap().count(), "a record has no expected answer");
    cases
}

#[test]
fn legal_records_replay_to_the_expected_result() {
    for (expected, record) in cases("legal").into_iter().chain(cases("ending")) {
        let file = &expected["file"];
        let played = record.unwrap_or_else(|error| panic!("{file}: {error}")).played;
        let hands: Vec<Value> = played
            .hands()
            .enumerate()
            .map(|(index, hand)| {
                json!({
                    "dealer": hand.deal().dealer(),
                    "trick_winners": hand.trick_winners().collect::<Vec<_>>(),
                    "points": hand.points(),
                    "pope": played.pope_after(index),
                })
            })
            .collect();
        assert_eq!(json!(hands), expected["hands"], "{file}");
        assert_eq!(json!(played.turn()), expected["turn"], "{file}");
        assert_eq!(json!(played.winners()), expected["winners"], "{file}");
        let legal: BTreeSet<String> = played.legal_moves().iter().map(ToString::to_string).collect();
        assert_eq!(legal, serde_json::from_value(expected["legal"].clone()).unwrap(), "{file}");
    }
}

#[test]
fn illegal_records_fail_at_the_expected_place() {
    for (expected, record) in cases("illegal") {
        let error = record.unwrap_err();
        assert_eq!(
            json!({"hand": error.hand, "move": error.move_number}),
            expected["error"],
            "{}",
            expected["file"]
        );
    }
}
