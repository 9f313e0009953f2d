//! `alkort rules`: explains a game.

use std::process::ExitCode;
use std::time::Duration;

use alkort_rules::Game;
use serde_json::json;

use super::game_choice::GameChoice;
use super::language_choice::LanguageChoice;
use crate::terminal::{Screen, rules_text};
use crate::words::joined;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    choice: GameChoice,
    #[command(flatten)]
    language: LanguageChoice,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (rules, language) = (args.choice.rules(None)?, args.language.or_locale());
    let others = joined(Game::ALL.into_iter().filter(|&game| game != rules.game()), ", ");
    Screen::new(Duration::ZERO).say(&format!(
        "{}\n\n{}\n{}",
        rules_text::whole(rules, language),
        language.text("terminal-play-it", json!({ "game": rules.game() })),
        language.text("terminal-play-it.others", json!({ "games": others })),
    ))?;
    Ok(ExitCode::SUCCESS)
}
