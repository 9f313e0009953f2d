//! `alkort review`: judges one seat's choices.

use std::fmt::{self, Display};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use alkort_bots::Unit;
use alkort_coach::review::{Decision, Review, Subject};
use alkort_rules::{DealError, Game, Match, Move, Seat};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use crate::record_file::{self, Fault};
use crate::words::{counted, joined};

/// How many of a hand's mistakes are spelled out above its table.
const COSTLIEST: usize = 3;
const GRAPH_WIDTH: usize = 12;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Whose choices to judge: N, E, S or W
    #[arg(long)]
    seat: Seat,
    /// Judge only this hand, counted from 1
    #[arg(long, value_name = "N")]
    hand: Option<usize>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// The record of a match, in TOML
    file: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    record_file::report_each(&[args.file], args.json, |record| {
        Report::of(record.played, args.seat, args.hand)
    })
}

#[derive(Serialize)]
struct Report {
    seat: Seat,
    unit: Unit,
    #[serde(rename = "decisions", serialize_with = "each_decision")]
    hands: Vec<(usize, Review)>,
    #[serde(skip)]
    played: Match,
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

impl Report {
    fn of(played: Match, seat: Seat, only: Option<usize>) -> Result<Report, Fault> {
        let (game, count) = (played.rules().game(), played.hands().len());
        if !game.seats().contains(&seat) {
            return Err(Fault::in_file(DealError::NoSuchSeat { seat }));
        }
        if let Some(hand) = only.filter(|hand| !(1..=count).contains(hand)) {
            return Err(Fault::in_file(format_args!(
                "there is no hand {hand}: the record has {}",
                counted(count, "hand")
            )));
        }
        let numbers = only.map_or(1..=count, |hand| hand..=hand);
        let subjects: Vec<_> =
            numbers.filter_map(|hand| Some((hand, Subject::new(&played, hand - 1, seat)?))).collect();

        let style =
            ProgressStyle::with_template("{wide_bar} {pos}/{len} decisions").expect("a valid template");
        let progress = ProgressBar::new(subjects.iter().map(|(_, subject)| subject.decisions() as u64).sum());
        progress.set_style(style);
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
        Ok(Report { seat, unit: Unit::of(game), hands: hands?, played })
    }

    fn game(&self) -> Game {
        self.played.rules().game()
    }

    /// A result as a number in a column.
    fn figure(&self, value: f64) -> String {
        match self.unit {
            Unit::Chance => format!("{:.0}%", value * 100.0),
            Unit::Points | Unit::Tricks => format!("{value:.2}"),
        }
    }

    fn bar(&self, value: f64) -> String {
        let most = self.game().tricks() as f64;
        let share = match self.unit {
            Unit::Chance => value,
            Unit::Points => (value / most + 1.0) / 2.0,
            Unit::Tricks => value / most,
        };
        let filled = ((share * GRAPH_WIDTH as f64).round() as usize).min(GRAPH_WIDTH);
        "█".repeat(filled) + &"·".repeat(GRAPH_WIDTH - filled)
    }

    fn outcome(&self, result: Option<f64>) -> String {
        match (result, self.unit) {
            (None, _) => "unfinished".to_owned(),
            (Some(tricks), Unit::Tricks) => format!("took {}", counted(tricks as usize, "trick")),
            (Some(result), Unit::Chance) => if result > 0.0 { "won" } else { "lost" }.to_owned(),
            (Some(points), Unit::Points) => {
                let verb = if points > 0.0 { "won" } else { "lost" };
                format!("{verb} {}", counted(points.abs() as usize, "point"))
            }
        }
    }

    /// Where a decision fell, as a player remembers it: "trick 3, after 8♦ J♠".
    fn place(&self, hand: usize, decision: &Decision) -> String {
        let before = self.played.rewound(hand - 1, decision.number - 1);
        let Some(position) = before.as_ref().and_then(|before| before.current()?.position()) else {
            return if self.game().is_treikort() { "the tribute" } else { "the stock" }.to_owned();
        };
        let (trick, cards) = (position.tricks_played() + 1, position.trick().cards());
        match cards {
            [] => format!("trick {trick}, on lead"),
            _ => {
                format!("trick {trick}, after {}", joined(cards.iter().map(|card| format!("{card:#}")), " "))
            }
        }
    }

    fn write_hand(&self, f: &mut fmt::Formatter<'_>, hand: usize, review: &Review) -> fmt::Result {
        let mistakes = review.mistakes();
        let count =
            if mistakes.is_empty() { "no mistakes".to_owned() } else { counted(mistakes.len(), "mistake") };
        writeln!(f, "\nHand {hand}: {}, {count}", self.outcome(review.result))?;
        for &decision in mistakes.iter().take(COSTLIEST) {
            let Decision { played, best, loss, reason, .. } = *decision;
            let (place, loss) = (self.place(hand, decision), self.figure(loss));
            writeln!(f, "  ? In {place}: {played:#} cost {loss}; {best:#} was better.")?;
            reason.map_or(Ok(()), |reason| writeln!(f, "    Why: {reason}."))?;
        }
        writeln!(f, "  Move  {:25} Played     Better      Cost  {:19}Open hands", "When", "Expected")?;
        for decision in &review.decisions {
            let written = |choice: Move| {
                if choice.card().is_some() { format!("{choice:#}") } else { choice.to_string() }
            };
            let (better, cost) = match decision.mistake {
                true => (written(decision.best), self.figure(decision.loss)),
                false => Default::default(),
            };
            let open =
                decision.open_hands.as_ref().map_or("-".to_owned(), |open| match open.best_cards.last() {
                    Some(card) if open.best > open.played => {
                        format!("{}; {} with {card:#}", open.played, open.best)
                    }
                    _ => open.played.to_string(),
                });
            writeln!(
                f,
                "  {:>4}  {:25} {:10} {better:10} {cost:>5}  {} {:>5} {open}",
                decision.number,
                self.place(hand, decision),
                written(decision.played),
                self.bar(decision.expected),
                self.figure(decision.expected),
            )?;
        }
        Ok(())
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (seat, mistakes) =
            (self.seat, self.hands.iter().map(|(_, review)| review.mistakes().len()).sum());
        let decisions = self.hands.iter().map(|(_, review)| review.decisions.len()).sum();
        writeln!(f, "{seat:#} made {} in {}.", counted(mistakes, "mistake"), counted(decisions, "move"))?;
        let (unit, open) = match self.unit {
            Unit::Chance => ("the chance of winning the hand", "the side's tricks"),
            Unit::Points => ("points, less the other side's", "the points"),
            Unit::Tricks => ("tricks", "the tricks"),
        };
        if decisions > 0 {
            writeln!(f, "Cost and Expected are {unit}, judged on what {seat:#} could know.")?;
            writeln!(
                f,
                "Open hands is hindsight: {open} that the card made sure of, had all cards been face up."
            )?;
        }
        self.hands.iter().try_for_each(|(hand, review)| self.write_hand(f, *hand, review))
    }
}
