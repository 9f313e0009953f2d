//! One seat's choices, judged and put into words.

use std::fmt::{self, Display};
use std::ops::{ControlFlow, RangeInclusive};

use alkort_bots::Unit;
use alkort_coach::review::{Decision, Review, Subject};
use alkort_rules::{Match, Move, Phase, Seat, View};
use alkort_table::Scene;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

use super::language::Language;
use super::people::{People, Person};
use super::screen::wrapped;
use crate::record_file::Fault;
use crate::words::joined;

const GRAPH_WIDTH: usize = 10;

/// It serializes as the answer of `alkort review --json`.
#[derive(Serialize)]
pub struct MatchReview {
    seat: Seat,
    unit: Unit,
    /// Each review with its hand's number.
    #[serde(rename = "decisions", serialize_with = "each_decision")]
    hands: Vec<(usize, Review)>,
    #[serde(skip)]
    played: Match,
    #[serde(skip)]
    language: Language,
    #[serde(skip)]
    at_keyboard: Vec<Person>,
}

fn each_decision<S: serde::Serializer>(hands: &[(usize, Review)], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct InHand<'a> {
        hand: usize,
        #[serde(flatten)]
        decision: &'a Decision,
    }
    serializer.collect_seq(
        hands.iter().flat_map(|(hand, review)| {
            review.decisions.iter().map(|decision| InHand { hand: *hand, decision })
        }),
    )
}

