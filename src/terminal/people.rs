//! Who sits where, and how to speak of them to the player: "you win", "North wins".

use alkort_rules::{Card, Game, Seat, Tally};
use serde::Serialize;
use serde_json::{Value, json};

use super::language::Language;
use crate::words::joined;

/// The fields of a reason or a refusal that hold a seat.
const SEAT_FIELDS: [&str; 3] = ["seat", "from", "to"];

/// Someone at the keyboard.
#[derive(Debug, Clone)]
pub struct Person {
    pub seat: Seat,
    /// Without one he goes by his seat.
    pub name: Option<String>,
}

#[derive(Debug, Clone, Copy)]
pub struct People<'a> {
    pub game: Game,
    pub at_keyboard: &'a [Person],
    /// The reader's seat; `None` where several people read together.
    pub you: Option<Seat>,
    pub language: Language,
}

impl People<'_> {
    /// The seats that are not a bot's.
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        self.at_keyboard.iter().map(|person| person.seat)
    }

    pub fn are_several(self) -> bool {
        self.at_keyboard.len() > 1
    }

    pub fn is_you(self, seat: Seat) -> bool {
        self.you == Some(seat)
    }

    /// Whether `seat` is the reader or his partner.
    pub fn is_ours(self, seat: Seat) -> bool {
        self.you.is_some_and(|you| self.game.same_side(you, seat))
    }

    /// Every seat, the reader's first.
    pub fn clockwise(self) -> impl Iterator<Item = Seat> {
        self.game.clockwise_from(self.you.unwrap_or(self.game.seats()[0]))
    }

    /// "Anna" or "North", even for the reader's own seat.
    pub fn name(self, seat: Seat) -> String {
        let person = self.at_keyboard.iter().find(|person| person.seat == seat);
        person.and_then(|person| person.name.clone()).unwrap_or_else(|| self.language.seat(seat))
    }

    /// "You", "Anna" or "North".
    pub fn label(self, seat: Seat) -> String {
        if self.is_you(seat) { self.language.word("you") } else { self.name(seat) }
    }

    /// The seat that a player's name, a direction or its letter stands for.
    pub fn seat_named(self, typed: &str) -> Option<Seat> {
        let is_typed = |name: String| name.to_lowercase() == typed.to_lowercase();
        let find = |name: &dyn Fn(Seat) -> String| Seat::ALL.into_iter().find(|&seat| is_typed(name(seat)));
        find(&|seat| self.name(seat))
            .or_else(|| find(&|seat| self.language.seat(seat)))
            .or(typed.parse().ok())
    }

    /// A message about a seat, in its `.you` form if that is the player's and there is one.
    pub fn about(self, id: &str, seat: Seat, mut variables: Value) -> String {
        variables["name"] = self.name(seat).into();
        let your_form = format!("{id}.you");
        let is_yours = self.is_you(seat) && self.language.has(&your_form);
        self.language.text(if is_yours { &your_form } else { id }, variables)
    }

    /// A message about winners, in its `.you` form for the player alone and `.we` with others.
    pub fn about_all(self, id: &str, seats: &[Seat]) -> String {
        let others: Vec<Seat> = seats.iter().copied().filter(|&seat| !self.is_you(seat)).collect();
        let form = match (others.len() < seats.len(), others.is_empty()) {
            (false, _) => "",
            (true, true) => ".you",
            (true, false) => ".we",
        };
        let names = self.language.list(others.into_iter().map(|seat| self.name(seat)));
        self.language.text(&format!("{id}{form}"), json!({ "names": names, "count": seats.len() }))
    }

    /// A message about a card that changes hands, in its `.to-you` form if the player gets it.
    pub fn handing_over(self, id: &str, from: Seat, to: Seat, card: Option<Card>) -> String {
        let form = if self.is_you(to) { ".to-you" } else { "" };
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
        let id = format!("{family}-{kind}");
        match self.you {
            Some(you) => self.about(&id, you, variables),
            None => self.language.text(&id, variables),
        }
    }

    /// The same for a reason that is one word, and is about `seat`.
    pub fn give_reason(self, family: &str, reason: impl Serialize, seat: Seat) -> String {
        self.about(&format!("{family}-{}", json!(reason).as_str().unwrap_or_default()), seat, json!({}))
    }

    /// The members of each side, the player's first.
    pub fn sides(self) -> Vec<Vec<Seat>> {
        let mut sides: Vec<Vec<Seat>> = Vec::new();
        for seat in self.clockwise() {
            match sides.iter_mut().find(|side| self.game.same_side(side[0], seat)) {
                Some(side) => side.push(seat),
                None => sides.push(vec![seat]),
            }
        }
        sides
    }

    /// "You and North 2, West and East 1": each side with its members' counts added up.
    pub fn counts(self, tally: Tally) -> String {
        self.by_side(|side| sum_of(tally, side))
    }

    /// Each side with its figure.
    pub fn by_side(self, figure: impl Fn(&[Seat]) -> u32) -> String {
        let with_count = |side: Vec<Seat>| {
            let names = self.language.list(side.iter().map(|&seat| self.label(seat)));
            format!("{names} {}", figure(&side))
        };
        joined(self.sides().into_iter().map(with_count), ", ")
    }
}

pub fn sum_of(tally: Tally, side: &[Seat]) -> u32 {
    side.iter().map(|&seat| tally[seat]).sum()
}
