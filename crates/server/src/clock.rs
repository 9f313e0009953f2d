use std::time::{Duration, SystemTime};

/// Milliseconds since 1970. Wall-clock time, because nodes and restarts must agree on it.
pub type Millis = i64;

pub fn now() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

pub fn millis(duration: Duration) -> Millis {
    duration.as_millis() as Millis
}

pub fn until(time: Millis) -> Duration {
    Duration::from_millis((time - now()).max(0) as u64)
}
