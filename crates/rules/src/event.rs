use serde::{Deserialize, Serialize};

use crate::{Card, CardSet, Game, Seat};

/// Something that happened in a hand. A `card` is `None` where the viewer did not see it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Event {
    /// Showed his highest card: to everyone in `alkort`, to his partner in the traditional game.
    Show { seat: Seat, card: Option<Card> },
    /// Played a card.
    Play { seat: Seat, card: Card },
    /// Won the trick.
    Trick { seat: Seat },
    /// Drew from the stock.
    Draw { seat: Seat, card: Option<Card> },
    /// Is announced as weak, and must now choose.
    Weak { seat: Seat },
    /// Showed these nine cards, kept one of them and took the stock.
    Exchange { seat: Seat, cards: CardSet },
    /// Declined the stock, or the tribute.
    Pass { seat: Seat },
    /// Paid the Pope his highest card.
    GiveHighest { seat: Seat, to: Seat, card: Option<Card> },
    /// Paid the Pope a seven.
    GiveSeven { seat: Seat, to: Seat, card: Option<Card> },
    /// As Pope, gave a card in return.
    GiveBack { seat: Seat, to: Seat, card: Option<Card> },
    /// Was asked for a seven and had none.
    NoSeven { seat: Seat },
}

impl Event {
    /// What `viewer`, or a spectator, saw of this event.
    ///
    /// Every field is named, so that a new one does not compile until someone decides who sees it.
    /// Internal to this project: it may change in any release.
    #[doc(hidden)]
    #[inline]
    pub fn seen_by(self, viewer: Option<Seat>, game: Game) -> Event {
        let between = |card: Option<Card>, one: Seat, other: Seat| {
            card.filter(|_| viewer == Some(one) || viewer == Some(other))
        };
        match self {
            Event::Show { seat, card } if game.shows_to_all() => Event::Show { seat, card },
            Event::Show { seat, card } => {
                Event::Show { seat, card: between(card, seat, game.partner_of(seat).unwrap_or(seat)) }
            }
            Event::Play { seat, card } => Event::Play { seat, card },
            Event::Trick { seat } => Event::Trick { seat },
            Event::Draw { seat, card } => Event::Draw { seat, card: between(card, seat, seat) },
            Event::Weak { seat } => Event::Weak { seat },
            Event::Exchange { seat, cards } => Event::Exchange { seat, cards },
            Event::Pass { seat } => Event::Pass { seat },
            Event::GiveHighest { seat, to, card } => {
                Event::GiveHighest { seat, to, card: between(card, seat, to) }
            }
            Event::GiveSeven { seat, to, card } => {
                Event::GiveSeven { seat, to, card: between(card, seat, to) }
            }
            Event::GiveBack { seat, to, card } => Event::GiveBack { seat, to, card: between(card, seat, to) },
            Event::NoSeven { seat } => Event::NoSeven { seat },
        }
    }
}
