//! A proof as the [cache](crate::cache) keeps it, and the key that finds it.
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
pub const MOST_DEPTH: u32 = 32;
/// In place of the layout's tail code, in an entry that does not reach the tail.
const NO_TAIL: u32 = 63;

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

    #[inline]
    fn shows(self, attackers_succeed: bool, need: i32) -> bool {
        if attackers_succeed { self.least() >= need } else { self.most() < need }
    }
}

/// Sixteen bytes.
#[derive(Debug, Clone, Copy, Default)]
pub struct Entry {
    owners: [u32; 2],
    ties: u32,
    /// See [`Key::sevens_and_tail`]. It is 0 only in an unused entry.
    sevens_and_tail: u16,
    scope: Scope,
    tricks: TrickRange,
}

impl Entry {
    /// What `proof` says of the key's layout, joined with an `earlier` entry of the same scope.
    #[inline]
    pub fn new(key: &Key, need: i32, proof: Proof, earlier: Option<Entry>) -> Entry {
        let known = earlier.map_or(TrickRange::ANY, |entry| entry.tricks);
        let tricks = if proof.attackers_succeed {
            TrickRange::new(need, known.most())
        } else {
            TrickRange::new(known.least(), need - 1)
        };
        let sevens_and_tail = key.sevens_and_tail(proof.depth);
        Entry { owners: key.owners, ties: key.ties, sevens_and_tail, scope: Scope::of(proof), tricks }
    }

    pub fn is_used(&self) -> bool {
        self.sevens_and_tail != 0
    }

    #[inline]
    pub fn has_scope_of(&self, key: &Key, proof: Proof) -> bool {
        self.scope == Scope::of(proof) && key.matches(self)
    }

    /// The answer that this entry, found in the key's bucket for `band`, gives about `need` tricks.
    #[inline]
    pub fn proof(&self, key: &Key, band: u32, need: i32) -> Option<Proof> {
        let (depth, holds_if_lowered) = (self.scope.depth(), self.scope.holds_if_lowered());
        // An entry of another band is here by chance, and may be of another context.
        if !key.matches(self) || band_of(depth) != band {
            return None;
        }
        let attackers_succeed = [true, false].into_iter().find(|&answer| {
            // That the other side's claim failed does not prove this side's.
            self.tricks.shows(answer, need) && (holds_if_lowered || key.claimant != Some(answer))
        })?;
        Some(Proof { attackers_succeed, depth, holds_if_lowered, winners: RowSet::EMPTY })
    }

    /// The same as for any key that matches.
    pub fn hash(&self) -> u64 {
        let sevens = u32::from(self.sevens_and_tail >> 6) - 1;
        hash(self.owners, self.ties, sevens, band_of(self.scope.depth()))
    }
}

/// A layout, as the cache compares it.
pub struct Key {
    owners: [u32; 2],
    ties: u32,
    /// Each player's number of sevens, as a digit in base 5.
    sevens: u32,
    ordered_depth: u32,
    tail_code: u32,
    pub last_band: u32,
    claimant: Option<bool>,
    /// A number for the game, the kind of search, the tricks left and the leader. It is added to a bucket's
    /// index instead of being stored, so the same cards in another context are in another bucket.
    pub context: usize,
}

impl Key {
    #[inline]
    pub fn new<const PLAYERS: usize, const UNORDERED: bool>(
        layout: &Layout<PLAYERS, UNORDERED>,
        in_a_row: bool,
        claimant: Option<bool>,
    ) -> Key {
        // From 0 to 7. Runs score only where rubbish is unordered, and there are claims only where it is not.
        let game = if UNORDERED { PLAYERS / 2 + 1 } else { PLAYERS - 3 };
        let kind = 2 * game + usize::from(in_a_row || claimant.is_some());
        Key {
            owners: layout.owners.map(RowSet::top_bits),
            ties: layout.ties.top_bits(),
            sevens: (0..4).fold(0, |code, player| code * 5 + layout.seven_counts.of(player) as u32),
            ordered_depth: layout.ordered_depth(),
            tail_code: layout.tail_code(),
            last_band: band_of(layout.len.min(MOST_DEPTH)),
            claimant,
            context: (kind * 10 + layout.tricks_left() as usize) * 4 + layout.leader,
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

    #[inline]
    pub fn hash(&self, band: u32) -> u64 {
        hash(self.owners, self.ties, self.sevens, band)
    }
}

#[inline]
pub fn band_of(depth: u32) -> u32 {
    depth / DEPTHS_A_BAND
}

/// A hash of as many cards as every entry in the band names.
#[inline]
fn hash(owners: [u32; 2], ties: u32, sevens: u32, band: u32) -> u64 {
    let named = RowSet::top(band * DEPTHS_A_BAND).top_bits();
    let owners = u64::from(owners[0] & named) << 32 | u64::from(owners[1] & named);
    let rest = u64::from(ties & named) << 16 | u64::from(sevens << 4 | band);
    (owners ^ rest.wrapping_mul(0xD6E8_FEB8_6659_FD93)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
