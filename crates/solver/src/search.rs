//! Decides whether the attackers can force a number of tricks.
//!
//! It is plain minimax on a yes-or-no question: a player succeeds if any of his cards does. Two things
//! that every [`Proof`] carries let it skip most cards:
//! - its depth. If a card below that depth has failed, so would the player's other cards down there;
//! - whether it holds with lowered cards. If so, and a player's lowest discard has failed, so would his
//!   higher ones.
//!
//! The functions call each other round one trick: `lead`, `play_turn` for each player, `finish_trick`,
//! `award_trick`, and then `lead` again.

use alkort_rules::Position;

use crate::cache::{Key, ProofCache};
use crate::layout::Layout;
use crate::limits::{LimitReached, NodeCounter};
use crate::order::most_promising;
use crate::players::attacks;
use crate::proof::Proof;
use crate::row::{RowCard, RowSet};
use crate::sure::sure_of;
use crate::trick::{RowTrick, TrickStart};
use crate::value::Goal;

/// Whether the goal can be forced. The opening lead must have been made, since a layout does not know that
/// it may not be a seven.
pub fn can_force(
    position: &Position,
    goal: Goal,
    cache: &mut ProofCache,
    counter: &mut NodeCounter,
) -> Result<bool, LimitReached> {
    let (game, in_a_row) = (position.rules().game(), goal.in_a_row);
    let proof = match (game.seats().len(), game.has_unordered_rubbish()) {
        (4, false) => Search::<4, false> { cache, counter, in_a_row }.start_from(position, goal),
        (4, true) => Search::<4, true> { cache, counter, in_a_row }.start_from(position, goal),
        (3, false) => Search::<3, false> { cache, counter, in_a_row }.start_from(position, goal),
        (2, true) => Search::<2, true> { cache, counter, in_a_row }.start_from(position, goal),
        _ => unreachable!("no rule set is of another kind"),
    };
    Ok(proof?.attackers_succeed)
}

struct Search<'a, const PLAYERS: usize, const UNORDERED: bool> {
    cache: &'a mut ProofCache,
    counter: &'a mut NodeCounter,
    /// Whether the attackers fail as soon as they lose a trick.
    in_a_row: bool,
}

type Searched = Result<Proof, LimitReached>;

