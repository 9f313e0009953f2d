//! `alkort play`: a match against bots in the terminal.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use alkort_bots::{Bot, Level};
use alkort_rules::{Match, Record, Seat, Shuffler, Sitting};
use anyhow::{Context, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::game_choice::{GameChoice, wrong_call};
use super::language_choice::LanguageChoice;
use crate::record_file;
use crate::terminal::{People, SaveFile, Screen, Session};
use crate::words::printable;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    choice: GameChoice,
    /// How well the other seats play [default: regular]
    #[arg(
        long,
        value_name = "LEVEL",
        ignore_case = true,
        value_parser = PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>())
    )]
    bots: Option<Level>,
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
    let sitting = sitting(&record, &args)?;
    let (seat, level) = (sitting.seat, sitting.bots.parse().context("the record's bots are unknown")?);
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
    Session { record, people, shuffler, level, bot: Bot::new(level, bot_seed), save_file, screen }.run()?;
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

/// The flags, then the record's `[play]` table, then the defaults.
fn sitting(record: &Record, args: &Args) -> Result<Sitting, clap::Error> {
    let (game, before) = (record.played.rules().game(), record.sitting.as_ref());
    let seat = args.seat.or(before.map(|before| before.seat)).unwrap_or(Seat::South);
    if !game.seats().contains(&seat) {
        return Err(wrong_call(format_args!("nobody sits {seat:#} in {game}")));
    }
    let bots = match (args.bots, before) {
        (None, Some(before)) => before.bots.clone(),
        (level, _) => level.unwrap_or_default().to_string(),
    };
    Ok(Sitting::new(seat, bots, args.seed.or(before.and_then(|before| before.seed))))
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((fs::canonicalize(one), fs::canonicalize(other)), (Ok(one), Ok(other)) if one == other)
}
