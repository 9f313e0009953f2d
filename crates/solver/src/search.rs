//! Decides whether the attackers can force a number of tricks.
//!
//! It is plain minimax on a yes-or-no question: a player succeeds if any of his cards does. Two things
//! that every [`Proof`] carries let it skip most cards:
//! - its depth. If a card below that depth has failed, so would the player's other cards down there;
//! - whether it holds if the side that fails has [lower cards](crate::lowering). If so, a card that has
//!   failed stands for the player's higher ones, up to the next that wins the trick.
//!
//! Nearly every position has a proof of the second kind, but most proofs that a plain search comes upon are
//! not. So each side in turn is first made the *claimant*, and only such proofs count for it. Where neither
//! claim can be proved, one trick is searched plainly, and both are tried again after it.
//!
//! The functions call each other round one trick: `lead`, `play_turn` for each player, `finish_trick`,
//! `award_trick`, and then `lead` again.

use alkort_rules::Position;

use crate::cache::ProofCache;
use crate::entry::Key;
use crate::layout::Layout;
use crate::limits::{LimitReached, NodeCounter};
use crate::order::most_promising;
use crate::players::attacks;
use crate::proof::Proof;
use crate::row::RowSet;
use crate::sure::sure_of;
use crate::trick::{RowTrick, TrickStart};
use crate::value::Goal;

/// Whether the goal can be forced. It is quicker if that is as `expected`. The opening lead must have been
/// made, since a layout does not know that it may not be a seven.
pub fn can_force(
    position: &Position,
    goal: Goal,
    expected: bool,
    cache: &mut ProofCache,
    counter: &mut NodeCounter,
) -> Result<bool, LimitReached> {
    let game = position.rules().game();
    let proof = match (game.seats().len(), game.has_unordered_rubbish()) {
        (4, false) => Search::<4, false>::new(goal, expected, cache, counter).start_from(position, goal),
        (4, true) => Search::<4, true>::new(goal, expected, cache, counter).start_from(position, goal),
        (3, false) => Search::<3, false>::new(goal, expected, cache, counter).start_from(position, goal),
        (2, true) => Search::<2, true>::new(goal, expected, cache, counter).start_from(position, goal),
        _ => unreachable!("no rule set is of another kind"),
    };
    Ok(proof?.attackers_succeed)
}

struct Search<'a, const PLAYERS: usize, const UNORDERED: bool> {
    cache: &'a mut ProofCache,
    counter: &'a mut NodeCounter,
    /// Whether the attackers fail as soon as they lose a trick.
    in_a_row: bool,
    /// Whether the attackers are the first to be made the claimant.
    expected: bool,
    /// Whether the attackers are the claimant, if a side is. Its success is certain, and holds if lowered. Its
    /// failure says only that no such proof was found.
    claimant: Option<bool>,
}

type Searched = Result<Proof, LimitReached>;

impl<'a, const PLAYERS: usize, const UNORDERED: bool> Search<'a, PLAYERS, UNORDERED> {
    fn new(goal: Goal, expected: bool, cache: &'a mut ProofCache, counter: &'a mut NodeCounter) -> Self {
        Search { cache, counter, in_a_row: goal.in_a_row, expected, claimant: None }
    }

    fn start_from(&mut self, position: &Position, goal: Goal) -> Searched {
        let (layout, cards_played) = Layout::new(position, goal.seat);
        let mut trick = RowTrick::EMPTY;
        for (turn, &card) in cards_played.iter().enumerate() {
            trick = trick.with(&layout, layout.player_at(turn), card);
        }
        let start = TrickStart::new(&layout, goal.tricks);
        self.claims_first(|search| match cards_played.len() {
            0 => search.lead(&layout, goal.tricks),
            1 => search.play_turn::<1>(&start, trick),
            2 => search.play_turn::<2>(&start, trick),
            _ => search.play_turn::<3>(&start, trick),
        })
    }