impl<const PLAYERS: usize, const UNORDERED: bool> Search<'_, PLAYERS, UNORDERED> {
    fn start_from(&mut self, position: &Position, goal: Goal) -> Searched {
        let (layout, cards_played) = Layout::new(position, goal.seat);
        let mut trick = RowTrick::EMPTY;
        for (turn, &card) in cards_played.iter().enumerate() {
            trick = trick.with(&layout, layout.player_at(turn), card);
        }
        let start = TrickStart::new(&layout, goal.tricks);
        match cards_played.len() {
            0 => self.lead(&layout, goal.tricks),
            1 => self.play_turn::<1>(&start, trick),
            2 => self.play_turn::<2>(&start, trick),
            _ => self.play_turn::<3>(&start, trick),
        }
    }

    /// Searches from between two tricks, unless counting or the cache has the answer.
    fn lead(&mut self, layout: &Layout<PLAYERS, UNORDERED>, need: i32) -> Searched {
        if layout.undrawn > 0 {
            return self.play_turn::<0>(&TrickStart::new(layout, need), RowTrick::EMPTY);
        }
        let defenders_need = layout.tricks_left() as i32 - need + 1;
        if let Some(depth) = sure_of(layout, false, defenders_need) {
            return Ok(Proof::by_counting(false, depth));
        }
        if !self.in_a_row
            && let Some(depth) = sure_of(layout, true, need)
        {
            return Ok(Proof::by_counting(true, depth));
        }
        let key = Key::new(layout, self.in_a_row);
        if let Some(proof) = self.cache.find(&key, need) {
            return Ok(proof);
        }
        let proof = self.play_turn::<0>(&TrickStart::new(layout, need), RowTrick::EMPTY)?;
        self.cache.store(&key, need, proof);
        Ok(proof)
    }

    /// Tries the cards of the player who comes after `TURN` others in the trick, until one succeeds.
    fn play_turn<const TURN: usize>(
        &mut self,
        start: &TrickStart<PLAYERS, UNORDERED>,
        trick: RowTrick,
    ) -> Searched {
        let layout = start.layout;
        let player = layout.player_at(TURN);
        let is_attacker = attacks::<PLAYERS>(player);
        // His cards, less those that are shown to fail by the failure of another.
        let mut distinct = start.hands[player];
        let mut untried = distinct & start.choices;
        let mut failure = Proof { attackers_succeed: !is_attacker, depth: 0, holds_if_lowered: true };
        let mut tried = 0;
        while !untried.is_empty() {
            let card = most_promising(start, &trick, TURN, untried, tried);
            let next = trick.with(layout, player, card);
            let proof = match TURN {
                _ if TURN + 1 >= PLAYERS => self.finish_trick(start, next),
                0 => self.play_turn::<1>(start, next),
                1 => self.play_turn::<2>(start, next),
                _ => self.play_turn::<3>(start, next),
            }?;
            if proof.attackers_succeed == is_attacker {
                return Ok(proof);
            }
            if card.depth() > proof.depth {
                let same_kind = if layout.sevens.contains(card) { layout.sevens } else { !layout.sevens };
                distinct = distinct - (same_kind - RowSet::top(proof.depth));
            }
            if TURN > 0 && proof.holds_if_lowered && is_lowest_discard(start, &trick, card, is_attacker) {
                let higher_discards = RowSet::before(card) - trick.takers - layout.sevens;
                distinct = distinct - higher_discards;
            }
            failure.holds_if_lowered &= proof.holds_if_lowered;
            failure.depth = failure.depth.max(proof.depth);
            untried = (untried & distinct) - RowSet::of(card);
            tried += 1;
        }
        // A card that was left out for being like its neighbour is so only while both keep their places.
        if !distinct.is_within(failure.depth) {
            failure.depth = layout.rounded_depth(distinct.weakest().depth());
        }
        Ok(failure)
    }

    /// Searches on from a finished trick, and finds out whether the proof holds with lowered cards.
    #[inline]
    fn finish_trick(&mut self, start: &TrickStart<PLAYERS, UNORDERED>, mut trick: RowTrick) -> Searched {
        let mut proof = self.award_trick(start, trick)?;
        proof.holds_if_lowered &= start.layout.undrawn == 0 && !start.layout.reaches_rubbish(trick.depth);
        let (mut depth, mut worthless) = (proof.depth, RowSet::EMPTY);
        // If the side that fails won this trick with a player's lowest card, a lower one might have lost
        // it. So the search goes on from that trick too, and must come to the same answer.
        while proof.holds_if_lowered
            && start.is_won_with_a_lowest(&trick)
            && attacks::<PLAYERS>(trick.winner) != proof.attackers_succeed
        {
            worthless = worthless | RowSet::of(RowCard::at_depth(trick.depth));
            trick = start.replayed_without(trick, worthless);
            if start.layout.reaches_rubbish(trick.depth) {
                return Ok(Proof { holds_if_lowered: false, ..proof });
            }
            let lowered = self.award_trick(start, trick)?;
            proof.holds_if_lowered =
                lowered.holds_if_lowered && lowered.attackers_succeed == proof.attackers_succeed;
            depth = depth.max(lowered.depth);
        }
        Ok(if proof.holds_if_lowered { Proof { depth, ..proof } } else { proof })
    }

    /// Gives the trick to its winner, and searches on unless that settles the question.
    fn award_trick(&mut self, start: &TrickStart<PLAYERS, UNORDERED>, trick: RowTrick) -> Searched {
        self.counter.count()?;
        let layout = start.layout;
        let attackers_won = attacks::<PLAYERS>(trick.winner);
        let need = start.need - i32::from(attackers_won);
        let mut proof = Proof::by_counting(need == 0, 0);
        if need > 0 && need < layout.tricks_left() as i32 && (attackers_won || !self.in_a_row) {
            proof = self.lead(&layout.after(trick.cards, trick.winner), need)?;
            // That depth is in the row without this trick's cards. Each that lies within it adds one.
            let mut removed = trick.cards;
            for _ in 0..PLAYERS {
                proof.depth += u32::from(removed.strongest().depth() <= proof.depth);
                removed = removed.without_strongest();
            }
        }
        Ok(Proof { depth: layout.rounded_depth(proof.depth.max(trick.depth)), ..proof })
    }
}

/// Whether `card` is its player's lowest and loses the trick, with no doubt about which others would.
#[inline]
fn is_lowest_discard<const PLAYERS: usize, const UNORDERED: bool>(
    start: &TrickStart<PLAYERS, UNORDERED>,
    trick: &RowTrick,
    card: RowCard,
    is_attacker: bool,
) -> bool {
    if !(start.lowest - trick.takers).contains(card) {
        return false;
    }
    // A higher card might be no discard over partner's lowest, which may be lowered, or over unordered rubbish.
    let partner_is_winning = attacks::<PLAYERS>(trick.winner) == is_attacker;
    let over_partners_lowest = partner_is_winning && start.is_won_with_a_lowest(trick);
    !over_partners_lowest && !start.layout.reaches_rubbish(trick.depth)
}
