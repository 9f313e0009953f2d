//! The `[GAME] [--rule KEY=VALUE]…` arguments.

use alkort_rules::{Game, HouseRule, Rules};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;

use crate::terminal::{Language, rules_text};

#[derive(Debug, clap::Args)]
pub struct GameChoice {
    /// The rule set [default: alkort]
    #[arg(ignore_case = true, value_parser = game_parser())]
    pub game: Option<Game>,
    #[command(flatten)]
    house_rules: HouseRules,
}

impl GameChoice {
    /// The chosen house rules on top of `base`, or else of the chosen game's defaults.
    pub fn rules(&self, base: Option<Rules>) -> Result<Rules, clap::Error> {
        self.house_rules.on(base.unwrap_or(Rules::new(self.game.unwrap_or(Game::Alkort))))
    }
}

#[derive(Debug, clap::Args)]
pub struct HouseRules {
    /// Set a house rule, such as target=1; `alkort rules GAME` lists them
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = key_and_value, long_help = house_rule_help())]
    house_rules: Vec<(String, String)>,
}

impl HouseRules {
    pub fn on(&self, base: Rules) -> Result<Rules, clap::Error> {
        self.house_rules
            .iter()
            .try_fold(base, |rules, (key, value)| rules.with(key, value))
            .map_err(wrong_call)
    }
}

fn house_rule_help() -> String {
    let mut lines = vec!["Set a house rule, such as target=1; may be repeated".to_owned()];
    for game in Game::ALL {
        lines.push(format!("\n{game}:"));
        let describe = |rule: HouseRule| {
            format!("  {}: {}", rule.key, rules_text::allowed_values(rule, Language::English))
        };
        lines.extend(HouseRule::of(game).into_iter().map(describe));
    }
    lines.join("\n")
}

pub fn game_parser() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(Game::ALL.map(Game::name)).try_map(|name| name.parse::<Game>())
}

/// An error that exits with the status of a wrong call.
pub fn wrong_call(cause: impl std::fmt::Display) -> clap::Error {
    clap::Error::raw(ErrorKind::InvalidValue, format!("{cause}\n"))
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write KEY=VALUE, such as target=1")?;
    Ok((key.to_owned(), value.to_owned()))
}
