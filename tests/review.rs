//! `alkort review`, as a user runs it.

mod support;

use serde_json::{Value, json};
use support::{Ran, alkort};

/// East throws K♦ under the queen.
const RECORD: &str = r#"
game = "treikort"
[[hand]]
dealer = "E"
N = "QC 2S AC AD JC 6C 6D 8C 7C"
E = "KD 2H 4C AH JD JH 6H 8D 7D"
S = "8S 9H 9D AS JS 6S 8H 7H 7S"
moves = "QC KD 8H, 7C 8D 6S"
"#;

fn review(record: &str, options: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.toml"), record).unwrap();
    alkort(folder.path(), &format!("review a.toml {options}").split(' ').collect::<Vec<_>>(), "")
}

fn unwrapped(ran: Ran) -> String {
    ran.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn json_has_an_entry_for_each_move_of_the_seat_and_repeats() {
    let ran = review(RECORD, "--seat e --json");
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""));
    assert_eq!(ran.out, review(RECORD, "--seat East --json --hand 1").out);
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    let decisions = report["decisions"].as_array().unwrap();
    let brief: Vec<_> = decisions
        .iter()
        .map(|it| json!([it["hand"], it["move"], it["played"], it["best"], it["mistake"]]))
        .collect();
    assert_eq!(report["seat"], "E");
    assert_eq!(brief, [json!([1, 2, "KD", "8D", true]), json!([1, 5, "8D", "8D", false])]);
    assert!(decisions[0]["loss"].as_f64().unwrap() > 0.5);
    assert_eq!(decisions[1]["loss"], 0.0);
    assert_eq!(json!([decisions[0]["habit"], decisions[1]["habit"]]), json!(["threw-good-card", null]));
    assert_eq!(decisions[0]["values"].as_object().unwrap().len(), 9);
    assert_eq!(decisions[0]["values"]["8D"], decisions[0]["expected"]);
    assert_eq!(json!([decisions[0]["reason"]["kind"], decisions[1]["reason"]]), json!(["cannot-beat", null]));
}

#[test]
fn people_read_the_costliest_mistake_first_and_hindsight_is_labelled() {
    let out = unwrapped(review(RECORD, "--seat E"));
    for words in [
        "East made 1 mistake in 2 moves",
        "Trick 1. Throwing a good card away. Neither takes this trick. 8♦ is the lower, and keeps K♦ for later.",
        "Expected tricks: ",
        " with 8♦, ",
        "1, after Q♣",
        "Open is hindsight",
    ] {
        assert!(out.contains(words), "{out}");
    }
}

#[test]
fn icelandic_changes_the_words_and_numbers_but_not_the_json() {
    let out = unwrapped(review(RECORD, "--seat E --language is"));
    for words in ["1. slagur. Góðu spili hent.", "Væntir slagir: ", "1, eftir D♣"] {
        assert!(out.contains(words), "{out}");
    }
    assert_eq!(review(RECORD, "--seat E --json --language is").out, review(RECORD, "--seat E --json").out);
}

#[test]
fn a_record_with_no_hands_has_no_decisions() {
    let ran = review("game = 'alkort'", "--seat W --json");
    assert_eq!(serde_json::from_str::<Value>(&ran.out).unwrap()["decisions"], json!([]));
}

#[test]
fn faults_have_the_shape_that_check_gives_them() {
    for (record, options, place, message) in [
        (
            RECORD.replace("QC KD", "7C KD"),
            "--seat E",
            json!([1, 1]),
            "North cannot lead 7♣ before winning a trick",
        ),
        (RECORD.into(), "--seat W", json!([null, null]), "nobody sits West in this game"),
        (
            RECORD.into(),
            "--seat E --hand 2",
            json!([null, null]),
            "there is no hand 2: the record has 1 hand",
        ),
    ] {
        let ran = review(&record, &format!("{options} --json"));
        let error =
            json!({"file": "a.toml", "error": {"hand": place[0], "move": place[1], "message": message}});
        assert_eq!((ran.status, serde_json::from_str(&ran.out).unwrap()), (Some(1), error));
    }
    assert_eq!(review(RECORD, "--json").status, Some(2));
}
