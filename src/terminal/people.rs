//! Who sits where, and how to speak of them to the player: "you win", "North wins".

use alkort_rules::{Card, Game, Seat, Tally};
use serde::Serialize;
use serde_json::{Value, json};

use super::language::Language;
use crate::words::joined;

/// The fields of a reason or a refusal that hold a seat.
const SEAT_FIELDS: [&str; 3] = ["seat", "from", "to"];

#[derive(Debug, Clone, Copy)]
pub struct People {
    pub game: Game,
    /// The player's seat.
    pub you: Seat,
    pub language: Language,
}

impl People {
    /// "North", even for the player's own seat.
    pub fn name(self, seat: Seat) -> String {
        self.language.word(&format!("seat-{seat}"))
    }

    /// "You" or "North".
    pub fn label(self, seat: Seat) -> String {
        if seat == self.you { self.language.word("you") } else { self.name(seat) }
    }

    /// A message about a seat, in its `.you` form if that is the player's and there is one.
    pub fn about(self, id: &str, seat: Seat, mut variables: Value) -> String {
        variables["name"] = self.name(seat).into();
        let your_form = format!("{id}.you");
        let is_yours = seat == self.you && self.language.has(&your_form);
        self.language.text(if is_yours { &your_form } else { id }, variables)
    }

    /// A message about winners, in its `.you` form for the player alone and `.we` with others.
    pub fn about_all(self, id: &str, seats: &[Seat]) -> String {
        let others: Vec<Seat> = seats.iter().copied().filter(|&seat| seat != self.you).collect();
        let form = match (seats.contains(&self.you), others.is_empty()) {
            (false, _) => "",
            (true, true) => ".you",
            (true, false) => ".we",
        };
        let names = self.language.list(others.into_iter().map(|seat| self.name(seat)));
        self.language.text(&format!("{id}{form}"), json!({ "names": names, "count": seats.len() }))
    }

    /// A message about a card that changes hands, in its `.to-you` form if the player gets it.
    pub fn handing_over(self, id: &str, from: Seat, to: Seat, card: Option<Card>) -> String {
        let form = if to == self.you { ".to-you" } else { "" };
        self.about(&format!("{id}{form}"), from, json!({ "to": self.name(to), "card": card }))
    }

    /// Puts one of the engine's reasons or refusals into words: the message `FAMILY-KIND`.
    pub fn explain(self, family: &str, cause: impl Serialize) -> String {
        let mut variables = json!(cause);
        for field in SEAT_FIELDS {
            if let Some(seat) = variables[field].as_str().and_then(|seat| seat.parse().ok()) {
                variables[field] = self.name(seat).into();
            }
        }
        let kind = variables["kind"].as_str().unwrap_or_default();
        self.about(&format!("{family}-{kind}"), self.you, variables.clone())
    }

    /// The members of each side, the player's first.
    pub fn sides(self) -> Vec<Vec<Seat>> {
        let mut sides: Vec<Vec<Seat>> = Vec::new();
        for seat in self.game.clockwise_from(self.you) {
            match sides.iter_mut().find(|side| self.game.same_side(side[0], seat)) {
                Some(side) => side.push(seat),
                None => sides.push(vec![seat]),
            }
        }
        sides
    }

    /// "You and North 2, West and East 1": each side with its members' counts added up.
    pub fn counts(self, tally: Tally) -> String {
        let with_count = |side: Vec<Seat>| {
            let names = self.language.list(side.iter().map(|&seat| self.label(seat)));
            format!("{names} {}", sum_of(tally, &side))
        };
        joined(self.sides().into_iter().map(with_count), ", ")
    }
}

pub fn sum_of(tally: Tally, side: &[Seat]) -> u32 {
    side.iter().map(|&seat| tally[seat]).sum()
}
