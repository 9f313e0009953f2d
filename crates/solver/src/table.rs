//! What is known about layouts already searched.
//!
//! An entry names only the strongest cards, those that its proof rested on, and so stands for every
//! layout that starts the same way. Entries hold those cards themselves and no hash of them, so a
//! match is never mistaken; and they say nothing of a deal, so they stay true from one to the next.

use crate::layout::{Layout, first};
use crate::search::Proof;

/// Entries are filed by their first cards, in a multiple of this many.
const STEP: u32 = 3;
const MOST_CARDS: u32 = 32;
const FIRM: u8 = 0x80;
const NO_DETAIL: u32 = 63;
/// More than the number of [`Key::situation`]s.
const FEWEST_BUCKETS: usize = 512;

#[derive(Debug, Clone, Copy, Default)]
struct Entry {
    owners: [u32; 2],
    ties: u32,
    /// The seats' sevens, and the layout's detail if the cards reach that far. Never 0 once in use.
    rest: u16,
    /// The proof's cards, plus [`FIRM`].
    proof: u8,
    /// The heroes take at least the low four bits' tricks, and at most the high four's.
    bounds: u8,
}

impl Entry {
    #[inline]
    fn cards(&self) -> u32 {
        (self.proof & !FIRM).into()
    }
}

/// One cache line, most recently useful first.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub struct Key {
    owners: [u32; 2],
    ties: u32,
    sevens: u32,
    plain_len: u32,
    detail: u32,
    len: u32,
    /// The game, the kind of goal, the tricks left and the leader. It is added to a bucket's number
    /// instead of being stored: the same cards in another situation are in another bucket.
    situation: usize,
}

impl Key {
    #[inline]
    pub fn new<const SEATS: usize, const UNORDERED: bool>(
        layout: &Layout<SEATS, UNORDERED>,
        in_a_row: bool,
    ) -> Key {
        let game = if UNORDERED { SEATS + usize::from(in_a_row) } else { SEATS - 3 };
        Key {
            owners: layout.owners.map(|plane| plane as u32),
            ties: layout.ties as u32,
            sevens: layout
                .seven_counts
                .to_le_bytes()
                .iter()
                .fold(0, |code, &count| code * 5 + u32::from(count)),
            plain_len: layout.plain_len(),
            detail: layout.detail(),
            len: layout.len.min(MOST_CARDS),
            situation: (game * 10 + layout.tricks_left() as usize) * 4 + layout.leader,
        }
    }

    #[inline]
    fn rest(&self, cards: u32) -> u16 {
        let detail = if cards > self.plain_len { self.detail } else { NO_DETAIL };
        ((self.sevens + 1) << 6 | detail) as u16
    }

    #[inline]
    fn matches(&self, entry: &Entry) -> bool {
        let differing = (entry.owners[0] ^ self.owners[0])
            | (entry.owners[1] ^ self.owners[1])
            | (entry.ties ^ self.ties);
        differing & first(entry.cards()) as u32 == 0 && entry.rest == self.rest(entry.cards())
    }
}

pub struct Table {
    buckets: Vec<Bucket>,
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        let buckets = (bytes / size_of::<Bucket>()).max(FEWEST_BUCKETS);
        Table { buckets: vec![Bucket::default(); 1 << buckets.ilog2()] }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
    }

    #[inline]
    fn bucket(&self, key: &Key, level: u32) -> usize {
        let filed = first(level * STEP) as u32;
        let owners = u64::from(key.owners[0] & filed) << 32 | u64::from(key.owners[1] & filed);
        let rest = u64::from(key.ties & filed) << 16 | u64::from(key.sevens << 4 | level);
        let mixed = (owners ^ rest.wrapping_mul(0xD6E8_FEB8_6659_FD93)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let count = self.buckets.len();
        ((mixed >> (64 - count.trailing_zeros())) as usize + key.situation) & (count - 1)
    }

    /// Whether the heroes take `need` tricks, if that is known.
    #[inline]
    pub fn find(&mut self, key: &Key, need: i32) -> Option<Proof> {
        for level in 0..=key.len / STEP {
            let index = self.bucket(key, level);
            let entries = &mut self.buckets[index].0;
            for (at, entry) in entries.iter().enumerate() {
                if key.matches(entry) && entry.cards() / STEP == level {
                    let made = i32::from(entry.bounds & 0xF) >= need;
                    if made || i32::from(entry.bounds >> 4) < need {
                        let proof = Proof { made, cards: entry.cards(), firm: entry.proof >= FIRM };
                        entries.swap(at, at.saturating_sub(1));
                        return Some(proof);
                    }
                }
            }
        }
        None
    }

    #[inline]
    pub fn store(&mut self, key: &Key, need: i32, proof: Proof) {
        if proof.cards > MOST_CARDS {
            return;
        }
        let index = self.bucket(key, proof.cards / STEP);
        let entries = &mut self.buckets[index].0;
        let packed = proof.cards as u8 | if proof.firm { FIRM } else { 0 };
        let known = entries.iter().position(|entry| entry.proof == packed && key.matches(entry));
        let old = known.map_or(0xF0, |at| entries[at].bounds);
        let bounds = if proof.made { old & 0xF0 | need as u8 } else { old & 0xF | (need as u8 - 1) << 4 };
        for at in (0..known.unwrap_or(entries.len() - 1)).rev() {
            entries[at + 1] = entries[at];
        }
        entries[0] =
            Entry { owners: key.owners, ties: key.ties, rest: key.rest(proof.cards), proof: packed, bounds };
    }
}
