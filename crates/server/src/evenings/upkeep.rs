//! Carrying out an evening's duties: making its tables, directing them and collecting their results.

use std::sync::Arc;
use std::time::Duration;

use alkort_evening::{Duty, Evening, TableProgress, round_duty, table_duty};
use alkort_table::{Request, Table};
use futures_util::future::join_all;

use super::hosted::HostedEvening;
use crate::error::{ApiError, Result};

const LOOK_EVERY: Duration = Duration::from_secs(1);

/// Runs until `evict` has dropped the evening from memory. Whoever next asks for the evening starts it again.
pub async fn run(hosted: Arc<HostedEvening>, evict: impl Fn() -> bool) {
    while !evict() {
        // A failure has been logged where it happened, and is tried again after the pause.
        if !do_duties(&hosted).await.unwrap_or(false) {
            tokio::time::timeout(LOOK_EVERY, hosted.wake_upkeep.notified()).await.ok();
        }
    }
}

/// Says whether there were any. One table's failure does not hold up the others.
async fn do_duties(hosted: &HostedEvening) -> Result<bool> {
    let evening = hosted.look().await?;
    let tables = evening.tables_in_play();
    let visits = join_all(tables.into_iter().map(|(number, id)| visit(hosted, &evening, number, id))).await;
    *hosted.progress.lock() = visits.iter().flatten().filter_map(|visit| visit.progress.clone()).collect();
    if visits.iter().flatten().any(|visit| visit.had_duty) {
        return Ok(true);
    }
    visits.into_iter().try_for_each(|visit| visit.map(drop))?;
    let Some(report) = round_duty(&evening) else { return Ok(false) };
    hosted.report(report).await.map(|()| true)
}

struct Visit {
    progress: Option<TableProgress>,
    had_duty: bool,
}

async fn visit(hosted: &HostedEvening, evening: &Evening, number: usize, id: &str) -> Result<Visit> {
    let (table, progress) = find_table(hosted, id).await?.unzip();
    let duty = table_duty(evening, number, table.as_ref());
    let had_duty = duty.is_some();
    match duty {
        None => {}
        Some(Duty::Open(opening)) => hosted.tables.create(id, *opening).await?,
        Some(Duty::Direct(direction)) => {
            hosted.tables.get(id).await?.carry_out(None, Request::Direct(direction)).await?;
        }
        Some(Duty::Report(report)) => hosted.report(report).await?,
    }
    Ok(Visit { progress: progress.flatten(), had_duty })
}

/// A damaged table counts as missing, so that the organiser can still end the round and write its result.
async fn find_table(hosted: &HostedEvening, id: &str) -> Result<Option<(Table, Option<TableProgress>)>> {
    let finding = async {
        let state = hosted.tables.get(id).await?.look(None).await?;
        let progress =
            TableProgress::of(&state.table, state.seen_by(None).attendance, hosted.services.clock.now());
        Ok::<_, ApiError>((state.table.clone(), progress))
    };
    match finding.await {
        Err(error) if !error.is_passing() => Ok(None),
        found => found.map(Some),
    }
}
