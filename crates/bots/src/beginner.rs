//! `beginner`: knows which card beats which, counts nothing, and often lapses as newcomers do.

use alkort_rules::{Card, CardSet, Move, Phase, Seat, View};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::regular;
use crate::situation::Situation;

/// Plays his best card where a smaller one would do.
const OVERKILL: f64 = 0.5;
/// Does not notice that the card to beat is his partner's.
const FORGETS_PARTNER: f64 = 0.3;
/// Takes a seven for the low card it looks like.
const FORGETS_SEVENS: f64 = 0.3;
/// Saves a winning card for a later that may not come.
const HOARDS: f64 = 0.15;

/// The view's `legal` must be strongest first.
pub(crate) fn choose(view: &View, me: Seat, random: &mut impl Rng) -> Option<Move> {
    match view.phase() {
        Phase::Play => {
            let legal = view.legal.iter().filter_map(|choice| choice.card()).collect();
            play(&Situation::new(view, me), legal, random).map(Move::Play)
        }
        Phase::Tribute => {
            let takes: Vec<Move> =
                view.legal.iter().copied().filter(|&choice| choice != Move::Pass).collect();
            takes.choose(random).copied()
        }
        _ => regular::choose(view, me),
    }
}

fn play(situation: &Situation, legal: CardSet, random: &mut impl Rng) -> Option<Card> {
    let ranking = situation.ranking;
    let lowest = |cards| ranking.sorted(cards).last().copied();
    let sevens = if random.random_bool(FORGETS_SEVENS) { CardSet::EMPTY } else { legal & CardSet::SEVENS };
    let discard = lowest(legal - sevens).or(sevens.first());
    let overkill = random.random_bool(OVERKILL);
    if situation.winning.is_none() {
        return sevens.first().or(if overkill { ranking.highest(legal) } else { discard });
    }
    let leaves_it = if situation.partners_card().is_some() { 1.0 - FORGETS_PARTNER } else { HOARDS };
    if random.random_bool(leaves_it) {
        return discard;
    }
    let takers = legal & situation.takers;
    if overkill { ranking.highest(takers) } else { lowest(takers - sevens) }.or(discard)
}
