//! Connections that are kept for reuse, and given up when they fail or stop answering.
//!
//! sqlx's own pool pings each connection that comes back, with no time limit, so one that has stopped
//! answering keeps its place for ever. The ping also doubles the round trips of a move.

use std::time::Duration;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use sqlx::Connection;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::error::Elapsed;
use tokio::time::{Instant, timeout, timeout_at};

use super::error::StoreError;

/// A check of an idle connection gets this part of the time limit, which leaves time to open another.
const CHECK_SHARE: u32 = 4;

pub struct PoolOptions<C: Connection> {
    pub connect: Box<dyn Fn() -> BoxFuture<'static, sqlx::Result<C>> + Send + Sync>,
    /// A connection that has been idle for longer is pinged before it is used.
    pub trusted_for: Duration,
    /// For one piece of work, the wait for a connection included.
    pub time_limit: Duration,
}

struct Idle<C> {
    connection: C,
    /// `None` if its last work was abandoned, and may still be under way.
    answered_at: Option<Instant>,
}

pub struct Pool<C: Connection> {
    options: PoolOptions<C>,
    size: u32,
    free: Semaphore,
    idle: Mutex<Vec<Idle<C>>>,
}

/// Runs statements on one of a pool's connections, within its time limit. It is a macro because the compiler
/// cannot show an async closure that borrows the connection to be `Send`.
macro_rules! on_pool {
    ($pool:expr, |$connection:ident| $body:expr) => {
        match $pool.lease().await {
            Ok(mut lease) => {
                let (deadline, $connection) = (lease.deadline, lease.connection());
                let outcome = tokio::time::timeout_at(deadline, async { $body }).await;
                lease.finish(outcome)
            }
            Err(error) => Err(error),
        }
    };
}

pub(super) use on_pool;

/// Puts its connection back when dropped, as it is when a client hangs up in the middle of a request.
pub struct Lease<'a, C: Connection> {
    pub deadline: Instant,
    pool: &'a Pool<C>,
    connection: Option<C>,
    answered_at: Option<Instant>,
    _turn: SemaphorePermit<'a>,
}

impl<C: Connection> Lease<'_, C> {
    pub fn connection(&mut self) -> &mut C {
        self.connection.as_mut().expect("it is there until the lease ends")
    }

    pub fn finish<T>(mut self, outcome: Result<sqlx::Result<T>, Elapsed>) -> Result<T, StoreError> {
        if let Ok(Ok(_)) = outcome {
            self.answered_at = Some(Instant::now());
        } else {
            // Whatever broke this one has most likely broken the others.
            self.connection = None;
            self.pool.idle.lock().clear();
        }
        Ok(outcome.map_err(|_| StoreError::TimedOut(self.pool.options.time_limit))??)
    }
}

impl<C: Connection> Drop for Lease<'_, C> {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take() {
            self.pool.idle.lock().push(Idle { connection, answered_at: self.answered_at });
        }
    }
}

impl<C: Connection> Pool<C> {
    pub fn new(size: u32, options: PoolOptions<C>) -> Pool<C> {
        Pool { options, size, free: Semaphore::new(size as usize), idle: Mutex::default() }
    }

    pub async fn lease(&self) -> Result<Lease<'_, C>, StoreError> {
        let deadline = Instant::now() + self.options.time_limit;
        let timed_out = |_| StoreError::TimedOut(self.options.time_limit);
        let turn = timeout_at(deadline, self.free.acquire()).await.map_err(timed_out)?;
        let _turn = turn.map_err(|_| sqlx::Error::PoolClosed)?;
        let connection = timeout_at(deadline, self.take_or_connect()).await.map_err(timed_out)??;
        Ok(Lease { deadline, pool: self, connection: Some(connection), answered_at: None, _turn })
    }

    async fn take_or_connect(&self) -> sqlx::Result<C> {
        let idle = self.idle.lock().pop();
        if let Some(Idle { mut connection, answered_at }) = idle {
            let is_trusted = answered_at.is_some_and(|time| time.elapsed() < self.options.trusted_for);
            let check_limit = self.options.time_limit / CHECK_SHARE;
            if is_trusted || matches!(timeout(check_limit, connection.ping()).await, Ok(Ok(()))) {
                return Ok(connection);
            }
            self.idle.lock().clear();
        }
        (self.options.connect)().await
    }

    /// Waits for the work under way, and refuses any more.
    pub async fn close(&self) {
        let _every_turn = self.free.acquire_many(self.size).await;
        self.free.close();
        let idle = std::mem::take(&mut *self.idle.lock());
        for Idle { connection, .. } in idle {
            connection.close().await.ok();
        }
    }
}
