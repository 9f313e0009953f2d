//! Advice on the player's move, from his view alone.

use alkort_bots::{Bot, BotError, Level};
use alkort_rules::View;

use super::menu::spelled_out;

pub fn hint(view: &View) -> Result<String, BotError> {
    let choice = Bot::new(Level::Regular, 0).choose(view)?;
    Ok(format!("Hint: {}.", spelled_out(choice, view.game())))
}
