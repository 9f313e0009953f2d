//! `alkort review`: judges one seat's choices.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use alkort_rules::{DealError, Match, Seat};

use super::language_choice::LanguageChoice;
use crate::record_file::{self, Fault};
use crate::terminal::MatchReview;
use crate::words::counted;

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
    #[command(flatten)]
    language: LanguageChoice,
    /// The record of a match, in TOML
    file: PathBuf,
}

pub fn run(Args { seat, hand, json, language, file }: Args) -> anyhow::Result<ExitCode> {
    record_file::report_each(&[file], json, |record| {
        if !record.played.rules().game().seats().contains(&seat) {
            return Err(Fault::in_file(DealError::NoSuchSeat { seat }));
        }
        let numbers = hand_numbers(&record.played, hand)?;
        MatchReview::new(record.played, seat, numbers, language.or_locale())
    })
}

fn hand_numbers(played: &Match, only: Option<usize>) -> Result<RangeInclusive<usize>, Fault> {
    let count = played.hands().len();
    match only {
        None => Ok(1..=count),
        Some(hand) if (1..=count).contains(&hand) => Ok(hand..=hand),
        Some(hand) => Err(Fault::in_file(format_args!(
            "there is no hand {hand}: the record has {}",
            counted(count, "hand")
        ))),
    }
}
