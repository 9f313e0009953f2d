use std::sync::atomic::{AtomicBool, Ordering};

/// Says that the store may know something that memory does not.
pub struct StaleFlag(AtomicBool);

impl StaleFlag {
    pub fn raised() -> StaleFlag {
        StaleFlag(AtomicBool::new(true))
    }

    pub fn raise(&self) {
        self.0.store(true, Ordering::SeqCst);
    }

    /// If the flag is up, lowers it for a read of the store. Lowering it first means that a notice which
    /// comes during the read is not lost.
    pub fn begin_refresh(&self) -> Option<Refresh<'_>> {
        if self.0.swap(false, Ordering::SeqCst) { Some(Refresh(self)) } else { None }
    }
}

/// Raises the flag again if it is dropped unfinished, as when the read fails or is cancelled.
pub struct Refresh<'a>(&'a StaleFlag);

impl Refresh<'_> {
    pub fn finish(self) {
        std::mem::forget(self);
    }
}

impl Drop for Refresh<'_> {
    fn drop(&mut self) {
        self.0.raise();
    }
}
