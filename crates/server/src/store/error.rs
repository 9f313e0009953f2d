use std::sync::Arc;
use std::time::Duration;

use sqlx::migrate::MigrateError;

#[derive(Debug, Clone, thiserror::Error)]
pub enum StoreError {
    #[error("it was written by a newer version of alkort (schema {0}); upgrade this one")]
    Newer(i64),
    #[error("it did not answer within {0:?}")]
    TimedOut(Duration),
    #[error("{0}")]
    Failed(Arc<str>),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        let cause = error.as_database_error().map(|error| error.message().to_owned());
        StoreError::Failed(cause.unwrap_or_else(|| error.to_string()).into())
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> StoreError {
        match error {
            MigrateError::VersionMissing(version) => StoreError::Newer(version),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => StoreError::Failed(other.to_string().into()),
        }
    }
}

/// Gives `work` up once `limit` has passed.
pub async fn within<T, E: Into<StoreError>>(
    limit: Duration,
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, StoreError> {
    tokio::time::timeout(limit, work).await.map_err(|_| StoreError::TimedOut(limit))?.map_err(Into::into)
}
