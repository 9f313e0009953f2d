//! The `--rule` option.

use alkort_rules::{Game, Rules};
use clap::error::ErrorKind;

#[derive(Debug, clap::Args)]
pub struct HouseRules {
    /// A house rule, such as target=1 or tribute=every-hand
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = key_and_value)]
    rules: Vec<(String, String)>,
}

impl HouseRules {
    /// A rule that the game does not have is a wrong call.
    pub fn of(&self, game: Game) -> Result<Rules, clap::Error> {
        let rules =
            self.rules.iter().try_fold(Rules::new(game), |rules, (key, value)| rules.with(key, value));
        rules.map_err(|error| clap::Error::raw(ErrorKind::InvalidValue, format!("{error}\n")))
    }
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write KEY=VALUE, as in target=1")?;
    Ok((key.to_owned(), value.to_owned()))
}
