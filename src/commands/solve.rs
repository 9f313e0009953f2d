//! `alkort solve`: the value of each card with every hand open.

use std::fmt::{self, Display};
use std::hint::black_box;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use alkort_rules::{Card, Match, Position, Seat};
use alkort_solver::{Bounds, Deadline, Limits, Solver};
use indicatif::{ProgressBar, ProgressStyle};
use serde::{Serialize, Serializer};

use crate::record_file::{self, Fault};
use crate::words::joined;

const LONGEST_LIMIT_SECONDS: f64 = 1e6;
/// About what a search fills. A larger cache would only spend a short limit on being set up.
const CACHE_BYTES_A_SECOND: f64 = 64e6;
/// What the rest of the program may still need once the cache is set up.
const SPARE_BYTES: usize = 8 << 20;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Give each file at most this long, and then print bounds
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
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

/// Halves `bytes` until the system would grant them with some to spare. A smaller cache is only slower.
fn affordable(mut bytes: usize) -> usize {
    // Without `black_box` the compiler may take an allocation that is never used to succeed.
    let is_granted = |bytes| black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_ok();
    while bytes > 0 && !is_granted(bytes + SPARE_BYTES) {
        bytes /= 2;
    }
    bytes
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let style = ProgressStyle::with_template("{spinner} {elapsed}, {pos}/{len} cards solved {wide_msg}")?;
    record_file::report_each(&args.files, args.json, |record| {
        let (position, seat) = position(&record.played)?;
        let progress = ProgressBar::new(position.legal().len() as u64).with_style(style.clone());
        progress.enable_steady_tick(Duration::from_millis(100));
        let answer = Answer::search(position, seat, args.time_limit, &progress);
        progress.finish_and_clear();
        Ok(answer)
    })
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
    fn search(
        position: Position,
        seat: Seat,
        time_limit: Option<Duration>,
        progress: &ProgressBar,
    ) -> Answer {
        let limits = time_limit.map_or(Limits::NONE, |limit| Limits::until(Deadline::after(limit, clock)));
        let filled =
            time_limit.map_or(usize::MAX, |limit| (limit.as_secs_f64() * CACHE_BYTES_A_SECOND) as usize);
        let mut solver = Solver::new(affordable(Solver::cache_bytes_for(&position).min(filled)));
        let solution = solver.solve_reporting(&position, limits, |found| {
            progress.set_position(found.iter().filter(|(_, bounds)| bounds.exact().is_some()).count() as u64);
            progress
                .set_message(joined(found.iter().map(|(card, bounds)| format!("{card:#} {bounds}")), ", "));
        });
        let (finished, found) = (solution.exact().is_some(), solution.values);
        let unfinished = found.iter().filter(|_| !finished);
        progress.set_message("and finding a best line");
        Answer {
            seat,
            values: found.iter().filter_map(|&(card, bounds)| Some((card, bounds.exact()?))).collect(),
            bounds: unfinished.map(|&(card, bounds)| (card, [bounds.lower, bounds.upper])).collect(),
            line: finished.then(|| solver.best_line(&position, seat, limits)).flatten(),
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
