//! `alkort check`.

mod support;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde_json::Value;
use support::alkort;

fn cases(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/rules/tests/cases").join(folder)
}

/// JSON lines without what the expected answers leave free: the order of `legal`, and messages.
fn answers(lines: &str) -> Vec<Value> {
    let answer = |line| {
        let mut answer: Value = serde_json::from_str(line).unwrap();
        if let Some(Value::Array(legal)) = answer.get_mut("legal") {
            legal.sort_by_key(Value::to_string);
        }
        if let Some(Value::Object(error)) = answer.get_mut("error") {
            error.remove("message");
        }
        answer
    };
    lines.lines().map(answer).collect()
}

#[test]
fn json_gives_the_expected_line_for_every_case() {
    for (folder, status) in [("legal", 0), ("illegal", 1)] {
        let expected = answers(&fs::read_to_string(cases(folder).join("expected.jsonl")).unwrap());
        let files = expected.iter().map(|answer| answer["file"].as_str().unwrap());
        let ran =
            alkort(&cases(folder), &["check", "--json"].into_iter().chain(files).collect::<Vec<_>>(), "");
        assert_eq!((ran.status, ran.err.as_str()), (Some(status), ""));
        assert_eq!(answers(&ran.out), expected);
    }
}

#[test]
fn it_names_each_fault_and_goes_on() {
    let files = ["check", "illegal/alkort-opening-seven.toml", "absent.toml", "legal/treikort-new-pope.toml"];
    let ran = alkort(&cases(""), &files, "");
    assert_eq!(ran.status, Some(1));
    assert!(ran.err.starts_with(
        "illegal/alkort-opening-seven.toml: hand 1, move 1: North cannot lead 7♦ before winning a trick\n\
         absent.toml: cannot read the file"
    ));
    assert!(ran.out.ends_with("  in all: points N 14, E 34, S 33; titles N 0, E 1, S 1\n  won by East\n"));
    assert_eq!(alkort(&cases(""), &["check"], "").status, Some(2));
}

#[test]
fn a_huge_file_is_refused_and_a_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    File::create(folder.path().join("huge.toml")).unwrap().set_len(17 << 20).unwrap();
    let record = fs::read_to_string(cases("legal").join("alkort-mid-trick.toml")).unwrap();
    fs::write(folder.path().join("named.toml"), record + "\n[players]\nW = \"Þóra\\u001B[2J\"").unwrap();
    let ran = alkort(folder.path(), &["check", "huge.toml", "named.toml"], "");
    assert_eq!(ran.err, "huge.toml: the file is larger than the limit of 16 MiB\n");
    assert!(ran.out.contains("Þóra\\u{1b}[2J (West) to move"), "{}", ran.out);
}
