//! PostgreSQL, and what its nodes tell each other through it.

use std::time::Duration;

use alkort_table::Millis;
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgPool};
use tokio::sync::Mutex;

use super::writer::Append;
use super::{PATIENCE, StoreError, migrator, patiently};
use crate::clock::{Clock, millis};
use crate::secret;

const MIGRATIONS: &[&str] = &[include_str!("../../migrations/postgres/0001_log.sql")];
/// Besides the one for moves and the one that listens.
const CONNECTIONS: u32 = 7;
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
    pub(super) pool: PgPool,
    /// One connection for moves alone, so that they never queue behind other work.
    writer: PgPool,
    /// Presence is written one table at a time, or a crowd that left at once would take the whole pool.
    presence_turn: Mutex<()>,
    /// This process, among the nodes.
    node: String,
    clock: Clock,
}

impl Postgres {
    pub(super) async fn open(url: &str, clock: Clock) -> Result<Postgres, StoreError> {
        let options = url.parse::<PgConnectOptions>()?.disable_statement_logging();
        // A pool would retry a refused connection, and then report only that time ran out.
        let mut first = patiently(options.connect()).await?;
        sqlx::query("SET client_min_messages = warning").execute(&mut first).await?;
        migrator(MIGRATIONS).run_direct(None, &mut first, false).await?;
        first.close().await?;
        let durable = PgPoolOptions::new().acquire_timeout(PATIENCE / 4).after_connect(|connection, _| {
            const DURABLE: &str = "SELECT set_config('synchronous_commit', 'on', false)
                    WHERE current_setting('synchronous_commit') = 'off'";
            Box::pin(async { sqlx::query(DURABLE).execute(connection).await.map(drop) })
        });
        let [pool, writer] = [CONNECTIONS, 1]
            .map(|size| durable.clone().max_connections(size).connect_lazy_with(options.clone()));
        let postgres =
            Postgres { pool, writer, presence_turn: Mutex::default(), node: secret::new_id(), clock };
        postgres.show_life().await?;
        Ok(postgres)
    }

    /// Returns the keys of the entries that went in.
    pub(super) async fn insert(&self, group: &[&Append]) -> sqlx::Result<Vec<(String, i64)>> {
        // The lock keeps a table that is being deleted from failing the whole group.
        const INSERT: &str = "INSERT INTO entries (table_id, seq, at, changes)
            SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::text[]) AS new (table_id)
            WHERE EXISTS (SELECT FROM tables WHERE id = new.table_id FOR KEY SHARE)
            ON CONFLICT DO NOTHING
            RETURNING table_id, seq, pg_notify('alkort_log', $5 || ' ' || table_id)";
        sqlx::query_as(INSERT)
            .bind(group.iter().map(|append| append.id.as_str()).collect::<Vec<_>>())
            .bind(group.iter().map(|append| append.entry.seq as i64).collect::<Vec<_>>())
            .bind(group.iter().map(|append| append.entry.at).collect::<Vec<_>>())
            .bind(group.iter().map(|append| append.entry.changes.as_str()).collect::<Vec<_>>())
            .bind(&self.node)
            .fetch_all(&self.writer)
            .await
    }

    pub(super) async fn delete(&self, id: &str) -> sqlx::Result<()> {
        const DELETE: &str =
            "DELETE FROM tables WHERE id = $1 RETURNING pg_notify('alkort_log', $2 || ' ' || id)";
        sqlx::query(DELETE).bind(id).bind(&self.node).execute(&self.pool).await.map(drop)
    }

    pub(super) async fn close(&self) {
        self.pool.close().await;
        self.writer.close().await;
    }

    /// Says that this node is alive. Its notice also shows listeners that they still hear.
    pub async fn show_life(&self) -> Result<(), StoreError> {
        const BEAT: &str = "WITH forgotten AS (DELETE FROM nodes WHERE at < $3 AND id <> $1)
            INSERT INTO nodes (id, at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET at = $2
            RETURNING pg_notify('alkort_life', id)";
        let (now, kept) = (self.clock.now(), millis(NODE_MEMORY));
        patiently(sqlx::query(BEAT).bind(&self.node).bind(now).bind(now - kept).execute(&self.pool))
            .await
            .map(drop)
    }

    /// Replaces what this node has seen at a table.
    pub async fn write_presence(&self, id: &str, seats: &str) -> Result<(), StoreError> {
        const WRITE: &str = "INSERT INTO presence (table_id, node, seats)
            SELECT id, $2, $3 FROM tables WHERE id = $1 FOR KEY SHARE
            ON CONFLICT (table_id, node) DO UPDATE SET seats = $3
            RETURNING pg_notify('alkort_presence', node || ' ' || table_id)";
        patiently(async {
            let _turn = self.presence_turn.lock().await;
            sqlx::query(WRITE).bind(id).bind(&self.node).bind(seats).execute(&self.pool).await.map(drop)
        })
        .await
    }

    /// What each other node has seen at a table, and when that node last showed life.
    pub async fn read_presence(&self, id: &str) -> Result<Vec<(String, Millis)>, StoreError> {
        const READ: &str =
            "SELECT seats, at FROM presence JOIN nodes ON id = node WHERE table_id = $1 AND node <> $2";
        patiently(sqlx::query_as(READ).bind(id).bind(&self.node).fetch_all(&self.pool)).await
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
        // A pool of its own, so that a connection that has gone silent is never used for a move.
        let options = PgConnectOptions::clone(&self.pool.connect_options());
        let mut listener = patiently(PgListener::connect_with(&PgPool::connect_lazy_with(options))).await?;
        listener.eager_reconnect(false);
        patiently(listener.listen_all(["alkort_log", "alkort_presence", "alkort_life"])).await?;
        notify(Notice::Anything);
        while let Some(heard) =
            tokio::time::timeout(silence, listener.try_recv()).await.map_err(|_| StoreError::Silent)??
        {
            match (heard.channel(), heard.payload().split_once(' ').filter(|&(node, _)| node != self.node)) {
                ("alkort_log", Some((_, id))) => notify(Notice::Log(id)),
                ("alkort_presence", Some((_, id))) => notify(Notice::Presence(id)),
                _ => {}
            }
        }
        Ok(())
    }
}
