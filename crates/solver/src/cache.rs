//! Proofs about layouts already searched: a transposition table.
//!
//! An entry names only the cards down to its proof's depth, and so stands for every layout that starts the
//! same way. Entries hold those cards themselves and no hash of them, so a match is never mistaken; and
//! they say nothing of a deal, so they stay true from one to the next.

use crate::layout::Layout;
use crate::proof::Proof;
use crate::row::RowSet;

/// A search does not know the depth of the entry that it seeks, so it looks in one bucket for each band of
/// this many depths.
const DEPTHS_A_BAND: u32 = 3;
/// Deeper proofs are not kept.
const MOST_DEPTH: u32 = 32;
/// In place of the layout's tail code, in an entry that does not reach the tail.
const NO_TAIL: u32 = 63;
/// More than the number of [`Key::context`]s.
const FEWEST_BUCKETS: usize = 512;

/// ```text
/// bit   7                  6 … 0
///       holds if lowered   depth
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Scope(u8);

impl Scope {
    const HOLDS_IF_LOWERED: u8 = 0x80;

    #[inline]
    fn of(proof: Proof) -> Scope {
        Scope(proof.depth as u8 | if proof.holds_if_lowered { Scope::HOLDS_IF_LOWERED } else { 0 })
    }

    #[inline]
    fn depth(self) -> u32 {
        (self.0 & !Scope::HOLDS_IF_LOWERED).into()
    }

    #[inline]
    fn holds_if_lowered(self) -> bool {
        self.0 & Scope::HOLDS_IF_LOWERED != 0
    }
}

/// How many tricks the attackers can force.
///
/// ```text
/// bit   7 … 4     3 … 0
///       at most   at least
/// ```
#[derive(Debug, Clone, Copy, Default)]
struct TrickRange(u8);

impl TrickRange {
    const ANY: TrickRange = TrickRange::new(0, 15);

    #[inline]
    const fn new(least: i32, most: i32) -> TrickRange {
        TrickRange((most << 4 | least) as u8)
    }

    #[inline]
    fn least(self) -> i32 {
        (self.0 & 0xF).into()
    }

    #[inline]
    fn most(self) -> i32 {
        (self.0 >> 4).into()
    }
}

/// Sixteen bytes.
#[derive(Debug, Clone, Copy, Default)]
struct Entry {
    owners: [u32; 2],
    ties: u32,
    /// See [`Key::sevens_and_tail`]. It is 0 only in an unused entry.
    sevens_and_tail: u16,
    scope: Scope,
    tricks: TrickRange,
}

/// One line of the processor's cache, with the most recently useful entry first.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// A layout, as the cache compares it.
pub struct Key {
    owners: [u32; 2],
    ties: u32,
    /// Each player's number of sevens, as a digit in base 5.
    sevens: u32,
    ordered_depth: u32,
    tail_code: u32,
    deepest: u32,
    /// A number for the game, the kind of goal, the tricks left and the leader. It is added to a bucket's
    /// index instead of being stored, so the same cards in another context are in another bucket.
    context: usize,
}

impl Key {
    #[inline]
    pub fn new<const PLAYERS: usize, const UNORDERED: bool>(
        layout: &Layout<PLAYERS, UNORDERED>,
        in_a_row: bool,
    ) -> Key {
        // 0 and 1 for three and four players with ordered rubbish; 2 to 5 for the games where runs score.
        let game_and_goal = if UNORDERED { PLAYERS + usize::from(in_a_row) } else { PLAYERS - 3 };
        Key {
            owners: layout.owners.map(RowSet::top_bits),
            ties: layout.ties.top_bits(),
            sevens: (0..4).fold(0, |code, player| code * 5 + layout.seven_counts.of(player) as u32),
            ordered_depth: layout.ordered_depth(),
            tail_code: layout.tail_code(),
            deepest: layout.len.min(MOST_DEPTH),
            context: (game_and_goal * 10 + layout.tricks_left() as usize) * 4 + layout.leader,
        }
    }

