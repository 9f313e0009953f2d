//! Group commit: whatever arrives while one commit is being synced goes into the next.

use std::collections::HashSet;
use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

use super::{Backend, Entry, PATIENCE, StoreError, patiently};

const LARGEST_GROUP: usize = 1024;

pub struct Append {
    pub id: String,
    pub entry: Entry,
    stored: oneshot::Sender<Result<bool, StoreError>>,
}

pub struct Writer {
    queue: mpsc::Sender<Append>,
}

impl Writer {
    pub fn spawn(backend: Arc<Backend>) -> Writer {
        let (queue, mut waiting) = mpsc::channel(LARGEST_GROUP);
        tokio::spawn(async move {
            let mut group = Vec::new();
            while waiting.recv_many(&mut group, LARGEST_GROUP).await > 0 {
                commit(&backend, &mut group).await;
            }
        });
        Writer { queue }
    }

    pub async fn append(&self, id: &str, entry: Entry) -> Result<bool, StoreError> {
        let (stored, answer) = oneshot::channel();
        let queued = async {
            self.queue.send(Append { id: id.to_owned(), entry, stored }).await.ok()?;
            answer.await.ok()
        };
        tokio::time::timeout(PATIENCE, queued).await.ok().flatten().unwrap_or(Err(StoreError::Silent))
    }
}

async fn commit(backend: &Backend, group: &mut Vec<Append>) {
    // A request that has already been told of a failure must not take effect later.
    group.retain(|append| !append.stored.is_closed());
    // Nodes that lock rows in the same order cannot deadlock.
    group.sort_by(|one, other| (&one.id, one.entry.seq).cmp(&(&other.id, other.entry.seq)));
    let mut contenders: Vec<&Append> = group.iter().collect();
    contenders.dedup_by_key(|append| (&append.id, append.entry.seq));
    let inserted = match backend {
        Backend::Sqlite(sqlite) => patiently(sqlite.insert(&contenders)).await,
        Backend::Postgres(postgres) => patiently(postgres.insert(&contenders)).await,
    };
    let mut inserted: Result<HashSet<(String, i64)>, _> = inserted.map(HashSet::from_iter);
    for Append { id, entry, stored } in group.drain(..) {
        let won = inserted.as_mut().map(|keys| keys.remove(&(id, entry.seq as i64)));
        stored.send(won.map_err(|error| error.clone())).ok();
    }
}
