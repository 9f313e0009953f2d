//! Finding an evening's tables without its log.

use super::backend::on_connection;
use super::error::StoreError;
use super::logs::Store;

impl Store {
    /// The tables whose first entry names the evening. It reads every table's, so it is for damaged evenings only.
    pub async fn tables_of_evening(&self, evening: &str) -> Result<Vec<String>, StoreError> {
        const FIND: &str = "SELECT table_id FROM entries WHERE seq = 0 AND changes LIKE $1";
        // A player's name cannot match, since the quotes in it are escaped.
        let pattern = format!(r#"%"evening":"{evening}"%"#);
        on_connection!(self.backend, readers, |db| sqlx::query_scalar(FIND)
            .bind(&pattern)
            .fetch_all(db)
            .await)
    }
}
