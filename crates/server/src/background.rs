//! Runs long computations where they cannot delay a person's move.

use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::oneshot;

/// Out of 99: below normal on Linux, macOS and Windows, yet not so low that other programs starve it.
const PRIORITY: u8 = 25;

/// Does `work` on a new thread, since a lowered priority cannot be raised again. `None` if it panics.
pub async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let (done, outcome) = oneshot::channel();
    let lowly = move || {
        let priority = PRIORITY.try_into().expect("it is in range");
        // Refused if the whole server already runs lower than this.
        set_current_thread_priority(ThreadPriority::Crossplatform(priority)).ok();
        done.send(work()).ok();
    };
    std::thread::Builder::new().spawn(lowly).ok()?;
    outcome.await.ok()
}
