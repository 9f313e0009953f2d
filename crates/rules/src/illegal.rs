use serde::Serialize;

use crate::{Card, Seat};

/// Why a move cannot be made. It names only the move's own card, so it gives nothing away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum IllegalMove {
    #[error("{seat:#} does not hold {card:#}")]
    NotHeld { seat: Seat, card: Card },
    #[error("{seat:#} cannot lead {card:#} before winning a trick")]
    OpeningSeven { seat: Seat, card: Card },
    #[error("{seat:#} must play a card now")]
    MustPlay { seat: Seat },
    #[error("{seat:#} has a weak hand and must first choose: pass, or keep:CARD to take the stock")]
    MustChooseStock { seat: Seat },
    #[error("{seat:#} is Pope and must first choose: pass, or take:SEAT for the tribute")]
    MustChooseTribute { seat: Seat },
    #[error("{seat:#} must give {to:#} a card in return, with give:CARD")]
    MustGive { seat: Seat, to: Seat },
    #[error("{seat:#} is the Pope and cannot take tribute from himself")]
    TributeFromSelf { seat: Seat },
    #[error("nobody sits {seat:#} in this game")]
    NoSuchSeat { seat: Seat },
    #[error("{seat:#} takes the stock, but the hand does not list one")]
    StockUnknown { seat: Seat },
    #[error("no hand is in play")]
    NoHandInPlay,
    #[error("the hand is already over")]
    HandOver,
}
