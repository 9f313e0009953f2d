//! Answers each call.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use alkort_coach::daily::{Calendar, Challenge, Comparison, Play};
use alkort_coach::lessons;
use alkort_coach::progress::{Drill, MatchReport, ProgressReport};
use alkort_coach::puzzle::Puzzle;
use alkort_coach::puzzle_play::{PuzzleAttempt, PuzzleList};
use alkort_coach::replay::{ChosenHand, HandOfRecord};
use alkort_coach::review::{Review, Subject};
use alkort_coach::rulebook::Rulebook;
use alkort_table::{Catalogue, OpenHand, Refusal, RefusalCode};

use crate::answer::Answer;
use crate::call::Call;
use crate::deal_sets;
use crate::host_inputs::{HostInputs, refusal_of};
use crate::hosted_table::{HostedTable, ToStore};
use crate::kept::{KeptHand, KeptMatch, packed};

/// It holds only the loaded tables, which the page can always give it again.
#[derive(Default)]
pub struct Device {
    tables: BTreeMap<String, HostedTable>,
}

impl Device {
    pub fn answer(&mut self, call: Call, inputs: &HostInputs<'_>) -> Result<Answer, Refusal> {
        Ok(match call {
            Call::Catalogue {} => Answer::Catalogue(Catalogue::whole()),
            Call::CreateTable(new) => Answer::CreateTable(ToStore::of_new_table(&new, inputs)?),
            Call::CreatePassAndPlay(new) => {
                Answer::CreatePassAndPlay(ToStore::of_start(new.start()?, inputs)?)
            }
            Call::LoadTable { id, log } => {
                self.tables.remove(&id);
                self.tables.insert(id.clone(), HostedTable::load(&id, &log)?);
                Answer::LoadTable {}
            }
            Call::CloseTable { id } => {
                self.tables.remove(&id);
                Answer::CloseTable {}
            }
            Call::Decide { id, token, request } => {
                Answer::Decide(self.table(&id)?.decide(token.as_deref(), &request, inputs)?)
            }
            Call::DecideForBot { id } => Answer::DecideForBot(self.table(&id)?.decide_for_bot(inputs)?),
            Call::Apply { id, log, tokens } => Answer::Apply(self.table(&id)?.apply(&log, &tokens)?),
            Call::Snapshot { id, token } => {
                Answer::Snapshot(self.table(&id)?.snapshot(token.as_deref()).into())
            }
            Call::Room { id, token } => Answer::Room(self.table(&id)?.room(token.as_deref())),
            Call::Record { id } => Answer::Record(self.table(&id)?.table.record().to_string()),
            Call::OpenHand { id, number } => {
                Answer::OpenHand(OpenHand::numbered(&self.table(&id)?.table.played, number)?)
            }
            Call::Hint { id, token } => Answer::Hint(self.table(&id)?.hint(&token)?),
            Call::Judge { id, token, choice } => Answer::Judge(self.table(&id)?.judge(&token, choice)?),
            Call::Rematch { id, token } => Answer::Rematch(self.table(&id)?.rematch(&token, inputs)?),

            Call::Summarise { log } => Answer::Summarise(KeptMatch::of_log(&log)),
            Call::PackLogs(logs) => Answer::PackLogs(
                logs.into_iter().filter_map(|(id, log)| Some((id, vec![packed(&log)?]))).collect(),
            ),

            Call::Calendar { plays, today } => Answer::Calendar(Calendar::of(&plays, today)),
            Call::BeginSet { game, day, today } => {
                Answer::BeginSet(deal_sets::begin(game, day, today, inputs)?)
            }
            Call::FollowSet { plays, logs } => Answer::FollowSet(deal_sets::follow(&plays, &logs, inputs)?),
            Call::Compare { plays, name, links } => {
                Answer::Compare(Comparison::of_plays(&plays, &name, &links)?)
            }
            Call::WriteLink { plays, name, answering } => {
                Answer::WriteLink(Challenge::of(&Play::best_of(&plays)?, &name, answering.as_deref())?.text())
            }
            Call::OpenLink { link, today } => Answer::OpenLink(Challenge::read(&link)?.offer(today)?),
            Call::CompareInLink { link } => {
                Answer::CompareInLink(Comparison::in_link(&Challenge::read(&link)?)?)
            }

            Call::Rulebook(choice) => Answer::Rulebook(Rulebook::of(choice.rules()?)),
            Call::Trick(trick) => Answer::Trick(trick.decide()?),
            Call::Courses {} => Answer::Courses(lessons::courses()),
            Call::Lesson { id } => Answer::Lesson(lessons::question(&id)?),
            Call::AnswerLesson { id, choice } => Answer::AnswerLesson(lessons::answer(&id, &choice)?),
            Call::Puzzles { today } => Answer::Puzzles(PuzzleList::on(today)),
            Call::MakePuzzle { game, difficulty } => {
                let [a, b, c, d, e, f, ..] = inputs.deal_key;
                let seeds = u64::from_le_bytes([a, b, c, d, e, f, 0, 0])..;
                Answer::MakePuzzle(Puzzle::from_seeds(game, difficulty, seeds).next().map(|puzzle| puzzle.id))
            }
            Call::PlayPuzzle { id, moves } => Answer::PlayPuzzle(PuzzleAttempt::after(&id, &moves)?),
            Call::Excerpt(hand) => Answer::Excerpt(hand.read()?.excerpt()),
            Call::Replay { hand, seat } => Answer::Replay(hand.read()?.replay(seat.as_deref())?),
            Call::Review { hand, seat } => {
                let hand = hand.read()?;
                Answer::Review(review(&hand.subject(hand.seat(&seat)?), inputs)?)
            }

            Call::JudgeHand { hand, seat, helped, at } => {
                Answer::JudgeHand(KeptHand::judge(&hand.read()?, seat, &helped, at)?)
            }
            Call::Progress { game, hands, matches } => {
                Answer::Progress(ProgressReport::of(game, hands, &matches))
            }
            Call::MatchReport { game, hands, earlier, opponents } => {
                Answer::MatchReport(MatchReport::of(game, &hands, &earlier, opponents))
            }
            Call::Drill { hand, number } => Answer::Drill(drill(&hand, number)?.question()),
            Call::AnswerDrill { hand, number, choice, streak } => Answer::AnswerDrill(
                drill(&hand, number)?.answer(choice, streak, inputs.now).map_err(refusal_of)?,
            ),
        })
    }

    fn table(&mut self, id: &str) -> Result<&mut HostedTable, Refusal> {
        self.tables.get_mut(id).ok_or_else(Refusal::unknown_table)
    }
}

fn drill(hand: &HandOfRecord, number: usize) -> Result<Drill, Refusal> {
    let ChosenHand { record, index } = hand.read()?;
    Drill::at(&record.played, index, number)
        .ok_or_else(|| RefusalCode::UnknownPosition.because(format!("the hand has no move {number}")))
}

fn review(subject: &Subject, inputs: &HostInputs<'_>) -> Result<Review, Refusal> {
    let report = |done: usize| {
        (inputs.report_progress)(done as f64 / subject.decisions() as f64);
        ControlFlow::Continue(())
    };
    Ok(subject.review(report).map_err(refusal_of)?.expect("nothing stops it"))
}
