//! Group commit: the entries of many tables share one statement and one sync.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::backend::Backend;
use super::error::{StoreError, within};
use super::rows::Append;

const LARGEST_GROUP: usize = 1024;
/// A commit costs more processor time than all the rest of a move, so on a busy server moves wait for company.
const TIME_BETWEEN_GROUPS: Duration = Duration::from_millis(12);

struct Waiting {
    append: Append,
    stored: oneshot::Sender<Result<bool, StoreError>>,
}

pub struct Writer {
    queue: mpsc::Sender<Waiting>,
    time_limit: Duration,
}

impl Writer {
    pub fn spawn(backend: Arc<Backend>, time_limit: Duration) -> Writer {
        let (queue, waiting) = mpsc::channel(LARGEST_GROUP);
        tokio::spawn(commit_in_groups(backend, waiting));
        Writer { queue, time_limit }
    }

    pub async fn append(&self, append: Append) -> Result<bool, StoreError> {
        let (stored, answer) = oneshot::channel();
        within(self.time_limit, async {
            self.queue.send(Waiting { append, stored }).await.ok();
            answer.await.map_err(|_| sqlx::Error::WorkerCrashed)?
        })
        .await
    }
}

async fn commit_in_groups(backend: Arc<Backend>, mut queue: mpsc::Receiver<Waiting>) {
    let (mut last_began, mut last_alone) = (Instant::now(), None);
    while let Some(first) = queue.recv().await {
        // A table that has the server to itself has nobody to wait for.
        let next_due = last_began + TIME_BETWEEN_GROUPS;
        if last_alone.as_ref() != Some(&first.append.id) && Instant::now() < next_due {
            sleep_until(next_due).await;
        }
        let mut group = vec![first];
        group.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(LARGEST_GROUP - 1));
        last_began = Instant::now();
        last_alone = if let [only] = &group[..] { Some(only.append.id.clone()) } else { None };
        commit(&backend, group).await;
    }
}

async fn commit(backend: &Backend, mut group: Vec<Waiting>) {
    // A request that has already been told of a failure must not take effect later.
    group.retain(|waiting| !waiting.stored.is_closed());
    // Nodes that lock rows in the same order cannot deadlock.
    group.sort_by(|one, other| key(&one.append).cmp(&key(&other.append)));
    let mut contenders: Vec<&Append> = group.iter().map(|waiting| &waiting.append).collect();
    contenders.dedup_by_key(|append| key(append));
    let inserted = match backend {
        Backend::Sqlite(sqlite) => sqlite.insert(&contenders).await,
        Backend::Postgres(postgres) => postgres.insert(&contenders).await,
    };
    let mut inserted: Result<HashSet<(String, i64)>, _> = inserted.map(HashSet::from_iter);
    for Waiting { append: Append { id, entry, .. }, stored } in group {
        let won = inserted.as_mut().map(|keys| keys.remove(&(id, entry.seq as i64)));
        stored.send(won.map_err(|error| error.clone())).ok();
    }
}

fn key(append: &Append) -> (&str, u64) {
    (&append.id, append.entry.seq)
}
