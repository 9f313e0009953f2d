//! Duplicate matches: every deal is played from every seating, so the luck of the cards cancels.

mod entrant;
mod error;
mod misconduct;
mod outside;
mod result;
mod settings;
mod worker;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::{fs, thread};

pub use entrant::{Entrant, NotAnEntrant, Player};
pub use error::ArenaError;
pub use misconduct::Misconduct;
pub use result::{ArenaResult, Pace};
pub(crate) use result::{margin, mean};
pub use settings::Arena;
use worker::Worker;

impl Arena {
    /// Plays every deal, calling `dealt` after each, unless `stop` is set. No outside bot outlives it.
    pub fn run(&self, stop: &AtomicBool, dealt: impl Fn() + Sync) -> Result<ArenaResult, ArenaError> {
        if let Some(path) = &self.save {
            fs::create_dir_all(path).map_err(|cause| ArenaError::Save { path: path.clone(), cause })?;
        }
        let (taken, failure) = (AtomicU32::new(0), OnceLock::new());
        let work = || {
            let mut worker = Worker::new(self, stop)?;
            let mut scores = Vec::new();
            let take = |count: u32| (count < self.deals.get()).then(|| count + 1);
            while let Ok(before) = taken.fetch_update(Relaxed, Relaxed, take) {
                scores.push((before, worker.score(before + 1)?));
                dealt();
            }
            Ok((scores, worker.finish()))
        };
        let work_or_stop_all = || {
            work().map_err(|error: ArenaError| {
                failure.get_or_init(|| error);
                stop.store(true, Relaxed);
            })
        };
        let threads = self.threads.get().min(self.deals.get() as usize);
        let shares: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work_or_stop_all)).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("a worker does not panic")).collect()
        });
        if let Some(error) = failure.into_inner() {
            return Err(error);
        }
        let mut scores: Vec<(u32, f64)> = shares.iter().flat_map(|(scores, _)| scores).copied().collect();
        // Sums in one order round in one way, whatever the threads did.
        scores.sort_by_key(|&(deal, _)| deal);
        let scores: Vec<f64> = scores.into_iter().map(|(_, score)| score).collect();
        let times = [0, 1].map(|entrant| shares.iter().map(|(_, times)| times[entrant]).sum());
        Ok(ArenaResult::new(self, &scores, times))
    }
}
