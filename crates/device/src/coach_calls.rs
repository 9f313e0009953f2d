//! The calls that need no table. Only the whole engine has them.

use std::ops::ControlFlow;

use alkort_coach::excerpt::Excerpt;
use alkort_coach::lessons;
use alkort_coach::pad::Pad;
use alkort_coach::progress::{Drill, JudgedHand, MatchReport, ProgressReport};
use alkort_coach::puzzle_play::{PuzzleAttempt, PuzzleList};
use alkort_coach::replay::{ChosenHand, HandOfRecord};
use alkort_coach::review::{Review, Subject, Verdict};
use alkort_coach::rulebook::{AskTrick, Rulebook};
use alkort_rules::{Game, Move, Record, Seat, View};
use alkort_table::{Refusal, RefusalCode, RulesChoice};
use serde::Deserialize;

use crate::daily_calls::{DailyCall, call_daily};
use crate::json::{json, read_call};
use crate::surroundings::{Surroundings, refusal_of};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum CoachCall {
    Rulebook(RulesChoice),
    Trick(AskTrick),
    ScorePad(Pad),
    Courses {},
    Lesson { id: String },
    AnswerLesson { id: String, choice: String },
    Puzzles {},
    Daily(DailyCall),
    Excerpt(HandOfRecord),
    PlayPuzzle { id: String, moves: Vec<String> },
    Replay { hand: HandOfRecord, seat: Option<String> },
    Review { hand: HandOfRecord, seat: String },
    Judge { view: View, choice: Move },
    JudgeHand { hand: HandOfRecord, seat: Seat, aided: Vec<usize> },
    Progress { game: Game, hands: Vec<JudgedHand> },
    MatchReport { game: Game, hands: Vec<JudgedHand> },
    Drill { hand: HandOfRecord, number: usize },
    AnswerDrill { hand: HandOfRecord, number: usize, choice: Move, streak: usize },
}

pub fn call_coach(call: &str, around: &Surroundings<'_>) -> Result<String, Refusal> {
    Ok(match read_call(call)? {
        CoachCall::Rulebook(choice) => json(&Rulebook::of(choice.rules()?)),
        CoachCall::Trick(trick) => json(&trick.decide()?),
        CoachCall::ScorePad(pad) => json(&pad.score()?),
        CoachCall::Courses {} => json(&lessons::courses()),
        CoachCall::Lesson { id } => json(&lessons::question(&id)?),
        CoachCall::AnswerLesson { id, choice } => json(&lessons::answer(&id, &choice)?),
        CoachCall::Puzzles {} => json(&PuzzleList::at(around.now)),
        CoachCall::Excerpt(hand) => json(&Excerpt::of(&hand.read()?)),
        CoachCall::Daily(call) => call_daily(call, around)?,
        CoachCall::PlayPuzzle { id, moves } => json(&PuzzleAttempt::after(&id, &moves)?),
        CoachCall::Replay { hand, seat } => json(&hand.read()?.replay(seat.as_deref())?),
        CoachCall::Review { hand, seat } => {
            let hand = hand.read()?;
            json(&review(&hand.subject(hand.seat(&seat)?), around)?)
        }
        CoachCall::JudgeHand { hand, seat, aided } => {
            let ChosenHand { record, index } = hand.read()?;
            let judged = JudgedHand::of(&record.played, index, seat, &aided).map_err(refusal_of)?;
            json(&(judged, Record::new(record.played.first_hands(index + 1)).to_string()))
        }
        CoachCall::Progress { game, hands } => json(&ProgressReport::of(game, hands)),
        CoachCall::MatchReport { game, hands } => json(&MatchReport::of(game, &hands)),
        CoachCall::Drill { hand, number } => json(&drill(&hand, number)?.question()),
        CoachCall::AnswerDrill { hand, number, choice, streak } => {
            json(&drill(&hand, number)?.answer(choice, streak, around.now).map_err(refusal_of)?)
        }
        CoachCall::Judge { view, choice } => json(&Verdict::of(&view, choice).map_err(refusal_of)?),
    })
}

fn drill(hand: &HandOfRecord, number: usize) -> Result<Drill, Refusal> {
    let ChosenHand { record, index } = hand.read()?;
    Drill::at(&record.played, index, number)
        .ok_or_else(|| RefusalCode::UnknownPosition.because(format!("the hand has no move {number}")))
}

fn review(subject: &Subject, around: &Surroundings<'_>) -> Result<Option<Review>, Refusal> {
    let report = |done: usize| {
        (around.report_progress)(done as f64 / subject.decisions() as f64);
        ControlFlow::Continue(())
    };
    subject.review(report).map_err(refusal_of)
}
