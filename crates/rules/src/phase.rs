use serde::Serialize;

use crate::Seat;

/// What the player on turn is being asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Phase {
    /// A weak hand chooses whether to take the stock.
    Stock,
    /// The Pope chooses whom to take tribute from, if anyone.
    Tribute,
    /// The Pope gives a card in return.
    Give {
        /// Who has just paid him.
        to: Seat,
    },
    /// A card is to be played.
    Play,
    /// The hand is over.
    Over,
}
