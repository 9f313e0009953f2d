//! Proofs about layouts already searched: a transposition table.

use crate::entry::{Entry, Key, MOST_DEPTH, band_of};
use crate::proof::Proof;

/// What a cache starts with. It is more than the number of [`Key::context`]s.
const FEWEST_BUCKETS: usize = 512;

/// One line of the processor's cache, with the most recently useful entry first.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// The bucket of a hash in context 0, among a power of two of them. The high bits of a product are the best mixed.
#[inline]
fn first_bucket(hash: u64, buckets: usize) -> usize {
    (hash >> (u64::BITS - buckets.trailing_zeros())) as usize
}

/// It starts small and grows, because most searches are over sooner than a large cache is set up.
pub struct ProofCache {
    /// A power of two of them.
    buckets: Vec<Bucket>,
    most_buckets: usize,
    entries_added: usize,
}

impl ProofCache {
    pub fn new(most_bytes: usize) -> ProofCache {
        let buckets = vec![Bucket::default(); FEWEST_BUCKETS];
        ProofCache { buckets, most_buckets: most_bytes / size_of::<Bucket>(), entries_added: 0 }
    }

    #[inline]
    fn bucket(&mut self, key: &Key, band: u32) -> &mut [Entry; 4] {
        let count = self.buckets.len();
        let index = first_bucket(key.hash(band), count);
        &mut self.buckets[(index + key.context) & (count - 1)].0
    }

    /// Whether the attackers can force `need` tricks, if that is known.
    #[inline]
    pub fn find(&mut self, key: &Key, need: i32) -> Option<Proof> {
        for band in 0..=key.last_band {
            let entries = self.bucket(key, band);
            for (index, entry) in entries.iter().enumerate() {
                if let Some(proof) = entry.proof(key, band, need) {
                    entries.swap(index, index.saturating_sub(1));
                    return Some(proof);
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
        let entries = self.bucket(key, band_of(proof.depth));
        let same = entries.iter().position(|entry| entry.has_scope_of(key, proof));
        let entry = Entry::new(key, need, proof, same.map(|index| entries[index]));
        put_first(entries, entry, same.unwrap_or(entries.len() - 1));

        self.entries_added += usize::from(same.is_none());
        if self.entries_added > self.buckets.len() && 2 * self.buckets.len() <= self.most_buckets {
            self.grow();
        }
    }

    /// Doubles the buckets, if the system grants the memory. A smaller cache is only slower.
    #[cold]
    fn grow(&mut self) {
        let (count, mut grown) = (self.buckets.len(), Vec::new());
        if grown.try_reserve_exact(2 * count).is_err() {
            self.most_buckets = count;
            return;
        }
        grown.resize(2 * count, Bucket::default());
        for (index, bucket) in self.buckets.iter().enumerate() {
            for &entry in bucket.0.iter().rev().filter(|entry| entry.is_used()) {
                let context = index.wrapping_sub(first_bucket(entry.hash(), count)) % count;
                let entries = &mut grown[(first_bucket(entry.hash(), 2 * count) + context) % (2 * count)].0;
                put_first(entries, entry, entries.len() - 1);
            }
        }
        self.buckets = grown;
    }
}

#[inline]
fn put_first(entries: &mut [Entry; 4], entry: Entry, replaced: usize) {
    for index in (0..replaced).rev() {
        entries[index + 1] = entries[index];
    }
    entries[0] = entry;
}
