use std::fmt;
use std::str::FromStr;

use crate::text::{ParseError, excerpt, read_as_text};
use crate::{Card, Seat};

/// One choice by the player on turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// Play a card to the trick: `KD`.
    Play(Card),
    /// Decline the stock, or the tribute: `pass`.
    Pass,
    /// Keep this card and take the stock in place of the rest: `keep:KD`.
    Keep(Card),
    /// As Pope, take this player's highest card: `take:E`.
    Take(Seat),
    /// As Pope, give this card in return: `give:KD`.
    Give(Card),
}

impl Move {
    /// The card that the move names, if any.
    pub fn card(self) -> Option<Card> {
        match self {
            Move::Play(card) | Move::Keep(card) | Move::Give(card) => Some(card),
            Move::Pass | Move::Take(_) => None,
        }
    }
}

/// As in a record; `{:#}` uses suit symbols and seat names.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, object): (&str, &dyn fmt::Display) = match self {
            Move::Play(card) => ("", card),
            Move::Pass => ("pass", &""),
            Move::Keep(card) => ("keep:", card),
            Move::Take(seat) => ("take:", seat),
            Move::Give(card) => ("give:", card),
        };
        if f.alternate() { write!(f, "{verb}{object:#}") } else { write!(f, "{verb}{object}") }
    }
}

/// Accepts either letter case, and a space beside or in place of the colon.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Move, ParseError> {
        let not_a_move = || ParseError::NotAMove { text: excerpt(text) };
        let written = text.trim();
        if written.eq_ignore_ascii_case("pass") {
            return Ok(Move::Pass);
        }
        match written.split_once(':').or_else(|| written.split_once(char::is_whitespace)) {
            None => written.parse().map(Move::Play).map_err(|_| not_a_move()),
            Some((verb, object)) => match verb.trim_end().to_ascii_lowercase().as_str() {
                "keep" => object.parse().map(Move::Keep),
                "take" => object.parse().map(Move::Take),
                "give" => object.parse().map(Move::Give),
                _ => Err(not_a_move()),
            },
        }
    }
}

impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

read_as_text!(Move, "A card, `pass`, `keep:CARD`, `take:SEAT` or `give:CARD`.", []);
