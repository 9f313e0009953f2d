//! `alkort arena`: a duplicate match between two bots.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use alkort_bots::Unit;
use alkort_lab::arena::{Arena, ArenaResult, Entrant};
use alkort_rules::{Game, Rules};
use indicatif::{ProgressBar, ProgressStyle};

use super::bot_choice::{Thinking, Timeout};
use super::game_choice::{HouseRules, game_parser};
use crate::record_file::print_json;
use crate::words::{counted, printable};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The rule set
    #[arg(ignore_case = true, value_parser = game_parser())]
    game: Game,
    /// The bot to measure: a level (random, beginner, casual, regular, strong, expert) or a command in quotes
    #[arg(value_name = "A")]
    first: Entrant,
    /// Its opponent, who in Treikort has both the other seats
    #[arg(value_name = "B")]
    second: Entrant,
    #[command(flatten)]
    house_rules: HouseRules,
    /// How many deals to play from every seating
    #[arg(long, value_name = "N", default_value = "200")]
    deals: NonZero<u32>,
    /// Play each deal on to the end of a match, and count matches won
    #[arg(long)]
    whole_matches: bool,
    /// Fixes the deals and the built-in levels' play
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    timeout: Timeout,
    /// How many deals to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Save a record of each deal and seating in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let threads = args.threads.and_then(|threads| NonZero::new(threads.into()));
    let arena = Arena {
        rules: args.house_rules.on(Rules::new(args.game))?,
        entrants: [args.first, args.second],
        deals: args.deals,
        whole_matches: args.whole_matches,
        seed: args.seed,
        think_time: args.thinking.time(),
        timeout: args.timeout.time(),
        threads: threads.map_or_else(thread::available_parallelism, Ok)?,
        save: args.save,
    };
    // Outside bots have process groups of their own, which Ctrl-C does not reach.
    static STOP: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| STOP.store(true, Relaxed))?;

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} deals, {eta} left")?;
    let progress = ProgressBar::new(args.deals.get().into()).with_style(style);
    progress.tick();
    let result = arena.run(&STOP, || progress.inc(1));
    progress.finish_and_clear();
    if args.json { print_json(&result?) } else { Ok(print(&result?)?) }.map(|()| ExitCode::SUCCESS)
}

fn print(result: &ArenaResult) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let [first, second] = result.bots.each_ref().map(|bot| printable(&bot.name));
    let game = result.rules.game();
    let (scale, digits, sign, noun) = match result.unit {
        Unit::Chance if result.whole_matches => (100.0, 1, "%", "of matches won"),
        Unit::Chance => (100.0, 1, "%", "of hands won"),
        Unit::Points => (1.0, 3, "", "points a hand, less the other side's"),
        Unit::Tricks => (1.0, 3, "", "tricks a hand"),
    };
    let plain = |value: f64| format!("{:.digits$}{sign}", value * scale);
    let signed = |value: f64| format!("{:+.digits$}{sign}", value * scale);

    let two = if game.tricks_score() { "two of " } else { "" };
    let deals = counted(result.deals as usize, "deal");
    writeln!(out, "{first} against {two}{second}")?;
    writeln!(out, "{game}, {deals} from {} seatings, seed {}\n", result.seatings, result.seed)?;
    writeln!(out, "Score    {} {noun} (par {})", plain(result.score), plain(result.par))?;
    write!(out, "Edge     {}", signed(result.edge))?;
    if let Some([low, high]) = result.interval {
        write!(out, ", 95% interval {} to {}", signed(low), signed(high))?;
    }
    match result.interval {
        Some([low, _]) if low > ROUNDING => writeln!(out, "\nVerdict  {first} is stronger\n")?,
        Some([_, high]) if high < -ROUNDING => writeln!(out, "\nVerdict  {second} is stronger\n")?,
        _ => writeln!(out, "\nVerdict  these deals show no difference\n")?,
    }
    for (name, bot) in [first, second].iter().zip(&result.bots) {
        writeln!(
            out,
            "{name}: {:.3} ms a move, {:.3} at most, over {} moves",
            bot.mean_ms, bot.max_ms, bot.moves
        )?;
    }
    Ok(())
}

/// Thirds do not add up exactly, and a bot must not be found stronger than itself.
const ROUNDING: f64 = 1e-9;
