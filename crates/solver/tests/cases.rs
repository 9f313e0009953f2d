//! Values worked out by a separate implementation of the rules.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use alkort_rules::Record;
use alkort_solver::Solver;
use serde_json::{Value, json};

#[test]
fn every_case_has_its_expected_values() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let expected = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    assert_eq!(expected.lines().count() + 1, fs::read_dir(&folder).unwrap().count());
    let mut solver = Solver::new(64 << 20);
    for line in expected.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let file = case["file"].as_str().unwrap();
        let record: Record = fs::read_to_string(folder.join(file)).unwrap().parse().unwrap();
        let position = record.played.current().unwrap().position().unwrap();
        let values: BTreeMap<_, _> =
            solver.values(position).into_iter().map(|(card, value)| (card.to_string(), value)).collect();
        assert_eq!(json!({"file": file, "seat": position.turn(), "values": values}), case);
    }
}
