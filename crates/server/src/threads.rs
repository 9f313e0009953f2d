//! The server's threads: some for requests, and others for long computations, where those cannot delay a
//! person's move.

use std::io;
use std::num::NonZeroUsize;

use rayon::{ThreadPool, ThreadPoolBuilder};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::runtime::Runtime;
use tokio::sync::oneshot;
use tokio::task::JoinError;

/// Out of 99: below normal on Linux, macOS and Windows, yet not so low that other programs starve it.
const PRIORITY: u8 = 25;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// Half of the cores: one carries thousands of moves a second, and async threads with little to do spend much of
/// their time waking each other.
pub fn threads_for_requests() -> usize {
    cores().div_ceil(2)
}

/// The runtime that a server is meant to run on.
pub fn runtime() -> io::Result<Runtime> {
    let (workers, blocking) = (threads_for_requests(), 4 * cores());
    tokio::runtime::Builder::new_multi_thread()
        .worker_threads(workers)
        .max_blocking_threads(blocking)
        .enable_all()
        .build()
}

pub struct LowPriorityThreads(ThreadPool);

impl LowPriorityThreads {
    pub fn new(count: usize) -> LowPriorityThreads {
        let lower_priority = |_| {
            let priority = PRIORITY.try_into().expect("it is in range");
            // Refused if the whole server already runs lower than this.
            set_current_thread_priority(ThreadPriority::Crossplatform(priority)).ok();
        };
        // Without a handler a panic would end the process. `run` reports it instead.
        let builder = ThreadPoolBuilder::new().num_threads(count).panic_handler(drop);
        LowPriorityThreads(
            builder.start_handler(lower_priority).build().expect("the system provides threads"),
        )
    }

    /// `None` if `work` panics.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        let (done, outcome) = oneshot::channel();
        self.0.spawn_fifo(move || drop(done.send(work())));
        outcome.await.ok()
    }
}

/// Runs work that can take milliseconds, such as replaying a log, on a thread that may block.
pub async fn off_async_threads<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await.map_err(JoinError::try_into_panic) {
        Ok(value) => value,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and is about to drop this task too.
        Err(Err(_cancelled)) => std::future::pending().await,
    }
}
