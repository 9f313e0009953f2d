//! Imagines deals that fit a view, each as often as it would have led to the play seen.
//!
//! It is a Metropolis chain. From any deal that fits, it proposes to swap two unseen cards. A swap that
//! makes the others' play more likely is kept, and one that makes it half as likely is kept half the time.

use std::num::NonZero;

use alkort_rules::{Phase, View};
use rand::RngExt;

use super::assumptions::Assumptions;
use super::cards::{ByCard, PackCard, PackSet};
use super::contradiction::Contradiction;
use super::history::History;
use super::knowledge::{Knowledge, PILES, Piles, THROWN};
use super::matching::any_deal;
use super::model::Random;
use super::pack::{Player, partner};

/// Swaps tried for each movable card before the first deal is used, and between deals.
const FIRST_SWAPS: f32 = 12.0;
const LATER_SWAPS: f32 = 0.5;
/// This many swaps cost about as much as one pass through a network.
const SWAPS_A_PASS: usize = 4;
/// How likely a Pope is to give away a card that he was paid, beside keeping it.
const GIVES_TRIBUTE_AWAY: f64 = 0.03;

pub struct Sampler<'a, A> {
    known: &'a Knowledge,
    /// `None` while the tribute or the stock is being settled.
    pub history: Option<History<'a, A>>,
    /// The deal now imagined.
    pub piles: Piles,
    pile_of: ByCard<usize>,
    /// The cards that could be in more than one pile.
    movable: Vec<PackCard>,
    /// How likely each player's play is in this deal.
    likelihoods: [f64; 4],
    swaps: usize,
}

impl<'a, A: Assumptions> Sampler<'a, A> {
    pub fn new(
        view: &View,
        known: &'a Knowledge,
        assumed: &'a A,
        random: &mut Random,
    ) -> Result<Self, Contradiction> {
        let piles = any_deal(known, random)?;
        let history = match view.phase() {
            Phase::Play => Some(History::of(view, known, assumed, &piles)?),
            _ => None,
        };
        let mut pile_of = ByCard([0; 64]);
        for (pile, cards) in piles.iter().enumerate() {
            cards.ascending().for_each(|card| pile_of[card] = pile);
        }
        let is_movable = |&card: &PackCard| {
            let open_piles =
                (0..PILES).filter(|&pile| known.sizes[pile] > 0 && known.allowed[pile].contains(card));
            open_piles.count() > 1 && known.owners[pile_of[card]] != Some(known.me)
        };
        let movable = known.pack.all.ascending().filter(is_movable).collect();
        let mut sampler =
            Sampler { known, history, piles, pile_of, movable, likelihoods: [1.0; 4], swaps: 0 };
        sampler.likelihoods = std::array::from_fn(|player| sampler.likelihood(&piles, player, 0.0));
        Ok(sampler)
    }

    /// The work done so far, counted in passes through a network.
    pub fn work(&self) -> usize {
        self.swaps / SWAPS_A_PASS + self.history.as_ref().map_or(0, History::work)
    }

    /// Moves [`piles`](Sampler::piles) on to another deal.
    pub fn advance(&mut self, random: &mut Random) {
        let movable = self.movable.len();
        let swaps =
            (movable as f32 * if self.swaps == 0 { FIRST_SWAPS } else { LATER_SWAPS }).ceil() as usize;
        for _ in 0..swaps {
            let one = self.movable[random.random_range(0..movable)];
            let other = self.movable[random.random_range(0..movable)];
            self.try_swap(one, other, random);
        }
        self.swaps += swaps;
    }

