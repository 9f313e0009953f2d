//! `alkort solve`: the value of each card with every hand open.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use alkort_rules::{Card, Match, Position, Seat};
use alkort_solver::{Bounds, Deadline, Limits};
use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::{Serialize, Serializer};

use crate::record_file::{self, Fault};
use crate::solving::{Share, Solved};
use crate::words::joined;

const LONGEST_LIMIT_SECONDS: f64 = 1e6;
/// Answers are printed in order, after each batch of this many files for every thread.
const FILES_A_THREAD: usize = 32;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Give each file at most this long, and then print bounds
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// How many threads to use at most [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Records that stop where a card is to be played, in TOML
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=LONGEST_LIMIT_SECONDS).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or(format!("give seconds from 0 to {LONGEST_LIMIT_SECONDS}, such as 2.5"))
}

fn clock() -> Duration {
    static FIRST_READ: LazyLock<Instant> = LazyLock::new(Instant::now);
    FIRST_READ.elapsed()
}

pub fn run(Args { json, time_limit, threads, files }: Args) -> anyhow::Result<ExitCode> {
    let style = ProgressStyle::with_template("{spinner} Solving, {elapsed}")?;
    let threads = match threads {
        Some(asked) => asked.into(),
        None => thread::available_parallelism()?.get(),
    };
    let share = Share::of_this_machine(files.len(), threads);
    let pool = share.start_threads().context("cannot start the threads; ask for fewer with --threads")?;
    let answer = |file: &PathBuf| {
        let (position, seat) = position(&record_file::read(file)?.played)?;
        let limits = time_limit.map_or(Limits::NONE, |limit| Limits::until(Deadline::after(limit, clock)));
        Ok(Answer::new(position, seat, share.solve(&position, seat, limits)))
    };
    let answers = files.chunks(FILES_A_THREAD * pool.current_num_threads()).flat_map(|batch| {
        let progress = ProgressBar::new_spinner().with_style(style.clone());
        progress.enable_steady_tick(Duration::from_millis(100));
        let answers: Vec<_> = pool.install(|| batch.par_iter().with_max_len(1).map(answer).collect());
        progress.finish_and_clear();
        answers
    });
    record_file::report(files.iter().zip(answers), json)
}

fn position(played: &Match) -> Result<(Position, Seat), Fault> {
    let hand =
        played.current().ok_or(Fault::in_file("the record has no hand, so there is nothing to solve"))?;
    let why = match (hand.position(), hand.turn()) {
        (Some(&position), Some(seat)) => return Ok((position, seat)),
        (_, None) => "the hand is over; take away its last moves to solve from there".to_owned(),
        (None, Some(seat)) => {
            let choices = joined(hand.legal_moves(), " ");
            format!("no card can be played until {seat:#} has chosen one of: {choices}")
        }
    };
    Err(Fault::at(Some(played.hands().len()), Some(hand.moves().len() + 1), why))
}

#[derive(Serialize)]
struct Answer {
    seat: Seat,
    /// Only the cards whose values are exact.
    #[serde(serialize_with = "as_object")]
    values: Vec<(Card, i32)>,
    /// Every card, if the time ran out before all were exact.
    #[serde(serialize_with = "as_object", skip_serializing_if = "Vec::is_empty")]
    bounds: Vec<(Card, [i32; 2])>,
    line: Option<Vec<Card>>,
    #[serde(skip)]
    found: Vec<(Card, Bounds)>,
    #[serde(skip)]
    position: Position,
}

fn as_object<S: Serializer>(pairs: &[(Card, impl Serialize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(card, value)| (card, value)))
}

impl Answer {
    fn new(position: Position, seat: Seat, Solved { solution, line }: Solved) -> Answer {
        let (finished, found) = (solution.exact().is_some(), solution.values);
        let unfinished = found.iter().filter(|_| !finished);
        Answer {
            seat,
            values: found.iter().filter_map(|&(card, bounds)| Some((card, bounds.exact()?))).collect(),
            bounds: unfinished.map(|&(card, bounds)| (card, [bounds.lower, bounds.upper])).collect(),
            line,
            found,
            position,
        }
    }

    fn meaning(&self) -> String {
        let (game, seat) = (self.position.rules().game(), self.seat);
        let side = match game.partner_of(seat) {
            Some(partner) => format!("{:#} and {:#}", seat.min(partner), seat.max(partner)),
            None => seat.name().to_owned(),
        };
        if game.tricks_score() {
            format!("tricks in the whole hand for {side}, against both the others")
        } else if game.runs_score() {
            format!("points for {side}, less the other side's")
        } else {
            format!("tricks in the whole hand for {side}")
        }
    }

    fn write_line(&self, f: &mut fmt::Formatter<'_>, line: &[Card]) -> fmt::Result {
        writeln!(f, "  A best line:")?;
        let mut position = self.position;
        for &card in line {
            let Ok(Some(trick)) = position.play(card) else { continue };
            let plays = joined(trick.plays().map(|(seat, card)| format!("{seat} {card:#}")), "   ");
            writeln!(
                f,
                "    Trick {:<2}  {plays}   to {:#}",
                position.tricks_played(),
                position.trick().leader()
            )?;
        }
        Ok(())
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:#} to play, with every hand open", self.seat)?;
        writeln!(f, "  Sure {}:", self.meaning())?;
        let mut best_first = self.found.clone();
        best_first.sort_by_key(|(_, bounds)| (-bounds.lower, -bounds.upper));
        let width = best_first.iter().map(|(_, bounds)| bounds.to_string().len()).max().unwrap_or(0);
        for equals in best_first.chunk_by(|one, other| one.1 == other.1) {
            let cards = joined(equals.iter().map(|(card, _)| format!("{card:#}")), " ");
            writeln!(f, "    {:>width$}  {cards}", equals[0].1.to_string())?;
        }
        match &self.line {
            Some(line) => self.write_line(f, line),
            None if self.bounds.is_empty() => writeln!(f, "  The time ran out before a best line was found."),
            None => writeln!(f, "  The time ran out; each value lies in the range shown."),
        }
    }
}
