//! Open-hand endings in which the obvious card fails.

mod attempt;
mod making;

use std::sync::LazyLock;

use alkort_rules::{Card, CardSet, Game, Match, Position, Record, Seat};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use attempt::{Attempt, AttemptError, Status};
pub use making::{DIFFICULTIES, GAMES};

/// The player on turn is to take `need` of the tricks that are left, with his partner if he has one.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Puzzle {
    pub id: String,
    /// From 1 to 5.
    pub difficulty: u8,
    pub need: u32,
    #[serde(rename = "record", serialize_with = "write_record", deserialize_with = "read_record")]
    pub played: Match,
}

fn write_record<S: Serializer>(played: &Match, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&Record::new(played.clone()))
}

fn read_record<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Match, D::Error> {
    let record: Record = String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)?;
    Ok(record.played)
}

impl Puzzle {
    /// The set that `examples/puzzles.rs` made, easiest first.
    pub fn all() -> &'static [Puzzle] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let lines = include_str!("set.jsonl").lines();
            lines.map(|line| serde_json::from_str(line).expect("the set is tested")).collect()
        });
        &ALL
    }

    pub fn game(&self) -> Game {
        self.played.rules().game()
    }

    pub fn position(&self) -> &Position {
        self.played.current().and_then(|hand| hand.position()).expect("a puzzle is in card play")
    }

    /// Whose cards the player chooses.
    pub fn seat(&self) -> Seat {
        self.played.turn().expect("a puzzle is unfinished")
    }

    /// How many tricks are left, one that has begun included.
    pub fn tricks_left(&self) -> u32 {
        (self.game().tricks() - self.position().tricks_played()) as u32
    }
}

/// What comes to mind first, even with the hands open: cash a seven or the highest card; take a trick
/// that is not yet safe as cheaply as will hold it, or else as cheaply as possible; otherwise play low.
pub fn obvious_card(position: &Position) -> Option<Card> {
    let (game, ranking) = (position.rules().game(), position.rules().ranking());
    let (seat, held, trick) = (position.turn()?, position.legal(), position.trick());
    let Some((winner, _)) = trick.winning() else {
        return (held & CardSet::SEVENS).first().or(ranking.highest(held));
    };
    let later = game.clockwise_from(trick.leader()).skip(trick.cards().len() + 1);
    let opponents = later.filter(|&other| !game.same_side(seat, other));
    let threats = opponents.fold(CardSet::EMPTY, |cards, other| cards | position.held(other));
    let safe = game.same_side(seat, winner) && (threats & trick.beaten_by()).is_empty();
    let taking = if safe { CardSet::EMPTY } else { held & trick.beaten_by() };
    let holding = taking.iter().filter(|&card| (threats & ranking.beaten_by(card)).is_empty()).collect();
    [holding, taking, held - CardSet::SEVENS, held].into_iter().find_map(|cards| ranking.sorted(cards).pop())
}
