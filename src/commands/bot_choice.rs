//! The arguments that name a bot and limit its time, which `arena`, `bot` and `play` share.

use std::ffi::OsStr;
use std::io;
use std::num::NonZero;
use std::time::Duration;

use alkort_bots::Level;
use alkort_lab::arena::Entrant;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};

use super::game_choice::wrong_call;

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

#[derive(Debug, clap::Args)]
pub struct Timeout {
    /// Stop if a command takes longer than this over a move
    #[arg(long, value_name = "N", default_value = "10000")]
    timeout_ms: NonZero<u64>,
}

impl Timeout {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.timeout_ms.get())
    }
}

/// Takes a level or a command, and offers the levels to a shell's completion.
#[derive(Clone)]
pub struct LevelOrCommand;

impl TypedValueParser for LevelOrCommand {
    type Value = Entrant;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Entrant, clap::Error> {
        StringValueParser::new().try_map(|text| text.parse::<Entrant>()).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Level::ALL.into_iter().map(|level| PossibleValue::new(level.name()))))
    }
}

/// A command that does not start may be a misspelt level.
pub fn not_started(bot: &Entrant, cause: &io::Error) -> clap::Error {
    let levels = Level::names();
    wrong_call(format_args!(
        "{bot} is not a level [possible values: {levels}], nor a command that starts: {cause}"
    ))
}