    fn try_swap(&mut self, one: PackCard, other: PackCard, random: &mut Random) {
        let known = self.known;
        let (from, to) = (self.pile_of[one], self.pile_of[other]);
        if from == to || !known.allowed[to].contains(one) || !known.allowed[from].contains(other) {
            return;
        }
        let (mut piles, both) = (self.piles, PackSet::of(one) | PackSet::of(other));
        piles[from] ^= both;
        piles[to] ^= both;
        if (0..4).any(|player| known.not_weak[player] && !piles[player].overlaps(known.pack.strong)) {
            return;
        }

        // The swap is kept if the new likelihoods multiply to more than `floor`. Drawing that first lets
        // most swaps be refused before every card has been weighed.
        let affected = self.players_affected(&piles, from, to);
        let before: f64 = affected.iter().map(|player| self.likelihoods[player]).product();
        let mut floor =
            random.random::<f64>() * before * self.tribute_weight(&self.piles) / self.tribute_weight(&piles);
        let mut likelihoods = self.likelihoods;
        for player in affected.iter() {
            likelihoods[player] = self.likelihood(&piles, player, floor);
            if likelihoods[player] <= floor {
                return;
            }
            floor /= likelihoods[player];
        }
        (self.piles, self.likelihoods) = (piles, likelihoods);
        (self.pile_of[one], self.pile_of[other]) = (to, from);
    }

    /// The players who would have seen something else in the deal `swapped`, where two piles have changed.
    fn players_affected(&self, swapped: &Piles, one_pile: usize, other_pile: usize) -> PlayerSet {
        let (known, pack) = (self.known, self.known.pack);
        if one_pile == THROWN || other_pile == THROWN {
            return PlayerSet::ALL;
        }
        let owners = PlayerSet::NONE.with(known.owners[one_pile]).with(known.owners[other_pile]);
        if !pack.game.shows_to_partner() {
            return owners;
        }
        let (old, new) = (known.first_hands(&self.piles), known.first_hands(swapped));
        let showed_another =
            owners.iter().filter(|&owner| pack.highest(old[owner]) != pack.highest(new[owner]));
        showed_another.fold(owners, |affected, owner| affected.with(Some(partner(owner))))
    }

    fn likelihood(&mut self, piles: &Piles, player: Player, floor: f64) -> f64 {
        match &mut self.history {
            Some(history) if player != self.known.me => history.likelihood(piles, player, floor),
            _ => 1.0,
        }
    }

    /// How well the hands agree with a Pope who kept the tribute that the view does not show: the number
    /// of ways in which he could have been paid cards that he holds.
    fn tribute_weight(&self, piles: &Piles) -> f64 {
        let (tribute, pack) = (&self.known.tribute, self.known.pack);
        let Some(pope) = tribute.pope.filter(|&pope| pope != self.known.me) else { return 1.0 };
        let ways = |payable: PackSet| ((piles[pope] & payable).len() as f64).max(GIVES_TRIBUTE_AWAY);
        let highest = tribute
            .unseen_highest_from
            .map_or(1.0, |payer| ways(pack.shown_before[pack.highest(piles[payer])]));
        let seven = tribute.unseen_seven_from.map_or(1.0, |payer| {
            // Of the Pope's sevens, only one that comes before all the payer's can have been paid.
            let payers = (piles[payer] & pack.sevens).ascending();
            let earlier = payers.fold(pack.sevens, |earlier, card| earlier & pack.shown_before[card]);
            let passed_on = piles[payer].overlaps(tribute.highest);
            ways(earlier) * if passed_on { GIVES_TRIBUTE_AWAY } else { 1.0 }
        });
        highest * seven
    }
}

/// A one bit at each player's number.
#[derive(Clone, Copy)]
struct PlayerSet(u8);

impl PlayerSet {
    const NONE: PlayerSet = PlayerSet(0);
    const ALL: PlayerSet = PlayerSet(0b1111);

    fn with(self, player: Option<Player>) -> PlayerSet {
        player.map_or(self, |player| PlayerSet(self.0 | 1 << player))
    }

    fn iter(mut self) -> impl Iterator<Item = Player> {
        std::iter::from_fn(move || {
            let player = NonZero::new(self.0)?.trailing_zeros() as Player;
            self.0 &= self.0 - 1;
            Some(player)
        })
    }
}
