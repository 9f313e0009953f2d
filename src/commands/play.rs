//! `alkort play`: a match in the terminal, for one person or several.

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
use super::seat_choice::SeatChoice;
use crate::record_file;
use crate::terminal::{Audience, Help, Opponents, Partners, People, SaveFile, Screen, Session};
use crate::words::printable;

/// What a record calls bots that are not a level.
const PROGRAM_IN_RECORD: &str = "program";
/// Longer than a double tap, and than the usual wait before a held key repeats.
const QUIET_BEFORE_COVER_LIFTS: Duration = Duration::from_millis(700);

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    choice: GameChoice,
    /// Who plays the other seats: random, beginner, casual, regular, strong, expert, or a command in quotes [default: regular]
    #[arg(long, value_name = "BOT", value_parser = LevelOrCommand, hide_possible_values = true)]
    bots: Option<Entrant>,
    /// The level of a bot that is a person's partner: random, beginner, casual, regular, strong or expert [default: as --bots]
    #[arg(long, value_name = "LEVEL")]
    partner: Option<Level>,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    seats: SeatChoice,
    /// Allow hints although several people play
    #[arg(long)]
    hints: bool,
    /// Allow taking back although several people play
    #[arg(long)]
    undo: bool,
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
    /// Lets a test pass the keyboard hundreds of times.
    #[cfg(debug_assertions)]
    #[arg(long, hide = true)]
    test_quiet_ms: Option<u64>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut record = match &args.resume {
        Some(path) => resume(path, &args).with_context(|| printable(path.display()))?,
        None => Record::new(Match::new(args.choice.rules(None)?)),
    };
    let bots = bots(&record, &args)?;
    let language = args.language.or_locale();
    let at_keyboard = &args.seats.seat_people(&mut record, language)?;
    let people = People { game: record.played.rules().game(), at_keyboard, you: None, language };
    let partners = partners(&record, &args, people)?;
    let sitting = sitting(&record, &args, people, &bots, partners.as_ref());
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

    let opponents = Opponents::start(bots.clone(), partners, bot_seed, args.timeout.time())
        .map_err(|cause| not_started(&bots, &cause))?;
    let save_file = match (&args.save, &args.resume) {
        (Some(save), Some(resumed)) if is_same_file(save, resumed) => {
            Some(SaveFile::resumed(resumed, language)?)
        }
        (Some(save), _) => Some(SaveFile::create(save, &record, language)?),
        (None, Some(resumed)) => Some(SaveFile::resumed(resumed, language)?),
        (None, None) => None,
    };
    let help = Help { hints: args.hints || !people.are_several(), undo: args.undo || !people.are_several() };
    let quiet = QUIET_BEFORE_COVER_LIFTS;
    #[cfg(debug_assertions)]
    let quiet = args.test_quiet_ms.map_or(quiet, Duration::from_millis);
    let screen = Screen::new(Duration::from_millis(args.pace));
    Session { record, audience: Audience::new(people), help, quiet, shuffler, opponents, save_file, screen }
        .run()?;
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

/// The flag, or else the level that the record names.
fn partners(record: &Record, args: &Args, people: People) -> anyhow::Result<Option<Partners>> {
    let is_bot = |&seat: &Seat| people.seats().all(|person| person != seat);
    let seats: Vec<Seat> =
        people.seats().filter_map(|seat| people.game.partner_of(seat)).filter(is_bot).collect();
    let stored = record.sitting.as_ref().and_then(|before| before.partner.as_ref());
    let level = match (args.partner, stored) {
        (Some(_), _) if !people.game.has_partners() => {
            return Err(wrong_call(format_args!("nobody has a partner in {}", people.game)).into());
        }
        (Some(_), _) if seats.is_empty() => {
            return Err(wrong_call("--partner sets a bot's level, and everyone's partner is a person").into());
        }
        (Some(level), _) => level,
        (None, Some(stored)) if !seats.is_empty() => {
            stored.parse().context("the record's partner is unknown")?
        }
        (None, _) => return Ok(None),
    };
    Ok(Some(Partners { level, seats }))
}

/// What the record keeps, so that the match can go on as it was.
fn sitting(
    record: &Record,
    args: &Args,
    people: People,
    bots: &Entrant,
    partners: Option<&Partners>,
) -> Sitting {
    let bots = match bots {
        Entrant::Level(level) => level.to_string(),
        Entrant::Command { .. } => PROGRAM_IN_RECORD.to_owned(),
    };
    let seed = args.seed.or(record.sitting.as_ref().and_then(|before| before.seed));
    let mut seats = people.seats();
    let mut sitting = Sitting::new(seats.next().expect("somebody plays"), bots, seed);
    sitting.other_seats = seats.collect();
    sitting.partner = partners.map(|partners| partners.level.to_string());
    sitting
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((fs::canonicalize(one), fs::canonicalize(other)), (Ok(one), Ok(other)) if one == other)
}
