//! Set positions that each teach one idea, played by the real rules.

use std::sync::LazyLock;

use alkort_rules::{IllegalMove, Match, Move, Record, Seat};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use crate::scene::{Frame, Scene, Setup, Step};

#[cfg(test)]
mod tests;

/// Where the learner sits in every lesson.
const LEARNER: Seat = Seat::South;

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    toml::from_str::<File>(include_str!("lessons.toml")).expect("tests read every lesson").lesson
});

/// One entry of `lessons.toml`, which explains the fields.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: String,
    pub course: String,
    #[serde(rename = "record", deserialize_with = "replayed")]
    position: Match,
    #[serde(default)]
    from_deal: bool,
    #[serde(default)]
    lead_in: usize,
    right: Vec<Move>,
    #[serde(default)]
    replies: Vec<Move>,
    #[serde(default)]
    finish: Vec<Move>,
}

fn replayed<'de, D: Deserializer<'de>>(record: D) -> Result<Match, D::Error> {
    let record: Record = String::deserialize(record)?.parse().map_err(serde::de::Error::custom)?;
    Ok(record.played)
}

#[derive(Serialize, ToSchema)]
pub struct LessonQuestion {
    setup: Setup,
    /// The table before `frames`.
    start: Scene,
    /// What happens before the learner is on turn.
    frames: Vec<Frame>,
}

#[derive(Serialize, ToSchema)]
pub struct LessonAnswer {
    right: bool,
    /// The learner's move, and what follows from it.
    frames: Vec<Frame>,
}

impl Lesson {
    pub fn named(id: &str) -> Option<&'static Lesson> {
        LESSONS.iter().find(|lesson| lesson.id == id)
    }

    pub fn question(&self) -> Option<LessonQuestion> {
        let moves = self.position.current()?.moves();
        let (unshown, shown) = moves.split_at(moves.len().checked_sub(self.lead_in)?);
        let mut played = self.position.rewound(self.position.hands().len() - 1, unshown.len())?;
        let start = Scene::of(&played.view(Some(LEARNER))?);
        let deal = Frame::of(&played, Step::Dealt, Some(LEARNER), 0).filter(|_| self.from_deal);
        let frames = deal.into_iter().chain(frames(&mut played, shown).ok()?).collect();
        Some(LessonQuestion { setup: Setup::of(played.rules()), start, frames })
    }

    pub fn answer(&self, choice: Move) -> Result<LessonAnswer, IllegalMove> {
        let right = self.right.contains(&choice);
        let finish = if right { &self.finish[..] } else { &[] };
        let moves = [&[choice], &self.replies[..], finish].concat();
        Ok(LessonAnswer { right, frames: frames(&mut self.position.clone(), &moves)? })
    }
}

fn frames(played: &mut Match, moves: &[Move]) -> Result<Vec<Frame>, IllegalMove> {
    let mut frames = Vec::new();
    for &choice in moves {
        let step = Step::play(played, choice)?;
        frames.extend(Frame::of(played, step, Some(LEARNER), 0));
    }
    Ok(frames)
}
