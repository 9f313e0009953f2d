//! Sharing the solver's work among the machine's cores, and its memory among them.

use alkort_rules::{Card, HAND_SIZE, Position, Seat};
use alkort_solver::{Limits, Solution, Solver};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// What was found about a position.
pub struct Solved {
    pub solution: Solution,
    /// The rest of the hand with everyone playing best, unless the limits ran out.
    pub line: Option<Vec<Card>>,
}

/// What a thread takes besides its cache: its stack, its allocator's pages, and a record.
const BYTES_A_THREAD: u64 = 2 << 20;
/// Far more than a search needs. The usual size would not fit many threads under `ulimit -v`.
const STACK_BYTES: usize = 512 << 10;

/// How the threads and the memory are shared, when several positions are solved at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Share {
    threads: usize,
    threads_a_position: usize,
    cache_bytes_a_thread: usize,
}

impl Share {
    pub fn of_this_machine(positions: usize, most_threads: usize) -> Share {
        Share::new(positions, most_threads, memory_left_in_container().unwrap_or(u64::MAX))
    }

    /// A quarter of the memory is for the threads. A cache may take three times its size, because the
    /// allocator holds on for a while to those that it has outgrown or outlived.
    fn new(positions: usize, most_threads: usize, memory: u64) -> Share {
        let threads = (memory / 4 / BYTES_A_THREAD).clamp(1, most_threads.min(positions * HAND_SIZE) as u64);
        Share {
            threads: threads as usize,
            // Cards of one position share much of their search, so whole positions are the better parts.
            threads_a_position: (threads as usize).div_ceil(positions),
            cache_bytes_a_thread: (memory / 4 / threads).min(Solver::AMPLE_CACHE_BYTES as u64) as usize,
        }
    }

    /// The threads in which to call [`solve`](Share::solve).
    pub fn start_threads(self) -> Result<ThreadPool, ThreadPoolBuildError> {
        ThreadPoolBuilder::new().num_threads(self.threads).stack_size(STACK_BYTES).build()
    }

    /// Gives each thread a run of neighbouring cards of `seat`, who is on turn. The answer does not depend on
    /// the number of threads.
    pub fn solve(self, position: &Position, seat: Seat, limits: Limits) -> Solved {
        let cards = position.rules().ranking().sorted(position.legal());
        let run_len = cards.len().div_ceil(self.threads_a_position);
        let (mut solvers, runs): (Vec<Solver>, Vec<Solution>) = cards
            .par_chunks(run_len)
            .map(|run| {
                let mut solver = Solver::new(self.cache_bytes_a_thread);
                let solution = solver.solve_cards(position, run, limits);
                (solver, solution)
            })
            .unzip();
        let nodes = runs.iter().map(|run| run.nodes).sum();
        let solution = Solution { values: runs.into_iter().flat_map(|run| run.values).collect(), nodes };
        let line = solution.exact().and_then(|values| {
            // Of equally good cards this takes the last, which is the weakest.
            let (index, (card, _)) = values.into_iter().enumerate().max_by_key(|&(_, (_, value))| value)?;
            let mut next = *position;
            next.play(card).expect("the card is legal");
            // The solver that valued the card has most of its line in the cache.
            Some([vec![card], solvers[index / run_len].best_line(&next, seat, limits)?].concat())
        });
        Solved { solution, line }
    }
}

/// A container's limit refuses no allocation: the process is killed when it uses the memory.
fn memory_left_in_container() -> Option<u64> {
    let (mut system, own) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, ProcessRefreshKind::nothing());
    let limits = system.process(own)?.cgroup_limits()?;
    // The rest of what the container uses is the cache of files, which the kernel gives back.
    Some(limits.total_memory.saturating_sub(limits.rss))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_threads_and_their_growing_caches_fit_a_containers_memory() {
        for (cores, memory) in [(1, 8 << 20), (2, 16 << 20), (64, 32 << 20), (256, 128 << 20)] {
            let Share { threads, cache_bytes_a_thread, .. } = Share::new(100, cores, memory);
            let a_thread = BYTES_A_THREAD + cache_bytes_a_thread as u64 * 3;
            assert!(threads as u64 * a_thread <= memory, "{cores} cores");
        }
        assert_eq!(Share::new(1, 2, 64 << 20), Share::new(1, 2, u64::MAX));
    }

    #[test]
    fn no_core_is_idle_for_want_of_files() {
        assert_eq!(
            [1, 3, 8, 100].map(|files| Share::new(files, 8, u64::MAX).threads_a_position),
            [8, 3, 1, 1]
        );
    }
}
