//! PostgreSQL, and what its nodes tell each other through it.

use std::time::Duration;

use alkort_table::Millis;
use futures_util::FutureExt;
use sqlx::postgres::{PgArguments, PgConnectOptions, PgListener};
use sqlx::query::Query;
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool};
use tokio::sync::Mutex;

use super::error::{StoreError, within};
use super::migrations::migrator;
use super::pool::{Pool, PoolOptions, on_pool};
use super::rows::Append;
use crate::clock::{Clock, millis};
use crate::secret;

const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/postgres/0001_log.sql"),
    include_str!("../../migrations/postgres/0002_listings.sql"),
    include_str!("../../migrations/postgres/0003_new_changes.sql"),
];
/// Besides the one for moves and the one that listens.
const CONNECTIONS: u32 = 7;
/// Shorter than a restart of PostgreSQL, so that no request fails on a connection from before one.
const IDLE_CONNECTION_TRUSTED_FOR: Duration = Duration::from_millis(100);
/// How long the sightings of a node that has stopped are kept.
const NODE_MEMORY: Duration = Duration::from_secs(24 * 60 * 60);

/// Word that the database knows something that this node may not.
#[derive(Debug, PartialEq, Eq)]
pub enum Notice<'a> {
    /// This table's log has grown, or it was deleted.
    Log(&'a str),
    /// Someone came to this table, or went.
    Presence(&'a str),
    /// Notices may have been lost.
    Anything,
}

pub struct Postgres {
    /// For reading, and for the writes that no move waits for.
    pub(super) readers: Pool<PgConnection>,
    /// One connection for the logs' entries, so that they never queue behind other work.
    pub(super) writer: Pool<PgConnection>,
    options: Box<PgConnectOptions>,
    time_limit: Duration,
    /// Presence is written one table at a time, or a crowd that left at once would take the whole pool.
    presence_turn: Mutex<()>,
    /// This process, among the nodes.
    node: String,
    clock: Clock,
}

/// Commits are synced, and a connection that this node has given up on soon lets go of its locks.
async fn connect(options: PgConnectOptions, time_limit: Duration) -> sqlx::Result<PgConnection> {
    const SETTINGS: &str = "SELECT set_config('statement_timeout', $1, false),
        set_config('idle_in_transaction_session_timeout', $1, false),
        CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END";
    let mut connection = options.connect().await?;
    // Longer than the node's own limit, so that the node is the first to notice.
    let millis = (2 * time_limit).as_millis().to_string();
    sqlx::query(SETTINGS).bind(millis).execute(&mut connection).await?;
    Ok(connection)
}

impl Postgres {
    pub(super) async fn open(url: &str, clock: Clock, time_limit: Duration) -> Result<Postgres, StoreError> {
        let options = url.parse::<PgConnectOptions>()?.disable_statement_logging();
        let mut first = within(time_limit, options.connect()).await?;
        sqlx::query("SET client_min_messages = warning").execute(&mut first).await?;
        migrator(MIGRATIONS).run_direct(None, &mut first, false).await?;
        first.close().await?;

        let [readers, writer] = [CONNECTIONS, 1].map(|size| {
            let options = options.clone();
            let connect = Box::new(move || connect(options.clone(), time_limit).boxed());
            Pool::new(size, PoolOptions { connect, trusted_for: IDLE_CONNECTION_TRUSTED_FOR, time_limit })
        });
        let (options, presence_turn, node) = (Box::new(options), Mutex::default(), secret::new_id());
        let postgres = Postgres { readers, writer, options, time_limit, presence_turn, node, clock };
        postgres.show_life().await?;
        Ok(postgres)
    }

    /// Returns the keys of the entries that went in.
    pub(super) async fn insert(&self, group: &[&Append]) -> Result<Vec<(String, i64)>, StoreError> {
        // The lock keeps a table that is being deleted from failing the whole group.
        const INSERT: &str = "INSERT INTO entries (table_id, seq, at, changes)
            SELECT table_id, seq, at, changes
            FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::text[], $5::bigint[], $6::bigint[])
                AS new (table_id, seq, at, changes, previous_seq, previous_at)
            WHERE EXISTS (SELECT FROM tables WHERE id = new.table_id FOR KEY SHARE)
                AND previous_at = (SELECT at FROM entries WHERE table_id = new.table_id AND seq = previous_seq)
            ON CONFLICT DO NOTHING
            RETURNING table_id, seq, pg_notify('alkort_log', $7 || ' ' || table_id)";
        let insert = sqlx::query_as(INSERT)
            .bind(group.iter().map(|append| append.id.as_str()).collect::<Vec<_>>())
            .bind(group.iter().map(|append| append.entry.seq as i64).collect::<Vec<_>>())
            .bind(group.iter().map(|append| append.entry.at).collect::<Vec<_>>())
            .bind(group.iter().map(|append| append.entry.changes.as_str()).collect::<Vec<_>>())
            .bind(group.iter().map(|append| append.previous.seq as i64).collect::<Vec<_>>())
            .bind(group.iter().map(|append| append.previous.at).collect::<Vec<_>>())
            .bind(&self.node);
        on_pool!(self.writer, |db| insert.fetch_all(db).await)
    }

    async fn execute(&self, query: Query<'_, sqlx::Postgres, PgArguments>) -> Result<(), StoreError> {
        on_pool!(self.readers, |db| query.execute(db).await.map(drop))
    }

    pub(super) async fn delete(&self, id: &str) -> Result<(), StoreError> {
        const DELETE: &str =
            "DELETE FROM tables WHERE id = $1 RETURNING pg_notify('alkort_log', $2 || ' ' || id)";
        self.execute(sqlx::query(DELETE).bind(id).bind(&self.node)).await
    }

    pub(super) async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    /// Says that this node is alive. Its notice also shows listeners that they still hear.
    pub async fn show_life(&self) -> Result<(), StoreError> {
        const BEAT: &str = "WITH forgotten AS (DELETE FROM nodes WHERE at < $3 AND id <> $1)
            INSERT INTO nodes (id, at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET at = $2
            RETURNING pg_notify('alkort_life', id)";
        let (now, kept) = (self.clock.now(), millis(NODE_MEMORY));
        self.execute(sqlx::query(BEAT).bind(&self.node).bind(now).bind(now - kept)).await
    }

    /// Replaces what this node has seen at a table.
    pub async fn write_presence(&self, id: &str, seats: &str) -> Result<(), StoreError> {
        const WRITE: &str = "INSERT INTO presence (table_id, node, seats)
            SELECT id, $2, $3 FROM tables WHERE id = $1 FOR KEY SHARE
            ON CONFLICT (table_id, node) DO UPDATE SET seats = $3
            RETURNING pg_notify('alkort_presence', node || ' ' || table_id)";
        self.execute_in_turn(sqlx::query(WRITE).bind(id).bind(&self.node).bind(seats)).await
    }

    async fn execute_in_turn(&self, query: Query<'_, sqlx::Postgres, PgArguments>) -> Result<(), StoreError> {
        within(self.time_limit, async {
            let _turn = self.presence_turn.lock().await;
            self.execute(query).await
        })
        .await
    }

    /// What each other node has seen at a table, and when that node last showed life.
    pub async fn read_presence(&self, id: &str) -> Result<Vec<(String, Millis)>, StoreError> {
        const READ: &str =
            "SELECT seats, at FROM presence JOIN nodes ON id = node WHERE table_id = $1 AND node <> $2";
        on_pool!(self.readers, |db| sqlx::query_as(READ).bind(id).bind(&self.node).fetch_all(db).await)
    }

    /// Replaces or withdraws what this node lists of a table.
    pub async fn write_listing(&self, id: &str, listing: Option<&str>) -> Result<(), StoreError> {
        const WRITE: &str = "INSERT INTO listings (table_id, node, listing)
            SELECT id, $2, $3 FROM tables WHERE id = $1 FOR KEY SHARE
            ON CONFLICT (table_id, node) DO UPDATE SET listing = $3";
        const WITHDRAW: &str = "DELETE FROM listings WHERE table_id = $1 AND node = $2";
        let query = match listing {
            Some(listing) => sqlx::query(WRITE).bind(id).bind(&self.node).bind(listing),
            None => sqlx::query(WITHDRAW).bind(id).bind(&self.node),
        };
        self.execute_in_turn(query).await
    }

    /// The first `most` tables, by id, that are listed by other nodes which have shown life after `time`.
    pub async fn read_listings(&self, time: Millis, most: usize) -> Result<Vec<String>, StoreError> {
        const READ: &str = "SELECT DISTINCT ON (table_id) listing FROM listings JOIN nodes ON id = node
            WHERE node <> $1 AND at > $2 ORDER BY table_id, at DESC LIMIT $3";
        let read = sqlx::query_scalar(READ).bind(&self.node).bind(time).bind(most as i64);
        on_pool!(self.readers, |db| read.fetch_all(db).await)
    }

    /// Passes on other nodes' notices for ever, connecting again after any failure or `silence`.
    pub async fn listen(&self, silence: Duration, notify: impl Fn(Notice<'_>)) {
        loop {
            if let Err(error) = self.listen_until_lost(silence, &notify).await {
                tracing::warn!(%error, "cannot hear the other nodes; connecting again");
            }
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    }

    async fn listen_until_lost(
        &self,
        silence: Duration,
        notify: &impl Fn(Notice<'_>),
    ) -> Result<(), StoreError> {
        // A listener can only be made from one of sqlx's pools.
        let pool = PgPool::connect_lazy_with(PgConnectOptions::clone(&self.options));
        let mut listener = within(self.time_limit, PgListener::connect_with(&pool)).await?;
        listener.eager_reconnect(false);
        within(self.time_limit, listener.listen_all(["alkort_log", "alkort_presence", "alkort_life"]))
            .await?;
        notify(Notice::Anything);
        while let Some(heard) = within(silence, listener.try_recv()).await? {
            match (heard.channel(), heard.payload().split_once(' ').filter(|&(node, _)| node != self.node)) {
                ("alkort_log", Some((_, id))) => notify(Notice::Log(id)),
                ("alkort_presence", Some((_, id))) => notify(Notice::Presence(id)),
                _ => {}
            }
        }
        Ok(())
    }
}
