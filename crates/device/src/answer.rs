//! What each [`Call`](crate::Call) gives, under the same name.

use std::collections::BTreeMap;

use alkort_coach::daily::{Calendar, ChallengeOffer, Comparison, SavedPlay};
use alkort_coach::lessons::{Course, LessonAnswer, LessonQuestion};
use alkort_coach::progress::{DrillAnswer, DrillQuestion, MatchReport, ProgressReport};
use alkort_coach::puzzle_play::{PuzzleAttempt, PuzzleList};
use alkort_coach::replay::{HandOfRecord, Replay};
use alkort_coach::review::{Review, Verdict};
use alkort_coach::rulebook::Rulebook;
use alkort_table::{Catalogue, Entry, Live, OpenHand, Room, TableHint, TrickScene};
use serde::Serialize;

use crate::deal_sets::SetStanding;
use crate::hosted_table::ToStore;
use crate::kept::{KeptHand, KeptMatch};

#[derive(Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    Catalogue(Catalogue),
    CreateTable(ToStore),
    CreatePassAndPlay(ToStore),
    LoadTable {},
    CloseTable {},
    /// Null if it would do nothing.
    Decide(Option<ToStore>),
    DecideForBot(Option<ToStore>),
    Apply(Vec<Vec<Live>>),
    Snapshot(Box<Live>),
    Room(Room),
    Record(String),
    OpenHand(OpenHand),
    Hint(TableHint),
    Judge(Verdict),
    Rematch(ToStore),

    Summarise(KeptMatch),
    PackLogs(BTreeMap<String, Vec<Entry>>),

    Calendar(Calendar),
    BeginSet(SavedPlay),
    FollowSet(SetStanding),
    Compare(Comparison),
    WriteLink(String),
    OpenLink(ChallengeOffer),
    CompareInLink(Comparison),

    Rulebook(Rulebook),
    Trick(TrickScene),
    Courses(Vec<Course>),
    Lesson(LessonQuestion),
    AnswerLesson(LessonAnswer),
    Puzzles(PuzzleList),
    MakePuzzle(Option<String>),
    PlayPuzzle(PuzzleAttempt),
    Excerpt(HandOfRecord),
    Replay(Replay),
    Review(Review),

    JudgeHand(KeptHand),
    Progress(ProgressReport),
    MatchReport(MatchReport),
    Drill(DrillQuestion),
    AnswerDrill(DrillAnswer),
}
