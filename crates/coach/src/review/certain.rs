//! What needs no sampling to be known, and so must never be at the mercy of its noise.

use alkort_bots::Situation;
use alkort_rules::{Card, CardSet, Move, TRICKS_FOR_POPE, View};

/// Whether a move makes sure of a goal that was still open: the hand in Alkort, thirteen in Treikort.
pub(super) fn secures(view: &View, situation: &Situation, choice: Move) -> bool {
    let Move::Play(card) = choice else { return false };
    let (have, goal) = match view.toward_pope() {
        Some(toward) => (toward[situation.me], TRICKS_FOR_POPE),
        None => (situation.ours, majority(situation)),
    };
    have < goal && have + sure_tricks(situation, card) >= goal
}

/// In Alkort, whether the seat's side has won the hand, once one side has.
pub(super) fn is_won(situation: &Situation) -> Option<bool> {
    let goal = majority(situation);
    (situation.ours.max(situation.theirs) >= goal).then_some(situation.ours >= goal)
}

fn majority(situation: &Situation) -> u32 {
    situation.game.tricks() as u32 / 2 + 1
}

/// This trick if `card` makes sure of it, and those that the player can then cash from the lead.
fn sure_tricks(situation: &Situation, card: Card) -> u32 {
    if !situation.takers.contains(card) {
        return situation.partners_card().is_some_and(|partners| situation.is_safe(partners)).into();
    }
    if !situation.is_safe(card) {
        return 0;
    }
    let unseen: CardSet = situation.unseen();
    let is_master = |&kept: &Card| kept.is_seven() || (situation.ranking.beaten_by(kept) & unseen).is_empty();
    1 + situation.hand.without(card).iter().filter(is_master).count() as u32
}

#[cfg(test)]
mod tests {
    use alkort_bots::{Bot, Level};
    use alkort_rules::{Game, Match, Rules, Shuffler};
    use alkort_solver::{Limits, Solver};

    use super::*;

    #[test]
    fn tricks_called_sure_are_so_against_open_hands() {
        let mut most = 0;
        for (game, seed) in
            [Game::Alkort, Game::Treikort].into_iter().flat_map(|game| (0..20).map(move |seed| (game, seed)))
        {
            let (mut played, mut solver) = (Match::new(Rules::new(game)), Solver::new(1 << 20));
            Shuffler::from_seed(seed).deal_next(&mut played).unwrap();
            while let Some(seat) = played.turn() {
                let view = played.view(Some(seat)).unwrap();
                let (situation, position) =
                    (Situation::new(&view, seat), played.current().unwrap().position().unwrap());
                for card in position.legal().iter().filter(|_| view.hand.len() <= 7) {
                    let (sure, mut after) = (sure_tricks(&situation, card), *position);
                    after.play(card).unwrap();
                    let tricks = (situation.ours + sure) as i32;
                    assert_eq!(
                        solver.guarantees(&after, seat, tricks, Limits::NONE),
                        Some(true),
                        "{card} in {view:?}"
                    );
                    most = most.max(sure);
                }
                played.play(Bot::new(Level::Beginner, seed).choose(&view).unwrap()).unwrap();
            }
        }
        assert!(most >= 4, "{most}");
    }
}
