//! Carrying out an evening's duties: making its tables, directing them and collecting their results.

use std::sync::Arc;
use std::time::Duration;

use alkort_evening::{Duty, Evening, TableProgress, round_duty, table_duty};
use alkort_table::{EveningOrder, Request, Table};
use futures_util::future::join_all;

use super::hosted::HostedEvening;
use super::state::EveningState;
use crate::error::{ApiError, Result};
use crate::logs::{Cache, Condition};
use crate::tables::TableCache;

const LOOK_EVERY: Duration = Duration::from_secs(1);

/// Runs until the evening has left memory. Whoever next asks for the evening starts it again.
pub async fn run(hosted: Arc<HostedEvening>, cache: Arc<Cache<EveningState>>, tables: Arc<TableCache>) {
    while !cache.evict(&hosted, &*hosted.lock().await) {
        // A failure has been logged where it happened, and is tried again after the pause.
        if !do_duties(&hosted, &tables).await.unwrap_or(false) {
            tokio::time::timeout(LOOK_EVERY, hosted.wake_upkeep.notified()).await.ok();
        }
    }
}

/// Says whether there were any. One table's failure does not hold up the others.
async fn do_duties(hosted: &HostedEvening, tables: &Arc<TableCache>) -> Result<bool> {
    let evening = hosted.lock_latest().await?.evening()?;
    let in_play = evening.tables_in_play().into_iter();
    let visits = join_all(in_play.map(|(number, id)| visit(hosted, tables, &evening, number, id))).await;
    let progress = visits.iter().flatten().filter_map(|visit| visit.progress.clone()).collect();
    hosted.lock().await.progress = progress;
    if visits.iter().flatten().any(|visit| visit.had_duty) {
        return Ok(true);
    }
    visits.into_iter().try_for_each(|visit| visit.map(drop))?;
    let Some(news) = round_duty(&evening) else { return Ok(false) };
    hosted.store_news(news).await.map(|()| true)
}

struct Visit {
    progress: Option<TableProgress>,
    had_duty: bool,
}

async fn visit(
    hosted: &HostedEvening,
    tables: &Arc<TableCache>,
    evening: &Evening,
    number: usize,
    id: &str,
) -> Result<Visit> {
    let (table, progress) = find_table(tables, id).await?.unzip();
    let duty = table_duty(evening, number, table.as_ref());
    let had_duty = duty.is_some();
    match duty {
        None => {}
        Some(Duty::Open(start)) => {
            // After a failure the table may be there all the same.
            let created = tables.create(id, *start).await;
            stop_if_overtaken(hosted, tables, id).await?;
            created?;
        }
        Some(Duty::Order(order)) => give_order(tables, id, order).await?,
        Some(Duty::RoundNews(news)) => hosted.store_news(news).await?,
    }
    Ok(Visit { progress: progress.flatten(), had_duty })
}

async fn give_order(tables: &Arc<TableCache>, id: &str, order: EveningOrder) -> Result<()> {
    tables.get(id).await?.carry_out(None, Request::Order(order)).await.map(drop)
}

/// The round may have been ended, or the evening deleted, while the table was being made.
async fn stop_if_overtaken(hosted: &HostedEvening, tables: &Arc<TableCache>, id: &str) -> Result<()> {
    let log = hosted.lock_latest().await?;
    let evening = (log.condition != Condition::Deleted).then(|| log.evening()).transpose()?;
    drop(log);
    match evening {
        None => tables.delete_all(&[id]).await,
        Some(evening) if evening.lets_play(id) => Ok(()),
        Some(_) => give_order(tables, id, EveningOrder::Close).await,
    }
}

/// A damaged table counts as missing, so that the organiser can still end the round and write its result.
async fn find_table(tables: &Arc<TableCache>, id: &str) -> Result<Option<(Table, Option<TableProgress>)>> {
    let finding = async {
        let state = tables.get(id).await?.look(None).await?;
        let progress =
            TableProgress::of(&state.table, state.seen_by(None).attendance, tables.services.clock.now());
        Ok::<_, ApiError>((state.table.clone(), progress))
    };
    match finding.await {
        Err(error) if !error.is_passing() => Ok(None),
        found => found.map(Some),
    }
}
