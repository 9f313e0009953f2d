//! Names that everyone can see and tell apart.

use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint, GraphemeExtend};
use unicode_normalization::UnicodeNormalization;

use crate::refusal::Refusal;
use crate::text::{MOST_NAME_CHARS, checked_name};

/// A name as it is kept and shown. It may be empty.
pub fn tidy_name(typed: &str) -> Result<String, Refusal> {
    Ok(tidied(&checked_name(typed)?))
}

/// `name`, with a number after it if it could be mistaken for one of `others`. An empty name stays
/// empty: its owner goes by his seat.
pub fn told_apart(name: &str, others: &[&str]) -> String {
    let taken: Vec<String> = others.iter().map(|other| look_of(other)).collect();
    let (mut candidate, mut number) = (name.to_owned(), 1);
    while !name.is_empty() && taken.contains(&look_of(&candidate)) {
        number += 1;
        let stem: String = name.chars().take(MOST_NAME_CHARS - 2).collect();
        candidate = format!("{} {number}", stem.trim_end());
    }
    candidate
}

/// Unicode counts it as a symbol, but it draws nothing.
const BLANK_BRAILLE: char = '\u{2800}';

fn is_invisible(letter: char) -> bool {
    letter == BLANK_BRAILLE || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter)
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Composed, single-spaced and without the controls that reverse text; empty if nothing of it shows.
/// Other invisible characters stay, since emoji and some scripts are spelled with them.
fn tidied(name: &str) -> String {
    let is_mark = |letter| CodePointSetData::new::<GraphemeExtend>().contains(letter);
    if name.chars().all(|letter| letter.is_whitespace() || is_invisible(letter) || is_mark(letter)) {
        return String::new();
    }
    let reverses = |letter| CodePointSetData::new::<BidiControl>().contains(letter);
    single_spaced(&name.nfc().filter(|&letter| !reverses(letter)).collect::<String>())
}

/// The same for names that look alike or differ only in case, by Unicode's table of confusables.
fn look_of(name: &str) -> String {
    let visible: String = name.nfkc().filter(|&letter| !is_invisible(letter)).collect();
    // Capital I looks like l and is also the capital of i, so all three count as one.
    let plain = unicode_security::skeleton(&visible).collect::<String>().to_lowercase().replace('i', "l");
    single_spaced(&unicode_security::skeleton(&plain).collect::<String>())
}
