//! `alkort bot`: a built-in level behind the bot protocol, or any bot at a live table.

use std::io;
use std::path::Path;
use std::process::{self, ExitCode};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use alkort_bots::{Bot, Level};
use alkort_lab::TimedBot;
use alkort_lab::arena::Entrant;
use alkort_lab::protocol::{self, ServeError};
use alkort_rules::Seat;

use super::bot_choice::{LevelOrCommand, Thinking, Timeout, not_started};
use super::game_choice::wrong_call;
use crate::guest::{Invitation, Visit};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// random, beginner, casual, regular, strong or expert; with --join, also a command in quotes
    #[arg(value_parser = LevelOrCommand, hide_possible_values = true)]
    bot: Entrant,
    /// The same seed and view always give a level the same move
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    thinking: Thinking,
    /// Play a match at the live table that this link invites to
    #[arg(long, value_name = "INVITATION")]
    join: Option<String>,
    /// What the table calls the bot [default: the level, or the program's file]
    #[arg(long, requires = "join")]
    name: Option<String>,
    /// N, E, S or W; a built-in bot's seat is taken over at the next deal [default: the first open one]
    #[arg(long, requires = "join")]
    seat: Option<Seat>,
    #[command(flatten)]
    timeout: Timeout,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match (&args.join, &args.bot) {
        // Clap would quote a link that it refuses, along with any token or password in it.
        (Some(link), _) => join(link.parse().map_err(wrong_call)?, args)?,
        (None, &Entrant::Level(level)) => {
            serve(TimedBot { bot: Bot::new(level, args.seed), think_time: args.thinking.time() })?;
        }
        (None, command) => {
            let levels = Level::names();
            let advice = format!("{command} is not a level: choose one of {levels}; a command needs --join");
            return Err(wrong_call(advice).into());
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn serve(bot: TimedBot) -> anyhow::Result<()> {
    match protocol::serve(bot, io::stdin().lock(), io::stdout().lock()) {
        Ok(()) => Ok(()),
        Err(ServeError::Io(error)) => Err(error.into()),
        Err(error) => anyhow::bail!(crate::words::printable(error)),
    }
}

fn join(invitation: Invitation, args: Args) -> anyhow::Result<()> {
    static STOP: AtomicBool = AtomicBool::new(false);
    // A second Ctrl-C does not wait for a server that is slow to take the seat back.
    ctrlc::set_handler(|| {
        if STOP.swap(true, Relaxed) {
            process::exit(1);
        }
    })?;
    let Args { bot, seed, thinking, name, seat, timeout, .. } = args;
    let player = bot.start(seed, thinking.time()).map_err(|cause| not_started(&bot, &cause))?;
    let name = name.unwrap_or_else(|| default_name(&bot));
    Visit { bot, player, name, seat, timeout: timeout.time(), stop: &STOP }.run(invitation)
}

/// Never the whole command, whose paths and arguments may be private.
fn default_name(bot: &Entrant) -> String {
    const MOST_LETTERS: usize = 40;
    let Entrant::Command { words, .. } = bot else { return bot.name().to_owned() };
    // In `python3 bot.py` it is the script that tells one bot from another.
    let script = words.iter().take(2).map(Path::new).rfind(|word| word.is_file());
    let file = script.or(words.first().map(Path::new)).and_then(|path| path.file_name());
    file.unwrap_or_default().to_string_lossy().chars().take(MOST_LETTERS).collect()
}
