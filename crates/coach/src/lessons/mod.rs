//! Set positions that each teach one idea, played by the real rules.

use std::sync::LazyLock;

use alkort_bots::{Bot, Level, Unit};
use alkort_rules::{Game, IllegalMove, Match, Move, Record, Seat};
use alkort_table::{Frame, Refusal, RefusalCode, Scene, Setup, Step, parse};
use serde::{Deserialize, Deserializer, Serialize};

use crate::review::Habit;

#[cfg(test)]
mod tests;

/// Where the learner sits in every lesson.
const LEARNER: Seat = Seat::South;

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    toml::from_str::<File>(include_str!("lessons.toml")).expect("tests read every lesson").lesson
});

/// One entry of `lessons.toml`, which explains the fields.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Lesson {
    id: String,
    course: String,
    habit: Option<Habit>,
    #[serde(rename = "record", deserialize_with = "replayed")]
    position: Match,
    #[serde(default)]
    from_deal: bool,
    #[serde(default)]
    lead_in: usize,
    right: Vec<Move>,
    tempting: Option<Tempting>,
    #[serde(default)]
    replies: Vec<Move>,
    #[serde(default)]
    finish: Vec<Move>,
}

/// A wrong card, and the expected results with it and with the best.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Tempting {
    played: Move,
    worse: f64,
    better: f64,
}

fn replayed<'de, D: Deserializer<'de>>(record: D) -> Result<Match, D::Error> {
    let record: Record = String::deserialize(record)?.parse().map_err(serde::de::Error::custom)?;
    Ok(record.played)
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct LessonQuestion {
    setup: Setup,
    /// The table before `frames`.
    start: Scene,
    /// What happens before the learner is on turn.
    frames: Vec<Frame>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct LessonAnswer {
    right: bool,
    unit: Unit,
    /// After a right answer in a lesson on strategy, what it gained.
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    tempting: Option<Tempting>,
    /// The learner's move, and what follows from it.
    frames: Vec<Frame>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Course {
    id: &'static str,
    game: Game,
    lessons: Vec<&'static str>,
    /// For each lesson, the habit that it is about.
    habits: Vec<Option<Habit>>,
}

/// The courses, each with its lessons in order.
pub fn courses() -> Vec<Course> {
    let course = |lessons: &'static [Lesson]| Course {
        id: &lessons[0].course,
        game: lessons[0].position.rules().game(),
        lessons: lessons.iter().map(|lesson| lesson.id.as_str()).collect(),
        habits: lessons.iter().map(|lesson| lesson.habit).collect(),
    };
    LESSONS.chunk_by(|one, next| one.course == next.course).map(course).collect()
}

pub fn question(id: &str) -> Result<LessonQuestion, Refusal> {
    Lesson::named(id)?.question().ok_or_else(|| RefusalCode::Internal.because("a lesson does not replay"))
}

pub fn answer(id: &str, choice: &str) -> Result<LessonAnswer, Refusal> {
    Lesson::named(id)?.answer(parse(choice)?).map_err(Refusal::of_rules)
}

impl Lesson {
    fn named(id: &str) -> Result<&'static Lesson, Refusal> {
        let lesson = LESSONS.iter().find(|lesson| lesson.id == id);
        lesson.ok_or_else(|| RefusalCode::NotFound.because("there is no such lesson"))
    }

    fn question(&self) -> Option<LessonQuestion> {
        let moves = self.position.current()?.moves();
        let (unshown, shown) = moves.split_at(moves.len().checked_sub(self.lead_in)?);
        let mut played = self.position.rewound(self.position.hands().len() - 1, unshown.len())?;
        let start = Scene::of(&played.view(Some(LEARNER))?);
        let deal = Frame::seen_by(Some(LEARNER), &played, Step::Dealt).filter(|_| self.from_deal);
        let frames = deal.into_iter().chain(frames(&mut played, shown).ok()?).collect();
        Some(LessonQuestion { setup: Setup::of(played.rules()), start, frames })
    }

    fn answer(&self, choice: Move) -> Result<LessonAnswer, IllegalMove> {
        let right = self.right.contains(&choice);
        let finish = if right { &self.finish[..] } else { &[] };
        let moves = [&[choice], &self.replies[..], finish].concat();
        let mut played = self.position.clone();
        let mut shown = frames(&mut played, &moves)?;
        while let Some(reply) = reply_in_unfinished_trick(&played) {
            shown.extend(frames(&mut played, &[reply])?);
        }
        let (unit, tempting) = (Unit::of(played.rules().game()), self.tempting.filter(|_| right));
        Ok(LessonAnswer { right, unit, tempting, frames: shown })
    }
}

fn reply_in_unfinished_trick(played: &Match) -> Option<Move> {
    let view = played.view(played.turn()).filter(|view| view.trick().is_some())?;
    Bot::new(Level::Regular, 0).choose(&view).ok()
}

fn frames(played: &mut Match, moves: &[Move]) -> Result<Vec<Frame>, IllegalMove> {
    let mut frames = Vec::new();
    for &choice in moves {
        let step = Step::play(played, choice)?;
        frames.extend(Frame::seen_by(Some(LEARNER), played, step));
    }
    Ok(frames)
}
