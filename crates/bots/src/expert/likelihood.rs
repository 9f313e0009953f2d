//! How likely another player was to choose the card that he played.

use multiversion::multiversion;

use super::cards::{PackCard, PackSet};
use super::network::Network;
use super::pack::Pack;
use super::policy;
use super::position::CompactPosition;

const CACHE_BITS: u32 = 13;

/// How closely a player is expected to follow a policy.
pub struct Predictability {
    /// At 1 he is as sure of his choices as the policy is.
    pub sharpness: f32,
    /// The share of his cards that are taken to be chosen at random.
    pub random_share: f32,
    /// How likely he is to discard other unordered rubbish, beside his lowest card.
    pub other_rubbish: f32,
    /// The same for any other card that loses.
    pub wasteful: f32,
}

impl Predictability {
    /// For a player who may be a person or any bot.
    pub const OF_ANYONE: Predictability =
        Predictability { sharpness: 0.5, random_share: 0.1, other_rubbish: 0.5, wasteful: 0.04 };
}

/// The chance that the player on turn plays `card`. No legal card is ruled out.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn chance_of_playing(
    policy: &Network,
    player: &Predictability,
    position: &CompactPosition,
    card: PackCard,
) -> f32 {
    let (pack, legal, rivals) = (position.pack, position.legal(), position.rivals());
    let alike = |card, among: PackSet| among.filter(|other| pack.interchangeable(card, other, rivals));
    let discards = position.discards();
    // The policy gives a chance to each kind of play, and this card has a share of its kind's.
    let (kind, share) = if discards.contains(card) {
        let lowest = alike(discards.lowest(), discards);
        let rubbish = if pack.game.has_unordered_rubbish() {
            (discards & pack.rubbish) - lowest
        } else {
            PackSet::EMPTY
        };
        let weight = |cards: PackSet| {
            (cards & lowest).len() as f32
                + player.other_rubbish * (cards & rubbish).len() as f32
                + player.wasteful * (cards - lowest - rubbish).len() as f32
        };
        (discards, weight(PackSet::of(card)) / weight(discards))
    } else {
        let equals = alike(card, legal - discards);
        (equals, 1.0 / equals.len() as f32)
    };
    let chance: f32 = policy::choices(policy, position, player.sharpness).chances_of(kind).sum();
    (1.0 - player.random_share) * chance * share + player.random_share / legal.len() as f32
}

/// Results of [`chance_of_playing`] within one search. A rare collision only costs a little accuracy.
pub(super) struct ChanceCache {
    /// A check of the key, which is 0 in an unused entry, and the chance.
    entries: Vec<(u32, f32)>,
    /// How many chances have been worked out afresh.
    pub misses: usize,
}

impl ChanceCache {
    pub fn new() -> ChanceCache {
        ChanceCache { entries: vec![(0, 0.0); 1 << CACHE_BITS], misses: 0 }
    }

    /// A hash of all that the chance depends on. The card stands for its turn, since it is played once.
    #[inline]
    pub fn key(pack: &Pack, card: PackCard, hand: PackSet, partner_showed: Option<PackCard>) -> u64 {
        let card = card.number() as u64;
        let start = card << 8 | partner_showed.unwrap_or_default().number() as u64;
        let digest = hand.ascending().fold(start, |digest, held| digest * 17 + u64::from(pack.class[held]));
        (digest ^ card << 56).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    #[inline]
    pub fn get_or_compute(&mut self, key: u64, compute: impl FnOnce() -> f32) -> f32 {
        let entry = &mut self.entries[(key >> (u64::BITS - CACHE_BITS)) as usize];
        let check = (key >> 16) as u32 | 1;
        if entry.0 != check {
            *entry = (check, compute());
            self.misses += 1;
        }
        entry.1
    }
}