    /// What an entry of that depth holds besides owners and ties.
    ///
    /// ```text
    /// bit   15 … 6       5 … 0
    ///       sevens + 1   tail code
    /// ```
    #[inline]
    fn sevens_and_tail(&self, depth: u32) -> u16 {
        let tail = if depth > self.ordered_depth { self.tail_code } else { NO_TAIL };
        ((self.sevens + 1) << 6 | tail) as u16
    }

    #[inline]
    fn matches(&self, entry: &Entry) -> bool {
        let depth = entry.scope.depth();
        let differing = (entry.owners[0] ^ self.owners[0])
            | (entry.owners[1] ^ self.owners[1])
            | (entry.ties ^ self.ties);
        differing & RowSet::top(depth).top_bits() == 0 && entry.sevens_and_tail == self.sevens_and_tail(depth)
    }

    /// A hash of as many cards as every entry in the band names.
    #[inline]
    fn hash(&self, band: u32) -> u64 {
        let named = RowSet::top(band * DEPTHS_A_BAND).top_bits();
        let owners = u64::from(self.owners[0] & named) << 32 | u64::from(self.owners[1] & named);
        let rest = u64::from(self.ties & named) << 16 | u64::from(self.sevens << 4 | band);
        (owners ^ rest.wrapping_mul(0xD6E8_FEB8_6659_FD93)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}

pub struct ProofCache {
    /// A power of two of them.
    buckets: Vec<Bucket>,
}

impl ProofCache {
    pub fn new(bytes: usize) -> ProofCache {
        let buckets = (bytes / size_of::<Bucket>()).max(FEWEST_BUCKETS);
        ProofCache { buckets: vec![Bucket::default(); 1 << buckets.ilog2()] }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
    }

    #[inline]
    fn bucket(&mut self, key: &Key, band: u32) -> &mut [Entry; 4] {
        let count = self.buckets.len();
        // The high bits of a product are the best mixed.
        let index = (key.hash(band) >> (u64::BITS - count.trailing_zeros())) as usize;
        &mut self.buckets[(index + key.context) & (count - 1)].0
    }

    /// Whether the attackers can force `need` tricks, if that is known.
    #[inline]
    pub fn find(&mut self, key: &Key, need: i32) -> Option<Proof> {
        for band in 0..=key.deepest / DEPTHS_A_BAND {
            let entries = self.bucket(key, band);
            for (index, entry) in entries.iter().enumerate() {
                let Entry { scope, tricks, .. } = *entry;
                if !key.matches(entry) || scope.depth() / DEPTHS_A_BAND != band {
                    continue;
                }
                let attackers_succeed = tricks.least() >= need;
                if attackers_succeed || tricks.most() < need {
                    entries.swap(index, index.saturating_sub(1));
                    return Some(Proof {
                        attackers_succeed,
                        depth: scope.depth(),
                        holds_if_lowered: scope.holds_if_lowered(),
                    });
                }
            }
        }
        None
    }

    /// Puts the proof first in its bucket, joined with one of the same scope or else in place of the last.
    #[inline]
    pub fn store(&mut self, key: &Key, need: i32, proof: Proof) {
        if proof.depth > MOST_DEPTH {
            return;
        }
        let (entries, scope) = (self.bucket(key, proof.depth / DEPTHS_A_BAND), Scope::of(proof));
        let same = entries.iter().position(|entry| entry.scope == scope && key.matches(entry));
        let known = same.map_or(TrickRange::ANY, |index| entries[index].tricks);
        let tricks = if proof.attackers_succeed {
            TrickRange::new(need, known.most())
        } else {
            TrickRange::new(known.least(), need - 1)
        };
        for index in (0..same.unwrap_or(entries.len() - 1)).rev() {
            entries[index + 1] = entries[index];
        }
        let sevens_and_tail = key.sevens_and_tail(proof.depth);
        entries[0] = Entry { owners: key.owners, ties: key.ties, sevens_and_tail, scope, tricks };
    }
}
