//! Imagines deals that fit a view, each as often as it would have led to the play seen.
//!
//! A matching of cards to piles finds one such deal or proves that there is none. From there a
//! Metropolis chain swaps two cards at a time.

use alkort_rules::{Game, Phase, View};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::history::History;
use super::knowledge::{Knowledge, PILES, Piles, THROWN};
use super::model::Random;
use super::pack::{Cards, Place, ascending, bit, count};

/// Swaps tried for each movable card before the first deal is used, and between deals.
const SETTLING_SWAPS: f32 = 12.0;
const SWAPS: f32 = 0.5;
/// How seldom a Pope is taken to give away a card that he would rather keep.
const GENEROSITY: f64 = 0.03;

pub struct Sampler<'a> {
    known: &'a Knowledge,
    /// `None` while the tribute or the stock is being settled.
    pub history: Option<History>,
    pub piles: Piles,
    pile_of: [usize; 64],
    movable: Vec<Place>,
    likelihoods: [f64; 4],
    swaps: usize,
}

impl<'a> Sampler<'a> {
    /// `None` if no deal fits.
    pub fn new(view: &View, known: &'a Knowledge, random: &mut Random) -> Option<Sampler<'a>> {
        let piles = first_deal(known, random)?;
        let history = match view.phase() {
            Phase::Play => Some(History::of(view, known, &piles)?),
            _ => None,
        };
        let mut pile_of = [0; 64];
        for (pile, &cards) in piles.iter().enumerate() {
            ascending(cards).for_each(|card| pile_of[card] = pile);
        }
        let homes = |card| {
            (0..PILES).filter(|&pile| known.sizes[pile] > 0 && known.allowed[pile] & bit(card) != 0).count()
        };
        let is_own = |card: Place| known.owners[pile_of[card]] == Some(known.seat);
        let movable = ascending(known.pack.all).filter(|&card| homes(card) > 1 && !is_own(card)).collect();
        let mut sampler =
            Sampler { known, history, piles, pile_of, movable, likelihoods: [1.0; 4], swaps: 0 };
        sampler.likelihoods = std::array::from_fn(|seat| sampler.likelihood(&piles, seat, 0.0));
        Some(sampler)
    }

    /// The work done so far, in about the time of one pass through a network.
    pub fn work(&self) -> usize {
        self.swaps / 4 + self.history.as_ref().map_or(0, |history| history.work)
    }

    /// Moves [`piles`](Sampler::piles) on to another deal.
    pub fn advance(&mut self, random: &mut Random) {
        let movable = self.movable.len();
        let swaps = (movable as f32 * if self.swaps == 0 { SETTLING_SWAPS } else { SWAPS }).ceil() as usize;
        for _ in 0..swaps {
            let [one, other] = [(); 2].map(|()| self.movable[random.random_range(0..movable)]);
            self.try_swap(one, other, random);
        }
        self.swaps += swaps;
    }

    fn try_swap(&mut self, one: Place, other: Place, random: &mut Random) {
        let known = self.known;
        let (from, to) = (self.pile_of[one], self.pile_of[other]);
        if from == to || known.allowed[to] & bit(one) == 0 || known.allowed[from] & bit(other) == 0 {
            return;
        }
        let mut piles = self.piles;
        piles[from] ^= bit(one) | bit(other);
        piles[to] ^= bit(one) | bit(other);
        if (0..4).any(|seat| known.not_weak[seat] && piles[seat] & known.pack.strong == 0) {
            return;
        }

        let mut changed =
            [from, to].iter().filter_map(|&pile| known.owners[pile]).fold(0u8, |set, seat| set | 1 << seat);
        // A traditional player has also seen his partner's highest card, and everyone the thrown cards.
        if known.pack.game == Game::AlkortTraditional {
            let (old, new) = (known.hands(&self.piles), known.hands(&piles));
            for seat in ascending(changed.into()) {
                changed |= u8::from(known.pack.shown_from(old[seat]) != known.pack.shown_from(new[seat]))
                    << (seat ^ 2);
            }
        }
        if from == THROWN || to == THROWN {
            changed = 0b1111;
        }

        let before: f64 = ascending(changed.into()).map(|seat| self.likelihoods[seat]).product();
        let mut floor =
            random.random::<f64>() * before * self.tribute_fit(&self.piles) / self.tribute_fit(&piles);
        let mut likelihoods = self.likelihoods;
        for seat in ascending(changed.into()) {
            likelihoods[seat] = self.likelihood(&piles, seat, floor);
            if likelihoods[seat] <= floor {
                return;
            }
            floor /= likelihoods[seat];
        }
        (self.piles, self.likelihoods) = (piles, likelihoods);
        self.pile_of.swap(one, other);
    }

    fn likelihood(&mut self, piles: &Piles, seat: usize, floor: f64) -> f64 {
        let history = self.history.as_mut().filter(|_| seat != self.known.seat);
        history.map_or(1.0, |history| history.likelihood(self.known, piles, seat, floor))
    }

    /// How well the hands agree with a Pope who kept the tribute that this seat did not see paid.
    fn tribute_fit(&self, piles: &Piles) -> f64 {
        let (known, pack) = (self.known, self.known.pack);
        let Some(pope) = known.pope.filter(|&pope| pope != known.seat) else { return 1.0 };
        let ways = |cards: Cards| (count(cards) as f64).max(GENEROSITY);
        let highest = known
            .unseen_highest
            .map_or(1.0, |payer| ways(piles[pope] & pack.shown_before[pack.shown_from(piles[payer])]));
        let seven = known.unseen_seven.map_or(1.0, |payer| {
            // Of the Pope's sevens, only one that comes before all the payer's can have been paid.
            let earlier = ascending(piles[payer] & pack.sevens)
                .fold(pack.sevens, |set, card| set & pack.shown_before[card]);
            let passed_on = piles[payer] & known.paid != 0;
            ways(piles[pope] & earlier) * if passed_on { GENEROSITY } else { 1.0 }
        });
        highest * seven
    }
}

/// Any deal that fits, by augmenting paths from slots to cards.
fn first_deal(known: &Knowledge, random: &mut Random) -> Option<Piles> {
    let mut slots: Vec<(usize, Cards)> = Vec::new();
    for (pile, &size) in known.sizes.iter().enumerate() {
        let first = if known.not_weak.get(pile) == Some(&true) { known.pack.strong } else { !0 };
        slots.extend((0..size).map(|slot| (pile, known.allowed[pile] & if slot == 0 { first } else { !0 })));
    }
    slots.shuffle(random);
    let mut slot_of = [None; 64];
    (0..slots.len()).all(|slot| fill(slot, &slots, &mut slot_of, &mut 0)).then_some(())?;
    let mut piles = [0; PILES];
    for card in ascending(known.pack.all) {
        piles[slots[slot_of[card]?].0] |= bit(card);
    }
    Some(piles)
}

fn fill(slot: usize, slots: &[(usize, Cards)], slot_of: &mut [Option<usize>; 64], tried: &mut Cards) -> bool {
    let free = ascending(slots[slot].1).find(|&card| slot_of[card].is_none());
    let found = free.or_else(|| {
        ascending(slots[slot].1).find(|&card| {
            let fresh = *tried & bit(card) == 0;
            *tried |= bit(card);
            fresh && slot_of[card].is_some_and(|holder| fill(holder, slots, slot_of, tried))
        })
    });
    found.inspect(|&card| slot_of[card] = Some(slot)).is_some()
}
