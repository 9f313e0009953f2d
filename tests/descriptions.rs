//! The manual's page on the two descriptions says what its commands print.

mod support;

use std::collections::HashMap;
use std::path::Path;

const PAGE: &str = include_str!("../docs/playing/descriptions.md");
const LESSONS: &str = include_str!("../messages/en/lessons.ftl");

/// The cells of every row of the page's tables that have `N` columns, without their headings.
fn rows<const N: usize>() -> Vec<[&'static str; N]> {
    let tables = PAGE.split("\n\n").filter(|paragraph| paragraph.starts_with('|'));
    let cells = |row: &'static str| row.trim_matches('|').split(" |").map(str::trim).collect::<Vec<_>>();
    tables.flat_map(|table| table.lines().skip(2)).filter_map(|row| cells(row).try_into().ok()).collect()
}

/// What a command prints, with its lines joined. Its input is made here, so that it needs no shell.
fn printed_by(command: &str) -> String {
    let (source, command) = command.split_once(r" \| ").unwrap_or(("", command));
    let input = match source.split_once(' ') {
        Some(("yes", line)) => format!("{line}\n").repeat(1000),
        Some(("echo", line)) => format!("{line}\n"),
        _ if source.is_empty() => String::new(),
        _ => panic!("cannot imitate {source}"),
    };
    let args: Vec<&str> = command.strip_prefix("alkort ").unwrap().split(' ').collect();
    let ran = support::alkort(Path::new("."), &args, input);
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""), "{command}");
    ran.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_rule_is_in_the_output_of_its_command() {
    let run = |[name, command]: [&'static str; 2]| (name, printed_by(command.trim_matches('`')));
    let outputs: HashMap<&str, String> = rows().into_iter().map(run).collect();
    let rules = rows::<5>();
    assert_eq!(rules.len(), 13 + 14, "each description has thirteen rules, and the tribute takes two rows");
    for [rule, _, name, quotations, _] in rules {
        assert!(quotations.starts_with('`'), "nothing is quoted for: {rule}");
        for quotation in quotations.split('`').skip(1).step_by(2) {
            assert!(outputs[name].contains(quotation), "{name} does not print {quotation:?}, for: {rule}");
        }
    }
}

#[test]
fn every_lesson_that_is_named_exists() {
    let named = rows::<5>().into_iter().flat_map(|[.., lessons]| lessons.split_terminator("; "));
    let titles: Vec<&str> = named.collect();
    assert!(!titles.is_empty());
    for title in titles {
        assert!(LESSONS.lines().any(|line| line.trim().strip_prefix(".title = ") == Some(title)), "{title}");
    }
}
