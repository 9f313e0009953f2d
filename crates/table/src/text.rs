//! Checks on the text that people and programs send.

use std::str::FromStr;

use alkort_bots::Level;
use alkort_rules::ParseError;

use crate::refusal::{Refusal, RefusalCode};

pub const MOST_NAME_CHARS: usize = 40;
const MOST_CHAT_CHARS: usize = 500;

/// A card, move, seat or game.
pub fn parse<T: FromStr<Err = ParseError>>(text: &str) -> Result<T, Refusal> {
    text.parse().map_err(Refusal::of_rules)
}

pub fn parse_level(text: &str) -> Result<Level, Refusal> {
    text.parse().map_err(|error| RefusalCode::UnknownLevel.because(error))
}

/// A player's name, which may be empty.
pub fn checked_name(text: &str) -> Result<String, Refusal> {
    one_line(text, RefusalCode::NameTooLong, MOST_NAME_CHARS, "characters in a name")
}

pub fn checked_chat(text: &str) -> Result<String, Refusal> {
    let text = one_line(text, RefusalCode::ChatTooLong, MOST_CHAT_CHARS, "characters in a line of chat")?;
    if text.is_empty() { Err(RefusalCode::ChatEmpty.because("there is nothing to say")) } else { Ok(text) }
}

fn one_line(text: &str, too_long: RefusalCode, limit: usize, unit: &str) -> Result<String, Refusal> {
    let text = text.trim();
    if text.chars().nth(limit).is_some() {
        return Err(too_long.past_limit(limit, unit));
    }
    if text.contains(char::is_control) {
        let message = "the text has a line break or other control character";
        return Err(RefusalCode::ControlCharacter.because(message));
    }
    Ok(text.to_owned())
}
