//! The expert's move, with a fact about the position that speaks for it.

mod predicates;
mod reason;

use alkort_rules::{Move, View};
use serde::Serialize;

use crate::{Bot, BotError, Effort, Level};
pub use reason::HintReason;

/// What to do, and why.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct Hint {
    #[serde(rename = "move")]
    pub choice: Move,
    pub reason: HintReason,
}

/// The expert's move for the seat on turn. The same view always gets the same hint.
pub fn hint(view: &View) -> Result<Hint, BotError> {
    hint_with(view, Effort::Default)
}

/// For a server that has less time to spare.
pub fn hint_with(view: &View, effort: Effort) -> Result<Hint, BotError> {
    let choice = Bot::new(Level::Expert, 0).with_effort(effort).choose(view)?;
    Ok(Hint { choice, reason: HintReason::of(view, choice)? })
}
