//! Keeping up with the other nodes that use the same PostgreSQL.

use std::sync::Arc;

use super::cache::TableCache;
use super::services::Services;
use crate::store::Notice;

/// Marks what they change as stale here, and lets them know that this node is alive.
pub async fn follow_other_nodes(services: Arc<Services>, tables: Arc<TableCache>) {
    let Some(shared) = services.store.shared() else { return };
    let listening = shared.listen(services.delays.lease(), |notice| match notice {
        Notice::Log(id) => tables.in_memory(id).iter().for_each(|hosted| hosted.mark_log_stale()),
        Notice::Presence(id) => tables.in_memory(id).iter().for_each(|hosted| hosted.mark_presence_stale()),
        Notice::Anything => tables.for_each(|hosted| {
            hosted.mark_log_stale();
            hosted.mark_presence_stale();
        }),
    });
    let showing_life = async {
        loop {
            tokio::time::sleep(services.delays.heartbeat).await;
            if let Err(error) = shared.show_life().await {
                tracing::warn!(%error, "cannot reach the database");
            }
        }
    };
    tokio::join!(listening, showing_life);
}
