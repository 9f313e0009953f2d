//! Advice on the player's move, from his view alone.

use alkort_bots::{BotError, Hint};
use alkort_rules::View;

use super::menu::spelled_out;

pub fn hint(view: &View) -> Result<String, BotError> {
    let Hint { choice, reason } = alkort_bots::hint(view)?;
    Ok(format!("Hint: {}, since {reason}.", spelled_out(choice, view.game())))
}
