//! `alkort bot`: a built-in level behind the bot protocol.

use std::io;
use std::process::ExitCode;
use std::time::Duration;

use alkort_bots::{Bot, Level};
use alkort_lab::TimedBot;
use alkort_lab::protocol::{self, ServeError};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// random, beginner, regular or expert
    level: Level,
    /// The same seed and view always give the same move
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    thinking: Thinking,
}

#[derive(Debug, clap::Args)]
pub struct Thinking {
    /// Let expert think this long over a move, instead of doing a fixed amount of work
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    think_ms: Option<u64>,
}

impl Thinking {
    pub fn time(&self) -> Option<Duration> {
        self.think_ms.map(Duration::from_millis)
    }
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let bot = TimedBot { bot: Bot::new(args.level, args.seed), think_time: args.thinking.time() };
    match protocol::serve(bot, io::stdin().lock(), io::stdout().lock()) {
        Ok(()) => Ok(ExitCode::SUCCESS),
        Err(ServeError::Io(error)) => Err(error.into()),
        Err(error) => anyhow::bail!(crate::words::printable(error)),
    }
}
