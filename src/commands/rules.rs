//! `alkort rules`: explains a game.

use std::process::ExitCode;
use std::time::Duration;

use alkort_rules::Game;

use super::game_choice::GameChoice;
use crate::terminal::{Screen, lesson};
use crate::words::joined;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    choice: GameChoice,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let rules = args.choice.rules(None)?;
    let others = joined(Game::ALL.into_iter().filter(|&game| game != rules.game()), ", ");
    Screen::new(Duration::ZERO).say(&format!(
        "{}\n\nPlay it with: alkort play {}\nOther games: {others}",
        lesson::lesson(rules),
        rules.game()
    ))?;
    Ok(ExitCode::SUCCESS)
}
