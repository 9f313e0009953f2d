use std::sync::Arc;
use std::time::{Duration, SystemTime};

use alkort_table::Millis;

/// Where the server gets the time of day from. A test hands in its own.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> Millis + Send + Sync>);

impl Clock {
    pub fn system() -> Clock {
        Clock::new(|| SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis))
    }

    pub fn new(read: impl Fn() -> Millis + Send + Sync + 'static) -> Clock {
        Clock(Arc::new(read))
    }

    pub fn now(&self) -> Millis {
        (self.0)()
    }

    pub fn until(&self, time: Millis) -> Duration {
        Duration::from_millis((time - self.now()).max(0) as u64)
    }
}

pub fn millis(duration: Duration) -> Millis {
    duration.as_millis() as Millis
}
