//! One module a subcommand, each with its `Args` and a `run`.

mod arena;
mod backup;
mod bot;
mod bot_choice;
mod check;
mod game_choice;
mod health;
mod hosting;
mod language_choice;
mod manual;
mod play;
mod review;
mod rules;
mod seat_choice;
mod serve;
mod site;
mod solve;
#[cfg(debug_assertions)]
mod test_settings;

use std::process::ExitCode;

use clap::CommandFactory;

/// Learn and play Alkort and Treikort, two old Icelandic trick-taking games.
///
/// With no command, serves the table on this computer and opens it in the browser.
#[derive(Debug, clap::Parser)]
#[command(
    name = "alkort",
    bin_name = "alkort",
    version,
    max_term_width = 100,
    args_conflicts_with_subcommands = true
)]
pub struct Cli {
    /// Let phones on this network join, and print the address with a QR code
    #[arg(long)]
    lan: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

impl Cli {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        self.command.map_or_else(|| serve::run_for_browser(self.lan), Command::run)
    }
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Serve tables to browsers and programs
    Serve(serve::Args),
    /// Write the browser game as a static site that needs no server
    Site(site::Args),
    /// Play a match against bots in the terminal
    Play(play::Args),
    /// Explain a game
    Rules(rules::Args),
    /// Replay records, and say how each stands or where it goes wrong
    Check(check::Args),
    /// Find what each card is worth with every hand open
    Solve(solve::Args),
    /// Judge one seat's choices in a record, on what it could know
    Review(review::Args),
    /// Put a built-in level behind the bot protocol, or seat any bot at a live table
    Bot(bot::Args),
    /// Measure one bot against another on the same deals
    Arena(arena::Args),
    /// Copy the server's tables to a new file, even while it runs
    Backup(backup::Args),
    /// Exit with 0 if the server on this computer is healthy
    Health(health::Args),
    /// Print a shell's completion script
    Completions(manual::CompletionsArgs),
    /// Write the man pages
    Man(manual::ManArgs),
}

impl Command {
    fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Command::Serve(args) => serve::run(args),
            Command::Site(args) => site::run(args),
            Command::Play(args) => play::run(args),
            Command::Rules(args) => rules::run(args),
            Command::Check(args) => check::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Review(args) => review::run(args),
            Command::Bot(args) => bot::run(args),
            Command::Arena(args) => arena::run(args),
            Command::Backup(args) => backup::run(args),
            Command::Health(args) => health::run(args),
            Command::Completions(args) => manual::completions(args, Cli::command()),
            Command::Man(args) => manual::man(args, Cli::command()),
        }
    }
}
