//! The standings as CSV.

use serde::Deserialize;

use crate::evening::Evening;
use crate::points::Points;

/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Some spreadsheets take the full-width forms too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// A second guest called Jan or Ágúst gets a name that reads as a date.
const MONTHS: &str = "january february march april may june july august september october november december \
    janúar febrúar mars apríl maí júní júlí ágúst október nóvember desember";

/// A spreadsheet expects semicolons where numbers have a decimal comma, as in Iceland.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Separator {
    #[default]
    Comma,
    Semicolon,
}

pub fn standings_csv(evening: &Evening, separator: Separator) -> Vec<u8> {
    let (delimiter, other_delimiter, decimal_mark) = match separator {
        Separator::Comma => (b',', ';', '.'),
        Separator::Semicolon => (b';', ',', ','),
    };
    let number = |points: Points| points.text(decimal_mark);
    let mut heading: Vec<String> =
        ["place", "name", "points", "rounds won", "hands"].map(String::from).into();
    heading.extend((1..=evening.rounds.len()).map(|round| format!("round {round}")));
    let rows = evening.standings().iter().map(|row| {
        let name = as_text(&evening.guests[row.guest].name, other_delimiter);
        let mut cells = vec![
            row.place.to_string(),
            name,
            number(row.points),
            row.rounds_won.to_string(),
            row.hands.to_string(),
        ];
        cells.extend(row.by_round.iter().flatten().map(|points| points.map(number).unwrap_or_default()));
        cells
    });

    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for cells in std::iter::once(heading).chain(rows) {
        writer.write_record(cells).expect("the rows have one length");
    }
    writer.into_inner().expect("memory can be written")
}

/// An apostrophe goes only where a spreadsheet would misread the name. One that expects `other_delimiter` starts
/// a new cell at that, in the middle of a name.
fn as_text(name: &str, other_delimiter: char) -> String {
    let mut text = String::from(if may_be_misread(name) { "'" } else { "" });
    for (index, part) in name.split_inclusive(other_delimiter).enumerate() {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS);
        text.extend((index > 0 && is_formula).then_some('\''));
        text.push_str(part);
    }
    text
}

/// Whether a cell with this text could be taken for a formula, a number, a date or a truth value.
fn may_be_misread(name: &str) -> bool {
    let lower = name.to_lowercase();
    let mut words = lower.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    let is_month =
        |word: &str| word.chars().count() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let has_digit = name.contains(|letter: char| letter.is_numeric());
    let is_figure = has_digit && (!name.starts_with(char::is_alphabetic) || words.all(is_month));
    name.starts_with(FORMULA_SIGNS) || is_figure || ["true", "false"].contains(&lower.as_str())
}
