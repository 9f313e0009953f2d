use std::time::Duration;

/// A moment on the caller's clock. The solver has no clock of its own, so that it also runs in a browser.
#[derive(Debug, Clone, Copy)]
pub struct Deadline {
    clock: fn() -> Duration,
    at: Duration,
}

impl Deadline {
    /// `wait` from now, by a `clock` that tells the time since any fixed moment.
    pub fn after(wait: Duration, clock: fn() -> Duration) -> Deadline {
        Deadline { clock, at: clock() + wait }
    }

    fn time_left(self) -> Duration {
        self.at.saturating_sub((self.clock)())
    }
}

/// When a search gives up. The default is never.
#[derive(Debug, Clone, Copy, Default)]
pub struct Limits {
    /// How many tricks it may try. A new solver always gets equally far with them.
    pub nodes: Option<u64>,
    /// When it must stop.
    pub deadline: Option<Deadline>,
}

impl Limits {
    /// Search until the answer is exact.
    pub const NONE: Limits = Limits { nodes: None, deadline: None };

    /// Try at most this many tricks.
    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), deadline: None }
    }

    /// Stop at this time.
    pub fn until(deadline: Deadline) -> Limits {
        Limits { nodes: None, deadline: Some(deadline) }
    }

    pub(crate) fn halved(self) -> Limits {
        let halfway = |deadline: Deadline| Deadline::after(deadline.time_left() / 2, deadline.clock);
        Limits { nodes: self.nodes.map(|nodes| nodes / 2), deadline: self.deadline.map(halfway) }
    }
}

/// Reading the clock costs more than a node does.
const NODES_BETWEEN_CLOCKS: u64 = 1024;

/// The search stopped before it had the answer.
#[derive(Debug, Clone, Copy)]
pub(crate) struct LimitReached;

/// Counts one call's nodes against its limits.
#[derive(Debug)]
pub(crate) struct NodeCounter {
    pub nodes: u64,
    limits: Limits,
    next_check: u64,
}

impl NodeCounter {
    pub fn new(limits: Limits) -> NodeCounter {
        NodeCounter { nodes: 0, limits, next_check: 0 }
    }

    /// The nodes already counted count against the new limits too.
    pub fn set_limits(&mut self, limits: Limits) {
        *self = NodeCounter { nodes: self.nodes, ..NodeCounter::new(limits) };
    }

    /// Counts a node, which is one trick tried, if there is room for it.
    #[inline]
    pub fn count(&mut self) -> Result<(), LimitReached> {
        if self.nodes >= self.next_check {
            if self.is_spent() {
                return Err(LimitReached);
            }
            self.next_check = (self.nodes + NODES_BETWEEN_CLOCKS).min(self.limits.nodes.unwrap_or(u64::MAX));
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    pub fn is_spent(&self) -> bool {
        self.limits.nodes.is_some_and(|most| self.nodes >= most)
            || self.limits.deadline.is_some_and(|deadline| deadline.time_left().is_zero())
    }
}
