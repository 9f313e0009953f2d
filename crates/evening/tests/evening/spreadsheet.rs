use std::process::Command;

use alkort_evening::{Separator, standings_csv};
use serde_json::json;

use crate::host::ORGANISER;
use crate::standings::on_real_cards;

/// Each with the cell that it gets in a file with commas.
const NAMES: [(&str, &str); 15] = [
    ("Þóra", "Þóra"),
    ("Jón, \"litli\"", "Jón, \"litli\""),
    ("Jón 2", "Jón 2"),
    ("Jan", "Jan"),
    ("(Óli); 🙂", "(Óli); 🙂"),
    ("Jan 2", "'Jan 2"),
    ("Ágúst 2", "'Ágúst 2"),
    ("True", "'True"),
    ("=1+1", "'=1+1"),
    ("+354", "'+354"),
    ("-1", "'-1"),
    ("@me", "'@me"),
    ("007", "'007"),
    ("a;=1+1", "a;'=1+1"),
    ("＝2", "'＝2"),
];

fn csv_of_names() -> Vec<u8> {
    standings_csv(&on_real_cards("treikort", 3, &NAMES.map(|(name, _)| name)).evening, Separator::Comma)
}

#[test]
fn only_a_name_that_would_be_misread_gets_an_apostrophe() {
    let rows = NAMES.map(|(_, cell)| format!("1,\"{}\",0,0,0,\"\"\r\n", cell.replace('"', "\"\""))).concat();
    assert_eq!(
        String::from_utf8(csv_of_names()).unwrap(),
        format!("\u{feff}\"place\",\"name\",\"points\",\"rounds won\",\"hands\",\"round 1\"\r\n{rows}")
    );
}

#[test]
fn a_fraction_has_the_decimal_mark_that_goes_with_the_separator() {
    let mut host = on_real_cards("alkort-two", 1, &["A", "B", "C"]);
    host.score(ORGANISER, (1, 1), 0, json!([{"winner": "N"}])).unwrap();
    host.do_duties();
    for (separator, row) in [
        (Separator::Comma, "3,\"A\",0.5,0,0,0.5\r\n"),
        (Separator::Semicolon, "3;\"A\";\"0,5\";0;0;\"0,5\"\r\n"),
    ] {
        assert!(String::from_utf8(standings_csv(&host.evening, separator)).unwrap().ends_with(row));
    }
}

#[test]
#[ignore = "needs LibreOffice; .ci/run runs it"]
fn libreoffice_reads_every_name_as_text() {
    /// Commas, quotes and UTF-8, in American English. It detects dates and works out formulas, even in quotes.
    const MOST_EAGER: &str = "--infilter=CSV:44,34,76,1,,1033,false,true,false,false,false,0,true";
    let folder = tempfile::TempDir::new().unwrap();
    let unguarded = "1,\"Jan 2\"\r\n1,\"=1+1\"\r\n";
    std::fs::write(folder.path().join("standings.csv"), [csv_of_names(), unguarded.into()].concat()).unwrap();
    let converted = Command::new("soffice")
        .args(["--headless", MOST_EAGER, "--convert-to", "fods", "standings.csv"])
        .env("HOME", folder.path())
        .current_dir(&folder)
        .output();
    assert!(converted.unwrap().status.success());

    let sheet = std::fs::read_to_string(folder.path().join("standings.fods")).unwrap();
    let rows = sheet.split("<table:table-row").skip(2);
    let names: Vec<&str> = rows.map(|row| row.split("<table:table-cell").nth(2).unwrap()).collect();
    for ((_, cell), read) in NAMES.iter().zip(&names) {
        let text = format!("<text:p>{}</text:p>", cell.replace('"', "&quot;").replace('\'', "&apos;"));
        assert!(read.contains("value-type=\"string\"") && !read.contains("formula"), "{read}");
        assert!(read.contains(&text), "{read}");
    }
    let [date, formula] = names[NAMES.len()..] else { panic!("{sheet}") };
    assert!(date.contains("value-type=\"date\"") && formula.contains("formula"), "{date} {formula}");
}
