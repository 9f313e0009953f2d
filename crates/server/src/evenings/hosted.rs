//! What a request can do with an evening in memory.

use std::sync::Arc;

use alkort_evening::{
    Consequence, Context, Evening, EveningBrief, EveningView, Request, RoundNews, TableProgress, decide,
};
use alkort_table::{Key, RefusalCode};

use super::state::{EveningState, id_for};
use crate::error::{ApiError, Result};
use crate::logs::{Attempt, Condition, Hosted, Log};
use crate::secret;
use crate::tables::TableCache;
use crate::threads::off_async_threads;

pub type HostedEvening = Hosted<EveningState>;

/// How an evening and its tables stood at one moment.
pub struct Snapshot {
    pub evening: Arc<Evening>,
    progress: Arc<[TableProgress]>,
}

impl Snapshot {
    pub fn seen_by(&self, key: Option<&Key>, history: bool) -> EveningView {
        EveningView::of(&self.evening, key, &self.progress, history)
    }

    pub fn brief_for(&self, key: Option<&Key>) -> EveningBrief {
        EveningBrief::of(&self.evening, key, &self.progress)
    }
}

impl HostedEvening {
    /// Only requests keep an evening in memory. Its own upkeep does not.
    fn answer_request(&self, log: &mut Log<EveningState>) -> Result<Snapshot> {
        let evening = log.evening()?;
        log.used_at = self.services.clock.now();
        Ok(Snapshot { evening, progress: Arc::clone(&log.progress) })
    }

    /// The evening with everything that any node has acknowledged.
    pub async fn look(&self) -> Result<Snapshot> {
        self.answer_request(&mut *self.lock_latest().await?)
    }

    /// Has the engine decide `request`, carries that out, and returns the evening just after.
    pub async fn carry_out(
        &self,
        tables: &Arc<TableCache>,
        asker: Key,
        request: Request,
    ) -> Result<Snapshot> {
        let (mut log, asked) = (self.lock_latest().await?, Arc::new((asker, request)));
        let order = loop {
            let (Snapshot { evening, .. }, asked) = (self.answer_request(&mut log)?, Arc::clone(&asked));
            let now = self.services.clock.now();
            // Seating a round is a search.
            let deciding = off_async_threads(move || {
                let (asker, request) = &*asked;
                let context = Context { asker, now, new_id: &secret::new_id, new_secret: &secret::entropy };
                decide(&evening, request, &context)
            });
            let (decided, order) = match deciding.await {
                Ok(Consequence::Store(update)) => (Ok(Some(*update)), None),
                Ok(Consequence::Order(table, order)) => (Ok(None), Some((table, order))),
                unchanged => (unchanged.map(|_| None), None),
            };
            if self.commit(&mut log, decided).await? == Attempt::Done {
                break order;
            }
        };
        let after = self.answer_request(&mut log)?;
        drop(log);
        self.wake_upkeep.notify_one();
        if let Some((table, order)) = order {
            tables.get(&table).await?.carry_out(None, alkort_table::Request::Order(order)).await?;
        }
        Ok(after)
    }

    pub(super) async fn store_news(&self, news: RoundNews) -> Result<()> {
        let mut log = self.lock_latest().await?;
        loop {
            let decided = news.update(&*log.evening()?, self.services.clock.now());
            if self.commit(&mut log, decided).await? == Attempt::Done {
                return Ok(());
            }
        }
    }

    /// The tables go first, so that a crash leaves the organiser able to try again. An evening's id follows from
    /// her token, so she is known even if the whole log is damaged.
    pub async fn delete(self: Arc<Self>, tables: Arc<TableCache>, token: &str) -> Result<()> {
        if id_for(token) != self.id {
            return Err(RefusalCode::NotOrganiser
                .because("only the evening's organiser may delete it")
                .into());
        }
        // It is a task of its own, so that it goes on if she hangs up.
        let deleting = tokio::spawn(async move {
            let mut log = self.lock_latest().await?;
            let ids = match log.condition {
                Condition::Damaged => self.services.store.tables_of_evening(&self.id).await?,
                _ => log.evening()?.table_ids().map(str::to_owned).collect(),
            };
            tables.delete_all(&ids).await?;
            self.delete_log(&mut log).await?;
            // Another node may have made a table meanwhile, and found the evening still there.
            if self.services.store.shared().is_some() {
                tables.delete_all(&ids).await?;
            }
            Ok(())
        });
        deleting.await.map_err(ApiError::internal)?
    }
}
