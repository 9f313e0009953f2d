//! `alkort solve`, run as a user runs it.

mod support;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use support::alkort;

fn cases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/solver/tests/cases")
}

fn lines(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_the_expected_values_and_a_line_that_starts_with_a_best_card() {
    let expected = lines(&fs::read_to_string(cases().join("expected.jsonl")).unwrap());
    let files = expected.iter().map(|case| case["file"].as_str().unwrap());
    let ran = alkort(&cases(), &["solve", "--json"].into_iter().chain(files).collect::<Vec<_>>(), "");
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""));
    let mut answers = lines(&ran.out);
    for answer in &mut answers {
        let line = answer.as_object_mut().unwrap().remove("line").unwrap();
        let best = answer["values"].as_object().unwrap().values().map(Value::as_i64).max().unwrap();
        assert_eq!(answer["values"][line[0].as_str().unwrap()].as_i64(), best);
    }
    assert_eq!(answers, expected);
}

#[test]
fn text_groups_the_cards_by_value_and_plays_the_hand_out() {
    let ran = alkort(&cases(), &["solve", "alkort-3.toml"], "");
    assert!(ran.out.starts_with("alkort-3.toml: West to play"), "{}", ran.out);
    assert!(ran.out.contains("\n    7  K♦ 4♣ 9♦ A♣ Q♠ J♦ J♠\n    6  7♣\n"), "{}", ran.out);
    assert!(ran.out.contains("Trick 4   S 3♦   W ") && ran.out.contains("Trick 11"), "{}", ran.out);
}

#[test]
fn running_out_of_time_gives_bounds_and_claims_no_values() {
    let ran = alkort(&cases(), &["solve", "--json", "--time-limit", "0", "alkort-3.toml"], "");
    let answer = &lines(&ran.out)[0];
    assert_eq!((ran.status, &answer["values"], &answer["line"]), (Some(0), &json!({}), &Value::Null));
    assert_eq!(answer["bounds"]["7C"], json!([0, 8]));
    assert!(
        alkort(&cases(), &["solve", "--time-limit", "0", "alkort-3.toml"], "").out.contains("0 to 8  K♦")
    );
}

#[test]
fn a_time_limit_must_be_a_sensible_number() {
    for limit in ["-1", "NaN", "inf", "1e300", "soon"] {
        let ran = alkort(&cases(), &["solve", &format!("--time-limit={limit}"), "alkort-3.toml"], "");
        assert_eq!(ran.status, Some(2), "{limit}");
        assert!(ran.err.contains("give seconds"), "{}", ran.err);
    }
}

#[test]
fn a_record_that_does_not_stop_at_a_card_is_an_error_and_later_files_are_still_solved() {
    let folder = tempfile::tempdir().unwrap();
    let empty = folder.path().join("empty.toml");
    fs::write(&empty, "game = 'alkort'").unwrap();
    let legal = |name| format!("../../../rules/tests/cases/legal/{name}.toml");
    let (tribute, over) = (legal("treikort-awaiting-tribute"), legal("alkort-two-run-of-9"));
    let files = [empty.to_str().unwrap(), &tribute, &over, "alkort-6.toml"];
    let ran = alkort(&cases(), &[&["solve", "--json"], files.as_slice()].concat(), "");
    assert_eq!(ran.status, Some(1));
    let answers = lines(&ran.out);
    let places = [(json!([null, null]), "no hand"), (json!([4, 1]), "take:"), (json!([1, 19]), "is over")];
    for (answer, (place, cause)) in answers.iter().zip(places) {
        let error = &answer["error"];
        assert_eq!(json!([error["hand"], error["move"]]), place);
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
    assert!(answers[3]["values"].is_object());
}

#[test]
fn the_answers_and_their_lines_are_the_same_on_any_number_of_cores() {
    let solve = |threads: &str, files: &[&str]| {
        lines(&alkort(&cases(), &[&["solve", "--json", "--threads", threads], files].concat(), "").out)
    };
    let expected = lines(&fs::read_to_string(cases().join("expected.jsonl")).unwrap());
    let files: Vec<&str> = expected.iter().map(|case| case["file"].as_str().unwrap()).collect();
    let alone = solve("1", &files);
    assert!(alone.len() == files.len() && alone.iter().all(|answer| answer["line"].is_array()));
    assert_eq!(solve("3", &files), alone);
    for cores in ["2", "16"] {
        let one_by_one: Vec<Value> = files.chunks(1).flat_map(|file| solve(cores, file)).collect();
        assert_eq!(one_by_one, alone, "{cores} cores");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_whole_deal_is_solved_under_a_cap_on_memory() {
    let record = "../../../rules/tests/cases/legal/alkort-aces-tie-for-lead.toml";
    let folder = tempfile::tempdir().unwrap();
    let text = fs::read_to_string(cases().join(record)).unwrap();
    fs::write(folder.path().join("deal.toml"), text.split("moves").next().unwrap()).unwrap();
    let mut capped = std::process::Command::new("sh");
    capped.args(["-c", "ulimit -v 256000 && exec \"$0\" solve --json --threads 64 deal.toml"]);
    let output = capped.arg(env!("CARGO_BIN_EXE_alkort")).current_dir(folder.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(lines(&String::from_utf8(output.stdout).unwrap())[0]["values"].is_object());
}
