//! `alkort play`: a match against bots in the terminal.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use alkort_bots::Level;
use alkort_lab::arena::Entrant;
use alkort_rules::{Match, Record, Seat, Shuffler, Sitting};
use anyhow::{Context, ensure};

use super::bot_choice::{LevelOrCommand, Timeout, not_started};
use super::game_choice::{GameChoice, wrong_call};
use super::language_choice::LanguageChoice;
use crate::record_file;
use crate::terminal::{Opponents, People, SaveFile, Screen, Session};
use crate::words::printable;

/// What a record calls bots that are not a level.
const PROGRAM_IN_RECORD: &str = "program";

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    choice: GameChoice,
    /// Who plays the other seats: random, beginner, regular, expert, or a command in quotes [default: regular]
    #[arg(long, value_name = "BOT", value_parser = LevelOrCommand, hide_possible_values = true)]
    bots: Option<Entrant>,
    #[command(flatten)]
    timeout: Timeout,
    /// Where you sit: N, E, S or W [default: S]
    #[arg(long)]
    seat: Option<Seat>,
    /// Repeat a match: the same seed and choices give the same cards and the same play
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the record to this new file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on from this record, and keep saving to it unless --save names another
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Milliseconds to wait before each bot's move; there is no wait when piped
    #[arg(long, value_name = "MS", default_value_t = 500, value_parser = clap::value_parser!(u64).range(..=10_000))]
    pace: u64,
    #[command(flatten)]
    language: LanguageChoice,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut record = match &args.resume {
        Some(path) => resume(path, &args).with_context(|| printable(path.display()))?,
        None => Record::new(Match::new(args.choice.rules(None)?)),
    };
    let bots = bots(&record, &args)?;
    let sitting = sitting(&record, &args, &bots)?;
    let seat = sitting.seat;
    let (shuffler, bot_seed) = match sitting.seed {
        Some(seed) => (Shuffler::from_seed(seed), seed),
        None => {
            let mut key = [0; 32];
            getrandom::fill(&mut key)?;
            (Shuffler::from_key(key), getrandom::u64()?)
        }
    };
    record.sitting = Some(sitting);
    shuffler.complete_stock(&mut record.played);

    let opponents = Opponents::start(bots.clone(), bot_seed, args.timeout.time())
        .map_err(|cause| not_started(&bots, &cause))?;
    let language = args.language.or_locale();
    let save_file = match (&args.save, &args.resume) {
        (Some(save), Some(resumed)) if is_same_file(save, resumed) => {
            Some(SaveFile::resumed(resumed, language)?)
        }
        (Some(save), _) => Some(SaveFile::create(save, &record, language)?),
        (None, Some(resumed)) => Some(SaveFile::resumed(resumed, language)?),
        (None, None) => None,
    };
    let people = People { game: record.played.rules().game(), you: seat, language };
    let screen = Screen::new(Duration::from_millis(args.pace));
    Session { record, people, shuffler, opponents, save_file, screen }.run()?;
    Ok(ExitCode::SUCCESS)
}

/// Reads the record. A game or house rules may be named again, but not changed.
fn resume(path: &Path, args: &Args) -> anyhow::Result<Record> {
    let record = record_file::read(path)?;
    let rules = record.played.rules();
    ensure!(args.choice.game.is_none_or(|game| game == rules.game()), "this is a match of {}", rules.game());
    ensure!(args.choice.rules(Some(rules))? == rules, "a match keeps the house rules that it began with");
    Ok(record)
}

/// A record may come from anyone, so it can name a level but never a command to run.
fn bots(record: &Record, args: &Args) -> anyhow::Result<Entrant> {
    match (&args.bots, &record.sitting) {
        (Some(bots), _) => Ok(bots.clone()),
        (None, None) => Ok(Entrant::Level(Level::default())),
        (None, Some(before)) => {
            ensure!(
                before.bots != PROGRAM_IN_RECORD,
                "this match was played against a program: name it, or a level, with --bots"
            );
            Ok(Entrant::Level(before.bots.parse().context("the record's bots are unknown")?))
        }
    }
}

/// The flags, then the record's `[play]` table, then the defaults.
fn sitting(record: &Record, args: &Args, bots: &Entrant) -> Result<Sitting, clap::Error> {
    let (game, before) = (record.played.rules().game(), record.sitting.as_ref());
    let seat = args.seat.or(before.map(|before| before.seat)).unwrap_or(Seat::South);
    if !game.seats().contains(&seat) {
        return Err(wrong_call(format_args!("nobody sits {seat:#} in {game}")));
    }
    let bots = match bots {
        Entrant::Level(level) => level.to_string(),
        Entrant::Command { .. } => PROGRAM_IN_RECORD.to_owned(),
    };
    Ok(Sitting::new(seat, bots, args.seed.or(before.and_then(|before| before.seed))))
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((fs::canonicalize(one), fs::canonicalize(other)), (Ok(one), Ok(other)) if one == other)
}