    /// Runs `search` with each side as the claimant until one succeeds, and at last with none.
    #[inline]
    fn claims_first(&mut self, search: impl Fn(&mut Self) -> Searched) -> Searched {
        // Unordered rubbish cannot be lowered, so too many claims would fail.
        if !UNORDERED && self.claimant.is_none() {
            for claimant in [self.expected, !self.expected] {
                self.claimant = Some(claimant);
                let proof = search(self)?;
                self.claimant = None;
                if proof.attackers_succeed == claimant {
                    self.expected = claimant;
                    return Ok(proof);
                }
            }
        }
        search(self)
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
        let key = Key::new(layout, self.in_a_row, self.claimant);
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
        let mut failure = Proof::by_counting(!is_attacker, 0);
        let mut is_first_try = true;
        while !untried.is_empty() {
            let card = most_promising(start, &trick, TURN, untried, is_first_try);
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
            // The claimant may leave out any card: at worst, his claim is not proved.
            if proof.holds_if_lowered || self.claimant.is_some() {
                distinct = distinct - start.no_better_than(card, &trick, proof);
            }
            failure = failure.and(proof);
            untried = (untried & distinct) - RowSet::of(card);
            is_first_try = false;
        }
        // A card that was left out for being like its neighbour is so only while both keep their places.
        if !distinct.is_within(failure.depth) {
            failure.depth = layout.rounded_depth(distinct.weakest().depth());
        }
        if TURN == 0
            && failure.holds_if_lowered
            && let Some(led) = start.seven_led_as_a_plain_card(failure.depth)
        {
            let lowered = self.play_turn::<1>(start, led)?;
            failure = self.with_lowered(failure, lowered);
        }
        Ok(failure)
    }

    /// Searches on from a finished trick. If the side that fails has won it, the proof holds with lowered cards
    /// only if the answer is the same for whoever else could then have won it.
    #[inline]
    fn finish_trick(&mut self, start: &TrickStart<PLAYERS, UNORDERED>, trick: RowTrick) -> Searched {
        let mut proof = self.award_trick(start, trick)?;
        if self.claimant == Some(!proof.attackers_succeed) || start.layout.reaches_rubbish(trick.depth) {
            return Ok(proof.only_as_dealt());
        }
        let is_won_by_a_seven = (trick.winning_card() - start.layout.sevens).is_empty();
        if is_won_by_a_seven || attacks::<PLAYERS>(trick.winner) == proof.attackers_succeed {
            return Ok(proof);
        }
        for cards in start.lowerings(&trick) {
            let replayed = start.replayed(&trick, cards);
            if !proof.holds_if_lowered || start.layout.reaches_rubbish(replayed.depth) {
                return Ok(proof.only_as_dealt());
            }
            if !proof.winners.overlaps(replayed.winning_card()) {
                let lowered = self.award_trick(start, replayed)?;
                proof = self.with_lowered(proof, lowered);
            }
        }
        Ok(Proof { winners: proof.winners | start.floor_of_winner(&trick), ..proof })
    }

    /// What becomes of `proof`, given the answer to a line that only lowered cards allow.
    #[inline]
    fn with_lowered(&self, proof: Proof, lowered: Proof) -> Proof {
        if lowered.holds_if_lowered && lowered.attackers_succeed == proof.attackers_succeed {
            proof.and(lowered)
        } else if self.claimant.is_some() {
            Proof { attackers_succeed: lowered.attackers_succeed, ..proof.and(lowered).only_as_dealt() }
        } else {
            proof.only_as_dealt()
        }
    }

    /// Gives the trick to its winner, and searches on unless that settles the question.
    fn award_trick(&mut self, start: &TrickStart<PLAYERS, UNORDERED>, trick: RowTrick) -> Searched {
        self.counter.count()?;
        let layout = start.layout;
        let attackers_won = attacks::<PLAYERS>(trick.winner);
        let need = start.need - i32::from(attackers_won);
        let mut proof = Proof::by_counting(need == 0, 0);
        if need > 0 && need < layout.tricks_left() as i32 && (attackers_won || !self.in_a_row) {
            let next = layout.after(trick.cards, trick.winner);
            proof = self.claims_first(|search| search.lead(&next, need))?;
            // That depth is in the row without this trick's cards. Each that lies within it adds one.
            let mut removed = trick.cards;
            for _ in 0..PLAYERS {
                proof.depth += u32::from(removed.strongest().depth() <= proof.depth);
                removed = removed.without_strongest();
            }
        }
        let depth = layout.rounded_depth(proof.depth.max(trick.depth));
        Ok(Proof { depth, winners: trick.winning_card(), ..proof })
    }
}
