//! The standings as CSV.

use serde::Deserialize;

use crate::evening::Evening;
use crate::standings::standings;

/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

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
    let mut heading: Vec<String> =
        ["place", "name", "points", "rounds won", "hands"].map(String::from).into();
    heading.extend((1..=evening.rounds.len()).map(|round| format!("round {round}")));
    let rows = standings(evening).into_iter().map(|row| {
        let name = as_text(&evening.guests[row.guest].name);
        let mut cells = vec![
            row.place.to_string(),
            name,
            row.points.to_string(),
            row.rounds_won.to_string(),
            row.hands.to_string(),
        ];
        cells.extend(
            row.by_round.iter().map(|points| points.map(|points| points.to_string()).unwrap_or_default()),
        );
        cells
    });

    let mut writer = csv::WriterBuilder::new()
        .delimiter(match separator {
            Separator::Comma => b',',
            Separator::Semicolon => b';',
        })
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for cells in std::iter::once(heading).chain(rows) {
        writer.write_record(cells).expect("the rows have one length");
    }
    writer.into_inner().expect("memory can be written")
}

/// A spreadsheet takes a cell for a formula, a number or a date unless it begins with a letter or an
/// apostrophe. One that expects the other separator also starts a new cell in the middle of a name.
fn as_text(name: &str) -> String {
    let mut text = String::new();
    for (index, part) in name.split_inclusive([',', ';']).enumerate() {
        let may_be_misread = match part.trim_start().chars().next() {
            Some(first) => !first.is_alphabetic() && (index == 0 || !first.is_numeric()),
            None => false,
        };
        text.extend(may_be_misread.then_some('\''));
        text.push_str(part);
    }
    text
}
