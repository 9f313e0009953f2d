//! Keeping up with the other nodes that use the same PostgreSQL.

use std::sync::Arc;

use super::cache::TableCache;
use super::hosted::HostedTable;
use crate::services::Services;
use crate::store::Notice;

/// Marks what they change as stale here, and lets them know that this node is alive.
pub async fn follow_other_nodes(services: Arc<Services>, tables: Arc<TableCache>) {
    let Some(shared) = services.store.shared() else { return };
    let listening = shared.listen(services.delays.lease(), |notice| match notice {
        Notice::Log(id) => tables.mark_stale(id),
        Notice::Presence(id) => tables.in_memory(id).into_iter().for_each(mark_presence_stale),
        Notice::Anything => {
            for hosted in tables.all_in_memory() {
                hosted.mark_stale();
                mark_presence_stale(hosted);
            }
        }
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

/// It has a task of its own, so that a busy table does not hold up the notices for other tables.
fn mark_presence_stale(hosted: Arc<HostedTable>) {
    tokio::spawn(async move {
        hosted.lock().await.presence_is_stale = true;
        hosted.wake_upkeep.notify_one();
    });
}
