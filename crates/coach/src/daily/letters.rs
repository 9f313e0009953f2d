//! Numbers, cards and names as plain letters, which no chat program takes for punctuation or markup.
//!
//! The 52 letters are the digits of base 52, so a card is one letter. Every format has the same wrapping,
//! which lets this version tell a newer text from a damaged one:
//!
//! ```text
//! length of the whole (2) | format (1) | contents | checksum of all before it (6)
//! ```

use alkort_rules::Card;

use super::fault::Fault;

const DIGITS: &[u8; Card::COUNT] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = DIGITS.len() as u64;

const FORMAT: u32 = 1;
const LENGTH_WIDTH: usize = 2;
/// Enough for any `u32`.
pub const NUMBER_WIDTH: usize = 6;
/// Enough for any `char`.
const CHAR_WIDTH: usize = 4;

/// FNV-1a, which changes whenever one letter does. It shows accidents, and is no signature.
pub fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x100_0193))
}

#[derive(Default)]
pub struct Writer(pub String);

impl Writer {
    pub fn number(&mut self, number: u32, width: usize) {
        for place in (0..width as u32).rev() {
            self.0.push(char::from(DIGITS[(u64::from(number) / BASE.pow(place) % BASE) as usize]));
        }
    }

    /// A number below 52.
    pub fn small(&mut self, number: usize) {
        self.number(number as u32, 1);
    }

    pub fn cards(&mut self, cards: &[Card]) {
        self.small(cards.len());
        cards.iter().for_each(|card| self.small(card.index()));
    }

    /// Of fewer than 52 characters.
    pub fn name(&mut self, name: &str) {
        self.small(name.chars().count());
        name.chars().for_each(|character| self.number(character.into(), CHAR_WIDTH));
    }

    pub fn wrapped(self) -> String {
        let mut whole = Writer::default();
        whole.number((LENGTH_WIDTH + 1 + self.0.len() + NUMBER_WIDTH) as u32, LENGTH_WIDTH);
        whole.number(FORMAT, 1);
        whole.0 += &self.0;
        whole.number(checksum(&whole.0), NUMBER_WIDTH);
        whole.0
    }
}

pub struct Reader<'a>(&'a str);

impl Reader<'_> {
    /// Checks the wrapping of `text`, and has `read` make a value of exactly its contents.
    pub fn read_whole<T>(text: &str, read: fn(&mut Reader<'_>) -> Option<T>) -> Result<T, Fault> {
        if !text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Err(Fault::ChallengeAltered);
        }
        let length = Reader(text).number(LENGTH_WIDTH).ok_or(Fault::ChallengeCut)?;
        if text.len() < length as usize {
            return Err(Fault::ChallengeCut);
        }
        let (checked, sum) = text.split_at(text.len().saturating_sub(NUMBER_WIDTH));
        if Reader(sum).number(NUMBER_WIDTH) != Some(checksum(checked)) {
            return Err(Fault::ChallengeAltered);
        }
        let mut reader = Reader(checked.get(LENGTH_WIDTH..).unwrap_or_default());
        if reader.number(1) > Some(FORMAT) {
            return Err(Fault::DealsNewer);
        }
        read(&mut reader).filter(|_| reader.0.is_empty()).ok_or(Fault::ChallengeAltered)
    }

    pub fn number(&mut self, width: usize) -> Option<u32> {
        let (letters, rest) = self.0.split_at_checked(width)?;
        self.0 = rest;
        let mut number = 0;
        for letter in letters.bytes() {
            number = number * BASE + DIGITS.iter().position(|&digit| digit == letter)? as u64;
        }
        number.try_into().ok()
    }

    pub fn small(&mut self) -> Option<usize> {
        Some(self.number(1)? as usize)
    }

    pub fn cards(&mut self) -> Option<Vec<Card>> {
        (0..self.small()?).map(|_| Card::from_index(self.small()?)).collect()
    }

    pub fn name(&mut self) -> Option<String> {
        (0..self.small()?).map(|_| char::from_u32(self.number(CHAR_WIDTH)?)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_text_of_a_later_format_is_newer_and_not_damaged() {
        let mut text = Writer::default();
        text.number(9, LENGTH_WIDTH);
        text.number(FORMAT + 1, 1);
        text.number(checksum(&text.0), NUMBER_WIDTH);
        assert_eq!(Reader::read_whole(&text.0, |_| Some(())), Err(Fault::DealsNewer));
    }
}
