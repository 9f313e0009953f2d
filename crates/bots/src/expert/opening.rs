//! The stock and the tribute in an imagined deal. The rules crate plays them; this chooses the moves.

use alkort_rules::{CardSet, Event, IllegalMove, Move, Opening, Phase};

use super::pack::Pack;
use super::position::CompactPosition;

/// Makes the move `first`, if one is given, and settles the rest by rule of thumb: a weak hand takes the
/// stock, and the Pope gives back what he misses least. Whom he takes from must be given as `first`.
pub fn settle(
    pack: &'static Pack,
    mut opening: Opening,
    mut first: Option<Move>,
) -> Result<CompactPosition, IllegalMove> {
    let mut exchanged = CardSet::EMPTY;
    while let Some(seat) = opening.turn() {
        let hand = || pack.pack_set(opening.held(seat));
        let choice = first.take().unwrap_or_else(|| match opening.phase() {
            Phase::Stock => Move::Keep(pack.card(pack.best_to_keep(hand()))),
            Phase::Give { .. } => Move::Give(pack.card(pack.best_to_give(hand()))),
            _ => Move::Pass,
        });
        opening.play(choice, &mut |event| {
            if let (Event::Exchange { cards, .. }, Move::Keep(kept)) = (event, choice) {
                exchanged = cards.without(kept);
            }
        })?;
    }
    let mut position = CompactPosition::from_first_lead(pack, &opening.first_lead());
    position.gone = pack.pack_set(exchanged);
    Ok(position)
}
