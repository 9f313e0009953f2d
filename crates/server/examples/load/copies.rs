//! Fills the database for timing start-up. Playing 100,000 matches would take hours.

use alkort_server::Database;
use anyhow::Result;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, PgConnection, SqliteConnection};

const COPY: [&str; 2] = [
    "INSERT INTO tables (id, created_at) SELECT $1, created_at FROM tables WHERE id = $2",
    "INSERT INTO entries (table_id, seq, at, changes) SELECT $1, seq, at, changes FROM entries WHERE table_id = $2",
];

/// Stores the whole log of table `original` under `count` new ids.
pub async fn store(database: &str, original: &str, count: u32) -> Result<()> {
    let mut ids = vec![[0; 12]; count as usize];
    getrandom::fill(ids.as_flattened_mut()).expect("the system provides entropy");
    ids.sort_unstable();
    macro_rules! copy_through {
        ($connection:expr) => {{
            let mut connection = $connection.await?;
            for batch in ids.chunks(1_000) {
                let mut transaction = connection.begin().await?;
                for (id, statement) in batch.iter().flat_map(|id| COPY.map(|statement| (id, statement))) {
                    sqlx::query(statement)
                        .bind(hex::encode(id))
                        .bind(original)
                        .execute(&mut *transaction)
                        .await?;
                }
                transaction.commit().await?;
            }
            Ok(connection.close().await?)
        }};
    }
    match database.parse()? {
        Database::Sqlite(path) => {
            let options = SqliteConnectOptions::new().filename(path);
            copy_through!(SqliteConnection::connect_with(&options))
        }
        Database::Postgres(url) => copy_through!(PgConnection::connect(&url)),
    }
}
