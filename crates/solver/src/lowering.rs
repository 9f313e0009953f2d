//! Why a side that fails would also fail with lower cards, and which cards need then not be tried.
//!
//! To *lower* a hand is to swap any of its cards but sevens for weaker ones, and any seven below the proof's
//! depth for another card down there. That can help, because a high card may have to take partner's trick,
//! and a led seven must keep the lead. So it is proved each time, like this.
//!
//! The side that succeeds pretends that nothing was lowered, and follows its proof. For each lowered card
//! that is played, it imagines one of the original hand:
//! - for a card that takes the trick over, the weakest that is at least as strong;
//! - for a discard, the strongest that is no stronger, or else the weakest of all.
//!
//! Either way the real hand is still a lowering of the imagined one. A trick that the succeeding side wins in
//! its proof, it really wins, with the same card. Only two things can differ, and the search tries both:
//! - a trick of the failing side may go to another card: see [`TrickStart::replayed`];
//! - a card that stands for a seven may be led: see [`TrickStart::seven_led_as_a_plain_card`].

use crate::players::{Player, attacks};
use crate::proof::Proof;
use crate::row::{RowCard, RowSet};
use crate::trick::{RowTrick, TrickStart};

impl<const PLAYERS: usize, const UNORDERED: bool> TrickStart<'_, PLAYERS, UNORDERED> {
    /// The cards that fail too, when `card` has failed after `trick` by a proof that holds if lowered.
    ///
    /// Playing one of them in place of `card` leaves a lowered hand. So it is enough that the trick has the
    /// same winner everywhere in the proof.
    #[inline]
    pub fn no_better_than(&self, card: RowCard, trick: &RowTrick, proof: Proof) -> RowSet {
        let layout = self.layout;
        if layout.sevens.contains(card) {
            return RowSet::EMPTY;
        }
        let mut higher = RowSet::before(card) - layout.sevens;
        let mut winners =
            (proof.winners & RowSet::top(layout.rounded_depth(card.depth()))) - RowSet::of(card);
        // A card that is already played also wins against its equals, which a later one does not.
        if winners.overlaps(trick.winning_card()) {
            (higher, winners) = (higher - trick.takers, winners - trick.winning_card());
        }
        if !winners.is_empty() {
            higher = higher - RowSet::top(layout.rounded_depth(winners.weakest().depth()));
        }
        let is_idle_discard = !trick.cards.is_empty() && card.depth() > proof.depth;
        if is_idle_discard { higher | (layout.sevens - RowSet::top(proof.depth)) } else { higher }
    }

    /// The finished trick as it goes when the cards `lowered` stand for the weakest that they can.
    ///
    /// A card that takes the trick over is above its player's next lower card, or that one would be imagined.
    /// A player's lowest card may stand for one that takes nothing.
    pub fn replayed(&self, trick: &RowTrick, lowered: RowSet) -> RowTrick {
        let layout = self.layout;
        let mut replayed = RowTrick { cards: trick.cards, ..RowTrick::EMPTY };
        for player in (0..PLAYERS).map(|turn| layout.player_at(turn)) {
            let card = (trick.cards & self.hands[player]).strongest();
            let floor = self.next_lower(player, card);
            if !lowered.contains(card) {
                replayed = replayed.with(layout, player, card);
            } else if !floor.is_empty() && replayed.takers.contains(card) {
                let takers = (replayed.takers & layout.takers(floor.strongest())) - layout.rubbish();
                replayed = RowTrick { takers, winner: player, depth: card.depth(), ..replayed };
            }
        }
        replayed
    }

    /// The ways of lowering a finished trick that between them give every other winner that it could have:
    /// its winning card alone, which lets partner's win, and all of that side's, which lets an opponent's.
    #[inline]
    pub fn lowerings(&self, trick: &RowTrick) -> [RowSet; 2] {
        let side = self.cards_of(attacks::<PLAYERS>(trick.winner), 0);
        [trick.winning_card(), side].map(|cards| cards - self.layout.sevens)
    }

    /// What a partner who plays after the winner of a finished trick must stay below, so as to leave him the
    /// trick however far he is lowered. It counts among a proof's winners.
    #[inline]
    pub fn floor_of_winner(&self, trick: &RowTrick) -> RowSet {
        let turn = (trick.winner + PLAYERS - self.layout.leader) % PLAYERS;
        if self.cards_of(attacks::<PLAYERS>(trick.winner), turn + 1).is_empty() {
            return RowSet::EMPTY;
        }
        self.next_lower(trick.winner, RowCard::at_depth(trick.depth))
    }

    /// The leader's seven, led as if it were any card below `depth`. There is no need of that if he has such
    /// a card, since it can be imagined instead.
    #[inline]
    pub fn seven_led_as_a_plain_card(&self, depth: u32) -> Option<RowTrick> {
        let (layout, winner) = (self.layout, self.layout.leader);
        let below = self.hands[winner] - RowSet::top(depth);
        (!below.is_empty() && (below - layout.sevens).is_empty()).then(|| {
            let seven = below.weakest();
            RowTrick { cards: RowSet::of(seven), takers: layout.takers(seven), winner, depth: seven.depth() }
        })
    }

    /// The player's next choice below `card`, sevens aside, if he has one.
    #[inline]
    fn next_lower(&self, player: Player, card: RowCard) -> RowSet {
        ((self.hands[player] & self.choices) - self.layout.sevens - RowSet::top(card.depth()))
            .only_strongest()
    }
}
