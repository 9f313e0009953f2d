//! Finding out whether the database takes writes. A full disk or a read-only replica still answers reads.

use std::time::{Duration, Instant};

use sqlx::Connection;
use tokio::sync::Mutex;

use super::backend::{Backend, on_connection};
use super::error::StoreError;
use crate::secret;

/// Anyone may ask after the server's health, and each check costs a sync.
const OUTCOME_KEPT_FOR: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct WriteCheck {
    last: Mutex<Option<(Instant, Result<(), StoreError>)>>,
}

impl WriteCheck {
    pub async fn run(&self, backend: &Backend) -> Result<(), StoreError> {
        let mut last = self.last.lock().await;
        last.take_if(|(time, _)| time.elapsed() > OUTCOME_KEPT_FOR);
        if let Some((_, outcome)) = &*last {
            return outcome.clone();
        }
        let outcome = write_and_remove_a_log(backend).await;
        *last = Some((Instant::now(), outcome.clone()));
        outcome
    }
}

/// It goes the way that a move goes, and nobody else ever sees it.
async fn write_and_remove_a_log(backend: &Backend) -> Result<(), StoreError> {
    const STATEMENTS: [&str; 3] = [
        "INSERT INTO tables (id, created_at) VALUES ($1, 0)",
        "INSERT INTO entries (table_id, seq, at, changes) VALUES ($1, 0, 0, '[]')",
        "DELETE FROM tables WHERE id = $1",
    ];
    let id = secret::new_id();
    on_connection!(backend, writer, |db| {
        let mut transaction = db.begin().await?;
        for statement in STATEMENTS {
            sqlx::query(statement).bind(&id).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    })
}