impl MatchReview {
    /// Judges the hands with these numbers, counted from 1, showing progress on standard error.
    pub fn new(
        played: Match,
        seat: Seat,
        numbers: RangeInclusive<usize>,
        language: Language,
    ) -> Result<MatchReview, Fault> {
        let subjects: Vec<_> =
            numbers.filter_map(|hand| Some((hand, Subject::new(&played, hand - 1, seat)?))).collect();
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}").expect("a valid template");
        let progress = ProgressBar::new(subjects.iter().map(|(_, subject)| subject.decisions() as u64).sum())
            .with_style(style)
            .with_message(language.word("judging"));
        let hands: Result<Vec<_>, Fault> = subjects
            .par_iter()
            .map(|(hand, subject)| {
                let review = subject.review(|_| {
                    progress.inc(1);
                    ControlFlow::Continue(())
                });
                let review = review.map_err(|error| Fault::at(Some(*hand), None, error))?;
                Ok((*hand, review.expect("nothing stops it")))
            })
            .collect();
        progress.finish_and_clear();
        let unit = Unit::of(played.rules().game());
        Ok(MatchReview { seat, unit, hands: hands?, played, language, at_keyboard: Vec::new() })
    }

    /// Calls these people by their names.
    pub fn among(self, people: People) -> MatchReview {
        MatchReview { at_keyboard: people.at_keyboard.to_vec(), ..self }
    }

    fn people(&self) -> People<'_> {
        let game = self.played.rules().game();
        People { game, at_keyboard: &self.at_keyboard, you: Some(self.seat), language: self.language }
    }

    fn introduction(&self) -> Vec<String> {
        let language = self.language;
        let mistakes: usize = self.hands.iter().map(|(_, review)| review.mistakes().len()).sum();
        let moves: usize =
            self.hands.iter().map(|(hand, review)| self.open_choices(*hand, review).count()).sum();
        let mut lines = vec![self.people().about(
            "terminal-review",
            self.seat,
            json!({ "mistakes": mistakes, "moves": moves }),
        )];
        if moves > 0 {
            let unit = match self.unit {
                Unit::Chance => language.word("graph-chance"),
                Unit::Points => language.word("graph-points"),
                Unit::Tricks => language.word("graph-tricks"),
            };
            lines.push(language.text("terminal-review.units", json!({ "unit": unit.to_lowercase() })));
            lines.push(language.word("terminal-review.hindsight"));
        }
        lines
    }

    /// The hand's outcome, and its mistakes with the costliest first.
    fn summary(&self, hand: usize, review: &Review) -> Vec<String> {
        let (language, mistakes) = (self.language, review.mistakes());
        let title = language.text("review-of", json!({ "hand": hand }));
        let mut lines = vec![
            format!("\n{title}: {}", self.outcome(review.result)),
            language.text("mistakes", json!({ "count": mistakes.len() })),
        ];
        for decision in mistakes {
            lines.push(format!("  {}", self.explanation(decision).join(" ")));
            let values = decision
                .values
                .iter()
                .map(|&(choice, value)| format!("{} {}", self.short_name(choice), self.figure(value)));
            lines.push(format!("    {}", joined(values, "  ")));
        }
        lines
    }

    /// The sentences that say when a mistake was made, what kind it was and what it cost.
    fn explanation(&self, decision: &Decision) -> Vec<String> {
        let language = self.language;
        let stated = |value: f64| match self.unit {
            Unit::Chance => format!("{:.0}", (value * 100.0).round()),
            Unit::Points | Unit::Tricks => language.decimal(value, 1),
        };
        let mut variables = json!(decision.contrast);
        variables["played"] = self.move_name(decision.played).into();
        variables["best"] = self.move_name(decision.best).into();
        variables["better"] = stated(decision.expected).into();
        variables["worse"] = stated(decision.expected - decision.loss).into();
        let message = |family: &str, name: Value| {
            Some(language.text(&format!("{family}-{}", name.as_str()?), &variables))
        };
        let sentences = [
            (decision.trick > 0).then(|| language.text("at-trick", json!({ "trick": decision.trick }))),
            message("habit", json!(decision.habit)).map(|habit| habit + "."),
            message("contrast", variables["kind"].clone()),
            message("figures", json!(self.unit)),
        ];
        sentences.into_iter().flatten().collect()
    }

    fn outcome(&self, result: Option<f64>) -> String {
        let language = self.language;
        let won_or_lost = |result: f64| match result > 0.0 {
            true => language.word("saved.won"),
            false => language.word("saved.lost"),
        };
        match (result, self.unit) {
            (None, _) => language.word("terminal-review.unfinished"),
            (Some(tricks), Unit::Tricks) => language.text("tricks", json!({ "tricks": tricks })),
            (Some(result), Unit::Chance) => won_or_lost(result),
            (Some(points), Unit::Points) => format!("{} ({points:+})", won_or_lost(points)),
        }
    }

    fn move_name(&self, choice: Move) -> String {
        match choice {
            Move::Play(card) | Move::Keep(card) | Move::Give(card) => self.language.card(card),
            Move::Take(seat) => self.people().about("a-take", seat, json!({})),
            Move::Pass => self.language.word("a-pass"),
        }
    }

    fn short_name(&self, choice: Move) -> String {
        choice.card().map_or(choice.to_string(), |card| self.language.card(card))
    }

    fn view_before(&self, hand: usize, decision: &Decision) -> View {
        let before = self.played.rewound(hand - 1, decision.number - 1);
        before.and_then(|before| before.view(Some(self.seat))).expect("the move was made in this match")
    }

    /// Those made while the hand was undecided. The rest could cost nothing, and may have been skipped.
    fn open_choices<'a>(&'a self, hand: usize, review: &'a Review) -> impl Iterator<Item = &'a Decision> {
        review.decisions.iter().filter(move |each| Scene::of(&self.view_before(hand, each)).decided.is_none())
    }

    /// Each of those in a row, under a row of headings.
    fn table(&self, hand: usize, review: &Review) -> Vec<String> {
        let headings = ["move", "trick", "played", "better", "cost", "expected", "open"]
            .map(|column| self.language.word(&format!("terminal-column.{column}")));
        let rows = self.open_choices(hand, review).map(|decision| self.cells(hand, decision));
        let lay_out = |[number, moment, played, better, cost, expected, open]: [String; 7]| {
            format!("  {number:>4}  {moment:19} {played:7} {better:7} {cost:>4}  {expected:16} {open}")
        };
        [headings].into_iter().chain(rows).map(lay_out).collect()
    }

    fn cells(&self, hand: usize, decision: &Decision) -> [String; 7] {
        let language = self.language;
        let (better, cost) = match decision.mistake {
            true => (self.short_name(decision.best), self.figure(decision.loss)),
            false => Default::default(),
        };
        let open = decision.open_hands.as_ref().map_or("-".to_owned(), |open| match open.best_cards.last() {
            Some(card) if open.best > open.played => language.text(
                "terminal-review.rather",
                json!({ "played": open.played, "best": open.best, "card": card }),
            ),
            _ => open.played.to_string(),
        });
        let expected = format!("{} {:>5}", self.bar(decision.expected), self.figure(decision.expected));
        let moment = self.moment(hand, decision);
        [decision.number.to_string(), moment, self.short_name(decision.played), better, cost, expected, open]
    }

    /// When a decision fell, as a player remembers it: "3, after 8♦ J♠".
    fn moment(&self, hand: usize, decision: &Decision) -> String {
        let (language, view) = (self.language, self.view_before(hand, decision));
        match (decision.trick, view.trick()) {
            (0, _) if view.phase() == Phase::Stock => language.word("terminal-moment.stock"),
            (0, _) => language.word("terminal-moment.tribute"),
            (trick, None) => language.text("terminal-moment", json!({ "trick": trick })),
            (trick, Some(begun)) => {
                let cards = language.cards(begun.cards().iter().copied());
                language.text("terminal-moment.following", json!({ "trick": trick, "cards": cards }))
            }
        }
    }

    /// A result as a number in a column.
    fn figure(&self, value: f64) -> String {
        match self.unit {
            Unit::Chance => format!("{:.0}%", value * 100.0),
            Unit::Points | Unit::Tricks => self.language.decimal(value, 2),
        }
    }

    fn bar(&self, value: f64) -> String {
        let most = self.played.rules().game().tricks() as f64;
        let share = match self.unit {
            Unit::Chance => value,
            Unit::Points => (value / most + 1.0) / 2.0,
            Unit::Tricks => value / most,
        };
        let filled = ((share * GRAPH_WIDTH as f64).round() as usize).min(GRAPH_WIDTH);
        "█".repeat(filled) + &"·".repeat(GRAPH_WIDTH - filled)
    }
}

impl Display for MatchReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.introduction();
        for (hand, review) in &self.hands {
            lines.extend(self.summary(*hand, review));
            lines.extend(self.table(*hand, review));
        }
        f.write_str(&wrapped(&lines.join("\n")))
    }
}
